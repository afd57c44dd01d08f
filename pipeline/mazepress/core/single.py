"""One maze, with no book around it."""

from collections.abc import Mapping

from mazepress import limits
from mazepress.base.inputs import Inputs
from mazepress.base.running import QUIETLY
from mazepress.book.house_style.colouring import plain_inks
from mazepress.book.resources.loading import end_labels
from mazepress.book.resources.picture_store import PictureStore
from mazepress.book.resources.rooms import with_its_room
from mazepress.book.resources.scene_art import scene_art
from mazepress.book.single_maze import View, views_of
from mazepress.config.book_keys import TOP_KEYS, labels_in
from mazepress.config.book_spec import Collection
from mazepress.config.layout import built_in_layout
from mazepress.config.page_styles import PageStyles, page_styles
from mazepress.config.section import Setting, read_section
from mazepress.config.section_keys import SECTION_KEYS
from mazepress.config.section_scenes import load_scenes
from mazepress.drawing.markers import EndLabels
from mazepress.drawing.maze_drawing import MazeDrawing
from mazepress.drawing.style import MazeStyle
from mazepress.errors import Invalid, Problems, SourceLocation, blame
from mazepress.frozen import frozen
from mazepress.graphics.document import Page
from mazepress.notation.keys import Settings, read_keys
from mazepress.notation.nodes import Node, canonical_key, not_one_of
from mazepress.notation.shapes import NAME_FIELD
from mazepress.selection.choose import choose_puzzles
from mazepress.selection.planning import Planner
from mazepress.selection.recipes import NO_PAGE
from mazepress.selection.section_pages import SectionPage
from mazepress.selection.silhouettes import Silhouettes
from mazepress.selection.slots import Puzzle
from mazepress.text.fonts import load_fonts
from mazepress.writers import writer
from mazepress.writers.json import maze_bytes

ONLY_FOR_BOOKS = (
    *("title", "count", "layout", "show_algorithm", "theme", "headline", "instructions"),
    *("marker_size", "frame", "background", "min_path", "fields", "ages", "opener", "starts"),
)
OPTIONS = {key: TOP_KEYS[key] for key in (*SECTION_KEYS, "seed", "language") if key not in ONLY_FOR_BOOKS}
FORMATS = ("svg", "pdf", "png", "json")
NOWHERE = SourceLocation("")


@frozen
class SingleMaze:
    puzzle: Puzzle
    seed: int | str
    drawing: MazeDrawing
    labels: EndLabels
    styles: PageStyles

    def page(self, view: str) -> Page:
        pages = {str(name): page for name, page in views_of(self.drawing, self.labels, self.styles)}
        if view not in pages:
            NOWHERE.named("view").refuse("unknown-value", *not_one_of(view, "a view of this maze", pages))
        return pages[view]

    def file_bytes(self, format_name: str, view: str = View.MARKED) -> bytes:
        if format_name == "json":
            return maze_bytes(self.puzzle.maze)
        page = self.page(view)
        is_too_large = {
            "pdf": max(page.width, page.height) > limits.PAGE_SIDE,
            "png": limits.is_too_large_for_png(page.width, page.height),
        }
        if is_too_large.get(format_name):
            raise Invalid(
                "too-large-for-format",
                f"With 2 mm cells this maze is too large for {format_name.upper()}. Save it as SVG.",
            )
        return bytes(writer(format_name).page_bytes(page))


def make_single(options: Mapping[str, object], inputs: Inputs) -> SingleMaze:
    """`options` are keys of OPTIONS, with a seed among them."""
    for key in options.keys() - OPTIONS.keys():
        NOWHERE.named(key).refuse("unknown-key", *not_one_of(key, "an option", OPTIONS))
    problems = Problems()
    given = read_keys(_node(options), TOP_KEYS, problems)
    book = Setting(given["language"], labels_in(given["language"]))
    scenes, layout = load_scenes(given, None, inputs, problems), built_in_layout("one-up")
    section = read_section(1, given, Settings.empty(TOP_KEYS, NOWHERE), layout, None, scenes, book, problems)
    is_in_the_room = given["room"] and NAME_FIELD in given["room"].words
    for key in (*section.mazes.keys_with_a_name, *(["room"] if is_in_the_room else [])):
        problems.add(given.source.of(key), "needs-roster", "{name} stands for a pupil's name. Write the word itself.")
    problems.raise_any()

    styles, fonts = page_styles(), load_fonts()
    labels = end_labels(book.labels, styles, fonts)
    silhouettes = Silhouettes(inputs, fonts.lettering, book.language)
    shared = MazeStyle(plain_inks(styles), wall=section.looks.wall, label_depth=labels.depth, label_width=labels.width)
    page = SectionPage(None, NO_PAGE, shared, labels.face)
    slots = Planner(silhouettes, {section: page}, locked={}).slots(Collection(given["seed"], True, (section,)))
    (puzzle,) = choose_puzzles(slots, set(), QUIETLY)
    store, turn = PictureStore(inputs), puzzle.slot.turn
    with blame(given.source.of("markers", "scene")):
        scene = scene_art(turn.scene, turn.markers, store, in_colour=False)
        style = page.style_of(puzzle.slot, store.pair(turn.markers, in_colour=False), scene)
    style = with_its_room(style, puzzle.slot, fonts, store, in_colour=False)
    return SingleMaze(puzzle, given["seed"], MazeDrawing(puzzle.maze, style), labels, styles)


def _node(value: object, key: str = "") -> Node:
    if isinstance(value, Mapping):
        return Node({canonical_key(str(name)): _node(item, name) for name, item in value.items()}, NOWHERE)
    if isinstance(value, list | tuple):
        if key not in ("size", "effort"):
            return Node([_node(item) for item in value], NOWHERE)
        value = ("x" if key == "size" else "..").join(map(str, value))
    return Node(str(value), NOWHERE)
