"""What a build says about the lock that it uses."""

from collections.abc import Iterator, Mapping

from mazepress.base.words import counted
from mazepress.config.section_spec import Section
from mazepress.errors import Note
from mazepress.lock.match import LockMatch
from mazepress.lock.model import Description, LockedSection
from mazepress.lock.pupils import former_codes
from mazepress.selection.slots import Slot
from mazepress.selection.stories import is_still_told


def notes_on(match: LockMatch, slots: list[Slot], shape_digests: Mapping[int, str]) -> list[Note]:
    if not match.path:
        return []
    used = len([slot for slot in slots if slot.locked])
    notes = [Note("lock-used", f"Using {match.path}: {used} of the {len(slots)} mazes are locked.")]
    if unused := sum(len(section.mazes) for section in match.sections) - used:
        notes.append(Note("lock-keeps-more", f"The lock also keeps {unused} that this config leaves out."))
    for section in match.collection.sections:
        locked = match.pairing.pairs.get(section.number)
        if locked and locked.mazes:
            notes += _on_section(match, section, locked, shape_digests.get(section.number))
            notes += _on_own_theme(match, section, locked)
    if stray := [n for n, slot in enumerate(slots, 1) if slot.locked and slot.kind.has_stray_words(slot.locked)]:
        notes.append(
            match.origin.source.home.note(
                "locked-stray-words",
                f"A wrong way spells a rude word, or the word to be found, in {counted(len(stray), 'locked maze')}. "
                "For new letters, run ",
                match.advice("reroll", *stray),
                ".",
                mazes=counted(len(stray), "maze"),
            )
        )
    return [*dict.fromkeys(notes), *_on_names(match, slots)]


def _on_section(match: LockMatch, section: Section, locked: LockedSection, shape_digest: str | None) -> Iterator[Note]:
    if _could_be_another(match.described[section.number], locked.description):
        yield Note("locked-as-another", f"The mazes of {section.name} are those of the locked section {locked}.")
    if section.own_sources and locked.shape_digest != shape_digest:
        noun = "shape" if section.mazes.shapes else "picture"
        yield match.origin.source.home.note(
            "locked-picture-changed",
            f"The {noun} of {section.name} has changed, or is gone. Its locked mazes keep the old one.",
            match.advice("unlock", section.number).labelled(f"Make new mazes with the new {noun}").unsaid(),
            noun=noun,
            section=section.name,
        )
    if pupils := former_codes(locked, match.collection.pupils).values():
        names = ", ".join(pupil.name for pupil in pupils)
        yield Note(
            "locked-names-changed",
            f"The class list now reads differently for {names}. They keep their locked mazes.",
            {"names": names},
        )


def _could_be_another(now: Description, then: Description) -> bool:
    """An edit that kept the settings cannot be told from a new section in the place of a dropped one."""
    if now.title or then.title:
        return now.title != then.title
    return now.count != then.count or then.looks not in (None, now.looks)


def _on_own_theme(match: LockMatch, section: Section, locked: LockedSection) -> Iterator[Note]:
    """A user who edits a theme would otherwise wonder why the pages do not follow."""
    if not (theme := section.theme) or not theme.folder:
        return
    picks = [kept.pick for kept in locked.mazes.values()]
    if not all(picks):
        yield Note(
            "lock-without-stories",
            f"This lock is too old to hold its stories. Run {match.command('lock')} before you edit {theme.name}.",
            {"theme": theme.name},
        )
    elif dated := [pick for pick in picks if pick and not is_still_told(pick, theme)]:
        yield Note(
            "locked-stories-dated",
            f"{theme.name} has changed, and the lock keeps the earlier story for {counted(len(dated), 'maze')}. "
            f"To take the theme's new words and pictures, run {match.command('lock', '--retell')}.",
            {"theme": theme.name, "mazes": counted(len(dated), "maze")},
        )


def _on_names(match: LockMatch, slots: list[Slot]) -> Iterator[Note]:
    for number, slot in enumerate(slots, 1):
        if not (slot.locked and slot.pupil):
            continue
        locked, code = match.pairing.pairs[slot.section.number], match.mazes[slot.address].name_code
        spelled = slot.kind.word(slot.locked)
        if not slot.kind.is_content_of(slot.locked) or code not in (None, locked.code_of(slot.pupil.word)):
            kept = f'the word "{spelled}"' if spelled else "the word that it was made from"
            yield match.origin.source.home.note(
                "locked-word-changed",
                f'Maze {number} is locked, so it keeps {kept}, although {slot.pupil.name} now has "{slot.pupil.word}". '
                "For a new maze, run ",
                match.advice("reroll", number).labelled(f"Replace maze {number}"),
                ".",
                number=str(number),
                kept=kept,
                pupil=slot.pupil.name,
                word=slot.pupil.word,
            )
