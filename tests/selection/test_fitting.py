"""What the user did not ask for gives way to what they did, and nothing prints under the least widths."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from mazepress import InputError
from mazepress.base.running import QUIETLY
from mazepress.book.layout.maze_sizes import pages_of
from mazepress.core.building import plan, publish
from mazepress.core.cautions import cautions_on
from mazepress.core.opening import opening_pages
from mazepress.graphics.marks import Picture
from mazepress.host.disk import Disk
from mazepress.selection.printed_sizes import printed_size
from mazepress.units import MM
from support import ROOT, build, load, render, run, write_config

HARD = 3
MIXED = {"grid": ["square", "hex", "circle", "triangle"], "count": 4}
CLASS = {"hidden": "{name}", "roster": ["Ann", "Christopher"]}


@pytest.fixture
def planned(tmp_path):
    return lambda **settings: plan(load(write_config(tmp_path, **settings)), Disk().inputs())


@pytest.fixture
def refused(planned):
    def problem(**settings):
        with pytest.raises(InputError) as caught:
            publish(planned(**settings), QUIETLY)
        return caught.value.problems[0]

    return problem


def corridors(book):
    """In millimetres, on the finished pages."""
    return [placed.corridor / MM for placed in publish(book, QUIETLY).placed_puzzles.values()]


def note(book, code):
    (found,) = [one.message for one in book.notes if one.code == code]
    return found


def caution(book, code):
    return next((one for one in cautions_on(publish(book, QUIETLY)) if one.code == code), None)


def is_landscape(book):
    return book.book.printing.page[0] > book.book.printing.page[1]


def test_a_theme_fits_two_to_a_page(planned):
    assert min(corridors(planned(theme="dinosaurs", layout="two-up", count=2))) > 3


def test_a_picture_book_keeps_its_levels_and_its_narrowest_corridor(planned):
    book = planned(theme="dinosaurs", count=9, difficulty="beginner..medium", printer="kdp", min_path="6mm")
    pages = pages_of(book.design)
    assert min(printed_size(slot, pages[slot.section]).corridor for slot in book.slots) >= 6 * MM
    assert [slot.level for slot in book.slots] == [0] * 3 + [1] * 3 + [2] * 3
    assert "walls take the place of the theme's scene" in note(book, "gave-way")
    assert "level" not in note(book, "gave-way")


def test_a_themes_pattern_and_pictures_give_way(planned):
    book = planned(theme="dinosaurs", scene="none", layout="two-up", count=4, difficulty="easy", min_path="8mm")
    assert min(corridors(book)) >= 8
    assert "plain squares" in note(book, "gave-way") and "pictures" in note(book, "gave-way")


def test_a_default_level_gives_way_and_the_true_one_is_printed(planned):
    book = planned(min_path="20mm")
    publication = publish(book, QUIETLY)
    assert publication.placed_puzzles[0].corridor >= 20 * MM
    assert publication.puzzles[0].difficulty == "easy" and publication.puzzles[0].maze.effort < 100
    assert "level is lowered" in note(book, "gave-way") and not list(cautions_on(publication))


def test_a_named_level_moves_to_its_easier_end_and_no_further(planned, refused):
    publication = publish(planned(difficulty="hard", min_path="8mm"), QUIETLY)
    assert publication.puzzles[0].maze.effort >= 250 and publication.placed_puzzles[0].corridor >= 8 * MM
    problem = refused(difficulty="hard", min_path="10mm")
    assert problem.code == "corridors-too-narrow"
    assert "Use `difficulty: medium`" in [remedy.label for remedy in problem.remedies]
    assert min(corridors(planned(difficulty="medium", min_path="10mm"))) >= 10


def test_a_book_that_fits_gets_no_note(planned):
    assert planned(difficulty="easy..hard", **MIXED).notes == []


def test_a_detailed_shape_on_hexagons_gets_wider_corridors(planned):
    publication = publish(planned(shape="elephant", grid="hex", difficulty="hard"), QUIETLY)
    assert publication.puzzles[0].level == HARD and publication.placed_puzzles[0].corridor >= 1.6 * MM


def test_no_corridor_is_under_the_limit_though_its_cells_are_not(refused):
    """Eighty hexagons across a Letter page are 2.2 mm each, and their openings are 1 mm."""
    problem = refused(grid="hex", size=80)
    assert problem.code == "corridors-too-narrow" and "the least is 1.2 mm" in problem.message
    assert "min_path" not in problem.message


def test_very_fine_corridors_are_mentioned(planned):
    assert "sharp pencil" in caution(planned(grid="hex", size=66), "fine-corridors").message


@pytest.mark.parametrize("page", ["letter", "6x9in"])
def test_large_print_keeps_its_corridors_on_every_grid(planned, page):
    book = planned(large_print=True, difficulty="hard", page=page, **MIXED)
    assert min(corridors(book)) >= 5 and "level is lowered" in note(book, "gave-way")


def test_an_irregular_grid_is_measured_itself(planned):
    assert min(corridors(planned(grid="vortex", min_path="9mm", count=3))) >= 9


@pytest.mark.parametrize(
    "settings",
    [
        {"layout": "worksheet"},
        {"roster": ["Christopher Robin-Smith"], "language": "bg", "back_pages": ["certificate"]},
        {"theme": "easter", "language": "de", "layout": "two-up", "scene": "none", "count": 2},
    ],
)
def test_large_print_has_room_for_its_words_on_a_small_page(planned, settings):
    assert min(corridors(planned(large_print=True, page="6x9in", **settings))) >= 5


def test_a_long_book_is_fitted_to_its_wider_gutter(planned):
    book = planned(printer="kdp", page="6x9in", count=320, min_path="7mm", answers="none")
    bound = pages_of(replace(book.design, page_count=324))
    assert printed_size(book.slots[0], bound[book.slots[0].section]).corridor >= 7 * MM


def test_keys_that_each_take_too_much_room_go_together(refused):
    problem = refused(margin="3.75in", size=30, difficulty="expert", logic="floors", roster=["Ann"])
    assert {edit.path for edit in problem.remedies[-1].edits} == {("margin",), ("size",)}


def test_logic_mazes_fit_six_to_a_page(planned):
    assert corridors(planned(logic="jumps", layout="six-up"))


@pytest.mark.parametrize(("word", "page"), [("Charlotte", "a3"), ("Emma", "a4")])
def test_a_poster_of_a_word_is_turned(planned, word, page):
    book = planned(shape={"text": word}, page=page, layout="poster")
    assert is_landscape(book) and "landscape" in note(book, "page-turned")


@pytest.mark.parametrize(
    "settings",
    [
        {"size": "20x10"},
        {"layout": "poster", "size": 20},
        {"layout": "poster", "size": "30x9", "orientation": "portrait"},
    ],
)
def test_other_pages_stay_upright(planned, settings):
    assert not is_landscape(planned(**settings))


@pytest.mark.parametrize(
    "settings",
    [
        {"layout": "poster", "size": "30x9"},
        {"theme": "farm", "scene": "none", "grid": "square", "shape": "none", "layout": "two-up", "min_path": "9mm"},
    ],
)
def test_a_fitted_book_is_proved_and_looks_the_same_once_locked(tmp_path, settings):
    config = write_config(tmp_path, **settings)
    book = build(config)
    book.assert_proved()
    before = render(book.pdf, 1, 0.5)
    assert run("lock", config).exit_code == 0
    assert np.array_equal(render(build(config).pdf, 1, 0.5), before)


def test_the_first_pages_of_a_preview_are_turned_too(tmp_path):
    book = load(write_config(tmp_path, layout="poster", size="30x9", count=8))
    assert all(page.width > page.height for page in opening_pages(book, Disk().inputs(), QUIETLY))


def test_a_locked_maze_never_gives_way(tmp_path, planned, refused):
    assert run("lock", write_config(tmp_path, difficulty="medium")).exit_code == 0
    problem = refused(difficulty="medium", page="a5", min_path="9mm")
    assert "locked maze" in problem.message and "difficulty" not in problem.message and problem.remedies


def test_a_long_hidden_name_turns_the_page(planned):
    book = planned(**CLASS)
    assert is_landscape(book) and min(corridors(book)) > 1.7


def test_a_hidden_name_that_cannot_fit_names_its_pupil(planned, refused):
    problem = refused(**CLASS, page="a5")
    assert "for Christopher" in problem.message and "Use `page: a4`" in [one.label for one in problem.remedies]
    problem = refused(**CLASS, size=30)
    assert "CHRISTOPHER" in problem.message and [one.label for one in problem.remedies] == ["Remove `size`"]


def test_the_books_shape_leaves_out_a_section_of_circles(tmp_path):
    (tmp_path / "book.yaml").write_text((ROOT / "configs/kdp-book.yaml").read_text() + "shape: heart\n")
    sections = load(tmp_path / "book.yaml").collection.sections
    assert [one.title for one in sections if not one.mazes.shapes] == ["Circles"]


@pytest.mark.parametrize(
    ("of_the_book", "its_own"),
    [({"shape": "heart"}, {"grid": "circle"}), ({"weave": 50}, {"grid": "hex"}), ({"grid": "hex"}, {"weave": 50})],
)
def test_a_sections_own_key_wins_over_one_that_it_inherits(planned, of_the_book, its_own):
    book = planned(size=8, **of_the_book, sections=[{"title": "Own", **its_own}])
    assert f'`{next(iter(of_the_book))}` is left out of section 1 ("Own")' in note(book, "key-left-out")


def test_a_photograph_has_no_outline_for_a_shape(tmp_path, refused):
    tones = np.random.default_rng(1).integers(0, 190, (120, 160), np.uint8)
    tones[0] = 240  # a strip of sky
    Image.fromarray(tones).save(tmp_path / "busy.png")
    problem = refused(shape="busy.png")
    assert problem.code == "no-outline" and "`photo: busy.png`" in problem.message and problem.remedies


@pytest.mark.parametrize(
    ("picture", "is_a_blob"), [("owl", True), ("pumpkin", True), ("rabbit", False), ("heart", False)]
)
def test_a_hidden_picture_with_a_plain_outline_is_named(planned, picture, is_a_blob):
    assert bool(caution(planned(hidden=picture), "hard-to-make-out")) == is_a_blob


def test_an_easy_photograph_is_said_not_to_show(planned):
    assert caution(planned(photo="panda", difficulty="easy"), "hard-to-make-out").remedies
    assert not caution(planned(photo="panda"), "hard-to-make-out")


def test_a_front_cover_with_no_bleed_keeps_its_edges(tmp_path, planned):
    """A red frame, a twentieth of an inch wide, marks the edge of the art."""
    art = Image.new("RGB", (2550, 3300), "red")
    art.paste("white", (15, 15, 2535, 3285))
    art.save(tmp_path / "front.png")
    book = planned(printer="kdp", page="8.5x11in", count=12, size=3, single_sided=True, cover={"front": "front.png"})
    publication = publish(book, QUIETLY)
    (picture,) = [one for one in publication.front_cover.marks[0].marks if isinstance(one, Picture)]
    is_white = picture.pixels[..., 1] > 128
    dots_an_inch = picture.pixels.shape[0] / 11.25
    rows, columns = (np.flatnonzero(is_white.any(axis=axis)) / dots_an_inch for axis in (1, 0))
    assert np.allclose([rows[0], rows[-1], columns[0], columns[-1]], [0.175, 11.075, 0.05, 8.45], atol=0.01)
    assert "bleed-added" in [one.code for one in cautions_on(publication)]


def test_a_themes_logic_maze_gives_way_where_its_signs_would_not_fit(planned):
    roomy, small = (planned(theme="farm", ages="8..9", count=8, page=page) for page in ("letter", "4x4in"))
    assert any(slot.turn.kind.has_a_lesson for slot in roomy.slots)
    assert not any(slot.turn.kind.has_a_lesson for slot in small.slots)
    assert "logic puzzle" in note(small, "gave-way")


@pytest.mark.parametrize("settings", [{"ages": "6..8"}, {"large_print": True}, {"layout": "worksheet"}])
def test_a_themes_scene_never_shrinks_below_what_a_long_word_needs(planned, settings):
    book = planned(theme="farm", page="a5", collect=["said", "RECOMMENDATION"], **settings)
    assert [puzzle.word for puzzle in publish(book, QUIETLY).puzzles] == ["said", "RECOMMENDATION"]


def test_the_usual_margins_give_way_and_stay_so_once_locked(tmp_path, planned):
    # 94 cells of 2 mm are 7.4 in wide, and Letter has 7.5 in between its usual margins for those and the markers.
    settings = {"size": "94x10", "orientation": "portrait", "answers": "none", "formats": ["pdf"]}
    assert "0.375 in" in note(planned(**settings), "margins-narrowed")
    config = write_config(tmp_path, **settings)
    for command in ("lock", "build", "check"):
        assert run(command, config, *([] if command == "lock" else ["-o", tmp_path / "out"])).exit_code == 0
    assert "0.375 in" in note(planned(**settings), "margins-narrowed")


def test_margins_stay_where_the_user_gave_them_or_the_printer_needs_them(refused, planned):
    wide = {"size": "94x10", "orientation": "portrait", "answers": "none"}
    assert refused(margin="0.5in", **wide).code == refused(printer="lulu", **wide).code == "cells-too-small"
    assert not planned(size=20).book.printing.has_narrow_margins


def test_the_usual_page_gives_way_to_one_that_the_printer_takes(planned):
    book = planned(printer="kdp", binding="hardcover")
    assert book.book.printing.page == (8.25 * 72, 11 * 72)
    assert "8.25x11in" in note(book, "page-chosen")
