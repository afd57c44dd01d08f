"""From a silhouette and a size to a grid."""

from bisect import bisect
from functools import lru_cache
from itertools import groupby

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.base.memory import remembered
from mazepress.frozen import frozen_by_identity
from mazepress.graphics.filling import grown, shrunk
from mazepress.graphics.regions import enclosed, label_pieces
from mazepress.graphics.tracing import blurred, contours, signed_area, simplified, smoothed
from mazepress.maze.grid import Freeform, Grid, Mesh, Size
from mazepress.maze.grids import TILINGS, freeform_grid, make_grid
from mazepress.maze.packing import pack
from mazepress.maze.shapes.silhouette import Silhouette
from mazepress.maze.shapes.smooth.canvas import Canvas, at, without_small_pieces
from mazepress.maze.shapes.smooth.cells import Cells, share_out
from mazepress.maze.shapes.smooth.joins import join_pieces
from mazepress.maze.shapes.smooth.outline import SNAP, MeshBuilder

NARROWEST, NARROWEST_IN_WORDS, NARROWEST_IF_ROOMY = 0.7, 0.82, 0.88
"""The least width of a corridor, as a share of the usual."""
SHIFTS = ((0, 0), (0.5, 0.5), (0.5, 0), (0, 0.5), (0.25, 0.25), (-0.25, 0.25), (0.25, -0.25), (-0.25, -0.25))
"""Where the tiling falls on a thin shape decides whether it holds together, so several places are tried."""
WELL_FILLED = 0.96
FEWEST_CELLS = 6
MARGIN = 2
"""Columns and rows around the shape, for joins to run in."""
AROUND_A_FACE = 0.2
"""Cells."""
CLEAR_VIEW, DRAWN_LINE = 0.3, 0.011
"""As shares of the picture: how far the way out of a door is free, and how far its lines reach past its body."""
LINE_SMOOTHING = 4
"""Rounds. With fewer, a drawing's lines show the pixels that they were thinned in."""
SMALLEST_PIECE, SMALLEST_SCRAP, SMALLEST_HOLE = 2.5, 0.3, 0.12
"""Areas, in cells. A smaller piece gets no maze; a smaller scrap or hole is not worth a wall of its own."""


@frozen_by_identity
class _Attempt:
    canvas: Canvas
    body: Floats
    joins: Flags
    cells: Cells
    filled: float
    """The share of the room for a maze that has one."""


@lru_cache(maxsize=256)
@remembered
def fit_grid(kind: str, size: Size, silhouette: Silhouette) -> Grid | None:
    """None if no maze holds together inside the outline at this size."""
    margin = MARGIN * (2 if _is_one_line(silhouette) else 1)
    tiling = make_grid(kind, tuple(side + 2 * margin for side in size), None)
    best = None
    for shift in SHIFTS:
        attempt = _attempt(Canvas.over(tiling, TILINGS[kind].extent(size), silhouette.aspect, shift), silhouette)
        if attempt and (not best or attempt.filled > best.filled):
            best = attempt
        if best and best.filled >= WELL_FILLED:
            break
    if not best or (silhouette.letters is not None and not _has_every_letter(best, silhouette.letters)):
        return None
    grid = freeform_grid(kind, size, _packed(best, silhouette))
    has_two_doors = len(set(grid.sides[grid.outer[grid.may_open[grid.outer]], 0].tolist())) > 1
    return grid if has_two_doors else None


def places_of_a_shape(kind: str, size: Size, aspect: float) -> list[tuple[float, ...]]:
    """Each left, top, width and height, in cells, at which `fit_grid` may have laid a picture."""
    tiling = make_grid(kind, tuple(side + 2 * MARGIN for side in size), None)
    canvases = (Canvas.over(tiling, TILINGS[kind].extent(size), aspect, shift) for shift in SHIFTS)
    return [tuple(float(length / canvas.scale) for length in canvas.box) for canvas in canvases]


