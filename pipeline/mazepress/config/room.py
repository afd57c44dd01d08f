"""What a section's `room` holds, and which other keys do not go with a room."""

from collections.abc import Iterator
from dataclasses import replace

from mazepress import limits
from mazepress.errors import Invalid
from mazepress.errors.remedies import Words, one_of, removing, setting, setting_to
from mazepress.frozen import frozen
from mazepress.maze.algorithms import ALGORITHMS
from mazepress.maze.ends import MEET
from mazepress.notation import types
from mazepress.notation.keys import Key, Settings
from mazepress.notation.pictures import PICTURE, PictureChoice
from mazepress.puzzles.kind import Kind


@frozen
class RoomChoice:
    text: str = ""
    subtitle: str = ""
    picture: PictureChoice | None = None

    @property
    def words(self) -> str:
        return f"{self.text}\n{self.subtitle}".strip()


def _from_keys(given: Settings) -> RoomChoice:
    room = RoomChoice(given["text"], given["subtitle"], given["picture"])
    if (lines := room.words.count("\n") + 1) > limits.ROOM_LINES:
        raise Invalid("too-long", f"This has {lines} lines. Shorten it to {limits.ROOM_LINES} or fewer.")
    return room


ROOM_KEYS = {
    "text": Key(types.text(limits.ROOM_TEXT), "The large words. `{name}` is the pupil's first name.", "", "Words"),
    "subtitle": Key(types.text(limits.ROOM_TEXT), "Smaller words under them, such as a date.", "", "Date or note"),
    "picture": Key(PICTURE, "A picture, above any words."),
}
PICTURE_OR_KEYS = types.or_none(
    types.or_group(
        types.converted(PICTURE, lambda picture: RoomChoice(picture=picture)),
        types.group(ROOM_KEYS, _from_keys),
    )
)
ROOM = replace(PICTURE_OR_KEYS, control="group")
STARTS = types.one_or_more(types.text(limits.START_WORD), 2)


def room_clashes(given: Settings, kinds: list[type[Kind]]) -> Iterator[tuple[str, Invalid]]:
    """The key to blame and the reason, for each."""
    ends = given["ends"] or ()
    if given["starts"] and MEET not in ends:
        may_meet = not given["scene"] and all(MEET in kind.allowed.get("ends", [MEET]) for kind in kinds)
        or_meet: list[Words] = [", or write ", setting("ends", MEET)] if may_meet else []
        cause = "This names two starts, and the maze has one. Remove "
        yield "starts", Invalid("key-has-no-effect", cause, removing("starts"), *or_meet, ".")
    if given["room"] and "anywhere" in ends:
        cause = "A maze with a room is entered from its edge. Use "
        yield "ends", Invalid("keys-clash", cause, *one_of("ends", "center", MEET), ".")
    for name in given["algorithm"] or ():
        if ALGORITHMS[name].needs_rows and (given["room"] or MEET in ends):
            cause = f"{name} works on whole rows, so it cannot leave a room in the middle. Choose another, such as "
            yield "algorithm", Invalid("keys-clash", cause, setting_to("algorithm", "kruskal"), ".")
            return
