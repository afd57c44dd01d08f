"""Each logic maze has one shortest solution, its rule matters, and its levels rise."""

import json
import statistics
from functools import cache
from itertools import groupby, pairwise

import pytest

import logic_solver
from mazepress.puzzles.kind import PrintArea
from mazepress.puzzles.kinds import KINDS
from mazepress.puzzles.recipe import Recipe
from mazepress.writers.json import maze_data
from support import build, page_texts, run, write_config

RULES = ["keys", "one-way", "jumps", "floors"]
LEVELS = {"beginner": 30, "easy": 70, "medium": 170, "hard": 380, "expert": 700}
"""With the effort that docs/difficulty.md gives each."""
COUNTS = {"beginner": 70, "easy": 60, "medium": 40, "hard": 20, "expert": 10}
LETTER = PrintArea(470, 500, 20)


@cache
def mazes(rule, level):
    kind = KINDS[rule]().aimed_at(LEVELS[level])
    recipe = kind.at_usual_size(Recipe("square", ()), LETTER, None).settled()
    return [maze_data(kind.make(recipe, f"test {number}")) for number in range(COUNTS[level])]


def all_of(rule):
    found = [(level, data) for level in LEVELS for data in mazes(rule, level)]
    assert len(found) == 200
    return found


@pytest.mark.parametrize("rule", RULES)
def test_there_is_one_shortest_solution_and_it_is_the_one_given(rule):
    for _, data in all_of(rule):
        assert logic_solver.shortest(data) == (1, data["solution"])


def test_every_key_is_needed_and_from_medium_on_one_lies_behind_a_gate():
    for level, data in all_of("keys"):
        keys = {name: cell for cell, name in data["keys"]}
        assert len(keys) == len(data["keys"]) == 1 + list(LEVELS).index(level)
        assert {name for *_, name in data["gates"]} == keys.keys()
        without = {name: logic_solver.reachable(data, without_key=name) for name in keys}
        assert not any(data["finish"] in cells for cells in without.values())
        assert level == "beginner" or any(not cells >= set(keys.values()) for cells in without.values())
        assert len(set(data["solution"])) < len(data["solution"]), "a key lies off the straight way"


def test_arrows_bar_the_shortest_way_and_wrong_turns_lead_round():
    for _, data in all_of("one-way"):
        route, moves = data["solution"], logic_solver.moves_of(data)
        assert len(logic_solver.shortest(data, ignoring_arrows=True)[1]) < len(route)
        assert logic_solver.reachable(data) == set(range(len(data["cells"])))
        assert any(comes_back_earlier(route, step, moves) for step in range(len(route)))


def comes_back_earlier(route, step, moves):
    """Whether a wrong turn at this step leads to an earlier one without touching the route between."""
    found, on_route = [route[step]], set(route)
    for cell in found:
        onward = [other for other, _ in moves((cell, frozenset()))]
        if cell != route[step] and not set(onward).isdisjoint(route[:step]):
            return True
        found += [other for other in onward if other not in on_route and other not in found]
    return False


def test_no_arrow_leads_a_beginner_into_a_trap():
    for data in mazes("one-way", "beginner"):
        assert all(data["finish"] in logic_solver.reachable(data, head) for _, head in data["one_way"])


def test_the_route_changes_floor_three_times_and_comes_back_to_one():
    counts = set()
    for _, data in all_of("floors"):
        floor_of = {cell: number for number, floor in enumerate(data["floors"]) for cell in floor}
        visits = [floor for floor, _ in groupby(floor_of[cell] for cell in data["solution"])]
        assert len(visits) > 3 and len(set(visits)) < len(visits)
        assert all(floor_of[one] == floor_of[other] for one, other in data["passages"])
        letters = dict(data["items"])
        assert all(letters[one] == letters[other] for one, other in data["stairs"])
        assert len(set(letters.values())) == len(data["stairs"])
        counts.add(len(data["floors"]))
    assert counts == {2, 3, 4}


def wrong_ways(data):
    """How many cells of the route offer a move that leaves it: going forward, and for a solver who works back."""
    moves, route = logic_solver.moves_of(data), set(data["solution"])
    all_keys = frozenset(name for _, name in data.get("keys", []))
    steps = [(cell, other) for cell in range(len(data["cells"])) for other, _ in moves((cell, all_keys))]
    leaving = {cell for cell, other in steps if cell in route and other not in route}
    return len(leaving), len({other for cell, other in steps if other in route and cell not in route})