def _attempt(canvas: Canvas, silhouette: Silhouette) -> _Attempt | None:
    narrowest = NARROWEST if silhouette.letters is None else NARROWEST_IN_WORDS
    narrowest = NARROWEST_IF_ROOMY if silhouette.is_roomy else narrowest
    body, barred = canvas.coverage(silhouette.ink), np.zeros(canvas.shape, bool)
    if fine_print := silhouette.fine_print:
        body = canvas.coverage(silhouette.ink & ~fine_print.strokes | fine_print.clearing)
        barred = grown(canvas.coverage(fine_print.strokes | fine_print.clearing) > 0.1, AROUND_A_FACE * canvas.scale)
    body = np.where(_closed(body > 0.5) & (body <= 0.5), 1, body)
    region = _roomy_part(canvas, (body > 0.5) & ~barred, silhouette, narrowest)
    if not region.any():
        return None
    region, pieces = _pieces(canvas, region, silhouette)
    joins = np.zeros_like(region)
    if pieces.max() > 1:
        lines = _lines_of_pieces(canvas, pieces, silhouette)
        if (
            found := join_pieces(canvas, region | (body > 0.5), barred, pieces, lines, _is_one_line(silhouette))
        ) is None:
            return None
        joins = _closed(region | found) & ~region
    cells = share_out(canvas, region | joins, narrowest)
    if not cells or len(cells.tiles) < FEWEST_CELLS:
        return None
    return _Attempt(
        canvas, body, joins, cells, np.count_nonzero(region & (cells.owners >= 0)) / np.count_nonzero(region)
    )


def _lines_of_pieces(canvas: Canvas, pieces: Ints, silhouette: Silhouette) -> list[list[int]] | None:
    """For words: the numbers of each line's pieces, in reading order."""
    if silhouette.letters is None:
        return None
    letters = canvas.sampled(silhouette.letters, canvas.centres)

    def line_of(piece: int) -> int:
        return bisect(silhouette.first_letters, int(np.bincount(letters[pieces == piece]).argmax()))

    return [list(line) for _, line in groupby(np.unique(pieces[pieces > 0]).tolist(), line_of)]


def _is_one_line(silhouette: Silhouette) -> bool:
    lines = silhouette.text_lines
    return lines is not None and lines[0] == lines[1]


def _closed(region: Flags) -> Flags:
    """Without notches so thin that a wall could end on the wrong side of one."""
    return shrunk(grown(region, SNAP), SNAP) | region


def _roomy_part(canvas: Canvas, body: Flags, silhouette: Silhouette, narrowest: float) -> Flags:
    """The body, less its face and the parts that are too thin for a corridor. Small corners stay sharp."""
    cell_area, radius = canvas.scale**2, (narrowest / 2 + 0.03) * canvas.scale
    body = ~without_small_pieces(~body, SMALLEST_HOLE * cell_area)
    face = np.zeros_like(body)
    if silhouette.face is not None and silhouette.face.any():
        # Features that lie close together make one patch.
        features = canvas.coverage(silhouette.face) > 0.3
        face = shrunk(grown(features, AROUND_A_FACE * canvas.scale + 2 * radius), 2 * radius)
    room = body & ~face
    thick = grown(shrunk(room, radius), radius + 0.7) & room
    return room & ~without_small_pieces(room & ~thick, SMALLEST_SCRAP * cell_area)


def _pieces(canvas: Canvas, region: Flags, silhouette: Silhouette) -> tuple[Flags, Ints]:
    """The pieces that get a maze, and for each cell of the tiling the number of its piece, or 0."""
    labels = np.zeros(region.shape, int)
    labels[region] = label_pieces(region) + 1
    areas = np.bincount(labels[region])
    is_kept = areas >= min(areas.max(), SMALLEST_PIECE * canvas.scale**2)
    if silhouette.lines is not None:
        is_kept = areas == areas.max()  # a drawing holds its other pieces together by itself
    pieces = np.where(at(shrunk(region, 0.25 * canvas.scale), canvas.centres), at(labels, canvas.centres), 0)
    found = [piece for piece in np.unique(pieces).tolist() if piece and is_kept[piece]]
    if silhouette.letters is not None:
        found = _in_reading_order(found, canvas.sampled(silhouette.letters, canvas.centres), pieces, areas)
    numbers = np.zeros(len(areas), int)
    numbers[found] = np.arange(1, len(found) + 1)
    return numbers[labels] > 0, numbers[pieces]


def _in_reading_order(found: list[int], letters: Ints, pieces: Ints, areas: Ints) -> list[int]:
    """Less the dots and accents, which are far smaller than their letters and stay as drawing."""
    letter_of = {piece: int(np.bincount(letters[pieces == piece]).argmax()) for piece in found}
    largest = {
        letter: max(areas[piece] for piece in found if letter_of[piece] == letter) for letter in letter_of.values()
    }
    return sorted((piece for piece in found if 3 * areas[piece] > largest[letter_of[piece]]), key=letter_of.__getitem__)


def _has_every_letter(attempt: _Attempt, letters: Ints) -> bool:
    reached = np.unique(attempt.canvas.sampled(letters, attempt.cells.centres))
    areas = np.bincount(letters.ravel())[1:]
    return bool(np.isin(np.flatnonzero(areas > areas.max() / 4) + 1, reached).all())


