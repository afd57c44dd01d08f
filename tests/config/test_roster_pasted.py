"""Class lists as teachers type and paste them: with levels, groups and staff, and with several names to a line."""

import pytest

from mazepress import InputError
from mazepress.book.layout.binding import paginate
from mazepress.config.book_spec import pupil_key
from mazepress.core.building import plan
from mazepress.host.disk import Disk
from mazepress.lock.model import Description, LockedSection
from mazepress.lock.pupils import former_codes
from mazepress.notation.values import LEVELS
from support import load, write_config

AT_TWO_LEVELS = "Ann Lee=easy; Ben Kay=hard"
SIX = "Mia; Leo; Ava; Tom; Zoe; Sam"
READ = [
    *(
        (f"Ann Lee{before}Easy{after} / Ben Kay{before}hard{after}", AT_TWO_LEVELS)
        for before, after in [
            (", ", ""),
            (",", ""),
            (" (", ")"),
            (" [", "]"),
            (" - ", ""),
            ("\t", ""),
            (": ", ""),
            ("，", ""),
        ]
    ),
    ("Ann Lee, Easy", "Ann Lee=easy"),
    ("Ann Lee easy / Ben Kay / Cy Hard", "Ann Lee=easy; Ben Kay; Cy Hard"),
    ("Ann Lee, Easy / Ben Kay / Cy Fox, Expert", "Ann Lee=easy; Ben Kay; Cy Fox=expert"),
    ("Lee, Ann, easy / Kay, Ben, hard / Fox, Cy", f"{AT_TWO_LEVELS}; Cy Fox"),
    ("Name,Group / Ann Lee,Easy / Ben Kay,Hard", AT_TWO_LEVELS),
    ("First name;Last name;Maths group / Ann;Lee;easy / Ben;Kay;HARD", AT_TWO_LEVELS),
    ("Name / Ann Lee (easy) / Ben Kay, Hard", AT_TWO_LEVELS),
    ("Easy: / Ann Lee / Hard group / Ben Kay", AT_TWO_LEVELS),
    ("Easy: Ann, Mia, Leo / Hard: Ben, Tom, Zoe", "Ann=easy; Mia=easy; Leo=easy; Ben=hard; Tom=hard; Zoe=hard"),
    ("Name,Group / Ann Lee,Red / Ben Kay,Blue", "Ann Lee; Ben Kay"),
    ("Name,Swimming / Ann Lee,beginner / Ben Kay,expert", "Ann Lee; Ben Kay"),
    ("Mia, Leo, Ava / Tom, Zoe, Sam", SIX),
    ("Mia, Leo, Ava, Tom, / Zoe, Sam", SIX),
    ("Mia, Leo, / Ava, Tom", "Mia; Leo; Ava; Tom"),
    ("Mia, Leo, Ava, Tom, Zoe and Sam", SIX),
    ("Mia; Leo; Ava; Tom; Zoe; Sam", SIX),
    ("Names: / Mia, Leo, Ava / Tom, Zoe, Sam", SIX),
    ("Owls: Mia, Leo, Ava / Bees: Tom, Zoe, Sam", SIX),
    ("Class 4b: Mia, Leo, Ava, Tom, Zoe, Sam", SIX),
    ("Red table: Mia, Leo, Ava / Blue table: Tom, Zoe, Sam / Teacher: Mrs Jones", SIX),
    ("Ann Lee, Ben Kay / Cy Fox, Di Ek", "Ann Lee; Ben Kay; Cy Fox; Di Ek"),
    ("Ann (easy), Ben, Cy, hard, Di", "Ann=easy; Ben; Cy=hard; Di"),
    ("王小明，李娜", "王小明; 李娜"),
    ("姓名 / 王小明、李娜 / 张，伟", "王小明; 李娜; 张伟"),
    ("محمد علي، سارة", "محمد علي; سارة"),
    ("Ann\tLee / Ben\tKay", "Ann Lee; Ben Kay"),
    ("1\tAnn\tLee\teasy / 2\tBen\tKay\thard", AT_TWO_LEVELS),
    ("Ann Lee\tRed / Ben Kay\tBlue", "Ann Lee; Ben Kay"),
    ("Ann\tRed / Ben\tBlue / Cy\tRed / Di\tBlue", "Ann; Ben; Cy; Di"),
    ("Ann\tAsthma / Ben / Cy", "Ann; Ben; Cy"),
    ("Cher / Ann Lee / Ben Kay / Cy Fox", "Cher; Ann Lee; Ben Kay; Cy Fox"),
    ("Red table / Ann Lee / Table 2 / Ben Kay / Group B / Boys / Cy", "Ann Lee; Ben Kay; Cy"),
    ("Teacher: Mrs Jones / Ann Lee / Mr Patel / Sam Roe (TA) / TA: Jo Day / Ta Minh", "Ann Lee; Ta Minh"),
    ("Name,Mark / Red table, / Ann Lee,3 / Class teacher: Mrs Jones,", "Ann Lee"),
    ("```csv / # Exported today / Ann Lee / ```", "Ann Lee"),
    ("Mr Lee / Mrs Kay / Dr Fox", "Mr Lee; Mrs Kay; Dr Fox"),
    ("Name,Include / Red table,yes / Ann Lee,no / Cy Fox EHCP,yes / Ben (new),", "Red table; Cy Fox EHCP; Ben"),
]
# The list; what is read without an answer, if anything; and what each answer gives.
ASKED = [
    ("Mia, Leo / Tom, Zoe", None, ["Leo Mia; Zoe Tom", "Mia Leo; Tom Zoe", "Mia; Leo; Tom; Zoe"]),
    (
        "Li, An / Ek, Bo / Fu, Cy",
        "An Li; Bo Ek; Cy Fu",
        ["An Li; Bo Ek; Cy Fu", "Li An; Ek Bo; Fu Cy", "Li; An; Ek; Bo; Fu; Cy"],
    ),
    ("Li\tAn / Ek\tBo", "Li An; Ek Bo", ["Li An; Ek Bo", "An Li; Bo Ek", "Li; Ek", "An; Bo", "Li; An; Ek; Bo"]),
    ("An Li\tMo Li / Bo Ek\tPa Ek", None, ["An Li; Bo Ek", "Mo Li; Pa Ek", "An Li; Mo Li; Bo Ek; Pa Ek"]),
    ("Nimi / An Li / Bo Ek / Cy Fu", "Nimi; An Li; Bo Ek; Cy Fu", ["Nimi; An Li; Bo Ek; Cy Fu", "An Li; Bo Ek; Cy Fu"]),
]


