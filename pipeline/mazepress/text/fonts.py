"""A book's typefaces, from the font files that its config names."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from mazepress.frozen import frozen
from mazepress.text.faces import BLACK, BOLD, REGULAR, Face, faces_in
from mazepress.text.fallback import SEMI_BOLD, fira, fredoka, lora
from mazepress.text.typeface import Typeface

FontFiles = Sequence[tuple[Path, bytes]]
_typeface = lru_cache(maxsize=64)(Typeface)
"""A typeface keeps the lines that it has shaped, so equal ones are shared, also from build to build."""


@frozen
class Fonts:
    body: Typeface
    heading: Typeface
    display: Typeface
    """For the largest words."""
    italic: Typeface
    """For quiet words. Only the serif face has a true one, and in any other book it is the body's."""
    names: Typeface
    """For the large words in a maze's room, and for the title of a poster for adults."""
    items: Typeface
    """For what stands in a maze's cells."""
    lettering: Typeface
    """For mazes in the shape of words."""


def load_fonts(
    body: FontFiles = (),
    headings: FontFiles = (),
    lettering: FontFiles = (),
    sample: str = "",
    for_children: bool = False,
    with_serifs: bool = False,
) -> Fonts:
    """`sample` is text that must fit a line of the usual height."""
    # Unless lettering has a font of its own it stays in Fira Sans Black, so that `font` moves no maze.
    for_lettering = _faces(lettering, BLACK) or ([fira(BLACK), *_faces(headings, BLACK)] if headings else [])
    regular, bold = _faces(body, REGULAR), _faces(headings, BOLD)
    if for_children:
        regular, bold = regular or [fredoka(REGULAR)], bold or [fredoka(BOLD)]
    italic, names, items = regular, bold, bold
    if with_serifs:
        italic, names = (own or [lora(REGULAR, is_italic=True)] for own in (regular, bold))
        regular, bold = regular or [lora(REGULAR)], bold or [lora(SEMI_BOLD)]
    return Fonts(
        body=_typeface(tuple(regular), REGULAR, sample),
        heading=_typeface(tuple(bold), BOLD, sample),
        display=_typeface(tuple(bold), BOLD if bold else BLACK, sample),
        italic=_typeface(tuple(italic), REGULAR, sample),
        names=_typeface(tuple(names), BOLD, sample),
        items=_typeface(tuple(items), BOLD, sample),
        lettering=_typeface(tuple(for_lettering), BLACK),
    )


def _faces(files: FontFiles, weight: int) -> list[Face]:
    """One for each family, in the order given: the upright face that is nearest to the weight."""
    families: dict[str, list[Face]] = {}
    for path, data in files:
        for face in faces_in(path, data):
            families.setdefault(face.family, []).append(face.at_weight(weight))
    return [min(faces, key=lambda face: (face.is_italic, abs(face.weight - weight))) for faces in families.values()]
