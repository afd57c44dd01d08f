"""Prepares all that the front end takes from Python: the packs, the catalogue, the samples and the fonts."""
