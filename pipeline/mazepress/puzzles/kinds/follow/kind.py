"""`follow`: the walls leave several ways, and only one of them keeps to the items that obey a rule.

A maze with a single route is made first. Each wrong turn then gets a wrong item on its first cell, so that walls
can be opened behind it without making a second right way.
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from itertools import chain
from typing import Any, ClassVar, NamedTuple, Self, cast

import numpy as np

from mazepress.base.arrays import Ints
from mazepress.base.words import alphabet_of, letters_of
from mazepress.errors import Invalid
from mazepress.errors.remedies import setting
from mazepress.frozen import frozen
from mazepress.maze.dice import Dice
from mazepress.maze.graph import link
from mazepress.maze.grid import size_in_words
from mazepress.maze.maze import Maze
from mazepress.maze.measures import detour_among_loops
from mazepress.maze.rules import Explored, Rule, State
from mazepress.notation.keys import Key
from mazepress.notation.word_lists import is_same_list
from mazepress.puzzles.items import astray, dealt_evenly, larger_side, shuffled, spread, with_about
from mazepress.puzzles.kind import WITH_AN_ANSWER, Contents, Kind, Materials, PrintArea
from mazepress.puzzles.kinds.follow.key import (
    FEWEST_IN_ORDER,
    FOLLOW,
    LABELS,
    MOST_ITEMS,
    TypedStepping,
    TypedSums,
    TypedWords,
    fault_in_words,
    rule_in_words,
)
from mazepress.puzzles.kinds.follow.stepping import Alphabet, InOrder, Packs, Stepping, Sums, Words
from mazepress.puzzles.making import make_maze
from mazepress.puzzles.recipe import DESIGNED, Recipe
from mazepress.puzzles.replay import Making, Replay
from mazepress.puzzles.rude_words import rude_words
from mazepress.puzzles.spelling import Spelling, next_items

USUAL_CELLS, LEAST_CELLS = 80, 20
CELLS_A_LOOP = 9
ONE_RIGHT_IN = 3
"""Deep in a wrong turn. Else the right items would show the way as a line."""
TRIES = 60
NO_ITEM = "?"
"""Blocks a wrong turn where none of the rule's own items can."""
REPLAY = Replay(
    Making(
        route="The route comes first, taken from a maze that a backtracker carved. It will be the only way on which "
        "every step obeys the rule.",
        name="Wrong turns",
        title="Growing the wrong turns",
        explanation="Wrong turns fill all the room that the route has left.",
        caption="A wrong turn reaches a new cell.",
    ),
    loops="The walls then leave several ways, and only the rule tells them apart.",
    solving="The walls leave several ways, so a search of them cannot solve this maze. At each fork the rule decides, "
    "and the answer need not be the shortest way.",
    on_an_item="It steps on {item}, which obeys the rule.",
)


class Item(NamedTuple):
    text: str
    others: Sequence[str] = ()
    """Those that could take its place. An item in order, on the route, has none."""
    last_resorts: Sequence[str] = ()


class StepOnRightItems(Rule):
    """Where the items come in order, a state remembers how many have been passed, and no step leads back."""

    is_enforced = False
    why_unfinished = "This way reaches the finish, but it breaks the rule. Go back, and look for the slip."

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self._items, self._right, self._is_in_order = dict(maze.items), maze.data["right"], maze.data["in_order"]

    @property
    def start(self) -> State:
        return State(self.maze.ends.start, int(self._is_in_order and self.maze.ends.start in self._items))

    def moves(self, state: State) -> Iterator[State]:
        passed = cast(int, state.memory)
        wanted = self._right[passed : passed + 1] if self._is_in_order else self._right
        for cell in self.links[state.cell]:
            if cell not in self._items:
                yield State(cell, passed)
            elif self._items[cell] in wanted:
                yield State(cell, passed + self._is_in_order)

    def is_goal(self, state: State) -> bool:
        return super().is_goal(state) and (not self._is_in_order or state.memory == len(self._right))


