"""Reads a class list as schools export it. It asks rather than guesses, and says what it left out."""
