"""A room is a clear space inside a maze. It is the grid's last cell, and far larger than the others."""
