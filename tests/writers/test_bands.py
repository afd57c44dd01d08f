import numpy as np
import pytest

from mazepress.graphics import bands
from support import render


@pytest.mark.parametrize("settings", [{}, {"style": "paths", "grid": "hex"}, {"weave": 60, "style": "lines"}], ids=str)
def test_a_maze_drawn_in_bands_looks_the_same(make, monkeypatch, settings):
    whole = make("whole", size=25, answer_layout="one-up", **settings)
    monkeypatch.setattr(bands, "MOST_VERBS_WHOLE", 50)
    monkeypatch.setattr(bands, "VERBS_A_BAND", 100)
    banded = make("banded", size=25, answer_layout="one-up", **settings)
    banded.assert_proved()
    assert banded.pdf.read_bytes() != whole.pdf.read_bytes()
    for page in (1, 2):
        # Edges are smoothed twice where two strokes meet.
        assert np.abs(render(whole.pdf, page, 4).astype(int) - render(banded.pdf, page, 4)).max() < 130
