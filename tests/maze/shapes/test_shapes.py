import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from mazepress import InputError, generate
from mazepress.base.catalogue import shape_files
from support import is_spanning_tree


def letter_l():
    """Black on white, and unlike itself under any turn or flip."""
    picture = Image.new("L", (140, 200), 255)
    draw = ImageDraw.Draw(picture)
    draw.rectangle((10, 10, 49, 189), fill=0)
    draw.rectangle((10, 150, 129, 189), fill=0)
    return picture


def cells_of(shape, **options):
    maze = generate(shape=shape, seed=1, **options).maze
    return {tuple(point) for point in (maze.grid.centres - maze.grid.bounds[:2]).astype(int).tolist()}


def cut_out(colour):
    picture = Image.new("RGBA", (140, 200), colour)
    picture.putalpha(ImageOps.invert(letter_l()))
    return picture


def save_turned(path):
    exif = Image.Exif()
    exif[0x0112] = 6
    letter_l().rotate(90, expand=True).save(path, exif=exif)


FORMS = {
    "grey.png": lambda path: letter_l().save(path),
    "bilevel.png": lambda path: letter_l().convert("1").save(path),
    "palette.png": lambda path: letter_l().convert("P").save(path),
    "clear-palette.png": lambda path: letter_l().convert("P").save(path, transparency=255),
    "deep.png": lambda path: Image.fromarray(np.asarray(letter_l()).astype(np.uint16) * 200 + 9000).save(path),
    "white-cut-out.png": lambda path: cut_out("white").save(path),
    "black-cut-out.png": lambda path: cut_out("black").save(path),
    "opaque.png": lambda path: letter_l().convert("RGBA").save(path),
    "orange.png": lambda path: ImageOps.colorize(letter_l(), "orange", "white").save(path),
    "photo.JPG": lambda path: letter_l().convert("RGB").save(path),
    "cmyk.jpeg": lambda path: letter_l().convert("CMYK").save(path),
    "camera.jpg": save_turned,
}


@pytest.mark.parametrize("name", FORMS)
def test_pictures_as_they_are_saved(name, tmp_path):
    FORMS[name](tmp_path / name)
    assert cells_of(tmp_path / name, size=18) == {(x, y) for x in range(12) for y in range(18) if x < 4 or y >= 14}


def test_a_text_grid_is_taken_cell_for_cell(tmp_path):
    (tmp_path / "ring.txt").write_bytes(b"\xef\xbb\xbfX...\r\n..x.\r\n....\r\n")
    assert cells_of(tmp_path / "ring.txt") == {(x, y) for x in range(4) for y in range(3)} - {(0, 0), (2, 1)}
    assert len(cells_of(tmp_path / "ring.txt", size=12)) == 10 * 9


def test_pieces_are_joined_and_only_specks_dropped(tmp_path):
    picture = Image.new("L", (400, 300), 255)
    draw = ImageDraw.Draw(picture)
    for box in ((0, 0, 99, 199), (200, 0, 299, 199), (150, 4, 161, 15), (390, 290, 391, 291)):
        draw.rectangle(box, fill=0)
    picture.save(tmp_path / "parts.png")
    cells = cells_of(tmp_path / "parts.png", size=15, weave=1)  # bridges keep a shape's steps
    blocks = {(x, y) for x in (*range(5), *range(10, 15)) for y in range(10)}
    assert blocks | {(7, 0)} <= cells and len(cells - blocks) == 5


@pytest.mark.parametrize("grid", ["square", "hex", "triangle"])
def test_ends_never_lie_on_the_rim_of_a_hole(grid, tmp_path):
    picture = Image.new("L", (200, 200), 0)
    ImageDraw.Draw(picture).rectangle((50, 50, 149, 149), fill=255)
    picture.save(tmp_path / "frame.png")
    for seed in range(6):
        maze = generate(shape={"file": tmp_path / "frame.png", "invert": "yes"}, grid=grid, size=20, seed=seed).data()
        off_middle = np.abs(np.array(maze["cells"]) - 0.5).max(axis=1)
        assert off_middle[[*maze["border"], maze["start"], maze["finish"]]].min() > 0.4


@pytest.mark.parametrize("text", ["MIA", "Ιωάννα", "Мая i"])
@pytest.mark.parametrize("grid", ["square", "hex", "triangle"])
def test_a_word_reads_from_start_to_finish(text, grid):
    maze = generate(shape={"text": text}, grid=grid, size=40, seed=1).data()
    assert is_spanning_tree(maze["passages"], len(maze["cells"]))
    assert maze["cells"][maze["start"]][0] < 0.15 and maze["cells"][maze["finish"]][0] > 0.85


def test_built_in_shapes_keep_their_proportions():
    assert len(shape_files()) >= 12
    for name, file in shape_files().items():
        *_, width, height = map(float, file.read_text().split('viewBox="')[1].split('"')[0].split())
        columns, rows = generate(shape=name, size=40, seed=1).size
        assert max(columns, rows) == 40 and columns / rows == pytest.approx(width / height, rel=0.05)


@pytest.mark.parametrize(
    ("name", "write", "words"),
    [
        ("blank.png", lambda path: Image.new("L", (50, 50), 255).save(path), "is empty"),
        ("clear.png", lambda path: Image.new("RGBA", (50, 50)).save(path), "is empty"),
        ("broken.png", lambda path: path.write_bytes(b"\x89PNG\r\n\x1a\nno"), "not a readable picture"),
        ("outside.txt", lambda path: path.write_text("XX\nXX"), "is empty"),
        ("odd.txt", lambda path: path.write_text("..\n.#"), "odd.txt:2"),
        ("absent.png", lambda path: None, "There is no file"),
    ],
)
def test_unusable_files(name, write, words, tmp_path):
    write(tmp_path / name)
    with pytest.raises(InputError, match=words):
        generate(shape=tmp_path / name)
