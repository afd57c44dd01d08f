"""Small helpers for text, printed or in messages."""

import unicodedata

INVISIBLE = dict.fromkeys([0x00AD, 0x200B, 0x200E, 0x2060, 0xFE0F, 0xFEFF])


def tidy(text: str) -> str:
    """Text as it is printed: accents composed, invisible characters dropped, tabs as spaces."""
    return unicodedata.normalize("NFC", text.translate({**INVISIBLE, 0x09: " "})).strip()


def on_one_line(text: str) -> str:
    return text.replace("\n", " ")


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
