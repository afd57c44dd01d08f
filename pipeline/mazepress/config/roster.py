"""Reads a class list as schools export it."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections import Counter
from itertools import islice
from pathlib import Path

from mazepress import limits
from mazepress.base.inputs import Inputs
from mazepress.base.words import tidy
from mazepress.config import types, values
from mazepress.config.book_spec import Pupil
from mazepress.config.keys import ValueType
from mazepress.config.nodes import Node
from mazepress.errors import Invalid, Problems, SourceLocation

Row = tuple[int, list[str]]
"""A line's number and its cells."""
Entry = tuple[SourceLocation, str, str]
"""Where a pupil stands, the name and the level, as written."""

HEADINGS = {
    "full": "name names fullname student students studentname studentsname studentfullname pupil pupils "
    "pupilname childname learner learnername schuler schulerin schulername navn elev nom nomcomplet eleve "
    "nombrecompleto alumno ученик имена",
    "first": "firstname firstnames first givenname forename studentfirstname vorname fornavn prenom nombre име",
    "last": "lastname last surname familyname studentlastname nachname familienname etternavn nomdefamille "
    "apellido apellidos фамилия",
    "level": "difficulty",
}
ROLES = {heading: role for role, headings in HEADINGS.items() for heading in headings.split()}
ROWS_ABOVE_HEADER = 20
LONGEST_NAME = 100
SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
TOTAL = re.compile(r"(total|count|sum)( (students|pupils))?[\W\d]*", re.IGNORECASE)
UNCLEAR = 'It is unclear which column holds the names. Head it "Name", or use "First name" and "Last name".'
ROSTER = ValueType(
    "file",
    lambda node: node,
    lambda: {"anyOf": [types.FILE.schema(), {"type": "array", "items": types.FILE.schema(), "minItems": 1}]},
)


def read_roster(node: Node, inputs: Inputs) -> tuple[Pupil, ...]:
    if isinstance(node.value, list):
        entries = [(item.location, item.scalar(), "") for item in node.items()]
    else:
        entries = _entries(node.path(), inputs)
        if entries and TOTAL.fullmatch(entries[-1][1]):
            entries.pop()
    if not entries:
        raise Invalid("The roster has no names. List at least one pupil.")
    if len(entries) > limits.PUPILS:
        raise Invalid(f"The roster has over {limits.PUPILS:,} pupils. Split it into smaller ones.")

    problems, pupils, seen = Problems(), [], Counter[tuple[str, int | None]]()
    for place, written, level_word in entries:
        with problems.at(place):
            name = _first_then_last(_clean(written))
            if len(name) > LONGEST_NAME or not any(map(str.isalnum, name)):
                raise Invalid(f"A name of 1 to {LONGEST_NAME} characters belongs here. Add it, or delete the row.")
            level = values.level(level_word) if level_word else None
            pupils.append(Pupil(name, level, seen[name, level], place))
            seen[name, level] += 1
    problems.raise_any()
    return tuple(pupils)


def _clean(cell: str) -> str:
    return " ".join(tidy(cell).split())


def _first_then_last(name: str) -> str:
    last, _, first = (part.strip() for part in name.partition(","))
    return f"{first} {last}".strip() if "," not in first and not SUFFIX.fullmatch(first) else name


