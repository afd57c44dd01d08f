"""Knows the rows of a class list that are no pupil's, and the levels that stand among the names."""

import re

from mazepress.config.roster.headings import plain
from mazepress.notation.values import LEVELS

TOTALS = re.compile(
    r"pointspossible|teststudent|studenttest|(grand)?(totals?|count|average)(students|pupils)?\d*|sum\d+"
)
"""The rows that gradebooks add, as `plain` spells them."""
GROUP_WORDS = "table|group|team|class|readers|tisch|gruppe|groupe|grupo|gruppo|grupa|groep|mesa|équipe|klasse|classe"
NUMBERED_WORDS = f"{GROUP_WORDS}|year|grade|room|set|row|period|level"
GROUP = re.compile(
    rf".+\s(?:{GROUP_WORDS})(?:\s\w{{1,2}})?|(?:{GROUP_WORDS})\b.*|(?:{NUMBERED_WORDS})\s*\d.*"
    rf"|boys|girls|absent|{'|'.join(LEVELS)}",
    re.IGNORECASE,
)
STAFF_WORDS = (
    r"(?:(?:class|head|supply|student)\s?)?teachers?|(?:teaching\s)?assistants?|ta(?=[:)])|lsa|tutor|aide|staff"
    r"|(?:klassen)?lehrer(?:in)?|lehrkraft|enseignante?|maîtresse|maestr[oa]|profesora?|insegnante|nauczyciel(?:ka)?"
)
STAFF = re.compile(rf"^(?:{STAFF_WORDS})(?:$|\s*[:–,-]|\s)|(?:\(|[:–,-]\s*)(?:{STAFF_WORDS})\)?$", re.IGNORECASE)
TITLE = re.compile(r"(?:mrs?|ms|miss|mx|dr|frau|herr|mme|mlle|sra?)\.?\s", re.IGNORECASE)


def level_in(text: str) -> str:
    """The level that is all that it says, as in "(Easy)" or "level: hard". Otherwise nothing."""
    word = re.sub(r"^(?:level|difficulty)|(?:level|group|table|mazes?)$", "", plain(text))
    return word if word in LEVELS else ""


def is_a_group(text: str) -> bool:
    return text.endswith((":", "：")) or bool(GROUP.fullmatch(text))


def after_its_group(cell: str) -> tuple[str, str]:
    """Parts "Red table: Ann" into the group and the rest. Any other cell has no group."""
    group, rest = [*re.split(r"\s*[:：]\s*", cell, maxsplit=1), ""][:2]
    return (group, rest) if rest and is_a_group(group) else ("", cell)


def why_no_pupil(text: str, has_titles: bool = False) -> str:
    """Empty for a pupil. In a class of adults, which `has_titles`, "Mrs Jones" is one."""
    if not any(map(str.isalpha, text)) or text.startswith(("# ", "```")) or TOTALS.fullmatch(plain(text)):
        return "not a pupil's name"
    if STAFF.search(text) or (TITLE.match(text) and not has_titles):
        return "a member of staff"
    return "the name of a group" if is_a_group(text) else ""
