"""Arrays of vectors in a plane, with arithmetic that every machine rounds alike."""

import numpy as np

from mazepress.base.arrays import Floats

TINY = 1e-9


def dot(first: Floats, second: Floats) -> Floats:
    return first[..., 0] * second[..., 0] + first[..., 1] * second[..., 1]


def cross(first: Floats, second: Floats) -> Floats:
    """Above 0 where the second points to the right of the first, on a page."""
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]


def lengths(vectors: Floats) -> Floats:
    return np.sqrt(dot(vectors, vectors))


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(lengths(vectors), TINY)[..., None])


def across(vectors: Floats) -> Floats:
    """Turned by a quarter, clockwise on the page."""
    return np.asarray(vectors[..., ::-1] * (-1, 1))
