"""Grey pictures, and sums on them, with numpy alone."""

import hashlib
from dataclasses import field

import numpy as np

from mazepress.base.arrays import Floats, Pixels
from mazepress.frozen import frozen_by_identity

LIGHTNESS = np.array([0.299, 0.587, 0.114])


@frozen_by_identity
class Photograph:
    darkness: Floats = field(repr=False)

    @property
    def digest(self) -> str:
        return hashlib.sha256(np.rint(self.darkness * 255).astype(np.uint8).tobytes()).hexdigest()[:16]

    @property
    def aspect(self) -> float:
        return float(self.darkness.shape[1] / self.darkness.shape[0])


def darkness_of(rgba: Pixels) -> Floats:
    """On white paper, from 0 to 1."""
    return np.asarray((1 - (rgba[..., :3] * LIGHTNESS).sum(axis=-1) / 255) * rgba[..., 3] / 255)


def resampled(picture: Floats, width: int, height: int) -> Floats:
    """Each new pixel is the mean of the area that it covers."""
    for count in (height, width):
        totals = np.concatenate([np.zeros_like(picture[:1]), picture.cumsum(axis=0, dtype=float)])
        edges = np.linspace(0, len(picture), count + 1)
        whole = np.minimum(edges.astype(int), len(picture) - 1)
        at_edges = totals[whole] + (edges - whole)[:, None] * picture[whole]
        picture = (np.diff(at_edges, axis=0) * count / len(picture)).T
    return picture


def blurred(picture: Floats, sigma: float) -> Floats:
    reach = round(3 * sigma)
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    for _ in range(2):
        padded = np.pad(picture, ((reach, reach), (0, 0)), mode="symmetric")
        total = sum(weight * padded[shift : shift + len(picture)] for shift, weight in enumerate(weights))
        picture = (np.asarray(total) / weights.sum()).T
    return picture
