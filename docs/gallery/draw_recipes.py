"""Draws each recipe's picture from the YAML that stands above it in the manual. Run it with `make gallery`.

A comment beside the picture says which pages it shows, as in `<!-- shows: puzzle 1, answer 1 -->`.
Name pictures as arguments to draw only those: `python docs/gallery/draw_recipes.py spelling wedding`.
"""

import re
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from draw import HERE, picture, save
from PIL import Image

import mazepress

RECIPE = re.compile(r"```yaml\n([^`]*)```\s+!\[.*\]\(gallery/(recipes/[\w-]+)\.png\) <!-- shows: (.*) -->")
HEIGHT = 480


class Recipe(NamedTuple):
    config: str
    name: str
    shows: str

    @property
    def source(self):
        """Stored in the picture, so that a test can tell when the recipe has changed since."""
        return f"{self.config}# shows: {self.shows}"


def recipes():
    texts = (page.read_text("utf-8") for page in sorted(HERE.parent.glob("*.md")))
    return [Recipe(*found) for text in texts for found in RECIPE.findall(text)]


def shown(built, what, number):
    """`what` is puzzle, answer, page, cover, front or listing. Each is counted from 1."""
    if what in ("front", "listing"):
        (file,) = built.folder.glob("book-front.png" if what == "front" else f"listing/{number}-*.png")
        image = Image.open(file).convert("RGB")
        image.thumbnail((image.width, HEIGHT), Image.Resampling.LANCZOS)
        return image
    if what in ("puzzle", "answer"):
        place = built.manifest["mazes"][number - 1][what]
        file, number = place["file"], place["page"]
    else:
        file = {"page": "book.pdf", "cover": "book-cover.pdf"}[what]
    return picture(pypdfium2.PdfDocument(built.folder / file)[number - 1], HEIGHT)


def draw(recipe, scratch):
    config = scratch / "book.yaml"
    config.write_text(recipe.config, "utf-8")
    built = mazepress.build(config, scratch, jobs=1)
    parts = [part.split() for part in recipe.shows.split(", ")]
    pictures = [shown(built, what, int(number)) for what, number in parts]
    save(recipe.name, pictures, len(pictures), source=recipe.source)
    print(recipe.name, *built.notes, *built.cautions, sep="\n  ", flush=True)


if __name__ == "__main__":
    for one in recipes():
        if not sys.argv[1:] or Path(one.name).name in sys.argv[1:]:
            with tempfile.TemporaryDirectory() as folder:
                draw(one, Path(folder))