def _entries(path: Path, inputs: Inputs) -> list[Entry]:
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise Invalid(f"{path.suffix} files cannot be read. Save the list as .xlsx or as CSV UTF-8.")
    if path.suffix.lower() == ".xlsx":
        readings = [_sheet_rows(path, inputs.data(path, limits.ROSTER_BYTES))]
    else:
        text = inputs.text(path, limits.ROSTER_BYTES)
        readings = [_text_rows(path, text, delimiter) for delimiter in "\t;,"]

    # The header is the first of the rows that name the most columns.
    headers = [
        ((len(roles), sum(map(bool, rows[index][1])) > 1, -index), rows[index:], roles)
        for rows in readings
        for index in range(min(len(rows), ROWS_ABOVE_HEADER))
        if (roles := _roles(rows[index][1])).keys() - {"level"} and not _is_title_or_data(rows, index)
    ]
    if not headers:
        return _single_column(path, readings)
    _, ((line, header), *rows), roles = max(headers, key=lambda found: found[0])
    if roles.keys() - {"level"} == {"last"} or any(len(columns) > 1 for columns in roles.values()):
        SourceLocation(str(path), line).refuse(UNCLEAR)
    entries = []
    for line, cells in rows:
        place = SourceLocation(str(path), line)
        if any(cells[len(header) :]) and path.suffix.lower() != ".xlsx":
            place.refuse('This row has more cells than the header. Put a name with a comma in quotes: "Lee, Ann".')
        if cells != header:
            found = {role: "".join(cells[column : column + 1]) for role, (column,) in roles.items()}
            entries.append((place, _whole_name(found), found.get("level", "")))
    return entries


def _roles(cells: list[str]) -> dict[str, list[int]]:
    roles: dict[str, list[int]] = {}
    for column, cell in enumerate(cells):
        letters = "".join(filter(str.isalnum, unicodedata.normalize("NFD", cell.lower())))
        if letters in ROLES and "#" not in cell:
            roles.setdefault(ROLES[letters], []).append(column)
    return roles


def _is_title_or_data(rows: list[Row], index: int) -> bool:
    """As "Students" is above the header, or "Student" all the way down a column of roles."""
    cells = rows[index][1]
    below = rows[index + 1][1] if index + 1 < len(rows) else []
    if sum(map(bool, cells)) == 1:
        return bool(_roles(below))
    return _roles(cells) in (_roles(below), _roles(rows[index - 1][1]) if index else None)


def _whole_name(cells: dict[str, str]) -> str:
    full, first, last = (cells.get(role, "") for role in ("full", "first", "last"))
    # Beside only one of the two parts, "Name" may hold the other part or the whole.
    words = f" {full.replace(',', ' ')} "
    if full and not (first and last) and f" {first or last} " in words and full != (first or last):
        return full
    return " ".join(filter(None, (first, last) if first and last else (first, full, last)))


def _single_column(path: Path, readings: list[list[Row]]) -> list[Entry]:
    is_plain_list = path.suffix.lower() not in (".csv", ".tsv", ".xlsx")
    for rows in readings:
        for line, cells in rows:
            filled = [cell for cell in cells if cell]
            is_last_first = is_plain_list and rows is readings[-1] and len(filled) == 2
            if len(filled) > 1 and not (is_last_first and not re.search(r"[\d@]", "".join(filled))):
                SourceLocation(str(path), line).refuse(UNCLEAR)
    return [(SourceLocation(str(path), line), "".join(cells).strip(",; "), "") for line, cells in readings[0]]


def _text_rows(path: Path, text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = ((reader.line_num, [_clean(cell) for cell in cells]) for cells in reader)
        filled = (row for row in rows if "".join(row[1]).strip(",; "))
        return list(islice(filled, limits.PUPILS + ROWS_ABOVE_HEADER + 1))
    except csv.Error as error:
        SourceLocation(str(path), reader.line_num).refuse(f"This cannot be read ({error}). Check its quotes.")


def _sheet_rows(path: Path, data: bytes) -> list[Row]:
    import openpyxl

    file = io.BytesIO(data)
    try:
        if sum(part.file_size for part in zipfile.ZipFile(file).infolist()) > limits.ROSTER_BYTES:
            raise ValueError("over 20 MB unpacked")
        with warnings.catch_warnings(action="ignore"):
            sheet = openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets[0]
            table = enumerate(sheet.iter_rows(max_row=20 * limits.PUPILS, max_col=200, values_only=True), 1)
            return [
                (line, ["" if cell is None else _clean(str(cell)) for cell in cells])
                for line, cells in table
                if any(cell is not None and str(cell).strip() for cell in cells)
            ]
    except Exception as error:  # a damaged workbook fails in openpyxl with almost any type of error
        raise Invalid(f"{path} is not a readable workbook ({error}). Save it as CSV UTF-8.") from None
