"""A plain worksheet does not pay for what it does not use."""

import subprocess
import sys

from support import write_config

COSTLY = (
    *("mazepress.drawing.scenes.backdrop", "mazepress.drawing.landscapes", "mazepress.maze.scenes.carving"),
    *("mazepress.maze.flowing.building", "mazepress.maze.shapes.smooth", "mazepress.book.cover"),
    *("mazepress.host.memory_file", "mazepress.preflight", "pypdfium2", "openpyxl", "jinja2", "glin_profanity"),
)


def test_a_worksheet_loads_no_scenes_flowing_grids_or_covers(tmp_path):
    config = write_config(tmp_path, layout="worksheet", formats=["pdf", "svg"])
    program = "import sys, mazepress; mazepress.build(*sys.argv[1:]); print(*sys.modules)"
    result = subprocess.run([sys.executable, "-c", program, config, tmp_path], capture_output=True, text=True)
    loaded = result.stdout.split()
    assert "mazepress.writers.svg" in loaded, result.stderr
    assert [name for name in loaded if name.startswith(COSTLY)] == []
