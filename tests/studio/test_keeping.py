"""What was downloaded is kept, and no later edit is refused because of that."""

import io
import json
import zipfile
from types import SimpleNamespace

import pypdf
import pytest

from bridge.session import Session

BOOK = {"title": "Book", "seed": 1, "count": 2, "difficulty": "beginner"}


class Project:
    """Does with a session what the page does."""

    def __init__(self, files=(), **keys):
        self.session = Session(SimpleNamespace(report=lambda news: None))
        for name, text in dict(files).items():
            self.session.add_file(name, SimpleNamespace(to_bytes=text.encode))
        self.keys, self.lock, self.letters = {}, "", []
        self.edit(**keys)

    def edit(self, **keys):
        """Gives the fingerprints of the mazes then in view."""
        self.keys |= keys
        self.source = {"name": "book", "config": json.dumps(self.keys), "lock": self.lock}
        if self.lock:
            self.paired = self.session.pair(self.source, self.letters)
            self.source["lock"], self.letters = self.paired["lock"], self.paired["letters"]
        self.outline = self.session.build(self.source)
        return self.mazes

    @property
    def mazes(self):
        return [puzzle.maze.fingerprint for puzzle in self.session.built.publication.puzzles]

    def keep(self, *replaced):
        kept = self.session.keep(list(replaced), None)
        self.lock, self.letters = kept["lock"], kept["letters"]
        return self.edit()


@pytest.mark.parametrize("edit", [{"difficulty": "easy"}, {"seed": 2}, {"grid": "hex"}, {"collect": "CAT"}])
def test_an_edit_gives_new_mazes_and_changing_it_back_gives_the_kept_ones_even_after_another_download(edit):
    project = Project(**BOOK)
    first = project.keep(2)  # a replaced maze can come from nothing but the lock
    assert set(project.edit(**edit)).isdisjoint(first)
    assert (project.paired["renewed"], project.paired["lockedSeed"]) == ([1], "1" if "seed" in edit else None)
    second = project.keep(1)
    project.keys = {}
    assert (project.edit(**BOOK, subtitle="Again"), project.paired["renewed"]) == (first, [])
    assert project.edit(**edit) == second


def test_only_the_edited_section_gets_new_mazes():
    project = Project(title="Book", size=5, sections=[{"title": "A"}, {"title": "B"}])
    one, two = project.keep(1)
    after = project.edit(sections=[{"title": "A"}, {"title": "B", "size": 6}])
    assert after[0] == one and after[1] != two and project.paired["renewed"] == [2]


def test_kept_mazes_that_no_longer_fit_give_way_and_return():
    project = Project(**BOOK | {"difficulty": "medium", "count": 1})
    kept = project.keep(1)
    assert project.edit(min_path="8.5mm", orientation="landscape") != kept and project.outline["lockedMazesDidNotFit"]
    assert project.edit(orientation="portrait") == kept and not project.outline["lockedMazesDidNotFit"]


def test_a_book_can_avoid_the_mazes_that_it_had_itself():
    earlier = Project(**BOOK)
    kept = earlier.keep()
    project = Project({"earlier.lock": earlier.lock}, **BOOK)
    assert project.keep() == kept
    assert set(project.edit(avoid="earlier.lock")).isdisjoint(kept)


def test_the_answers_follow_the_sheets_in_one_pdf():
    project = Project(**BOOK, layout="worksheet")
    session = project.session
    whole, sheets, answers = (
        [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(data)).pages]
        for data in (session.whole(), session.pdf("book"), session.pdf("answers"))
    )
    assert project.outline["isOnePdf"] and len(sheets) == 2 and whole == sheets + answers


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ({"cover": "yes"}, ["book.pdf", "book-cover.pdf"]),
        ({"page": "18x24in", "answers": "separate"}, ["book.pdf", "book-answers.pdf"]),
    ],
)
def test_what_is_printed_apart_comes_as_files_of_one_zip(keys, names):
    project = Project(**BOOK, **keys)
    assert not project.outline["isOnePdf"]
    assert zipfile.ZipFile(io.BytesIO(project.session.whole())).namelist() == names
