"""A cover's colours, all derived from one so that its text stays legible."""

import math
from collections.abc import Sequence

from mazepress.book.house_style.scaled_styles import Styles
from mazepress.frozen import frozen
from mazepress.graphics.colours import as_rgb, blend, contrast
from mazepress.graphics.marks import Colour

WHITE, INK = (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)
LEGIBLE = 4.5
"""The contrast ratio that WCAG asks of text."""
PALE = 0.75
"""No channel of a pale colour is below this."""
LEAST_DISTANCE = {"dark": 0.16, "bright": 0.25, "pale": 0.06}
"""Two colours that are nearer than this would be taken for each other."""
FROM_THE_HERO = 0.36


@frozen
class Palette:
    ground: Colour
    pattern: Colour
    text: Colour
    accent: Colour
    on_accent: Colour
    card: Colour
    walls: Colour
    route: Colour
    edge: Colour
    """Nearly black, for the outlines of words, badges and pages."""
    shadow: Colour

    @classmethod
    def around(cls, ground: Colour, styles: Styles) -> "Palette":
        text = max((WHITE, INK), key=lambda colour: contrast(colour, ground))
        accent = styles.colour("accent") if contrast(styles.colour("accent"), ground) >= LEGIBLE else text
        walls = ground if contrast(ground, WHITE) >= 7 else blend(ground, INK, 0.7)
        on_accent = walls if contrast(walls, accent) >= LEGIBLE else WHITE
        pattern = blend(ground, text, styles.number("pattern_strength"))
        edge, shadow = blend(ground, styles.colour("edge"), 0.88), blend(ground, styles.colour("edge"), 0.45)
        return cls(ground, pattern, text, accent, on_accent, WHITE, walls, styles.colour("route"), edge, shadow)


def ground_of_a_volume(first: Colour, heroes: Sequence[Colour | None], styles: Styles) -> Colour:
    """`heroes` has the main colour of each volume's hero, from the second volume to this one.

    Later volumes take turns with colours that are as light or as dark as the first one's. A colour waits its turn
    again where the hero would be lost on it.
    """
    first = as_rgb(first)
    family = "dark" if contrast(first, WHITE) >= LEGIBLE else "pale" if min(first) > PALE else "bright"
    others = [colour for name, colour in styles.part.colours.items() if name.startswith(family)]
    waiting = [*(colour for colour in others if math.dist(colour, first) > LEAST_DISTANCE[family]), first]
    for hero in heroes:
        chosen = min(waiting[:-1], key=lambda colour: hero is not None and math.dist(colour, hero) < FROM_THE_HERO)
        waiting.remove(chosen)
        waiting.append(chosen)
    return waiting[-1]
