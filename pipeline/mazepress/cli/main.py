"""The commands and their arguments. Each imports what it needs, so that `--help` is instant."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from mazepress.base.version import __version__
from mazepress.cli.messages import attempt, guarded, show

Command = TypeVar("Command", bound=Callable[..., Any])
PATH = click.Path(path_type=Path, readable=False)
MAZE_OPTIONS = {
    "algorithm": "How it is carved.",
    "strategy": "For growing-tree: newest, random, oldest, or a mix such as '{newest: 50, random: 50}'.",
    "size": "20, or 24x30 (columns by rows).",
    "difficulty": "From beginner to expert.",
    "effort": "An exact band, such as 300..400.",
    "ends": "Where start and finish lie.",
    "scene": "Winding roads through a picture, such as meadow.",
    "grid": "The cells' form.",
    "shape": "A built-in outline, a file, or '{text: MIA}'.",
    "room": "A picture, or '{text: Emma & Jack}', in a clear space inside.",
    "weave": "Bridges, 0 to 100.",
    "braid": "Loops, 0 to 100.",
    "style": "How it is drawn.",
    "wall": "The walls' width, such as 2pt.",
    "markers": "The pictures at start and finish.",
    "language": "Of the words at start and finish.",
    "seed": "The same seed gives the same maze. By default a fresh one.",
}


def config_path(name: str) -> Path:
    """`monday` stands for monday.yaml."""
    return Path(next(filter(os.path.isfile, (name, f"{name}.yaml", f"{name}.yml")), name))


configs = click.argument("configs", nargs=-1, required=True, type=config_path, metavar="CONFIG...")
config = click.argument("config", type=config_path)
output = click.option(
    "-o",
    "--output",
    type=PATH,
    default="output",
    show_default=True,
    metavar="DIR",
    help="Holds a folder for each config.",
)
jobs = click.option(
    "-j", "--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes to use.  [default: one a core]"
)


def maze_options(command: Command) -> Command:
    for name, about in reversed(MAZE_OPTIONS.items()):
        command = click.option(f"--{name}", help=about)(command)
    return command


class CommandWithKinds(click.Command):
    """It gains an option for each kind of puzzle once it is called, since the kinds take time to load."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        from mazepress.puzzles.kinds import KIND_KEYS

        known = {option.name for option in self.params}
        for name in sorted(KIND_KEYS.keys() - known):
            self.params.append(click.Option([f"--{name}"], help=KIND_KEYS[name].help.replace("`", "'")))
        return super().parse_args(ctx, args)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="mazepress")
def cli() -> None:
    """Turns a YAML file into a maze book or worksheet. Start with `mazepress new my-book`."""


@cli.command()
@click.argument("name")
@click.option("--from", "starter", default="book", show_default=True, help="A starter from `mazepress list`.")
@guarded
def new(name: str, starter: str) -> None:
    """Write a commented NAME.yaml to start from."""
    from mazepress.cli.starters import write_starter

    write_starter(name, starter)


@cli.command()
@configs
@output
@jobs
@click.option("--watch", is_flag=True, help="Build again whenever a config or a file that it uses is saved.")
@click.option("--if-changed", is_flag=True, help="Skip a config whose output is up to date.")
@click.option("--preview", is_flag=True, help="Also write proof.html, and open it.")
@guarded
def build(
    configs: tuple[Path, ...], output: Path, jobs: int | None, watch: bool, if_changed: bool, preview: bool
) -> int:
    """Build each config into DIR/<its name>/."""
    from mazepress.host.workers import Crew

    with Crew(jobs, needed_later=["mazepress.writers.pdf", "filelock"]) as crew:
        crew.start_one_ahead("numpy.random", "mazepress.puzzles.kinds", "mazepress.selection.search")
        from mazepress.cli.building import Builder

        builder = Builder(list(dict.fromkeys(configs)), output, crew, if_changed, preview)
        return builder.watch() if watch else builder.build_all()


@cli.command()
@configs
@output
@jobs
@guarded
def check(configs: tuple[Path, ...], output: Path, jobs: int | None) -> int:
    """Prove the built PDFs right, from what is on their pages."""
    from mazepress.host.workers import Crew

    with Crew(jobs) as crew:
        crew.start_one_ahead("mazepress.preflight.check")
        from mazepress.cli.checking import check_config

        return max([attempt(partial(check_config, config, output, crew)) for config in configs])


