"""Every remedy of a random config works. random_configs.py runs the same on as many seeds as one likes."""

from dataclasses import replace

import pytest

from mazepress.config.book_keys import TOP_KEYS
from mazepress.errors.remedies import Remedy, SetKey
from problems import random_configs
from problems.following import problems_in
from problems.random_configs import STRUCTURE, failures_of, random_config, values_of


def test_every_key_has_values_to_draw():
    assert [name for name in TOP_KEYS if name not in STRUCTURE and not values_of(name)] == []


@pytest.mark.parametrize("seed", [*range(4, 22), 42, 66, 112, 172, 183, 251, 333])
def test_each_remedy_mends_its_problem_and_leads_to_a_book(seed):
    assert list(failures_of(random_config(seed), most_to_carve=1)) == []


@pytest.mark.parametrize(
    ("remedies", "failure"),
    [
        ((), "no remedy"),
        ((Remedy("Guess", (SetKey("book.yaml", ("weave",), "30"),)),), "not mended"),
        ((Remedy("Guess", (SetKey("book.yaml", ("weave",), "much"),)),), "not built"),
    ],
)
def test_a_bad_remedy_would_be_found(monkeypatch, remedies, failure):
    def with_bad_remedies(texts, most_to_carve):
        return [replace(problem, remedies=remedies) for problem in problems_in(texts, most_to_carve=most_to_carve)]

    monkeypatch.setattr(random_configs, "problems_in", with_bad_remedies)
    (found,) = failures_of({"book.yaml": "title: T\ngrid: hex\nweave: 20"})
    assert found.startswith(failure)
