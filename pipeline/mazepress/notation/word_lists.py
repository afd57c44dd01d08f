"""Lists of words as people type or paste them: a word a line, with numbers or bullets, or with commas in numbers."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from mazepress.notation.nodes import Node

BULLET = re.compile(r"[-–—*+>]\s+|[•◦▪▫■□●○‣⁃·✓✔☐➢►\uf0b7\uf0a7]\s*")
"""The last two are the bullets of Word, which come along when a list is copied."""
NUMBERING = re.compile(r"\(?(\d{1,3}|[a-z](?=[.)]\s))(?:[.)．、]+(?!\d)|\s*[-–:]\s|\t)\s*")
MARKER = re.compile(rf"(?<!\S)(?:{BULLET.pattern}|{NUMBERING.pattern})")
BARE_NUMBER = re.compile(r"(\d{1,3})\s+")
NUMBER_WITH_COMMAS = re.compile(r"\d+(?:,\d+)+")
THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")
BETWEEN_WORDS = re.compile(r"[,;](?!\d)|(?<!\d)[,;]|[，；、،\t|]|\s{2,}|\s[•·/]\s")
HEADING = re.compile(
    r"\b(?:week|wk|unit|lesson|term|list|set|year|grade|phase|stage|woche|lektion|semaine|liste|semana|lista|settimana"
    r"|tydzień|uke|hafta|седмица|тиждень)\b\W*(?:\d|one$|two$|three$|of\b|beginning|commencing)"
    r"|\bspellings\b|\bspelling\s|\s(?:spelling|words|list)\b|\btest\b.*day|\w*(?:lern|merk)wörter|__|:$",
    re.IGNORECASE,
)
LONGEST_PHRASE = 30
"""In letters. A longer line is a row of words with only spaces between them."""


class PastedList(NamedTuple):
    words: list[str]
    headings: list[str]
    """What stood among them and is no word, such as "Week 12"."""


def listed_words(node: Node) -> Node:
    """The same value as a list of words. Text is taken apart as `pasted_list` does it."""
    if isinstance(node.value, str) and not node.comment:
        words = pasted_list(node.lines).words or [node.value]
        entries = [replace(node, value=word, lines=()) for word in words]
        return replace(node, value=entries) if len(entries) > 1 else entries[0]
    entries = node.items()
    if not (isinstance(node.value, list) and all(isinstance(entry.value, str) for entry in entries)):
        return node
    lines = _without_markers([str(entry.value).strip() for entry in entries], is_a_block=False)
    parted = zip(entries, map(_between_commas, lines), lines, strict=True)
    return replace(node, value=[replace(one, value=word) for one, words, line in parted for word in words or [line]])


def pasted_list(lines: Sequence[str]) -> PastedList:
    """A spelling list as it comes from a letter or a document. One line with no commas is one word or phrase."""
    lines, headings = _apart_from_headings([line.strip() for line in lines if line.strip()])
    columns = [column for line in lines for column in _columns(line)]
    words = [word for line in _without_markers(columns, len(columns) > 1) for word in _between_commas(line)]
    # A table's numbers have cells of their own.
    if 2 * len(worded := [word for word in words if re.search(r"[^\W\d]", word)]) >= len(words) > 3:
        words = [word for word in words if word in worded or not re.fullmatch(r"\d{1,2}[.)]?", word)]
    words = [word for word in _without_markers(words, is_a_block=False) if any(map(str.isalnum, word))]
    words = [part for word in words for part in (word.split() if _is_a_row_of_words(word) else [word])]
    if len(words) > 1:
        words[-1] = re.sub(r"^(?:and|&) (?=\S+$)|(?<=\w\w\w)\.$", "", words[-1])
    return PastedList(words, headings)


def _is_a_row_of_words(text: str) -> bool:
    return sum(map(str.isalnum, text)) > LONGEST_PHRASE


def _between_commas(line: str) -> list[str]:
    return [word.strip() for word in BETWEEN_WORDS.split(line) if word.strip()]


def _apart_from_headings(lines: list[str]) -> tuple[list[str], list[str]]:
    kept, headings = [], []
    is_marked = [bool(_marker_before_a_word(MARKER, line)) for line in lines]
    is_a_marked_list = sum(is_marked) > max(1, len(lines) / 2)
    for place, line in enumerate(lines):
        label, rest = [*re.split(r":\s+|：|(?<=\d)\s[-–—]\s(?=.*,)", line, maxsplit=1), ""][:2]
        stands_apart = is_a_marked_list and (" " in line or not any(is_marked[:place]))
        is_a_row = len(_between_commas(line)) > 2
        if is_marked[place]:
            kept.append(line)
        elif len(_between_commas(rest)) > 1 and "__" not in rest:
            headings.append(label)
            kept.append(rest)
        elif len(lines) > 1 and (stands_apart or (HEADING.search(line) and not is_a_row)):
            headings.append(line)
        else:
            kept.append(line)
    return (kept, headings) if kept else (lines, [])


def block_as_list(node: Node) -> Node:
    """A block with a word a line as a list, without bullets or numbering. Any other value stays as it is."""
    lines = [column for line in node.lines for column in _columns(line)]
    if len(lines) < 2:
        return node
    words = [word.strip() for line in lines for word in re.split(r"[,;](?!\d)", line) if word.strip()]
    entries = [replace(node, value=word, lines=()) for word in _without_markers(words, is_a_block=True)]
    return replace(node, value=entries)


def _columns(line: str) -> list[str]:
    """A numbered or bulleted line may hold several words, as in "1. said  6. were"."""
    return re.split(r"\s+(?=\d{1,3}[.)]\s*[^\W\d]|•)", line) if NUMBERING.match(line) or line[0] == "•" else [line]


def _without_markers(words: Sequence[str], is_a_block: bool) -> list[str]:
    """Numbers go only where they number the list, so that "1. Mai" can stand among other words."""
    words = [_after(BULLET, word) for word in words]
    numbers = _numbers(NUMBERING, words)
    if numbers == ["1"] * len(words) or len(numbers) > max(1, len(words) / 2):
        return [_after(NUMBERING, word) for word in words]
    if is_a_block and _numbers(BARE_NUMBER, words) == [str(place) for place in range(1, len(words) + 1)]:
        return [_after(BARE_NUMBER, word) for word in words]
    return list(words)


def _numbers(marker: re.Pattern[str], words: Sequence[str]) -> list[str]:
    return [match[1] for word in words if (match := _marker_before_a_word(marker, word))]


def _after(marker: re.Pattern[str], word: str) -> str:
    match = _marker_before_a_word(marker, word)
    return word[match.end() :] if match else word


def _marker_before_a_word(marker: re.Pattern[str], word: str) -> re.Match[str] | None:
    """Before a number it would be part of a sum or a date, as in "- 3" and "5 - 3"."""
    match = marker.match(word)
    return match if match and re.match(r"[\"'“„«¿¡]?[^\W\d]", word[match.end() :]) else None


def with_commas_in_numbers(lists: Sequence[Sequence[tuple[str, bool]]], has_decimal_commas: bool) -> list[list[str]]:
    """Mends the numbers that YAML cut at their commas: [1,5, 2,25] has two entries, but [2,4,6] has three.

    Each entry comes with whether its comma has no space after it. The lists are judged together, since one person
    typed them. Where the language has no decimal commas, one comma without its space is taken for a slip.
    """
    joined = [_joined(entries) for entries in lists]
    numbers = [number for words in joined for word in words for number in NUMBER_WITH_COMMAS.findall(word)]
    are_numbers = all(number.count(",") == 1 or THOUSANDS.fullmatch(number) for number in numbers)
    # A list that was cut in some places and not in others shows that its writer puts a space between entries.
    telling = [words for words, entries in zip(joined, lists, strict=True) if 1 < len(words) < len(entries)]
    is_meant = has_decimal_commas or len(numbers) > 1 or all(map(THOUSANDS.fullmatch, numbers))
    if are_numbers and telling and is_meant:
        return joined
    return [[word for word, _ in entries] for entries in lists]


def _joined(entries: Sequence[tuple[str, bool]]) -> list[str]:
    words: list[str] = []
    for word, is_tight in entries:
        if is_tight and words[-1][-1:].isdecimal() and word[:1].isdecimal():
            words[-1] += f",{word}"
        else:
            words.append(word)
    # Those who write decimal commas often part their numbers with semicolons.
    return [part for word in words for part in re.split(r"(?<=\d);\s*(?=[-−–]?\d)", word)]


def is_same_list(then: Sequence[str], now: Iterable[str]) -> bool:
    """Whether the first is how 0.2.0 read what is now the second. Its locks hold mazes that were made from that.

    It took a block of words for one phrase, a list's heading and numbering for part of its words, and 1,5 for two
    numbers.
    """
    earlier, wanted = _parts(then), _parts(now)
    as_pasted = _parts(pasted_list("\n".join(then).splitlines()).words)
    return wanted in (earlier, [part for part in earlier if not part.isdecimal()], as_pasted)


def _parts(words: Iterable[str]) -> list[str]:
    """What is left of a list however it is read. Repeats count once, since `follow` drops them."""
    return list(dict.fromkeys(re.findall(r"[^\s,;]+", MARKER.sub(" ", " ".join(words)))))
