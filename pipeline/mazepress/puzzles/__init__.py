"""Kinds of puzzle. Each is one file, with a `Kind` that makes a maze from a `Recipe` and a seed."""
