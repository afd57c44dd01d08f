from itertools import pairwise

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from pypdfium2 import raw

from mazepress.base.catalogue import theme_files
from mazepress.book.house_style.design import BookDesign
from mazepress.book.layout.panels import puzzle_panels
from mazepress.book.resources.loading import load_assets
from mazepress.config.load import load_config
from mazepress.config.theme import built_in_theme
from mazepress.host.disk import Disk
from mazepress.preflight.tags import tags_of
from support import build, run, write_config

MM = 72 / 25.4
ASKED_FOR = [
    "dinosaurs",
    "ocean",
    "space",
    "farm",
    "jungle",
    "fairy-tale",
    "vehicles",
    "halloween",
    "christmas",
    "easter",
]


def ink_of(page, shown, everything):
    for item in everything:
        raw.FPDFPageObj_SetIsActive(item, item in shown)
    return np.array(page.render(scale=1.5, grayscale=True).to_numpy()).squeeze() < 250


def widened(ink):
    return np.logical_or.reduce([np.roll(ink, (down, across), (0, 1)) for down in (-2, 0, 2) for across in (-2, 0, 2)])


def separate_things(page):
    """Each picture's parts together, and then all the rest."""
    everything, pictures, rest = list(page.get_objects(max_depth=1)), {}, []
    for item in everything:
        tags = tags_of(item)
        if tag := tags.get("Art") or tags.get("Marker"):
            pictures.setdefault(raw.ctypes.addressof(tag.contents), []).append(item)
        else:
            rest.append(item)
    return everything, [*pictures.values(), rest]


def test_the_themes_are_all_there():
    assert set(ASKED_FOR) <= set(theme_files())


@pytest.mark.parametrize(("page", "least_size"), [("8.5x11in", 20), ("6x9in", 14)])
def test_even_the_widest_headlines_fit_their_page(tmp_path, page, least_size):
    config = write_config(tmp_path, theme="dinosaurs", page=page, printer="kdp", count=24, size=5)
    inputs = Disk().inputs()
    book = load_config(config, inputs)
    design = BookDesign(book, load_assets(book, inputs))
    box, styles = puzzle_panels(design, 1, book.collection.sections[0])[0].headline, design.styles("story")
    style = styles.text("headline_words").sized(styles.number("headline_size") * box.height)
    stories = [story for name in theme_files() for story in built_in_theme(name).stories]
    headlines = sorted((words for story in stories for words in story.headlines.values()), key=style.width)
    for headline in headlines[-20:]:
        assert style.fit(headline, box.width, box.height).size >= least_size, headline


@pytest.mark.parametrize("theme", theme_files())
def test_pages_without_scenes_are_proved_and_nothing_touches(make, theme):
    book = make(theme=theme, scene="none", count=4, difficulty="easy")
    book.assert_proved()
    assert len(set(book.each("headline")) & {story.headlines["en"] for story in built_in_theme(theme).stories}) == 4
    pdf = pypdfium2.PdfDocument(book.pdf)
    for place in book.each("puzzle"):
        assert all(marker["box"][2] >= 1.5 * 72 for marker in place["markers"])
        page = pdf[place["page"] - 1]
        everything, things = separate_things(page)
        inked = np.zeros_like(ink_of(page, [], everything))
        assert len(things) >= 8, "a frame, two pictures, two arrows, scenery and the maze"
        for thing in things:
            ink = ink_of(page, thing, everything)
            touching = np.argwhere(widened(ink) & inked) / 1.5
            assert ink.any() and not len(touching), f"page {place['page']}, at {touching[:1]}"
            inked |= ink


@pytest.mark.parametrize("theme", theme_files())
@pytest.mark.parametrize("paper", [{"page": "a4", "ink": "color"}, {"page": "6x9in"}], ids=["a4-colour", "6x9"])
def test_every_theme_suits_other_paper(make, theme, paper):
    book = make(theme=theme, count=2, difficulty="beginner", seed=paper["page"], **paper)
    book.assert_proved()
    assert min(book.each("path_width")) >= (8 if paper["page"] == "a4" else 4) * MM


def test_pages_vary_while_effort_rises(make):
    book = make(theme="dinosaurs", scene="none", count=20, difficulty="beginner..easy")
    assert book.each("effort") == sorted(book.each("effort"))
    assert all(first != second for first, second in pairwise(book.each("headline")))
    assert len({(maze["grid"], maze["style"], maze["bridges"], "mesh" in maze) for maze in book.mazes}) >= 6
    assert all(maze["path_width"] >= 8 * MM for maze in book.mazes if maze["difficulty"] == "beginner")


def test_a_shape_whose_face_takes_many_cells_still_reaches_its_level(make):
    book = make(theme="farm", seed="farm", scene="none", count=60, difficulty="beginner..easy", formats=["json"])
    assert book.each("difficulty") == ["beginner"] * 30 + ["easy"] * 30


def test_a_theme_has_room_for_every_level(make):
    make(theme="halloween", count=6, difficulty="medium..expert").assert_proved()


@pytest.mark.parametrize("theme", ["fairy-tale", "easter"])
def test_a_beginner_has_room_for_a_crayon_within_a_presss_margins(make, theme):
    book = make(theme=theme, seed=theme, scene="none", printer="kdp", count=30, difficulty="beginner", formats=["json"])
    assert min(book.each("path_width")) >= 8 * MM


def test_another_language_prints_no_english(make):
    book = make(title="Labyrinthe", theme="farm", count=2, language="de", cover=True, back_pages=["certificate"])
    words = set(" ".join([*book.texts(), *book.texts("-cover")]).lower().replace("!", " ").split())
    assert "urkunde" in words and not words & {"the", "help", "find", "to", "maze", "finish", "certificate"}


