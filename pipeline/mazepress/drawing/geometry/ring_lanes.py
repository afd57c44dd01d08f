"""The ways through the cells of a circle. They run along true arcs and straight spokes, with even bends between."""

import numpy as np

from mazepress.base.arrays import Flags, Floats, Ints
from mazepress.drawing.geometry.wall_lines import arcs_between
from mazepress.maze.grid import Grid

BEND = 0.34
"""The radius of a bend, in cells. With a larger one, a road would miss the centre of its cell."""
PIECES = 5
"""A spoke, a bend, an arc, a bend and a spoke. A lane that needs fewer has some of no length."""
OFF_CENTRE = 1e-3
"""Radians."""


def ring_curves(grid: Grid, lanes: Ints, bend: float) -> Floats:
    """PIECES cubics for each row of cell, entry wall and exit wall. Where a wall is -1, the lane ends at the centre."""
    centres = _as_numbers(grid.centres[lanes[:, 0]])
    radius = np.abs(centres)[:, None]
    angles, outward = _gates_of(grid, lanes)
    sweep = angles[:, 1:] - angles[:, :1]
    # From each end of the lane toward the other.
    onward = np.sign(sweep.round(6)) * (1, -1)
    is_a_spoke = outward != 0
    cut = is_a_spoke * np.minimum(bend, radius * np.abs(sweep) / np.maximum(1, is_a_spoke.sum(axis=1, keepdims=True)))

    at_the_gate, past_the_bend = (
        centres[:, None] / radius * np.exp(1j * one) for one in (angles, angles + onward * cut / radius)
    )
    along_the_arc = 1j * onward * past_the_bend
    inward = np.where(is_a_spoke, -outward * at_the_gate, along_the_arc)
    places = [at_the_gate * (radius + outward / 2), at_the_gate * (radius + outward * cut), past_the_bend * radius]
    headings = [inward, inward, along_the_arc]

    def in_order(halves: list["np.ndarray"], second_way: int) -> Floats:
        numbers = np.column_stack(
            [*(half[:, 0] for half in halves), *(second_way * half[:, 1] for half in halves[::-1])]
        )
        return np.stack([numbers.real, numbers.imag], axis=-1)

    points, ways = in_order(places, 1), in_order(headings, -1)
    return arcs_between(points[:, :-1], ways[:, :-1], points[:, 1:], -ways[:, 1:])


def in_a_ring(grid: Grid, cells: Ints) -> Flags:
    """All cells are, but the round one in the middle and a room."""
    is_off_the_middle = np.abs(_as_numbers(grid.centres[cells])) > 1
    return np.asarray(is_off_the_middle & (cells != grid.room.cell) if grid.room else is_off_the_middle)


def cross_their_rings(grid: Grid, lanes: Ints) -> Flags:
    """Those that go straight across, or end after coming in from outside. Any step aside is too short for an arc."""
    _, outward = _gates_of(grid, lanes)
    return np.asarray((outward.prod(axis=1) < 0) | ((outward[:, 0] != 0) & (lanes[:, 2] < 0)))


def miss_their_centres(grid: Grid, lanes: Ints) -> Flags:
    """In a cell with two neighbours outside it, a way from one side to the nearer of them turns off too soon."""
    angles, _ = _gates_of(grid, lanes)
    return np.asarray((angles > OFF_CENTRE).all(axis=1) | (angles < -OFF_CENTRE).all(axis=1))


def _gates_of(grid: Grid, lanes: Ints) -> tuple[Floats, Floats]:
    """For both ends of each lane: its angle from the cell's centre, and whether it lies inward (-1) or outward (1)."""
    centres, walls = _as_numbers(grid.centres[lanes[:, :1]]), lanes[:, 1:]
    gates = np.where(walls < 0, centres, _as_numbers(grid.gates(walls.ravel())).reshape(walls.shape))
    return np.angle(gates * centres.conj()).round(9), np.rint(2 * (np.abs(gates) - np.abs(centres)))


def _as_numbers(points: Floats) -> "np.ndarray":
    """Complex ones, which turn by multiplication."""
    return np.asarray(points[..., 0] + 1j * points[..., 1])
