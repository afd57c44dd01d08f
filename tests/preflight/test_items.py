"""`check` reads each kind from the paper."""

import re

import numpy as np
import pytest

import solver
from preflight.spoiling import paint, reword, rewrite


def failures(book):
    result = book.check()
    assert result.exit_code == 1
    return result.stderr


def centre(book, cell, view="puzzle"):
    box = book.mazes[0][view]["box"]
    return np.array(book.data(1)["cells"][cell]) * box[2:] + box[:2]


def retype(book, cell, other, page=1):
    """Prints in one cell what another holds."""
    cells = [at for at, _ in book.data(1)["items"]]

    def change(stream):
        head, tag, body = stream.partition(b"/Item BMC")
        shown = list(re.finditer(rb"BT .*? ET", body))
        old, new = shown[cells.index(cell)], shown[cells.index(other)]
        return head + tag + body[: old.start()] + new[0] + body[old.end() :]

    rewrite(book.pdf, page, change)


def test_a_changed_letter(make):
    book = make(collect="PLANET", formats=["pdf", "json"])
    first, second = [cell for cell in book.data(1)["solution"] if cell in dict(book.data(1)["items"])][:2]
    retype(book, first, second)
    assert 'maze 1 has a route that spells "LLANET", not "PLANET"' in failures(book)


def test_a_letter_that_is_painted_over(make):
    book = make(collect="PLANET", formats=["pdf", "json"])
    x, y = centre(book, next(cell for cell in book.data(1)["solution"] if cell in dict(book.data(1)["items"])))
    paint(book.pdf, 1, f"1 g {x - 12} {y - 12} 24 24 re f")
    assert 'spells "LANET"' in failures(book)


def test_a_changed_key(make):
    book = make(collect="PLANET")
    reword(book.pdf, 2, "PLANET", "PLANTE")
    assert "does not give the word that its route spells" in failures(book)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("right to wrong", "has no way that obeys its rule"),
        ("wrong to right", "has a fork at which its rule does not decide"),
        ("right to right", "does not show the items on its puzzle's route"),
    ],
)
def test_a_changed_number(make, change, words):
    book = make(follow={"multiples": 5}, formats=["pdf", "json"])
    data = book.data(1)
    items, route, links = dict(data["items"]), data["solution"], solver.links_of(data)
    wrong = next(cell for fork in route for cell in links[fork] if cell not in route)
    another = next(cell for cell in route if items[cell] != items[route[3]])
    retype(
        book,
        *{"right to wrong": (route[3], wrong), "wrong to right": (wrong, route[0])}.get(change, (route[3], another)),
    )
    assert words in failures(book)


def test_a_cell_left_out_of_the_shading(make):
    book = make(hidden="heart", formats=["pdf", "json"])
    x, y = centre(book, book.data(1)["solution"][200], "answer")
    half = 0.38 * book.mazes[0]["answer"]["box"][2] / book.mazes[0]["size"][0]
    paint(book.pdf, 2, f"1 g {x - half} {y - half} {2 * half} {2 * half} re f")
    assert "does not shade exactly the cells of its route" in failures(book)


def test_walls_that_leave_too_narrow_a_corridor(make):
    book = make(photo="panda")
    rewrite(book.pdf, 1, lambda stream: re.sub(rb"(1\.1\d*) w 2 J", b"1.4 w 2 J", stream))
    assert "has a corridor of under 1.2 mm" in failures(book)
