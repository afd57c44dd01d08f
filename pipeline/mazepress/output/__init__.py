"""Writes and removes files so that nothing of the user's is lost."""