def read(folder, lines, file="class.txt", **keys):
    (folder / file).write_text(lines.replace(" / ", "\n") + "\n", "utf-8")
    return load(write_config(folder, roster={"file": file, **keys})).collection


def names(collection):
    return "; ".join(one.name + ("" if one.level is None else f"={LEVELS[one.level]}") for one in collection.pupils)


@pytest.mark.parametrize(("lines", "expected"), READ)
def test_what_is_read(tmp_path, lines, expected):
    collection = read(tmp_path, lines)
    assert names(collection) == expected
    reported = {int(note.facts["row"]) for note in collection.roster_report if note.code == "row-left-out"}
    accounted = reported | {pupil.location.line for pupil in collection.pupils}
    assert accounted == set(range(1, lines.count(" / ") + 2)), "every line is a pupil, or is reported"
    if ", " in lines:
        assert names(read(tmp_path, lines, "class.csv")) == expected


@pytest.mark.parametrize(("lines", "assumed", "answered"), ASKED)
def test_a_doubt_is_a_question_whose_answers_work(tmp_path, lines, assumed, answered):
    if assumed:
        collection = read(tmp_path, lines)
        assert names(collection) == assumed
        (question,) = (note.message for note in collection.roster_report if note.code == "roster-doubt")
    else:
        with pytest.raises(InputError) as caught:
            read(tmp_path, lines)
        question = str(caught.value)
    results = []
    for advice in question.split("`")[1::2]:
        (tmp_path / "told.yaml").write_text(f"title: T\n{advice}", "utf-8")
        results.append(load(tmp_path / "told.yaml").collection)
    assert list(map(names, results)) == answered
    assert not [note for told in results for note in told.roster_report if note.code == "roster-doubt"]


def test_two_first_names_on_one_line_among_others_are_asked_about(tmp_path):
    with pytest.raises(InputError, match=r"class.txt:2: .*a line of its own"):
        read(tmp_path, "Mia / Leo, Ava / Tom")


def test_a_title_above_columns_with_no_heading(tmp_path):
    assert names(read(tmp_path, "Kingfishers /  / Ann,Lee / Ben,Kay", "class.csv")) == "Ann Lee; Ben Kay"
    assert names(read(tmp_path, "Cher / Ann,Lee / Ben,Kay", "class.csv")) == "Cher; Ann Lee; Ben Kay"


def test_levels_in_the_configs_own_list(tmp_path):
    config = write_config(tmp_path, roster=["Ann Lee, Easy", "Ben Kay (hard)", "Cy (twin)", "王小明，李娜"])
    assert names(load(config).collection) == f"{AT_TWO_LEVELS}; Cy (twin); 王小明; 李娜"


@pytest.mark.parametrize(
    ("lines", "locked_name", "is_kept"),
    [
        ("Ann Lee, Easy", "Easy Ann Lee", True),
        ("Ann Lee (easy)", "Ann Lee", True),
        ("Name,Group / Ann Lee,easy", "Ann Lee", True),
        ("Name,Include,Locked as / Ann Lee,yes,Anne Lee|An Lee", "An Lee", True),
        ("Name,Difficulty / Ann Lee,easy", "Ann Lee", False),
    ],
)
def test_a_pupil_keeps_the_maze_that_was_locked_under_an_earlier_reading(tmp_path, lines, locked_name, is_kept):
    locked = LockedSection("a", Description("", {}, 1, {}), "1", True, mazes={})
    locked.mazes[locked.code_of(pupil_key(locked_name, None, 0)), 0] = None
    kept = former_codes(locked, read(tmp_path, lines).pupils)
    assert [pupil.name for pupil in kept.values()] == ["Ann Lee"] * is_kept


@pytest.mark.parametrize("kind", [{}, {"collect": "because"}, {"follow": "even"}], ids=str)
def test_the_key_for_a_class_at_mixed_levels_has_nine_answers_to_a_page(tmp_path, kind):
    roster = [f"Pupil {number} ({LEVELS[1 + number % 3]})" for number in range(28)]
    planned = plan(load(write_config(tmp_path, roster=roster, **kind)), Disk().inputs())
    assert len(paginate(planned.design, planned.slots).separate_answers) == 4