def test_a_translated_book_tells_its_stories_in_scenes_and_in_a_shape(make):
    book = make(theme="christmas", language="fr", count=7, difficulty="easy", answers="none")
    stories = {story.headlines["fr"]: story for story in built_in_theme("christmas").stories}
    for maze in book.mazes:
        story = stories[maze["headline"]]
        assert [marker["name"] for marker in maze["puzzle"]["markers"]] == [story.start.name, story.finish.name]
        assert maze["scene"] == story.scene or (story.shape and maze["scene"] is None and "mesh" in maze)
    assert all(book.each("scene")[:3]) and None in book.each("scene")
    book.assert_proved()


def test_the_build_says_when_it_falls_back_on_the_general_headline(tmp_path):
    config = write_config(tmp_path, theme="farm", language="pl", scene="none", size=5, formats=["json"])
    assert 'lacks headlines in the language "pl"' in run("build", config).stderr


def test_a_theme_of_ones_own(make, tmp_path):
    Image.new("RGB", (600, 500), "purple").save(tmp_path / "me.png")
    (tmp_path / "pets.yaml").write_text(
        "frame: dots\nfloating: [balloon]\nstories:\n"
        "  - {headline: {en: Feed me!, de: Hunger!}, start: me.png, finish: 🍕, shape: egg}\n",
        "utf-8",
    )
    book = make(theme="pets.yaml", language="de", difficulty="easy", ink="color", cover=True)
    assert book.each("headline") == ["Hunger!"] and "mesh" in book.mazes[0]
    assert [marker["name"] for marker in book.mazes[0]["puzzle"]["markers"]] == ["me.png", "🍕"]
    assert (np.array(pypdfium2.PdfDocument(book.pdf)[0].render().to_pil().convert("RGB")) == (128, 0, 128)).all(2).any()
    book.assert_proved()


def test_lists_take_turns_on_one_ramp(make):
    book = make(
        count=6,
        difficulty="easy..medium",
        grid=["square", "hex", "circle"],
        style=["lines", "paths"],
        headline=["One", "Two"],
        instructions="Use a pencil.",
        markers=[{"start": "T-Rex", "finish": "🥚"}, "arrows"],
    )
    assert book.each("grid") == ["square", "hex", "circle"] * 2 and book.each("style") == ["lines", "paths"] * 3
    assert book.each("headline") == ["One", "Two"] * 3 and book.each("effort") == sorted(book.each("effort"))
    assert book.texts()[1].startswith("One Use a pencil.")
    book.assert_proved()


def test_a_headline_names_the_pupil(make):
    book = make(roster=["Ada Lee"], theme="space", headline="Go, {name}!", instructions="Good luck, {name}.", size=6)
    assert "Go, Ada! Good luck, Ada." in book.texts()[0]
    book.assert_proved()


@pytest.mark.parametrize("frame", ["rounded", "double", "stitches", "dots", "waves", "zigzag", "scallops", "stars"])
def test_a_frame_stays_within_the_margins(make, frame):
    make(frame=frame, size=5, page="4x6in").assert_proved()


@pytest.mark.parametrize("background", ["star", "sky.png"])
def test_a_background_hides_nothing(make, tmp_path, background):
    Image.new("RGB", (900, 1200), "navy").save(tmp_path / "sky.png")
    book = make(background=background, theme="space", size=6, bleed=True, ink="color")
    assert (
        sum("Background" in tags_of(item) for item in pypdfium2.PdfDocument(book.pdf)[0].get_objects(max_depth=1)) > 3
    )
    book.assert_proved()


def test_what_cannot_work_gets_a_remedy(refusal):
    assert "t-rex" in refusal(markers={"start": "t-rexx", "finish": "egg"})
    assert "marker_size" in refusal(theme="farm", marker_size="6in")
    assert "a size up to" in refusal(size=40, min_path="8mm")
    assert "too alike" in refusal(ink="color", colors={"walls": "yellow"})
    assert "taken for a wall" in refusal(ink="color", colors={"walls": "navy", "route": "#223a66"})
    assert "ink: color" in refusal(colors={"walls": "navy"})
    assert "premium-color" in refusal(ink="color", printer="kdp", count=30, size=5)
    assert "premium-color" in refusal(ink="color", printer="kdp", page="a4")
    assert "white paper" in refusal(ink="color", printer="kdp", paper="cream")
    assert "not known" in refusal(ink="color", printer="ingramspark")


def test_premium_colour_has_a_thicker_spine(make):
    book = make(ink="premium-color", printer="kdp", count=30, size=5, cover=True)
    width = pypdfium2.PdfDocument(book.folder / "book-cover.pdf")[0].get_width() / 72
    assert width == pytest.approx(17.25 + 0.002347 * book.manifest["pages"], abs=1e-4)
    book.assert_proved()


def test_a_themed_cover_for_ingramspark_has_no_rgb(make):
    make(theme="ocean", printer="ingramspark", count=14, size=6, cover={"spine": "0.06in"}).assert_proved()


def test_pictures_are_found_by_a_word():
    assert "🦖  t-rex" in run("list", "pictures", "rex").stdout
    assert len(run("list", "pictures").stdout.splitlines()) > 1000
    missed = run("list", "pictures", "elefant")
    assert missed.exit_code == 2 and "elephant" in missed.stderr


def test_a_locked_picture_book_keeps_its_stories(tmp_path):
    config = write_config(tmp_path, theme="easter", count=6, difficulty="beginner..easy")
    before = build(config)
    assert run("lock", config).exit_code == 0
    after = build(write_config(tmp_path, theme="easter", count=8, difficulty="beginner..easy"))
    for key in ("fingerprint", "headline", "style"):
        assert after.each(key)[:6] == before.each(key)
    after.assert_proved()
