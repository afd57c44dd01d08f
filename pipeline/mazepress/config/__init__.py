"""Parses YAML into small frozen specs. It reads no pixels and no fonts."""
