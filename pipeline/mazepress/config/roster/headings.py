"""What a column's heading says that it holds."""

import re
import unicodedata
from enum import Enum, auto


class Role(Enum):
    FULL = auto()
    FIRST = auto()
    LAST = auto()
    PREFERRED = auto()
    WORD = auto()
    DIFFICULTY = auto()
    MAYBE_DIFFICULTY = auto()
    RELATIONSHIP = auto()


NAME_ROLES = {Role.FULL, Role.FIRST, Role.LAST, Role.PREFERRED}
PUPIL_WORDS = "student pupil child children learner"
HEADINGS = {
    Role.FULL: f"name fullname {PUPIL_WORDS} schuler schulerin schulername navn elev naam leerling nom nomcomplet "
    "eleve nombrecompleto alumno nome aluno alunno imieinazwisko uczen adsoyad adısoyadı ogrenci ученик имена учень "
    "الاسم",
    Role.FIRST: "firstname first givenname forename vorname fornavn voornaam prenom nombre imie ad adı име імя",
    Role.LAST: "lastname last surname familyname nachname familienname etternavn achternaam nomdefamille apellido "
    "cognome sobrenome nazwisko soyad soyadı фамилия прізвище",
    Role.PREFERRED: "preferredname preferredfirstname preferredforename knownas rufname",
    Role.WORD: "word",
    Role.DIFFICULTY: "difficulty",
    Role.MAYBE_DIFFICULTY: "level mazelevel",
    Role.RELATIONSHIP: "relationship relation",
}
ROLES = {heading: role for role, headings in HEADINGS.items() for heading in headings.split()}
QUALIFIER = re.compile(
    rf"^(?:(?:{'|'.join(PUPIL_WORDS.split())})s?|legal)+(?=.{{4}})|of(?:the)?(?:student|pupil|child)$"
)
NEVER_A_NAME = re.compile(rf"\b(names?|list|roster|register|(?:{'|'.join(PUPIL_WORDS.split())})s?)\b", re.IGNORECASE)
"""English words that mark a line as a heading or a title. A heading in another language could be a name in this one."""


def plain(cell: str) -> str:
    """For comparing: lower case, with no accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", cell.lower())))


def role_of(cell: str) -> Role | None:
    if "#" in cell:  # as in "Student #"
        return None
    word = plain(cell)
    for spelling in (word, QUALIFIER.sub("", word)):
        if role := ROLES.get(spelling) or ROLES.get(spelling.removesuffix("s")):
            return role
    return None


def is_legal_name(cell: str) -> bool:
    return "legal" in plain(cell)
