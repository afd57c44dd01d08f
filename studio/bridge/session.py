"""All that the page can ask for. Each method's twin is in src/engine/protocol.ts."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from bridge.browser import Browser, Buffer
from bridge.class_list import class_list
from bridge.downloads import whole_job, zipped
from bridge.pairing import Letter, paired, set_aside
from bridge.pictures import decode_picture
from bridge.previews import cartoon_svg, outline_of, page_svg
from bridge.problems import described
from mazepress.base.inputs import Inputs, MemoryFiles
from mazepress.base.memory import Memory, Results, remembering
from mazepress.base.running import Runner
from mazepress.book.publication import DocumentKind, Publication
from mazepress.config.book_spec import Book
from mazepress.core.building import Plan, plan, publish, write
from mazepress.core.opening import is_long, opening_pages
from mazepress.core.reading import load_for_a_build
from mazepress.core.series import is_wholly_locked, next_volume
from mazepress.errors import InputError, blame
from mazepress.errors.remedies import Value
from mazepress.lock import edit
from mazepress.lock.file import lock_text
from mazepress.lock.finding import avoided_fingerprints, lock_of
from mazepress.lock.match import match_lock
from mazepress.notation.word_lists import pasted_list
from mazepress.selection.reroll import Change, rerolled
from mazepress.writers import writer
from mazepress.writers.pdf import document_bytes


class Built(NamedTuple):
    plan: Plan
    publication: Publication


class ProjectFiles(MemoryFiles):
    def names_in(self, folder: Path) -> list[str]:
        """A project never loses its own lock, so a build need not ask about other locks that lie beside it."""
        return [name for name in super().names_in(folder) if not name.endswith(".lock")]


class Session:
    built: Built
    """The last build that succeeded. The page asks for nothing of it before there is one."""
    _built_from: Inputs

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._files: dict[str, bytes] = {}
        self._runner = Runner(progress=self._report_progress)
        self._memory = Memory({})
        self._results_of_the_last_book: Results = {}

    def run(self, method: str, arguments: str) -> bytes | str:
        """A file's bytes, or JSON: the method's `value`, or the `problems` that stopped it."""
        if method == "build":
            # The build before may have been cancelled half way, so the last whole one counts too.
            self._memory = Memory(self._results_of_the_last_book | self._memory.used)
        try:
            with remembering(self._memory):
                value = getattr(self, method)(*json.loads(arguments))
        except InputError as error:
            return json.dumps({"problems": [described(problem) for problem in error.problems]})
        return value if isinstance(value, bytes) else json.dumps({"value": value})

    def forget_files(self) -> None:
        self._files = {}

    def add_file(self, name: str, data: Buffer) -> None:
        self._files[name] = data.to_bytes()

    def build(self, source: dict[str, str]) -> dict[str, Any]:
        book, inputs = self._load(source)
        if is_long(book):
            self._report_progress("Making the first pages", 0, None)
            with suppress(InputError):  # the whole build reports any mistake, and more exactly
                pages = opening_pages(book, inputs, Runner())
                self._report(
                    opening=[{"width": one.width, "height": one.height, "svg": page_svg(one)} for one in pages]
                )
        self._report_progress("Planning", 0, None)
        is_renewed = False
        try:
            built = self._made(book, inputs)
        except InputError:
            # Locked mazes cannot change their size, as new ones can for a smaller page or for large print.
            match = match_lock(book.origin, book.collection, inputs)
            if not match.path:
                raise
            every = [section.number for section in book.collection.sections]
            book, inputs = self._load(source | {"lock": set_aside(match, every)})
            built, is_renewed = self._made(book, inputs), True
        self.built, self._built_from, self._results_of_the_last_book = built, inputs, self._memory.used
        return outline_of(*built) | {"lockedMazesDidNotFit": is_renewed}

    def class_list(self, roster: Value, pasted: str | None) -> dict[str, Any]:
        """Text that was `pasted` is read as the file pasted.txt."""
        files = self._files if pasted is None else {"pasted.txt": pasted.encode(errors="replace")}
        return class_list(roster, Inputs(MemoryFiles(files), partial(decode_picture, self._browser)))

    def word_list(self, text: str) -> dict[str, Any]:
        return pasted_list(text.splitlines())._asdict()

    def page(self, kind: str, index: int) -> str:
        return page_svg(self.built.publication.documents[DocumentKind(kind)].pages[index])

    def pdf(self, kind: str) -> bytes:
        with blame(self.built.plan.book.source.of("font")):
            return document_bytes(self.built.publication.documents[DocumentKind(kind)])

    def whole(self) -> bytes:
        with blame(self.built.plan.book.source.of("font")):
            return whole_job(self.built.publication)

    def cartoon(self, name: str, is_in_colour: bool) -> str:
        return cartoon_svg(name, is_in_colour)

    def proof(self) -> bytes:
        ((_, page),) = writer("html").files(self.built.publication)
        return bytes(page)

    def everything(self) -> bytes:
        """What `mazepress build` writes, as a ZIP."""
        name = self.built.plan.book.name
        return zipped((f"{name}/{path}", data) for path, data in write(*self.built, self._runner))

    def listing(self) -> bytes:
        """The pictures for a shop as a ZIP, whether or not `formats` asks for them."""
        pictures: list[tuple[str, bytes]] = []
        with blame(self.built.plan.book.source.of("font")):
            for picture in writer("listing").files(self.built.publication):
                pictures.append(picture)
                self._report_progress("Drawing the pictures", len(pictures), None)
        return zipped(pictures)

    def check(self) -> dict[str, Any]:
        from mazepress.core.checking import check_files
        from mazepress.preflight.report import NOT_EXAMINED

        files = dict(self._pdfs_and_manifest())
        runner = Runner(progress=self._report_progress)
        report = check_files(self.built.plan.book, files.__getitem__, runner, self._built_from)
        failures = [{"rule": failure.rule, "message": str(failure)} for failure in report.failures]
        return {"rules": report.rules, "failures": failures, "notExamined": NOT_EXAMINED}

    def pair(self, source: dict[str, str], letters: list[Letter]) -> dict[str, Any]:
        """Each section's letter, and a lock that any build of this config will take."""
        book, inputs = self._load(source)
        avoided = avoided_fingerprints(book.origin, inputs)
        found = paired(match_lock(book.origin, book.collection, inputs), letters, avoided)
        lock = found.new_lock or source["lock"]
        return {"letters": found.letters, "lock": lock, "renewed": found.renewed, "lockedSeed": found.locked_seed}

    def keep(self, to_replace: list[int], change: Change | None) -> dict[str, Any]:
        """A lock with all the built mazes, and new ones for those numbers; and each section's letter in it."""
        planned, before = self.built.plan, list(self.built.publication.puzzles)
        if (last := max(to_replace, default=0)) > len(before):
            planned.book.source.home.refuse(
                "no-such-maze", f"There is no maze {last} any more. Wait for the new pages."
            )
        after = rerolled(before, to_replace, planned.taken, change)
        replaced = [old for old, new in zip(before, after, strict=True) if old is not new]
        sections = edit.with_puzzles(planned.lock, after, planned.shape_digests, replaced)
        letters = [section.letter for section in sections[: len(planned.book.collection.sections)]]
        return {"lock": lock_text(sections), "letters": letters}

    def lock(self, source: dict[str, str]) -> str:
        """A lock with all the mazes of any project. The built book stays as it is."""
        planned = plan(*self._load(source))
        return lock_text(edit.with_puzzles(planned.lock, planned.carve(self._runner), planned.shape_digests))

    def without_picture(self, source: dict[str, str], name: str) -> str:
        """A lock that gives new mazes to the sections that are made from this file."""
        book, _ = self._load(source)
        numbers = [
            section.number
            for section in book.collection.sections
            if section.own_sources and any(name in words for words in section.mazes.settings().values())
        ]
        return self.without_sections(source, numbers) if numbers else source["lock"]

    def without_sections(self, source: dict[str, str], numbers: list[int]) -> str:
        """A lock that gives new mazes to these sections."""
        book, inputs = self._load(source)
        return set_aside(match_lock(book.origin, book.collection, inputs), numbers)

    def sequel(self) -> dict[str, Any]:
        """The next volume's config, and whether it avoids a lock of the built book's own. An edition may have none."""
        planned = self.built.plan
        volume = next_volume(planned.book, self._built_from, Path())
        is_edition = is_wholly_locked(planned.lock) and planned.lock.path != lock_of(planned.book.origin.config)
        return {"number": volume.number, "config": volume.config, "notes": volume.notes, "needsLock": not is_edition}

    def _made(self, book: Book, inputs: Inputs) -> Built:
        planned = plan(book, inputs)
        return Built(planned, publish(planned, self._runner))

    def _load(self, source: dict[str, str]) -> tuple[Book, Inputs]:
        config = Path(f"{source['name']}.yaml")
        files = self._files | {str(config): source["config"].encode(errors="replace")}
        if source["lock"]:
            files[str(lock_of(config))] = source["lock"].encode()
        inputs = Inputs(ProjectFiles(files), partial(decode_picture, self._browser))
        return load_for_a_build(config, inputs), inputs

    def _pdfs_and_manifest(self) -> Iterator[tuple[str, bytes]]:
        planned, publication = self.built
        only_pdf = replace(planned, book=replace(planned.book, formats=("pdf",)))
        return write(only_pdf, replace(publication, front_cover=None), self._runner)

    def _report_progress(self, stage: str, done: int, total: int | None) -> None:
        self._report(stage=stage, done=done, total=total)

    def _report(self, **news: object) -> None:
        self._browser.report(json.dumps(news))
