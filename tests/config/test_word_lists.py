"""Lists of words, numbers and signs as people type them."""

import pytest

from mazepress.errors import InputError
from mazepress.lock.earlier_readings import as_locked
from mazepress.lock.model import Description, LockedSection
from support import load


@pytest.fixture
def section(tmp_path):
    def read(text):
        (tmp_path / "typed.yaml").write_text(f"title: T\n{text}\n", "utf-8")
        return load(tmp_path / "typed.yaml").collection.sections[0]

    return read


@pytest.mark.parametrize(
    "typed",
    [
        "|\n  said\n  they\n\n  ice cream",
        ">\n  said\n  they\n  ice cream\ncount: 3",
        "\n  said\n  they\n  ice cream  # week 3",
        "said\n  they\n  ice cream",
        '"said\n  they\n  ice cream"',
        '"said\\nthey\\nice cream"',
        "|\n  said, they,\n  ice cream",
        "\n  1. said\n  2. they\n  3. ice cream",
        "|\n  11)said\n  12)they\n  13)ice cream",
        "|\n  1\tsaid\n  2\tthey\n  3\tice cream",
        "\n  1 said\n  2 they\n  3 ice cream",
        "\n  a) said\n  b) they\n  c) ice cream",
        "1. said  2. they  3. ice cream",
        "\n  • said\n  • they\n  • ice cream",
        "\n  * said\n  * they\n  * ice cream",
        "|\n  - said\n  - they\n  - ice cream",
        "\n  - 1. said\n  - 2. they\n  - 3. ice cream",
        "[1. said, 2. they, (3) ice cream]",
    ],
)
def test_a_list_to_collect_however_it_is_typed(section, typed):
    assert section(f"collect: {typed}").mazes.contents == ("said", "they", "ice cream")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("1. said", ("said",)),
        ("3. Oktober", ("3. Oktober",)),
        ("[Ostern, 1. Mai]", ("Ostern", "1. Mai")),
        ("[1 cat, 2 dogs]", ("1 cat", "2 dogs")),
        ("[3.14, 2.72]", ("3.14", "2.72")),
        ("|\n  ice cream", ("ice cream",)),
        ("श्री", ("श्री",)),
    ],
)
def test_numbers_that_belong_to_the_words_stay(section, typed, words):
    assert section(f"collect: {typed}").mazes.contents == words


@pytest.mark.parametrize(
    ("language", "lists", "right", "wrong"),
    [
        ("de", "right: [1,5, 2,25], wrong: [0,75]", "1,5|2,25", "0,75"),
        ("en", "right: [1,5, 2,25], wrong: [0,75]", "1,5|2,25", "0,75"),
        ("fr", "right: [1,5 kg, 3 kg], wrong: [2 kg, 4 kg]", "1,5 kg|3 kg", "2 kg|4 kg"),
        ("de", "right: [1,5; 2,25], wrong: [-0,5; 3]", "1,5|2,25", "-0,5|3"),
        ("de", "right: [0,5+0,5, 1], wrong: [2, 3]", "0,5+0,5|1", "2|3"),
        ("de", 'right: ["1,5","2,25"], wrong: [1, 2]', "1,5|2,25", "1|2"),
        ("en", "right: [1,000, 20], wrong: [5, 7]", "1,000|20", "5|7"),
        ("de", "right: [2,4,6], wrong: [1,3]", "2|4|6", "1|3"),
        ("de", "right: [2, 4], wrong: [1,3]", "2|4", "1|3"),
        ("en", "right: [2,4, 6, 8], wrong: [1, 3]", "2|4|6|8", "1|3"),
        ("en", "right: [100,200,300], wrong: [150, 250]", "100|200|300", "150|250"),
        ("en", "right: [-1, -2], wrong: [1, 2]", "-1|-2", "1|2"),
        ("en", "right: [3-1, 4-2], wrong: [31, 42]", "3-1|4-2", "31|42"),
        ("en", "right: [1 1/2, 3/2], wrong: [11/2]", "1 1/2|3/2", "11/2"),
        ("de", "right: [1. Fall, 2. Fall], wrong: [3. Fall]", "1. Fall|2. Fall", "3. Fall"),
    ],
)
def test_numbers_to_follow(section, language, lists, right, wrong):
    rule = section(f"language: {language}\nfollow: {{{lists}}}").mazes.contents[0]
    assert ("|".join(rule.right), "|".join(rule.wrong)) == (right, wrong)


