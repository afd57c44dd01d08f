"""The `follow` key: a rule for what may be stepped on."""

import re
from collections.abc import Mapping
from dataclasses import replace

from mazepress.errors import Invalid
from mazepress.errors.remedies import InYaml, Value, removing, setting, setting_to, writing
from mazepress.frozen import frozen
from mazepress.notation import patterns, types, values
from mazepress.notation.keys import Key, Settings, Variant
from mazepress.notation.nodes import Node, canonical
from mazepress.notation.word_lists import block_as_list, with_commas_in_numbers
from mazepress.puzzles.kinds.follow.stepping import (
    COLON,
    DIVIDED_BY,
    DOT,
    MINUS,
    PLUS,
    SIGN_MEANT,
    TIMES,
    Alphabet,
    Counting,
    InOrder,
    Multiples,
    Stepping,
    Sums,
    Words,
)

MOST_ITEMS, LONGEST_ITEM, LARGEST_NUMBER = 200, 20, 10_000
FEWEST_IN_ORDER, FEWEST_NUMBERS, FEWEST_WORDS = 4, 3, 2
EVEN_AND_ODD_UP_TO = 30
SIGNS = {
    "+": ("plus",),
    "-": (MINUS, "\u2013", "minus"),
    "x": ("*", "times", "\u0445"),
    "/": ("divide",),
    TIMES: (),
    DOT: ("\u22c5", "\u2219", "\u2022", "."),
    DIVIDED_BY: (),
    COLON: ("\u2236",),
}
"""Each with its other spellings. The first four stand for whatever the language's schools write."""
USUAL_SIGNS = {"+": PLUS, "-": MINUS, "x": TIMES, "/": DIVIDED_BY}
SCHOOL_SIGNS = {
    **{language: {"x": DOT, "/": COLON} for language in ("bg", "de", "nb", "pl", "uk")},
    **{language: {"/": COLON} for language in ("he", "it")},
}
WITH_DECIMAL_POINTS = ("ar", "en", "he")
"""The other languages have decimal commas."""
LABELS = {
    "follow_multiples": "Find the way. Step only on multiples of {n}.",
    "follow_even": "Find the way. Step only on even numbers.",
    "follow_odd": "Find the way. Step only on odd numbers.",
    "follow_count": "Find the way. Follow the numbers from {first} to {last}, in order.",
    "follow_count_by": "Find the way. Count from {first} to {last} in steps of {n}.",
    "follow_alphabet": "Find the way. Follow the alphabet from {first} to {last}.",
    "follow_makes": "Find the way. Step only where the answer is {n}.",
    "follow_words": "Find the way. Step only on these: {words}.",
}
NAMED_RULES = {
    "even": "even numbers",
    "odd": "odd numbers",
    "alphabet": "the letters in order",
    "none": "a classic maze",
}
RULES = {
    "multiples": Variant("A times table", {"multiples": "3"}, ["up_to"]),
    "even": Variant("Even numbers", {"even": "yes"}, ["up_to"]),
    "odd": Variant("Odd numbers", {"odd": "yes"}, ["up_to"]),
    "count": Variant("Numbers, in order", {"count": "1..20"}, ["by"]),
    "alphabet": Variant("The alphabet, in order", "alphabet", []),
    "makes": Variant("Sums with one result", {"makes": "10"}, ["up_to", "using"]),
    "right": Variant("My own words", {"right": ["cat", "hat", "mat"], "wrong": ["dog", "sun", "pen"]}, ["wrong"]),
}
COMPANIONS = {name: set(rule.companions) for name, rule in RULES.items() if isinstance(rule.example, dict)}
"""The key that names each rule, and those that may go with it."""


Entry = tuple[str, bool]
"""A word of a list, and whether it follows a comma with no space."""


@frozen
class TypedWords:
    """Which of their commas belong to numbers depends on the book's language."""

    right: tuple[Entry, ...]
    wrong: tuple[Entry, ...]

    def rule_in(self, language: str) -> Words:
        lists = with_commas_in_numbers([self.right, self.wrong], language not in WITH_DECIMAL_POINTS)
        return Words(*(tuple(dict.fromkeys(" ".join(word.split()) for word in words if word)) for words in lists))


@frozen
class TypedSums:
    """How their signs are printed depends on the book's language."""

    result: int
    signs: tuple[str, ...]
    up_to: int | None

    def rule_in(self, language: str) -> Sums:
        printed = USUAL_SIGNS | SCHOOL_SIGNS.get(language, {})
        signs = {SIGN_MEANT.get(sign, sign): sign for sign in (printed.get(typed, typed) for typed in self.signs)}
        usual = 10 * self.result if DIVIDED_BY in signs else 2 * self.result if MINUS in signs else self.result
        up_to = self.up_to or max(10, usual)
        adding_up_to = self.up_to or max(10, min(usual, 2 * self.result))
        return Sums(self.result, tuple(signs.values()), up_to, adding_up_to)


