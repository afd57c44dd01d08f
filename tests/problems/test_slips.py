"""A slip of typing is reported at its own line, in plain words, and its remedy gives what was meant."""

import random
import re
from pathlib import Path

import pytest
import yaml

from mazepress import InputError
from mazepress.base.inputs import Inputs, MemoryFiles
from mazepress.config.load import load_config
from mazepress.notation.loader import Loader
from problems.following import with_remedy

MEANT = """\
# A book
title: My Mazes
front_pages: [belongs-to, blank]
shape: {text: HI}  # a word
copyright: |
  Mine: all of it.
cover:
  color: navy
  blurb: "Fun, for all"
sections:
  - title: Warm up
    count: 2
    size: 8
  - title: 'Harder'
    count: 3
page: a4
"""
JARGON = re.compile("scalar|mapping|token|stream|block|flow|YAML|expected|<")


def problems_of(text):
    try:
        load_config(Path("book.yaml"), Inputs(MemoryFiles({"book.yaml": text.encode()})))
    except InputError as error:
        return error.problems
    return []


def mended(text, remedy):
    return with_remedy({"book.yaml": text}, remedy)["book.yaml"]


def meaning(text):
    return yaml.load(text, Loader)


@pytest.mark.parametrize(
    ("meant", "typed", "line", "words"),
    [
        ("My Mazes", '"My Mazes', 2, 'never closed. Close it: title: "My Mazes"'),
        ("My Mazes", "'My Mazes", 2, "never closed"),
        ("My Mazes", '"My Mazes”', 2, "never closed"),
        ("My Mazes", "\"My Mazes'", 2, "never closed"),
        ("My Mazes", '"My Mazes  # for now', 2, "never closed"),
        ("'Harder'", "'Harder", 14, "never closed"),
        ("a4", '"a4', 16, "never closed"),
        ('for all"', "\n    for all", 9, "never closed"),
        ("{text: HI}", '{text: "HI}', 4, "never closed"),
        ("blank]", "blank", 3, "never closed. Close it: front_pages: [belongs-to, blank]"),
        ("blank]", "blank,", 3, "never closed"),
        (" blank]", "\n  blank", 3, "never closed"),
        ("blank]", "blank}", 3, "do not match"),
        ("blank]", "blank]]", 3, "too many"),
        ("HI}", "HI", 4, "never closed"),
        ("  color", "\tcolor", 8, "tab"),
        ("    size", "\tsize", 13, "tab"),
        ("page: a4", "page:\ta4", 16, "tab"),
        ("title: My", " title: My", 2, "too far. Begin it with no spaces"),
        ("front_pages", "  front_pages", 3, "too far"),
        ("  blurb", "   blurb", 9, "too far. Begin it with 2 spaces"),
        ("  blurb", " blurb", 9, "too little. Begin it with 2 spaces"),
        ("    count: 2", "  count: 2", 12, "too little. Begin it with 4 spaces"),
        ("    count: 2", "      count: 2", 12, "too far. Begin it with 4 spaces"),
        ("    count: 2\n    size", "  count: 2\n  size", 12, "too little"),
        ("  - title: 'Harder'\n", "   - title: 'Harder'\n ", 14, "too far"),
        ("  - title: 'Harder'", "- title: 'Harder'", 14, "too little"),
        ("- title: 'Harder'", "-title: 'Harder'", 14, "hyphen and a space"),
        ("- title: 'Harder'", "– title: 'Harder'", 14, "hyphen and a space"),
        ("title: My", "title My", 2, "A colon and a space"),
        ("page: a4", "page = a4", 16, "A colon and a space"),
        ("page: a4", "page：a4", 16, "A colon and a space"),
        ("sections:", "sections", 10, "A colon and a space"),
        ("size: 8", "size 8", 13, "A colon and a space"),
        ("size: 8", "size:8", 13, "A space must follow"),
        ("My Mazes", "My\nMazes", 3, "goes on from the line above"),
        ("My Mazes", "My\x0b Mazes", 2, "control character"),
        ("# A book", "```yaml", 1, "pasted text"),
        ("page: a4", "---\npage: a4", 17, "second document"),
        ("page: a4", "page: a4\npage: a5", 17, "line 16 has it too"),
        ("  - title: 'Harder'\n    count: 3", "    title: 'Harder'\n    count: 3", 14, "line 11 has it too"),
        ("{text: HI}", "{text: HI, text: HO}", 4, "line 4 has it too"),
    ],
)
def test_a_slip_is_found_at_its_line_and_mended(meant, typed, line, words):
    text = MEANT.replace(meant, typed, 1)
    problem = problems_of(text)[0]
    assert (problem.location.line, words in problem.message) == (line, True), problem
    assert not JARGON.search(problem.message)
    assert meaning(mended(text, problem.remedies[0])) == meaning(MEANT)


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Mazes: the return", "Mazes: the return"),
        ("Mazes: the return  # working title", "Mazes: the return"),
        ("“Mazes: the return”", "Mazes: the return"),
        ("Maze #1", "Maze #1"),
        ("#1 Mazes", "#1 Mazes"),
        ("'Tom's mazes'", "Tom's mazes"),
        ('"The "best" mazes"', 'The "best" mazes'),
        ('"Best" mazes', '"Best" mazes'),
        ("*Mazes", "*Mazes"),
        ("*Star* mazes", "*Star* mazes"),
        ("@home", "@home"),
        ("[Draft]", "[Draft]"),
        ("[Draft] Mazes", "[Draft] Mazes"),
    ],
)
def test_a_title_keeps_its_punctuation(typed, title):
    text = MEANT.replace("My Mazes", typed)
    (problem,) = problems_of(text)
    assert problem.location.line == 2
    assert meaning(mended(text, problem.remedies[0])) == meaning(MEANT) | {"title": title}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("paper: A4", "page: A4"),
        ("colors: yes", "ink: color"),
        ("roster: Ann Lee, Ben F., Cy", "roster: [Ann Lee, Ben F., Cy]"),
        ("roster:\n  Ann Lee\n  Ben Fox", "roster: [Ann Lee, Ben Fox]"),
        ("roster: |\n  Lee, Ann\n  Fox, Ben\n", "roster: ['Lee, Ann', 'Fox, Ben']"),
    ],
)
def test_a_likely_guess_at_a_setting_is_put_right(typed, meant):
    (problem,) = problems_of(text := f"title: T\n{typed}")
    assert meaning(mended(text, problem.remedies[0])) == meaning(f"title: T\n{meant}")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("title: T\nfollow: {multiples:3}", 'A space must follow the colon after "multiples"'),
        ("title: T\nroom: {text: Well done, Sam!}", "Put text that has a comma in quotes"),
        ("title: T\nfollow: {right: cat, hat, wrong: [cot]}", "a list in square brackets"),
        ("title: T\nfollow: {multiples: [2, 5]}", "a section of its own"),
        ("title: T\nfollow: [even, odd]", "a section of its own"),
        ("title: T\nroster: Year 2, spring.csv", "There is no file"),
        ("{\\rtf1\\ansi\n\\f0 title: T}", "Make Plain Text"),
    ],
)
def test_the_message_names_the_cause(text, words):
    assert words in problems_of(text)[0].message


