"""A section's opener and its running head must be there, and be its own."""

import pytest

from preflight.spoiling import change_tagged, change_words, deleted, failures, reword, rewrite, swap_pages

SECTIONS = [{"title": "North", "opener": "Cold and clear."}, {"title": "Thorn", "opener": True, "weave": 50}]
BOOK = {"size": 5, "page": "6x9in", "contents": True, "title_page": False, "answers": "none", "sections": SECTIONS}
NORTH, FIRST_MAZE, THORN = 2, 3, 4


def test_the_contents_point_to_the_openers(proved):
    texts = proved(**BOOK).texts()
    assert "North 2 Thorn 4" in texts[0] and texts[NORTH - 1] == "North Cold and clear."


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda pdf: rewrite(pdf, THORN, deleted), 'page 4: should open the section "Thorn"'),
        (lambda pdf: swap_pages(pdf, NORTH, THORN), "page 2: does not show the section's title"),
        (lambda pdf: change_words(pdf, NORTH, "Cold", deleted), "page 2: does not show the opener's text"),
        (lambda pdf: change_tagged(pdf, NORTH, "Art", 0, deleted), "page 2: has lost its picture"),
        (lambda pdf: change_words(pdf, FIRST_MAZE, "North", deleted), 'page 3: maze 1 should have the words "North'),
        (lambda pdf: reword(pdf, FIRST_MAZE, "North", "Thorn"), 'page 3: maze 1 should have the words "North'),
    ],
)
def test_a_spoilt_opener_or_head(proved, spoil, said):
    spoil((book := proved(**BOOK)).pdf)
    assert said in failures(book)
