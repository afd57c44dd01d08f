"""A remedy, once followed, leaves its problem gone."""

from dataclasses import replace

import pytest

import mazepress
from mazepress import InputError
from mazepress.errors.remedies import Remedy, RemoveKey, SetKey
from problems.following import problems_in, with_remedy
from support import build, run, write_config

KDP = "printer: kdp\npage: 6x9in\nsize: 4\n"

# The config, less its title; the code of its problem; and the label of every remedy.
CASES = [
    ("sise: 5", "unknown-key", ["Change it to `size`"]),
    ("size: 5\nsise: 6", "unknown-key", ["Remove `sise`"]),
    ("cover: {colr: red}", "unknown-key", ["Change it to `color`"]),
    ("sections: [{page: a4}]", "misplaced-key", ["Move it to the top level"]),
    ("cover: yes\nblurb: Fun for all", "misplaced-key", ["Move it under `cover`"]),
    ("badges: [New]", "misplaced-key", ["Move it under `cover`"]),
    ("grid: [square, hexx]", "unknown-value", ["Use `hex`"]),
    ("difficulty: eazy..hard", "unknown-value", ["Use `easy..hard`"]),
    ("difficulty: easy..har", "unknown-value", ["Use `easy..hard`"]),
    ("difficulty: hard..easy", "reversed-ramp", ["Use `easy..hard`"]),
    ("difficulty: easy..hard\nsize: 20..10", "reversed-ramp", ["Use `size: 10..20`"]),
    ("volume: 0", "bad-value", ["Use `1`"]),
    ("min_path: 4", "bad-value", ["Use `4mm`"]),
    ("page: 6x9", "bad-value", ["Use `6x9in`"]),
    ("page: 210x297", "bad-value", ["Use `210x297mm`"]),
    ("collect: CAT\nlogic: keys", "keys-clash", ["Keep only `collect`", "Keep only `logic`"]),
    ("follow: {right: [cat, dog], wrong: [dog, pen]}", "unusable-items", ["Count it as right"]),
    ("logic: keys\nsize: 400", "maze-too-large", ["Let the size choose itself"]),
    ("size: 9\nsections: [{count: 9000}, {count: 1200}]", "too-many-mazes", ["Remove 200 mazes"]),
    ("page: 200x200in\nsize: 1000..2000\ncount: 40", "book-too-large", None),
    (KDP + "count: 500\nroster: [Ann, Bo]", "too-many-pages", None),
    (KDP + f"count: 30\nback_pages: [{'blank, ' * 12}]", "too-many-blanks", ["Remove the blank pages"]),
    ("size:", "no-value", ["Remove it"]),
    ("grid: []", "no-value", ["Remove it"]),
    ("contents: maybe", "bad-value", ["Use `yes`", "Use `no`"]),
    ("braid: 0.25", "ambiguous-value", ["Use `25`"]),
    ("subtitle: Book #1", "comment-in-value", ["Use `Book #1`"]),
    ("subtitle: Mazes: the return", "yaml-syntax", ["Mend the line"]),
    ("sections:\n\t- size: 5", "yaml-syntax", ["Mend the line"]),
    ("extends: book.yaml", "extends-cycle", ["Remove it"]),
    ("shape: {text: A, invert: yes}", "keys-clash", ["Remove `invert`"]),
    ("follow: {multiples: 3, by: 2}", "keys-clash", ["Remove `by`"]),
    ("follow: {multiples: 5, up_to: 6}", "too-few-items", ["Use `up_to: 15`"]),
    ("follow: {count: 2..21, by: 2}", "count-misses-end", ["Use `count: 2..20`"]),
    ("difficulty: easy\neffort: 30..60", "keys-clash", ["Remove `difficulty`", "Remove `effort`"]),
    ("algorithm: kruskal\nstrategy: newest", "keys-clash", ["Use `algorithm: growing-tree`", "Remove `strategy`"]),
    ("room: fox\nlogic: keys", "keys-clash", ["Remove `room`"]),
    ("room: fox\ntrace: yes", "keys-clash", ["Remove `room`"]),
    ("room: fox\nscene: town", "keys-clash", ["Remove `room`", "Use `scene: none`"]),
    ("room: fox\nends: anywhere", "keys-clash", ["Use `ends: center`", "Use `ends: meet`"]),
    ("ends: meet\nalgorithm: eller", "keys-clash", ["Use `algorithm: kruskal`"]),
    ("starts: [Ann, Bo]", "key-has-no-effect", ["Remove `starts`", "Use `ends: meet`"]),
    ("starts: [Ann, Bo]\nfollow: even", "key-has-no-effect", ["Remove `starts`"]),
    ("printer: kdp\npage: 3x4in", "printer-cannot", ["Use `page: 4x6in`"]),
    ("printer: kdp\norientation: landscape", "printer-cannot", ["Use `page: 8.5x11in`"]),
    ("margin: 4in", "margin-too-wide", ["Remove `margin`"]),
    ("room: fox\nsize: 4", "maze-too-small", ["Use `size: 8`"]),
    (f"room: {{text: {'Hurrah' * 9}}}\nsize: 9\npage: a5", "text-does-not-fit", None),
    ("grid: hex\nweave: 20", "keys-clash", ["Use `weave: 0`"]),
    ("grid: circle\nends: corners", "keys-clash", ["Use `ends: border`", "Use `ends: center`"]),
    ("theme: farm\nends: none", "keys-clash", ["Remove `ends`", "Use `theme: none`"]),
    ("follow: even\nweave: 20", "keys-clash", ["Remove `weave`"]),
    ("theme: farm\nmarker_size: 5pt", "out-of-range", ["Use `30pt`"]),
    ("colors: {walls: navy}", "key-has-no-effect", ["Use `ink: color`", "Remove `colors`"]),
    ("formats: pdf\ntransparent: yes", "key-has-no-effect", ["Use `formats: [pdf, png]`", "Use `formats: [pdf, svg]`"]),
    (KDP + "margin: 0.1in", "margin-too-narrow", ["Use `margin: 0.25in`"]),
    (KDP + "ink: color\npaper: cream", "printer-cannot", ["Remove `paper`"]),
    (KDP + "cover: {first_page: yes}", "keys-clash", ["Remove `first_page`"]),
    (KDP + "count: 14", "too-few-pages", None),
    (KDP + "count: 24\ncover: {spine: 2in}", "wrong-spine", ["Remove `spine`"]),
    (KDP + "answers: none\nsections: [{count: 829}, {count: 2}]", "too-many-pages", ["Remove 6 mazes"]),
    (
        "roster: unclear.csv",
        "unclear-column",
        ["Ann Lee; Bo Chan", "Lee Ann; Chan Bo", "Name (Ann; Bo)", "Lee; Chan"],
    ),
    ("roster: {file: classes.xlsx}", "unclear-sheet", ["3A", "3B"]),
    ("shape: zzz\nsize: 30", "unknown-shape", ["Use `{text: ZZZ}`"]),
    ("shape: {text: HELLO}\nsize: 5", "maze-too-small", None),
    ("collect: crocodiles\nsize: 3", "maze-too-small", None),
    ("page: a5\nsections: [{size: 5}, {size: 70}]", "cells-too-small", None),
    ("size: 30\nwall: 20pt", "walls-too-thick", None),
    ("size: 30\nmin_path: 20mm", "corridors-too-narrow", None),
    ("size: 60\nanswer_layout: nine-up", "answers-too-small", None),
    ("size: 5\neffort: 300..400", "effort-out-of-reach", None),
]
"""None stands for labels whose figures come from measuring the maze or the book."""


