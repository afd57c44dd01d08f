"""Every problem in the source has a code, and survives what a build does with it."""

import ast
import pickle
import re

import pytest

from bridge.problems import ON_THE_CLASS_LIST, OWN_WORDS, SHOWN_OTHERWISE
from mazepress.errors import Invalid, SourceLocation, SourceMap
from mazepress.errors.remedies import SetKey, setting
from support import ROOT

PLACE_OF_THE_CODE = {"Invalid": 0, "refuse": 0, "Note": 0, "note": 0, "problems.add": 1, "Problem": 2, "Question": 0}
SOURCES = [
    path
    for folder in ("pipeline/mazepress", "studio/bridge")
    for path in (ROOT / folder).rglob("*.py")
    if path.parent.name != "errors" and path.name != "questions.py"  # these only pass a code on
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


def test_the_studio_knows_only_codes_that_exist():
    source = "".join(path.read_text("utf-8") for path in SOURCES if path.parent.name != "bridge")
    named = {*OWN_WORDS, *ON_THE_CLASS_LIST, *SHOWN_OTHERWISE}
    assert [code for code in named if f'"{code}"' not in source] == []


def test_a_fault_comes_back_whole_from_a_worker():
    sent = Invalid("maze-too-small", "Write ", setting("size", 40), " or more.", least="40")
    section = SourceMap(SourceLocation("book.yaml", 3, "sections[1]", ("sections", 0)))
    problem = pickle.loads(pickle.dumps(sent)).at(section.of("size"))
    assert (problem.code, problem.message) == ("maze-too-small", "Write `size: 40` or more.")
    assert problem.facts == {"least": "40"}
    assert problem.remedies[0].edits == (SetKey("book.yaml", ("sections", 0, "size"), "40"),)


JARGON = re.compile(r"(?i)\b(yaml|configs?|lock(ed|s)?|seed|ramp|effort|strategy|roster|utf-8|mazepress)\b|\{\w+: ")
NOT_BESIDE_THE_FORM = ("cli/", "host/", "core/single.py", "lock/", "notation/document.py", "config/load.py")
IN_FILES_OF_THEIR_OWN = ("config/theme.py", "config/scene.py")


def words_in(part):
    """The fixed words of a part of a message, less its examples of what to type."""
    if isinstance(part, ast.Constant | ast.JoinedStr):
        pieces = getattr(part, "values", [part])
        return "".join(str(piece.value) for piece in pieces if isinstance(piece, ast.Constant))
    return ""


def messages_in(text):
    for call in ast.walk(ast.parse(text)):
        name = ast.unparse(call.func) if isinstance(call, ast.Call) else ""
        for ending, place in PLACE_OF_THE_CODE.items():
            if f".{name}".endswith(f".{ending}") and len(call.args) > place:
                parts = [part for at, part in enumerate(call.args) if at != place]
                yield words_in(call.args[place]), re.sub("`[^`]*`", "", "".join(map(words_in, parts)))


def test_no_message_beside_the_form_has_a_word_that_only_we_know():
    elsewhere = (*NOT_BESIDE_THE_FORM, *IN_FILES_OF_THEIR_OWN)
    sources = [path for path in SOURCES if not any(f"mazepress/{name}" in path.as_posix() for name in elsewhere)]
    messages = [message for path in sources for message in messages_in(path.read_text("utf-8"))]
    shown = [words for code, words in messages if code not in (*OWN_WORDS, *SHOWN_OTHERWISE)]
    own = [re.sub(r"\{\w+\}", "", words) for words in OWN_WORDS.values()]
    assert len(shown) > 100 and [words for words in (*shown, *own) if JARGON.search(words)] == []