@cli.command(cls=CommandWithKinds)
@maze_options
@click.option("--view", default="marked", show_default=True, help="marked, plain or solved.")
@click.option("-o", "--output", required=True, type=PATH, metavar="FILE", help="A .svg, .pdf, .png or .json file.")
@click.option("--replace", is_flag=True, help="Overwrite FILE even if it is not an earlier maze.")
@guarded
def maze(output: Path, view: str, replace: bool, **options: str | None) -> None:
    """Make one maze, with no config."""
    from mazepress.cli.one_maze import write_maze

    write_maze(output, view, replace, options)


@cli.command()
@config
@output
@jobs
@click.option("--retell", is_flag=True, help="Give the locked mazes the words and pictures that their theme has now.")
@guarded
def lock(config: Path, output: Path, jobs: int | None, retell: bool) -> None:
    """Keep a book's mazes as they were last built. They go into a lock file beside its config."""
    from mazepress.cli.locking import lock_book

    lock_book(config, output, jobs, retell=retell)


@cli.command()
@config
@click.argument("numbers", nargs=-1, required=True, type=int, metavar="NUMBER...")
@click.option("--easier", is_flag=True, help="Make it easier, as far as its level and its ramp allow.")
@click.option("--harder", is_flag=True, help="Make it harder, within the same bounds.")
@output
@jobs
@guarded
def reroll(config: Path, numbers: tuple[int, ...], easier: bool, harder: bool, output: Path, jobs: int | None) -> None:
    """Replace single mazes in the lock, and keep all the others."""
    from mazepress.cli.locking import lock_book

    if easier and harder:
        raise click.UsageError("Give --easier or --harder, not both.")
    lock_book(config, output, jobs, list(numbers), "easier" if easier else "harder" if harder else None)


@cli.command()
@config
@click.argument("answers", nargs=-1, required=True, metavar="NUMBER=LETTER...")
@guarded
def pair(config: Path, answers: tuple[str, ...]) -> None:
    """Say which locked section each section is, as in 1=b 2=new."""
    from mazepress.cli.locking import pair_sections

    pair_sections(config, answers)


@cli.command()
@config
@click.argument("sections", nargs=-1, required=True, metavar="SECTION...")
@guarded
def unlock(config: Path, sections: tuple[str, ...]) -> None:
    """Give up the locked mazes of some sections. Name each by its number, or by its letter in the lock."""
    from mazepress.cli.locking import unlock_sections

    unlock_sections(config, sections)


@cli.command("next")
@config
@click.argument("name")
@output
@jobs
@guarded
def next_volume(config: Path, name: str, output: Path, jobs: int | None) -> None:
    """Write NAME.yaml, the next volume of a series. It has new mazes, new stories and another cover."""
    from mazepress.cli.series import write_next_volume

    write_next_volume(config, name, output, jobs)


@cli.command()
@output
@guarded
def clean(output: Path) -> int:
    """Remove the files that builds wrote in DIR, and no others."""
    from mazepress.cli.cleaning import clean_output

    return clean_output(output)


@cli.command()
@click.argument("file", type=PATH)
@click.option("--sheet", help="A workbook's sheet, by its name.")
@click.option(
    "--column", multiple=True, help="The heading or letter of the names' column. Repeat it for first and last."
)
@guarded
def roster(file: Path, sheet: str | None, column: tuple[str, ...]) -> None:
    """Show the names in a class list, and what was left out."""
    from mazepress.cli.rosters import show_roster
    from mazepress.config.roster.keys import RosterFile

    show_roster(RosterFile(file, sheet, column))


@cli.command("list")
@click.argument("what", type=click.Choice(["pictures"]), required=False, metavar="[pictures]")
@click.argument("words", nargs=-1, metavar="[WORD]")
@guarded
def list_choices(what: str | None, words: tuple[str, ...]) -> None:
    """Show what can be chosen, or the pictures whose names hold WORD."""
    from mazepress.cli.catalogue import catalogue, pictures

    show(pictures(" ".join(words)) if what else catalogue())


@cli.command()
def schema() -> None:
    """Print the config's JSON Schema, for editors."""
    import json

    from mazepress.config.schema import json_schema

    show(json.dumps(json_schema(), indent=2))


def main() -> None:
    # So that a polite kill tidies up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    # Mazes are many small tuples with no cycles: the collector's default pace finds nothing and costs a tenth.
    gc.set_threshold(1_000_000)
    # The threads that feed the workers then wait less for this one.
    sys.setswitchinterval(0.0005)
    # numpy's threads cost time to start, and have nothing large to share.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        cli(prog_name="mazepress")
    finally:
        gc.freeze()  # nor need it sweep them on the way out
