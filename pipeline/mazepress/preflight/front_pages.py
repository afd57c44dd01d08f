"""Holds each page that has no puzzle or answer to the words and pictures that belong on it."""

from collections.abc import Mapping
from itertools import pairwise

from mazepress.preflight.example import example_box, example_faults
from mazepress.preflight.example_scene import scene_example_faults
from mazepress.preflight.furniture import is_a_picture_crossed, lines_to_write_on, strays
from mazepress.preflight.legibility import lines_of, word_faults
from mazepress.preflight.likeness import Likeness
from mazepress.preflight.outlines import DOT, sign_of
from mazepress.preflight.places import ListedMaze
from mazepress.preflight.report import Faults, Symptom
from mazepress.preflight.requirements import AddedPageRequirements, Requirements
from mazepress.preflight.sheet import Rectangle, Sheet, TextRun, squeezed, words_of

LINES_ON_KEEPSAKES = {"belongs_to": 1, "certificate": 2}
"""To write on, by the label that heads the page."""


def title_page_faults(sheet: Sheet, required: Requirements) -> Faults:
    wording, logo = required.wording, required.content.logo
    titles = {"title": wording.title, "subtitle": wording.subtitle, "volume": wording.volume}
    yield from wording_faults(sheet, titles | {"author": wording.author})
    if logo and not any(Likeness.on(sheet, art).matches(logo) for art in reversed(sheet.art)):
        yield "order", "does not show the logo"
    yield from plain_page_faults(sheet)


def copyright_page_faults(sheet: Sheet, required: Requirements) -> Faults:
    yield from wording_faults(sheet, {"notice": required.wording.copyright})
    yield from plain_page_faults(sheet)


def contents_page_faults(sheet: Sheet, body: list[TextRun]) -> Faults:
    """A page number follows its entry, and stands beside the middle of it. Its text is read with the other pages'."""
    lines = [Rectangle.around(run.box for run in line) for line in lines_of(body)]
    if any(line.top > following.bottom + 3 * max(line.height, following.height) for line, following in pairwise(lines)):
        yield "contents", "has an entry that is not level with its page number"
    yield from plain_page_faults(sheet)


def introduction_faults(sheet: Sheet, body: list[TextRun], mazes: list[ListedMaze], required: Requirements) -> Faults:
    """`body` is all its text but the foot."""
    labels, first, has_scenes = required.wording.labels, mazes[0], any(maze.is_a_scene for maze in mazes)
    text, shown = squeezed(labels["how_to_solve"] + required.content.intro), words_of(body)
    if shown.startswith(with_bridges := text + squeezed(labels["bridges"])) or first.has_bridges:
        text = with_bridges
    if shown.startswith(text):
        count = next(count for count in range(1, len(body) + 1) if len(words_of(body[:count])) >= len(text))
        top = max(run.box.bottom for run in body[:count])
        below = Rectangle(0, top, sheet.width, max(run.box.bottom for run in sheet.runs))
        if has_scenes:
            faults = scene_example_faults(sheet, below, body[count:], required)
        else:
            faults = example_faults(sheet, below, body[count:], first, required)
        for fault in faults:
            yield "answers", f"the solved example {fault}"
    else:
        yield "captions", "does not show the whole of its instructions"
    # A scene's roads lie on its art, and its own rules have looked at them.
    yield from plain_page_faults(sheet, example_box(sheet), may_cross_its_art=has_scenes)


def added_page_faults(sheet: Sheet, page: AddedPageRequirements, required: Requirements) -> Faults:
    """The words of a written page were read when it was recognised, and those of a finished page are the user's."""
    if page.is_a_picture:
        if is_a_picture_crossed(sheet):
            yield "order", "has something printed over your own page"
        return
    labels = required.wording.labels
    keepsake = next((name for name in LINES_ON_KEEPSAKES if page.opening == labels[name] and not page.is_numbered), "")
    if keepsake == "certificate":
        words = {"heading": labels["certificate"], "award": labels["awarded_to"] + labels["awarded_for"]}
        yield from wording_faults(sheet, words | {"title": required.wording.title, "date": labels["date"]})
    if page.has_art and not sheet.art:
        yield "order", "has lost its picture"
    if keepsake and lines_to_write_on(sheet, Rectangle(0, 0, sheet.width, sheet.height)) < LINES_ON_KEEPSAKES[keepsake]:
        yield "captions", "has lost a line to write on"
    yield from plain_page_faults(sheet)


def plain_page_faults(sheet: Sheet, maze: Rectangle | None = None, may_cross_its_art: bool = False) -> Faults:
    """Its words are legible, and it draws nothing but its art, its ruled lines, stars and bullets, and that maze."""
    if illegible := list(word_faults(sheet)):
        yield from illegible
    elif not may_cross_its_art and is_a_picture_crossed(sheet):
        yield "order", "has something printed over its picture"
    else:
        signs = (sign_of(sheet, [item]) for item in strays(sheet, [maze] if maze else []))
        if not all(sign and sign.shape == DOT for sign in signs):
            yield Symptom("order", "has a drawing that does not belong on it")


def wording_faults(sheet: Sheet, parts: Mapping[str, str]) -> Faults:
    """The page must have these words, by their names and in this order, and no others."""
    left = words_of(sheet.runs)
    for name, words in parts.items():
        if not left.startswith(squeezed(words)):
            yield "captions", f'does not show the {name}, "{" ".join(words.split())}"'
            return
        left = left.removeprefix(squeezed(words))
    if left:
        yield "captions", f'has "{left[:40]}", which does not belong on it'
