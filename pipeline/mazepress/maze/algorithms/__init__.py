"""One file an algorithm. Each defines an `Algorithm`, and is found by that."""

from mazepress.base.catalogue import discover
from mazepress.maze.graph import Algorithm

ALGORITHMS = discover(__name__, Algorithm)
