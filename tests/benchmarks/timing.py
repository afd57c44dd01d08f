"""Times whole processes side by side, and prints a row of the table."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

ROUNDS, LONG_ROUNDS = 7, 3
MAZEPRESS = [sys.executable, "-m", "mazepress"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class AfterAnEdit(list):
    """A build that may use what the one before it remembered. Every other one starts from nothing."""


def run_once(command):
    for memory in () if isinstance(command, AfterAnEdit) else Path().glob("*/.*.memory"):
        memory.unlink()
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
    Path(f"{name}.yaml").write_text(f"title: Benchmark\nseed: 1\nformats: [{formats}]\n{settings}", "utf-8")
    return [*MAZEPRESS, "build", f"{name}.yaml", *options]


def check(name):
    return [*MAZEPRESS, "check", f"{name}.yaml"]


def row(job, measured, floor, is_met, aim=""):
    print(f"| {job} | {measured} | {floor} | {'yes' if is_met else '**no**'} | {aim} |", flush=True)


def ratio_row(job, own, other, floor, aim=None):
    """For a job that may take `floor` times as long as the other."""
    ratio = own.seconds / other.seconds
    measured = f"{ratio:.2f}x the time ({own.seconds:.2f} s against {other.seconds:.2f} s)"
    row(job, measured, f"{floor}x", ratio <= floor, f"{aim}x" if aim else "")
