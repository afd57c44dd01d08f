import numpy as np
import pytest
from PIL import Image, ImageFilter

from book.looks.pages import HERE, PAGES, picture


def softened(image):
    """Versions of the renderer smooth edges differently."""
    return np.array(image.filter(ImageFilter.BoxBlur(1)), int)


@pytest.mark.parametrize("name", PAGES)
def test_a_page_looks_as_it_did(name, built, tmp_path):
    found, reference = picture(name, built), Image.open(HERE / f"{name}.png")
    found.save(tmp_path / f"{name}.png", compress_level=1)
    advice = f"Look at {tmp_path / name}.png. If the change is wanted, run `make references`."
    assert found.size == reference.size and np.abs(softened(found) - softened(reference)).max() < 48, advice
