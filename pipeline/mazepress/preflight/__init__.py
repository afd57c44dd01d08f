"""What `check` runs. It reads finished PDFs back, and shares no code with what drew them."""
