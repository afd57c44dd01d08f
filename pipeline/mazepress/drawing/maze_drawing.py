"""One maze in one style, ready to be drawn at any size: as a puzzle, as an answer or plain."""

from dataclasses import replace
from functools import cached_property
from itertools import takewhile

import numpy as np

from mazepress import limits
from mazepress.drawing.inks import Inks
from mazepress.drawing.kind_marks import PlacedBoard
from mazepress.drawing.large_pictures import place_with_pictures
from mazepress.drawing.markers.in_cells import needs_cards
from mazepress.drawing.markers.spotlight import spotlights
from mazepress.drawing.placement import Placement, place_maze, place_scene
from mazepress.drawing.renderers import renderer_for
from mazepress.drawing.renderers.renderer import Renderer
from mazepress.drawing.room import box_in_the_room
from mazepress.drawing.room_for_cards import with_room_for_cards
from mazepress.drawing.style import MazeStyle
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.flattening import as_figures
from mazepress.graphics.marks import Box, Figure, Group, Mark, polyline
from mazepress.maze.maze import Maze
from mazepress.puzzles.kinds import kind_of


@frozen_by_identity
class MazeDrawing:
    """Some methods take a second style, such as an answer's. It changes sizes and colours, but not the renderer."""

    maze: Maze
    style: MazeStyle
    is_closed: bool = False
    """The outer wall is drawn with no openings."""

    def place(self, area: Box, style: MazeStyle | None = None, least_cell: float = limits.PUZZLE_CELL) -> Placement:
        """Makes the maze as large as the area allows, with room for its markers."""
        grid, style = self.maze.grid, style or self.style
        if style.is_a_scene:
            return place_scene(area, grid.bounds[2:], style)
        if style.picture_size and self.maze.ends.doors:
            placement = place_with_pictures(area, self.maze, style)
        else:
            placement = place_maze(area, grid.bounds[2:], grid.tiling, style, least_cell)
        if needs_cards(self.maze, placement, style):
            return with_room_for_cards(self.maze, placement, style)
        return placement

    def corridor(self, placement: Placement) -> float:
        """The clear width at the tightest point."""
        return self._renderer.widths.corridor(placement.cell)

    def puzzle(self, placement: Placement) -> list[Mark]:
        maze, style = self.maze, self.style
        floor = [] if style.is_a_scene else self._renderer.highlight(spotlights(maze, placement, style), style.inks)
        walls = self._renderer.puzzle(placement.scale, style.inks, floor)
        board = PlacedBoard(self._renderer, placement, style, is_answer=False)
        return [walls, *self._in_the_room(placement, style), *board.marks()]

    def answer(self, placement: Placement, style: MazeStyle) -> list[Mark]:
        if kind_of(self.maze).draws_its_route:
            solved = [self._renderer.under_an_answer(placement.scale, style.inks)]
        elif kind_of(self.maze).shades_its_route:
            solved = self._renderer.shaded_answer(placement.scale, style.inks)
        else:
            width = style.widths(self.maze.grid).route_in_an_answer(placement.cell)
            solved = self._renderer.answer(placement.scale, style.inks, width)
        board = PlacedBoard(self._renderer, placement, style, is_answer=True)
        return [*solved, *self._in_the_room(placement, style, is_answer=True), *board.marks()]

    def room_box(self, placement: Placement, style: MazeStyle | None = None) -> Box:
        """What the room's contents are laid out in."""
        style, cell = style or self.style, placement.cell
        assert style.room
        box = box_in_the_room(self.maze.grid, style.room, style.least_text / cell)
        x, y = placement.to_page(self.maze.grid, np.array(box[:2])).tolist()
        return Box(x, y, box.width * cell, box.height * cell)

    def _in_the_room(self, placement: Placement, style: MazeStyle, is_answer: bool = False) -> list[Mark]:
        """An answer leaves out words that would be too small."""
        if not (self.maze.grid.room and style.room):
            return []
        box, least = self.room_box(placement, style), style.least_text
        if is_answer and style.room.smallest_text(box, least) < least:
            return self._in_the_room(placement, replace(style, room=replace(style.room, text="", subtitle="")))
        return style.room.marks(box, style.inks.walls, least)

    def walls(self, placement: Placement, inks: Inks | None = None) -> Mark:
        """The walls or roads alone, and the signs of a maze that would make no sense without them."""
        style = replace(self.style, inks=inks or self.style.inks)
        walls = self._renderer.puzzle(placement.scale, style.inks)
        if self.maze.grid.room:
            return Group([walls, *as_figures(self._in_the_room(placement, replace(style, least_text=0)))])
        if not kind_of(self.maze).draws_its_route:
            return walls
        return Group([walls, *replace(self, style=style).signs(placement)])

    def signs(self, placement: Placement) -> list[Mark]:
        """What its kind draws over the walls, as a picture of any size."""
        style = replace(self.style, items=self.style.items and replace(self.style.items, least_size=0))
        return PlacedBoard(self._renderer, placement, style, is_answer=False).as_a_picture()

    def lesson(self, placement: Placement) -> list[Mark]:
        """The puzzle with its route, as a picture."""
        board = PlacedBoard(self._renderer, placement, self.style, is_answer=False, is_a_lesson=True)
        return [self._renderer.puzzle(placement.scale, self.style.inks), *board.as_a_picture()]

    def route(self, placement: Placement, style: MazeStyle, share: float = 1) -> Mark:
        """The route alone, or its first `share`."""
        if kind_of(self.maze).draws_its_route:
            return self._route_to_the_first_sign(placement, style, share)
        return self._renderer.route(placement.scale, style.inks.route, self._route_width(placement, style), share)

    def _route_to_the_first_sign(self, placement: Placement, style: MazeStyle, share: float) -> Mark:
        """Beyond that sign, the route may leap or double back, which only an answer can show."""
        maze, signs = self.maze, dict(self.maze.distinguishing_items)
        cells = list(takewhile(lambda cell: cell not in signs, maze.solution[: round(share * len(maze.route))]))
        if maze.grid.roads:
            share = len(cells) / len(maze.route)
            return self._renderer.route(placement.scale, style.inks.route, self._route_width(placement, style), share)
        door = maze.door_gates[:1]
        points = np.concatenate([door + 0.1 * maze.door_normals[:1], door, maze.grid.centres[cells]])
        line = polyline(placement.to_page(maze.grid, points))
        return Figure(line, None, style.inks.route, self._route_width(placement, style))

    def _route_width(self, placement: Placement, style: MazeStyle) -> float:
        return style.widths(self.maze.grid).route(placement.cell)

    @cached_property
    def _renderer(self) -> Renderer:
        return renderer_for(self.style.lines, self.maze.grid.tiling)(self.maze, self.style.lines, self.is_closed)
