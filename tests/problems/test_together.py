"""Mistakes that do not depend on one another come in one refusal, and so do changes that help only together."""

from problems.following import problems_in, with_remedy


def book(text):
    return {"book.yaml": f"title: T\n{text}"}


def test_bad_files_are_named_beside_a_bad_key():
    texts = book("count: many\nfont: gone.ttf\nshape: gone.png\navoid: gone.lock\nmarkers: {start: dog, finish: a.png}")
    assert [problem.location.line for problem in problems_in(texts)] == [2, 3, 4, 5, 6]


def test_a_picture_is_not_judged_against_a_page_that_could_not_be_read():
    assert [problem.location.key for problem in problems_in(book("page: big\nbackground: small.png"))] == ["page"]


def test_keeping_one_kind_removes_the_keys_that_it_rules_out():
    texts = book("collect: CAT\nlogic: keys\nbraid: 20")
    remedy = problems_in(texts)[0].remedies[0]
    assert remedy.label == "Keep only `collect`, without `braid`"
    assert problems_in(with_remedy(texts, remedy)) == []


def test_changes_that_help_only_together_are_one_remedy():
    texts = book("collect: responsibility\npage: 4x6in\nprinter: kdp\nlayout: six-up\nmargin: 1.4in\nwall: 0.75pt")
    (problem,) = problems_in(texts)
    (remedy,) = problem.remedies
    assert (problem.code, remedy.label) == ("cells-too-small", "Remove `layout` and `margin`")
    assert [left.code for left in problems_in(with_remedy(texts, remedy))] == ["too-few-pages"]


def test_a_page_with_no_room_at_all_has_a_remedy():
    texts = book("theme: farm\npage: 2x2in\nfollow: even")
    (problem,) = problems_in(texts)
    assert problems_in(with_remedy(texts, problem.remedies[0])) == []
