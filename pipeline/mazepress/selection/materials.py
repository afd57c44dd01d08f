"""Gives a maze its kind of puzzle, with the picture, word or rule that it is to have."""

from collections.abc import Mapping
from contextlib import suppress

from mazepress.base.words import in_capitals
from mazepress.config.book_spec import Pupil
from mazepress.config.section_spec import AnyDifficulty, Section
from mazepress.errors import InputError, blame
from mazepress.frozen import frozen
from mazepress.graphics.greys import Photograph
from mazepress.maze.shapes.silhouette import Silhouette
from mazepress.notation.pictures import PictureChoice
from mazepress.notation.shapes import NAME_FIELD, Shape
from mazepress.puzzles.kind import Kind
from mazepress.puzzles.kinds.classic import Classic
from mazepress.selection.silhouettes import Silhouettes
from mazepress.selection.turns import Turn


@frozen
class RunMaterials:
    """What the mazes of one section, for one reader, are made from."""

    silhouettes: Silhouettes
    section: Section
    pupil: Pupil | None

    def kind(self, turn: Turn) -> Kind:
        kind = turn.kind
        with blame(self.section.source.of(kind.name)):
            return kind.of(turn.content, self)

    def kind_if_readable(self, turn: Turn) -> Kind:
        """For locked mazes, which carry all that is drawn of their picture."""
        with suppress(InputError):
            return self.kind(turn)
        return Classic()

    @property
    def language(self) -> str:
        return self.section.language

    @property
    def labels(self) -> Mapping[str, str]:
        return self.section.labels

    @property
    def is_free_to_size(self) -> bool:
        mazes, has_own_level = self.section.mazes, self.pupil and self.pupil.level is not None
        return isinstance(mazes.difficulty, AnyDifficulty) and not (mazes.sizes or mazes.shapes or has_own_level)

    def silhouette(self, shape: Shape) -> Silhouette:
        silhouette = self.silhouettes.of(shape, self.pupil, holds_a_maze=False)
        assert silhouette
        return silhouette

    def photograph(self, picture: PictureChoice) -> Photograph:
        return self.silhouettes.photograph(picture)

    def personalised(self, text: str) -> str:
        return text.replace(NAME_FIELD, in_capitals(self.pupil.word, self.language)) if self.pupil else text
