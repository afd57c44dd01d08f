"""What holds for every kind."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from support import build, run, write_config

KINDS = {"hidden": "blob.png", "photo": "blob.png", "collect": "TIGER", "follow": {"multiples": 4}}
FROZEN = Path(__file__).parent.parent / "lock"


@pytest.fixture(autouse=True)
def blob(tmp_path):
    Image.radial_gradient("L").point(lambda tone: min(255, 2 * tone)).save(tmp_path / "blob.png")


@pytest.mark.parametrize("kind", KINDS)
def test_it_is_proved_with_a_theme_in_colour_and_in_a_class_set(make, kind):
    themed = make(theme="ocean", ink="color", difficulty="easy..medium", count=2, cover=True, **{kind: KINDS[kind]})
    themed.assert_proved()
    sheets = make("class", roster=["Ada", "Ben"], formats=["pdf", "svg", "html"], **{kind: KINDS[kind]})
    sheets.assert_proved()
    assert sheets.each("kind") == [kind] * 2 and len(set(sheets.fingerprints)) == 2


@pytest.mark.parametrize("kind", KINDS)
def test_a_lock_keeps_it_whole_and_an_edition_shares_it(make, tmp_path, kind):
    settings = {kind: KINDS[kind], "count": 2, "formats": ["pdf", "json"]}
    first = make(**settings)
    pdf, data = first.pdf.read_bytes(), first.data(1)
    assert run("lock", first.config).exit_code == 0
    assert make(**settings).pdf.read_bytes() == pdf

    assert run("reroll", first.config, 2).exit_code == 0
    (tmp_path / "blob.png").unlink()
    edition = build(write_config(tmp_path, "edition", extends="book.yaml", page="a4", formats=["pdf", "json"]))
    edition.assert_proved()
    assert edition.data(1) == data and edition.fingerprints[1] != first.fingerprints[1]


def test_a_stored_lock_of_every_kind_opens(tmp_path):
    for suffix in ("yaml", "lock"):
        shutil.copy(FROZEN / f"format-2-kinds.{suffix}", tmp_path)
    book = build(tmp_path / "format-2-kinds.yaml")
    book.assert_proved()
    assert book.fingerprints == ["19a6a93348f9e9c1", "06fc30c0e57430d5", "1478ff006caf1732", "1f740b3468eb57d7"]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"hidden": "cat", "collect": "CAT"}, "of one kind"),
        ({"hidden": "cat", "grid": "hex"}, "grid: This does not go with `hidden`"),
        ({"hidden": "cat", "ends": "center"}, "choose from: border, top-to-bottom, left-to-right"),
        ({"hidden": "cat", "size": 300}, "at most 200"),
        ({"photo": "blob.png", "algorithm": "prim"}, "algorithm: This does not go with `photo`"),
        ({"collect": "CAT", "braid": 20}, "braid: This does not go with `collect`"),
        ({"collect": "{name}"}, "Add a `roster`"),
        ({"hidden": "Mia"}, "write {text: MIA}"),
        ({"collect": "A" * 31}, "1 to 30"),
        ({"follow": "odd", "ends": "none"}, "ends: This does not go with `follow`"),
    ],
    ids=str,
)
def test_what_makes_no_sense_is_refused(refusal, settings, words):
    assert words in refusal(**settings)


def test_a_section_drops_the_books_keys_that_its_kind_cannot_use(make):
    sections = [{}, {"follow": "even"}, {"collect": "none"}]
    book = make(collect="OWL", algorithm="prim", instructions="Hoot.", sections=sections)
    assert book.each("kind") == ["collect", "follow", "classic"]
    assert book.each("algorithm") == ["prim", "follow", "prim"]
    assert ["Hoot." in text for text in book.texts()[:3]] == [True, False, True] and "even numbers" in book.texts()[1]
