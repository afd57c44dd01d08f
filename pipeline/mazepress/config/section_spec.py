"""What a section's keys mean, with every default filled in and every length in points."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from functools import cached_property
from typing import TypeVar

from mazepress.base.catalogue import is_built_in
from mazepress.config.ages import Ages
from mazepress.config.room import RoomChoice
from mazepress.config.scene_spec import Scene
from mazepress.config.theme_spec import Theme
from mazepress.errors import SourceMap
from mazepress.frozen import frozen, frozen_by_identity
from mazepress.maze.graph import Strategy
from mazepress.maze.grid import Size, size_in_words
from mazepress.notation.pictures import InputFile, PictureChoice
from mazepress.notation.shapes import NAME_FIELD, Shape, TextShape, options_in_words
from mazepress.notation.values import LEVELS
from mazepress.puzzles.kind import Contents, Kind
from mazepress.puzzles.kinds.logic import Logic
from mazepress.puzzles.logic.mixing import MIXED_IN, mixed_in

Value = TypeVar("Value")
KEEP_LOGIC_OUT = {"logic", "instructions"}
"""With either key, or with one that rules out scenes, no logic mazes are mixed in."""


def take_turn(values: Sequence[Value], turn: int, default: Value) -> Value:
    """The value of a list whose turn it is. `default` is for a key that was not given."""
    return values[turn % len(values)] if values else default


@frozen
class Levels:
    """One level, or a ramp. Each is a rank in LEVELS."""

    first: int
    last: int

    @property
    def is_ramp(self) -> bool:
        return self.first != self.last


@frozen
class EffortBand:
    low: float
    high: float


@frozen
class AnyDifficulty:
    """The size alone was given."""


Difficulty = Levels | EffortBand | AnyDifficulty


@frozen
class MazeSettings:
    """All that decides what a section's mazes are, as against how they look."""

    algorithms: tuple[str, ...]
    strategy: Strategy | None
    sizes: tuple[Size, Size] | None
    """The first maze's and the last one's."""
    difficulty: Difficulty
    ends: tuple[str, ...]
    grids: tuple[str, ...]
    shapes: tuple[Shape | None, ...]
    weaves: tuple[float, ...]
    """These four take turns, as the algorithms do. Each is empty where its key was not given."""
    braid: float
    theme: str
    kind: type[Kind]
    contents: Contents
    """What the kind's key gives. These take turns too."""
    scenes: tuple[Scene | None, ...] = ()
    """So do these."""
    ages: Ages | None = None
    has_a_room: bool = False
    """What stands in it is one of the looks, so a changed name or date moves no wall."""

    @property
    def kinds(self) -> list[type[Kind]]:
        """Those that its mazes are of. The contents of a kind that has variants are their names."""
        return (
            [self.kind.variants[name] for name in dict.fromkeys(self.contents)] if self.kind.variants else [self.kind]
        )

    @property
    def is_name_shaped(self) -> bool:
        return any(isinstance(shape, TextShape) and NAME_FIELD in shape.name for shape in self.shapes)

    @property
    def keys_with_a_name(self) -> list[str]:
        """Those that use a pupil's."""
        in_contents = self.kind.takes_a_name and NAME_FIELD in self.kind.in_words(self.contents)[self.kind.name]
        return [key for key, is_used in (("shape", self.is_name_shaped), (self.kind.name, in_contents)) if is_used]

    def settings(self) -> dict[str, str]:
        """The keys that are not at their defaults, as a config would spell them.

        Seeds and locks are made from this. A new key leaves both as they are until a user sets it.
        """
        weights = self.strategy._asdict() if self.strategy else {}
        words = {
            "algorithm": ", ".join(self.algorithms),
            "strategy": " ".join(f"{key} {weight:g}" for key, weight in weights.items()),
            "size": "..".join(dict.fromkeys(map(size_in_words, self.sizes or ()))),
            **self._difficulty_in_words(),
            "ends": self._listed(self.ends, "center" if self.has_a_room else "border"),
            "grid": self._listed(self.grids, "square"),
            "shape": self._listed([shape.name if shape else "none" for shape in self.shapes], "none"),
            **options_in_words("shape", self.shapes),
            "weave": self._listed([f"{weave:g}" for weave in self.weaves], "0"),
            "theme": self.theme,
            "braid": f"{self.braid:g}" if self.braid else "",
            **self.kind.in_words(self.contents),
            "scene": self._listed([scene.name if scene else "none" for scene in self.scenes], "none"),
            "ages": str(self.ages or ""),
            "room": "yes" if self.has_a_room else "",
        }
        return {key: word for key, word in words.items() if word}

    def _listed(self, words: Sequence[str], default: str) -> str:
        """With a theme, even the usual value is a choice."""
        return "" if list(words) == [default] and not self.theme else ", ".join(words)

    def _difficulty_in_words(self) -> dict[str, str]:
        match self.difficulty:
            case Levels(first, last):
                return {"difficulty": "..".join(dict.fromkeys([LEVELS[first], LEVELS[last]]))}
            case EffortBand(low, high):
                return {"effort": f"{low:g}..{high:g}"}
            case AnyDifficulty():
                return {}


