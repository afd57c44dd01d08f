"""What a page is made of, whatever it shows: marks, colours, pixels and set text."""
