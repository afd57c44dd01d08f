"""What a section's keys mean, with every default filled in and every length in points."""

from dataclasses import dataclass, field
from pathlib import Path

from mazepress.base.catalogue import is_built_in
from mazepress.config.values import LEVELS
from mazepress.errors import SourceMap
from mazepress.maze.graph import Strategy
from mazepress.maze.grid import Size, size_in_words

NAME_FIELD = "{name}"


@dataclass(frozen=True)
class InputFile:
    """A file that the config names. Its folder is no part of what the config means."""

    name: str
    path: Path = field(repr=False)

    @classmethod
    def at(cls, path: Path) -> "InputFile":
        return cls(path.name, path)


@dataclass(frozen=True)
class FileShape(InputFile):
    """A picture or a text grid, built in or the user's own. It is read only when a maze needs it."""

    invert: bool = False

    @property
    def is_text_grid(self) -> bool:
        return self.path.suffix.lower() in (".txt", ".mask", "")


@dataclass(frozen=True)
class TextShape:
    name: str
    """The words, which may hold NAME_FIELD."""


Shape = FileShape | TextShape


@dataclass(frozen=True)
class Levels:
    """One level, or a ramp. Each is a rank in LEVELS."""

    first: int
    last: int

    @property
    def is_ramp(self) -> bool:
        return self.first != self.last


@dataclass(frozen=True)
class EffortBand:
    low: float
    high: float


@dataclass(frozen=True)
class AnyDifficulty:
    """The size alone was given."""


Difficulty = Levels | EffortBand | AnyDifficulty


@dataclass(frozen=True)
class MazeSettings:
    """All that decides what a section's mazes are, as against how they look."""

    algorithms: tuple[str, ...]
    strategy: Strategy | None
    sizes: tuple[Size, Size] | None
    """The first maze's and the last one's."""
    difficulty: Difficulty
    ends: str
    grid: str
    shape: Shape | None
    weave: float
    braid: float

    @property
    def is_name_shaped(self) -> bool:
        return isinstance(self.shape, TextShape) and NAME_FIELD in self.shape.name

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
            "ends": "" if self.ends == "border" else self.ends,
            "grid": "" if self.grid == "square" else self.grid,
            "shape": self.shape.name if self.shape else "",
            "shape.invert": "yes" if isinstance(self.shape, FileShape) and self.shape.invert else "",
            "weave": f"{self.weave:g}" if self.weave else "",
            "braid": f"{self.braid:g}" if self.braid else "",
        }
        return {key: word for key, word in words.items() if word}

    def _difficulty_in_words(self) -> dict[str, str]:
        match self.difficulty:
            case Levels(first, last):
                return {"difficulty": "..".join(dict.fromkeys([LEVELS[first], LEVELS[last]]))}
            case EffortBand(low, high):
                return {"effort": f"{low:g}..{high:g}"}
            case AnyDifficulty():
                return {}


@dataclass(frozen=True)
class Arrows:
    name: str = "arrows"


@dataclass(frozen=True)
class BuiltInMarkers:
    name: str


@dataclass(frozen=True)
class MarkerFiles:
    start: InputFile
    finish: InputFile

    @property
    def name(self) -> str:
        return "-".join(dict.fromkeys([self.start.name, self.finish.name]))


Markers = Arrows | BuiltInMarkers | MarkerFiles


@dataclass(frozen=True)
class Layout:
    name: str
    description: str
    columns: int
    rows: int
    gap: float
    worksheet: bool
    captions: bool
    page_numbers: bool

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def columns_and_rows(self, page: tuple[float, float]) -> tuple[int, int]:
        """A layout is written for a portrait page, and turns with a landscape one."""
        return (self.rows, self.columns) if page[0] > page[1] else (self.columns, self.rows)


@dataclass(frozen=True)
class Looks:
    """How a section's mazes are shown."""

    style: str
    wall: float | None
    markers: Markers
    show_algorithm: bool


@dataclass(frozen=True, eq=False)
class Section:
    number: int
    title: str
    count: int
    mazes: MazeSettings
    layout: Layout
    looks: Looks
    own_looks: dict[str, str]
    """The keys on looks that the section itself gives, as against inherits. They help to recognise it."""
    source: SourceMap = field(repr=False)

    @property
    def name(self) -> str:
        return f'section {self.number} ("{self.title}")' if self.title else f"section {self.number}"

    @property
    def has_own_shape(self) -> bool:
        """From a file of the user's."""
        return isinstance(self.mazes.shape, FileShape) and not is_built_in(self.mazes.shape.path)

    @property
    def files(self) -> list[InputFile]:
        shape, markers = self.mazes.shape, self.looks.markers
        files: list[InputFile] = [shape] if isinstance(shape, FileShape) else []
        return [*files, markers.start, markers.finish] if isinstance(markers, MarkerFiles) else files
