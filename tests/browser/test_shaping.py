"""Our shaped text beside Chromium's, from the same font files."""

import io
from importlib.resources import files

import numpy as np
import pytest
from PIL import Image, ImageFilter

from mazepress.graphics.document import Page
from mazepress.graphics.marks import Text
from mazepress.text.fallback import fira_file
from mazepress.text.fonts import load_fonts
from mazepress.writers.pdf import page_bytes
from support import render
from text.names import NAMES

SIZE, WIDTH, HEIGHT, BASELINE = 80, 1100, 200, 130
TEXTS = NAMES | {"Mixed": "Ali (علي) 12 AVA", "Points": "שָׂרָה"}
NOTO = {"Mixed": "Arabic", "Points": "Hebrew"}
CJK_FACES = {"Japanese": 0, "Korean": 1, "Chinese": 2}


def fallback_font(script):
    if script in CJK_FACES:
        from fontTools import subset
        from fontTools.ttLib import TTFont

        font = TTFont(files("manimgx_fonts_cjk") / "NotoSansCJK-VF.otf.ttc", fontNumber=CJK_FACES[script], lazy=True)
        (cutter := subset.Subsetter()).populate(text=TEXTS[script])
        cutter.subset(font)
        font.save(file := io.BytesIO())
        return file.getvalue()
    name = "NotoEmoji" if script == "Emoji" else f"NotoSans{NOTO.get(script, script)}"
    file = files("manimgx_fonts") / f"{name}[wght].ttf"
    return (file if file.is_file() else files("manimgx_fonts") / "NotoSans[wght].ttf").read_bytes()


def blurred(pixels):
    return np.array(Image.fromarray(pixels).filter(ImageFilter.GaussianBlur(2)), int)


@pytest.mark.parametrize("script", TEXTS)
def test_a_name_looks_as_it_does_in_chromium(browser, tmp_path, script):
    (tmp_path / "fira.ttf").write_bytes(fira_file("Regular").read_bytes())
    (tmp_path / "noto.ttf").write_bytes(fallback_font(script))
    direction = "direction='rtl' text-anchor='end'" if script in ("Arabic", "Hebrew", "Points") else ""
    (tmp_path / "page.html").write_text(
        "<meta charset=utf-8><style>body {margin: 0} @font-face {font-family: F; src: url(fira.ttf)}"
        "@font-face {font-family: N; src: url(noto.ttf); font-weight: 100 900}</style>"
        f"<svg width={WIDTH} height={HEIGHT}><text x=20 y={BASELINE} {direction} font-size={SIZE} font-family='F, N' "
        f"text-rendering='geometricPrecision'>{TEXTS[script]}</text></svg>",
        "utf-8",
    )
    page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
    page.goto((tmp_path / "page.html").as_uri())
    page.evaluate("document.fonts.ready")
    theirs = np.array(Image.open(io.BytesIO(page.screenshot())).convert("L"))
    page.close()
    line = load_fonts().body.shape(TEXTS[script])
    ours = render(page_bytes(Page(WIDTH, HEIGHT, [Text(20, BASELINE, line, SIZE)])), 1, 1)
    Image.fromarray(np.vstack([theirs, ours])).save(tmp_path / "both.png")
    assert (ours < 128).sum() > 1000 and np.abs(blurred(ours) - blurred(theirs)).max() < 70, tmp_path / "both.png"
