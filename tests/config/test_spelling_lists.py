"""A week's spelling list, pasted as it comes."""

import json

import pytest

from mazepress.lock.earlier_readings import as_locked
from mazepress.lock.model import Description, LockedSection
from support import load

WORDS = ["said", "they", "a", "none", "friend", "accommodation", "beautiful", "school", "don't", "Wednesday"]
NUMBERED = [f"{place}. {word}" for place, word in enumerate(WORDS, 1)]


@pytest.fixture
def read(tmp_path):
    def collection(**keys):
        lines = (f"{key}: {json.dumps(value)}\n" for key, value in {"title": "T", **keys}.items())
        (tmp_path / "book.yaml").write_text("".join(lines), "utf-8")
        return load(tmp_path / "book.yaml").collection

    return collection


@pytest.mark.parametrize(
    ("pasted", "headings"),
    [
        (", ".join(WORDS), []),
        (",".join(WORDS), []),
        ("; ".join(WORDS), []),
        ("、".join(WORDS), []),
        (" ".join(WORDS), []),
        ("\t".join(WORDS[:5]) + "\n" + "\t".join(WORDS[5:]), []),
        (", ".join(WORDS[:-1]) + ", and Wednesday.", []),
        ("  ".join(NUMBERED), []),
        (", ".join(NUMBERED), []),
        ("\n".join(f"{place}\t{word}" for place, word in enumerate(WORDS, 1)), []),
        ("Week 12\n" + "\n".join(WORDS), ["Week 12"]),
        ("Week 12: " + ", ".join(WORDS), ["Week 12"]),
        ("Week 12 - " + ", ".join(WORDS), ["Week 12"]),
        ("Year 2 Spellings\r\n\r\n" + ", ".join(WORDS), ["Year 2 Spellings"]),
        ("Homophones\n" + "\n".join(NUMBERED) + "\nPractise every night!", ["Homophones", "Practise every night!"]),
        ("Name: ______\n" + "\n".join(f"• {word}" for word in WORDS), ["Name: ______"]),
        (
            "\n".join([*WORDS[:7], "Challenge words", *WORDS[7:], "Test on Friday"]),
            ["Challenge words", "Test on Friday"],
        ),
    ],
)
def test_every_word_is_read_and_gets_a_maze(read, pasted, headings):
    collection = read(collect=pasted)
    (section,) = collection.sections
    assert (list(section.mazes.contents), section.count) == (WORDS, 10)
    assert [note.message.split('"')[1] for note in collection.word_report] == headings


@pytest.mark.parametrize(
    "words", [["week", "list", "spelling", "words", "test"], ["ice cream", "as soon as", "Mr."], ["Week 12"], ["1,000"]]
)
def test_words_that_only_look_like_something_else_stay(read, words):
    assert list(read(collect="\n".join(words)).sections[0].mazes.contents) == words


def test_ten_words_take_three_sheets_a_child(make):
    book = make(collect=WORDS, roster=["Ann", "Ben"], markers="mouse-cheese", page="a4", formats=["pdf", "json"])
    sheets = book.texts()
    assert ["Ann" in sheet for sheet in sheets] == [True] * 3 + [False] * 3
    assert all(sheet.count("Find the way") == 1 for sheet in sheets)
    spelled = []
    for file in sorted(book.folder.glob("mazes/*.json")):
        maze = json.loads(file.read_text("utf-8"))
        letters = dict(maze["items"])
        spelled.append("".join(letters.get(cell, "") for cell in maze["solution"]))
    assert spelled == [word.replace("'", "") for word in WORDS] * 2


@pytest.mark.parametrize(
    ("keys", "to_a_sheet"),
    [
        ({"layout": "worksheet"}, 4),
        ({"theme": "dinosaurs"}, 4),
        ({"orientation": "landscape"}, 4),
        ({"collect": ["cat", "dog"]}, 2),
        ({"collect": ["cat", "dog", "uncharacteristically"]}, 2),
        ({"large_print": True}, 2),
        ({"page": "a5"}, 2),
        ({"theme": "farm", "orientation": "landscape"}, 2),
        ({"theme": "farm", "page": "a5"}, 1),
        ({"size": 14}, 1),
        ({"layout": "six-up"}, 6),
        ({"layout": "worksheet", "count": 10}, 1),
        ({"printer": "kdp"}, 1),
    ],
    ids=str,
)
def test_how_many_words_share_a_sheet(read, keys, to_a_sheet):
    assert read(**{"collect": WORDS, **keys}).sections[0].layout.capacity == to_a_sheet


def test_words_that_a_count_leaves_unused_are_named(read):
    (note,) = read(collect=WORDS, count=8).word_report
    assert "not used: don't, Wednesday." in note.message


@pytest.mark.parametrize(("typed", "locked"), [(["cat", "dog"], "cat, dog"), ("Week 1\ncat\ndog", "Week 1\ncat\ndog")])
def test_an_older_lock_keeps_its_one_maze_on_a_whole_sheet(read, typed, locked):
    held = LockedSection("a", Description("", {"collect": locked}, 1, {}), "1", True, mazes={("", 0): None})
    section = as_locked(read(collect=typed, layout="worksheet").sections[0], [held])
    assert (section.count, section.layout.capacity, section.mazes.settings()) == (1, 1, {"collect": locked})
