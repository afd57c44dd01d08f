"""Finds the names in a list with no header, where a row may hold one name, the parts of one, or several."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median_high

from mazepress.config.roster.columns import LETTERS, Columns, first_row_of_names, has_odd_first_row, which_column
from mazepress.config.roster.headings import NEVER_A_NAME
from mazepress.config.roster.keys import RosterFile
from mazepress.config.roster.names import SUFFIX, is_plainly_a_remark, looks_like_a_name, without_remarks
from mazepress.config.roster.other_rows import after_its_group, level_in, why_no_pupil
from mazepress.config.roster.questions import Answer, Question, Unanswered, sample
from mazepress.config.roster.tables import Row, Table
from mazepress.errors.remedies import Value

FEWEST_FOR_A_HABIT = 3
"""So many rows of "Lee, Ann" show that the list puts last names first."""
FEWEST_TO_REPEAT = 4
Names = dict[int, str]
"""A row's cells that could be names, by column."""


def read_unheaded(file: RosterFile, table: Table, whole_lines: Table) -> tuple[Table, Columns]:
    """`whole_lines` is the same list with its commas left in the names."""
    first = first_row_of_names(table, file)
    body = table.rows[first:]
    rows = _names_by_row(body)
    if file.has_several_in_a_row or (file.has_several_in_a_row is None and holds_several_in_a_row(table, first)):
        return table, Columns(first, None, chosen=(0,), has_several_in_a_row=True)
    if file.has_heading is None and has_odd_first_row(body):
        raise Unanswered(which_column(body[0], body[1:], "No column has a heading that says it holds names"))
    columns = sorted({column for names in rows for column in names}) or [0]
    is_a_column_of_its_own = len(columns) == 1 and all(len(row.cells) > 1 for row in body)
    if table.is_prose and not is_a_column_of_its_own:
        doubt = None if file.has_several_in_a_row is False else _doubt_about_commas(body, rows)
        table, columns = whole_lines, [0]
        first = first_row_of_names(table, file)
    else:
        columns, doubt = _among_columns(body, rows, columns)
    if doubt is None and file.has_heading is None and len(columns) == 1:
        doubt = _doubt_about_the_first_row(table.rows[first:], columns[0])
    return table, Columns(first, None, chosen=tuple(columns), doubt=doubt)


def holds_several_in_a_row(table: Table, first_row: int) -> bool:
    """Only where that is plain: "Mia, Leo, Ava" is no way to write one name."""
    body = table.rows[first_row:]
    rows = _names_by_row(body)
    counts = [len(names) for names in rows] or [0]
    if not table.is_prose:
        return len(counts) == 1 and counts[0] > 2
    usual = median_high(counts)
    if len(rows) < FEWEST_FOR_A_HABIT:
        are_whole_names = all(" " in name for names in rows for name in names.values())
        runs_on = len(body) > 1 and not body[0].cells[-1] and bool(body[-1].cells[-1])
        return usual > 2 or (usual == 2 and (are_whole_names or runs_on))
    return usual > 3 or (usual == 3 and len(set(counts)) > 1)


def _names_by_row(body: Sequence[Row]) -> list[Names]:
    """Without the rows of no pupil, and without the later columns whose values repeat, as those of groups do."""
    rows = [names for row in body if (names := _names_in(row))]
    columns = sorted({column for names in rows for column in names})
    for column in columns[1:]:
        cells = [names[column] for names in rows if column in names]
        if len(cells) >= FEWEST_TO_REPEAT and 3 * len(set(cells)) <= 2 * len(cells):
            rows = [{at: name for at, name in names.items() if at != column} for names in rows]
    return rows


def _names_in(row: Row) -> Names:
    names: Names = {}
    for column, cell in enumerate(row.cells):
        name = without_remarks(rest := after_its_group(cell)[1])[0]
        is_something_else = why_no_pupil(rest) or level_in(name) or SUFFIX.fullmatch(name) or NEVER_A_NAME.search(name)
        is_a_remark = bool(names) and is_plainly_a_remark(name, names[min(names)])
        if looks_like_a_name(name) and not (is_something_else or is_a_remark):
            names[column] = name
    return names


def _each_a_pupil(rows: Sequence[Names]) -> Answer:
    names = sample((name for names in rows for name in names.values()), most=3)
    return Answer(f"Each is a pupil ({names})", {"names_in_a_row": "several"})


def _doubt_about_commas(body: Sequence[Row], rows: Sequence[Names]) -> Question | None:
    """Raises it if it must be answered."""
    parted = [list(names.values()) for names in rows if len(names) > 1]
    if 2 * len(parted) <= len(rows):
        return None
    turned = sample(f"{first} {last}" for last, first, *_ in parted)
    as_they_stand = sample(" ".join(names[:2]) for names in parted)
    columns: list[Value] = [LETTERS[column] for column in next(names for names in rows if len(names) > 1)]
    question = Question(
        "unclear-commas",
        next(row.line for row in body if len(_names_in(row)) > 1),
        f'Is "{", ".join(parted[0])}" one pupil, or {len(parted[0])}?',
        (
            Answer(f"One, last name first ({turned})", {"names_in_a_row": "one"}),
            Answer(f"One, first name first ({as_they_stand})", {"column": columns[:2]}),
            _each_a_pupil(rows),
        ),
    )
    are_whole_names = all(" " in name for names in parted for name in names)
    if len(parted) < FEWEST_FOR_A_HABIT or median_high(map(len, parted)) > 2 or are_whole_names:
        raise Unanswered(question)
    return question


def _among_columns(body: Sequence[Row], rows: Sequence[Names], columns: list[int]) -> tuple[list[int], Question | None]:
    """Two columns of single words are the parts of a name. A column that is mostly empty holds remarks."""
    full = [column for column in columns if 2 * sum(column in names for names in rows) > len(rows)]
    if len(columns) == 1:
        return columns, None
    first = next((row for row in body if len(row.filled) > 1), body[0])
    question = which_column(first, body, "No column has a heading that says it holds names")
    question = replace(question, answers=(*question.answers, _each_a_pupil(rows)))
    whole = [column for column in full if 2 * sum(" " in names.get(column, "") for names in rows) > len(rows)]
    if len(full) == 1 or (len(full) == 2 and not whole):
        chosen = full
    elif whole == full[:1] and full:
        chosen = whole
    else:
        raise Unanswered(question)
    letters = [LETTERS[column] for column in chosen]
    keys = {"column": letters if len(letters) > 1 else letters[0]}
    assumed_first = sorted(question.answers, key=lambda answer: answer.keys != keys)
    return chosen, replace(question, text="Which are the pupils' names?", answers=tuple(assumed_first))


def _doubt_about_the_first_row(body: Sequence[Row], column: int) -> Question | None:
    """One word above whole names may be a heading in a language that we do not know."""
    words = [len(row.cell(column).split()) for row in body]
    if len(words) <= FEWEST_FOR_A_HABIT or words[0] != 1 or min(words[1:]) == 1 or why_no_pupil(body[0].cell(column)):
        return None
    answers = (Answer("A pupil", {"heading": "no"}), Answer("A heading", {"heading": "yes"}))
    return Question("unclear-heading", body[0].line, f'Is "{body[0].cell(column)}" a pupil or a heading?', answers)