def _packed(attempt: _Attempt, silhouette: Silhouette) -> bytes:
    canvas, cells = attempt.canvas, attempt.cells
    maze = cells.owners >= 0
    # The outline is exact where it is the picture's own, and smoothed where it cuts a part off.
    left_out = blurred(blurred(((attempt.body > 0.5) & ~maze).astype(np.float32)))
    field = np.where(maze & (attempt.body <= 0.5), 1, np.minimum(attempt.body, 1 - left_out))
    loops = [smoothed(loop) for loop in contours(np.where(grown(maze, 1.5), field, 0))]
    loops = [loop for loop in loops if abs(signed_area(loop)) > SMALLEST_HOLE * canvas.scale**2 / 2]
    mesh, sealed, light = MeshBuilder(canvas, cells, attempt.joins).build(loops)

    lengths = np.hypot(*(mesh.corners[mesh.walls[:, 1]] - mesh.corners[mesh.walls[:, 0]]).T)
    sealed |= lengths < cells.narrowest / canvas.scale - 0.07
    narrowest = min(float(lengths[~sealed].min()), cells.narrowest / canvas.scale)
    lines, solids, inked = _drawing(attempt, silhouette, maze)
    sealed |= _faces_ink(mesh, canvas, inked | maze)
    return pack(mesh, Freeform(sealed, light, narrowest, _in_cells(lines, canvas), _in_cells(solids, canvas)))


def _faces_ink(mesh: Mesh, canvas: Canvas, inked: Flags) -> Flags:
    """The outer walls that look into a cranny or at the drawing, where no sign could stand before a door."""
    first, second = (mesh.corners[mesh.walls[:, end]] @ (1, 1j) * canvas.scale for end in (0, 1))
    outward = (second - first) * 1j / np.abs(second - first).clip(1e-9)
    distances = np.arange(0.2 * canvas.scale + 1, CLEAR_VIEW * max(canvas.shape))
    is_outer, is_blocked = mesh.sides[:, 1] < 0, np.zeros(len(first), bool)
    for along, turn in ((0.15, 0.3), (0.5, 0), (0.85, -0.3)):
        rays = (first + along * (second - first))[is_outer, None] + outward[is_outer, None] * np.exp(
            1j * turn
        ) * distances
        is_blocked[is_outer] |= at(inked, np.stack([rays.real, rays.imag], axis=-1)).any(axis=1)
    return is_blocked


def _drawing(attempt: _Attempt, silhouette: Silhouette, maze: Flags) -> tuple[list[Floats], list[Floats], Flags]:
    """The loops to fill with ink, those to fill with a tint, and where they lie. The maze is painted over both."""
    canvas, body = attempt.canvas, attempt.body > 0.5
    if silhouette.lines is not None:
        drawn = canvas.coverage(silhouette.lines)
        reach = DRAWN_LINE * max(canvas.box[2:]) + 1
        # A whisker leaves specks of body, which must not stand for it.
        rest, bulk = (without_small_pieces(part, SMALLEST_HOLE * canvas.scale**2) for part in (body & ~maze, body))
        rest |= (drawn > 0.5) & ~grown(bulk, reach)
        lines = np.where(grown(rest, reach + 1) & ~shrunk(maze, 1.5), drawn, 0)
        return [smoothed(loop, LINE_SMOOTHING) for loop in contours(lines)], [], (lines > 0.3) | body
    rest = without_small_pieces(enclosed(body) & ~maze, SMALLEST_HOLE * canvas.scale**2)
    solid = np.where(shrunk(enclosed(body), 1.5), 1, attempt.body)
    lettering: list[Floats] = []
    if fine_print := silhouette.fine_print:
        rest = _not_touching(rest, canvas.coverage(fine_print.clearing) > 0.5)
        body = body | (canvas.coverage(fine_print.strokes) > 0.1)
        scale = np.array(canvas.box[2:]) / fine_print.strokes.shape[::-1]
        lettering = [smoothed(loop, 2) * scale + canvas.box[:2] for loop in contours(fine_print.strokes.astype(float))]
    return lettering, [smoothed(loop) for loop in contours(np.where(grown(rest, 2.5), solid, 0))], body


def _not_touching(parts: Flags, other: Flags) -> Flags:
    if not (parts & other).any():
        return parts
    labels, kept = label_pieces(parts), parts.copy()
    kept[parts] = ~np.isin(labels, labels[other[parts]])
    return kept


def _in_cells(loops: list[Floats], canvas: Canvas) -> tuple[Floats, ...]:
    return tuple(simplified(loop, 0.07) / canvas.scale for loop in loops if abs(signed_area(loop)) > 3)
