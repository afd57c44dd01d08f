"""The `follow` key: a rule for what may be stepped on."""

from collections.abc import Mapping
from dataclasses import replace

from mazepress import limits
from mazepress.base.stepping import (
    DIVIDED_BY,
    MINUS,
    PLUS,
    TIMES,
    Alphabet,
    Counting,
    InOrder,
    Multiples,
    Rule,
    Sums,
    Words,
)
from mazepress.config import patterns, types, values
from mazepress.config.keys import Key, Settings
from mazepress.config.nodes import canonical
from mazepress.errors import Invalid

FEWEST_IN_ORDER, FEWEST_NUMBERS, FEWEST_WORDS = 4, 3, 2
EVEN_AND_ODD_UP_TO = 30
SIGNS = {
    PLUS: ("+", "plus"),
    MINUS: ("-", MINUS, "\u2013", "minus"),
    TIMES: ("x", TIMES, "*", "times"),
    DIVIDED_BY: ("/", DIVIDED_BY, ":", "divide"),
}
NAMED_RULES = {
    "even": "even numbers",
    "odd": "odd numbers",
    "alphabet": "the letters in order",
    "none": "a classic maze",
}
COMPANIONS = {
    "multiples": {"up_to"},
    "even": {"up_to"},
    "odd": {"up_to"},
    "count": {"by"},
    "makes": {"using", "up_to"},
    "right": {"wrong"},
}
"""The key that names each rule, and those that may go with it."""


def _sign(word: str) -> str:
    for sign, spellings in SIGNS.items():
        if word.lower() in spellings:
            return sign
    raise Invalid(f'"{word}" is not a sign. Choose from: +, -, x, /.')


def _span(word: str) -> tuple[int, int]:
    if not values.RAMP.search(word):
        raise Invalid(f'"{word}" is not a range. Write the first number, two dots and the last, as in 1..20.')
    first, last = (values.whole(end, 0, limits.NUMBER) for end in values.ramp(word))
    return first, last


_SPELLINGS = [spelling for spellings in SIGNS.values() for spelling in spellings]
_NUMBER = types.whole(1, limits.NUMBER)
_SIGN = types.scalar(
    "choice",
    _sign,
    lambda: types.matching(patterns.any_word(_SPELLINGS)),
    [spellings[0] for spellings in SIGNS.values()],
)
_WORDS = types.one_or_more(replace(types.text(limits.ITEM_LENGTH), may_be_blank=False), limits.ITEMS)
FOLLOW_KEYS = {
    "multiples": Key(types.whole(2, limits.NUMBER), "Step on the multiples of this number."),
    "even": Key(types.FLAG, "Step on even numbers. For use with `up_to`."),
    "odd": Key(types.FLAG, "Step on odd numbers. For use with `up_to`."),
    "count": Key(
        types.scalar("text", _span, lambda: types.matching(r"[0-9]+\s*(?:\.{2,3}|…)\s*[0-9]+")),
        "Step on these numbers in order, such as `1..20` or `20..1`.",
    ),
    "by": Key(_NUMBER, "The step of the count.", "1"),
    "makes": Key(types.whole(0, limits.NUMBER), "Step on the sums that have this result."),
    "using": Key(types.one_or_more(_SIGN), "The signs of those sums.", ["+"]),
    "up_to": Key(_NUMBER, "The largest number printed."),
    "right": Key(_WORDS, "Your own words to step on."),
    "wrong": Key(_WORDS, "Your own words to keep off."),
}


def _named_rule(word: str) -> Rule | None:
    if (name := canonical(word)) not in NAMED_RULES:
        raise Invalid(
            f'"{word}" is not a rule. Write even, odd or alphabet; or one such as {{multiples: 3}}, {{count: 1..20}}, '
            "{makes: 10} or {right: [cat, hat], wrong: [cot, hit]}."
        )
    if name == "none":
        return None
    return Alphabet() if name == "alphabet" else Multiples(2, EVEN_AND_ODD_UP_TO, int(name == "odd"))