@pytest.mark.parametrize("saved", ["Class 3B.csv", "class 3b.xlsx", "class 3b.csv.txt"])
def test_a_missing_file_points_to_its_namesake(saved):
    files = MemoryFiles({"book.yaml": b"title: T\nroster: class 3b.csv", saved: b"Ann", "class 3a.csv": b"Ben"})
    with pytest.raises(InputError, match=f"That folder has {saved}.$"):
        load_config(Path("book.yaml"), Inputs(files))


def test_a_file_indented_with_tabs_is_one_mistake():
    text = MEANT.replace("\n    ", "\n\t\t").replace("\n  ", "\n\t")
    (problem,) = problems_of(text)
    assert meaning(mended(text, problem.remedies[0])) == meaning(MEANT)


def test_either_of_a_repeated_key_can_be_kept():
    text = "title: T\ncover:\n  color: red\ncount: 2\ncover:\n  blurb: |\n    Fun\nsize: 5\n"
    (problem,) = problems_of(text)
    kept = [meaning(mended(text, remedy)) for remedy in problem.remedies]
    rest = {"title": "T", "count": "2", "size": "5"}
    assert kept == [rest | {"cover": {"color": "red"}}, rest | {"cover": {"blurb": "Fun\n"}}]


@pytest.mark.parametrize(
    ("meant", "typed"),
    [("page: a4", "page: “a4”"), ("size: 8", "size: ‘8’"), ("shape: cat", "shape: “cat”"), ('"{name}"', "{name}")],
)
def test_quotes_that_can_mean_only_one_thing(meant, typed):
    text = 'title: T\npage: a4\nsize: 8\nshape: cat\nroster: [Ann]\nheadline: "{name}"'
    books = (
        load_config(Path("book.yaml"), Inputs(MemoryFiles({"book.yaml": one.encode()})))
        for one in (text, text.replace(meant, typed))
    )
    assert len(set(map(repr, books))) == 1


def test_any_stray_or_missing_sign_is_explained_in_plain_words_and_has_a_remedy():
    dice, unreadable = random.Random(1), 0
    for _ in range(150):
        at = dice.randrange(len(MEANT))
        text = MEANT[:at] + dice.choice(["", "", *"\"'[]{}:#\t -"]) + MEANT[at + dice.randrange(2) :]
        for problem in problems_of(text)[:1]:
            if problem.code == "yaml-syntax":
                unreadable += 1
                assert not JARGON.search(problem.message) and problem.remedies, text
                assert problem not in problems_of(mended(text, problem.remedies[0])), text
    assert unreadable > 30
