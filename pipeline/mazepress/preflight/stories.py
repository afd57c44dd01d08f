"""Holds each maze's headline, character and goal to the stories that its config or its lock allows."""

from collections.abc import Sequence

from mazepress.preflight.content import NamedLikeness, Story
from mazepress.preflight.geometry import Geometry
from mazepress.preflight.likeness import AS_GOOD, Likeness
from mazepress.preflight.markers import NAMES, OPENINGS, marker_in
from mazepress.preflight.outlines import sign_of
from mazepress.preflight.places import ListedMaze
from mazepress.preflight.report import Faults
from mazepress.preflight.requirements import Requirements
from mazepress.preflight.sheet import Sheet


def story_faults(sheet: Sheet, maze: ListedMaze, required: Requirements) -> Faults:
    """The headline here is the manifest's. The captions' rule finds it on the page."""
    locked = required.content.locked.get(maze.fingerprint)
    stories = [locked.story] if locked else maze.section.content.stories
    name = required.first_names[maze.reader] if maze.pupil else "{name}"
    headed = [story for story in stories if story.headline.replace("{name}", name) == maze.headline]
    if not headed:
        yield "captions", f'maze {maze.number} is headed "{maze.headline}", which is none of its section\'s headlines'
        return
    markers = list(filter(None, (marker_in(sheet, box) for box in maze.puzzle.markers)))
    if maze.ends == "center" and maze.grid.room and not maze.section.content.room.picture:
        geometry = Geometry(maze.grid, maze.puzzle.box)  # the finish's picture stands in the room
        markers += [one for one in sheet.markers if geometry.is_in_the_room(one.box.centre)]
    if len(markers) < len(NAMES):  # the maze has no ends, or it has failed already for a marker that is lost
        return
    seen = [None if sign_of(sheet, one.parts) else Likeness.on(sheet, one) for one in markers]
    known = {id(one.likeness): one.likeness for story in stories for one in story.pictures if one.likeness}
    roomy = len(NAMES) if maze.is_a_scene else OPENINGS[maze.ends]
    ends = [_End(likeness, list(known.values()), end < roomy) for end, likeness in enumerate(seen)]
    headed = [story for story in headed if story.scene == maze.scene] or headed
    mismatches = [_mismatches(ends, story) for story in headed]
    if all(mismatches):
        if any(all(map(_End.shows, ends, story.pictures[::-1])) for story in headed if story.pictures):
            yield "markers", f"maze {maze.number} has the pictures of its start and finish at the wrong ends"
        else:
            yield "markers", f"maze {maze.number} {min(mismatches, key=len)[0]}"


class _End:
    """What stands at a start or a finish."""

    def __init__(self, seen: Likeness | None, known: Sequence[Likeness], has_room: bool) -> None:
        """`seen` is None for an arrow, a dot or a star. `known` are all the pictures that it might be."""
        self.seen, self._has_room = seen, has_room
        self._least = max((seen.resemblance(one) - AS_GOOD for one in known if seen), default=0)

    def shows(self, picture: NamedLikeness) -> bool:
        if not self.seen:
            return not self._has_room  # a cell may be too small for its picture
        specimen = picture.likeness
        return not specimen or (self.seen.matches(specimen) and self.seen.resemblance(specimen) >= self._least)


def _mismatches(ends: list[_End], story: Story) -> list[str]:
    if not story.pictures:
        return [f"has the wrong marker at its {name}" for name, end in zip(NAMES, ends, strict=True) if end.seen]
    return [
        f'should have the picture "{picture.name}" at its {name}, upright and in full ink'
        for name, end, picture in zip(NAMES, ends, story.pictures, strict=True)
        if not end.shows(picture)
    ]
