"""Vector PDF, with every font embedded."""

import hashlib
import io
import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen import canvas as canvases

from mazepress.base.version import __version__
from mazepress.book.publication import Publication
from mazepress.graphics.bands import in_bands
from mazepress.graphics.bounds import bounds_of
from mazepress.graphics.document import Document, Page
from mazepress.graphics.marks import Colour, Figure, Group, Mark, Marker, Path, Picture, Tagged, Text
from mazepress.writers import NamedBytes
from mazepress.writers.pdf_text import TextWriter, path_operators

FILL_OPERATORS = {1: "g", 3: "rg", 4: "k"}
CAPS_AND_JOINS = {"butt": "0 J 0 j", "round": "1 J 1 j", "square": "2 J 0 j"}
FIXED_DATE = "D:20000101000000Z"
"""PDF/X demands dates, and the same config must give the same bytes on any day."""
BLANK_ID = b"[<%s><%s>]" % (b"0" * 32, b"0" * 32)
"""Stands in for the file's identifier until that can be made from the finished bytes."""

Canvas: Any = canvases.Canvas  # its published type hints are wrong in places
rl_config.useA85 = 0  # it adds a quarter to the size, and most of the time


def files(publication: Publication) -> NamedBytes:
    for kind, document in publication.documents.items():
        yield kind.file_name(publication.book.name), document_bytes(document)


def page_bytes(page: Page) -> bytes:
    return document_bytes(Document([page]))


def document_bytes(document: Document) -> bytes:
    file = io.BytesIO()
    lines = (mark.line for page in document.pages for mark in _flattened(page.marks) if isinstance(mark, Text))
    text = TextWriter(lines)
    canvas = _Canvas(file, pageCompression=1, invariant=1, lang=document.language)
    # Every page's resources refer to this one dictionary.
    canvas._doc.idToObject[pdfdoc.BasicFonts].dict.update(text.resources(canvas._doc))
    painter = _Painter(canvas, text)
    titles = {number: title for title, number in document.bookmarks}
    for number, page in enumerate(document.pages_in_the_file, 1):
        painter.page(page)
        if number in titles:
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(titles[number].replace("\n", " "), str(number))
        canvas.showPage()
        shown = canvas._doc.Pages.pages[-1]
        shown.Contents = _packed(shown.stream)
    _describe(canvas, document)
    canvas.save()
    data = file.getvalue()
    at, own_id = data.rindex(BLANK_ID), BLANK_ID.replace(b"0" * 32, hashlib.sha256(data).hexdigest()[:32].encode())
    return b"".join([memoryview(data)[:at], own_id, data[at + len(own_id) :]])


class _Canvas(Canvas):  # type: ignore[misc]
    def _make_preamble(self) -> None:
        self._preamble = ""  # reportlab's own selects Helvetica, which it does not embed


def _packed(operators: str) -> Any:
    """reportlab's own level of compression takes three times as long to save a sixth."""
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Filter": "/FlateDecode"}), zlib.compress(operators.encode(), 1))


def _flattened(marks: Sequence[Mark]) -> Iterator[Mark]:
    """A reused group stays whole."""
    for mark in marks:
        if isinstance(mark, Tagged) or (isinstance(mark, Group) and not mark.reused):
            yield from _flattened(mark.marks)
        else:
            yield from _flattened([mark.mark]) if isinstance(mark, Marker) else [mark]


def _colour(colour: Colour) -> str:
    return " ".join(f"{round(part, 3):g}" for part in colour) + " " + FILL_OPERATORS[len(colour)]


def _paints(figure: Figure) -> Iterator[str]:
    if figure.fill:
        yield _colour(figure.fill)
    if figure.stroke:
        # Rounded up, so that a line at a printer's minimum never falls below it.
        yield f"{_colour(figure.stroke).upper()} {figure.width + 0.00005:.4f} w {CAPS_AND_JOINS[figure.cap]}"


def _painted(figure: Figure) -> str:
    filling = "B" if figure.stroke else "f"
    return "\n".join(path_operators(part) + (filling if figure.fill else "S") for part in in_bands(figure))


