"""What a kind of puzzle is. Nothing outside `kinds/` knows one kind from another; all of it asks through this.

The class itself answers for the config and for finished mazes, which may come from a lock. An instance holds one maze's
content, such as its word or its picture, and makes mazes from that.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, Self

from mazepress import limits
from mazepress.base.arrays import Floats, Pixels
from mazepress.errors import Invalid
from mazepress.errors.remedies import Words
from mazepress.frozen import frozen
from mazepress.graphics.marks import Colour, Mark
from mazepress.maze.ends import ENDS, MEET
from mazepress.maze.grid import Grid
from mazepress.maze.maze import Items, Maze
from mazepress.maze.measures import measure
from mazepress.maze.rules import Explored, Rule, explore
from mazepress.maze.shapes.silhouette import Silhouette
from mazepress.notation.keys import Key
from mazepress.notation.pictures import PictureChoice
from mazepress.notation.shapes import Shape
from mazepress.puzzles.recipe import Recipe
from mazepress.puzzles.replay import Replay

if TYPE_CHECKING:
    from mazepress.graphics.greys import Photograph

Contents = tuple[Any, ...]
"""What a kind's key gives a section. The mazes take turns with these values."""
Allowed = Mapping[str, tuple[object, ...]]
WITH_AN_ANSWER = tuple(ends for ends in ENDS if ends not in ("none", MEET))
"""Those with one start and one finish."""
ON_PLAIN_SQUARES: Allowed = {
    "algorithm": (),
    "strategy": (),
    "effort": (),
    "grid": ("square",),
    "shape": (None,),
    "weave": (0,),
    "braid": (0,),
    "room": (None,),
    "ends": (*WITH_AN_ANSWER, "none"),
    "style": ("lines", "rounded"),
}


class PrintArea(NamedTuple):
    """About what the page leaves for a maze, in points."""

    width: float
    height: float
    least_cell: float
    """For the kind's items to be read, or its corridors to be followed."""
    usual_aspect: float = 3 / 4
    """That of a classic maze there. It is the same on Letter, A4 and 6x9, so that their editions share their mazes."""

    @property
    def aspect(self) -> float:
        return self.width / self.height

    def holds(self, recipe: Recipe, comfort: float = 1) -> bool:
        return min(self.width / recipe.extent[0], self.height / recipe.extent[1]) >= comfort * self.least_cell


class Materials(Protocol):
    """What a kind may draw on for one maze. Each method raises `Invalid` if its file cannot be used."""

    @property
    def language(self) -> str: ...

    @property
    def labels(self) -> Mapping[str, str]: ...

    @property
    def is_free_to_size(self) -> bool:
        """Whether the user has set neither a size, a shape nor a difficulty."""

    def silhouette(self, shape: Shape) -> Silhouette: ...

    def photograph(self, picture: PictureChoice) -> "Photograph": ...

    def personalised(self, text: str) -> str:
        """With the pupil's first name, in capitals, in place of {name}."""


class Board(Protocol):
    """A maze as it lies on its page, for a kind to put its marks on. Lengths are in points."""

    @property
    def is_answer(self) -> bool: ...

    @property
    def shows_the_route(self) -> bool:
        """An answer does, and so does a worked example, which is otherwise drawn as a puzzle."""

    @property
    def ink(self) -> Colour: ...

    @property
    def ground(self) -> Colour: ...

    @property
    def tint(self) -> Colour:
        """Light enough for text to stand on."""

    @property
    def route_ink(self) -> Colour: ...

    @property
    def room(self) -> float:
        """The width of the circle that is clear in a cell."""

    def places(self, cells: Sequence[int]) -> Floats:
        """The middle of that circle in each of these cells."""

    def items(self, items: Sequence[tuple[int, str]]) -> list[Mark]:
        """Texts that stand in cells."""

    def on_page(self, points: Floats) -> Floats:
        """Where points in cell units lie."""

    def text(self, text: str, x: float, y: float, size: float) -> Mark:
        """Centred on this point. It is made larger if it would be too small to read."""


