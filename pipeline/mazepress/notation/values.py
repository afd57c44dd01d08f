"""Turns the text of one value into what it means."""

import re
from collections.abc import Callable, Iterable, Mapping

from mazepress import limits
from mazepress.base.printers import THINNEST_LINE_PT
from mazepress.errors import Invalid
from mazepress.errors.remedies import Advice, writing
from mazepress.maze.grid import Size
from mazepress.notation.nodes import canonical, not_one_of
from mazepress.units import INCH, MM, inches

LEVELS = ("beginner", "easy", "medium", "hard", "expert")
PAGES = {
    "letter": (8.5 * INCH, 11 * INCH),
    "legal": (8.5 * INCH, 14 * INCH),
    "tabloid": (11 * INCH, 17 * INCH),
    "half-letter": (5.5 * INCH, 8.5 * INCH),
    "a3": (297 * MM, 420 * MM),
    "a4": (210 * MM, 297 * MM),
    "a5": (148 * MM, 210 * MM),
    "b5": (176 * MM, 250 * MM),
}
USUAL_PAGE = PAGES["letter"]
PAGE_ALIASES = {"us-letter": "letter"}
SMALLEST_PAGE = 2 * INCH
FEWEST_MILLIMETRES = 3
"""A smaller number with no unit was probably meant as inches."""
UNITS = {"in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "”": INCH, "mm": MM, "cm": 10 * MM, "pt": 1.0}
COLOURS = {
    "navy": "1d3557",
    "blue": "1769c2",
    "teal": "0b7a75",
    "green": "2b7a3d",
    "yellow": "ffcf33",
    "orange": "f07f1a",
    "red": "c62d2d",
    "pink": "f4a3c0",
    "purple": "5b3a9b",
    "grey": "6b7076",
    "black": "000000",
    "white": "ffffff",
}
YES, NO = ("yes", "true", "on"), ("no", "false", "off", "none")

NUMBER = r"(?:[0-9]{1,9}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})"
TIMES_SIGNS = ("x", "×", "*", "х", "by")
TIMES = re.compile("|".join(map(re.escape, TIMES_SIGNS)))
RAMP = re.compile(r"\.{2,3}|…")


def choose(
    word: str,
    kind: str,
    names: Iterable[str],
    aliases: Mapping[str, str] | None = None,
    offer: Callable[[str], Advice] = writing,
) -> str:
    spellings = {name.replace("-", ""): name for name in names}
    plain = canonical(word).replace("-", "")
    for alias, name in (aliases or {}).items():
        if plain == alias.replace("-", ""):
            return name
    if plain not in spellings:
        raise Invalid("unknown-value", *not_one_of(word, kind, spellings.values(), offer))
    return spellings[plain]


def flag(word: str) -> bool:
    if word.lower() not in YES + NO:
        raise Invalid(
            "bad-value", f'"{word}" is neither ', writing("yes"), " nor ", writing("no"), ". Write one of the two."
        )
    return word.lower() in YES


def whole(word: str, low: int, high: int) -> int:
    if not re.fullmatch(r"\+?[0-9]{1,18}(\.0)?", word) or not low <= (value := int(word.removesuffix(".0"))) <= high:
        typed = re.match(r"[+-]?[0-9]{1,18}", word)
        nearest = writing(str(min(max(int(typed[0]), low), high))).unsaid() if typed else ""
        raise Invalid("bad-value", f'"{word}" will not do. Write a whole number from {low} to {high}.', nearest)
    return value


def number(word: str) -> float:
    if not re.fullmatch(NUMBER, word):
        raise Invalid("bad-value", f'"{word}" is not a number of 0 or more. Write one such as 25.')
    return float(word.replace(",", "."))


def percent(word: str) -> float:
    value = 0 if word.lower() in NO else number(word.removesuffix("%").strip())
    if value > 100:
        raise Invalid("out-of-range", f"{word} is over 100 per cent. Write a number from 0 to ", writing("100"), ".")
    if 0 < value < 1 and "%" not in word:
        meant = writing(f"{value * 100:g}")
        raise Invalid("ambiguous-value", f"{word} would mean {word} per cent. Write ", meant, f" for {value:.0%}.")
    return value


def length(word: str, bare_unit: str = "") -> float:
    match = re.fullmatch(rf"({NUMBER})\s*(\D*)", word.strip().lower())
    unit = match and (match[2].removesuffix(".") or bare_unit)
    if not match or unit not in UNITS:
        likely = writing(match[1] + ("in" if number(match[1]) < FEWEST_MILLIMETRES else "mm")).unsaid() if match else ""
        raise Invalid(
            "bad-value", f'"{word}" is not a length. Write a number and a unit (in, mm, cm or pt), as in 0.5in.', likely
        )
    return number(match[1]) * UNITS[unit]


def line_width(word: str) -> float:
    width = length(word, "pt")
    if width < THINNEST_LINE_PT:
        raise Invalid(
            "out-of-range",
            f"{word} is too thin to print reliably. Write ",
            writing(f"{THINNEST_LINE_PT}pt"),
            " or more.",
        )
    return width


def page(word: str) -> tuple[float, float]:
    sides = TIMES.split(word.lower())
    if len(sides) != 2 or not re.search(r"\d", word):
        return PAGES[choose(word, "a page name, nor a size such as 6x9in", PAGES, PAGE_ALIASES)]
    unit = re.sub(r"^[\d\s.,]*", "", sides[1]).strip().removesuffix(".")
    if unit not in UNITS:
        raise Invalid(
            "bad-value",
            f'"{word}" needs a unit: in, mm, cm or pt. Write a size such as 6x9in or 210x297mm.',
            *(writing(word + unit).unsaid() for unit in _likely_units_of_a_page(sides)),
        )
    width, height = (length(side, unit) for side in sides)
    if min(width, height) < SMALLEST_PAGE or max(width, height) > limits.PAGE_SIDE:
        raise Invalid("out-of-range", f'"{word}" is out of range. Keep each side between 2 in and 200 in.')
    return width, height


def _likely_units_of_a_page(sides: list[str]) -> list[str]:
    """Those in which it would lie between a pocket book and a poster."""
    if not all(re.fullmatch(NUMBER, side.strip()) for side in sides):
        return []
    lengths = [number(side.strip()) for side in sides]
    return [unit for unit in ("in", "cm", "mm") if all(4 <= one * UNITS[unit] / INCH <= 24 for one in lengths)]


def page_in_words(size: tuple[float, float]) -> str:
    names = (name.title() for name, named in PAGES.items() if named == size)
    return next(names, f"{inches(size[0])}x{inches(size[1])}in")


def ramp(word: str) -> tuple[str, str]:
    """The two ends of `a..b`, or a single value twice."""
    parts = RAMP.split(word, maxsplit=1)
    return parts[0].strip(), parts[-1].strip()


def sizes(word: str) -> tuple[Size, Size]:
    first, last = ramp(word.lower())
    return _size(first), _size(last)


def _size(word: str) -> Size:
    sides = [side.strip() for side in TIMES.split(word)]
    if len(sides) > 2 or not all(re.fullmatch("[0-9]{1,18}", side) for side in sides):
        raise Invalid(
            "bad-value", f'"{word}" is not a size. Write 20, 24x30 (columns by rows), or 10..30 for mazes that grow.'
        )
    if not all(2 <= int(side) <= limits.SIDE for side in sides):
        raise Invalid("out-of-range", f"{word} is out of range. Keep each side between 2 and {limits.SIDE:,} cells.")
    return tuple(map(int, sides))


def level(word: str, offer: Callable[[str], Advice] = writing) -> int:
    return LEVELS.index(choose(word, "a difficulty", LEVELS, offer=offer))


def levels(word: str) -> tuple[int, int]:
    easiest, hardest = ramp(word)
    if easiest == hardest:
        return level(easiest), level(easiest)
    first = level(easiest, lambda nearest: writing(f"{nearest}..{hardest}"))
    last = level(hardest, lambda nearest: writing(f"{easiest}..{nearest}"))
    if first > last:
        raise Invalid(
            "reversed-ramp",
            "The easier level comes first. Write ",
            writing(f"{LEVELS[last]}..{LEVELS[first]}"),
            ".",
        )
    return first, last


def band(word: str) -> tuple[float, float]:
    low, high = map(number, ramp(word))
    if low >= high:
        raise Invalid("bad-value", f'"{word}" is not a range. Write the least and the most, as in 300..400.')
    return low, high


def seed(word: str) -> int | str:
    """A number however it is written, else the text itself."""
    return int(word) if re.fullmatch(r"[+-]?[0-9]{1,100}", word) else word


def colour(word: str) -> tuple[float, ...]:
    digits = word.removeprefix("#")
    if re.fullmatch("[0-9a-fA-F]{3}", digits):
        digits = "".join(digit * 2 for digit in digits)
    if not re.fullmatch("[0-9a-fA-F]{6}", digits):
        digits = COLOURS[choose(word, 'a colour name, nor a code such as "#1d3557"', COLOURS, {"gray": "grey"})]
    return tuple(channel / 255 for channel in bytes.fromhex(digits))
