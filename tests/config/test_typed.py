"""Configs as people type them."""

import pytest

from mazepress.config.load import load_config
from mazepress.host.disk import Disk
from support import build, run, snapshot

CLEAN = "title: My Mazes\nseed: 10\npage: a4\nalgorithm: growing-tree\nsize: 20x30\nanswer_layout: four-up\nbraid: 25\n"


@pytest.fixture
def load(tmp_path):
    def spec(text):
        (tmp_path / "book.yaml").write_bytes(text.encode())
        return load_config(tmp_path / "book.yaml", Disk().inputs())

    return spec


@pytest.fixture
def errors(tmp_path):
    def lines(content):
        (tmp_path / "book.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        before = snapshot(tmp_path)
        result = run("build", tmp_path / "book.yaml", "-o", tmp_path / "output")
        assert result.exit_code == 2 and snapshot(tmp_path) == before and not (tmp_path / "output").exists()
        return [line.removeprefix(f"{tmp_path}/") for line in result.stderr.splitlines()]

    return lines


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("title", "\ufefftitle"),
        ("\n", "\r\n"),
        ("\n", "  # a remark\n\n"),
        ("seed: 10", "seed: 010"),
        ("My Mazes", "My\xa0Mazes"),
        ("growing-tree", "Growing Tree"),
        ("growing-tree", "[GROWING_TREE]"),
        ("20x30", "20 x 30"),
        ("20x30", "20×30"),
        ("a4", "A4"),
        ("a4", "Ａ４"),
        ("a4", "210×297mm"),
        ("a4", "210 x 297 MM"),
        ("answer_layout: four-up", "Answer Layout: Four Up"),
        ("25", "25 %"),
        ("title: My Mazes", "---\ntitle: 'My Mazes'"),
        ("size: 20x30", "<<: {size: 20x30, braid: 99}"),
    ],
)
def test_the_same_meaning(load, clean, typed):
    assert repr(load(CLEAN.replace(clean, typed))) == repr(load(CLEAN))


@pytest.mark.parametrize("title", ["No", "1984", "007", "4:3", "null", "1.10", "Tom & Jerry <3 {n} 100% [bold]"])
def test_a_title_is_text(load, title):
    assert load(f"title: {title}").wording.title == title


def test_values_with_more_than_one_spelling(load):
    spec = load("title: T\nlanguage: no\nanswers: no\npage: 21,0 x 29,7 cm\norientation: Landscape")
    assert (spec.wording.language, spec.parts.answers) == ("nb", "none") and spec.printing.page == pytest.approx(
        (841.89, 595.276), abs=0.01
    )


def test_anchors_merge_keys_and_defaults_from_the_top(load):
    spec = load("title: T\ncount: 4\nsections:\n- &a {size: 5, ends: corners}\n- {<<: *a, size: 6}\n- {count: 2}")
    assert [(s.count, s.mazes.ends, s.mazes.sizes and s.mazes.sizes[0]) for s in spec.collection.sections] == [
        (4, ("corners",), (5, 5)),
        (4, ("corners",), (6, 6)),
        (2, (), None),
    ]


def test_all_mistakes_come_in_one_run_with_line_and_remedy(errors):
    lines = errors(
        "title: Mazes: the sequel\nseed: 1\nseed: 2\npgae: a4\nsections:\n"
        "  - count: 0\n\talgorithm: krusal\n  - size: big\n    printer: kdp\n"
    )
    expected = [
        (1, 'title: "Mazes: the sequel"'),
        (3, "repeated: line 2"),
        (4, 'Did you mean "page"?'),
        (6, "from 1 to 10000"),
        (7, "Use spaces"),
        (7, 'sections[1].algorithm: "krusal" is not an algorithm. Did you mean "kruskal"?'),
        (8, "24x30"),
        (9, "Move it to the top"),
    ]
    for line, (number, words) in zip(lines, expected, strict=True):
        assert line.startswith(f"book.yaml:{number}: ") and words in line


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("", 1, "empty"),
        ("# only a remark\n", 1, "empty"),
        ("seed: 1\ntitle: Grüße".encode("cp1252"), 2, "UTF-8"),
        ("title: T".encode("utf-16-le"), 1, "UTF-8"),
        ("count: 3", 1, "no title"),
        ("title: T\ncount:", 2, "no value"),
        ("title: T\ncount:3\nsize: 9", 2, "count: 3"),
        ("title: T\ncount:\xa03\nsize: 9", 2, "no-break space"),
        ("title: Mazes #1", 1, '"Mazes #1" in quotes'),
        ("title: T\ncover:\n  color: #336699", 3, "quotes"),
        ("title: !Hola mundo", 1, "quotes"),
        ("title: [bold] move", 1, "quotes"),
        ("title: [bold]", 1, "quotes"),
        ("title: T\npage: 6x9", 2, "unit"),
        ("title: T\nmargin: 1", 2, "unit"),
        ("title: T\nbraid: 0.3", 2, "Write 30"),
        ("title: T\ndifficulty: hard..easy", 2, "easy..hard"),
        ("title: T\ndifficulty: easy\neffort: 1..9", 3, "Keep one"),
        ("title: T\nalgorithm: prim\nstrategy: oldest", 3, "growing-tree"),
        ("title: T\ngrid: circle\nends: corners", 3, "no corners"),
        ("title: T\nshape: {text: '{name}'}", 2, "roster"),
        ("title: T\nlabels: {strat: Go}", 2, '"start"'),
        ("title: T\n---\ntitle: U", 3, "second document"),
        ("- title: T", 1, "name: value"),
    ],
)
def test_one_mistake(errors, content, line, words):
    (message,) = errors(content)
    assert message.startswith(f"book.yaml:{line}: ") and words in message


def test_a_missing_file(tmp_path):
    result = run("build", tmp_path / "nothing.yaml")
    assert result.exit_code == 2 and "nothing.yaml" in result.stderr and "Check its name" in result.stderr


def test_an_edition_has_the_same_mazes_and_finds_its_parents_files(make, tmp_path):
    (tmp_path / "mine.yaml").write_text("columns: 2\nrows: 1")
    base = make(seed=None, count=4, layout="mine.yaml", difficulty="easy", labels={"start": "Go"})
    (edition := tmp_path / "editions/a4.yaml").parent.mkdir()
    edition.write_text("extends: ../book.yaml\npage: a4\nlabels: {finish: Stop}")
    book = build(edition)
    assert book.fingerprints == base.fingerprints and "Go" in book.texts()[0] and "Stop" in book.texts()[0]


def test_an_editions_own_art_displaces_the_inherited_keys_that_it_covers(load, tmp_path):
    (tmp_path / "first.yaml").write_text("title: T\ncover: {blurb: Fun, color: red, barcode: no}")
    cover = load("extends: first.yaml\ncover: {wrap: art.pdf}").parts.cover
    assert (cover.wrap.name, cover.blurb, cover.colour, cover.barcode) == ("art.pdf", None, None, False)


def test_a_cycle_of_extends(tmp_path, errors):
    (tmp_path / "other.yaml").write_text("extends: book.yaml")
    (message,) = errors("title: T\nextends: other.yaml")
    assert "book.yaml -> other.yaml -> book.yaml" in message
