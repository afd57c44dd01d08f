"""Makes a name to print from what a cell holds, and keeps remarks about the child out of it."""

import re
from itertools import permutations
from typing import NamedTuple

from mazepress.config.roster.other_rows import level_in
from mazepress.errors import Invalid

LIST_MARK = re.compile(r"^(?:\d+[.):]\s*|\d+\s+(?:[-–]\s+)?|[•·◦▪●○■□☐‣⁃*\uf0b7]+\s*|[-–—]\s+)")
BRACKETED = re.compile(r"\s*(?:[(\[{（<][^)\]}）>]*[)\]}）>]?)")
TRAILING_REMARK = re.compile(r"(?:\s[-–—]+\s|—|[:;|*#/!?]|\s\S+@).*")
SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|v)\.?", re.IGNORECASE)
PARTICLES = ("al", "bin", "da", "de", "del", "della", "der", "di", "dos", "el", "la", "le", "ten", "ter", "van", "von")
WIDE_COMMA = re.compile(r"\s*[，、；،]\s*")
"""Those of Chinese, Japanese and Arabic, where nobody writes "Lee, Ann"."""


class Name(NamedTuple):
    whole: str
    first: str
    remarks: tuple[str, ...] = ()

    @property
    def level(self) -> str:
        return next(filter(None, map(level_in, self.remarks)), "")


class UnclearName(Invalid):
    """`readings` are the pupils that the cell could hold, in each way of reading it."""

    def __init__(self, part: str, remedy: str, readings: list[list[str]]) -> None:
        super().__init__(
            "unclear-name",
            f'It is unclear whether "{part}" is part of the name or a remark. '
            f"{remedy}, or move the remark to another column.",
            part=part,
        )
        self.readings = readings


class Habits(NamedTuple):
    """What most names of one list have in common."""

    last_name_first: bool
    last_name_in_capitals: bool
    first_names_only: bool = False

    @classmethod
    def of(cls, cells: list[str]) -> "Habits":
        names = [without_remarks(cell)[0] for cell in cells]
        with_comma = [name for name in names if "," in name]
        in_capitals = [name for name in names if any(len(word) > 1 and word.isupper() for word in name.split())]
        single = [name for name in names if " " not in name and "," not in name]
        return cls(*(2 * len(some) > len(names) for some in (with_comma, in_capitals, single)))


AS_TYPED = Habits(last_name_first=True, last_name_in_capitals=True)


def looks_like_a_name(cell: str) -> bool:
    letters, digits = len(re.findall(r"[^\W\d_]", cell)), len(re.findall(r"\d", cell))
    return letters > digits and "@" not in cell and not cell.startswith("#")


def names_between_wide_commas(cell: str) -> list[str]:
    """A single character before one is a family name, and a level after one stays with its name."""
    parts = [part for part in WIDE_COMMA.split(cell) if part]
    if len(parts) < 2 or WIDE_COMMA.search("".join(BRACKETED.findall(cell))):
        return [cell]
    if len(parts) == 2 and len(parts[0]) == 1:
        return ["".join(parts)]
    names = parts[:1]
    for part in parts[1:]:
        names[-1:] = [f"{names[-1]} ({part})"] if level_in(part) else [names[-1], part]
    return names


def as_written(text: str) -> Name:
    return Name(text, text.partition(" ")[0].rstrip(","))


def without_remarks(cell: str) -> tuple[str, tuple[str, ...]]:
    name = LIST_MARK.sub("", cell).strip(",; ")
    remarks = BRACKETED.findall(name)
    name = BRACKETED.sub("", name)
    remarks += TRAILING_REMARK.findall(name)
    name, level = _apart_from_its_level(TRAILING_REMARK.sub("", name).strip(",; "))
    return name, tuple(remark.strip() for remark in (*remarks, *level))