class _Painter:
    def __init__(self, canvas: Any, text: TextWriter) -> None:
        self.canvas = canvas
        self.forms: dict[Path | tuple[Mark, ...], str] = {}
        self._names: dict[tuple[bytes, tuple[float, ...]], str] = {}
        self._set_type = cache(text.operators)

    def page(self, page: Page) -> None:
        canvas = self.canvas
        for mark in _flattened(page.marks):
            if isinstance(mark, Figure) and mark.path.reused and mark.path not in self.forms:
                self._define_form(mark)
            elif isinstance(mark, Group) and tuple(mark.marks) not in self.forms:
                self._define_drawing(mark.marks)
        canvas.setPageSize((page.width, page.height))
        if trim := page.trim:
            canvas.setTrimBox((trim.x, page.height - trim.bottom, trim.right, page.height - trim.y))
            canvas.setBleedBox((0, 0, page.width, page.height))
        self._draw(Group(page.marks), f"1 0 0 -1 0 {page.height:.4f} cm")

    def _define_form(self, figure: Figure) -> None:
        """The bare stroke or fill: its colour and width come from each place that shows it."""
        low, high = float(figure.path.points.min()), float(figure.path.points.max())
        reach = high - low if figure.stroke else 0
        self.forms[figure.path] = self._form(_painted(figure), (low - reach, low - reach, high + reach, high + reach))

    def _define_drawing(self, figures: Sequence[Mark]) -> None:
        box = bounds_of(Group(figures))
        operators = (line for one in figures if isinstance(one, Figure) for line in (*_paints(one), _painted(one)))
        self.forms[tuple(figures)] = self._form("\n".join(operators), (box.x, box.y, box.right, box.bottom))

    def _form(self, operators: str, corners: tuple[float, ...]) -> str:
        """Its name. Equal drawings share one, whether or not they are one object."""
        content = (hashlib.sha256(operators.encode()).digest(), corners)
        if content not in self._names:
            self._names[content] = str(len(self._names))
            self.canvas.beginForm(self._names[content], *corners)
            self.canvas.endForm(Contents=_packed(operators), Resources=pdfdoc.PDFDictionary({}), compression=0)
        return self._names[content]

    def _draw(self, mark: Mark, transform: str = "") -> None:
        canvas = self.canvas
        match mark:
            case Group():
                canvas.addLiteral(
                    "q " + (transform or f"{mark.scale:.8f} 0 0 {mark.scale:.8f} {mark.x:.3f} {mark.y:.3f} cm")
                )
                if mark.reused:
                    canvas.doForm(self.forms[tuple(mark.marks)])
                for child in () if mark.reused else mark.marks:
                    self._draw(child)
                canvas.addLiteral("Q")
            case Marker():
                self._draw(Tagged("Marker", [mark.mark]))
            case Tagged():
                canvas.addLiteral(f"/{mark.tag} BMC")
                for child in mark.marks:
                    self._draw(child)
                canvas.addLiteral("EMC")
            case Figure():
                self._figure(mark)
            case Text():
                canvas.addLiteral(_colour(mark.colour))
                cos, sin = 1 - abs(mark.turn), mark.turn
                shown = self._set_type(mark.line, round(mark.size, 3))
                canvas.addLiteral(f"q {cos} {sin} {sin} {-cos} {mark.x:.3f} {mark.y:.3f} cm {shown} Q")
            case Picture(box=box):
                from mazepress.graphics.pixels import as_image

                canvas.addLiteral(f"q 1 0 0 -1 {box.x:.3f} {box.bottom:.3f} cm")
                canvas.drawImage(ImageReader(as_image(mark.pixels)), 0, 0, box.width, box.height)
                canvas.addLiteral("Q")

    def _figure(self, figure: Figure) -> None:
        for operators in _paints(figure):
            self.canvas.addLiteral(operators)
        if figure.path.reused:
            self.canvas.doForm(self.forms[figure.path])
        else:
            self.canvas.addLiteral(_painted(figure))


class _Info(pdfdoc.PDFInfo):
    def __init__(self, entries: dict[str, Any]) -> None:
        super().__init__()
        self.entries = entries

    def format(self, document: Any) -> Any:
        return pdfdoc.PDFDictionary(self.entries).format(document)


def _describe(canvas: Any, document: Document) -> None:
    """reportlab has no switch for a file without metadata, nor for PDF/X, so its objects are set directly."""
    inner = canvas._doc
    if document.turns_from_the_right:
        canvas.setViewerPreference("Direction", "R2L")
    texts = {"Title": document.title, "Author": document.author, "Creator": f"mazepress {__version__}"}
    entries: dict[str, Any] = {}
    if document.pdf_x:
        texts |= {"CreationDate": FIXED_DATE, "ModDate": FIXED_DATE}
        texts |= {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}
        entries["Trapped"] = "/False"
        intent = {"OutputConditionIdentifier": "CGATS TR 001", "RegistryName": "http://www.color.org", "Info": "SWOP"}
        strings = {key: pdfdoc.PDFString(value) for key, value in intent.items()}
        inner.Catalog.OutputIntents = pdfdoc.PDFArray(
            [pdfdoc.PDFDictionary({"Type": "/OutputIntent", "S": "/GTS_PDFX", **strings})]
        )
        inner.Catalog.__NoDefault__ = [*inner.Catalog.__NoDefault__, "OutputIntents"]
        inner.Catalog.Lang = None  # new in PDF 1.4
    entries |= {key: pdfdoc.PDFString(value) for key, value in texts.items() if value}
    inner.info = _Info({} if document.bare else entries)
    inner._ID = BLANK_ID  # reportlab's own would follow SOURCE_DATE_EPOCH, and be the same for every book
