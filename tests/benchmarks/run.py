"""Measures the jobs of docs/performance.md, and prints its table. Name jobs as arguments to run only those."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from carve import MAZELIB_CLASSES

HERE = Path(__file__).resolve().parent
ROUNDS, LONG_ROUNDS = 7, 3
CUT_OFF = 20
BOOK = "size: 40\nalgorithm: backtracker\nanswer_layout: four-up\ntitle_page: no\n"


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run_once(command):
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(map(str, command))}")
    return Cost(time.perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def compare(*commands, rounds=ROUNDS):
    """The commands take turns, so that a change in the machine's load falls on all of them."""
    table = [[run_once(command) for command in commands] for _ in range(rounds)]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*table, strict=True)]


def build(name, settings, *options, formats="pdf"):
    Path(f"{name}.yaml").write_text(f"title: Benchmark\nseed: 1\nformats: [{formats}]\n{settings}")
    return [sys.executable, "-m", "mazepress", "build", f"{name}.yaml", *options]


def row(job, measured, target, is_met):
    print(f"| {job} | {measured} | {target} | {'yes' if is_met else '**no**'} |", flush=True)


def book():
    baseline, pdf, both = compare(
        [sys.executable, HERE / "baseline.py", "baseline.pdf"],
        build("pdf", BOOK + "count: 100"),
        build("both", BOOK + "count: 100", formats="pdf, svg"),
    )
    ratio, size = baseline.seconds / pdf.seconds, Path("output/pdf/pdf.pdf").stat().st_size / 1e6
    measured = (
        f"{ratio:.1f}x the baseline's speed ({pdf.seconds:.2f} s against {baseline.seconds:.2f} s), {size:.2f} MB"
    )
    row("100 backtracker mazes of 40x40, PDF", measured, "4x, aiming for 8x; 0.8 MB", ratio >= 4 and size <= 0.8)
    ratio = both.seconds / pdf.seconds
    row("the same with SVG too", f"{ratio:.2f}x the PDF's time", "at most 2x", ratio <= 2)


def carving():
    def seconds(library, algorithm, side):
        command = [sys.executable, HERE / "carve.py", library, algorithm, str(side)]
        try:
            return float(subprocess.run(command, capture_output=True, check=True, timeout=CUT_OFF + 2).stdout)
        except subprocess.TimeoutExpired:
            return CUT_OFF

    for algorithm in MAZELIB_CLASSES:
        pairs = [[seconds(library, algorithm, side) for library in ("mazelib", "mazepress")] for side in (40, 200)]
        measured = " and ".join(f"{'over ' * (theirs == CUT_OFF)}{theirs / ours:.0f}x" for theirs, ours in pairs)
        is_met = all(theirs >= 10 * ours for theirs, ours in pairs)
        row(f"carving 40x40 and 200x200, {algorithm}", f"{measured} mazelib's speed", "10x", is_met)


def worksheet():
    imports, sheet = compare(
        [sys.executable, "-c", "import numpy, yaml, reportlab.pdfgen.canvas"],
        build("sheet", "layout: worksheet", formats="pdf, svg"),
    )
    ratio = sheet.seconds / imports.seconds
    row("one worksheet", f"{ratio:.1f}x the bare imports ({sheet.seconds:.2f} s)", "at most 4x", ratio <= 4)


def picture_book():
    settings = "theme: dinosaurs\ncount: 50\ndifficulty: beginner..medium\nprinter: kdp\ncover: yes"
    (cost,) = compare(build("pictures", settings), rounds=LONG_ROUNDS)
    size = sum(file.stat().st_size for file in Path("output/pictures").glob("*.pdf")) / 1e6
    measured = f"{cost.seconds:.1f} s, {size:.1f} MB"
    row("50 dinosaur mazes and their cover", measured, "about 5 s; 5 MB", cost.seconds <= 5.5 and size <= 5)


def jobs():
    hard = "size: 40\nalgorithm: kruskal\ndifficulty: hard\ncount: 100"
    one, two = compare(*(build("hard", hard, "--jobs", jobs, "-o", jobs) for jobs in "12"))
    ratio, same = one.seconds / two.seconds, len({Path(jobs, "hard/hard.pdf").read_bytes() for jobs in "12"}) == 1
    measured = f"{ratio:.2f}x as fast ({two.seconds:.2f} s), {'the same' if same else 'different'} bytes"
    row("100 hard Kruskal mazes of 40x40, 2 jobs against 1", measured, "1.5x, the same bytes", ratio >= 1.5 and same)


def long_book():
    few, many = compare(*(build(f"n{count}", f"{BOOK}count: {count}") for count in (100, 1000)), rounds=LONG_ROUNDS)
    ratio = many.seconds / few.seconds
    measured = f"{ratio:.1f}x the time ({many.seconds:.1f} s), {many.megabytes:.0f} MB"
    row("1,000 mazes against 100", measured, "at most 11x; 250 MB", ratio <= 11 and many.megabytes <= 250)


def posters():
    for algorithm in MAZELIB_CLASSES:
        settings = f"page: 100x100in\nmargin: 1in\nalgorithm: {algorithm}\nsize: "
        small, large = compare(*(build(f"p{side}", f"{settings}{side}") for side in (316, 1000)), rounds=LONG_ROUNDS)
        ratio = large.seconds / small.seconds
        measured = f"{ratio:.1f}x the time ({large.seconds:.1f} s), {large.megabytes:.0f} MB"
        row(
            f"1000x1000 against 316x316, {algorithm}",
            measured,
            "at most 20x; 700 MB",
            ratio <= 20 and large.megabytes <= 700,
        )


if __name__ == "__main__":
    print("| job | measured | target | met |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for job in (book, carving, worksheet, picture_book, jobs, long_book, posters):
            if job.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                job()
