"""`fetch`: pick up the thing in a dead end, and then go on to the finish."""

from typing import ClassVar

from mazepress.frozen import frozen
from mazepress.graphics.marks import Figure, Tagged
from mazepress.graphics.simple_forms import circle
from mazepress.maze.rules import Rule, State
from mazepress.notation import types
from mazepress.notation.keys import Key
from mazepress.puzzles.items import astray
from mazepress.puzzles.kind import WITH_AN_ANSWER, Kind
from mazepress.puzzles.making import make_maze


class FetchFirst(Rule):
    def moves(self, state):
        return (State(cell, state.memory or cell == self.maze.data["thing"]) for cell in self.links[state.cell])

    @property
    def start(self):
        return State(self.maze.ends.start, False)

    def is_goal(self, state):
        return super().is_goal(state) and state.memory


@frozen
class Fetch(Kind):
    name = "fetch"
    summary = "Fetch a letter on the way"
    key = Key(types.text(1), "The letter to fetch.")
    example = "X"
    labels: ClassVar = {"fetch": "Fetch the letter, then find the way out."}
    allowed: ClassVar = {"braid": (0,), "ends": WITH_AN_ANSWER}
    reason = "needs a single way"
    is_known_by_its_items = True

    letter: str = ""

    @classmethod
    def of(cls, content, materials):
        return cls(content)

    @classmethod
    def terms(cls, contents, materials):
        return {"letter": contents[0]}

    @property
    def texts(self):
        return (self.letter,)

    @property
    def follows_effort(self):
        return False

    def at_usual_size(self, recipe, area, level):
        return recipe.with_height(8, area.aspect)

    def make(self, recipe, seed):
        walls = make_maze(recipe, seed)
        thing = next(iter(astray(walls)))
        return self.solved(walls, ((thing, self.letter),), {"thing": thing})

    @classmethod
    def rule(cls, maze):
        return FetchFirst(maze)

    @classmethod
    def marks(cls, maze, board):
        ((x, y),) = board.places([maze.data["thing"]]).tolist()
        ring = Figure(circle(x, y, 0.42 * board.room), None, board.ink, 1)
        return [*super().marks(maze, board), Tagged("Item", [ring])]
