"""Redraws series.png: three volumes that `mazepress next` made."""

import subprocess
import sys
import tempfile
from pathlib import Path

from draw import save
from PIL import Image

FIRST_VOLUME = """\
title: Dinosaur Mazes
author: The Puzzle Room
volume: 1
seed: 1
theme: dinosaurs
count: 12
difficulty: beginner..medium
ink: color
cover: yes
formats: pdf
"""


def mazepress(folder: Path, *arguments: str) -> None:
    subprocess.run([sys.executable, "-m", "mazepress", *arguments, "--jobs", "1"], cwd=folder, check=True)


with tempfile.TemporaryDirectory() as scratch:
    home = Path(scratch)
    (home / "1.yaml").write_text(FIRST_VOLUME)
    mazepress(home, "next", "1", "2")
    mazepress(home, "next", "2", "3")
    mazepress(home, "build", "1", "2", "3")
    fronts = [Image.open(file).convert("RGB") for file in sorted(home.glob("output/*/*-front.png"))]
    for front in fronts:
        front.thumbnail((360, front.height), Image.Resampling.LANCZOS)
    save("series", fronts, 3)
