"""`trace`: one wide road with no fork, for a child who is learning to steer a crayon."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from mazepress.frozen import frozen
from mazepress.maze.maze import Maze
from mazepress.maze.scenes.tracing import FORMS, traced_scene
from mazepress.notation import types, values
from mazepress.notation.keys import Key
from mazepress.puzzles.kind import ON_PLAIN_SQUARES, Contents, Kind, Materials
from mazepress.puzzles.recipe import Recipe

_WORDS = {**dict.fromkeys(values.YES, "yes"), **dict.fromkeys(values.NO, "none")}
_FORM = types.choice("a form of road", ["yes", *FORMS, "none"], _WORDS)


@frozen
class Trace(Kind):
    name = "trace"
    summary = "Trace one wide road, for the youngest"
    key = Key(
        types.all_or_none(types.one_or_more(types.converted(_FORM, lambda form: None if form == "none" else form))),
        "One road with no fork. `yes` goes through all its forms, from the easiest.",
        label="The form of the road",
    )
    example = "yes"
    allowed: ClassVar = {
        **ON_PLAIN_SQUARES,
        **dict.fromkeys(("size", "difficulty", "ends", "grid", "wall", "background"), ()),
        "style": ("paths",),
    }
    reason = "is one wide road through a scene"
    suits_scenes = is_traced = True
    is_judged_by_tricks = False

    form: str

    @classmethod
    def contents(cls, value: Any, language: str, labels: Mapping[str, str]) -> Contents:
        return tuple(form for word in value for form in (FORMS if word == "yes" else [word]))

    @classmethod
    def of(cls, content: str, materials: Materials) -> Self:
        return cls(content)

    @property
    def follows_effort(self) -> bool:
        return False

    def make(self, recipe: Recipe, seed: str) -> Maze:
        assert recipe.scene
        return self.solved(traced_scene(self.form, recipe.scene, recipe.size, seed))
