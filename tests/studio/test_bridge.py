"""What ties the studio to the package, and would otherwise break unseen when the package changes."""

import json
import re
import tomllib

import openpyxl
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PIL import Image

from bridge.problems import described, worded
from mazepress import InputError
from mazepress.config.load import load_config
from mazepress.core.building import plan
from mazepress.host.disk import Disk
from support import ROOT, build, write_config

FOR_A_TERMINAL = {"click", "filelock", "rich", "watchfiles"}
DONE_BY_THE_BROWSER = {"brotli", "pi-heif", "pillow", "resvg-py"}


def test_the_wheels_meet_the_packages_requirements():
    pins = dict(re.findall(r"(?m)^([\w-]+)==(\S+) --hash=", (ROOT / "studio/wheels.txt").read_text()))
    required = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    unmet = {one.name for one in required if pins.get(canonicalize_name(one.name), "0") not in one.specifier}
    assert unmet == FOR_A_TERMINAL | DONE_BY_THE_BROWSER


def shown_for(config):
    with pytest.raises(InputError) as caught:
        build(config)
    (problem,) = map(described, caught.value.problems)
    assert not re.search("`mazepress|`roster:|`cover:", problem["message"])
    return json.loads(json.dumps(problem))


@pytest.mark.parametrize(
    ("given", "code", "words"),
    [
        ({"shape": "no-such-thing"}, "unknown-shape", "list of pictures has them all."),
        ({"markers": {"start": "dgo", "finish": "bone"}}, "unknown-picture", '"dgo" is not a picture. The '),
        ({"avoid": "missing.lock"}, "missing-lock", "missing.lock holds no mazes of an earlier book"),
        ({"shape": "gone.png"}, "missing-file", "gone.png. Drop it on this page"),
        ({"roster": "unclear.csv"}, "unclear-column", "Which are the pupils' names?"),
        ({"roster": {"file": "list.xlsx", "sheet": "4B"}}, "unclear-sheet", 'no sheet "4B". Which is your class?'),
        ({"printer": "ingramspark", "page": "6x9in", "cover": True}, "spine-needed", "IngramSpark publishes no"),
    ],
)
def test_other_commands_are_put_in_words(tmp_path, given, code, words):
    (tmp_path / "unclear.csv").write_text("Name,,Class\nAnn,Lee,3A\nBo,Chan,3A\n")
    workbook = openpyxl.Workbook()
    workbook.active.append(["Ann"])
    workbook.save(tmp_path / "list.xlsx")
    problem = shown_for(write_config(tmp_path, size=9, **given))
    assert problem["code"] == code and words in problem["message"]


def test_a_users_words_are_never_taken_for_advice(tmp_path):
    typed = "`x` Check its name and folder."
    assert f'"{typed}"' in shown_for(write_config(tmp_path, count=typed))["message"]


def test_edits_reach_the_page_as_data(tmp_path):
    config = write_config(tmp_path, sections=[{"difficulty": "eazy"}])
    edit = {"kind": "set", "file": str(config), "path": ["sections", 0, "difficulty"], "value": "easy"}
    assert shown_for(config)["remedies"] == [
        {"label": "Use `easy`", "isLiteral": True, "edits": [edit], "action": None}
    ]


def test_notes_are_put_in_the_forms_words(tmp_path):
    picture = Image.new("L", (60, 60), "black")
    picture.paste(255, (10, 10, 50, 50))
    picture.save(tmp_path / "light.png")
    inputs = Disk().inputs()
    book = load_config(write_config(tmp_path, size=9, shape="light.png"), inputs)
    notes = {note.code: worded(note) for note in plan(book, inputs).notes}
    assert re.fullmatch(r"Read light\.png .+\. If that is wrong, use the tick box .+", notes["picture-read"])