@frozen
class Follow(Kind):
    name = "follow"
    summary = "Follow a rule: numbers, sums or words"
    place_in_menu = 3
    is_schoolwork = True
    key = Key(
        FOLLOW,
        "What may be stepped on: `even`, `odd`, `alphabet`, or a rule such as `{multiples: 3}`.",
        label="Step only on",
    )
    example: ClassVar = {"multiples": "3"}
    replay = REPLAY
    labels = LABELS
    allowed: ClassVar = {
        "algorithm": (),
        "strategy": (),
        "weave": (0,),
        "braid": (0,),
        "ends": WITH_AN_ANSWER,
        "room": (None,),
    }
    reason = "makes its own ways, from a start to a finish"
    most_side = 100
    is_judged_by_tricks = False

    stepping: Stepping
    may_pick_the_length: bool
    """Then items in order get a route on which they fill every cell."""
    language: str = "en"

    @classmethod
    def contents(cls, value: TypedStepping, language: str, labels: Mapping[str, str]) -> Contents:
        if isinstance(value, TypedSums | TypedWords):
            return (value.rule_in(language),)
        return (Alphabet(alphabet_of(labels)) if value == Alphabet() else value,)

    @classmethod
    def faults(cls, contents: Contents) -> Iterator[Invalid]:
        (stepping,) = contents
        if isinstance(stepping, Alphabet) and not FEWEST_IN_ORDER <= len(stepping.right) <= MOST_ITEMS:
            yield Invalid(
                "unusable-items", f"The label `alphabet` needs from {FEWEST_IN_ORDER} to {MOST_ITEMS} letters. Mend it."
            )
        if isinstance(stepping, Words) and (fault := fault_in_words(stepping)):
            yield fault

    @classmethod
    def instructions(cls, contents: Contents, labels: Mapping[str, str]) -> str:
        return rule_in_words(contents[0], labels)

    @classmethod
    def as_locked(cls, contents: Contents, locked_words: str, is_typed_as_before: bool) -> Contents:
        (now,) = contents
        if isinstance(now, Alphabet) and is_typed_as_before:  # an edition in another language
            return (Alphabet(tuple(letters_of(locked_words))),)
        if isinstance(now, Words) and "; not " in locked_words and locked_words != str(now):
            then = Words(*(tuple(half.split(", ")) for half in locked_words.split("; not ", 1)))
            if is_same_list(then.right, now.right) and is_same_list(then.wrong, now.wrong):
                return (then,)
        return contents

    @classmethod
    def terms(cls, contents: Contents, materials: Materials) -> dict[str, Any]:
        return {"rule": type(contents[0]).__name__.lower(), **asdict(contents[0])}

    @classmethod
    def of(cls, content: Stepping, materials: Materials) -> Self:
        return cls(content, materials.is_free_to_size, materials.language)

    @property
    def follows_effort(self) -> bool:
        return not (self.may_pick_the_length and self._length)

    @property
    def _length(self) -> int:
        """Of the items in order; 0 for a rule that has no order."""
        return len(self.stepping.right) if isinstance(self.stepping, InOrder) else 0

    @cached_property
    def texts(self) -> tuple[str, ...]:
        rule = self.stepping
        if isinstance(rule, InOrder):
            return (*rule.right, *rule.near(0), *rule.near(self._length - 1))
        return (*rule.right, *rule.wrong)

    def adapted(self, recipe: Recipe) -> Recipe:
        least = max(LEAST_CELLS, _cells_for_a_route(self._length, recipe))
        return replace(recipe, algorithm=DESIGNED, strategy=None, needs_even_cells=True, least_cells=least)

    def at_usual_size(self, recipe: Recipe, space: PrintArea, level: int | None) -> Recipe:
        return with_about(0 if self._length else USUAL_CELLS, recipe, space)

    def make(self, recipe: Recipe, seed: str) -> Maze:
        tree, openings = min(self._candidates(recipe, seed), key=lambda one: len(one[0].route), default=(None, None))
        if tree is None or openings is None:
            wanted = f"a route of {self._length} items" if self._length else "several ways"
            raise Invalid(
                "maze-too-small",
                f"A maze of {size_in_words(recipe.size)} has no room for {wanted}. Write ",
                setting("size", larger_side(recipe, 1.3)),
                " or more.",
            )
        maze = replace(tree, algorithm=self.name, strategy=None, passages=np.concatenate([tree.passages, openings]))
        dice = Dice(f"{seed}|items")
        for _ in range(TRIES):
            if items := self._without_rude_words(maze, self._items(maze, astray(tree), dice), dice):
                printed = set(items.values())
                right = [text for text in self.stepping.right if text in printed]
                return self.solved(maze, tuple(sorted(items.items())), {"right": right, "in_order": self._length > 0})
        raise Invalid(
            "rude-word", "Wherever the items of `follow` are laid, some way spells a rude word. Add more to each list."
        )

    @classmethod
    def rule(cls, maze: Maze) -> Rule:
        return StepOnRightItems(maze)

    @classmethod
    def measured(cls, maze: Maze, explored: Explored) -> Maze:
        """Its effort is that of the maze before its loops were opened, since the rule hides no wrong turn."""
        grid = maze.grid
        tree = Maze.solved(grid, maze.algorithm, None, maze.passages[: grid.cells - 1], maze.ends)
        detour = detour_among_loops(link(grid.cells, maze.passages), explored.route, grid.centres)
        return replace(maze, route=explored.route, effort=tree.effort, decisions=tree.decisions, detour=detour)

    @classmethod
    def public_data(cls, maze: Maze) -> Mapping[str, Any]:
        return {}

    def has_stray_words(self, maze: Maze) -> bool:
        texts, route = dict(maze.items), set(maze.solution)
        is_fixed = isinstance(self.stepping, InOrder)
        items = {cell: Item(text, () if is_fixed and cell in route else (text,)) for cell, text in texts.items()}
        in_order = dict(sorted(items.items(), key=lambda item: item[0] not in route))
        return set(texts.values()) <= {*self.texts, NO_ITEM} and not self._without_rude_words(maze, in_order, Dice(""))

    def _candidates(self, recipe: Recipe, seed: str) -> Iterator[tuple[Maze, Ints]]:
        """Mazes with room for the items, each with the walls to open in it."""
        for attempt in range(TRIES):
            tree = make_maze(recipe, f"{seed}|{attempt}")
            spare = len(tree.route) - len(tree.marked_cells) - self._length
            if spare >= 0 and len(openings := _openings(tree, Dice(f"{seed}|{attempt}|loops"))):
                yield tree, openings
                if self.follows_effort or not spare:
                    return

    def _items(self, maze: Maze, branches: dict[int, int], dice: Dice) -> dict[int, Item]:
        """The route's come first."""
        rule, route = self.stepping, maze.solution
        steps, links = {cell: step for step, cell in enumerate(route)}, link(maze.grid.cells, maze.passages)
        # For each cell that can be entered from the route, the steps from which.
        forks = {cell: [steps[other] for other in links[cell] if other in steps] for cell in branches}
        usable = [cell for cell in route if cell not in maze.marked_cells]
        if not isinstance(rule, InOrder):
            right, wrong = (dealt_evenly(self._packs(texts), dice) for texts in (rule.right, rule.wrong))
            is_wrong = {cell: forks[cell] or dice.roll() % ONE_RIGHT_IN for cell in branches}
            # Deep in a wrong turn, any item will do.
            others = dict.fromkeys(usable, rule.right) | {
                cell: rule.wrong if forks[cell] else self.texts for cell in branches
            }
            return {cell: Item(next(wrong if is_wrong.get(cell) else right), others[cell]) for cell in others}

        after_forks = {route[step + 1] for own in forks.values() for step in own if step + 1 < len(route)}
        holders = _holders(usable, after_forks, self._length, dice)
        items, held = dict(zip(holders, map(Item, rule.right), strict=True)), [steps[cell] for cell in holders]
        deep = [cell for cell in branches if not forks[cell]]
        filled = {*spread(deep, len(deep) * len(holders) // len(usable), dice), *filter(forks.__getitem__, branches)}
        for cell in filter(filled.__contains__, branches):
            # Not the next item, nor one that would pass for it from the finish, or for the last one again.
            places = [bisect_right(held, step) for step in forks[cell]]
            barred = {item for place in places for item in rule.right[max(0, place - 2) : place + 1]}
            place = min(places[0] if places else bisect_right(held, branches[cell]) + 2, self._length - 1)
            far = [item for item in self.texts if item not in barred]
            options = [item for item in rule.near(place) if item not in barred] or far or [NO_ITEM]
            items[cell] = Item(options[dice.roll() % len(options)], options, [*far, NO_ITEM])
        return items

    def _packs(self, texts: tuple[str, ...]) -> Packs:
        return self.stepping.packs(texts) if isinstance(self.stepping, Sums) else (texts,)

    def _without_rude_words(self, maze: Maze, items: dict[int, Item], dice: Dice) -> dict[int, str] | None:
        """Swaps each item that would complete one along any way. None if some cell has nothing to swap it for."""
        if not any(map(str.isalpha, "".join(self.texts))):
            return {cell: item.text for cell, item in items.items()}
        onward = next_items(link(maze.grid.cells, maze.passages), items)
        spelling = Spelling(rude_words(self.language, self.texts), (*self.texts, NO_ITEM), onward)
        for cell, item in items.items():
            if not item.others:
                spelling.items[cell] = item.text
            elif not spelling.place(cell, chain([item.text], shuffled(item.others, dice), item.last_resorts)):
                return None
        return spelling.items


def _cells_for_a_route(length: int, recipe: Recipe) -> int:
    """Fitted to designed mazes. Ends that are not free to lie far apart need more."""
    is_hemmed_in = recipe.ends == "corners" or recipe.silhouette
    return round((1.7 if is_hemmed_in else 1.15) * float(length**1.17))


def _holders(route: list[int], after_forks: set[int], count: int, dice: Dice) -> list[int]:
    """The cells for items in order: the first and the last, then those where a choice is made, then others."""
    chosen = {route[0], route[-1]}
    for wanted in (after_forks, set(route)):
        free = [cell for cell in route if cell in wanted and cell not in chosen]
        chosen.update(spread(free, min(len(free), count - len(chosen)), dice))
    return [cell for cell in route if cell in chosen]


def _openings(tree: Maze, dice: Dice) -> Ints:
    """Each joins a wrong turn to another part of the maze, so that by the walls alone it leads on."""
    grid, branches = tree.grid, astray(tree)
    steps = {cell: step for step, cell in enumerate(tree.solution)} | branches
    standing = tree.standing(tree.ends.doors)
    at_corner = np.bincount(grid.walls[standing].ravel(), minlength=len(grid.corners))
    exits = np.bincount(tree.passages.ravel())
    walls = grid.inner[standing[grid.inner]]
    walls = walls[dice.shuffled(len(walls))]
    dead_ends_first = walls[np.argsort(exits[grid.sides[walls]].min(axis=1), kind="stable")]
    opened: dict[frozenset[int], int] = {}
    for wall in dead_ends_first.tolist():
        first, second = grid.sides[wall].tolist()
        joined, corners = frozenset((steps[first], steps[second])), grid.walls[wall]
        is_new_way = len(joined) == 2 and joined not in opened and (first in branches or second in branches)
        # A corner with no wall left would be the middle of a room.
        if is_new_way and at_corner[corners].min() > 1 and len(opened) < grid.cells / CELLS_A_LOOP:
            opened[joined] = wall
            at_corner[corners] -= 1
    return np.asarray(grid.sides[list(opened.values())], np.int32)
