"""PyYAML's parser, taught to read punctuation as text where it can be nothing else."""

import re
from typing import Any

import yaml

IN_BRACKETS = re.compile(r"\?|(?<=[\[,:])[ \n]*[-*:!&%@|>](?= *[,\]}])")
"""A question mark, which YAML 1.2 allows there too, and a sign that is a whole entry, as in [+, *, :]."""
BULLET = re.compile(r"^ +\*(?= +\w)", re.MULTILINE)
"""With a space after it, a star is no alias."""


def has_a_tag(event: Any) -> bool:
    """A "!" before a value names a type. In a config it can only be text that lacks its quotes."""
    return getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str")


class Loader(yaml.BaseLoader):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._text_in_brackets = {match.end() - 1 for match in IN_BRACKETS.finditer(text)}
        self._bullets = {match.end() - 1 for match in BULLET.finditer(text)}

    def peek(self, index: int = 0) -> str:
        """The scanner decides by what it peeks at, but copies values from the text itself. So it is shown a letter."""
        place = self.index + index
        if place in self._bullets or (self.flow_level and place in self._text_in_brackets):
            return "z"
        return str(self.buffer[self.pointer + index])