TypedStepping = Stepping | TypedWords | TypedSums


def _sign(word: str) -> str:
    for sign, others in SIGNS.items():
        if word.lower() in (sign, *others):
            return sign
    raise Invalid(
        "unknown-value",
        f'"{word}" is not a sign. Choose from: +, -, x, /, or write {TIMES}, {DOT}, {DIVIDED_BY} or {COLON}.',
    )


def _span(word: str) -> tuple[int, int]:
    if not values.RAMP.search(word):
        raise Invalid(
            "bad-value", f'"{word}" is not a range. Write the first number, two dots and the last, as in 1..20.'
        )
    first, last = map(_signed, values.ramp(word))
    return first, last


def _signed(word: str) -> int:
    is_negative = word.startswith(("-", MINUS, "\u2013"))
    return -values.whole(word[1:], 0, LARGEST_NUMBER) if is_negative else values.whole(word, 0, LARGEST_NUMBER)


def _entry(node: Node) -> Entry:
    return _WORD.read(node), node.is_tight


_SPELLINGS = [spelling for sign, others in SIGNS.items() for spelling in (sign, *others)]
_NUMBER = types.whole(1, LARGEST_NUMBER)
_SIGN = types.scalar("choice", _sign, lambda: types.matching(patterns.any_word(_SPELLINGS)), USUAL_SIGNS)
_SPAN = r"[-\u2212\u2013]?[0-9]+\s*(?:\.{2,3}|…)\s*[-\u2212\u2013]?[0-9]+"
_WORD = replace(types.text(LONGEST_ITEM), may_be_blank=False)
_WORDS = types.word_list(replace(_WORD, read=_entry), block_as_list, MOST_ITEMS)
FOLLOW_KEYS = {
    "multiples": Key(types.whole(2, LARGEST_NUMBER), "Step on the multiples of this number.", label="Multiples of"),
    "even": Key(types.FLAG, "Step on even numbers. For use with `up_to`."),
    "odd": Key(types.FLAG, "Step on odd numbers. For use with `up_to`."),
    "count": Key(
        types.scalar("text", _span, lambda: types.matching(_SPAN)),
        "Step on these numbers in order, such as `1..20` or `20..1`.",
        label="From and to",
    ),
    "by": Key(_NUMBER, "The step of the count.", "1", label="In steps of"),
    "makes": Key(types.whole(0, LARGEST_NUMBER), "Step on the sums that have this result.", label="The result"),
    "using": Key(types.one_or_more(_SIGN), "The signs of those sums.", ["+"], label="Signs"),
    "up_to": Key(_NUMBER, "The largest number printed.", label="Largest number"),
    "right": Key(_WORDS, "Your own words to step on.", label="Words to step on"),
    "wrong": Key(_WORDS, "Your own words to keep off.", label="Words to keep off"),
}


def _named_rule(word: str) -> Stepping | None:
    if (name := canonical(word)) not in NAMED_RULES:
        raise Invalid(
            "unknown-value",
            f'"{word}" is not a rule.',
            InYaml(
                " Write even, odd or alphabet; or one such as {multiples: 3}, {count: 1..20}, {makes: 10} "
                "or {right: [cat, hat], wrong: [cot, hit]}."
            ),
        )
    if name == "none":
        return None
    return Alphabet() if name == "alphabet" else Multiples(2, EVEN_AND_ODD_UP_TO, int(name == "odd"))


def _rule_from_keys(given: Settings) -> TypedStepping:
    keys = {key for key, value in given.given.items() if value is not False}
    names = [name for name in COMPANIONS if name in keys]
    if len(names) != 1:
        raise Invalid(
            "needs-one-of",
            "Give exactly one rule",
            InYaml(f": {', '.join(COMPANIONS)}. For example, {{multiples: 3}}"),
            ".",
        )
    (name,) = names
    if strays := sorted(keys - {name} - COMPANIONS[name]):
        raise Invalid(
            "keys-clash", f"`{strays[0]}` does not go with `{name}`. ", removing(strays[0]).worded("Remove it"), "."
        )
    if name == "right":
        return TypedWords(given["right"], given["wrong"] or ())
    if name == "count":
        return _counting(given["count"], given["by"])
    if name == "makes":
        return _sums(TypedSums(given["makes"], given["using"], given["up_to"]))
    of = given["multiples"] or 2
    rule = Multiples(of, given["up_to"] or max(EVEN_AND_ODD_UP_TO, 10 * of), int(name == "odd"))
    if len(rule.right) < FEWEST_NUMBERS:
        raise Invalid(
            "too-few-items",
            f"Too few numbers up to {rule.up_to} obey this. Write ",
            setting("up_to", FEWEST_NUMBERS * of),
            " or more.",
        )
    return rule


