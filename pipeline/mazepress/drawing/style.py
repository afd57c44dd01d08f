"""All that decides how one maze looks, and the sizes that follow from it."""

from functools import cached_property

from mazepress.base.maze_styles import traits_of
from mazepress.base.printers import SMALLEST_TEXT_PT
from mazepress.drawing.inks import Inks
from mazepress.drawing.items import ItemStyle
from mazepress.drawing.pictures import Art
from mazepress.drawing.renderers import renderer_for
from mazepress.drawing.renderers.renderer import LineSettings, Widths
from mazepress.drawing.room import RoomContents
from mazepress.drawing.scenes.stage import SceneArt
from mazepress.frozen import frozen
from mazepress.maze.grid import Grid, Tiling
from mazepress.text.wrapping import LINE

__all__ = ["Inks", "MarkerPair", "MazeStyle"]

MarkerPair = tuple[Art, Art]


@frozen
class MazeStyle:
    inks: Inks
    name: str = "lines"
    """A value of the config's `style`."""
    wall: float | None = None
    """The user's own width for the walls."""
    pictures: MarkerPair | None = None
    picture_size: float | None = None
    """Set where the pictures are large. They then stand beside arrows, not in their place."""
    woven: bool = False
    shaped: bool = False
    label_depth: float = LINE
    label_width: float = 0
    """The size of the words for start and finish, in ems."""
    least_text: float = SMALLEST_TEXT_PT
    least_path: float = 0
    items: ItemStyle | None = None
    photo_path: float = 0
    """Where the walls show a photograph: the corridor that the heaviest of them leave."""
    is_a_scene: bool = False
    scene: SceneArt | None = None
    """Without it, a scene is drawn as its bare roads."""
    is_in_a_landscape: bool = False
    """For a shape. Its page draws the landscape."""
    shape_art: Art | None = None
    """One of our own drawings, whose shape the maze has."""
    has_fine_markers: bool = False
    """They are smaller, and as light as the walls."""
    room: RoomContents | None = None
    starts: tuple[str, ...] = ()
    """The words at the two starts of routes that meet, where they are not the usual one."""

    @cached_property
    def lines(self) -> LineSettings:
        traits = traits_of(self.name, self.woven)
        return LineSettings(
            traits.has_roads,
            traits.is_rounded,
            self.shaped,
            self.wall,
            self.photo_path,
            self.is_a_scene,
            self.scene,
            self.is_in_a_landscape,
            self.shape_art,
        )

    @property
    def has_roads(self) -> bool:
        return self.lines.has_roads

    def widths(self, cells: Grid | Tiling) -> Widths:
        """Give the maze's grid once it is known, because a shape's openings may be narrower than its tiling's."""
        tiling = cells.tiling if isinstance(cells, Grid) else cells
        return renderer_for(self.lines, tiling).WIDTHS(self.lines, tiling, cells.narrowest)

    def least_answer_cell(self, tiling: Tiling) -> float:
        return max(self.widths(tiling).least_answer_cell, self.least_cell_for_content(tiling))

    def least_cell_for_content(self, tiling: Tiling) -> float:
        """The smallest cell in which the items can be read, or the photograph shows. It is 0 if there is neither."""
        widths = self.widths(tiling)
        if not self.items:
            return widths.least_puzzle_cell
        cell = self.items.least_room
        for _ in range(4):  # larger cells have thicker walls
            cell *= self.items.least_room / widths.room_for_an_item(cell)
        return cell