def test_words_to_follow_may_be_blocks(section):
    read = section("follow:\n  right: |\n    1,5\n    2,25\n  wrong:\n    1. cot\n    2. hit")
    (rule,) = read.mazes.contents
    assert (rule.right, rule.wrong) == (("1,5", "2,25"), ("cot", "hit"))
    assert read.looks.instructions.endswith("these: 1,5; 2,25.")


@pytest.mark.parametrize("lists", ["[−1, 2], wrong: [-1]", "[ice cream, b], wrong: [ice-cream]"])
def test_items_that_look_alike_are_still_both_right_and_wrong(section, lists):
    with pytest.raises(InputError, match="both right and wrong"):
        section(f"follow: {{right: {lists}}}")


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", "[+, -, x, /]", "+−×÷"),
        ("de", "[+, -, x, /]", "+−·:"),
        ("pl", "[+, - , *, /]", "+−·:"),
        ("nb", "[plus, minus, times, divide]", "+−·:"),
        ("it", "[+, -, x, /]", "+−×:"),
        ("de", "[+, -, ×, ÷]", "+−×÷"),
        ("en", "[+, -, ·, :]", "+−·:"),
    ],
)
def test_signs_are_those_of_the_schools_or_those_typed_and_change_no_seed(section, language, typed, printed):
    mazes = section(f"language: {language}\nfollow: {{makes: 12, using: {typed}}}").mazes
    (rule,) = mazes.contents
    assert {sign for item in rule.right + rule.wrong for sign in item} - set("0123456789") == {*printed}
    assert mazes.settings() == {"follow": "makes 12 using + − × ÷ up to 120"}


@pytest.mark.parametrize(
    ("typed", "headlines"),
    [
        ("[Who ate the cake?]", ("Who ate the cake?",)),
        ("[Help Bee!, Who? Me?, ¿Dónde está?]  # they take turns", ("Help Bee!", "Who? Me?", "¿Dónde está?")),
        ("[?, '?', \"Why?\"]", ("?", "?", "Why?")),
    ],
)
def test_a_question_mark_is_text_in_a_list(section, typed, headlines):
    assert section(f"headline: {typed}").looks.headlines == headlines


@pytest.mark.parametrize(
    ("typed", "headlines"),
    [
        ("[Go {name}!, 'Run, Bee']", ("Go {name}!", "Run, Bee")),
        ('["Hi" said Bee, @home]', ('"Hi" said Bee', "@home")),
    ],
)
def test_the_advice_for_a_list_that_cannot_be_read_gives_a_list(section, typed, headlines):
    with pytest.raises(InputError) as caught:
        section(f"roster: [Ann]\nheadline: {typed}")
    advice = caught.value.problems[0].message.split("in quotes: ")[1]
    assert section(f"roster: [Ann]\n{advice}").looks.headlines == headlines


@pytest.mark.parametrize(
    ("typed", "key", "locked"),
    [
        ("collect: |\n  cat\n  dog", "collect", "cat\ndog"),
        ("collect:\n  1. cat\n  2. dog", "collect", "1. cat 2. dog"),
        ("collect:\n  1 cat\n  2 dog", "collect", "1 cat 2 dog"),
        ("collect: [• cat, • dog]", "collect", "• cat, • dog"),
        ("collect: 1. said", "collect", "1. said"),
        ("follow: {right: [1,5, 2,5], wrong: [0,75]}", "follow", "1, 5, 2; not 0, 75"),
    ],
)
def test_a_lock_keeps_the_reading_that_its_mazes_were_made_with(section, typed, key, locked):
    now = section(f"count: 1\n{typed}")
    assert now.mazes.settings()[key] != locked == as_locked(now, locked_with({key: locked})).mazes.settings()[key]
    edited = locked.replace("cat", "cow").replace("said", "sad").replace("75", "7")
    assert as_locked(now, locked_with({key: edited})) is now is as_locked(now, locked_with(now.mazes.settings()))


def test_the_instructions_of_such_a_lock_list_what_its_mazes_hold(section):
    now = section("follow: {right: [1,5, 2,25], wrong: [0,75]}")
    then = as_locked(now, locked_with({"follow": "1, 5, 2, 25; not 0, 75"}))
    assert then.looks.instructions.endswith("these: 1, 5, 2, 25.")


def locked_with(settings):
    """As format 2 holds a section, with no record of what was typed."""
    return [LockedSection("a", Description("", settings, 1, {}), "1", True, mazes={("", 0): None})]
