"""Small fonts in every container, whose letters are plain bars."""

import string

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

CHARACTERS = string.ascii_letters + string.digits + ".,:"
NAMES = [".notdef", "space", *(f"g{ord(character)}" for character in CHARACTERS)]


def bar(pen, name, stem, bottom, top, left):
    if name != "space":
        pen.moveTo((left, bottom))
        for point in ((left, top), (left + stem, top), (left + stem, bottom)):
            pen.lineTo(point)
        pen.closePath()
    return pen


def font(family="Bars", weight=400, stem=100, bottom=0, top=700, left=100, is_cff=False, rights=0):
    builder = FontBuilder(1000, isTTF=not is_cff)
    builder.setupGlyphOrder(NAMES)
    builder.setupCharacterMap({32: "space"} | {ord(character): f"g{ord(character)}" for character in CHARACTERS})
    shape = (stem, bottom, top, left)
    if is_cff:
        glyphs = {name: bar(T2CharStringPen(600, None), name, *shape).getCharString() for name in NAMES}
        builder.setupCFF(family, {}, glyphs, {})
    else:
        builder.setupGlyf({name: bar(TTGlyphPen(None), name, *shape).glyph() for name in NAMES})
    builder.setupHorizontalMetrics(dict.fromkeys(NAMES, (600, left)))
    builder.setupHorizontalHeader(ascent=top, descent=bottom)
    builder.setupNameTable({"familyName": family, "styleName": str(weight), "psName": f"{family}-{weight}"})
    builder.setupOS2(usWeightClass=weight, fsType=rights)
    builder.setupPost()
    return builder


def variable():
    """A hairline by default. Its stem is as many units wide as half its weight, less 40."""
    builder = font(weight=100, stem=10)
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    wider = [(0, 0), (0, 0), (400, 0), (400, 0)] + [(0, 0)] * 4
    builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, wider)] for name in NAMES if name != "space"})
    return builder


def save(path):
    """By its name. Regular stems are 160 units wide, and bold ones 310 where the file has a bold."""
    regular, bold = font(stem=160, is_cff=path.suffix == ".otf"), font(weight=700, stem=310)
    if path.suffix == ".ttc":
        collection = TTCollection()
        collection.fonts = [font(weight=100, stem=10).font, bold.font, regular.font]
        return collection.save(path)
    builder = {"variable": variable(), "bold": bold}.get(path.stem, regular)
    builder.font.flavor = path.suffix[1:] if "woff" in path.suffix else None
    return builder.save(path)
