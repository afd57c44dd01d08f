"""Writes the tables of keys in the docs from the keys themselves. Run it with `make docs`."""

import re
from pathlib import Path

from mazepress.config.book_keys import BOOK_KEYS
from mazepress.config.cover import COVER_KEYS
from mazepress.config.layout import LAYOUT_KEYS
from mazepress.config.scene import GROUND_KEYS, ROAD_KEYS, SCENE_KEYS, SKY_KEYS
from mazepress.config.section_keys import SECTION_KEYS
from mazepress.config.theme import THEME_KEYS
from mazepress.notation.types import COLOUR

TABLES = {"book": BOOK_KEYS, "section": SECTION_KEYS, "cover": COVER_KEYS, "layout": LAYOUT_KEYS}
TABLES |= {"theme": THEME_KEYS, "scene": SCENE_KEYS, "road": ROAD_KEYS, "ground": GROUND_KEYS, "sky": SKY_KEYS}
MARKED = re.compile(r"(<!-- keys: (\w+) -->\n)(?:\|.*\n)*")
MOST_CHOICES = 12


def choices_of(key):
    if key.type is COLOUR:
        return "[a colour](config.md#colours)"
    if len(key.type.choices) > MOST_CHOICES:
        return "see `mazepress list`"
    return ", ".join(f"`{choice}`" for choice in key.type.choices)


def row(name, key):
    default = f"[{', '.join(key.default)}]" if isinstance(key.default, list) else key.default
    return f"| `{name}` | {f'`{default}`' if default else ''} | {key.help} | {choices_of(key)} |\n"


def table(keys):
    heading = "| key | default | meaning | names that it takes |\n|---|---|---|---|\n"
    return heading + "".join(row(name, key) for name, key in keys.items())


def renewed(text):
    return MARKED.sub(lambda found: found[1] + table(TABLES[found[2]]), text)


if __name__ == "__main__":
    for page in Path(__file__).parent.glob("*.md"):
        page.write_text(renewed(page.read_text("utf-8")), "utf-8")
