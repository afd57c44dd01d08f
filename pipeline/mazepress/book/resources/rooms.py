"""Gives a maze's style what its room holds, and the words for its two starts."""

from dataclasses import replace

from mazepress.base.words import on_one_line
from mazepress.book.resources.picture_store import PictureStore
from mazepress.config.room import RoomChoice
from mazepress.drawing.room import RoomContents
from mazepress.drawing.style import MazeStyle
from mazepress.errors import blame
from mazepress.selection.slots import Slot
from mazepress.text.fonts import Fonts
from mazepress.text.typeface import Typeface

AROUND_A_NAME = 0.5
"""Ems. A usual word is left out where it is crowded, but a name must not be."""


def with_its_room(style: MazeStyle, slot: Slot, fonts: Fonts, store: PictureStore, in_colour: bool) -> MazeStyle:
    """Where the route ends in the room, the finish's picture stands there, unless the room has one of its own."""
    room = slot.section.looks.room or RoomChoice()
    with blame(slot.section.source.of("room")):
        picture = store.art(room.picture, in_colour) if room.picture else None
    if not picture and style.pictures and slot.turn.ends == "center":
        picture = style.pictures[1]
    text, subtitle = slot.personalised(room.text), slot.personalised(room.subtitle)
    return replace(style, room=RoomContents(text, subtitle, picture, fonts.names, fonts.body))


def with_its_starts(style: MazeStyle, words: tuple[str, ...], face: Typeface) -> MazeStyle:
    starts = tuple(map(on_one_line, words))
    return replace(
        style,
        starts=starts,
        label_width=max([style.label_width, *(face.width(one, 1) + AROUND_A_NAME for one in starts)]),
    )
