"""What the page knows of one maze: its facts, its views, and the plan that solving and the replay work from."""

from typing import Any

import numpy as np

from mazepress.base.arrays import Floats
from mazepress.book.publication import DocumentKind, Publication
from mazepress.book.single_maze import place_alone
from mazepress.graphics.document import Page
from mazepress.maze.graph import link
from mazepress.maze.grid import Grid, size_in_words
from mazepress.maze.maze import Maze
from mazepress.maze.rules import Explored, Rule, explore
from mazepress.maze.scenes.road_map import RoadMap
from mazepress.maze.solving import flood
from mazepress.puzzles.kinds import kind_of
from mazepress.puzzles.replay import Replay
from mazepress.selection.slots import Puzzle
from mazepress.writers.proof_page.rooms import TWO_STARTS, on_the_screen
from mazepress.writers.proof_page.store import Store


def maze_data(publication: Publication, index: int, store: Store, is_measured: bool) -> dict[str, Any]:
    puzzle, book = publication.puzzles[index], publication.book
    page, placement = place_alone(publication.drawings[index], publication.design.assets.end_labels, book.page_styles)
    signs = publication.drawings[index].signs(placement) if kind_of(puzzle.maze).draws_its_route else []
    places = [
        (DocumentKind.BOOK, publication.placed_puzzles[index], False),
        (publication.home_of_answers, publication.placed_answers.get(index), True),
    ]
    return {
        "number": puzzle.number,
        "fingerprint": puzzle.maze.fingerprint,
        "section": puzzle.slot.section.number - 1,
        "pupil": puzzle.slot.pupil.name if puzzle.slot.pupil else None,
        "instructions": puzzle.slot.instructions or (TWO_STARTS if puzzle.maze.has_two_starts else ""),
        "effort": puzzle.maze.effort if is_measured else None,
        "facts": _facts(puzzle) if is_measured else [],
        "places": [
            {"document": kind.value, "page": placed.page, "box": placed.box, "isAnswer": is_answer}
            for kind, placed, is_answer in places
            if placed
        ],
        "views": {view: store.svg(drawn) for view, drawn in publication.views(index)},
        "signs": store.svg(Page(page.width, page.height, signs, is_transparent=True)) if signs else None,
        "size": (page.width, page.height),
        "box": placement.box,
        "grid": store.number_of(on_the_screen(puzzle.maze).grid),
    }


def _facts(puzzle: Puzzle) -> list[tuple[str, str]]:
    maze = puzzle.maze
    size = f"{maze.grid.size[0]} rings" if maze.grid.tiling.rings else size_in_words(maze.grid.size)
    facts = {
        "Difficulty": puzzle.difficulty,
        "Effort": f"{maze.effort:g}",
        "Decisions": str(maze.decisions),
        "Detour": f"{maze.detour:.2f}",
        "Route": f"{len(maze.solution)} cells" if maze.has_ends else None,
        "Dead ends": str(maze.dead_ends),
        "Grid": f"{maze.grid.tiling.name}, {size}",
        "Algorithm": _algorithm_in_words(maze),
    }
    return [(name, value) for name, value in facts.items() if value]


def _algorithm_in_words(maze: Maze) -> str:
    if maze.algorithm != "growing-tree" or not maze.strategy:
        return maze.algorithm
    weights = ", ".join(f"{name} {weight:g}" for name, weight in maze.strategy._asdict().items() if weight)
    return f"{maze.algorithm} ({weights})"


def plan_data(maze: Maze, is_measured: bool) -> dict[str, Any]:
    """Lists of pairs are flat. The order of the passages would give away the strategy, and so a pupil's level."""
    is_carved_whole, maze = not (maze.grid.roads or maze.grid.room), on_the_screen(maze)
    passages = maze.passages if is_measured else np.unique(np.sort(maze.passages), axis=0)
    kind = kind_of(maze)
    rule = kind.rule(maze)
    return {
        # The replay of a making tells of walls that fall. A scene has none, and a room is opened afterwards.
        "algorithm": maze.algorithm if is_measured and is_carved_whole else None,
        "passages": passages.ravel().tolist(),
        "search": [] if rule else _search(maze),
        "route": maze.solution,
        "doors": maze.ends.doors,
        "items": maze.items,
        "shadesRoute": kind.shades_its_route,
        "rule": _rule_data(rule) if rule else None,
        "replay": _replay_data(kind.replay),
    }


def _rule_data(rule: Rule) -> dict[str, Any]:
    """The solver on the screen needs no rule's logic, only its states: each one's cell, and the moves from it."""
    found = explore(rule)
    return {
        "cells": found.cells.tolist(),
        "moves": found.moves,
        "goals": found.goals,
        "isEnforced": rule.is_enforced,
        "refusals": _refusals(rule, found) if rule.is_enforced else {},
        "collected": None if rule.collected(rule.start) is None else list(map(rule.collected, found.states)),
        "unfinished": rule.why_unfinished,
    }


def _refusals(rule: Rule, found: Explored) -> dict[int, dict[int, str]]:
    """By state and cell: why a passage may not be taken."""
    refusals = {}
    for number, state in enumerate(found.states):
        allowed = {found.states[onward].cell for onward in found.moves[number]}
        if refused := [cell for cell in rule.links[state.cell] if cell not in allowed]:
            refusals[number] = {cell: rule.why_refused(state, cell) for cell in refused}
    return refusals


def _replay_data(replay: Replay) -> dict[str, Any]:
    making = replay.making._asdict() if replay.making else None
    return {"making": making, "loops": replay.loops, "solving": replay.solving, "onAnItem": replay.on_an_item}


def _search(maze: Maze) -> list[int]:
    """Each step of a breadth-first search, until it reaches the finish."""
    if not maze.has_ends:
        return []
    order, parents, _ = flood(link(maze.grid.cells, maze.passages), maze.ends.start)
    return [cell for reached in order[1 : order.index(maze.ends.finish) + 1] for cell in (parents[reached], reached)]


def grid_data(grid: Grid) -> dict[str, Any]:
    """Each wall as its start, middle and end, which is enough to draw an arc too."""
    walls = np.arange(len(grid.walls))
    points = np.hstack([grid.along(walls, part) - grid.bounds[:2] for part in (0, 0.5, 1)])
    return {
        "width": grid.bounds[2] * 100,
        "centres": _in_hundredths(grid.centres - grid.bounds[:2]),
        "walls": _in_hundredths(points),
        "sides": grid.sides.ravel().tolist(),
        "sealed": np.flatnonzero(~grid.may_open).tolist(),
        **({"roads": _road_data(grid.roads)} if grid.roads else {}),
    }


def _road_data(roads: RoadMap) -> dict[str, Any]:
    return {
        "width": round(roads.road * 100),
        "lines": [_in_hundredths(line) for line in roads.lines[: len(roads.passages)]],
        "bridges": roads.bridges.tolist(),
        "clearings": [(cell, round(radius * 100)) for cell, radius in zip(roads.ends, roads.clearings, strict=True)],
    }


def _in_hundredths(values: Floats) -> list[int]:
    # The nudge keeps exact halves from being rounded by float noise.
    return list(np.rint(values * 100 + 1e-4).astype(int).ravel().tolist())
