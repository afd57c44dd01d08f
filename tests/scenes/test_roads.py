"""A scene's roads, measured on its JSON by the tests' own solver."""

import math
from itertools import combinations

import numpy as np
import pytest

import solver
from mazepress.maze.scenes.tracing import FORMS
from support import build, distances, is_spanning_tree, render, run, write_config

MM = 72 / 25.4
LEVELS = {"beginner": ((0, 40), 2, 9), "easy": ((40, 100), 4, 7), "medium": ((100, 250), 4, 5)}
"""The band of effort, the fewest decisions, and the narrowest road in millimetres."""
SCENES = ["meadow", "town", "space"]


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    sections = [{"difficulty": level} for level in LEVELS]
    settings = {"scene": SCENES, "count": 3, "sections": sections, "formats": ["pdf", "json"], "printer": "home"}
    return build(write_config(tmp_path_factory.mktemp("scenes"), **settings))


def open_part(data):
    return data | {"passages": [pair for pair in data["passages"] if pair not in data["blocked"]]}


def each_with_its_data(book):
    return [(maze, book.data(maze["number"])) for maze in book.mazes]


def test_the_open_roads_join_every_place_in_just_one_way(book):
    assert book.each("scene") == SCENES * 3
    for _, data in each_with_its_data(book):
        passages = open_part(data)["passages"]
        assert is_spanning_tree(passages, len(data["cells"]))
        assert distances(passages, data["start"])[data["finish"]] == len(data["solution"]) - 1


def test_each_level_has_its_effort_its_decisions_and_its_width(book):
    for maze, data in each_with_its_data(book):
        (low, high), decisions, road = LEVELS[maze["difficulty"]]
        assert low <= maze["effort"] < high
        assert len(solver.decisions(open_part(data))) == maze["decisions"] >= decisions
        assert maze["path_width"] >= road * MM
        assert maze["difficulty"] != "medium" or maze["detour"] >= 0.25


def test_a_scene_fills_its_page_and_its_character_is_large(book):
    for maze in book.mazes:
        assert math.prod(maze["puzzle"]["box"][2:]) >= 0.6 * 612 * 792
        assert maze["puzzle"]["markers"][0]["box"][2] >= 1.4 * 72


def test_bridges_and_closed_loops_begin_at_easy(book):
    found = {level: [0, 0] for level in LEVELS}
    for maze, data in each_with_its_data(book):
        found[maze["difficulty"]] += np.array([len(data["bridges"]), len(data["blocked"])])
    assert not any(found["beginner"]) and all(found["easy"]) and all(found["medium"])


def test_roads_touch_only_where_they_meet_or_at_a_bridge(book):
    for maze, data in each_with_its_data(book):
        lines = np.array(data["roads"]) * maze["puzzle"]["box"][2:]
        middles, crossings = lines[:, lines.shape[1] // 2], list(map(set, data["bridges"]))
        for first, second in combinations(range(len(lines)), 2):
            are_strangers = not set(data["passages"][first]) & set(data["passages"][second])
            if are_strangers and {first, second} not in crossings:
                assert math.dist(middles[first], middles[second]) > maze["path_width"]


def test_each_road_runs_from_its_first_cell_to_its_second(book):
    for _, data in each_with_its_data(book):
        ends = np.array(data["roads"])[:, [0, -1]]
        assert np.allclose(ends, np.array(data["cells"])[data["passages"]], atol=1e-3)


def test_the_book_passes_check(book):
    book.assert_proved()


def test_the_youngest_go_from_straight_roads_to_the_first_forks(make):
    book = make(ages="2..4", count=9, formats=["json"])
    assert list(dict.fromkeys(book.each("algorithm"))) == [*FORMS, "designed"]
    assert min(book.each("path_width")) >= 15 * MM
    for maze, data in each_with_its_data(book):
        has_a_fork = np.bincount(np.ravel(data["passages"])).max() > 2
        assert has_a_fork == (maze["kind"] == "classic") == (maze["decisions"] > 0)
        assert bool(data["bridges"]) == (maze["algorithm"] == "loops")


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_every_form_of_tracing_stays_in_its_picture(make, orientation):
    book = make(trace="yes", scene="none", count=10, orientation=orientation, formats=["json"])
    assert book.each("algorithm") == [*FORMS, *FORMS] and set(book.each("scene")) == {None}
    for maze, data in each_with_its_data(book):
        points, (*_, width, height) = np.array(data["roads"]).reshape(-1, 2), maze["puzzle"]["box"]
        assert (np.minimum(points, 1 - points) * (width, height)).min() > maze["path_width"] / 2


def test_letters_lie_along_the_road(make):
    data = make(scene="river", collect="DUCK", formats=["json"]).data(1)
    letters = dict(data["items"])
    assert "".join(letters.get(cell, "") for cell in data["solution"]) == "DUCK" and len(letters) >= 7


def test_a_class_gets_different_scenes_of_equal_effort(make):
    book = make(scene="farm", difficulty="easy", roster=["Ada", "Ben", "Cleo", "Dev"], formats=["json"])
    assert len(set(book.fingerprints)) == 4 and max(book.each("effort")) <= 1.1 * min(book.each("effort"))


def test_editions_share_their_roads(make):
    pages = ("letter", "a4", "6x9in")
    books = [make(f"on-{page}", page=page, scene="snow", difficulty="easy", formats=["json"]) for page in pages]
    assert books[0].data(1) == books[1].data(1) == books[2].data(1)


def test_a_lock_gives_the_same_pages_whatever_the_seed_becomes(tmp_path):
    settings = {"scene": ["castle", "reef"], "ages": "3..7", "count": 5, "formats": ["svg"]}
    config = write_config(tmp_path, **settings)
    before = build(config, tmp_path / "before")
    assert run("lock", config, "-o", tmp_path / "before").exit_code == 0
    config.write_text(config.read_text("utf-8").replace("count: 5", "count: 9"), "utf-8")
    after = build(config, tmp_path / "after")
    assert after.manifest["locked"] == [1, 2, 3, 4, 5] and after.fingerprints[:5] == before.fingerprints
    for name in (f"mazes/{number:03d}.svg" for number in range(1, 6)):
        assert (after.folder / name).read_bytes() == (before.folder / name).read_bytes()


def test_a_road_that_bends_at_its_obstacle_is_still_closed(make):
    levels = {"count": 12, "difficulty": "beginner..easy"}
    make(seed=112, theme="ocean", ink="color", page="a4", title_page="no", **levels).assert_proved()


def test_in_black_ink_an_answers_route_is_its_only_grey(book):
    """On a grey ground, the white wrong turns stand out more than the route."""
    for place in book.each("answer"):
        x, y, width, height = (round(4 * side) for side in place["box"])
        tones = render(book.pdf, place["page"], 4)[y : y + height, x : x + width]
        route, tint = ((abs(tones - 255 * (1 - black)) < 2).mean() for black in (0.53, 0.22))
        assert route > 0.02 > tint / 2


def test_the_two_clearings_never_run_into_one_another(make):
    """On a low scene with streets, both may lie on one side."""
    make(scene="town", size="8x5", count=4, orientation="landscape", answers="none").assert_proved()
