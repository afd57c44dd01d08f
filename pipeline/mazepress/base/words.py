"""Small helpers for text, printed or in messages."""

import re
import unicodedata

INVISIBLE = dict.fromkeys(
    [0x00AD, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFE0F, 0xFEFF]
)
"""Soft hyphens, marks of direction and the like, which come along unseen with pasted text."""


def tidy(text: str) -> str:
    """Text as it is printed: accents composed, invisible characters dropped, tabs as spaces."""
    text = re.sub(r"(?<=[^\W\d])\xa0(?=[^\W\d])", " ", text)  # between words it comes from pasting, not by design
    return unicodedata.normalize("NFC", text.translate({**INVISIBLE, 0x09: " "})).strip()


def in_capitals(name: str, language: str) -> str:
    """In Turkish, the capital of i keeps its dot."""
    is_turkish = language == "tr" or not set("ğĞıİşŞ").isdisjoint(name)
    return tidy((name.replace("i", "İ") if is_turkish else name).upper())


def on_one_line(text: str) -> str:
    return text.replace("\n", " ")


def letters_of(word: str) -> list[str]:
    """Each with its accents. Spaces and punctuation are left out."""
    letters: list[str] = []
    for character in word:
        if letters and unicodedata.category(character).startswith("M"):
            letters[-1] += character
        elif character.isalnum():
            letters.append(character)
    return letters


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
