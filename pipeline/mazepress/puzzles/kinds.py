"""The kinds of puzzle, by the name under which a lock keeps them."""

from mazepress.puzzles.classic import Classic
from mazepress.puzzles.collect import Collect
from mazepress.puzzles.follow import Follow
from mazepress.puzzles.hidden import Hidden
from mazepress.puzzles.kind import Kind
from mazepress.puzzles.photo import Photo

KINDS: dict[str, type[Kind]] = {kind.name: kind for kind in (Classic, Hidden, Photo, Collect, Follow)}
