"""Reads each section's shapes and photograph, once, and only where a maze needs it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from mazepress import limits
from mazepress.base.arrays import Floats, Pixels
from mazepress.base.catalogue import OUR_OWN, is_built_in
from mazepress.base.inputs import Inputs
from mazepress.base.words import in_capitals
from mazepress.config.book_spec import Pupil
from mazepress.config.section_spec import Section
from mazepress.errors import InputError, Invalid, Note
from mazepress.errors.remedies import THE_BLAMED_KEY, Advice, Remedy, Words, writing
from mazepress.graphics.filling import grown
from mazepress.graphics.greys import Photograph, darkness_of
from mazepress.maze.shapes.files import WORKING_SIDE, picture_silhouette, text_grid_silhouette
from mazepress.maze.shapes.silhouette import Silhouette
from mazepress.notation.photographs import CroppedFile
from mazepress.notation.pictures import InputFile, NamedPicture, PictureChoice
from mazepress.notation.shapes import NAME_FIELD, FileShape, Shape, TextShape
from mazepress.text.typeface import Typeface

MOST_ZOOM = 4
LEAST_CONTRAST = 0.04
PAPER_AROUND, HEAVIER_LINES, BODY_TONE = 40, 6, 0.4
"""For a built-in drawing that stands in for a photograph. The first two are in pixels."""
ALL_OF_ITS_FRAME = 0.9
LIKE_THE_GROUND, PLAIN_EDGE = 26, 0.65
"""A picture has a plain ground if this share of its edge is within so much of one colour."""
TONES, MAIN_TONES, IN_ITS_MAIN_TONES = 16, 3, 0.75
"""A drawing has at least this share of its pixels in a few tones."""

_BUILT_IN: dict[tuple[Path, bool], Silhouette] = {}
"""These never change. A later build gets the same object, and so the grids that were fitted to it."""


class Silhouettes:
    def __init__(self, inputs: Inputs, face: Typeface, language: str) -> None:
        self._inputs, self._face, self._language = inputs, face, language
        self._loaded: dict[Shape, Silhouette] = {}
        self._busy_pictures: set[Shape] = set()
        self._photographs: dict[PictureChoice, Photograph] = {}

    def of(self, shape: Shape | None, pupil: Pupil | None, holds_a_maze: bool = True) -> Silhouette | None:
        """One that `holds_a_maze` gives a pupil's name few and large cells, and prefers our own characters."""
        if not shape:
            return None
        if holds_a_maze and isinstance(shape, NamedPicture):
            from mazepress.graphics.library import cartoon_for_a_shape

            file_stem = cartoon_for_a_shape(shape.name)
            shape = replace(shape, name=OUR_OWN + file_stem) if file_stem else shape
        if pupil and isinstance(shape, TextShape) and NAME_FIELD in shape.name:
            from mazepress.maze.shapes.lettering import lettering

            name = in_capitals(pupil.word, self._language) if shape.capitals else pupil.word
            return lettering(shape.name.replace(NAME_FIELD, name), self._face, is_a_name=holds_a_maze)
        silhouette = self._of_shape(shape)
        if shape in self._busy_pictures and silhouette.share_of_its_frame > ALL_OF_ITS_FRAME:
            fault = f"{shape.name} is a photograph with no plain ground, so its outline is only its frame. "
            raise Invalid("no-outline", fault, *_in_place_of_an_outline(shape))
        return silhouette

    def _of_shape(self, shape: Shape) -> Silhouette:
        if shape not in self._loaded:
            if isinstance(shape, FileShape) and is_built_in(shape.path):
                self._loaded[shape] = self._built_in(shape)
            else:
                self._loaded[shape] = self._load(shape)
        return self._loaded[shape]

    def _built_in(self, shape: FileShape) -> Silhouette:
        if (key := (shape.path, shape.invert)) not in _BUILT_IN:
            _BUILT_IN[key] = self._load(shape)
        return _BUILT_IN[key]

    def if_readable(self, shape: Shape | None, pupil: Pupil | None) -> Silhouette | None:
        """For locked mazes, which carry their own outline."""
        with suppress(Invalid, InputError):
            return self.of(shape, pupil)
        return None

    def digests(self, sections: Iterable[Section]) -> dict[int, str]:
        """By section number, of the pictures that make its mazes and are the user's own."""
        return {section.number: " ".join(self._digests(section)) for section in sections if section.own_sources}

    def _digests(self, section: Section) -> Iterator[str]:
        for file in section.own_sources:
            with suppress(Invalid, InputError):
                yield self._of_shape(file).digest if isinstance(file, FileShape) else self.photograph(file).digest

    def photograph(self, picture: PictureChoice) -> Photograph:
        if picture not in self._photographs:
            darkness = self._darkness(picture)
            lightest, darkest = np.percentile(darkness, (0.2, 99.8))
            if darkest - lightest < LEAST_CONTRAST:
                raise Invalid(
                    "blank-picture", f"{picture.name} is blank, or nearly so. Use a picture with light and dark in it."
                )
            self._photographs[picture] = Photograph(darkness)
        return self._photographs[picture]

    def _darkness(self, picture: PictureChoice) -> Floats:
        if isinstance(picture, CroppedFile):
            return self._darkness_within(picture)
        if isinstance(picture, InputFile):
            return darkness_of(self._inputs.picture(picture.path, WORKING_SIDE)).astype(np.float32)
        drawn = self._load(picture, could_be_a_word=False)
        assert drawn.lines is not None
        lines = grown(np.pad(drawn.lines, PAPER_AROUND), HEAVIER_LINES)
        return np.where(lines, 1.0, np.pad(drawn.ink, PAPER_AROUND) * BODY_TONE)

    def _darkness_within(self, file: CroppedFile) -> Floats:
        """A small part is cut from a larger copy, so that it is as sharp as a whole picture."""
        left, top, right, bottom = file.crop
        side = round(WORKING_SIDE / max(right - left, bottom - top, 1 / MOST_ZOOM))
        pixels = self._inputs.picture(file.path, side)
        height, width = pixels.shape[:2]
        part = pixels[int(top * height) : math.ceil(bottom * height), int(left * width) : math.ceil(right * width)]
        return darkness_of(part).astype(np.float32)

    def notes(self, sections: Sequence[Section]) -> list[Note]:
        return [*self._on_readings(sections), *self._on_busy_pictures(sections)]

    def _on_busy_pictures(self, sections: Sequence[Section]) -> Iterator[Note]:
        for section in sections:
            for shape in dict.fromkeys(one for one in section.own_sources if one in self._busy_pictures):
                fault = f"{shape.name} looks like a photograph, so its outline may not be that of its subject. "
                location = section.source.of("shape", section.mazes.kind.name)
                yield location.note("unclear-outline", fault, *_in_place_of_an_outline(shape))

    def _on_readings(self, sections: Sequence[Section]) -> list[Note]:
        keys = {content: section.mazes.kind.name for section in sections for content in section.mazes.contents}
        return [
            Note(
                "picture-read",
                f"Read {shape.name} {found.reading}. If that is wrong: `{key}: {{file: {shape.name}, invert: yes}}`.",
                {"file": shape.name, "reading": found.reading},
            )
            for shape, found in self._loaded.items()
            for key in [keys.get(shape, "shape")]
            if found.reading
        ]

    def _load(self, shape: Shape, could_be_a_word: bool = True) -> Silhouette:
        if isinstance(shape, FileShape) and shape.is_text_grid:
            return text_grid_silhouette(shape.path, self._inputs.text(shape.path, limits.ROSTER_BYTES), shape.invert)
        if isinstance(shape, FileShape):
            picture = self._inputs.picture(shape.path, WORKING_SIDE)
            if _is_busy(picture):
                self._busy_pictures.add(shape)
            return picture_silhouette(shape.path, picture, shape.invert)
        if isinstance(shape, NamedPicture):
            from mazepress.graphics.library import cartoon_for, emoji_named
            from mazepress.maze.shapes.cartoons import cartoon_silhouette
            from mazepress.maze.shapes.drawings import drawn_silhouette

            if file_stem := cartoon_for(shape.name):
                return cartoon_silhouette(file_stem)
            try:
                return drawn_silhouette(emoji_named(shape.name))
            except Invalid as error:
                if not could_be_a_word:
                    error.refuse_at(shape.location)
                word = writing({"text": shape.name[:60].upper()})
                shape.location.refuse(
                    "unknown-shape",
                    *error.words,
                    " For the word itself, write ",
                    word,
                    ".",
                    **error.facts,
                )
        from mazepress.maze.shapes.lettering import lettering

        return lettering(shape.name, self._face)


def _is_busy(picture: Pixels) -> bool:
    """Whether it has many tones and no plain ground, as a photograph has."""
    if picture[..., 3].mean() < 250:
        return False
    colours = picture[::4, ::4, :3].astype(np.int16)
    edge = np.concatenate([colours[0], colours[-1], colours[:, 0], colours[:, -1]])
    is_ground = np.abs(edge - np.median(edge, axis=0)).max(axis=1) <= LIKE_THE_GROUND
    tones = np.sort(np.bincount(colours.sum(axis=2).ravel() * TONES // (3 * 256)))
    return bool(is_ground.mean() < PLAIN_EDGE and tones[-MAIN_TONES:].sum() < IN_ITS_MAIN_TONES * tones.sum())


def _in_place_of_an_outline(picture: Shape | InputFile) -> list[Words]:
    values = {THE_BLAMED_KEY: None, "photo": picture.name}
    as_walls = Advice(f"`photo: {picture.name}`", Remedy("Let the walls show it"), values)
    return ["Let the walls show it, with ", as_walls, ", or cut its subject out and put that on white."]
