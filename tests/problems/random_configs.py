"""Random configs, and whether their remedies work. Run it on many seeds: `python random_configs.py 0 500`."""

import random
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import yaml

sys.path.insert(0, str(Path(__file__).parent.parent))

from mazepress.config.book_keys import BOOK_KEYS, TOP_KEYS
from mazepress.config.section_keys import SECTION_KEYS
from problems.following import MOST_TO_CARVE, problems_in, with_remedy

MOST_STEPS = 3
LONG_TEXT = "A very long line of words that goes on and on, " * 4

VALUES = {
    "title": ["Warm up", LONG_TEXT],
    "count": [1, 1, 2, 2, 3, 30, 900],
    "strategy": ["oldest", {"newest": 50, "random": 50}],
    "size": [2, 3, 5, 8, 12, "9x14", 30, "6..12", "20..8", 90, 400],
    "difficulty": ["beginner", "easy", "medium", "hard", "expert", "easy..hard", "hard..easy"],
    "effort": ["5..9", "40..70", "300..400", "9000..9500"],
    "ages": ["2..4", "4..8", 6, "9..5", 1],
    "shape": ["heart", "star", "elephant", "zzz", {"text": "EMMA"}, {"text": "{name}"}, "small.png", "gone.png"],
    "weave": [0, 30, 100, 0.5, 150],
    "braid": [20, 100],
    "collect": ["CAT", "crocodiles", "{name}", "A", ["said", "they"], "supercalifragilistic"],
    "follow": [
        "even",
        "alphabet",
        {"multiples": 7},
        {"multiples": 9, "up_to": 10},
        {"count": "1..60"},
        {"count": "1..2"},
        {"makes": 12, "using": ["+", "x"]},
        {"makes": 1, "using": "x"},
        {"right": ["cat", "hippopotamus"], "wrong": ["dog"]},
        {"right": ["cat", "dog", "hat"], "wrong": ["dog", "pen"]},
    ],
    "hidden": ["heart", {"text": "HI"}, {"text": "{name}"}],
    "photo": ["panda", "small.png"],
    "room": [{"text": "Emma & Jack"}, "heart"],
    "starts": [["Ann", "Bo"]],
    "opener": ["yes", "These are harder."],
    "wall": ["0.2pt", "1pt", "6pt", "20pt"],
    "min_path": ["3mm", "6mm", "15mm", "4"],
    "marker_size": ["5pt", "1in", "2.5in", "6in"],
    "markers": ["arrows", "mouse-cheese", {"start": "dog", "finish": "small.png"}, {"start": "dog"}],
    "headline": ["Find the way!", "Go, {name}!", LONG_TEXT],
    "instructions": ["Use a pencil.", LONG_TEXT * 2],
    "fields": [["Time", "Score"], ["Name", "Date", "Class", "Time", "Score", "Teacher"]],
    "background": ["small.png", "page.png"],
    "subtitle": ["Fifty puzzles", LONG_TEXT * 2],
    "volume": [2, 0],
    "author": ["A. Maker"],
    "copyright": ["© A. Maker", LONG_TEXT * 15],
    "isbn": ["978-0-306-40615-7", "978-0-306-40615-0"],
    "footer": ["My shop", LONG_TEXT],
    "logo": ["star", "small.png"],
    "intro": ["yes", "no", LONG_TEXT * 30],
    "seed": [7],
    "page": ["letter", "a4", "a5", "a3", "6x9in", "6x9in", "8.5x8.5in", "3x4in", "6x9"],
    "margin": ["0.1in", "0.5in", "1.5in", "4in"],
    "formats": ["pdf", ["pdf", "html"], ["png", "svg"], "listing"],
    "labels": [{"start": "Go"}, {"start": "This is where you begin, my dear"}, {"alphabet": "AB"}],
    "font": ["gone.ttf"],
    "colors": [{"walls": "navy"}, {"walls": "yellow"}, {"route": "black", "ground": "grey"}],
    "front_pages": ["belongs-to", ["blank"] * 6, [{"title": "Hello", "text": LONG_TEXT * 30}], [{"page": "page.png"}]],
    "back_pages": ["certificate", ["blank"] * 12, [{"page": "small.png"}]],
    "cover": [
        "yes",
        "yes",
        {"spine": "2in"},
        {"barcode": "yes"},
        {"design": "friends"},
        {"feature": 40},
        {"first_page": "yes"},
        {"image": "small.png"},
        {"front": "page.png"},
        {"wrap": "page.png", "blurb": "Fun."},
    ],
    "roster": [["Ann", "Bo"], ["Ann", "Christopher"], "class.csv", "class.csv"],
    "avoid": ["gone.lock"],
}
"""For the keys that do not list their choices, or that take more than those."""
STRUCTURE = ("sections", "extends")
OFTEN = ("size", "difficulty", "grid", "layout", "theme", "scene", "shape", "logic", "page", "printer", "roster")
"""They meet the most other keys, so they are drawn three times as often."""