@pytest.mark.parametrize("rule", RULES)
def test_the_levels_rise_and_mislead_from_both_ends(rule):
    def medians(measure):
        return [statistics.median(map(measure, mazes(rule, level))) for level in LEVELS]

    lengths = medians(lambda data: len(data["solution"]))
    assert all(shorter < longer for shorter, longer in pairwise(lengths))
    forks = medians(lambda data: min(wrong_ways(data)))
    assert forks == sorted(forks) and forks[0] >= 2 and forks[-1] >= 10


@pytest.mark.parametrize(("side", "moves", "forks"), [(4, 7, 5), (5, 12, 9), (7, 25, 17), (9, 36, 23)])
def test_jumps_of_a_given_size_are_long(side, moves, forks):
    recipe = Recipe("square", (side, side)).settled()
    found = [maze_data(KINDS["jumps"]().make(recipe, f"test {number}")) for number in range(5)]
    assert statistics.median(len(data["solution"]) - 1 for data in found) >= moves
    assert statistics.median(wrong_ways(data)[0] for data in found) >= forks


def test_kinds_take_turns_along_a_ramp_and_each_page_has_its_own_rule(tmp_path):
    book = build(write_config(tmp_path, logic=RULES, count=8, difficulty="beginner..medium", formats=["pdf"]))
    assert [maze["kind"] for maze in book.mazes] == RULES * 2
    efforts = [maze["effort"] for maze in book.mazes]
    assert efforts == sorted(efforts)
    assert list(dict.fromkeys(maze["difficulty"] for maze in book.mazes)) == ["beginner", "easy", "medium"]
    texts = page_texts(book.pdf)
    for maze, word in zip(book.mazes, ["key", "arrow", "Jump", "Stairs"] * 2, strict=True):
        assert word in texts[maze["puzzle"]["page"] - 1]


def test_a_lock_gives_the_same_book_back_and_one_maze_can_be_rerolled(tmp_path):
    config = write_config(tmp_path, logic=RULES, count=4, difficulty="easy", formats=["pdf"])
    first = build(config)
    printed = first.pdf.read_bytes()
    assert run("lock", config, "-o", first.folder.parent).exit_code == 0
    locked = build(config)
    assert locked.manifest["locked"] == [1, 2, 3, 4] and locked.pdf.read_bytes() == printed
    assert run("reroll", config, "1", "2", "3", "4").exit_code == 0
    for old, new in zip(first.mazes, build(config).mazes, strict=True):
        assert old["fingerprint"] != new["fingerprint"]
        assert all(old[key] == new[key] for key in ("kind", "size", "difficulty"))


def test_editions_on_other_pages_have_the_same_mazes(tmp_path):
    def fingerprints(page):
        config = write_config(tmp_path, logic=RULES, count=4, difficulty="medium", page=page, formats=["json"])
        return [maze["fingerprint"] for maze in build(config).mazes]

    assert fingerprints("letter") == fingerprints("a4") == fingerprints("6x9in")


def test_a_class_gets_different_mazes_that_are_equally_hard(tmp_path):
    pupils = ["Ada", "Bo", "Cy", "Di"]
    book = build(write_config(tmp_path, logic=RULES, count=4, difficulty="easy", roster=pupils, formats=["json"]))
    assert len({maze["fingerprint"] for maze in book.mazes}) == 16
    for rule in RULES:
        efforts = [maze["effort"] for maze in book.mazes if maze["kind"] == rule]
        assert len(efforts) == 4 and max(efforts) <= 1.1 * min(efforts)


@pytest.mark.parametrize("rule", RULES)
def test_a_size_that_is_too_small_is_refused_with_one_that_works(tmp_path, rule):
    result = run("build", write_config(tmp_path, logic=rule, size=3), "-o", tmp_path / "out")
    assert result.exit_code != 0 and "`size: 7`" in result.output
    assert run("maze", "--logic", rule, "--size", "7", "-o", tmp_path / "one.json").exit_code == 0
    assert logic_solver.shortest(json.loads((tmp_path / "one.json").read_text()))[0] == 1


def test_a_themes_scenery_keeps_off_the_numbers_of_the_floors(make):
    mazes = {"logic": ["one-way", "floors"], "theme": "space", "difficulty": "beginner", "count": 2}
    make(seed=555, orientation="landscape", **mazes).assert_proved()
