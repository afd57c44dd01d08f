"""Any arrow, mark, picture or word that is wrong at either end fails, on an answer too."""

import json
import re

import numpy as np
import pytest
from PIL import Image, ImageDraw

from mazepress.book.resources.picture_store import PictureStore
from preflight.spoiling import (
    box_of,
    change_tagged,
    change_words,
    deleted,
    failures,
    in_grey,
    middle_of,
    moved,
    paint,
    rewrite,
    transformed,
    turned,
)

ENDS = ["start", "finish"]
PICTURES = {
    "small": {"markers": "dog-bone"},
    "themed": {"theme": "farm"},
    "in colour": {"theme": "space", "ink": "color"},
    "in cells": {"markers": "dog-bone", "ends": "anywhere"},
}


def marker(book, end, view="puzzle"):
    """Its page and its middle."""
    place = book.mazes[0][view]
    return place["page"], middle_of(place["markers"][end]["box"])


def swap_markers(book, view="puzzle", numbers=(0, 1)):
    (page, start), (_, finish) = marker(book, 0, view), marker(book, 1, view)
    for number, sign in zip(numbers, (1, -1), strict=True):
        change_tagged(book.pdf, page, "Marker", number, moved(*sign * np.subtract(finish, start)))


@pytest.mark.parametrize("view", ["puzzle", "answer"])
@pytest.mark.parametrize("end", [0, 1])
@pytest.mark.parametrize(("grid", "degrees"), [("square", 180), ("square", 90), ("circle", 180), ("hex", -45)])
def test_an_arrow_that_points_the_wrong_way(proved, view, end, grid, degrees):
    page, middle = marker(book := proved(size=5, grid=grid), end, view)
    change_tagged(book.pdf, page, "Marker", end, turned(middle, degrees))
    assert f"has an arrow at its {ENDS[end]} that does not point {('into', 'out of')[end]}" in failures(book)


@pytest.mark.parametrize("view", ["puzzle", "answer"])
@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda middle: in_grey(0.88), "has a marker at its finish that is too pale"),
        (lambda middle: transformed(middle, a=0.3, d=0.3), "has a marker at its finish that is too small"),
        (lambda middle: lambda _: b"0 g %f %f 8 8 re f\n" % (middle[0] - 4, middle[1] - 4), "at its finish"),
        (lambda middle: lambda arrow: arrow + b"EMC /Marker BMC\n" + moved(0, 30)(arrow), "belongs to neither"),
    ],
    ids=["pale", "a speck", "a square", "doubled"],
)
def test_a_spoilt_arrow(proved, view, change, words):
    page, middle = marker(book := proved(size=5, grid="square"), 1, view)
    change_tagged(book.pdf, page, "Marker", 1, change(middle))
    assert words in failures(book)


@pytest.mark.parametrize("end", [0, 1])
@pytest.mark.parametrize("is_deleted", [True, False])
def test_the_arrow_beside_a_large_picture(proved, end, is_deleted):
    def turn_round(arrow):
        corners = np.array(re.findall(rb"(\S+) (\S+) [ml]\n", arrow), float)
        return turned((corners.min(axis=0) + corners.max(axis=0)) / 2, 180)(arrow)

    book = proved(size=5, theme="farm")
    change_tagged(book.pdf, 1, "Marker", 2 * end + 1, deleted if is_deleted else turn_round)
    assert f"{'lost the' if is_deleted else 'has an'} arrow at its {ENDS[end]}" in failures(book)


@pytest.mark.parametrize("view", ["puzzle", "answer"])
def test_the_dot_and_the_star_swapped(proved, view):
    swap_markers(book := proved(size=5, ends="anywhere"), view)
    assert "should have a dot at its start" in (said := failures(book)) and "should have a star at its finish" in said


def test_a_key_that_shows_the_other_mark(proved):
    def swap(stream):
        dot, star = re.findall(rb"/Art BMC\n.*?EMC", stream, re.DOTALL)
        first, second = (np.array(re.findall(rb"(\S+) (\S+) [mlc]\n", one), float).mean(axis=0) for one in (dot, star))
        return stream.replace(dot, moved(*second - first)(dot + b"\n")).replace(
            star, moved(*first - second)(star + b"\n")
        )

    rewrite((book := proved(size=5, ends="anywhere")).pdf, 1, swap)
    assert "has a key to its start that does not show the mark in the maze" in failures(book)


@pytest.mark.parametrize("kind", PICTURES)
def test_character_and_goal_swapped_by_the_drawing(make, monkeypatch, kind):
    """The manifest then agrees with the page, so only the config can tell."""
    with monkeypatch.context() as patch:
        patch.setattr(PictureStore, "pair", lambda *given, pair=PictureStore.pair: pair(*given)[::-1])
        book = make(size=4, **PICTURES[kind])
    assert "has the pictures of its start and finish at the wrong ends" in failures(book)


