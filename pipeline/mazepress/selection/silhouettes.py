"""Reads each section's shape, once, and only where a maze needs it."""

from contextlib import suppress

from mazepress.config.spec import NAME_FIELD, BookSpec, FileShape, Pupil, Section, Shape, TextShape
from mazepress.errors import InputError, Invalid
from mazepress.shapes.files import picture_silhouette, text_grid_silhouette
from mazepress.shapes.silhouette import Silhouette
from mazepress.typeface import tidy


class Silhouettes:
    def __init__(self, spec: BookSpec) -> None:
        self._spec = spec
        self._loaded: dict[Shape, Silhouette] = {}

    def of(self, section: Section, pupil: Pupil | None) -> Silhouette | None:
        shape = section.recipe.shape
        if not shape:
            return None
        if pupil and section.recipe.is_name_shaped:
            # Capitals, whose few counters stay open at a worksheet's resolution.
            shape = TextShape(shape.name.replace(NAME_FIELD, tidy(pupil.name.split()[0].upper())))
        if shape not in self._loaded:
            self._loaded[shape] = self._load(shape)
        return self._loaded[shape]

    def if_readable(self, section: Section, pupil: Pupil | None) -> Silhouette | None:
        """For locked mazes, which carry their own outline."""
        with suppress(Invalid, InputError):
            return self.of(section, pupil)
        return None

    def digests(self) -> dict[int, str]:
        """By section number, of each shape that is the same for every reader."""
        shared = (section for section in self._spec.sections if not section.recipe.is_name_shaped)
        return {section.number: found.digest for section in shared if (found := self.if_readable(section, None))}

    def _load(self, shape: Shape) -> Silhouette:
        if isinstance(shape, FileShape):
            return text_grid_silhouette(shape.path) if shape.is_text_grid else picture_silhouette(shape.path)
        from mazepress.shapes.lettering import lettering

        return lettering(shape.name, self._spec.fonts.bold)
