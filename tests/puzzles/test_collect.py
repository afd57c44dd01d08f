from statistics import mean

import numpy as np
import pytest

from mazepress.puzzles.kinds.collect import Collect
from support import page_texts


def spelled(data):
    letters = dict(data["items"])
    return "".join(letters.get(cell, "") for cell in data["solution"])


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"grid": "hex"},
        {"grid": "circle", "ends": "center"},
        {"weave": 80},
        {"shape": "heart"},
        {"algorithm": "prim"},
    ],
    ids=str,
)
def test_the_route_spells_the_word(make, settings):
    book = make(collect=["DINOSAUR", "ice cream", "Ёжик"], count=3, formats=["pdf", "json"], **settings)
    book.assert_proved()
    assert [spelled(book.data(number)) for number in (1, 2, 3)] == ["DINOSAUR", "icecream", "Ёжик"]
    assert all(word in " ".join(book.texts()[3:]) for word in ("DINOSAUR", "ice cream", "Ёжик"))


def test_wrong_letters_are_like_the_right_ones_and_as_thick_on_the_ground(make):
    book, ratios, wrong = make(collect="volcano", count=12, formats=["json"]), [], ""
    for data in map(book.data, range(1, 13)):
        own = [letter for cell, letter in data["items"] if cell not in data["solution"]]
        ratios.append(len(own) / (len(data["cells"]) - len(data["solution"])) / (7 / len(data["solution"])))
        wrong += "".join(own)
    assert mean(ratios) == pytest.approx(1, abs=0.1)
    assert wrong.islower() and 0.35 < mean(letter in "volcano" for letter in wrong) < 0.85


def test_each_pupil_collects_their_own_name_in_their_own_maze(make):
    roster = ["Zoë Adams", "Anne-Marie Lee", "Zoë Best"]
    book = make(collect="{name}", roster=roster, language="de", formats=["pdf", "json"])
    book.assert_proved()
    assert [spelled(book.data(number)) for number in (1, 2, 3)] == ["ZOË", "ANNEMARIE", "ZOË"]
    assert len(set(book.fingerprints)) == 3 and max(book.each("effort")) <= 1.1 * min(book.each("effort"))
    assert "Schreibe seine Buchstaben" in page_texts(book.pdf)[0]


def test_a_word_too_long_for_its_route_names_a_size_that_works(make, refusal):
    message = refusal(collect="HIPPOPOTAMUS", size=3)
    assert "too short for 12 letters" in message
    make(collect="HIPPOPOTAMUS", size=int(message.split("size: ")[-1].split("`")[0])).assert_proved()


@pytest.mark.parametrize(("word", "is_usual"), [("Jo", str.isupper), ("oJ", str.islower), ("7a", str.isdigit)])
def test_where_a_word_is_half_of_each_form_its_first_letter_decides(make, word, is_usual):
    book = make(collect=word, count=8, formats=["json"])
    others = {letter for number in range(1, 9) for _, letter in book.data(number)["items"]} - set(word)
    assert others and all(map(is_usual, others))


@pytest.mark.parametrize(
    ("name", "letters"), [("Νίκος", ["Ν", "Ι", "Κ", "Ο", "Σ"]), ("विद्यालय", ["वि", "द्या", "ल", "य"]), ("श्री", ["श्री"])]
)
def test_a_name_is_collected_in_the_letters_that_its_readers_see(make, name, letters):
    book = make(collect="{name}", roster=[name], formats=["pdf", "json"])
    book.assert_proved()
    items = dict(book.data(1)["items"])
    assert [items[cell] for cell in book.data(1)["solution"] if cell in items] == letters


def test_no_letter_stands_in_a_cell_that_a_smooth_outline_has_cut_small(make, monkeypatch):
    mazes, make_maze = [], Collect.make
    monkeypatch.setattr(Collect, "make", lambda *given: mazes.append(make_maze(*given)) or mazes[-1])
    make(collect="HIPPOPOTAMUSES", shape=["heart", "star"], size=18, count=4, formats=["json"])
    to_letters, to_any_cell = [], []
    for maze in mazes:
        grid, walls = maze.grid, np.flatnonzero(maze.standing(maze.ends.doors))
        points = np.concatenate([grid.along(walls, part) for part in np.linspace(0, 1, 9)])
        to_a_wall = np.linalg.norm(grid.centres[:, None] - points, axis=2).min(axis=1)
        to_letters += [to_a_wall[cell] for cell, _ in maze.items]
        to_any_cell += list(to_a_wall)
    assert min(to_any_cell) < 0.36 < min(to_letters)  # in cells: an item may take a circle of that radius


def test_a_young_childs_road_grows_longer_for_a_long_word(make):
    book = make(scene="meadow", collect="dinosaurs", ages=4, count=2, seed=3, formats=["json"])
    for data in map(book.data, (1, 2)):
        letters = dict(data["items"])
        assert "".join(letters.get(cell, "") for cell in data["solution"]) == "dinosaurs"
