"""Reads the items in a maze's cells, and holds them to the word or the rule."""

import operator
import re
import unicodedata
from collections.abc import Iterator, Sequence

import numpy as np
from pypdfium2 import raw

from mazepress import limits
from mazepress.base.stepping import Alphabet, Counting, Multiples, Rule, Sums, Words
from mazepress.preflight.objects import ROUNDING, float_of
from mazepress.preflight.places import ListedMaze, Printing
from mazepress.preflight.reading import Geometry
from mazepress.preflight.searching import Ways
from mazepress.preflight.sheet import Sheet, squeezed, words_of

Items = dict[int, str]
"""By cell."""
OPERATIONS = {"+": operator.add, "\u2212": operator.sub, "\u00d7": operator.mul, "\u00f7": operator.truediv}


def read_items(sheet: Sheet, geometry: Geometry, at: Printing) -> Items:
    """Those that show. Each belongs to the nearest cell."""
    items: Items = {}
    for run in sheet.items:
        if at.panel.has(run.box.centre) and sheet.shows(run.box):
            cell = int(np.hypot(*(geometry.centres - run.box.centre).T).argmin())
            items[cell] = items.get(cell, "") + run.text
    return {cell: _plain(text) for cell, text in items.items()}


def size_faults(sheet: Sheet, at: Printing) -> Iterator[str]:
    for run in sheet.items:
        size = float_of(raw.FPDFTextObj_GetFontSize, run.handle) * abs(run.handle.get_matrix().a)
        if at.panel.has(run.box.centre) and size < limits.ITEM_TEXT * ROUNDING:
            yield f"has an item of {size:.1f} pt"


def collect_faults(sheet: Sheet, maze: ListedMaze, items: Items, way: Sequence[int]) -> Iterator[str]:
    spelled = [items[cell] for cell in way if cell in items]
    if "".join(spelled) not in map(_letters, maze.words):
        wanted = f'"{maze.words[0]}"' if len(maze.words) == 1 else "one of its words"
        yield f'has a route that spells "{"".join(spelled)}", not {wanted}'
    elif len(items) == len(spelled):
        yield "has no letters on its wrong turns"
    elif (blanks := sum(maze.puzzle.panel.has(blank.box.centre) for blank in sheet.blanks)) != len(spelled):
        yield f"has {blanks} blanks for its {len(spelled)} letters"


def key_fault(sheet: Sheet, maze: ListedMaze, asked: Items, given: Items, way: Sequence[int]) -> str | None:
    """`asked` are the puzzle's items, and `given` the answer's."""
    right = {cell: asked[cell] for cell in way if cell in asked}
    if given != right:
        return "does not show the items on its puzzle's route"
    assert maze.answer
    word = words_of(run for run in sheet.keys if maze.answer.panel.has(run.box.centre) and sheet.shows(run.box))
    if _letters(word) != ("".join(right.values()) if maze.words else ""):
        return "does not give the word that its route spells"
    return None


def way_by_rule(rule: Rule, items: Items, ways: Ways, start: int, finish: int) -> list[int] | str:
    """The one way that obeys the rule, or else what is wrong. It must be the only choice at every step."""

    def may_enter(cell: int) -> bool:
        return cell not in items or _obeys(rule, items[cell], passed)

    way: list[int] = []
    passed, options = 0, [start]
    while onward := list(filter(may_enter, options)):
        if len(onward) > 1 or onward[0] in way:
            return "has a fork at which its rule does not decide"
        way += onward
        passed += way[-1] in items
        options = [cell for cell in ways.beside(way[-1]) if [cell] != way[-2:-1]]
    is_complete = not isinstance(rule, Counting | Alphabet) or passed == len(rule.right)
    return way if way[-1:] == [finish] and passed and is_complete else "has no way that obeys its rule"


def _obeys(rule: Rule, item: str, passed: int) -> bool:
    """Worked out from the printed text, and not from the lists that the maze was filled from."""
    match rule:
        case Multiples():
            return item.isdecimal() and int(item) % rule.of == rule.remainder
        case Counting():
            gone, onward = passed * rule.by, 1 if rule.last > rule.first else -1
            return gone <= abs(rule.last - rule.first) and item == str(rule.first + gone * onward)
        case Alphabet():
            return [item] == list(map(_plain, rule.right[passed : passed + 1]))
        case Words():
            return item in map(_plain, rule.right)
        case Sums():
            sum_ = re.fullmatch(rf"(\d+)([{''.join(OPERATIONS)}])(\d+)", item)
            if not sum_ or (sum_[2] == "\u00f7" and not int(sum_[3])):
                return False
            return bool(OPERATIONS[sum_[2]](int(sum_[1]), int(sum_[3])) == rule.result)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", squeezed(text))


def _letters(word: str) -> str:
    return "".join(one for one in _plain(word) if unicodedata.category(one)[0] in "LMN")
