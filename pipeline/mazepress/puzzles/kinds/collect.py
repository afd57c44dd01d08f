"""`collect`: the letters along the route spell a word, and others lie on the wrong turns."""

from dataclasses import replace
from functools import cached_property
from itertools import chain
from statistics import mode
from typing import Any, ClassVar, Self

import numpy as np

from mazepress.base.words import JOINER, alphabet_of, letters_of
from mazepress.errors import Invalid
from mazepress.errors.remedies import setting
from mazepress.frozen import frozen
from mazepress.maze.clearance import clearances
from mazepress.maze.dice import Dice
from mazepress.maze.graph import link
from mazepress.maze.grid import size_in_words
from mazepress.maze.maze import Maze
from mazepress.notation import types
from mazepress.notation.keys import Key
from mazepress.notation.shapes import NAME_FIELD
from mazepress.notation.word_lists import is_same_list, listed_words
from mazepress.puzzles.items import astray, dealt, larger_side, shuffled, spread, with_about
from mazepress.puzzles.kind import WITH_AN_ANSWER, Contents, Kind, Materials, PrintArea
from mazepress.puzzles.making import bridges_of, make_maze
from mazepress.puzzles.recipe import Recipe
from mazepress.puzzles.rude_words import as_read, rude_words
from mazepress.puzzles.spelling import Spelling, away_from, next_items

MOST_LETTERS = 30
USUAL_CELLS = 130
CELLS_A_LETTER = 4
FEWEST_DECOYS = 3
TRIES = 40
ROOMY = 0.38
"""In a smooth shape, a letter needs this much between its cell's centre and every wall."""
Letters = dict[int, str]
"""By cell."""


def _word_to_collect(word: str) -> str:
    if not 1 <= (letters := len(letters_of(word))) <= MOST_LETTERS:
        raise Invalid("word-length", f'"{word}" has {letters} letters. Give a word of 1 to {MOST_LETTERS}.')
    return word


WORD = replace(types.converted(types.text(100), _word_to_collect), may_be_blank=False)
# Among other words, "none" is one to learn like any other.
WORDS = types.converted(types.word_list(WORD, listed_words), lambda words: () if words == ("none",) else words)