def _apart_from_its_level(text: str) -> tuple[str, tuple[str, ...]]:
    """After only a space, a level must be in small letters, since Ann Hard is a name."""
    found = re.fullmatch(r"(.+?)(?:\s*,\s*([^,]+)|\s+[-–]\s+(\w+)|\s*\((\w+)\)|\s+([a-z]+))", text)
    if found and level_in(level := found[found.lastindex or 0]) and not (found[5] and text.islower()):
        return found[1], (level,)
    return text, ()


def whole_name(cell: str, habits: Habits) -> Name:
    name, remarks = without_remarks(cell)
    before, *parts = (part.strip() for part in name.split(","))
    suffixes = [part for part in parts if SUFFIX.fullmatch(part)]
    parts = [part for part in parts if part and part not in suffixes]
    if parts and not is_plainly_a_remark(parts[0], before):
        _ask_unless_a_first_name(parts, before, habits)
        return Name(" ".join([parts[0], before, *suffixes]), parts[0], (*remarks, *parts[1:]))
    _ask_about_capitals(before, habits)
    return Name(", ".join([before, *suffixes]), before.partition(" ")[0], (*remarks, *parts))


def typed_name(text: str) -> Name:
    """From a list in the config, where nothing comes along by accident."""
    text, level = _apart_from_its_level(text)
    if level:
        return typed_name(text)._replace(remarks=level)
    last, _, first = (part.strip() for part in text.partition(","))
    if first and "," not in first and not SUFFIX.fullmatch(first):
        return Name(f"{first} {last}", first)
    return whole_name(text, AS_TYPED) if "," in first else Name(text, last.partition(" ")[0])


def name_from_parts(first: str, *others: str) -> Name:
    """Each from a column of its own, so a comma starts a remark."""
    kept, remarks = [], []
    for cell in (first, *others):
        name, own_remarks = without_remarks(cell)
        name, *rest = (part.strip() for part in name.split(","))
        kept.append(" ".join([name, *filter(SUFFIX.fullmatch, rest)]))
        remarks += [*own_remarks, *(part for part in rest if not SUFFIX.fullmatch(part))]
    if first and not any(map(str.isalpha, kept[0])):
        raise Invalid("bad-name", f'"{first[:60]}" is no first name. Write the name alone.')
    whole = " ".join(filter(None, kept))
    return Name(whole, kept[0] or whole, tuple(remarks))


def spellings_of(cells: list[str]) -> tuple[str, ...]:
    """Each name that one or two of a row's cells make, as they stand and with "Lee, Ann" turned round."""
    filled = list(dict.fromkeys(filter(None, cells)))
    names = [*map(" ".join, permutations(filled, 2)), *filled]
    turned = (" ".join(part.strip() for part in reversed(name.split(",", 1))).strip() for name in names)
    return tuple(dict.fromkeys([*names, *turned]))


def is_plainly_a_remark(part: str, before: str) -> bool:
    words = [word for word in part.split() if word not in PARTICLES]
    return any(map(str.isdigit, part)) or (not before.islower() and any(word.islower() for word in words))


def _ask_unless_a_first_name(parts: list[str], before: str, habits: Habits) -> None:
    part = parts[0]
    is_an_abbreviation = len(part) > 2 and part.isupper() and not before.isupper()
    may_be_a_last_name = habits.last_name_first or not (" " in before or habits.first_names_only)
    if is_an_abbreviation or not may_be_a_last_name:
        readings = [[before], [f"{part} {before}"], [before, *parts]]
        raise UnclearName(part, "Write each name on a line of its own, without a comma", readings)


def _ask_about_capitals(name: str, habits: Habits) -> None:
    *words, last = name.split() or [""]
    is_an_abbreviation = len(last) > 2 and last.isupper() and not SUFFIX.fullmatch(last)
    if is_an_abbreviation and len(words) > 1 and not name.isupper() and not habits.last_name_in_capitals:
        raise UnclearName(last, "Write it in small letters", [[" ".join(words)], [name]])