@frozen
class Arrows:
    name: str = "arrows"


@frozen
class BuiltInMarkers:
    name: str


@frozen
class MarkerPictures:
    start: PictureChoice
    finish: PictureChoice

    @property
    def name(self) -> str:
        return "-".join(dict.fromkeys([self.start.name, self.finish.name]))


Markers = Arrows | BuiltInMarkers | MarkerPictures


@frozen
class Layout:
    name: str
    description: str
    columns: int
    rows: int
    gap: float
    worksheet: bool
    poster: bool
    captions: bool
    page_numbers: bool

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def is_an_unnumbered_poster(self) -> bool:
        """Its answer then has no number either."""
        return self.poster and self.capacity == 1 and not (self.captions or self.page_numbers)

    def columns_and_rows(self, page: tuple[float, float]) -> tuple[int, int]:
        """A layout is written for a portrait page, and turns with a landscape one."""
        return (self.rows, self.columns) if page[0] > page[1] else (self.columns, self.rows)


@frozen
class Looks:
    """How a section's mazes are shown."""

    styles: tuple[str, ...]
    markers: tuple[Markers, ...]
    headlines: tuple[str, ...]
    """These three take turns. Each is empty where its key was not given."""
    instructions: str | None
    fields: tuple[str, ...]
    wall: float | None
    marker_size: float | None
    frame: str
    background: PictureChoice | None
    min_path: float | None
    show_algorithm: bool
    room: RoomChoice | None
    starts: tuple[str, ...]
    """The words at the two starts of routes that meet. It is empty where they are the usual ones."""
    opener: str | None
    """The text under the title on the page that opens the section. It may be empty. None if there is no such page."""


