"""The schema and the parser come from one table of keys. These tests hold them to the same verdicts."""

import jsonschema
import pytest
import yaml

from mazepress.base.catalogue import starter_files
from mazepress.config.book_keys import TOP_KEYS
from mazepress.config.schema import json_schema
from mazepress.errors import InputError
from support import load

VALIDATOR = jsonschema.Draft202012Validator(json_schema())
VALUES = [
    *(
        "yes",
        "No",
        "off",
        "0",
        "1",
        "7",
        "0.3",
        "0.3%",
        "25 %",
        "100",
        "500",
        "10001",
        "-1",
        "[]",
        "{}",
        "",
        "nonsense",
    ),
    *(
        "KDP",
        "Amazon KDP",
        "a44",
        "US letter",
        "A4",
        "6x9",
        "6x9in",
        "'21,0 x 29,7 CM'",
        "2.5pt",
        "0.5 in",
        "Landscape",
    ),
    *("20x30", "20 × 30", "1x5", "10..30", "2001", "Easy", "easy .. hard", "hard..easy", "300..400", "Growing Tree"),
    *("[prim, DFS]", "[prim, nonsense]", "Oldest", "{newest: 1, Random: 2}", "{newest: x}", "centre", "HEX", "4-up"),
    *("mine.yaml", "auto", "heart", "{text: MIA}", "Dog and Bone", "{start: a.png}", "{start: a.png, finish: b.png}"),
    *("[PDF, svg]", "gif", "de", "cream", "separate", "rounded", "{color: Teal}", "{color: '#12f'}", "{color: dull}"),
    *("Colour", "{walls: navy}", "[Certificate, {title: Hi}]", "[{page: a.pdf}]", "Hardcover", "978-0-306-40615-7"),
    *("Even", "{multiples: 3}", "{count: 1..20, By: 1}", "{makes: 10, using: [+, x]}", "{makes: 10, using: and}"),
    *("One Way", "[keys, jumps]", "[keys, doors]"),
    *("[{count: 2}]", "[{count: 0}]", "[{Show Algorithm: yes}]", "[{printer: kdp}]"),
]
AS_AN_EDITOR_READS = {value: yaml.safe_load(value) for value in VALUES}
LOST_IN_TRANSLATION = {("language", "off"), ("headline", ""), ("fields", ""), ("starts", "")}
LOST_IN_TRANSLATION |= {(key, "0.3") for key in ("layout", "answer_layout", "shape", "theme", "scene")}
LOST_IN_TRANSLATION |= {("collect", "")}
"""An editor hands the schema `off` as it does `no`, nothing as null, and a file named 0.3 as a number."""
NEEDS_ANOTHER_KEY = ("This sizes pictures", "would blur", "for a book in colour", "title_page: yes", "printer: kdp")
NEEDS_ANOTHER_KEY += ("names two starts",)
NEEDS_A_FILE = ("There is no file", "is not a file")


def is_parsed(folder, key, value):
    """Only what is wrong with the value itself counts, not how it goes with other keys or files."""
    text = f"{key}: {value}" if key == "title" else f"title: T\n{key}: {value}"
    (folder / "any.yaml").write_text(text, "utf-8")
    try:
        load(folder / "any.yaml")
    except InputError as error:
        rules = ("does not print", "leaves no room", "below the minimum", "no title", *NEEDS_ANOTHER_KEY, *NEEDS_A_FILE)
        return all(any(words in problem.message for words in rules) for problem in error.problems)
    return True


@pytest.mark.parametrize("key", TOP_KEYS)
def test_the_schema_agrees_with_the_parser(tmp_path, key):
    verdicts = {value: is_parsed(tmp_path, key, value) for value in VALUES}
    by_schema = {value: VALIDATOR.is_valid({"title": "T", key: read}) for value, read in AS_AN_EDITOR_READS.items()}
    assert [
        value for value in VALUES if verdicts[value] != by_schema[value] and (key, value) not in LOST_IN_TRANSLATION
    ] == []
    assert set(verdicts.values()) == {True, False}


def test_the_schema_takes_the_starters_and_keys_however_spelled():
    VALIDATOR.check_schema(json_schema())
    for file in starter_files().values():
        VALIDATOR.validate(yaml.safe_load(file.read_text("utf-8")))
    assert VALIDATOR.is_valid({"Title": "T", "Answer Layout": "four-up"})
    assert not any(map(VALIDATOR.is_valid, [{"count": 1}, {"title": "T", "pgae": "a4"}, {"title": "T", "Count": 0}]))


def test_a_form_can_be_drawn_from_the_schema():
    fields = json_schema()["properties"]
    assert all(field["description"] and field["x-control"] for field in fields.values())
    assert (fields["paper"]["x-control"], fields["paper"]["default"]) == ("choice", "white")
    assert fields["paper"]["examples"] == ["white", "cream"] and fields["bleed"]["x-control"] == "flag"
