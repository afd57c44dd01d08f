"""The pages whose looks are held by reference pictures. `make references` draws the pictures anew."""

import sys
import tempfile
from pathlib import Path

import pypdfium2

sys.path.insert(0, str(Path(__file__).parents[2]))

from support import Shelf

HERE = Path(__file__).parent
SMALL = {"title": "Mazes for Rainy Days", "page": "4x6in", "size": "6x8"}
BOOK = SMALL | {"subtitle": "A subtitle", "author": "Anon", "printer": "kdp", "contents": True, "cover": True}
BOOK |= {"sections": [{"title": "First steps", "count": 16, "difficulty": "hard"}]}
STORY = {"title": "Dinosaur Mazes", "page": "6x9in", "theme": "dinosaurs", "difficulty": "easy", "count": 2}
STORY |= {"title_page": True, "cover": True, "back_pages": ["certificate"]}
PAGES = {
    "story-title": (STORY, "", 1),
    "story": (STORY, "", 2),
    "story-in-colour": (STORY | {"ink": "color"}, "", 3),
    "story-answers": (STORY | {"ink": "color"}, "", 4),
    "certificate": (STORY, "", 5),
    "story-cover": (STORY, "-cover", 1),
    "drawn-shape": (SMALL | {"shape": "t-rex", "size": 18}, "", 1),
    "name": (SMALL | {"roster": ["Lily"], "shape": {"text": "{name}"}, "size": None, "page": "8x6in"}, "", 1),
    "title": (BOOK, "", 1),
    "contents": (BOOK, "", 3),
    "introduction": (BOOK, "", 5),
    "puzzle": (BOOK, "", 8),
    "answers": (BOOK, "", 23),
    "cover": (BOOK, "-cover", 1),
    "bold-cover": (BOOK | {"cover": {"design": "bold"}}, "-cover", 1),
    "classic-cover": (BOOK | {"cover": {"design": "classic"}}, "-cover", 1),
    "poster": (SMALL | {"layout": "poster", "subtitle": "A subtitle"}, "", 1),
    "worksheet": (SMALL | {"roster": ["Ada Example"]}, "", 1),
    "rounded": (SMALL | {"style": "rounded", "markers": "dog-bone"}, "", 1),
    "paths": (SMALL | {"style": "paths", "grid": "hex"}, "", 1),
    "bridges": (SMALL | {"weave": 100}, "", 1),
    "circle": (SMALL | {"grid": "circle", "size": 5, "ends": "center"}, "", 1),
    "shape": (SMALL | {"shape": "heart", "size": 12}, "", 1),
    "four-up": (SMALL | {"layout": "four-up", "count": 4, "grid": "triangle", "size": 4}, "", 1),
}


def picture(name, built):
    """`built` gives the book with some settings."""
    settings, ending, number = PAGES[name]
    page = pypdfium2.PdfDocument(built(**settings).folder / f"book{ending}.pdf")[number - 1]
    return page.render(scale=1.5).to_pil().convert("RGB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        shelf = Shelf(Path(folder))
        for name in PAGES:
            picture(name, shelf.book).save(HERE / f"{name}.png", optimize=True)
