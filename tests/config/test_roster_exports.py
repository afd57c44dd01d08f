"""Class lists that were once misread in silence."""

import zipfile

import openpyxl
import pytest
import xlwt

from mazepress import InputError
from support import load, run, write_config

READ = [
    ("Eva / Nom / Olu", "Eva; Nom; Olu"),
    ("Name / Eva / Sum", "Eva; Sum"),
    ("Name,Mark / Eva,3 / Olu,4 / Sum,5", "Eva; Olu; Sum"),
    ("Name,Mark / Eva,3 / Olu,4 / Sum,7", "Eva; Olu"),
    ('Student,ID / Points Possible, / "Berg, Eva",1 / "Student, Test",2', "Eva Berg"),
    ("Last Name,First Name,Email Address,Quiz 1 / ,,Points,10 / Berg,Eva,e@example.org,7", "Eva Berg"),
    ("Surname,Forename,Preferred name / Berg,Evelyn,Evie / Ade,Olu,", "Evie Berg; Olu Ade"),
    ("Legal Surname,Forename / Berg,Evelyn", "Evelyn Berg"),
    ("Legal Forename,Legal Surname,Forename,Surname / Evelyn,Bergman,Evie,Berg", "Evie Berg"),
    ("Student,Name / 1041,Eva Berg", "Eva Berg"),
    *((f"{mark}Eva Berg / {mark}Olu Ade", "Eva Berg; Olu Ade") for mark in ("1. ", "12) ", "3 ", "• ", "- ", "4\t")),
    *((f"{heading} / Eva Berg", "Eva Berg") for heading in ("Child's name", "Naam", "Name of pupil", "Class list")),
    ("Name; / Ada Oak;", "Ada Oak"),
    ("Name,Class / Eva O&#39;Neil,2b / **Olu Ade**,2b", "Eva O'Neil; Olu Ade"),
    ("sep=, / Name,Class / Eva Berg,2b", "Eva Berg"),
    ("sep=, / Eva Berg", "Eva Berg"),
    (
        'Name / Eva Berg (EHCP) / "Olu Ade, nut allergy" / Cy Fox - EAL / Di Ek* / Jo Ro [new]',
        "Eva Berg; Olu Ade; Cy Fox; Di Ek; Jo Ro",
    ),
    ('First name,Last name / Eva (epipen),"Berg, left early"', "Eva Berg"),
    ('"Oak, Carl, III" / "Van Dyke, Eva" / "Ade, Jr."', "Carl Oak III; Eva Van Dyke; Ade, Jr."),
    ("Name / Anna-Lena O'Neil / Jean DUPONT", "Anna-Lena O'Neil; Jean DUPONT"),
]
ASKED = [
    ('Name / "Eva / Olu / Cy', r"class.csv:2: A quote"),
    ('Name / "Eva / Olu" / Cy', r"class.csv:2: A quote"),
    ("Child,Name,Relationship / Eva Berg,Susan Berg,Mother", r"class.csv:1: .*\n  Child .Eva Berg.*column: A"),
    ("Kid,Name,Relationship / Eva Berg,Susan Berg,Mother", "relatives"),
    ('Name / Eva Berg / Olu Ade / "Cy Fox, Nut Allergy"', r"class.csv:4: .*part of the name or a remark"),
    ('Name / Eva Berg / "Cy, ADHD"', r"class.csv:3: .*part of the name or a remark"),
    ("Name / Eva Berg / Olu Ade / Cy Fox EHCP", r"class.csv:4: .*part of the name or a remark"),
]


def read(folder, lines, **keys):
    (folder / "class.csv").write_text(lines.replace(" / ", "\n") + "\n", "utf-8")
    return load(write_config(folder, roster={"file": "class.csv", **keys})).collection


def names(collection):
    return "; ".join(pupil.name for pupil in collection.pupils)


def workbook(folder, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "old" else "visible"
        for row in rows:
            sheet.append(row)
    book.active = len(sheets) - 1
    book.save(folder / "class.xlsx")
    return book


@pytest.mark.parametrize(("lines", "expected"), READ)
def test_what_is_read(tmp_path, lines, expected):
    collection = read(tmp_path, lines)
    assert names(collection) == expected
    reported = {int(note.facts["row"]) for note in collection.roster_report if note.code == "row-left-out"}
    accounted = reported | {pupil.location.line for pupil in collection.pupils} | ({1} if "sep=" in lines else set())
    assert accounted == set(range(1, lines.count(" / ") + 2)), "every line is a pupil, or is reported"


@pytest.mark.parametrize(("lines", "words"), ASKED)
def test_what_is_asked(tmp_path, lines, words):
    with pytest.raises(InputError, match=words):
        read(tmp_path, lines)


@pytest.mark.parametrize(
    ("column", "expected"),
    [("child", "Eva"), ("A", "Eva"), ("b", "Susan"), (["Child", "Family"], "Eva Berg"), (["A", "D"], "Eva Berg")],
)
def test_column_answers_the_question(tmp_path, column, expected):
    assert names(read(tmp_path, "Child,Name,Relationship,Family / Eva,Susan,Mother,Berg", column=column)) == expected


def test_column_letters_for_a_list_with_no_header(tmp_path):
    assert names(read(tmp_path, "Berg,Eva / Ade,Olu", column=["B", "A"])) == "Eva Berg; Olu Ade"
    with pytest.raises(InputError, match="no one column 'Kid'"):
        read(tmp_path, "Berg,Eva", column="Kid")


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ('"Oak, Carl, III"', ["Carl"]),
        ("First name,Last name / Mary Jane,Fox / Zi Xuan,Li", ["Mary Jane", "Zi Xuan"]),
        ("Name,Word / Mary Jane Fox,MJ / Eva Berg,", ["MJ", "Eva"]),
    ],
)
def test_the_word_that_a_name_maze_spells(tmp_path, lines, words):
    assert [pupil.word for pupil in read(tmp_path, lines).pupils] == words


