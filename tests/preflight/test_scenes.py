"""`check` must fail a scene that has been spoiled, and say how."""

import itertools
import json
import re

import numpy as np
import pikepdf
import pytest

from mazepress.maze.grids import stored_grid
from mazepress.maze.scenes.grid import grid_of
from mazepress.maze.scenes.road_map import RoadMap
from mazepress.preflight.geometry import Geometry
from mazepress.preflight.scenes.course import Course
from mazepress.preflight.scenes.patches import Patches
from mazepress.preflight.scenes.roads import touching_fault
from mazepress.preflight.sheet import Rectangle
from preflight.random_scene_books import verdict
from preflight.spoiling import change_tagged, deleted, edit, failures, moved, paint, rewrite

MEDIUM = {"scene": "town", "difficulty": "medium", "count": 1, "answer_layout": "one-up"}
EASIEST = {"scene": "farm", "difficulty": "beginner", "count": 1}
TRACED = {"scene": "farm", "trace": "wave", "count": 1}
SHORTCUT, COVERED = "two roads that touch, or a gap in a road's edge", "has something on an open road"


class Roads:
    """A book's first scene, where it lies on the page of its puzzle or its answer."""

    def __init__(self, book, printing="puzzle"):
        maze = book.mazes[0]
        self.map = stored_grid("scene", tuple(maze["size"]), None, maze["mesh"]).roads
        self.file, self.page, box = book.pdf, maze[printing]["page"], np.array(maze[printing]["box"])
        scales = box[2:] / (self.map.width, self.map.height)
        self.lines, self.width = self.map.lines * scales + box[:2], self.map.road * scales.min()
        self.middles = self.lines[:, self.lines.shape[1] // 2]
        solution = book.data(1)["solution"]
        steps = set(itertools.pairwise(solution))
        plain = [road for road in range(len(self.map.passages)) if road not in self.map.bridges]
        self.on_the_way = [road for road in plain if tuple(self.map.pairs[road]) in steps]
        self.wrong_turns = [road for road in plain if road not in self.on_the_way]
        self.halfway = self.on_the_way[len(self.on_the_way) // 2]

    def draw(self, points, grey, road_widths, tag=None):
        path = " ".join(f"{x} {y} {'l' if number else 'm'}" for number, (x, y) in enumerate(points))
        operators = f"{grey} G {road_widths * self.width} w 1 j {path} S"
        paint(self.file, self.page, f"/{tag} BMC {operators} EMC" if tag else operators)

    def across(self, road, start=-0.55, stop=0.55):
        x, y = self.lines[road, -1] - self.lines[road, 0]
        return [self.middles[road] + np.array([-y, x]) / np.hypot(x, y) * self.width * at for at in (start, stop)]

    def between_two(self):
        """From the way to the nearest wrong turn that does not begin there."""
        cells = self.map.pairs.tolist()
        beside = {
            road: {cell for pair in cells if set(pair) & set(cells[road]) for cell in pair}
            for road in range(len(cells))
        }
        pairs = (
            pair
            for pair in itertools.product(self.on_the_way, self.wrong_turns)
            if not beside[pair[0]] & beside[pair[1]]
        )
        bridges = self.middles[self.map.bridges.ravel()]
        lines = (self.middles[list(pair)] for pair in pairs)
        clear = (line for line in lines if (np.hypot(*(bridges - line[0]).T) > 5 * self.width).all())
        return min(clear, key=lambda line: np.hypot(*(line[0] - line[1])))


def replace_once(file, page, pattern, new):
    rewrite(file, page, lambda stream: re.sub(pattern, new, stream, count=1, flags=re.DOTALL))


def test_patches_join_at_their_sides_or_also_at_their_corners():
    picture = np.array([[mark == "#" for mark in row] for row in ("#.#.#", "###.#", "...#.")])
    assert Patches(picture).areas.tolist() == [5, 2, 1]
    assert Patches(picture, joins_at_corners=True).areas.tolist() == [8]
    left, gap, same, right = Patches(picture).at(np.array([(0, 0), (1, 0), (2, 0), (4, 1)]))
    assert left == same != right and gap == -1
    assert np.argwhere(Patches(picture).only([right])).tolist() == [[0, 4], [1, 4]]


@pytest.mark.parametrize(("gap", "is_touching"), [(0.1, True), (0.4, False)])
def test_two_roads_that_share_one_edge_touch(gap, is_touching):
    """One road goes round three sides of a field, and comes back beside its own beginning."""
    cells = np.array([(1, 1), (5, 1), (9, 1), (9, 6), (5, 6), (4, 2 + gap), (2, 2 + gap)])
    pairs = np.array(list(itertools.pairwise(range(len(cells)))))
    lines = np.linspace(cells[:-1], cells[1:], 5, axis=1)
    roads = RoadMap(10, 10, 0, 1, (0, 6), (0.5, 0.5), pairs, lines, 0, np.zeros((0, 2), int))
    fault = touching_fault(Course(Geometry(grid_of(roads, (10, 10)), Rectangle(0, 0, 200, 200))))
    assert (SHORTCUT in (fault or "")) == is_touching


@pytest.mark.parametrize("tag", [None, "Art", "Decoration"])
def test_a_shortcut_fails_whatever_its_tag(proved, tag):
    roads = Roads(book := proved(**MEDIUM))
    roads.draw(roads.between_two(), 1, 0.3, tag)
    assert SHORTCUT in failures(book)


def test_a_gap_in_an_edge_fails_in_colour(proved):
    roads = Roads(book := proved(**EASIEST, ink="color"))
    roads.draw(roads.across(roads.halfway, 0.42, 1.2), 1, 0.3)
    assert SHORTCUT in failures(book)


@pytest.mark.parametrize(("grey", "tag"), [(0, None), (0.85, None), (0, "Obstacle"), (0.6, "Decoration")])
def test_a_bar_across_the_way_fails_whatever_its_tag(proved, grey, tag):
    roads = Roads(book := proved(**EASIEST))
    roads.draw(roads.across(roads.halfway, -0.49, 0.49), grey, 0.25, tag)
    assert COVERED in failures(book)


@pytest.mark.parametrize("tag", [b"Art", b"Decoration"])
def test_a_piece_of_scenery_on_a_wrong_turn_fails(proved, tag):
    roads = Roads(book := proved(**EASIEST))
    x, y = roads.middles[roads.wrong_turns[-1]] - roads.width / 4

    def plant(stream):
        scenery = re.findall(rb"/Art BMC\n(.*?)EMC", stream, re.DOTALL)[-1]
        form = re.findall(rb"/\S+ Do", scenery)[-1]
        with pikepdf.open(book.pdf) as pdf:
            left, top, right, bottom = map(float, pdf.pages[roads.page - 1].Resources.XObject[form[:-3].decode()].BBox)
        scale = roads.width / 2 / max(right - left, bottom - top)
        tree = b"q %f 0 0 %f %f %f cm %s Q\n" % (scale, scale, x - left * scale, y - top * scale, form)
        return stream.replace(b"/Marker BMC", b"/%s BMC\n%sEMC\n/Marker BMC" % (tag, tree), 1)

    rewrite(book.pdf, roads.page, plant)
    assert COVERED in failures(book)


def test_a_removed_obstacle_fails(proved):
    roads = Roads(book := proved(**MEDIUM))
    change_tagged(book.pdf, roads.page, "Obstacle", 0, deleted)
    assert "maze 1 has lost an obstacle" in failures(book)


def test_a_road_that_goes_on_under_its_obstacle_fails(proved):
    roads = Roads(book := proved(**MEDIUM))
    roads.draw(roads.lines[-1], 1, 0.5)
    assert "has an obstacle that does not close its road" in failures(book)


def test_a_bridge_with_a_broken_rail_fails(proved):
    roads = Roads(book := proved(**MEDIUM))
    roads.draw(roads.lines[roads.map.bridges[0, 1]], 1, 0.5)
    assert "has a bridge whose rail does not shut off the road beneath" in failures(book)


def test_roads_narrower_than_the_manifest_says_fail(proved):
    book = proved(**EASIEST)
    book.mazes[0]["path_width"] *= 1.1
    (book.folder / "manifest.json").write_text(json.dumps(book.manifest))
    assert "mm, but the manifest says" in failures(book)


def test_roads_printed_too_narrow_for_min_path_fail(proved):
    roads = Roads(book := proved(**EASIEST, min_path="10mm"))
    assert 10 < roads.width / 72 * 25.4 < 12
    replace_once(book.pdf, roads.page, rb"\n1 G %d\.\d+ w" % roads.width, b"\n1 G %f w" % (0.82 * roads.width))
    assert "but `min_path` says 10.0 mm" in failures(book)


def test_a_character_and_a_goal_in_each_others_clearings_fail(proved):
    book = proved(**EASIEST)
    at = book.mazes[0]["puzzle"]
    right, down, _ = np.subtract(*at["marks"][::-1])
    for number, sign in enumerate((1, -1)):
        change_tagged(book.pdf, at["page"], "Marker", number, moved(sign * right, sign * down))
    assert "has the pictures of its start and finish at the wrong ends" in failures(book)


def test_the_cast_of_another_scene_fails(proved):
    book = proved(scene=["farm", "space"], count=2, difficulty="beginner", answers="none")
    book.mazes[0]["scene"] = "space"
    (book.folder / "manifest.json").write_text(json.dumps(book.manifest))
    assert "maze 1 should have the picture" in failures(book)


def test_the_youngest_ages_pass_with_their_roads_to_trace(proved):
    assert proved(ages="2..4", count=2).each("kind") == ["trace", "classic"]


def test_a_character_at_the_edge_of_its_clearing_fails(proved):
    book = proved(**EASIEST)
    at = book.mazes[0]["puzzle"]
    change_tagged(book.pdf, at["page"], "Marker", 0, moved(0.3 * at["markers"][0]["box"][2], 0))
    assert "has the marker of its start away from the middle of its clearing" in failures(book)


def test_a_picture_with_a_hairpin_bend_is_found_by_its_ink(proved):
    cat = {"start": "toon-black-cat", "finish": "toon-black-cat"}
    assert proved(**EASIEST, markers=cat, ink="color").mazes[0]["puzzle"]["markers"][0]["name"] == "toon-black-cat"


def test_a_lost_goal_fails(proved):
    book = proved(**EASIEST)
    change_tagged(book.pdf, book.mazes[0]["puzzle"]["page"], "Marker", 1, deleted)
    assert "has lost the marker of its finish" in failures(book)


def test_an_answer_that_takes_a_wrong_turn_fails(proved):
    roads = Roads(book := proved(**MEDIUM), "answer")
    roads.draw(roads.lines[roads.wrong_turns[0]], 0.47, 0.4)
    assert "has a route that strays from the way" in failures(book)


def test_an_answer_with_a_broken_route_fails(proved):
    roads = Roads(book := proved(**MEDIUM), "answer")
    roads.draw(roads.lines[roads.halfway], 1, 0.8)
    assert "has a route that does not join the start to the finish" in failures(book)


def test_an_answer_with_another_road_fails(proved):
    roads = Roads(book := proved(**MEDIUM), "answer")
    roads.draw(roads.across(roads.wrong_turns[-1]), 0, 0.2)
    assert "does not show the roads of its puzzle" in failures(book)


def test_a_gap_in_the_dots_to_trace_fails(proved):
    roads = Roads(book := proved(**TRACED))
    roads.draw(np.vstack(roads.lines[roads.halfway - 1 : roads.halfway + 1]), 1, 0.5, "Decoration")
    assert "has a gap in the dots to trace" in failures(book)


def test_a_road_to_trace_that_has_no_guide_fails(proved):
    roads = Roads(book := proved(**TRACED))
    change_tagged(book.pdf, roads.page, "Decoration", 0, deleted)
    assert "has lost the dot at which its tracing starts" in failures(book)


def test_a_scene_that_has_lost_its_letters_fails(proved):
    roads = Roads(book := proved(**EASIEST, collect="CAT"))
    rewrite(book.pdf, roads.page, lambda stream: re.sub(rb"(?s)/Item BMC\n.*?EMC", b"", stream))
    assert 'has a route that spells "", not "CAT"' in failures(book)


@pytest.mark.parametrize(
    ("pattern", "new", "complaint"),
    [(rb"\S+ w ", b"0.0001 w ", "has a line of 0.00 pt"), (rb"(?m)^\S+ g$", b"0.98 g", "has a grey lighter than")],
)
def test_the_inside_of_a_drawing_that_is_stored_once_is_checked(proved, pattern, new, complaint):
    filler = {"count": 12, "size": 3}
    book = proved(printer="kdp", single_sided=True, answers="none", sections=[EASIEST, filler])

    def spoil(pdf):
        for form in pdf.pages[book.mazes[0]["puzzle"]["page"] - 1].Resources.XObject.values():
            form.write(re.sub(pattern, new, form.read_bytes()))

    edit(book.pdf, spoil)
    assert complaint in failures(book)


EASILY_WRONG = {
    "a crater, in black ink for Lulu": 5061,
    "a route that leaves toward its word": 80041,
    "a bridge between the narrowest roads": 80384,
    "a hedge around a clearing, close to the frame": 83318,
    "a route that passes under a bridge at a slant": 86195,
}


@pytest.mark.parametrize("seed", [*range(1, 5), *(pytest.param(seed, id=name) for name, seed in EASILY_WRONG.items())])
def test_a_random_book_of_scenes_passes(seed, tmp_path):
    result = verdict(seed, tmp_path)
    assert result.exit_code == 0, result.output