@frozen
class Kind(ABC):
    name: ClassVar[str]
    """It is also the name of its key, and of its judge in `preflight/judges/`."""
    summary: ClassVar[str]
    """How a form offers it."""
    place_in_menu: ClassVar[float] = math.inf
    """A form offers the lowest first, and equals in the order of their names."""
    key: ClassVar[Key | None] = None
    variants: ClassVar[Mapping[str, type["Kind"]]] = {}
    """By name, the kinds that share its key. `of` then gives one of them, and each has a judge of its own."""
    key_name: ClassVar[str] = ""
    """For a variant: the key that asks for it."""
    example: ClassVar[object] = None
    """A value of its key for a form to start from, as text, lists and mappings."""
    example_for_a_class: ClassVar[object] = None
    """Takes the example's place where there is a roster."""
    use_of_a_picture: ClassVar[str] = ""
    """If its key takes a picture: how a form offers to use a user's own for it. By default, as `summary` does."""
    replay: ClassVar[Replay] = Replay()
    labels: ClassVar[Mapping[str, str]] = {}
    """The sentences that it prints, in English. The files in `data/languages/` translate them."""
    allowed: ClassVar[Allowed] = {}
    """The other keys that it limits, each with the only values that it may have."""
    reason: ClassVar[str] = ""
    """Why it limits them. It completes "This does not go with the kind, which …"."""
    most_side: ClassVar[int] = limits.SIDE
    takes_a_name: ClassVar[bool] = False
    """Whether {name} in its key stands for a pupil's name.

    `in_words` must keep it, since that is how the studio knows a lock that spells names, and keeps it off the disk.
    """
    cost: ClassVar[int] = 1
    """The time that a cell takes, against a classic maze's."""
    is_judged_by_tricks: ClassVar[bool] = True
    is_known_by_its_items: ClassVar[bool] = False
    """Two such mazes with the same walls and other items are different puzzles, and have different fingerprints."""
    asks_for_a_word: ClassVar[bool] = False
    """The puzzle then has boxes to write it in, and the answer gives it."""
    is_schoolwork: ClassVar[bool] = False
    """It practises spelling or sums, so its pages are never those of a book for adults."""
    shades_its_route: ClassVar[bool] = False
    """The answer fills the route's cells, where others show a line."""
    suits_scenes: ClassVar[bool] = False
    """It can be laid along a scene's roads."""
    is_traced: ClassVar[bool] = False
    """It is always a scene, and its road has a dotted guide."""
    draws_its_route: ClassVar[bool] = False
    """Its `marks` then show the answer, and are as much a part of the maze as the walls."""
    item_width: ClassVar[float] = 0
    """If it draws signs in its cells: they need as much room as a text of so many ems."""
    item_width_in_answers: ClassVar[float] = 0
    """Where its answers need more."""
    is_made_to_measure: ClassVar[bool] = False
    """It is told what effort to aim for, and picks its own size for that."""
    is_in_pieces: ClassVar[bool] = False
    """Its grid has several parts, which only its rule joins."""
    has_a_lesson: ClassVar[bool] = False
    """The page then keeps room for a `lesson`."""
    path_between_tones: ClassVar[float] = 0
    """If its walls have `tones`: the corridor that the heaviest of them must leave."""

    # Reading the config

    @classmethod
    def contents(cls, value: Any, language: str, labels: Mapping[str, str]) -> Contents:
        """From the value of its key, with all that the book's language decides."""
        return value if type(value) is tuple else (value,)

    @classmethod
    def in_words(cls, contents: Contents) -> dict[str, str]:
        """Its part of the section's settings. Seeds and locks are made from this, so it must never change."""
        return {cls.name: ", ".join(map(str, contents))}

    @classmethod
    def may_be_a_scene(cls, value: Any) -> bool:
        """Whether any of the mazes that this value of its key asks for `suits_scenes`."""
        return any(cls.variants[name].suits_scenes for name in value) if cls.variants else cls.suits_scenes

    @classmethod
    def faults(cls, contents: Contents) -> Iterator[Invalid]:
        """What is wrong with them that the key alone could not tell."""
        return iter(())

    @classmethod
    def instructions(cls, contents: Contents, labels: Mapping[str, str]) -> str | None:
        label = cls.name.replace("-", "_")
        return labels[label] if label in cls.labels else None

    @classmethod
    def lesson(cls) -> Maze | None:
        """A small maze that shows its rule. It is printed, solved, above a reader's first such maze."""
        return None

    @classmethod
    def as_locked(cls, contents: Contents, locked_words: str, is_typed_as_before: bool) -> Contents:
        """What a lock's `in_words` stood for, if that is another reading of the same config. Otherwise `contents`."""
        return contents

    @classmethod
    def terms(cls, contents: Contents, materials: Materials) -> dict[str, Any]:
        """What its judge is to hold a section's pages to, in plain values."""
        return {}

    # Making a maze

    @classmethod
    def of(cls, content: Any, materials: Materials) -> Self:
        """For one maze, whose turn it is to have this content."""
        return cls()

    @abstractmethod
    def make(self, recipe: Recipe, seed: str) -> Maze:
        """Raises `Invalid` where the recipe cannot hold it."""

    @property
    def follows_effort(self) -> bool:
        """Whether its effort is that of a classic maze of the same recipe. Else its content sets its effort."""
        return True

    @property
    def texts(self) -> tuple[str, ...]:
        """All that it may print in a cell."""
        return ()

    def aimed_at(self, effort: float) -> "Kind":
        """Only a kind that `is_made_to_measure` heeds it."""
        return self

    def effort_of_its_roads(self, effort: float) -> float:
        """If it `is_made_to_measure`: the effort of a plain scene that its rule would raise to this one."""
        return effort

    def adapted(self, recipe: Recipe) -> Recipe:
        return recipe

    def at_usual_size(self, recipe: Recipe, area: PrintArea, level: int | None) -> Recipe:
        """For where neither a size nor an effort sets one."""
        return recipe

    def on_grid(self, grid: Grid) -> "Kind":
        """With its picture laid on the cells, and so small enough to send to a worker."""
        return self

    def caution(self, maze: Maze) -> list[Words]:
        """What the user should know about how its content came out, with advice as in a refusal."""
        return []

    def word(self, maze: Maze) -> str:
        """What the solver is to write down."""
        return ""

    def is_content_of(self, maze: Maze) -> bool:
        """False where a locked maze plainly holds another word than the config now gives it."""
        return True

    def has_stray_words(self, maze: Maze) -> bool:
        """Whether its letters spell what they should not. Only a maze from an older lock can."""
        return False

    # A finished maze

    @classmethod
    def solved(cls, walls: Maze, items: Items = (), data: Mapping[str, Any] | None = None) -> Maze:
        """Makes a maze of this kind from its walls and what it adds to them. `data` must be fit for JSON.

        Raises ValueError if these do not fit together, or have no solution.
        """
        maze = replace(walls, kind=cls.name, items=items, data=data or {})
        maze = replace(maze, distinguishing_items=cls.known_by(maze))
        if not (rule := cls.rule(maze)):
            return maze
        if not (explored := explore(rule)).goals:
            raise ValueError("it has no solution")
        return cls.measured(maze, explored)

    @classmethod
    def known_by(cls, maze: Maze) -> Items:
        """What counts in its fingerprint besides its walls. Its judge must read the same off the page."""
        return maze.items if cls.is_known_by_its_items else ()

    @classmethod
    def rule(cls, maze: Maze) -> Rule | None:
        """None where the walls are the only rule. The shortest way through them is then known already."""
        return None

    @classmethod
    def measured(cls, maze: Maze, explored: Explored) -> Maze:
        """Its states take the place of cells in the usual measures."""
        measures = measure(explored.parents, explored.goals[0], maze.grid.centres[explored.cells])
        return replace(maze, **measures._replace(route=explored.route)._asdict())

    @classmethod
    def terms_of(cls, maze: Maze) -> dict[str, Any]:
        """Those of its `terms` that a locked maze decides for itself."""
        return {}

    @classmethod
    def public_data(cls, maze: Maze) -> Mapping[str, Any]:
        """What the maze's JSON file gains."""
        return maze.data

    @classmethod
    def marks(cls, maze: Maze, board: Board) -> list[Mark]:
        """What it draws over the walls. An answer shows only the items on its route."""
        return board.items(maze.items_on_route if board.is_answer else maze.items)

    @classmethod
    def tones(cls, maze: Maze) -> Pixels | None:
        """For each wall, how heavy it is: from 0 to HEAVIEST_TONE. None where all are alike."""
        return None
