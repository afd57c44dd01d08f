"""Kinds of puzzle: each file makes one kind from a `Recipe` and a seed."""
