"""Redraws the manual's overviews, such as all the themes, from real builds. Run it with `make gallery`."""

import tempfile
from pathlib import Path

import pypdfium2
import yaml
from PIL import Image, PngImagePlugin

import mazepress
from mazepress.base.catalogue import marker_folders, shape_files, starter_files, theme_files

HERE = Path(__file__).parent
GAP, GROUND = 14, "#dfe3e8"
FLOWING = [
    *({"title": grid, "grid": grid, "size": "38x48"} for grid in ("vortex", "waves", "organic")),
    {"title": "contour", "grid": "contour", "shape": "heart", "size": 44},
]
COVERS = [
    *({"title": "Dinosaur Mazes", "theme": "dinosaurs", "volume": volume} for volume in (1, 2, 3, 4)),
    *({"title": f"{name.title()} Mazes", "theme": name} for name in ("farm", "christmas", "easter", "halloween")),
]


def build(scratch, name, **settings):
    """Returns the PDFs by name, and the puzzles' pages."""
    config = scratch / f"{name}.yaml"
    start = {"extends": str(starter_files()[name])} if name in starter_files() else {"title": name, "seed": 1}
    config.write_text(yaml.safe_dump(start | {"formats": ["pdf"]} | settings))
    built = mazepress.build(config, scratch)
    pdfs = {file: pypdfium2.PdfDocument(built.folder / file) for file in built.manifest["documents"]}
    return pdfs, [pdfs[f"{name}.pdf"][maze["puzzle"]["page"] - 1] for maze in built.manifest["mazes"]]


def picture(page, height):
    large = page.render(scale=3 * height / page.get_height()).to_pil().convert("RGB")
    return large.resize((round(large.width * height / large.height), height), Image.Resampling.LANCZOS)


def front(scratch, **settings):
    pdfs, puzzles = build(scratch, "f", count=20, ages="4..8", cover=True, **settings)
    cover = picture(pdfs["f-cover.pdf"][0], 460)
    return cover.crop((cover.width - picture(puzzles[0], 460).width, 0, cover.width, 460))


def save(name, pictures, columns, has_shading=False, source=""):
    rows = [pictures[first : first + columns] for first in range(0, len(pictures), columns)]
    width = max(sum(one.width + GAP for one in row) for row in rows) + GAP
    sheet = Image.new("RGB", (width, len(rows) * (pictures[0].height + GAP) + GAP), GROUND)
    for number, row in enumerate(rows):
        x = GAP
        for one in row:
            sheet.paste(one, (x, GAP + number * (one.height + GAP)))
            x += one.width + GAP
    if not has_shading:  # a shaded sky would show bands
        sheet = sheet.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("Source", source)
    sheet.save(HERE / f"{name}.png", optimize=True, pnginfo=notes)


def main(scratch):
    pdfs, puzzles = build(scratch, "dinosaurs")
    book, cover = pdfs["dinosaurs.pdf"], picture(pdfs["dinosaurs-cover.pdf"][0], 620)
    themes = [{"theme": name, "difficulty": "easy"} for name in ("dinosaurs", "vehicles", "ocean")]
    in_colour = build(scratch, "first", sections=themes, ink="color")[1]
    inside = [picture(page, 620) for page in (*in_colour, puzzles[19], book[book_answers(book) + 3])]
    save("book", [cover.crop((cover.width - inside[0].width, 0, cover.width, 620)), *inside], 3, has_shading=True)
    save("cover", [picture(build(scratch, "kdp-book")[0]["kdp-book-cover.pdf"][0], 800)], 1)
    save("covers", [front(scratch, **settings) for settings in COVERS], 4, has_shading=True)
    themes = [{"theme": name} for name in theme_files()]
    pages = build(scratch, "t", sections=themes, difficulty="easy", ink="color")[1]
    save("themes", [picture(page, 480) for page in pages], 5)
    scenes = [("meadow", "beginner"), ("town", "easy"), ("reef", "medium"), ("snow", "easy"), ("space", "medium")]
    sections = [{"scene": name, "difficulty": level} for name, level in scenes]
    pages = build(scratch, "c", sections=sections, ink="color")[1] + build(scratch, "b", scene="farm", ages=3)[1]
    save("scenes", [picture(page, 620) for page in pages], 3)
    save("kinds", [picture(page, 440) for page in build(scratch, "showcase")[1]], 6)
    save("flowing", [picture(page, 640) for page in build(scratch, "w", sections=FLOWING)[1]], 4)

    square = {"page": "5x5in", "margin": "0.2in", "answers": "no", "title_page": "no"}
    shapes = [{"title": name, "shape": name} for name in shape_files()]
    save("shapes", [picture(page, 400) for page in build(scratch, "s", sections=shapes, size=26, **square)[1]], 4)
    pairs = [{"title": name, "markers": name} for name in marker_folders()]
    pages = build(scratch, "m", sections=pairs, size=5, style="rounded", ends="corners", **square)[1]
    save("markers", [picture(page, 400) for page in pages], 4)


def book_answers(book):
    """The index of the first answer page."""
    texts = (page.get_textpage().get_text_range() for page in book)
    return next(index for index, text in enumerate(texts) if text.startswith("Answers"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