@pytest.mark.parametrize(("text", "code", "labels"), CASES, ids=[case[0] for case in CASES])
def test_each_remedy_mends_its_problem(text, code, labels):
    texts = {"book.yaml": f"title: Test\n{text}\n"}
    (problem,) = problems_in(texts)
    assert problem.code == code and problem.remedies
    assert labels in (None, [remedy.label for remedy in problem.remedies])
    for remedy in problem.remedies:
        left = problems_in(with_remedy(texts, remedy))
        assert code not in [one.code for one in left], remedy.label


def test_a_long_ramp_is_told_at_once_how_many_mazes_fit():
    """Its answers take more room toward the end, and a shorter ramp still has that end."""
    texts = {"book.yaml": "title: T\nprinter: kdp\ntheme: farm\nshape: none\ndifficulty: beginner..hard\ncount: 1000"}
    (problem,) = problems_in(texts)
    (edit,) = problem.remedies[0].edits
    assert problems_in(with_remedy(texts, problem.remedies[0])) == []
    a_few_more = replace(edit, value=str(int(edit.value) + 20))
    assert problems_in(with_remedy(texts, Remedy("", (a_few_more,))))[0].code == "too-many-pages"


def first_edits(texts):
    (problem,) = problems_in(texts)
    assert problems_in(with_remedy(texts, problem.remedies[0])) == []
    return list(problem.remedies[0].edits)


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("font: [gone.ttf]", ("font",)),
        ("back_pages: [{page: gone.pdf}]", ("back_pages",)),
        ("back_pages: [certificate, {page: gone.pdf}]", ("back_pages", 1)),
        ("cover: {image: gone.png}", ("cover", "image")),
        ("sections: [{shape: gone.png}, {}]", ("sections", 0, "shape")),
    ],
)
def test_dropping_a_value_leaves_no_empty_list_and_takes_no_section_or_cover_along(text, path):
    assert first_edits({"book.yaml": f"title: T\nsize: 5\n{text}"}) == [RemoveKey("book.yaml", path)]


