"""`check` proves both routes of a meeting, and what stands in the room."""

import json

import numpy as np
import pytest

from preflight.spoiling import box_of, change_tagged, change_words, deleted, failures, paint, stroke

MEETING = {"ends": "meet", "size": 11, "room": {"text": "Emma & Jack", "subtitle": "June"}, "starts": ["Her", "Him"]}


def across(book, step, place):
    """The middle of a passage between two squares on the page, and half of the wall that would close it."""
    x, y, width, height = book.mazes[0][place]["box"]
    first, second = np.array(book.data(1)["cells"])[step] * (width, height) + (x, y)
    return (first + second) / 2, (second - first)[::-1] / 2


@pytest.mark.parametrize(("route", "start"), [("solution", "first"), ("second_solution", "second")])
def test_a_wall_on_either_route_is_found(proved, route, start):
    book = proved(**MEETING)
    paint(book.pdf, 1, stroke(*across(book, book.data(1)[route][2:4], "puzzle"), grey=0, width=2))
    assert f"a wall cuts the {start} start off from the room" in failures(book)


@pytest.mark.parametrize("route", ["solution", "second_solution"])
def test_an_answer_must_show_both_routes(proved, route):
    book = proved(**MEETING)
    middle, half = across(book, book.data(1)[route][2:4], "answer")
    paint(book.pdf, 2, stroke(middle, 0.7 * half, grey=1, width=8))
    assert "has a route that does not join" in failures(book)


@pytest.mark.parametrize("words", ["Emma", "June"])
def test_words_that_are_missing_from_the_room_are_found(proved, words):
    book = proved(**MEETING)
    change_words(book.pdf, 1, words, deleted)
    assert 'should have the words "Emma & Jack June" in its room' in failures(book)


def test_words_that_are_painted_over_are_found(proved):
    book = proved(**MEETING)
    paint(book.pdf, 1, "1 g {} {} {} {} re f".format(*box_of(book.pdf, 1, "Jack")))
    assert "in its room" in failures(book)


def test_a_manifest_cannot_excuse_the_words(proved):
    book = proved(**MEETING)
    change_words(book.pdf, 1, "June", deleted)
    book.mazes[0]["room"]["subtitle"] = ""
    (book.folder / "manifest.json").write_text(json.dumps(book.manifest))
    assert "in its room" in failures(book)


def test_a_picture_that_is_missing_from_the_room_is_found(proved):
    book = proved(room="fox", size=8, answers="none")
    change_tagged(book.pdf, 1, "Marker", 0, deleted)
    assert 'should have the picture "fox" in its room' in failures(book)
