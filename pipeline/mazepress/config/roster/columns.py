"""Finds the header of a table, and the columns that hold the names."""

import re
from dataclasses import dataclass, field, replace
from string import ascii_uppercase

from mazepress.config.roster.headings import NAME_ROLES, NEVER_A_NAME, Role, is_legal_name, plain, role_of
from mazepress.config.roster.tables import Row, Table

ROWS_ABOVE_HEADER = 20
LETTERS = [*ascii_uppercase, *(first + second for first in ascii_uppercase[:7] for second in ascii_uppercase)]


class Unclear(Exception):
    """A question for the user, about one row."""

    def __init__(self, row: Row, reason: str) -> None:
        self.row, self.reason = row, reason


@dataclass(frozen=True)
class Columns:
    first_row: int
    """The index of the first row under the header, or under the title if there is no header."""
    header: Row | None
    roles: dict[Role, int] = field(default_factory=dict)
    chosen: tuple[int, ...] = ()
    """The columns that make the name, where the roles do not say."""


def looks_like_a_name(cell: str) -> bool:
    letters, digits = len(re.findall(r"[^\W\d_]", cell)), len(re.findall(r"\d", cell))
    return letters > digits and "@" not in cell and not cell.startswith("#")


def header_index(table: Table) -> int | None:
    """The first of the rows that name the most columns."""
    rows = table.rows
    candidates = [index for index in range(min(len(rows), ROWS_ABOVE_HEADER)) if _could_be_header(rows, index)]
    return max(candidates, key=lambda index: (*header_strength(rows[index]), -index), default=None)


def header_strength(row: Row) -> tuple[int, bool]:
    return len(set(_roles_in(row).values())), len(row.filled) > 1


def columns_by_heading(table: Table, index: int) -> Columns:
    header, body = table.rows[index], table.rows[index + 1 :]
    by_role: dict[Role, list[int]] = {}
    for column, role in _roles_in(header).items():
        # A column headed "Student" may hold numbers.
        is_numeric = any(row.cell(column) for row in body) and not any(
            looks_like_a_name(row.cell(column)) for row in body
        )
        if not (role in NAME_ROLES and is_numeric):
            by_role.setdefault(role, []).append(column)
    roles = {role: _the_one(header, role, columns) for role, columns in by_role.items()}
    if not {Role.FULL, Role.FIRST, Role.PREFERRED} & roles.keys():
        raise Unclear(header, "No column holds first names or whole names")
    if Role.RELATIONSHIP in roles and Role.FULL in roles and plain(header.cells[roles[Role.FULL]]) == "name":
        raise Unclear(header, "These names may be those of relatives")
    if Role.FULL in roles and not {Role.FIRST, Role.LAST} & roles.keys():
        beside = roles[Role.FULL] + 1
        if body and not header.cell(beside) and all(looks_like_a_name(row.cell(beside)) for row in body):
            raise Unclear(header, "The names may go on in the next column, which has no heading")
    return Columns(index + 1, header, roles)


def columns_as_told(table: Table, wanted: tuple[str, ...]) -> Columns | None:
    """None if the table has no such columns."""
    for index, row in enumerate(table.rows[:ROWS_ABOVE_HEADER]):
        headings = [plain(cell) for cell in row.cells]
        if all(plain(name) and headings.count(plain(name)) == 1 for name in wanted):
            chosen = tuple(headings.index(plain(name)) for name in wanted)
            return Columns(index + 1, row, _other_roles(row), chosen)
    if not all(name.upper() in LETTERS for name in wanted):
        return None
    chosen = tuple(LETTERS.index(name.upper()) for name in wanted)
    if not all(any(row.cell(column) for row in table.rows) for column in chosen):
        return None
    if (found := header_index(table)) is not None:
        return Columns(found + 1, table.rows[found], _other_roles(table.rows[found]), chosen)
    columns = Columns(_rows_of_title(table.rows), None, chosen=chosen)
    return (
        replace(columns, first_row=columns.first_row + 1)
        if _has_odd_first_row(table.rows[columns.first_row :])
        else columns
    )


def columns_without_heading(table: Table) -> Columns:
    first = _rows_of_title(table.rows)
    rows = table.rows[first:]
    with_names = {column for row in rows for column, cell in enumerate(row.cells) if looks_like_a_name(cell)}
    if len(with_names) > 1 or _has_odd_first_row(rows):
        raise Unclear(
            next((row for row in rows if len(row.filled) > 1), rows[0]),
            "No column has a heading that says it holds names",
        )
    column = min(with_names, default=0)
    words = [len(row.cell(column).split()) for row in rows]
    if len(words) > 3 and words[0] == 1 and min(words[1:]) > 1:
        raise Unclear(rows[0], "The first line may be a heading or a name")
    return Columns(first, None, chosen=(column,))


def _roles_in(row: Row) -> dict[int, Role]:
    return {column: role for column, cell in enumerate(row.cells) if (role := role_of(cell))}


def _other_roles(header: Row) -> dict[Role, int]:
    return {role: column for column, role in _roles_in(header).items() if role not in NAME_ROLES}


def _the_one(header: Row, role: Role, columns: list[int]) -> int:
    everyday = [column for column in columns if not is_legal_name(header.cells[column])] or columns
    if len(everyday) > 1 and role in NAME_ROLES:
        raise Unclear(header, "More than one column could hold the pupils' names")
    return everyday[0]


def _could_be_header(rows: list[Row], index: int) -> bool:
    row, roles = rows[index], _roles_in(rows[index])
    if not NAME_ROLES.intersection(roles.values()):
        return False
    below = rows[index + 1] if index + 1 < len(rows) else Row(0, [])
    if len(row.filled) > 1:
        # "Student" all the way down a column of roles is data.
        return roles not in (_roles_in(below), _roles_in(rows[index - 1]) if index else None)
    if NEVER_A_NAME.search(row.filled[0]):
        return not (_roles_in(below) and (len(below.filled) > 1 or NEVER_A_NAME.search(below.filled[0])))
    return index == _rows_of_title(rows)


def _rows_of_title(rows: list[Row]) -> int:
    """How many rows at the top are plainly no pupils, such as "Class 4b"."""
    count = 0
    for row in rows[: min(len(rows) - 1, ROWS_ABOVE_HEADER)]:
        text = row.filled[0]
        is_numbered = (
            re.match(r"\d+[.)]? *\w\w", text) and not NEVER_A_NAME.search(text) and re.match(r"\d+[.) ]", text)
        )
        if len(row.filled) > 1 or is_numbered or not (re.search(r"^[^(]*\d|:$", text) or NEVER_A_NAME.search(text)):
            break
        count += 1
    return count


def _has_odd_first_row(rows: list[Row]) -> bool:
    """Words above a column of numbers make it a header."""
    if len(rows) < 2:
        return False
    return any(
        looks_like_a_name(cell)
        and all(re.search(r"\d", row.cell(column)) and not looks_like_a_name(row.cell(column)) for row in rows[1:])
        for column, cell in enumerate(rows[0].cells)
    )
