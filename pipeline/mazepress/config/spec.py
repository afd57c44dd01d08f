"""What a config means, with every default filled in and every length in points."""

from dataclasses import dataclass, field
from pathlib import Path

from mazepress.arrays import Pixels
from mazepress.config.keys import Settings
from mazepress.config.values import LEVELS
from mazepress.drawing.look import Look
from mazepress.drawing.marks import Colour
from mazepress.maze.graph import Mix
from mazepress.maze.grid import Size
from mazepress.printers import Printer
from mazepress.typeface import Fonts

NAME_FIELD = "{name}"


@dataclass(frozen=True)
class FileShape:
    """A picture or a text grid, built in or the user's own. It is read only when a maze needs it."""

    name: str
    path: Path = field(repr=False)

    @property
    def is_text_grid(self) -> bool:
        return self.path.suffix.lower() in (".txt", ".mask", "")


@dataclass(frozen=True)
class TextShape:
    name: str
    """The words, which may hold NAME_FIELD."""


Shape = FileShape | TextShape


@dataclass(frozen=True)
class Recipe:
    """All that decides what a section's mazes are, as against how they look."""

    algorithms: tuple[str, ...]
    mix: Mix | None
    sizes: tuple[Size, Size] | None
    levels: tuple[int, int] | None
    effort: tuple[float, float] | None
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
        words = {
            "algorithm": ", ".join(self.algorithms),
            "strategy": self.mix and " ".join(f"{key} {part:g}" for key, part in self.mix._asdict().items()),
            "size": self.sizes and "..".join(dict.fromkeys(map(size_in_words, self.sizes))),
            "difficulty": self.levels and "..".join(dict.fromkeys(LEVELS[level] for level in self.levels)),
            "effort": self.effort and "..".join(f"{end:g}" for end in self.effort),
            "ends": self.ends != "border" and self.ends,
            "grid": self.grid != "square" and self.grid,
            "shape": self.shape and self.shape.name,
            "weave": self.weave and f"{self.weave:g}",
            "braid": self.braid and f"{self.braid:g}",
        }
        return {key: str(word) for key, word in words.items() if word}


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
class Section:
    number: int
    title: str
    count: int
    recipe: Recipe
    layout: Layout
    look: Look
    show_algorithm: bool
    own_looks: dict[str, str]
    """The keys on looks that the section itself gives, as against inherits. They help to recognise it."""
    source: Settings = field(repr=False, compare=False)

    @property
    def name(self) -> str:
        return f'section {self.number} ("{self.title}")' if self.title else f"section {self.number}"


@dataclass(frozen=True)
class Pupil:
    name: str
    level: int | None
    namesake: int
    """How many pupils before this one have the same name and level."""

    @property
    def key(self) -> str:
        return f"{self.name}|{'' if self.level is None else LEVELS[self.level]}|{self.namesake}"


@dataclass(frozen=True)
class Cover:
    colour: Colour
    blurb: str
    spine: float | None
    image: Pixels | None = field(repr=False)
    image_digest: str | None
    source: Settings = field(repr=False, compare=False)


@dataclass(frozen=True)
class BookSpec:
    """Its repr is the same for two configs that mean the same, however they are typed and wherever they lie."""

    title: str
    subtitle: str
    author: str
    copyright: str
    intro: str
    seed: int | str
    seed_is_given: bool
    page: tuple[float, float]
    margin: float | None
    answers: str
    answer_layout: Layout | None
    formats: tuple[str, ...]
    language: str
    labels: dict[str, str]
    fonts: Fonts
    printer: Printer
    paper: str
    bleed: bool
    title_page: bool
    contents: bool
    single_sided: bool
    booklet: bool
    cover: Cover | None
    pupils: tuple[Pupil, ...]
    sections: tuple[Section, ...]
    avoid: tuple[Path, ...] = field(repr=False)
    configs: tuple[Path, ...] = field(repr=False)
    """The config itself, then those that it extends."""
    source: Settings = field(repr=False, compare=False)

    @property
    def name(self) -> str:
        return self.configs[0].stem

    @property
    def maze_count(self) -> int:
        return sum(section.count for section in self.sections) * max(1, len(self.pupils))

    def prints_answers_of(self, section: Section) -> bool:
        return self.answers != "none" and section.recipe.ends != "none"


def size_in_words(size: Size) -> str:
    return "x".join(map(str, size))
