"""`mazepress roster`."""

from mazepress.cli.messages import show
from mazepress.config.roster.keys import RosterFile
from mazepress.config.roster.reading import read_roster
from mazepress.errors import SourceLocation, blame
from mazepress.host.disk import Disk


def show_roster(file: RosterFile) -> None:
    with blame(SourceLocation(str(file.path))):
        roster = read_roster(file, Disk().inputs())
    show("\n".join(note.message for note in roster.report))
