"""What every other package stands on: the printers' figures, built-in data, and the way to the user's files."""