def test_an_inherited_key_is_overridden_in_just_the_sections_that_it_fails():
    text = "title: T\nsize: 6\nweave: 20\nsections: [{grid: [square, hex]}, {grid: square}, {grid: [square, hex]}]"
    assert first_edits({"book.yaml": text}) == [SetKey("book.yaml", ("sections", at, "weave"), "0") for at in (0, 2)]


def test_a_key_of_the_book_is_set_at_the_top_for_a_problem_in_a_section():
    (problem,) = problems_in({"book.yaml": "title: T\npage: a5\nmargin: 1.5in\nsections: [{size: 40}]"})
    paths = [edit.path for remedy in problem.remedies for edit in remedy.edits]
    assert paths == [("sections", 0, "size"), ("margin",), ("page",)]


@pytest.mark.parametrize(
    ("base", "own", "edit"),
    [
        ("margin: 0.1in", KDP + "count: 24", SetKey("book.yaml", ("margin",), "0.25in")),
        ("paper: cream", KDP + "count: 72\nink: color", SetKey("book.yaml", ("paper",), "white")),
        ("cover: {first_page: yes}", KDP + "count: 24", SetKey("book.yaml", ("cover", "first_page"), "no")),
        ("difficulty: eazy", "", SetKey("base.yaml", ("difficulty",), "easy")),
    ],
)
def test_the_config_that_is_extended_changes_only_if_the_mistake_is_its_own(base, own, edit):
    assert first_edits({"base.yaml": f"title: T\n{base}", "book.yaml": f"extends: base.yaml\n{own}"}) == [edit]


def test_nothing_is_offered_where_there_is_no_config_to_edit(tmp_path):
    with pytest.raises(InputError) as of_one_maze:
        mazepress.generate(difficulty="eazy")
    (tmp_path / "class.csv").write_text("Name,Difficulty\nAnn,eazy\nBo,easy\n")
    with pytest.raises(InputError) as of_a_class_list:
        build(write_config(tmp_path, roster="class.csv"))
    for (problem,) in (of_one_maze.value.problems, of_a_class_list.value.problems):
        assert 'Did you mean "easy"?' in problem.message and problem.remedies == ()


@pytest.mark.parametrize(
    ("verb", "edited"),
    [
        ("unlock", {"sections": [{"title": "A"}, {"title": "B", "size": 7}]}),
        ("pair", {"sections": [{"title": "C"}]}),
        ("reroll", {"avoid": "other.lock"}),
    ],
)
def test_an_action_on_the_lock_mends_its_problem(tmp_path, verb, edited):
    locked = {"size": 5, "sections": [{"title": "A"}, {"title": "B"}]}
    for stem in ("book", "other"):
        run("lock", write_config(tmp_path, stem, **locked))
    config = write_config(tmp_path, **locked | edited)
    with pytest.raises(InputError) as caught:
        build(config)
    (remedy,) = caught.value.problems[0].remedies
    assert remedy.action.verb == verb
    assert run(verb, config, *remedy.action.arguments).exit_code == 0
    assert build(config).mazes
