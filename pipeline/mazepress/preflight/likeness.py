"""Recognises a picture on a page by a small, blurred copy of its ink."""

from contextlib import closing
from typing import NamedTuple

import numpy as np
import pypdfium2

from mazepress.base.arrays import Floats, Pixels
from mazepress.preflight.sheet import Group, Sheet

CLOSE_UP, SIDE = 96, 16
"""In pixels: a picture as it is rendered, and its likeness."""
FAINTEST_INK = 0.06
LEAST_RESEMBLANCE, LEAST_WHEN_SMALL, SMALL = 0.85, 0.5, 30
"""A picture of under `SMALL` points has its lines thickened, and is then less like its specimen."""
AS_GOOD = 0.05
"""Two pictures may be so alike that the wrong one resembles the page by this much more than the right one."""
PALEST = 0.55
"""A picture's ink, against its specimen's."""


class Likeness(NamedTuple):
    pattern: Floats
    """Its darkness, cropped to the ink, stretched to a square and standardised."""
    ink: float
    """Its mean darkness, from 0 to 1."""
    size: float
    """In points."""
    when_small: Floats | None = None
    """The pattern of a specimen that is drawn with heavier lines and fewer details when it is small."""

    @classmethod
    def on(cls, sheet: Sheet, picture: Group) -> "Likeness":
        return cls.of(*sheet.close_up(picture, CLOSE_UP))

    @classmethod
    def of(cls, colours: Pixels, scale: float) -> "Likeness":
        darkness = 1 - colours[..., :3] @ np.full(3, 1 / 3 / 255)
        is_inked = darkness >= min(FAINTEST_INK, darkness.max())
        rows, columns = np.flatnonzero(is_inked.any(axis=1)), np.flatnonzero(is_inked.any(axis=0))
        small = shrunk(darkness[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1], SIDE, SIDE)
        # A border of paper gives a pattern even to a picture of one flat tone.
        return cls(
            _standardised(np.pad(small, 1)), float(small.mean()), float(max(np.ptp(rows), np.ptp(columns))) / scale
        )

    def resemblance(self, specimen: "Likeness") -> float:
        """Up to 1. A character may be mirrored, so as to face its maze."""
        patterns = (one for one in (specimen.pattern, specimen.when_small) if one is not None)
        return max(float(np.vdot(self.pattern, one[:, ::way])) for one in patterns for way in (1, -1))

    def matches(self, specimen: "Likeness") -> bool:
        """It is that picture, upright and in full ink."""
        return self.is_like(specimen) and self.ink >= PALEST * specimen.ink

    def is_like(self, specimen: "Likeness") -> bool:
        turned = (self._replace(pattern=np.rot90(self.pattern, turns)).resemblance(specimen) for turns in (1, 2, 3))
        least = max(
            LEAST_WHEN_SMALL if min(self.size, specimen.size) < SMALL else LEAST_RESEMBLANCE, max(turned) - AS_GOOD
        )
        return self.resemblance(specimen) >= least


def likeness_of_specimen(specimen: bytes) -> Likeness:
    """`specimen` is a PDF of one square page, which holds the picture alone."""
    with closing(pypdfium2.PdfDocument(specimen)) as pdf, closing(pdf[0]) as page:
        scale = CLOSE_UP / page.get_width()
        return Likeness.of(page.render(scale=scale).to_numpy(), scale)


def shrunk(picture: Floats, columns: int, rows: int) -> Floats:
    """Each new pixel is a mean of the old ones, in which the nearest count most."""

    def weights(new: int, old: int) -> Floats:
        apart = (np.arange(old) + 0.5) / old - (np.arange(new)[:, None] + 0.5) / new
        shares = (1 - np.abs(apart) * min(new, old)).clip(0)
        return np.asarray(shares / shares.sum(axis=1, keepdims=True))

    return np.asarray(weights(rows, picture.shape[0]) @ picture @ weights(columns, picture.shape[1]).T)


def _standardised(values: Floats) -> Floats:
    """With a mean of 0 and a length of 1, so that the dot product of two is their correlation."""
    centred = values - values.mean()
    return np.asarray(centred / max(float(np.linalg.norm(centred)), 1e-9))
