"""`logic`: mazes that have a rule of their own. Each module here defines one `LogicKind`, and is found by that."""

from collections.abc import Mapping
from typing import Any, ClassVar

from mazepress.base.catalogue import discover_classes
from mazepress.frozen import frozen
from mazepress.maze.maze import Maze
from mazepress.notation import types
from mazepress.notation.keys import Key
from mazepress.puzzles.kind import ON_PLAIN_SQUARES, Contents, Kind, Materials
from mazepress.puzzles.logic.kind import LogicKind
from mazepress.puzzles.recipe import Recipe

_FOUND = discover_classes(__name__, LogicKind)  # type: ignore[type-abstract]
RULES = dict(sorted(_FOUND.items(), key=lambda both: both[1].place_in_menu))


@frozen
class Logic(Kind):
    """It stands for a section's key. Each maze is of one of its variants."""

    name = "logic"
    summary = "Logic: keys, one-way streets, jumps or floors"
    place_in_menu = 3.5
    variants: ClassVar = RULES
    key = Key(
        types.all_or_none(
            types.one_or_more(types.choice("a kind of logic maze", {name: one.summary for name, one in RULES.items()}))
        ),
        "A rule that the way must keep to. A list takes turns.",
        label="The rule",
    )
    example = "keys"
    labels: ClassVar = {label: text for kind in RULES.values() for label, text in kind.labels.items()}
    allowed: ClassVar = {
        **{key: values for key, values in ON_PLAIN_SQUARES.items() if key != "effort"},
        "ends": ("border", "top-to-bottom", "left-to-right"),
    }
    reason = "lays out its own maze, on plain squares and from edge to edge"
    most_side = 60
    has_a_lesson = True

    @classmethod
    def instructions(cls, contents: Contents, labels: Mapping[str, str]) -> str | None:
        """The longest of its mazes' sentences, since the page must have room for each."""
        return max((RULES[name].instructions((), labels) or "" for name in contents), key=len)

    @classmethod
    def of(cls, content: str, materials: Materials) -> Any:
        return RULES[content]()

    def make(self, recipe: Recipe, seed: str) -> Maze:
        return RULES[self.example]().make(recipe, seed)
