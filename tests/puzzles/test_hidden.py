from itertools import pairwise

import numpy as np
import pytest

import solver
from mazepress import generate
from mazepress.base.catalogue import shape_files
from support import is_spanning_tree, render


@pytest.mark.parametrize(
    ("picture", "size"),
    [*((name, "40x52") for name in shape_files()), ("cat", "80x104"), ({"text": "HELLO"}, None)],
    ids=str,
)
def test_the_route_paints_the_picture_and_the_walls_do_not_show_it(picture, size):
    data = generate(hidden=picture, size=size, seed=1).data()
    route, hidden = set(data["solution"]), set(data["hidden"])
    assert is_spanning_tree(data["passages"], len(data["cells"]))
    assert len(route & hidden) / len(route | hidden) >= 0.85

    exits = np.ravel(data["bitmask"])
    inside = np.isin(np.arange(len(exits)), data["hidden"])
    for form, most in (([1, 2, 4, 8], 0.03), ([5, 10], 0.05)):
        assert abs(np.isin(exits[inside], form).mean() - np.isin(exits[~inside], form).mean()) <= most
    steps = solver.decisions(data)
    assert 100 * len(steps) / len(route) >= 1.8
    assert max(after - before for before, after in pairwise([0, *steps, len(route)])) <= 200


def test_the_answer_shades_the_users_own_picture_and_the_puzzle_does_not(make, tmp_path):
    (tmp_path / "ell.txt").write_text("..XXXX\n..XXXX\n..XXXX\n..XXXX\n......\n......\n")
    book = make(hidden="ell.txt", size=28, formats=["pdf", "json"])
    book.assert_proved()
    wanted = np.zeros((28, 28), bool)
    wanted[2:26, 2:10] = wanted[18:26, 2:26] = True
    greys = {}
    for view in ("puzzle", "answer"):
        at = book.mazes[0][view]
        x, y = ((np.array(book.data(1)["cells"]) * at["box"][2:] + at["box"][:2]) * 4).astype(int).T
        greys[view] = (render(book.pdf, at["page"], 4)[y, x] < 200).reshape(28, 28)
    assert not greys["puzzle"].any()
    assert (greys["answer"] & wanted).sum() / (greys["answer"] | wanted).sum() >= 0.85


def test_a_size_too_small_for_the_picture_names_one_that_works(make, refusal):
    size = refusal(hidden={"text": "HELLO"}, size=15).split("size: ")[-1].split("`")[0]
    make(hidden={"text": "HELLO"}, size=size).assert_proved()
