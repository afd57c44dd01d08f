"""Every problem in the source has a code, and survives what a build does with it."""

import ast
import pickle
import re

import pytest

from bridge.problems import ON_THE_CLASS_LIST, OWN_REMEDIES, OWN_WORDS, SHOWN_OTHERWISE
from mazepress.errors import Invalid, SourceLocation, SourceMap
from mazepress.errors.remedies import SetKey, setting
from support import ROOT

PLACE_OF_THE_CODE = {"Invalid": 0, "refuse": 0, "Note": 0, "note": 0, "problems.add": 1, "Problem": 2}
SOURCES = [
    path
    for folder in ("pipeline/mazepress", "studio/bridge")
    for path in (ROOT / folder).rglob("*.py")
    if path.parent.name != "errors"
]


def raises_in(text):
    """The line and the code of each, or None for the code if it is not written there as one."""
    for call in ast.walk(ast.parse(text)):
        name = ast.unparse(call.func) if isinstance(call, ast.Call) else ""
        for ending, place in PLACE_OF_THE_CODE.items():
            if f".{name}".endswith(f".{ending}"):
                given = call.args[place] if len(call.args) > place else None
                for code in (given.body, given.orelse) if isinstance(given, ast.IfExp) else (given,):
                    is_a_code = isinstance(code, ast.Constant) and re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", code.value)
                    yield call.lineno, code.value if is_a_code else None


@pytest.fixture(scope="module")
def codes():
    return [(f"{path}:{line}", code) for path in SOURCES for line, code in raises_in(path.read_text("utf-8"))]


def test_every_raise_has_a_code(codes):
    assert len(codes) > 200 and [place for place, code in codes if not code] == []


@pytest.mark.parametrize(
    "text", ['raise Invalid("Too long.")', "where.refuse(str(error))", 'self.problems.add(where, f"No {key}.")']
)
def test_a_raise_without_one_would_be_found(text):
    assert list(raises_in(text)) == [(1, None)]


def test_the_studio_knows_only_codes_that_exist(codes):
    assert {*OWN_WORDS, *OWN_REMEDIES, *ON_THE_CLASS_LIST, *SHOWN_OTHERWISE} <= {code for _, code in codes}


def test_a_fault_comes_back_whole_from_a_worker():
    sent = Invalid("maze-too-small", "Write ", setting("size", 40), " or more.", least="40")
    section = SourceMap(SourceLocation("book.yaml", 3, "sections[1]", ("sections", 0)))
    problem = pickle.loads(pickle.dumps(sent)).at(section.of("size"))
    assert (problem.code, problem.message) == ("maze-too-small", "Write `size: 40` or more.")
    assert problem.facts == {"least": "40"}
    assert problem.remedies[0].edits == (SetKey("book.yaml", ("sections", 0, "size"), "40"),)
