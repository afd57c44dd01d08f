import pytest

from mazepress.base.running import QUIETLY, Runner
from mazepress.core.opening import is_long, opening_pages
from mazepress.host.disk import Disk
from mazepress.writers.svg import page_bytes
from support import build, load, run, write_config

BOOKS = {
    "a theme": ({"theme": "farm", "count": 8, "difficulty": "beginner", "front_pages": ["belongs-to"]}, 4),
    "a press": ({"printer": "kdp", "count": 30, "size": 6, "cover": "yes"}, 5),
    "four to a page": ({"layout": "four-up", "count": 16, "size": 6}, 2),
    "a class": ({"roster": list("ABCDEFGH"), "size": 6}, 2),
}


@pytest.mark.parametrize("name", BOOKS)
def test_the_opening_is_the_books_own_first_pages(tmp_path, name):
    given, length = BOOKS[name]
    config = write_config(tmp_path, formats=["svg"], **given)
    assert is_long(load(config))
    opening = [page_bytes(page) for page in opening_pages(load(config), Disk().inputs(), QUIETLY)]
    assert opening == [page.read_bytes() for page in sorted(build(config).folder.glob("pages/*"))][:length]


def test_only_the_first_mazes_are_carved_and_locked_ones_are_kept(tmp_path):
    config, totals = write_config(tmp_path, formats=["svg"], count=40, size=6, title_page="no"), set()
    opening_pages(load(config), Disk().inputs(), Runner(progress=lambda stage, done, total: totals.add(total)))
    assert totals == {2}
    run("reroll", config, 1)
    first, _ = opening_pages(load(config), Disk().inputs(), QUIETLY)
    assert page_bytes(first) == (build(config).folder / "pages/001.svg").read_bytes()