def test_a_level_column_is_used_when_its_values_are_levels(tmp_path):
    assert [pupil.level for pupil in read(tmp_path, "Name,Level / Eva,hard / Olu,").pupils] == [3, None]
    reading_levels = read(tmp_path, "Name,Level / Eva,4b")
    assert reading_levels.pupils[0].level is None and "the column of levels" in str(reading_levels.roster_report)


def test_remarks_reach_no_file(make, tmp_path):
    (tmp_path / "class.csv").write_text('Name\nEva Berg (EHCP)\n"Olu Ade, nut allergy"\n')
    book = make(roster="class.csv", size=5, formats=["pdf", "svg", "html"])
    texts = [*book.texts(), *(file.read_text() for file in book.folder.rglob("*.[shj]*"))]
    assert len(texts) > 5 and not any("EHCP" in text or "allergy" in text for text in texts)


def test_the_sheet_with_the_list_is_found_or_asked_for(tmp_path):
    notes, eva, olu = [["Please keep this list up to date."]], [["Name"], ["Eva"]], [["Name"], ["Olu"]]
    workbook(tmp_path, old=olu, notes=notes, now=eva)
    assert 'sheet "now": Eva' in run("roster", "class.xlsx").stdout
    workbook(tmp_path, a=eva, b=olu)
    assert "b: `roster: {file: class.xlsx, sheet: b}`" in run("roster", "class.xlsx").stderr
    assert names(load(write_config(tmp_path, roster={"file": "class.xlsx", "sheet": "B"})).collection) == "Olu"


def test_formulas_without_a_name_are_reported_by_row(tmp_path):
    workbook(tmp_path, a=[["Name"], ["Eva_x000D_ Berg"], [0], ["#N/A"], ["=A2"]])
    first, *left_out = run("roster", "class.xlsx").stdout.splitlines()
    assert first.endswith(": Eva Berg") and [line.split(":")[1] for line in left_out] == ["1", "3", "4", "5"]


def test_a_heading_merged_over_two_columns_is_asked_about(tmp_path):
    book = workbook(tmp_path, a=[["Name", None, "Class"], ["Berg", "Eva", "2b"]])
    book.active.merge_cells("A1:B1")
    book.save(tmp_path / "class.xlsx")
    assert "next column" in run("roster", "class.xlsx").stderr
    assert "Eva Berg" in run("roster", "class.xlsx", "--column", "B", "--column", "A").stdout


def test_xls_ods_and_utf_16(tmp_path):
    rows = ["Name", "Zoë Berg"]
    sheet = (book := xlwt.Workbook()).add_sheet("a")
    for number, cell in enumerate(rows):
        sheet.write(number, 0, cell)
    book.save(tmp_path / "class.xls")
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    cell = f"<table:table-row>{cell}</table:table-row>"
    with zipfile.ZipFile(tmp_path / "class.ods", "w") as ods:
        ods.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        ods.writestr("META-INF/manifest.xml", "<manifest/>")
        ods.writestr(
            "content.xml", f'<a><table:table table:name="a">{"".join(map(cell.format, rows))}</table:table></a>'
        )
    (tmp_path / "class.txt").write_text("\r\n".join(rows), "utf-16")
    for suffix in ("xls", "ods", "txt"):
        (tmp_path / "book.yaml").write_text(f"title: T\nroster: class.{suffix}", "utf-16")
        assert names(load(tmp_path / "book.yaml").collection) == "Zoë Berg"


@pytest.mark.parametrize("path", [r"C:\Users\me\class.csv", r"C:\temp\new.tsv"])
def test_a_windows_path_in_double_quotes(tmp_path, path):
    (tmp_path / "book.yaml").write_text(f'title: T\nroster: "{path}"')
    assert "Use single quotes, or none" in run("build", "book.yaml").stderr


def test_the_build_shows_the_first_forty_names_and_notes_namesakes(tmp_path):
    pupils = [f"{first}{second} Ek" for first in "ABCDEFG" for second in "aeiouy"] + ["Aa Ek"]
    (tmp_path / "class.txt").write_text("\n".join(["Class 2b", *pupils]))
    said = run("build", write_config(tmp_path, roster="class.txt", size=5)).stderr
    assert "Read 43 pupils" in said and "Go Ek; and 3 more" in said and "2 pupils are called Aa Ek" in said
    assert 'class.txt:1: Left out "Class 2b": a title.' in said
    assert run("roster", tmp_path / "class.txt").stdout == said