def fault_in_words(rule: Words) -> Invalid | None:
    wrong = set(map(_bare, rule.wrong))
    if both := [word for word in rule.right if _bare(word) in wrong]:
        right: list[Value] = list(rule.right)
        only_wrong: list[Value] = [word for word in rule.wrong if _bare(word) not in map(_bare, both)]
        keeping = writing({"right": right, "wrong": only_wrong}).labelled("Count it as right").unsaid()
        cause = f'"{both[0]}" is both right and wrong. Take it out of one list.'
        return Invalid("unusable-items", cause, keeping if only_wrong else "")
    is_a_list_without_brackets = len(rule.wrong) == 1 and re.search(r"\D,|,\D", rule.wrong[0])
    if len(rule.right) < FEWEST_WORDS or not rule.wrong or is_a_list_without_brackets:
        return Invalid(
            "unusable-items",
            f"These are too few. List at least {FEWEST_WORDS} words under `right` and one under `wrong`",
            InYaml(", between square brackets, as in [cat, hat]"),
            ".",
        )
    return None


def _bare(word: str) -> str:
    """Without the spaces and hyphens that are too slight to tell two words by. Those that change a number stay."""
    unspaced = re.sub(r"(?<!\d) | (?!\d)", "", re.sub("[\u2212\u2013]", "-", word))
    return re.sub(r"(?<=[^\W\d])-(?=[^\W\d])", "", unspaced)


def _counting(span: tuple[int, int], by: int) -> Counting:
    first, last = span
    rule = Counting(first, last, by)
    if not FEWEST_IN_ORDER <= len(rule.right) <= MOST_ITEMS:
        raise Invalid(
            "out-of-range",
            f"This counts {len(rule.right):,} numbers. Choose a range that has from {FEWEST_IN_ORDER} to "
            f"{MOST_ITEMS}, such as 1..20.",
        )
    if rule.numbers[-1] != last:
        landing = setting_to("count", f"{first}..{rule.numbers[-1]}")
        raise Invalid("count-misses-end", f"Counting by {by} from {first} never lands on {last}. Write ", landing, ".")
    return rule


def _sums(typed: TypedSums) -> TypedSums:
    rule = typed.rule_in("en")  # there are as many in every language
    if min(len(rule.right), len(rule.wrong)) < FEWEST_NUMBERS:
        raise Invalid(
            "too-few-items",
            f"Too few such sums make {rule.result}. Add a sign, as in ",
            setting("using", ["+", "-"]),
            ", raise `up_to`, or choose another result.",
        )
    return typed


_NAMED_RULE = types.scalar("choice", _named_rule, types.choice("a rule", NAMED_RULES).schema, NAMED_RULES)
_RULE = types.or_group(
    replace(_NAMED_RULE, variants=RULES),
    types.group(FOLLOW_KEYS, _rule_from_keys, fewest_keys=1),
)


def _one_rule(node: Node) -> object:
    """Other keys take lists, so people try one here."""
    rules = node.value.get("multiples", node) if isinstance(node.value, dict) else node
    if isinstance(rules.value, list):
        raise Invalid("cannot-take-turns", "Rules cannot take turns. Give each rule or table a section of its own.")
    return _RULE.read(node)


FOLLOW = replace(_RULE, read=_one_rule)


def rule_in_words(rule: Stepping, labels: Mapping[str, str]) -> str:
    """The instructions for a pupil."""
    facts: dict[str, object] = {}
    if isinstance(rule, InOrder):
        facts = {"first": rule.right[0], "last": rule.right[-1]}
    match rule:
        case Multiples(of=2):
            label = "follow_odd" if rule.remainder else "follow_even"
        case Multiples():
            label, facts["n"] = "follow_multiples", rule.of
        case Sums():
            label, facts["n"] = "follow_makes", rule.result
        case Words():
            label, facts["words"] = "follow_words", rule.right_in_words
        case Counting():
            label, facts["n"] = "follow_count" if rule.by == 1 else "follow_count_by", rule.by
        case Alphabet():
            label = "follow_alphabet"
    text = labels[label]
    for name, value in facts.items():
        text = text.replace(f"{{{name}}}", str(value))
    return text
