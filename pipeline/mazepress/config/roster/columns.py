"""Finds the header of a table, and the columns that hold the names."""

import re
from collections.abc import Sequence
from dataclasses import field
from itertools import permutations
from string import ascii_uppercase

from mazepress.config.roster.headings import NAME_ROLES, NEVER_A_NAME, Role, is_legal_name, plain, role_of
from mazepress.config.roster.keys import RosterFile
from mazepress.config.roster.names import looks_like_a_name
from mazepress.config.roster.other_rows import after_its_group, level_in
from mazepress.config.roster.questions import Answer, Question, Unanswered, sample
from mazepress.config.roster.tables import Row, Table
from mazepress.errors.remedies import Value
from mazepress.frozen import frozen

ROWS_ABOVE_HEADER, MOST_COLUMNS_SHOWN = 20, 12
LETTERS = [*ascii_uppercase, *(first + second for first in ascii_uppercase[:7] for second in ascii_uppercase)]


@frozen
class Columns:
    first_row: int
    """The index of the first row under the header, or under the title if there is no header."""
    header: Row | None
    roles: dict[Role, int] = field(default_factory=dict)
    chosen: tuple[int, ...] = ()
    """The columns that make the name, where the roles do not say."""
    has_several_in_a_row: bool = False
    """Every cell is then a pupil's."""
    doubt: Question | None = None
    """What was assumed, as its first answer."""


def which_column(row: Row, body: Sequence[Row], reason: str) -> Question:
    """Each answer shows what it would give. Two neighbours of single words may be the parts of a name."""
    shown = [one for one in body[:ROWS_ABOVE_HEADER] if len(one.filled) > 1] or body[:ROWS_ABOVE_HEADER]
    worded = [at for at in range(len(LETTERS)) if any(looks_like_a_name(one.cell(at)) for one in shown)]
    worded = [at for at in worded if not all(level_in(one.cell(at)) for one in shown)][:MOST_COLUMNS_SHOWN]
    single = [at for at in worded if 2 * sum(len(one.cell(at).split()) > 1 for one in shown) <= len(shown)]
    answers = []
    for columns in [*permutations(single[:2], 2), *([at] for at in worded)]:
        letters: list[Value] = [LETTERS[at] for at in columns]
        names = sample(" ".join(map(one.cell, columns)) for one in shown)
        headings = [row.cell(at)[:30] for at in columns]
        label = f"{' + '.join(headings)} ({names})" if all(headings) and row not in body else names
        answers.append(Answer(label, {"column": letters if len(letters) > 1 else letters[0]}))
    return Question("unclear-column", row.line, f"{reason}. Which are the pupils' names?", tuple(answers))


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
        if not (role in NAME_ROLES and is_numeric) or Role.INCLUDE in _roles_in(header).values():
            by_role.setdefault(role, []).append(column)
    roles = {role: _the_one(header, body, role, columns) for role, columns in by_role.items()}
    if not {Role.FULL, Role.FIRST, Role.PREFERRED} & roles.keys():
        raise Unanswered(which_column(header, body, "No column holds first names or whole names"))
    if Role.RELATIONSHIP in roles and Role.FULL in roles and plain(header.cells[roles[Role.FULL]]) == "name":
        raise Unanswered(which_column(header, body, "These names may be those of relatives"))
    if Role.FULL in roles and not {Role.FIRST, Role.LAST} & roles.keys():
        beside = roles[Role.FULL] + 1
        if body and not header.cell(beside) and all(looks_like_a_name(row.cell(beside)) for row in body):
            raise Unanswered(which_column(header, body, "The names may go on in the next column, which has no heading"))
    return Columns(index + 1, header, roles)


def columns_as_told(table: Table, file: RosterFile) -> Columns | None:
    """None if the table has no such columns."""
    wanted = file.columns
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
    if file.has_heading is not False and (found := header_index(table)) is not None:
        return Columns(found + 1, table.rows[found], _other_roles(table.rows[found]), chosen)
    first = first_row_of_names(table, file)
    is_under_a_header = file.has_heading is None and has_odd_first_row(table.rows[first:])
    return Columns(first + is_under_a_header, None, chosen=chosen)


def first_row_of_names(table: Table, file: RosterFile) -> int:
    """In a table with no header that we know."""
    return max(_rows_of_title(table.rows), _rows_set_apart(table)) + bool(file.has_heading)


def _rows_set_apart(table: Table) -> int:
    """Lone cells with an empty row under them, above a table of several columns, are its title."""
    rows = table.rows
    first = next((index for index, row in enumerate(rows) if len(row.filled) > 1), 0)
    is_a_table = all(len(row.filled) > 1 for row in rows[first:]) and not table.is_prose
    return first if first and is_a_table and rows[first].line > rows[first - 1].line + 1 else 0


def _roles_in(row: Row) -> dict[int, Role]:
    return {column: role for column, cell in enumerate(row.cells) if (role := role_of(cell))}


def _other_roles(header: Row) -> dict[Role, int]:
    return {role: column for column, role in _roles_in(header).items() if role not in NAME_ROLES}


def _the_one(header: Row, body: list[Row], role: Role, columns: list[int]) -> int:
    everyday = [column for column in columns if not is_legal_name(header.cells[column])] or columns
    if len(everyday) > 1 and role in NAME_ROLES:
        raise Unanswered(which_column(header, body, "More than one column could hold the pupils' names"))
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
        is_a_title = re.search(r"^[^(]*\d|:$", text) or NEVER_A_NAME.search(text)
        tells_of_pupils = level_in(text) or after_its_group(text)[0]
        if len(row.filled) > 1 or is_numbered or tells_of_pupils or not is_a_title:
            break
        count += 1
    return count


def has_odd_first_row(rows: Sequence[Row]) -> bool:
    """A word above a column of numbers, of levels or of "Student" makes the row a header."""

    def is_other_data(cell: str) -> bool:
        is_a_number = re.search(r"\d", cell) and not looks_like_a_name(cell)
        return bool(is_a_number or level_in(cell) or NEVER_A_NAME.fullmatch(cell))

    return len(rows) > 1 and any(
        looks_like_a_name(cell) and not is_other_data(cell) and all(is_other_data(row.cell(column)) for row in rows[1:])
        for column, cell in enumerate(rows[0].cells)
        if len(rows[0].filled) > 1
    )
