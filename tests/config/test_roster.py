import openpyxl
import pytest

from mazepress import InputError
from support import load, snapshot, write_config

NAMES = ["Seán O'Brien", "Zoë Müller", "Мария Иванова"]
SPLIT = [name.split() for name in NAMES]


def rows(template, header=None, between="\n"):
    return between.join([*([header] if header else []), *(template.format(*name) for name in SPLIT)]) + between


FORMS = {
    "commas.csv": rows("7,{} {},secret", "No,Name,Notes"),
    "semicolons.csv": rows("{} {};1,5", "Name;Mark"),
    "tabs.tsv": rows("{}\t{}\tsecret, really", "First name\tLast name\tNotes"),
    "excel.csv": "\ufeff" + rows("{} {},", "Name,", "\r\n"),
    "blank-rows.csv": rows("{} {},a\n,\n", "\nName,Group\n"),
    "titled.csv": rows("{1};{0}", "Class 4b, autumn\nStudents;\n\nLast name;First name"),
    "titled-column.csv": rows("{} {}", "Class 4b\nName"),
    "hinted.csv": rows("{} {};4b", "sep=;\nName;Class"),
    "headers.csv": rows(" {} , {} ", "  FIRST_NAME , lastName "),
    "german.csv": rows("{1};{0}", "Name;Vorname"),
    "name-and-surname.csv": rows("{},{}", "Name,Surname"),
    "all-three.csv": rows('"{1}, {0}",{0},{1}', "Name,First name,Last name"),
    "parents.csv": rows("Secret Parent,{} {}", "Parent name,Student name"),
    "roles.csv": rows("{} {},Student", "Name,Role"),
    "total.csv": rows("{} {},1", "Name,Mark") + "Total,3",
    "no-header.csv": rows("{} {}"),
    "quoted.csv": rows('"{1}, {0}",4b', "Name,Class"),
    "quoted-no-header.csv": rows('"{1}, {0}"'),
    "lines.txt": rows("{}  {} ", between="\r\n\r\n"),
    "last-first.txt": rows("{1}, {0}"),
    "decomposed.csv": rows("{} {}", "name").replace("ë", "e\u0308"),
}


def names_in(folder, roster):
    return [pupil.name for pupil in load(write_config(folder, roster=roster)).collection.pupils]


@pytest.mark.parametrize("name", FORMS)
def test_rosters_as_schools_export_them(tmp_path, name):
    (tmp_path / name).write_bytes(FORMS[name].encode())
    assert names_in(tmp_path, name) == NAMES


def test_a_workbook(tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["Class 4b"], [], ["No", "First Name", "Last Name"], *([7, *name] for name in SPLIT)):
        workbook.active.append(row)
    workbook.save(tmp_path / "class.xlsx")
    assert names_in(tmp_path, "class.xlsx") == NAMES


def test_other_columns_reach_no_output(make, tmp_path):
    (tmp_path / "class.csv").write_text(FORMS["commas.csv"], "utf-8")
    settings = {"size": 6, "formats": ["pdf", "svg", "json", "html"]}
    assert snapshot(make(roster="class.csv", **settings).folder) == snapshot(make(roster=NAMES, **settings).folder)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"Id;Who\n1;Ada\n", r"class.csv:1: No column has a heading.*\n  Who \(Ada\): .*class.csv, column: B"),
        (b"Who,Role\nAda,Student\nBen,Student\n", "Which are the pupils' names"),
        (b"Name,Name\nAda,Ben\n", "More than one column"),
        ("Name\nZoë\n".encode("cp1252"), 'class.csv:2: This is not UTF-8 text.*"CSV UTF-8"'),
        (b"Name,Class\nLee, Ada,4b\n", "class.csv:2: .*in quotes"),
        (b"Name,Difficulty\nAda,hrad\n", 'class.csv:2: .*"hard"'),
        (b"Name\n", "no names"),
        (b"Ada\n" * 2001, "over 2,000 pupils"),
    ],
)
def test_unclear_rosters_say_what_to_do(tmp_path, content, words):
    (tmp_path / "class.csv").write_bytes(content)
    with pytest.raises(InputError, match=words):
        names_in(tmp_path, "class.csv")


def test_a_name_that_cannot_be_printed_is_found_by_its_line(refusal, tmp_path):
    (tmp_path / "class.csv").write_text("Name\nAda\n\U00013000\n", "utf-8")
    assert "class.csv:3: " in (message := refusal(roster="class.csv")) and "U+13000" in message
