"""Measures the jobs of docs/performance.md, and prints its table. Name jobs as arguments to run only those."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from carve import MAZELIB_CLASSES
from PIL import Image
from releases import ROOT, as_release, unpacked
from timing import LONG_ROUNDS, MAZEPRESS, AfterAnEdit, build, check, compare, ratio_row, row

from mazepress.maze.algorithms import ALGORITHMS

HERE = Path(__file__).resolve().parent
CUT_OFF = 20
BOOK = "size: 40\nalgorithm: backtracker\nanswer_layout: four-up\ntitle_page: no\n"
POSTER = "page: 100x100in\nmargin: 1in\n"
LOGIC = "logic: [keys, one-way, jumps, floors]\ndifficulty: medium\n"
NAMES = ["Zoë", "Димитър", "Ελένη", "مريم", "נועה", "आरव", "สมชาย", "ሰላም", "美咲", "민준"]


def book():
    baseline, pdf, both, checking = compare(
        [sys.executable, HERE / "baseline.py", "baseline.pdf"],
        build("pdf", BOOK + "count: 100"),
        build("both", BOOK + "count: 100", formats="pdf, svg"),
        check("pdf"),
    )
    ratio, size = baseline.seconds / pdf.seconds, Path("output/pdf/pdf.pdf").stat().st_size / 1e6
    measured = (
        f"{ratio:.1f}x the baseline's speed ({pdf.seconds:.2f} s against {baseline.seconds:.2f} s), {size:.2f} MB"
    )
    row("100 backtracker mazes of 40x40, PDF", measured, "6x; 0.8 MB", ratio >= 6 and size <= 0.8, "10x")
    ratio_row("the same with SVG too, against PDF alone", both, pdf, 2)
    ratio_row("`check` on that book, against its build", checking, pdf, 4, 2)


def picture_book():
    """The README's own config, in the default formats. The second copy differs only in its subtitle."""
    config = re.search(r"```yaml\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
    for subtitle in ("One", "Two"):
        Path(f"{subtitle}.txt").write_text(f"{config}seed: 1\nsubtitle: {subtitle}\n", "utf-8")
    building = [*MAZEPRESS, "build", "dinosaurs.yaml"]

    def with_subtitle(subtitle, command):
        return ["sh", "-c", f'cp {subtitle}.txt dinosaurs.yaml && exec "$@"', "sh", *command]

    then, now, again, checking = compare(
        with_subtitle("One", as_release("0.2.0", [*building, "-o", "then"])),
        with_subtitle("One", building),
        AfterAnEdit(with_subtitle("Two", building)),
        check("dinosaurs"),
        rounds=LONG_ROUNDS,
    )
    ratio_row("the README's book, against the same config in 0.2.0", now, then, 3, 1)
    ratio_row("that book after a change of subtitle, against a whole build", again, now, 0.5, 0.2)
    ratio_row("`check` on that book, against its build", checking, now, 1.5, 0.5)


def flowing():
    hard = "count: 50\ndifficulty: hard\ngrid: "
    squares, vortex, checking = compare(
        *(build(grid, hard + grid, formats="pdf, svg") for grid in ("square", "vortex")),
        check("vortex"),
        rounds=LONG_ROUNDS,
    )
    ratio_row("50 hard vortex mazes, against 50 hard squares", vortex, squares, 5, 2)
    ratio_row("`check` on those vortex mazes, against their build", checking, vortex, 1.5, 0.5)


def kdp_book():
    """The first release's own starter, built by that release and by this one."""
    starter = (unpacked("0.1.0") / "configs/kdp-book.yaml").read_text("utf-8")
    Path("kdp.yaml").write_text(re.sub(r"(?m)^formats: .*", "formats: [pdf]", starter), "utf-8")
    building = [*MAZEPRESS, "build", "kdp.yaml"]
    then, now = compare(as_release("0.1.0", [*building, "-o", "then"]), building)
    ratio_row("`kdp-book.yaml` of 0.1.0, PDF, against 0.1.0", now, then, 1, 0.5)


def tests():
    """What `make test` runs, once in each checkout."""
    pytest = [sys.executable, "-m", "pytest", "-q", "-n", "auto", "--ignore=tests/browser"]
    commands = (
        ["sh", "-c", f'cd "{home}" && PYTHONPATH="$PWD/pipeline" exec "$@"', "sh", *pytest]
        for home in (unpacked("0.2.0"), ROOT)
    )
    then, now = compare(*commands, rounds=1)
    ratio_row("`make test`, against 0.2.0's", now, then, 1, 0.5)


def carving():
    def seconds(library, algorithm, side):
        command = [sys.executable, HERE / "carve.py", library, algorithm, str(side)]
        try:
            return float(subprocess.run(command, capture_output=True, check=True, timeout=CUT_OFF + 2).stdout)
        except subprocess.TimeoutExpired:
            return CUT_OFF

    for algorithm in MAZELIB_CLASSES:
        pairs = [[seconds(library, algorithm, side) for library in ("mazelib", "mazepress")] for side in (40, 200)]
        ratios = [f"{'over ' if theirs == CUT_OFF else ''}{theirs / ours:.0f}x" for theirs, ours in pairs]
        is_met = all(theirs >= 10 * ours for theirs, ours in pairs)
        row(f"carving 40x40 and 200x200, {algorithm}", f"{' and '.join(ratios)} mazelib's speed", "10x", is_met)


def worksheet():
    imports, sheet = compare(
        [sys.executable, "-c", "import numpy, yaml, reportlab.pdfgen.canvas"],
        build("sheet", "layout: worksheet", formats="pdf, svg"),
    )
    ratio_row("one worksheet, against the bare imports", sheet, imports, 4)


def products():
    # With little memory, since a process's peak counts that of the one that started it.
    Image.effect_mandelbrot((1500, 2000), (-2, -1.6, 0.6, 1.6), 40).save("photo.jpg")
    roster = ", ".join(f"{name} {number}" for number in range(3) for name in NAMES)
    jobs = {
        "a hidden picture of 40x52": "hidden: cat\nsize: 40x52",
        "a hidden picture of 80x104": "hidden: cat\nsize: 80x104\npage: a3",
        "a photograph of 3 megapixels, on Letter": "photo: photo.jpg",
        "a class of 30 in ten scripts": f"difficulty: easy\nroster: [{roster}]",
    }
    for job, settings in jobs.items():
        built, checked = compare(build("product", settings), check("product"), rounds=LONG_ROUNDS)
        size = sum(file.stat().st_size for file in Path("output/product").glob("*.pdf")) / 1e6
        measured = f"{built.seconds:.1f} s, {size:.2f} MB; `check` {checked.seconds:.1f} s"
        print(f"| {job} | {measured} | | | |", flush=True)


def jobs():
    hard = "size: 40\nalgorithm: kruskal\ndifficulty: hard\ncount: 100"
    one, two = compare(*(build("hard", hard, "--jobs", jobs, "-o", jobs) for jobs in "12"))
    ratio, same = one.seconds / two.seconds, len({Path(jobs, "hard/hard.pdf").read_bytes() for jobs in "12"}) == 1
    measured = f"{ratio:.2f}x as fast ({two.seconds:.2f} s), {'the same' if same else 'different'} bytes"
    row("100 hard Kruskal mazes of 40x40, 2 jobs against 1", measured, "1.5x, the same bytes", ratio >= 1.5 and same)


def tenfold():
    pairs = {
        "1,000 mazes against 100": [f"{BOOK}count: {count}" for count in (100, 1000)],
        "100 scenes against 10": [f"scene: [meadow, town]\ndifficulty: easy\ncount: {count}" for count in (10, 100)],
        "80 logic mazes against 8": [f"{LOGIC}count: {count}" for count in (8, 80)],
        "300 pupils against 30": [f"roster: [{', '.join(f'Pupil {n}' for n in range(size))}]" for size in (30, 300)],
        "1000x1000 against 316x316": [f"{POSTER}size: {side}" for side in (316, 1000)],
    }
    for job, (few, many) in pairs.items():
        costs = compare(build("few", few), build("many", many), check("few"), check("many"), rounds=LONG_ROUNDS)
        for verb, (small, large) in (("build", costs[:2]), ("`check`", costs[2:])):
            ratio = large.seconds / small.seconds
            measured = f"{ratio:.1f}x the time ({large.seconds:.1f} s), {large.megabytes:.0f} MB"
            row(f"{job}, {verb}", measured, "12x", ratio <= 12)


def posters():
    costs = {
        algorithm: compare(build("poster", f"{POSTER}size: 1000\n{setting}"), rounds=1)[0]
        for algorithm, setting in [("designed", ""), *((name, f"algorithm: {name}") for name in ALGORITHMS)]
    }
    least, most = (pick(costs, key=lambda name: costs[name].megabytes) for pick in (min, max))
    slowest = max(costs, key=lambda name: costs[name].seconds)
    measured = (
        f"{costs[least].megabytes:.0f} MB ({least}) to {costs[most].megabytes:.0f} MB ({most}); "
        f"at most {costs[slowest].seconds:.0f} s ({slowest})"
    )
    row("a 1000x1000 poster, by each algorithm", measured, "400 MB", costs[most].megabytes <= 400, "200 MB")


if __name__ == "__main__":
    print("| job | measured | floor | met | aim |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for job in (picture_book, flowing, book, kdp_book, worksheet, products, jobs, tenfold, posters, carving, tests):
            if job.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                job()
