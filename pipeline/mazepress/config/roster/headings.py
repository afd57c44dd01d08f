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
    LEVEL = auto()
    """It may hold our levels, or those of reading."""
    RELATIONSHIP = auto()
    INCLUDE = auto()
    FORMERLY = auto()


NAME_ROLES = {Role.FULL, Role.FIRST, Role.LAST, Role.PREFERRED}
PUPIL_WORDS = "student pupil child children learner"
HEADINGS = {
    Role.FULL: f"name fullname {PUPIL_WORDS} schuler schulerin schulername navn elev naam leerling nom nomcomplet "
    "eleve nombrecompleto alumno nome aluno alunno imieinazwisko uczen adsoyad adısoyadı ogrenci ученик имена учень "
    "الاسم 姓名 名字 氏名 名前 이름",
    Role.FIRST: "firstname first givenname forename vorname fornavn voornaam prenom nombre imie ad adı име імя",
    Role.LAST: "lastname last surname familyname nachname familienname etternavn achternaam nomdefamille apellido "
    "cognome sobrenome nazwisko soyad soyadı фамилия прізвище",
    Role.PREFERRED: "preferredname preferredfirstname preferredforename knownas rufname",
    Role.WORD: "word",
    Role.DIFFICULTY: "difficulty",
    Role.LEVEL: "level mazelevel",
    Role.RELATIONSHIP: "relationship relation",
    Role.INCLUDE: "include",
    Role.FORMERLY: "lockedas",
}
ROLES = {heading: role for role, headings in HEADINGS.items() for heading in headings.split()}
QUALIFIER = re.compile(
    rf"^(?:(?:{'|'.join(PUPIL_WORDS.split())})s?|legal)+(?=.{{4}})|of(?:the)?(?:student|pupil|child)$"
)
GROUPING = re.compile("gr[ou]+e?p|^set$|table|ability|tier|band|maze|challenge|niv[ea]|livello|stufe|poziom|schwierig")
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


def is_for_a_group(heading: str) -> bool:
    """Such a column may hold levels, and so may one with no heading."""
    return not heading or bool(GROUPING.search(plain(heading)))


def is_legal_name(cell: str) -> bool:
    return "legal" in plain(cell)
