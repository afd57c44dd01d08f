"""Works out which locked section each of a config's sections is. It pairs only where the evidence has one reading.

docs/lock.md gives the rules. What they leave open is a doubt, which the user settles.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from mazepress.frozen import frozen
from mazepress.lock.model import Description, LockedSection

Item = TypeVar("Item")
Trait = Callable[[Description], Hashable]


@frozen
class Pairing:
    pairs: dict[int, LockedSection]
    """By the number of the config's section. Its settings may have been edited since."""
    doubtful: list[int]
    """The numbers of the sections that might be one of `candidates`, or might be new."""
    candidates: list[LockedSection]


class _Group(NamedTuple):
    numbers: list[int]
    locked: list[LockedSection]


def pair(
    described: Mapping[int, Description], locked: Sequence[LockedSection], told: Mapping[int, LockedSection | None]
) -> Pairing:
    """`told` holds what the user has said: a locked section, or None for a new one."""
    pairer = _Pairer(described, locked, told)
    pairer.pair_unchanged(among_set_aside=False)
    pairer.pair_unchanged(among_set_aside=True)
    pairer.pair_retitled()
    pairer.pair_edited()
    return pairer.result()


def _settings(description: Description) -> Hashable:
    return frozenset(description.settings.items())


def _looks(description: Description) -> Hashable:
    return frozenset((description.looks or {}).items())


def _words(description: Description) -> Hashable:
    return tuple((description.looks or {}).get(key) for key in ("headline", "instructions"))


def _count(description: Description) -> Hashable:
    return description.count


class _Pairer:
    def __init__(
        self,
        described: Mapping[int, Description],
        locked: Sequence[LockedSection],
        told: Mapping[int, LockedSection | None],
    ) -> None:
        self.described = described
        self.pairs = {number: section for number, section in told.items() if section}
        self.open_numbers = dict.fromkeys(number for number in described if number not in told)
        self.open_locked = dict.fromkeys(section for section in locked if section not in told.values())
        self.in_last_config = [section for section in locked if not section.is_set_aside]
        self.knows_looks = all(section.description.looks is not None for section in locked)

    def pair_unchanged(self, among_set_aside: bool) -> None:
        """The same name and the same settings."""
        traits: list[Trait] = [_looks, _words, _count] if self.knows_looks else [_count]
        for group in self._open_groups(lambda one: (self._name(one), _settings(one)), among_set_aside):
            self._pair_alike(group, traits)

    def pair_retitled(self) -> None:
        """The only two with these settings, unless a name points elsewhere."""
        contested = {self._name(group.locked[0].description) for group in self._open_groups(self._name)} - {""}
        for group in self._open_groups(_settings):
            names = {self._name(self.described[group.numbers[0]]), self._name(group.locked[0].description)}
            if _is_one_to_one(group) and not names & contested:
                self._join(group)

    def pair_edited(self) -> None:
        """The only two with this name, unless their settings point elsewhere. Without a name, the place counts."""
        contested = {_settings(group.locked[0].description) for group in self._open_groups(_settings)}
        for group in self._open_groups(self._name, among_set_aside=False):
            number, locked = group.numbers[0], group.locked[0]
            is_named = bool(self._name(locked.description)) or self.in_last_config.index(locked) + 1 == number
            settings = {_settings(self.described[number]), _settings(locked.description)}
            if _is_one_to_one(group) and is_named and not settings & contested:
                self._join(group)

    def result(self) -> Pairing:
        fitting = {section for group in self._open_groups(_settings) for section in group.locked}
        candidates = [
            section
            for section in self.open_locked
            if section.mazes and (section in fitting or not section.is_set_aside)
        ]
        if not (candidates and self.open_numbers):
            return Pairing(self.pairs, [], [])
        return Pairing(self.pairs, list(self.open_numbers), candidates)

    def _name(self, description: Description) -> str:
        """An untitled section is known by its markers."""
        if description.title or not self.knows_looks:
            return description.title
        return (description.looks or {}).get("markers", "")

    def _pair_alike(self, group: _Group, traits: list[Trait]) -> None:
        """Tells sections of one name and the same settings apart by each trait in turn, and last by their order."""
        is_same_length = len(group.numbers) == len(group.locked)
        if _is_one_to_one(group) or not traits:
            if is_same_length:
                self._join(group)
            return
        now = [traits[0](self.described[number]) for number in group.numbers]
        then = [traits[0](section.description) for section in group.locked]
        parts = self._grouped(group, traits[0])
        explained = sum(min(len(part.numbers), len(part.locked)) for part in parts)
        if explained == min(len(now), len(then)):  # sections were only moved, added or dropped
            for part in parts:
                self._pair_alike(part, traits[1:])
        elif is_same_length and all(new == old or new not in then for new, old in zip(now, then, strict=True)):
            self._pair_alike(group, traits[1:])  # the trait was edited, and no section took on another's

    def _open_groups(self, trait: Trait, among_set_aside: bool = True) -> list[_Group]:
        locked = [section for section in self.open_locked if among_set_aside or not section.is_set_aside]
        return self._grouped(_Group(list(self.open_numbers), locked), trait)

    def _grouped(self, group: _Group, trait: Trait) -> list[_Group]:
        """Split by the trait, less the parts that have sections on one side only."""
        numbers = _by(group.numbers, lambda number: trait(self.described[number]))
        locked = _by(group.locked, lambda section: trait(section.description))
        return [_Group(numbers[value], locked[value]) for value in numbers if value in locked]

    def _join(self, group: _Group) -> None:
        for number, section in zip(*group, strict=True):
            self.pairs[number] = section
            del self.open_numbers[number], self.open_locked[section]


def _is_one_to_one(group: _Group) -> bool:
    return len(group.numbers) == len(group.locked) == 1


def _by(items: Iterable[Item], key: Callable[[Item], Hashable]) -> dict[Hashable, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)