@frozen_by_identity
class Section:
    number: int
    title: str
    count: int
    mazes: MazeSettings
    layout: Layout
    looks: Looks
    theme: Theme | None
    usual_ends: str
    language: str
    labels: Mapping[str, str] = field(repr=False)
    own_plain_headline: str | None
    """What the user's `labels` give for a story that has no headline in the book's language."""
    own_looks: dict[str, str]
    """The keys on looks that the section itself gives, as against inherits. They help to recognise it."""
    typed: dict[str, str] = field(repr=False)
    """Each key's value as it was typed. What it means can change with a later default; this cannot."""
    source: SourceMap = field(repr=False)
    theme_scenes: Mapping[str, Scene] = field(default_factory=dict)
    """By the names that its theme's stories give them."""
    welcomes_scenes: bool = False
    """None of its keys rules out those that a theme or `ages` supplies."""
    sheet_instructions: str = ""
    """They stand once, in the worksheet's head, where its mazes would otherwise each repeat them."""
    for_its_first_word: "Section | None" = field(default=None, repr=False)
    """Where a list of words set its count: the section with one maze, as an older lock may hold it."""
    outdone_keys: tuple[str, ...] = field(default=(), repr=False)
    """The book's keys that it does not inherit, because its own grid or shape rules them out."""

    @property
    def has_scenes(self) -> bool:
        is_supplied = self.theme_scenes or (self.mazes.ages and self.mazes.ages.are_toddlers)
        return any(self.mazes.scenes) or bool(self.welcomes_scenes and is_supplied)

    @property
    def refuses_scenes(self) -> bool:
        return bool(self.mazes.scenes) and not any(self.mazes.scenes)

    @cached_property
    def forms_to_trace(self) -> tuple[str, ...]:
        """Those with which its `ages` make it begin."""
        mazes = self.mazes
        has_own_aim = mazes.contents or mazes.sizes or self.typed.keys() & {"difficulty", "effort"}
        may_trace = self.welcomes_scenes or (mazes.scenes and all(mazes.scenes))
        return mazes.ages.forms_to_trace(self.count) if mazes.ages and may_trace and not has_own_aim else ()

    @cached_property
    def mixed_in_rules(self) -> dict[int, str]:
        """By turn: the logic mazes that a theme and `ages` bring."""
        mazes, is_free = self.mazes, self.welcomes_scenes and not self.typed.keys() & KEEP_LOGIC_OUT
        if not (self.theme and mazes.ages and is_free and self.layout.capacity == 1) or mazes.contents:
            return {}
        return mixed_in(mazes.ages.first, mazes.ages.last, self.count)

    @cached_property
    def around_logic(self) -> "Section":
        """As it lays out a page with a logic maze that was mixed in, which needs room for its rule."""
        if self.mazes.kind is Logic:
            return self
        looks = replace(self.looks, instructions=self.looks.instructions or Logic.instructions(MIXED_IN, self.labels))
        return replace(self, mazes=replace(self.mazes, kind=Logic, contents=MIXED_IN), looks=looks)

    @property
    def kinds(self) -> list[type[Kind]]:
        """All that its mazes may be of. A lock may hold logic mazes that were mixed in when it had another count."""
        may_mix = self.theme and self.mazes.ages and not self.mazes.contents
        return self.mazes.kinds + (self.around_logic.mazes.kinds if may_mix else [])

    @cached_property
    def around_scenes(self) -> "Section":
        """As it lays out a page with a scene, which needs no frame from the theme."""
        return self if "frame" in self.typed else replace(self, looks=replace(self.looks, frame="none"))

    @property
    def name(self) -> str:
        return f'section {self.number} ("{self.title}")' if self.title else f"section {self.number}"

    def instructions_for(self, kind: type[Kind]) -> str:
        """Where kinds take turns, each has its own sentence, unless the user has given one for all."""
        section = self.around_logic if kind.name in Logic.variants else self
        mazes, shared = section.mazes, section.looks.instructions
        is_its_own = kind.name in mazes.kind.variants and shared == mazes.kind.instructions(mazes.contents, self.labels)
        return (kind.instructions((), self.labels) if is_its_own else shared) or ""

    @property
    def has_ends(self) -> bool:
        return self.mazes.ends != ("none",)

    @property
    def has_headlines(self) -> bool:
        return any(self.looks.headlines) if self.looks.headlines else self.theme is not None

    @property
    def varies(self) -> bool:
        """Whether its mazes differ in more than their effort."""
        mazes = self.mazes
        lists = (mazes.algorithms, mazes.sizes or (), mazes.ends, mazes.grids, mazes.shapes, mazes.weaves)
        return self.theme is not None or any(len(set(values)) > 1 for values in (*lists, mazes.contents, mazes.scenes))

    @property
    def own_sources(self) -> list[InputFile]:
        """The user's own files from which its mazes are made."""
        named = (*self.mazes.shapes, *self.mazes.contents)
        return [one for one in named if isinstance(one, InputFile) and not is_built_in(one.path)]

    @property
    def pictures(self) -> list[PictureChoice]:
        """All that it may draw, but for its shapes."""
        pairs = [markers for markers in self.looks.markers if isinstance(markers, MarkerPictures)]
        return [
            *(one for pair in pairs for one in (pair.start, pair.finish)),
            *(self.theme.pictures if self.theme else ()),
            *([self.looks.room.picture] if self.looks.room and self.looks.room.picture else []),
        ]

    @property
    def own_scenes(self) -> list[Scene]:
        """Those from the user's files."""
        return [scene for scene in (*self.mazes.scenes, *self.theme_scenes.values()) if scene and scene.path]

    @property
    def files(self) -> list[InputFile]:
        themed = [self.theme.font, *(story.shape for story in self.theme.stories)] if self.theme else []
        named = [
            *self.mazes.shapes,
            *self.mazes.contents,
            *self.pictures,
            self.looks.background,
            *themed,
            *(one for scene in self.own_scenes for one in (*scene.pictures, *scene.cast)),
        ]
        return [one for one in named if isinstance(one, InputFile)]