def test_character_and_goal_swapped_on_the_page(proved):
    swap_markers(book := proved(size=5, markers="dog-bone"))
    assert "has the pictures of its start and finish at the wrong ends" in failures(book)


def test_the_users_own_pictures_swapped(make, tmp_path):
    for name, corners in {"one.png": [(0, 399), (399, 399), (200, 0)], "two.png": [(0, 0), (399, 0), (0, 399)]}.items():
        ImageDraw.Draw(picture := Image.new("L", (400, 400), 255)).polygon(corners, 0)
        picture.save(tmp_path / name)
    (book := make(size=5, markers={"start": "one.png", "finish": "two.png"})).assert_proved()
    swap_markers(book)
    assert "at the wrong ends" in failures(book)


@pytest.mark.parametrize("end", [0, 1])
@pytest.mark.parametrize("flaw", ["upside down", "pale"])
def test_a_spoilt_picture(proved, end, flaw):
    # `in_grey` cannot reach the colours of our own drawings, which are stored apart from the page.
    pictures = {"markers": {"start": "cow", "finish": "carrot"}} if flaw == "pale" else {}
    _, middle = marker(book := proved(size=5, theme="farm", scene="none", **pictures), end)
    change_tagged(book.pdf, 1, "Marker", 2 * end, in_grey(0.8) if flaw == "pale" else turned(middle, 180))
    assert f'should have the picture "{book.mazes[0]["puzzle"]["markers"][end]["name"]}" at its' in failures(book)


def test_pictures_from_another_story(make, monkeypatch):
    asked_for = []

    def always_the_first(gallery, markers, in_colour, pair=PictureStore.pair):
        asked_for.append(markers)
        return pair(gallery, asked_for[0], in_colour)

    with monkeypatch.context() as patch:
        patch.setattr(PictureStore, "pair", always_the_first)
        book = make(size=5, theme="farm", count=2, answers="none")
    assert "should have the picture" in failures(book)


def test_arrows_where_the_config_asks_for_pictures(make, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(PictureStore, "pair", lambda *given: None)
        book = make(size=5, markers="dog-bone")
    assert 'should have the picture "dog" at its start' in failures(book)


def test_a_headline_that_only_the_manifest_vouches_for(proved):
    book = proved(size=5, headline="Onward", answers="none")
    change_words(book.pdf, 1, "Onward", deleted)
    book.mazes[0]["headline"] = None
    (book.folder / "manifest.json").write_text(json.dumps(book.manifest))
    assert "none of its section's headlines" in failures(book)


@pytest.mark.parametrize("view", ["puzzle", "answer"])
def test_the_word_for_the_start_at_the_finish(proved, view):
    page, _ = marker(book := proved(size=5, grid="square"), 0, view)
    start, finish = (np.array(middle_of(box_of(book.pdf, page, word))) for word in ("Start", "Finish"))
    change_words(book.pdf, page, "Start", moved(*finish - start + (0, 12)))
    assert "has the words for start and finish away from their markers" in failures(book)


def test_a_neighbours_hairpin_bend_is_no_stray_mark(make):
    shaped = {"shape": "butterfly", "style": "paths", "difficulty": "hard", "ends": "anywhere"}
    make(seed=148, count=2, layout="worksheet", markers="dog-bone", language="de", **shaped).assert_proved()


def test_a_blot_beside_the_maze(proved):
    x, y, width, _ = (book := proved(size=5, grid="square")).mazes[0]["puzzle"]["box"]
    paint(book.pdf, 1, f"0 g {x + width / 2} {y - 45} 60 8 re f")
    assert "has a drawing that belongs to none of its mazes" in failures(book)


@pytest.mark.parametrize("view", ["puzzle", "answer"])
def test_a_blot_in_the_corner_of_a_cell(proved, view):
    place = (book := proved(size=5, grid="square")).mazes[0][view]
    x, y, width, _ = place["box"]
    paint(book.pdf, place["page"], f"0 g {x + 0.405 * width} {y + 0.405 * width} {width / 40} {width / 40} re f")
    assert "has a stray mark on it" in failures(book)


@pytest.mark.parametrize("grey", [0, 1])
def test_a_bar_that_claims_to_be_decoration(proved, grey):
    x, y, width, _ = (book := proved(size=5, grid="square")).mazes[0]["puzzle"]["box"]
    paint(book.pdf, 1, f"/Decoration BMC {grey} g {x} {y + width / 2} {width} 6 re f EMC")
    assert "has a decoration that could be taken for a wall, or that hides one" in failures(book)


def test_a_small_picture_is_recognised_without_its_fine_details(make):
    pictures = {"start": "toon-mouse-cheering", "finish": "toon-dino-egg"}
    make(size=6, markers=pictures, marker_size="36pt", answers="none").assert_proved()
