"""Reads each row of a class list as a pupil, as a pupil in doubt, or as something to leave out."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from mazepress.config.roster.columns import Columns
from mazepress.config.roster.headings import Role, is_for_a_group, plain
from mazepress.config.roster.names import (
    Habits,
    Name,
    as_written,
    looks_like_a_name,
    name_from_parts,
    names_between_wide_commas,
    spellings_of,
    whole_name,
)
from mazepress.config.roster.other_rows import TITLE, after_its_group, level_in, why_no_pupil
from mazepress.config.roster.tables import NO_VALUE, OPEN_QUOTE, Row, Table
from mazepress.errors import Invalid, SourceLocation
from mazepress.frozen import frozen
from mazepress.notation import values

BETWEEN_NAMES = re.compile(r"(?:^| )(?:and|&) |(?<=:) (?!M[rs]|Miss)")
SURELY_A_PUPIL, SURELY_NONE = (*values.YES, "y"), (*values.NO, "n")
"""Under the heading "Include"."""


@frozen
class Entry:
    location: SourceLocation
    name: Name
    level: str = ""
    """As it was written."""
    spellings: tuple[str, ...] = ()
    has_a_column_for_its_level: bool = False
    """One headed "Difficulty" or "Level"."""
    fault: Invalid | None = None
    """Why its name cannot be printed yet. `name` is then the text as it stands."""


class LeftOut(NamedTuple):
    line: int
    what: str
    why: str
    entry: Entry | None = None
    """The pupil that it would be, if it is one after all."""


def _a_row_a_cell(row: Row) -> list[Row]:
    """For a row of several names. A level stays with the name before it, and a colon ends the name of a group."""
    parts: list[Row] = []
    for text in (text.strip() for cell in row.filled for text in BETWEEN_NAMES.split(cell)):
        if parts and level_in(text) and not text.endswith(":"):
            parts[-1].cells.append(text)
        elif any(map(str.isalpha, text)):
            parts.append(Row(row.line, [text]))
    return parts


class TableReader:
    def __init__(self, file: str, table: Table, columns: Columns) -> None:
        self.file, self.table, self.columns = file, table, columns
        self.body = table.rows[columns.first_row :]
        self.left_out: list[LeftOut] = []
        name_roles = (Role.PREFERRED, Role.FIRST, Role.FULL, Role.LAST)
        named = [columns.roles[role] for role in name_roles if role in columns.roles]
        self.name_columns = list(columns.chosen) or named

    def entries(self) -> list[Entry]:
        for row in self.table.rows[: self.columns.first_row]:
            is_heading, text = row is self.columns.header, ", ".join(row.filled)
            entry = None if is_heading else Entry(self._location(row), as_written(text))
            self.left_out.append(LeftOut(row.line, f'"{text[:60]}"', "the header" if is_heading else "a title", entry))
        rows = [part for row in self.body for part in self._a_row_a_name(row)]
        whole_column = self.columns.roles.get(Role.FULL, self.name_columns[0])
        has_titles = 2 * sum(bool(TITLE.match(row.cell(whole_column))) for row in rows) > len(rows)
        judged = [(row, self._why_left_out(row, has_titles)) for row in rows]
        kept = [row for row, why in judged if not why]
        habits, level_column = Habits.of([row.cell(whole_column) for row in kept]), self._level_column(kept)
        entries, level_of_the_group = [], ""
        for row, why in judged:
            if not why:
                entry = self._entry(row, habits, level_column)
                entries.append(replace(entry, level=entry.level or level_of_the_group))
                continue
            text = self._text(row)
            level_of_the_group = level_in(text) if why == "the name of a group" else level_of_the_group
            entry = self._with_its_columns(row, as_written(text), level_column)
            is_shown = bool(text) and NO_VALUE not in text
            what = f'"{text[:60]}"' if is_shown else "this row"
            self.left_out.append(LeftOut(row.line, what, why, entry if is_shown else None))
        self.left_out.sort(key=lambda left_out: left_out.line)
        return entries

    def _a_row_a_name(self, row: Row) -> Iterator[Row]:
        """A group that stands before a name gets a row too."""
        if self.columns.has_several_in_a_row:
            parts = _a_row_a_cell(row)
        elif len(self.name_columns) == 1 and not self._is_included(row):
            parts = [row]
        else:
            yield row
            return
        (column,) = self.name_columns
        for part in parts:
            group, rest = after_its_group(part.cell(column))
            for text in [*([f"{group}:"] if group else []), *names_between_wide_commas(rest)]:
                yield Row(row.line, [text if at == column else cell for at, cell in enumerate(part.cells)])

    def _why_left_out(self, row: Row, has_titles: bool) -> str:
        cells, text = [row.cell(column) for column in self.name_columns], self._text(row)
        if self.columns.header and row.cells == self.columns.header.cells:
            return "the header again"
        if NO_VALUE in cells:
            return "a formula with no saved result. Open the file, and save it again"
        if not text:
            return "it has no name"
        if self._is_included(row):
            return ""
        if plain(self._cell(row, Role.INCLUDE)) in SURELY_NONE:
            return "it was taken off the list"
        # Sum is a name too, unless the row's numbers are the sums of their columns.
        is_a_sum = plain(text) == "sum" and row == self.body[-1] and self._adds_up(row)
        if is_a_sum or any(re.match("#[A-Z]", cell) for cell in cells):
            return "not a pupil's name"
        return why_no_pupil(text, has_titles)

    def _adds_up(self, last: Row) -> bool:
        for column, cell in enumerate(last.cells):
            with suppress(Invalid):
                above = [values.number(row.cell(column)) for row in self.body[:-1]]
                if len(above) > 1 and values.number(cell) in (len(above), round(sum(above), 6)):
                    return True
        return False

    def _entry(self, row: Row, habits: Habits, level_column: int | None) -> Entry:
        try:
            self._refuse_misplaced_quotes(row)
            name = as_written(self._text(row)) if self._is_included(row) else self._name(row, habits)
        except Invalid as fault:
            return replace(self._with_its_columns(row, as_written(self._text(row)), level_column), fault=fault)
        for remark in name.remarks:
            if not level_in(remark):
                self.left_out.append(LeftOut(row.line, f'"{remark[:60]}"', f"a remark beside the name {name.whole}"))
        return self._with_its_columns(row, name, level_column)

    def _with_its_columns(self, row: Row, name: Name, level_column: int | None) -> Entry:
        level = "" if level_column is None else row.cell(level_column)
        is_headed = level_column in [self.columns.roles.get(role, -1) for role in (Role.DIFFICULTY, Role.LEVEL)]
        formerly = [*spellings_of(self._name_cells(row)), *filter(None, self._cell(row, Role.FORMERLY).split("|"))]
        return Entry(
            self._location(row),
            name._replace(first=self._cell(row, Role.WORD) or name.first),
            level_in(level) or level or name.level,
            tuple(formerly),
            is_headed and bool(level),
        )

    def _refuse_misplaced_quotes(self, row: Row) -> None:
        if any("\n" in row.cell(column) for column in self.name_columns):
            raise Invalid("bad-row", OPEN_QUOTE)
        header = self.columns.header
        if header and self.table.delimiter and any(row.cells[len(header.cells) :]):
            raise Invalid(
                "bad-row", 'This row has more cells than the header. Put a name with a comma in quotes: "Lee, Ann".'
            )

    def _name(self, row: Row, habits: Habits) -> Name:
        if chosen := [row.cell(column) for column in self.columns.chosen]:
            return name_from_parts(*chosen) if len(chosen) > 1 else whole_name(chosen[0], habits)
        full, first, last = (self._cell(row, role) for role in (Role.FULL, Role.FIRST, Role.LAST))
        # Beside only one of the two parts, "Name" may hold the other part or the whole.
        part = first or last
        is_whole = not (first and last) and full != part and f" {part} " in f" {full.replace(',', ' ')} "
        if full and (is_whole or not part):
            name = whole_name(full, habits)
            name = name._replace(first=name_from_parts(first).first or name.first)
        else:
            name = name_from_parts(first or full, last or (full if first else ""))
        return self._as_preferred(name, self._cell(row, Role.PREFERRED))

    def _name_cells(self, row: Row) -> list[str]:
        """Under a header, those of the columns of names. With no header, the whole line too."""
        cells = [row.cell(column) for column in self.name_columns]
        if self.columns.header:
            return cells
        return [*cells, *(joint.join(row.filled) for joint in (", ", ",", " ", ""))]

    def _as_preferred(self, name: Name, cell: str) -> Name:
        if not looks_like_a_name(cell) or plain(cell) in ("na", "none"):
            return name
        preferred = name_from_parts(cell)
        last = name.whole.removeprefix(name.first).strip()
        first = preferred.whole.removesuffix(f" {last}")
        return Name(f"{first} {last}".strip(), first, name.remarks + preferred.remarks)

    def _level_column(self, rows: list[Row]) -> int | None:
        """A column headed "Level" or "Group" may hold anything, so it counts only if most of it is our levels."""
        roles, header = self.columns.roles, self.columns.header
        if Role.DIFFICULTY in roles:
            return roles[Role.DIFFICULTY]
        others = set(range(max((len(row.cells) for row in rows), default=0))) - {*self.name_columns}
        for column in sorted(others, key=lambda column: (column != roles.get(Role.LEVEL), column)):
            cells = [cell for row in rows if (cell := row.cell(column))]
            are_levels = 2 * len([cell for cell in cells if level_in(cell)]) > len(cells)
            is_for_levels = column == roles.get(Role.LEVEL)
            if are_levels and (is_for_levels or not header or is_for_a_group(header.cell(column))):
                return column
            if header and are_levels:
                why = 'to use its levels, head it "Difficulty"'
                self.left_out.append(LeftOut(header.line, f'the column "{header.cell(column)[:60]}"', why))
            elif header and cells and (is_for_levels or any(map(level_in, cells))):
                why = f"most of its values are not {', '.join(values.LEVELS)}"
                self.left_out.append(LeftOut(header.line, "the column of levels", why))
        return None

    def _is_included(self, row: Row) -> bool:
        """A whole name with "yes" under "Include" is a pupil's, and is printed as it stands."""
        is_whole = self.name_columns == [self.columns.roles.get(Role.FULL)]
        return is_whole and plain(self._cell(row, Role.INCLUDE)) in SURELY_A_PUPIL

    def _text(self, row: Row) -> str:
        return " ".join(" ".join(row.cell(column) for column in self.name_columns).split())

    def _cell(self, row: Row, role: Role) -> str:
        return row.cell(self.columns.roles[role]) if role in self.columns.roles else ""

    def _location(self, row: Row) -> SourceLocation:
        return SourceLocation(self.file, row.line)
