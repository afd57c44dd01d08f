"""Sees that the pages which hold no maze come in their order, and that the contents list them rightly."""

from collections.abc import Iterator

from mazepress.preflight.captions import number_faults
from mazepress.preflight.cover_words import first_page_faults
from mazepress.preflight.front_pages import (
    added_page_faults,
    contents_page_faults,
    copyright_page_faults,
    introduction_faults,
    title_page_faults,
)
from mazepress.preflight.openers import first_page_of_section, opener_faults, openers_due, title_of_section
from mazepress.preflight.places import ListedMaze
from mazepress.preflight.report import Faults
from mazepress.preflight.requirements import AddedPageRequirements, Requirements
from mazepress.preflight.sheet import Sheet, TextRun, squeezed, words_of

COVER = AddedPageRequirements("front cover", "", is_a_picture=True)


class FrontMatterJudge:
    """Is shown those pages in order, and holds each to the next part that is due."""

    def __init__(self, mazes: list[ListedMaze], required: Requirements) -> None:
        self._mazes, self._required = mazes, required
        wording, labels = required.wording, required.wording.labels
        parts = [
            (COVER.name, "", required.opens_with_the_cover),
            ("title page", wording.title, wording.has_title_page),
            ("copyright page", wording.copyright, bool(wording.copyright)),
            *((page.name, page.opening, True) for page in required.front_pages),
            ("contents", labels["contents"], wording.has_contents),
            ("introduction", labels["how_to_solve"], wording.has_intro),
            *((page.name, page.opening, True) for page in required.back_pages),
        ]
        self._due = [(part, squeezed(opening)) for part, opening, is_wanted in parts if is_wanted]
        self._added = {page.name: page for page in (COVER, *required.front_pages, *required.back_pages)}
        self._pages: dict[str, list[int]] = {}
        self._contents = ""
        self._openers = openers_due(mazes, required)
        printings = (at for maze in mazes for at in (maze.puzzle, maze.answer) if at)
        self._last_maze_page = max(at.page for at in printings if at.file == required.book_file)

    def page_faults(self, sheet: Sheet) -> Faults:
        if sheet.is_blank:
            return
        if opener := self._openers.pop(sheet.number, None):
            yield from opener_faults(sheet, opener)
            return
        part = self._part_on(sheet)
        if not part:
            due = f"the {self._due[0][0]}" if self._due else "a blank page"
            yield "order", f"is not {due}, which belongs here"
            self.pass_over()
            return
        self._pages.setdefault(part, []).append(sheet.number)
        body = sheet.runs
        if part in ("contents", "introduction") or (part in self._added and self._added[part].is_numbered):
            foot = _last_line(sheet.runs)
            yield from number_faults(sheet, foot, self._required)
            body = [run for run in body if run not in foot]
        if part == "contents":
            self._contents += words_of(body).removeprefix(squeezed(self._required.wording.labels["contents"]))
            yield from contents_page_faults(sheet, body)
        elif part == COVER.name:
            yield from first_page_faults(sheet, self._required)
        elif part == "introduction":
            yield from introduction_faults(sheet, body, self._mazes, self._required)
        elif part == "title page":
            yield from title_page_faults(sheet, self._required)
        elif part == "copyright page":
            yield from copyright_page_faults(sheet, self._required)
        else:
            yield from added_page_faults(sheet, self._added[part], self._required)

    def pass_over(self) -> None:
        """For a page that has failed already, so that the pages after it are not blamed too."""
        del self._due[:1]

    def final_faults(self) -> Iterator[tuple[int, str, str]]:
        """A page, a rule and how it is broken."""
        for part, _ in self._due:
            yield 0, "order", f"has no {part}"
        for page, opener in self._openers.items():
            yield max(0, page), "order", f'should open the section "{opener.title}"'
        if pages := self._pages.get("contents"):
            left = self._contents
            for title, page in self._entries():
                if not left.startswith(entry := squeezed(f"{title}{page}")):
                    yield pages[0], "contents", f'should list "{title}" on page {page}'
                    return
                left = left.removeprefix(entry)
            if left:
                yield pages[0], "contents", f'has "{left[:40]}" after its last entry'

    def _part_on(self, sheet: Sheet) -> str | None:
        is_back_due = len(self._due) <= len(self._required.back_pages)
        if sheet.number > self._mazes[0].puzzle.page and not (is_back_due and sheet.number > self._last_maze_page):
            return None
        if self._due and (added := self._added.get(self._due[0][0])) and added.is_a_picture != sheet.is_on_a_picture:
            return None
        text = words_of(sheet.runs)  # whether they can be read is judged once the page is known
        is_too_early = is_back_due and sheet.number < self._last_maze_page
        if self._due and not is_too_early and text.startswith(self._due[0][1]):
            return self._due.pop(0)[0]
        follows_the_contents = sheet.number - 1 in self._pages.get("contents", [])
        if follows_the_contents and text.startswith(squeezed(self._required.wording.labels["contents"])):
            return "contents"
        return None

    def _entries(self) -> Iterator[tuple[str, int]]:
        labels, mazes = self._required.wording.labels, self._mazes
        yield from self._titled(self._required.front_pages)
        for page in self._pages.get("introduction", []):
            yield labels["how_to_solve"], page
        for before, maze in zip([None, *mazes], mazes, strict=False):
            if maze.pupil and (before is None or before.reader != maze.reader):
                yield maze.pupil, first_page_of_section(maze, self._required)
            elif not maze.pupil and maze.is_first_of_section:
                yield title_of_section(maze, self._required), first_page_of_section(maze, self._required)
        answers = [maze.answer.page for maze in mazes if maze.answer]
        if answers and not self._required.separate_answers:
            yield labels["answers"], min(answers)
        yield from self._titled(self._required.back_pages)

    def _titled(self, added: list[AddedPageRequirements]) -> Iterator[tuple[str, int]]:
        return ((page.title, number) for page in added if page.title for number in self._pages.get(page.name, []))


def _last_line(runs: list[TextRun]) -> list[TextRun]:
    lowest = max((run.box for run in runs if run.text), key=lambda box: box.centre[1], default=None)
    return [run for run in runs if lowest and run.box.bottom > lowest.centre[1]]
