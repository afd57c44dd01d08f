"""All that the page can ask for. Each method's twin is in src/engine/protocol.ts."""

import io
import json
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from bridge.browser import Browser, Buffer
from bridge.class_list import class_list
from bridge.pairing import Letter, paired
from bridge.pictures import decode_picture
from bridge.previews import outline_of, page_svg
from bridge.problems import described
from mazepress.base.inputs import Inputs, MemoryFiles
from mazepress.base.memory import Memory, Results, remembering
from mazepress.base.running import Runner
from mazepress.book.publication import DocumentKind, Publication
from mazepress.config.book_spec import Book
from mazepress.config.load import load_config
from mazepress.core.building import Plan, plan, publish, write
from mazepress.core.opening import is_long, opening_pages
from mazepress.core.series import is_wholly_locked, next_volume
from mazepress.errors import InputError, blame
from mazepress.errors.remedies import Value
from mazepress.lock import edit
from mazepress.lock.file import lock_text
from mazepress.lock.finding import lock_of
from mazepress.lock.match import match_lock, refuse_conflicts
from mazepress.notation.word_lists import pasted_list
from mazepress.selection.reroll import Change, rerolled
from mazepress.writers import writer
from mazepress.writers.pdf import document_bytes


class Built(NamedTuple):
    plan: Plan
    publication: Publication


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        for name, data in files:
            archive.writestr(name, data)
    return file.getvalue()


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
        planned = plan(book, inputs)
        self.built = Built(planned, publish(planned, self._runner))
        self._built_from, self._results_of_the_last_book = inputs, self._memory.used
        return outline_of(*self.built)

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

    def proof(self) -> bytes:
        ((_, page),) = writer("html").files(self.built.publication)
        return bytes(page)

    def everything(self) -> bytes:
        """What `mazepress build` writes, as a ZIP."""
        name = self.built.plan.book.name
        return _zipped((f"{name}/{path}", data) for path, data in write(*self.built, self._runner))

    def listing(self) -> bytes:
        """The pictures for a shop as a ZIP, whether or not `formats` asks for them."""
        pictures: list[tuple[str, bytes]] = []
        with blame(self.built.plan.book.source.of("font")):
            for picture in writer("listing").files(self.built.publication):
                pictures.append(picture)
                self._report_progress("Drawing the pictures", len(pictures), None)
        return _zipped(pictures)

    def check(self) -> dict[str, Any]:
        from mazepress.core.checking import check_files
        from mazepress.preflight.report import NOT_EXAMINED

        files = dict(self._pdfs_and_manifest())
        runner = Runner(progress=self._report_progress)
        report = check_files(self.built.plan.book, files.__getitem__, runner, self._built_from)
        failures = [{"rule": failure.rule, "message": str(failure)} for failure in report.failures]
        return {"rules": report.rules, "failures": failures, "notExamined": NOT_EXAMINED}

    def pair(self, source: dict[str, str], letters: list[Letter]) -> dict[str, Any]:
        """Each section's letter, and a lock that any build will read in that way."""
        book, inputs = self._load(source)
        found = paired(match_lock(book.origin, book.collection, inputs), letters)
        return {"letters": found.letters, "lock": found.new_lock or source["lock"]}

    def lock(self, source: dict[str, str], to_replace: list[int], change: Change | None) -> str:
        """A lock with all the book's mazes, and new ones for those numbers."""
        planned = plan(*self._load(source))
        if (last := max(to_replace, default=0)) > len(planned.slots):
            planned.book.source.home.refuse(
                "no-such-maze", f"There is no maze {last} any more. Wait for the new pages."
            )
        before = planned.carve(self._runner)
        after = rerolled(before, to_replace, planned.taken, change)
        replaced = [old for old, new in zip(before, after, strict=True) if old is not new]
        return lock_text(edit.with_puzzles(planned.lock, after, planned.shape_digests, replaced))

    def unlock(self, source: dict[str, str], sections: list[int]) -> str:
        """The lock without those sections' mazes. With no section named, it gives up all."""
        book, inputs = self._load(source)
        match = match_lock(book.origin, book.collection, inputs)
        kept = edit.released(match, [str(number) for number in sections])[0] if sections else []
        follows_another = match.path != lock_of(book.origin.config) or len(book.origin.configs) > 1
        return lock_text(kept) if follows_another or any(section.mazes for section in kept) else ""

    def sequel(self, source: dict[str, str]) -> dict[str, Any]:
        """The next volume's config, and the lock that this book must keep for it. That is empty for an edition."""
        book, inputs = self._load(source)
        match = match_lock(book.origin, book.collection, inputs)
        refuse_conflicts(match)
        volume = next_volume(book, inputs, Path())
        lock = source["lock"] if is_wholly_locked(match) else self.lock(source, [], None)
        return {"number": volume.number, "config": volume.config, "notes": volume.notes, "lock": lock}

    def _load(self, source: dict[str, str]) -> tuple[Book, Inputs]:
        config = Path(f"{source['name']}.yaml")
        files = self._files | {str(config): source["config"].encode(errors="replace")}
        if source["lock"]:
            files[str(lock_of(config))] = source["lock"].encode()
        inputs = Inputs(MemoryFiles(files), partial(decode_picture, self._browser))
        return load_config(config, inputs), inputs

    def _pdfs_and_manifest(self) -> Iterator[tuple[str, bytes]]:
        planned, publication = self.built
        only_pdf = replace(planned, book=replace(planned.book, formats=("pdf",)))
        return write(only_pdf, replace(publication, front_cover=None), self._runner)

    def _report_progress(self, stage: str, done: int, total: int | None) -> None:
        self._report(stage=stage, done=done, total=total)

    def _report(self, **news: object) -> None:
        self._browser.report(json.dumps(news))