@frozen
class Collect(Kind):
    name = "collect"
    summary = "Collect the letters of a word"
    place_in_menu = 2
    key = Key(
        WORDS,
        'A word whose letters lie along the route, a spelling list, or `"{name}"`.',
        label="Your words",
    )
    example = "TREASURE"
    example_for_a_class = NAME_FIELD
    labels: ClassVar = {"collect": "Find the way. Write the letters that you pass in the boxes, in order."}
    allowed: ClassVar = {"braid": (0,), "ends": WITH_AN_ANSWER}
    reason = "needs a start, a finish and a single way between them"
    most_side = 200
    takes_a_name = asks_for_a_word = suits_scenes = is_schoolwork = True

    text: str
    alphabet: tuple[str, ...]
    """In capitals."""
    language: str = "en"

    @classmethod
    def as_locked(cls, contents: Contents, locked_words: str, is_typed_as_before: bool) -> Contents:
        words = tuple(locked_words.split(", "))
        return words if is_same_list(words, contents) else contents

    @classmethod
    def terms(cls, contents: Contents, materials: Materials) -> dict[str, Any]:
        return {"words": list(contents)}

    @classmethod
    def terms_of(cls, maze: Maze) -> dict[str, Any]:
        return {"words": [_spelled_by(maze)]}

    @classmethod
    def of(cls, content: str, materials: Materials) -> Self:
        word = materials.personalised(content)
        if not 1 <= len(letters_of(word)) <= MOST_LETTERS:
            raise Invalid("word-length", f'"{word}" will not do. A word to collect has at most {MOST_LETTERS} letters.')
        return cls(word, alphabet_of(materials.labels), materials.language)

    @cached_property
    def letters(self) -> list[str]:
        return letters_of(self.text)

    @cached_property
    def texts(self) -> tuple[str, ...]:
        """A word of one letter, in a script that is not the book's, has no others of its like to go beside it."""
        return self._pack if len(set(self._pack)) > 1 else (*self._pack, *self.alphabet)

    @cached_property
    def _pack(self) -> tuple[str, ...]:
        """The word's own letters, and as many again of their like, so that no letter gives the way away."""
        own = self.letters
        others = [
            *(self.alphabet if any(letter in self.alphabet for letter in own) else ()),
            *(letter.lower()[0] for letter in self.alphabet if any(one.upper() in self.alphabet for one in own)),
            *"0123456789",
        ]
        usual = mode((letter.isupper(), letter.isdigit()) for letter in own)  # of equals, the first
        alike = [letter for letter in dict.fromkeys(others) if (letter.isupper(), letter.isdigit()) == usual]
        return (*own * max(1, len(alike) // len(own)), *alike)

    def adapted(self, recipe: Recipe) -> Recipe:
        return replace(recipe, least_cells=CELLS_A_LETTER * (len(self.letters) + FEWEST_DECOYS))

    def at_usual_size(self, recipe: Recipe, space: PrintArea, level: int | None) -> Recipe:
        return with_about(USUAL_CELLS, recipe, space)

    def make(self, recipe: Recipe, seed: str) -> Maze:
        for attempt in range(TRIES * (2 if recipe.scene else 1)):
            maze = make_maze(recipe if attempt < TRIES else self._with_a_longer_road(recipe), f"{seed}|{attempt}")
            unfit = _unfit_for_a_letter(maze)
            route = [cell for cell in maze.solution if cell not in unfit]
            others = [cell for cell in astray(maze) if cell not in unfit]
            if len(route) >= len(self.letters) and len(others) >= FEWEST_DECOYS:
                right, wrong = self._dealt_letters(route, others, Dice(f"{seed}|letters"))
                spare = Dice(f"{seed}|spare letters")
                right, wrong = self._finished_on_the_route(maze, right, wrong, unfit, spare)
                items = self._without_stray_words(maze, right, wrong, spare)
                if len(items) > len(right) and not _empty_ways_on(maze, list(right)[-1], items):
                    return self.solved(maze, tuple(sorted(items.items())))
        raise Invalid(
            "maze-too-small",
            f"At {size_in_words(recipe.size)} the route is too short for {len(self.letters)} letters. Write ",
            setting("size", larger_side(recipe, 1.4)),
            " or more, or use a shorter word.",
        )

    def word(self, maze: Maze) -> str:
        """A locked maze keeps its letters, even if the pupil's name is now spelt otherwise."""
        return self.text if self.is_content_of(maze) else _spelled_by(maze)

    def is_content_of(self, maze: Maze) -> bool:
        return _spelled_by(maze).replace(JOINER, "") == "".join(self.letters).replace(JOINER, "")

    def has_stray_words(self, maze: Maze) -> bool:
        items, right = dict(maze.items), dict(maze.items_on_route)
        wrong = {cell: items[cell] for cell in astray(maze) if cell in items}
        as_locked = replace(self, text="".join(right.values()), alphabet=tuple(items.values()))
        return as_locked._without_stray_words(maze, right, wrong, Dice("")) != items

    def _with_a_longer_road(self, recipe: Recipe) -> Recipe:
        """The road that suits a young child's level may be too short for the word."""
        assert recipe.scene
        return replace(recipe, scene=replace(recipe.scene, effort=recipe.scene.effort + len(self.letters) / 2))

    def _dealt_letters(self, route: list[int], others: list[int], dice: Dice) -> tuple[Letters, Letters]:
        decoys = min(len(others), max(FEWEST_DECOYS, round(len(self.letters) * len(others) / len(route))))
        right = zip(spread(route, len(self.letters), dice), self.letters, strict=True)
        wrong = zip(spread(others, decoys, dice), dealt(self._pack, dice), strict=False)
        return dict(right), dict(wrong)

    def _finished_on_the_route(
        self, maze: Maze, right: Letters, wrong: Letters, unfit: set[int], dice: Dice
    ) -> tuple[Letters, Letters]:
        """A wrong turn after the last letter would spell the word too, unless it has a letter of its own.

        So the last letter moves past such turns, and those that it cannot pass get a wrong letter.
        """
        *earlier, last = right
        route = maze.solution
        forks = [route.index(fork) for fork, _ in _empty_ways_on(maze, last, wrong)]
        fit = [cell for cell in route[max(forks, default=-1) + 1 :] if cell not in unfit]
        if forks:
            last = fit[0] if fit else next(cell for cell in reversed(route) if cell not in unfit)
        letters, wrong = dealt(self._pack, dice), dict(wrong)
        for _, way in _empty_ways_on(maze, last, wrong):
            if (fit := [cell for cell in way if cell not in unfit]) and wrong.keys().isdisjoint(way):
                wrong[fit[0]] = next(letters)
        return dict(zip([*earlier, last], self.letters, strict=True)), wrong

    def _without_stray_words(self, maze: Maze, right: Letters, wrong: Letters, dice: Dice) -> Letters:
        """Swaps each wrong letter with which a way from the start would spell a rude word, or the word itself.

        The route's letters are the user's own, so CLASS stays as it is. `wrong` runs outward from the route.
        """
        links = away_from(maze.ends.start, link(maze.grid.cells, maze.passages))
        barred = rude_words(self.language, self.letters) | {as_read("".join(self.letters))}
        spelling = Spelling(barred, (*self._pack, *self.alphabet), next_items(links, [*right, *wrong]))
        spelling.items.update(right)
        for cell, letter in wrong.items():
            options = chain([letter], shuffled(self._pack, dice), shuffled(self.alphabet, dice))
            # A word of one letter is spelled by that letter alone.
            spelling.place(cell, (one for one in options if [one] != self.letters))
        return spelling.items


def _spelled_by(maze: Maze) -> str:
    return "".join(letter for _, letter in maze.items_on_route)


def _empty_ways_on(maze: Maze, cell: int, letters: Letters) -> list[tuple[int, list[int]]]:
    """The ways to a dead end that hold no letter and leave the route at or after this cell, each with its fork."""
    links, route = away_from(maze.ends.start, link(maze.grid.cells, maze.passages)), maze.solution
    on_route, found = set(route), []
    for fork in route[route.index(cell) :]:
        waiting = [[other] for other in links[fork] if other not in on_route]
        while waiting:
            if (way := waiting.pop())[-1] not in letters:
                waiting += [[*way, other] for other in links[way[-1]]]
                found += [] if links[way[-1]] else [(fork, way)]
    return found


def _unfit_for_a_letter(maze: Maze) -> set[int]:
    grid = maze.grid
    unfit = {*maze.marked_cells, *([grid.room.cell] if grid.room else []), *bridges_of(grid, maze.passages)}
    if roads := grid.roads:
        by_a_clearing = maze.passages[np.isin(maze.passages, roads.ends).any(axis=1)]
        for pairs in (by_a_clearing, roads.pairs[roads.bridges], roads.pairs[len(roads.passages) :]):
            unfit.update(pairs.ravel().tolist())
    if grid.freeform:
        unfit.update(np.flatnonzero(clearances(grid) < ROOMY).tolist())
    return unfit
