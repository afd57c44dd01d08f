"""A roster file as rows of text, whatever its format."""

import csv
import html
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from mazepress import limits
from mazepress.base.inputs import Inputs
from mazepress.base.words import tidy
from mazepress.errors import Invalid, SourceLocation
from mazepress.frozen import frozen

OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods")
DELIMITERS = "\t;,"
MOST_ROWS, MOST_COLUMNS = 2 * limits.PUPILS + 100, 200
NO_VALUE = "#NO-VALUE"
"""Stands for a formula whose result the file does not hold."""
OPEN_QUOTE = 'A quote (") opens on this line and does not close at the end of its cell. Close it, or delete it.'
SEPARATOR_HINT = re.compile(r'"?sep=(.)"?\s*\n', re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: list[str]
    """In a text file, a cell keeps its line breaks."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@frozen
class Table:
    rows: list[Row]
    """Without the blank ones."""
    sheet: str = ""
    """Its name, in a workbook."""
    is_hidden: bool = False
    delimiter: str = ""
    """In a text file."""
    is_prose: bool = False
    """Its delimiter is a comma that a person typed, and which may therefore belong to a name."""


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm", *OTHER_WORKBOOKS)


def text_tables(path: Path, inputs: Inputs) -> list[Table]:
    """One for each delimiter that the file could have."""
    if path.suffix.lower() == ".numbers":
        raise Invalid("unreadable-roster", "A .numbers file cannot be read. Export the list as .xlsx or CSV.")
    text, delimiters = inputs.text(path, limits.ROSTER_BYTES), DELIMITERS
    if hint := SEPARATOR_HINT.match(text):
        text, delimiters = "\n" + text[hint.end() :], hint[1]
    tables, broken = [], []
    is_typed = not hint and (path.suffix.lower() not in (".csv", ".tsv") or 2 * text.count(", ") > text.count(","))
    for delimiter in delimiters:
        try:
            rows = _without_blanks(_text_rows(text, delimiter))
            tables.append(Table(rows, delimiter=delimiter, is_prose=is_typed and delimiter == ","))
        except _OpenQuote as error:
            broken.append((text.count(delimiter), error.line))
    # Quotes that are right for the file's own delimiter look wrong for the others.
    if broken and (not tables or max(broken)[0] > max(text.count(table.delimiter) for table in tables)):
        SourceLocation(str(path), max(broken)[1]).refuse("bad-row", OPEN_QUOTE)
    return tables


def workbook_tables(path: Path, inputs: Inputs) -> list[Table]:
    data = inputs.data(path, limits.ROSTER_BYTES)
    try:
        if zipfile.is_zipfile(io.BytesIO(data)):
            unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
            if unpacked > limits.ROSTER_BYTES:
                raise ValueError("over 20 MB unpacked")
        with warnings.catch_warnings(action="ignore"):
            return list(_other_sheets(data) if path.suffix.lower() in OTHER_WORKBOOKS else _excel_sheets(data))
    except Exception as error:  # a damaged workbook fails with almost any type of error
        raise Invalid(
            "unreadable-roster", f"{path} is not a readable workbook ({error}). Save it again as .xlsx."
        ) from None


class _OpenQuote(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


def _text_rows(text: str, delimiter: str) -> Iterator[Row]:
    # Spaces after a closing quote are a slip of the hand, not an open quote.
    text = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield Row(line, ["\n".join(map(_single_spaced, tidy(cell).split("\n"))) for cell in cells])
            line = reader.line_num + 1
    except csv.Error:
        raise _OpenQuote(line) from None


def _excel_sheets(data: bytes) -> Iterator[Table]:
    """By openpyxl, since it tells a formula with no saved result from an empty cell."""
    import openpyxl
    from openpyxl.utils.escape import unescape

    def shown(result: object, formula: object) -> str:
        if result is None:
            return "" if formula is None else NO_VALUE
        return _single_spaced(tidy(unescape(str(result))))

    books = (openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (True, False))
    for results, formulas in zip(*(book.worksheets for book in books), strict=True):
        grids = (
            sheet.iter_rows(max_row=10 * MOST_ROWS, max_col=MOST_COLUMNS, values_only=True)
            for sheet in (results, formulas)
        )
        rows = (Row(line, list(map(shown, *both))) for line, both in enumerate(zip(*grids, strict=True), 1))
        yield Table(_without_blanks(rows), results.title, results.sheet_state != "visible")


def _other_sheets(data: bytes) -> Iterator[Table]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book: Any = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for index, about in enumerate(book.sheets_metadata):
        grid = book.get_sheet_by_index(index).to_python(skip_empty_area=False, nrows=10 * MOST_ROWS)
        rows = (Row(line, [_single_spaced(tidy(str(cell))) for cell in cells]) for line, cells in enumerate(grid, 1))
        yield Table(_without_blanks(rows), about.name, about.visible != SheetVisibleEnum.Visible)


def _without_blanks(rows: Iterable[Row]) -> list[Row]:
    return list(islice((row for row in rows if "".join(row.cells).strip(",; ")), MOST_ROWS))


def _single_spaced(text: str) -> str:
    """Exports from web pages may leave an apostrophe as &#39;."""
    return " ".join(re.sub(r"&#?\w+;", lambda code: html.unescape(code[0]), text).split())
