"""Measures the jobs of docs/performance.md, and prints its table. Name jobs as arguments to run only those."""

import compileall
import io
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from carve import MAZELIB_CLASSES
from PIL import Image
from timing import LONG_ROUNDS, MAZEPRESS, build, check, compare, row

from mazepress.maze.algorithms import ALGORITHMS

HERE = Path(__file__).resolve().parent
FIRST_RELEASE = "96530cc"
CUT_OFF = 20
BOOK = "size: 40\nalgorithm: backtracker\nanswer_layout: four-up\ntitle_page: no\n"
POSTER = "page: 100x100in\nmargin: 1in\n"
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
    row("100 backtracker mazes of 40x40, PDF", measured, "5x; 0.8 MB", ratio >= 5 and size <= 0.8, "10x")
    ratio = both.seconds / pdf.seconds
    row("the same with SVG too", f"{ratio:.2f}x the PDF's time", "2x", ratio <= 2)
    ratio = checking.seconds / pdf.seconds
    row("`check` on that book", f"{ratio:.1f}x its build's time ({checking.seconds:.2f} s)", "4x", ratio <= 4, "2x")


def kdp_book():
    """The first release's own starter, built by that release and by this one."""
    archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=HERE.parent.parent, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall("first", filter="data")
    compileall.compile_dir("first/pipeline", quiet=1)
    starter = Path("first/configs/kdp-book.yaml").read_text("utf-8")
    Path("kdp.yaml").write_text(re.sub(r"(?m)^formats: .*", "formats: [pdf]", starter), "utf-8")
    then, now = compare(
        ["env", "PYTHONPATH=first/pipeline", *MAZEPRESS, "build", "kdp.yaml", "-o", "then"],
        [*MAZEPRESS, "build", "kdp.yaml"],
    )
    ratio = now.seconds / then.seconds
    measured = f"{ratio:.2f}x its time ({now.seconds:.2f} s against {then.seconds:.2f} s)"
    row("`kdp-book.yaml` of 0.1.0, PDF, against 0.1.0", measured, "1x", ratio <= 1, "0.5x")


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
    ratio = sheet.seconds / imports.seconds
    row("one worksheet", f"{ratio:.1f}x the bare imports ({sheet.seconds:.2f} s)", "4x", ratio <= 4)


def products():
    # With little memory, since a process's peak counts that of the one that started it.
    Image.effect_mandelbrot((1500, 2000), (-2, -1.6, 0.6, 1.6), 40).save("photo.jpg")
    roster = ", ".join(f"{name} {number}" for number in range(3) for name in NAMES)
    themed = "theme: dinosaurs\ncount: 50\ndifficulty: beginner..medium\nprinter: kdp\ncover: yes"
    jobs = {
        "50 dinosaur mazes and their cover": (themed, 5.5),
        "a hidden picture of 40x52": ("hidden: cat\nsize: 40x52", None),
        "a hidden picture of 80x104": ("hidden: cat\nsize: 80x104\npage: a3", None),
        "a photograph of 3 megapixels, on Letter": ("photo: photo.jpg", None),
        "a class of 30 in ten scripts": (f"difficulty: easy\nroster: [{roster}]", None),
    }
    for job, (settings, most) in jobs.items():
        built, checked = compare(build("product", settings), check("product"), rounds=LONG_ROUNDS)
        size = sum(file.stat().st_size for file in Path("output/product").glob("*.pdf")) / 1e6
        measured = f"{built.seconds:.1f} s, {size:.2f} MB; `check` {checked.seconds:.1f} s"
        if most:
            row(job, measured, "about 5 s; 5 MB", built.seconds <= most and size <= 5)
        else:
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
        for job in (book, kdp_book, worksheet, products, jobs, tenfold, posters, carving):
            if job.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                job()
