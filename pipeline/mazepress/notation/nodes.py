"""YAML as a tree of text that remembers its lines. Nothing here guesses at types."""

import difflib
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path

from mazepress.errors import Invalid, SourceLocation
from mazepress.errors.remedies import Advice, KeyPath, Value, Words, as_one_line, writing
from mazepress.frozen import frozen

BACKSLASH = "Between double quotes, a backslash is a code. Use single quotes, or none"
IN_CURLY_QUOTES = re.compile('[“”„«]([^“”„«»]*)[”“»"]|[‘‚]([^‘]*)[’‘]')


@frozen
class Node:
    value: "str | list[Node] | dict[str, Node]"
    location: SourceLocation
    weight: int = 1
    """About how many bytes it would take to write out, with aliases unfolded."""
    depth: int = 0
    comment: str = ""
    """What follows a bare value when it looks like part of it, as in `Maze #1`."""
    lines: tuple[str, ...] = ()
    """A value's lines as they were typed. YAML may have folded them into one."""
    is_tight: bool = False
    """Whether it follows a comma with no space and no quotes, as the 5 does in `[1,5]`."""

    def named(self, key: str, path: KeyPath, alone_in: KeyPath = ()) -> "Node":
        return self.at(self.location.named(key, path, alone_in))

    def at(self, location: SourceLocation) -> "Node":
        return Node(self.value, location, self.weight, self.depth, self.comment, self.lines, self.is_tight)

    def plain(self) -> Value:
        """Without the locations."""
        if isinstance(self.value, str):
            return self.value
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        return {key: entry.plain() for key, entry in self.value.items()}

    def scalar(self) -> str:
        if not isinstance(self.value, str):
            typed = self.plain()
            as_text = as_one_line(typed) if isinstance(typed, list) else as_one_line(typed)[1:-1]
            raise Invalid(
                "expected-value",
                "One value belongs here. If the brackets or the colon are text, put it in quotes.",
                writing(as_text).labelled("Put it in quotes").unsaid(),
            )
        if self.comment:
            whole = f"{self.value} {self.comment}".strip()
            raise Invalid(
                "comment-in-value",
                '"#" starts a comment. To keep it, write "',
                writing(whole),
                '" in quotes; else put a space after it.',
            )
        return self.value.strip()

    def items(self) -> list["Node"]:
        """A list's entries; a single value counts as a list of one."""
        if not isinstance(self.value, list):
            return [self]
        key, path = self.location.key, self.location.path
        alone_in = path if len(self.value) == 1 else ()
        return [item.named(f"{key}[{index + 1}]", (*path, index), alone_in) for index, item in enumerate(self.value)]

    def entries(self) -> dict[str, "Node"]:
        if not isinstance(self.value, dict):
            raise Invalid(
                "expected-mapping",
                "Settings belong here. Write each as `name: value`, with a space after the colon.",
            )
        prefix = f"{self.location.key}." if self.location.key else ""
        path = self.location.path
        # An entry of a list needs a key. A section is the exception, since it inherits.
        needs_a_key = bool(path) and isinstance(path[-1], int) and path[:-1] != ("sections",)
        alone_in = (self.location.alone_in or path) if needs_a_key and len(self.value) == 1 else ()
        return {key: node.named(prefix + key, (*path, key), alone_in) for key, node in self.value.items()}

    def path(self) -> Path:
        """Relative to the file that holds it."""
        if re.search("[\x00-\x1f\x85]", self.scalar()):
            raise Invalid("yaml-syntax", f"{BACKSLASH}.")
        return Path(self.location.file).parent / without_curly_quotes(self.scalar()).replace("\\", "/")


def without_curly_quotes(word: str) -> str:
    """A word processor or a tablet puts them in the place of straight ones."""
    match = IN_CURLY_QUOTES.fullmatch(word)
    return (match[1] or match[2] or "") if match else word


@lru_cache(maxsize=1024)
def canonical(name: str) -> str:
    return re.sub(r"[-_\s]+", "-", name.strip().lower())


def canonical_key(name: str) -> str:
    return canonical(name).replace("-", "_")


def _is_near(word: str, name: str) -> bool:
    """A slip of the fingers, or a part of it. Not another word that shares some letters."""
    likeness = difflib.SequenceMatcher(None, word, name).ratio()
    is_a_part = word in name or name in word
    return likeness >= 0.72 or (likeness >= 0.6 and (is_a_part or sorted(word) == sorted(name) or len(word) < 5))


def not_one_of(word: str, kind: str, names: Iterable[str], offer: Callable[[str], Advice] = writing) -> list[Words]:
    """`offer` makes the remedy that puts the nearest name in the place of `word`."""
    choices = list(names)
    nearest = difflib.get_close_matches(canonical(word), choices, n=3, cutoff=0.5)
    nearest = [name for name in nearest if _is_near(canonical(word), canonical(name))]
    cause = f'"{word[:60]}" is not {kind}. '
    if nearest:
        return [cause, offer(nearest[0]).worded(f'Did you mean "{nearest[0]}"?')]
    return [cause, f"Choose from: {', '.join(choices)}."]