def _rule_from_keys(given: Settings) -> Rule:
    keys = {key for key, value in given.given.items() if value is not False}
    names = [name for name in COMPANIONS if name in keys]
    if len(names) != 1:
        raise Invalid(f"Give exactly one rule: {', '.join(COMPANIONS)}. For example, {{multiples: 3}}.")
    (name,) = names
    if strays := sorted(keys - {name} - COMPANIONS[name]):
        raise Invalid(f"`{strays[0]}` does not go with `{name}`. Remove it.")
    if name == "right":
        return _words(given["right"], given["wrong"] or ())
    if name == "count":
        return _counting(given["count"], given["by"])
    if name == "makes":
        return _sums(given["makes"], tuple(dict.fromkeys(given["using"])), given["up_to"])
    of = given["multiples"] or 2
    rule = Multiples(of, given["up_to"] or max(EVEN_AND_ODD_UP_TO, 10 * of), int(name == "odd"))
    if len(rule.right) < FEWEST_NUMBERS:
        raise Invalid(f"Too few numbers up to {rule.up_to} obey this. Write `up_to: {FEWEST_NUMBERS * of}` or more.")
    return rule


def _words(right: tuple[str, ...], wrong: tuple[str, ...]) -> Words:
    rule = Words(*(tuple(dict.fromkeys(" ".join(word.split()) for word in words if word)) for words in (right, wrong)))
    # Capitals count, since they may be the lesson. Spaces and hyphens are too slight to tell two words by.
    bare = {word.replace(" ", "").replace("-", "") for word in rule.wrong}
    if both := [word for word in rule.right if word.replace(" ", "").replace("-", "") in bare]:
        raise Invalid(f'"{both[0]}" is both right and wrong. Take it out of one list.')
    if min(len(rule.right), len(rule.wrong)) < FEWEST_WORDS:
        raise Invalid(
            f"These are too few. List at least {FEWEST_WORDS} words under `right` and as many under `wrong`, between "
            "square brackets, as in [cat, hat]."
        )
    return rule


def _counting(span: tuple[int, int], by: int) -> Counting:
    first, last = span
    rule = Counting(first, last, by)
    if not FEWEST_IN_ORDER <= len(rule.right) <= limits.ITEMS:
        raise Invalid(
            f"This counts {len(rule.right):,} numbers. Choose a range that has from {FEWEST_IN_ORDER} to "
            f"{limits.ITEMS}, such as 1..20."
        )
    if rule.right[-1] != str(last):
        raise Invalid(f"Counting by {by} from {first} never lands on {last}. Write {first}..{rule.right[-1]}.")
    return rule


def _sums(result: int, signs: tuple[str, ...], up_to: int | None) -> Sums:
    usual = 10 * result if DIVIDED_BY in signs else 2 * result if MINUS in signs else result
    rule = Sums(result, signs, up_to or max(10, usual))
    if min(len(rule.right), len(rule.wrong)) < FEWEST_NUMBERS:
        raise Invalid(
            f"Too few such sums make {result}. Add a sign, as in `using: [+, -]`, raise `up_to`, or choose "
            "another result."
        )
    return rule


FOLLOW = types.or_group(
    types.scalar("choice", _named_rule, types.choice("a rule", NAMED_RULES).schema, NAMED_RULES),
    types.group(FOLLOW_KEYS, _rule_from_keys, fewest_keys=1),
)


def rule_in_words(rule: Rule, labels: Mapping[str, str]) -> str:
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
            label, facts["words"] = "follow_words", ", ".join(rule.right)
        case Counting():
            label, facts["n"] = "follow_count" if rule.by == 1 else "follow_count_by", rule.by
        case Alphabet():
            label = "follow_alphabet"
    text = labels[label]
    for name, value in facts.items():
        text = text.replace(f"{{{name}}}", str(value))
    return text
