"""Picks a roster file's table and columns, or asks which are meant."""

from mazepress.base.inputs import Inputs
from mazepress.config.roster import columns as finding
from mazepress.config.roster.columns import Columns, which_column
from mazepress.config.roster.keys import RosterFile
from mazepress.config.roster.questions import Answer, Question, Unanswered
from mazepress.config.roster.tables import Table, is_workbook, text_tables, workbook_tables
from mazepress.config.roster.unheaded import holds_several_in_a_row, read_unheaded
from mazepress.errors import Invalid


def choose_columns(file: RosterFile, inputs: Inputs) -> tuple[Table, Columns]:
    if is_workbook(file.path):
        tables = [_sheet(file, workbook_tables(file.path, inputs))]
    else:
        tables = text_tables(file.path, inputs)
    if not tables[0].rows:
        raise Invalid("empty-roster", "The roster has no names. List at least one pupil.")
    return _as_told(file, tables) if file.columns else _by_themselves(file, tables)


def _sheet(file: RosterFile, sheets: list[Table]) -> Table:
    if file.sheet:
        candidates = sheets
        chosen = [sheet for sheet in sheets if sheet.sheet.casefold().strip() == file.sheet.casefold()]
    else:
        candidates = [sheet for sheet in sheets if sheet.rows and not sheet.is_hidden]
        if not candidates:
            raise Invalid("empty-roster", f"No visible sheet of {file.path} has any names. List at least one pupil.")
        chosen = [sheet for sheet in candidates if _has_names(sheet, file)] or candidates
    if len(chosen) != 1:
        reason = "More than one sheet could be the class list" if chosen else f'There is no sheet "{file.sheet}"'
        answers = tuple(Answer(sheet.sheet, {"sheet": sheet.sheet}) for sheet in chosen or candidates)
        raise Unanswered(Question("unclear-sheet", 0, f"{reason}. Which is your class?", answers))
    return chosen[0]


def _has_names(sheet: Table, file: RosterFile) -> bool:
    """A sheet with no heading may be a list of names too, if its cells are as short as names."""
    if file.columns:
        return finding.columns_as_told(sheet, file) is not None
    is_a_list = len(sheet.rows) > 3 and all(
        len(row.filled) == 1 and len(row.filled[0].split()) < 4 for row in sheet.rows
    )
    return is_a_list or finding.header_index(sheet) is not None


def _as_told(file: RosterFile, tables: list[Table]) -> tuple[Table, Columns]:
    ranked = sorted(tables, key=_split_rows, reverse=True)
    for table in ranked:
        if columns := finding.columns_as_told(table, file):
            return table, columns
    rows = ranked[0].rows
    widest = max(rows[: finding.ROWS_ABOVE_HEADER], key=lambda row: len(row.filled))
    reason = f"There is no one column {' and '.join(map(repr, file.columns))}"
    raise Unanswered(which_column(widest, rows[rows.index(widest) :], reason))


def _by_themselves(file: RosterFile, tables: list[Table]) -> tuple[Table, Columns]:
    # Commas come last, since they may belong to the names.
    split = max(tables, key=lambda table: min(0.5, _split_rows(table)) if table.is_prose else _split_rows(table))
    headed = [(table, index) for table in tables if (index := finding.header_index(table)) is not None]
    if not headed or file.has_heading is False or file.has_several_in_a_row:
        return read_unheaded(file, split, whole_lines=min(tables, key=_split_rows))
    table, index = max(headed, key=lambda found: _merit(*found))
    header = table.rows[index]
    may_be_a_title = file.has_several_in_a_row is None and split.is_prose and header in split.rows
    if may_be_a_title and len(header.cells) == 1 and holds_several_in_a_row(split, split.rows.index(header) + 1):
        return split, Columns(split.rows.index(header) + 1, None, chosen=(0,), has_several_in_a_row=True)
    return table, finding.columns_by_heading(table, index)


def _merit(table: Table, index: int) -> tuple[object, ...]:
    """Of reading a file with this delimiter. With "Name;" for a header, it is the one that splits the header."""
    header = table.rows[index]
    return (*finding.header_strength(header), len(header.cells), -header.line)


def _split_rows(table: Table) -> int:
    return len([row for row in table.rows if len(row.cells) > 1])
