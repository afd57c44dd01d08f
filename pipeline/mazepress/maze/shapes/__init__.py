"""Outlines that a grid is cut to: pictures, text grids and lettering."""