def values_of(name):
    kind = TOP_KEYS[name].type
    return VALUES.get(name) or (["yes", "yes", "no"] if kind.control == "flag" else list(kind.choices))


def _random_keys(dice, keys, most):
    names = sorted(keys.keys() - set(STRUCTURE))
    given = {}
    for name in dice.choices(names, [3 if name in OFTEN else 1 for name in names], k=dice.randint(1, most)):
        given[name] = dice.choice(values_of(name))
        if name in ("grid", "ends", "scene", "logic", "algorithm", "style") and dice.random() < 0.3:
            given[name] = [given[name], dice.choice(values_of(name))]
    return given


def random_config(seed):
    """The text of book.yaml, and for an edition that of the config which it extends."""
    dice = random.Random(seed)
    book = {"title": "Mazes"} | _random_keys(dice, BOOK_KEYS, 3) | _random_keys(dice, SECTION_KEYS, 4)
    if dice.random() < 0.3:
        book["sections"] = [_random_keys(dice, SECTION_KEYS, 2) for _ in range(2)]
    configs = {"book.yaml": book}
    if dice.random() < 0.15:
        configs = {"base.yaml": book, "book.yaml": {"extends": "base.yaml"} | _random_keys(dice, BOOK_KEYS, 2)}
    return {name: yaml.safe_dump(keys, sort_keys=False, allow_unicode=True) for name, keys in configs.items()}


def _kind_of(problem):
    """The same problem with other figures is still the same problem."""
    return problem.code, problem.location.key, re.sub(r"(?<!section )\d[\d.,x]*", "", problem.message.split(". ")[0])


def _with_first_remedies(texts, problems):
    for problem in problems:
        with suppress(KeyError, IndexError, TypeError):  # the remedy for another problem took its key away
            texts = with_remedy(texts, problem.remedies[0])
    return texts


def failures_of(texts, most_to_carve=MOST_TO_CARVE):
    """A step follows one remedy for each problem of a refusal. The first step is tried with every remedy."""

    @cache
    def refusal_of(items):
        return problems_in(dict(items), most_to_carve=most_to_carve)

    def refusal(texts):
        return refusal_of(tuple(texts.items()))

    def way_out(texts, way):
        for _ in range(MOST_STEPS - 1):
            problems = refusal(texts)
            if stuck := [problem for problem in problems if not problem.remedies]:
                return f"no remedy, after {way}: {stuck[0].code}: {stuck[0]}"
            way = [*way, *(problem.remedies[0].label for problem in problems)]
            texts = _with_first_remedies(texts, problems)
        return next((f"not built, after {way}: {problem.code}: {problem}" for problem in refusal(texts)), None)

    problems = refusal(texts)
    if stuck := [problem for problem in problems if not problem.remedies]:
        yield from (f"no remedy: {problem.code}: {problem}" for problem in stuck)
        return
    for problem in problems:
        others = [other for other in problems if other is not problem]
        for remedy in problem.remedies:
            mended = with_remedy(texts, remedy)
            left = refusal(mended)
            if same := [one for one in left if _kind_of(one) == _kind_of(problem)]:
                yield f"not mended by {remedy.label}: {problem.code}: {same[0]}"
                continue
            still = [one for one in left if _kind_of(one) in map(_kind_of, others) and one.remedies]
            if failure := way_out(_with_first_remedies(mended, still), [remedy.label]):
                yield failure


if __name__ == "__main__":
    failed = 0
    for seed in range(int(sys.argv[1]), int(sys.argv[2])):
        texts = random_config(seed)
        try:
            failures = list(failures_of(texts, *map(int, sys.argv[3:])))
        except Exception as error:
            failures = [f"crash: {error!r}"]
        if failures:
            failed += 1
            configs = [yaml.safe_load(text) for text in texts.values()]
            print(f"seed {seed}: {configs}".replace(LONG_TEXT, "…"), *failures, sep="\n    ", flush=True)
    sys.exit(f"{failed} seeds failed." if failed else 0)
