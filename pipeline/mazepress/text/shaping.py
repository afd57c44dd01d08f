"""Turns one line of text into positioned glyphs. Measuring, PDF, SVG and lettering all use the result."""

import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from mazepress.frozen import frozen_by_identity
from mazepress.text.faces import Face
from mazepress.text.fallback import script_of
from mazepress.text.unicode import clusters, embedding_levels

SHARED_SCRIPTS = ("Common", "Inherited")
ALLOWED_OVERHANG = 0.04
"""In ems. Ink that reaches farther past the line's ends than this counts towards its width."""


class Glyph(NamedTuple):
    number: int
    x: float
    y: float
    """In ems from the start of the baseline, with y upward."""


class Cluster(NamedTuple):
    """Glyphs that stand together for some characters."""

    face: Face
    text: str
    glyphs: tuple[Glyph, ...]


@frozen_by_identity
class Line:
    """All lengths are ems."""

    text: str
    clusters: tuple[Cluster, ...]
    """From left to right."""
    width: float
    top: float
    bottom: float
    """How far the ink reaches above and below the baseline."""


class _Run(NamedTuple):
    start: int
    stop: int
    face: Face
    level: int


FaceChooser = Callable[[list[str]], list[Face]]
"""Picks a face for each cluster of a line."""


def shape(text: str, choose_faces: FaceChooser, right_to_left: bool) -> Line:
    shaped: list[Cluster] = []
    width = 0.0
    for run in _in_visual_order(list(_runs(text, choose_faces, right_to_left))):
        width = _shape_run(text, run, width, shaped)
    inks = [box for cluster in shaped for box in ink_boxes(cluster)] or [(0, 0, 0, 0)]
    lefts, bottoms, rights, tops = zip(*inks, strict=True)
    if indent := max(0, -min(lefts) - ALLOWED_OVERHANG):
        shaped = [shifted(cluster, indent) for cluster in shaped]
    return Line(text, tuple(shaped), indent + max(width, max(rights) - ALLOWED_OVERHANG), max(tops), -min(bottoms))


def ink_boxes(cluster: Cluster) -> Iterator[tuple[float, float, float, float]]:
    """Left, bottom, right and top of each glyph that has ink."""
    units = cluster.face.units
    for number, x, y in cluster.glyphs:
        if ink := cluster.face.ink(number):
            yield x + ink[0] / units, y + ink[1] / units, x + ink[2] / units, y + ink[3] / units


def shifted(cluster: Cluster, distance: float) -> Cluster:
    return cluster._replace(glyphs=tuple(glyph._replace(x=glyph.x + distance) for glyph in cluster.glyphs))


def is_invisible(character: str) -> bool:
    """Joiners and selectors steer the shaping, and need no glyph."""
    return unicodedata.category(character) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(character, "")


def _runs(text: str, choose_faces: FaceChooser, right_to_left: bool) -> Iterator[_Run]:
    """Stretches of one face, one direction and one script, in reading order."""
    letters, levels = clusters(text), embedding_levels(text, right_to_left)
    faces = choose_faces(letters)
    if text.isascii() and not right_to_left and len(set(faces)) == 1:
        yield _Run(0, len(text), faces[0], 0)
        return
    scripts = [script_of(letter[0]) for letter in letters]
    script = next((name for name in scripts if name not in SHARED_SCRIPTS), "")
    traits, position = [], 0
    for letter, face, own_script in zip(letters, faces, scripts, strict=True):
        script = script if own_script in SHARED_SCRIPTS else own_script
        traits.append(((face, levels[position], script), len(letter)))
        position += len(letter)
    start = 0
    for (face, level, _), members in groupby(traits, key=lambda trait: trait[0]):
        stop = start + sum(length for _, length in members)
        yield _Run(start, stop, face, level)
        start = stop


def _in_visual_order(runs: list[_Run]) -> list[_Run]:
    """From the deepest level up, every stretch at that level or deeper is reversed."""
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        reordered = []
        for is_deep, stretch in groupby(runs, key=lambda run: run.level >= level):
            reordered += list(stretch)[:: -1 if is_deep else 1]
        runs = reordered
    return runs


def _shape_run(text: str, run: _Run, pen: float, shaped: list[Cluster]) -> float:
    """Appends the run's clusters, and returns where the pen then is."""
    buffer, face = hb.Buffer(), run.face
    buffer.add_codepoints(list(map(ord, text)), run.start, run.stop - run.start)
    buffer.direction = "rtl" if run.level % 2 else "ltr"
    buffer.language = "und"  # else the machine's locale would pick among a font's local forms
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(face.font, buffer)
    infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
    starts = sorted({info.cluster for info in infos})
    stops = dict(zip(starts, [*starts[1:], run.stop], strict=False))
    for start, members in groupby(zip(infos, positions, strict=True), key=lambda both: both[0].cluster):
        glyphs = []
        for info, position in members:
            glyphs.append(Glyph(info.codepoint, pen + position.x_offset / face.units, position.y_offset / face.units))
            pen += position.x_advance / face.units
        shaped.append(Cluster(face, text[start : stops[start]], tuple(glyphs)))
    return pen
