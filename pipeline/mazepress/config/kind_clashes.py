"""Which kind of puzzle a section's keys ask for, and which of its other keys do not go with that."""

from collections.abc import Iterator

from mazepress.config.section_spec import MazeSettings
from mazepress.errors import Invalid
from mazepress.errors.remedies import Advice, Words, joined, removing, setting_to
from mazepress.notation.keys import Settings
from mazepress.puzzles.kind import Kind
from mazepress.puzzles.kinds import KIND_KEYS, KINDS


def kinds_in(given: Settings) -> list[type[Kind]]:
    """In the order of their lines."""
    return [KINDS[name] for name in given.given if name in KIND_KEYS and given[name]]


def unsuited_keys(kind: type[Kind], given: Settings) -> list[str]:
    def each(key: str) -> tuple[object, ...]:
        value = given.given.get(key, ())
        return value if type(value) is tuple else (value,)

    return [key for key, allowed in kind.allowed.items() if any(value not in allowed for value in each(key))]


def _keeping_only(kept: type[Kind], given: Settings) -> Advice:
    """The keys beside it that it does not go with are removed too, or they would be refused next."""
    rivals = [kind.name for kind in kinds_in(given) if kind is not kept]
    mapping = given.source.of(kept.name).path[:-1]
    unsuited = [key for key in unsuited_keys(kept, given) if given.source.of(key).path[:-1] == mapping]
    without = f", without {removing(*unsuited)}" if unsuited else ""
    return removing(*rivals, *unsuited).labelled(f"Keep only `{kept.name}`{without}")


def kind_clashes(mazes: MazeSettings, given: Settings) -> Iterator[tuple[str, Invalid]]:
    """The key to blame and the reason, for each."""
    kind, others = mazes.kind, kinds_in(given)[1:]
    if others:
        keeping = (_keeping_only(kept, given) for kept in (kind, *others))
        yield (
            others[0].name,
            Invalid(
                "keys-clash",
                f"A maze is of one kind, and this one has `{kind.name}` too. Give each a section of its own.",
                *(advice.unsaid() for advice in keeping),
            ),
        )
        return
    for key in unsuited_keys(kind, given):
        choices = [value for value in kind.allowed[key] if isinstance(value, str)]
        remedy: list[Words] = [removing(key).worded("Remove it")]
        if choices:
            remedy += [", or choose from: ", *joined(", ", (setting_to(key, name) for name in choices))]
        yield key, Invalid("keys-clash", f"This does not go with `{kind.name}`, which {kind.reason}. ", *remedy, ".")
    if mazes.sizes and max(map(max, mazes.sizes)) > kind.most_side:
        yield (
            "size",
            Invalid(
                "maze-too-large",
                f"With `{kind.name}`, a maze has at most {kind.most_side:,} cells on a side. Ask for less, or ",
                removing("size").labelled("Let the size choose itself").worded("let the size choose itself"),
                ".",
            ),
        )
    yield from ((kind.name, fault) for fault in kind.faults(mazes.contents))
