"""Builds configs in memory, and follows the remedies that their refusals offer."""

import io
from functools import cache, reduce
from pathlib import Path

import openpyxl
import yaml
from PIL import Image, ImageDraw

from mazepress import InputError
from mazepress.base.inputs import Inputs, MemoryFiles
from mazepress.base.running import QUIETLY
from mazepress.book.layout.binding import paginate
from mazepress.core.building import plan, publish
from mazepress.core.reading import load_for_a_build
from mazepress.errors.remedies import RemoveKey, RenameKey, ReplaceLine, SetKey
from mazepress.host.disk import _decode
from mazepress.notation.loader import Loader

MOST_TO_CARVE, MOST_CELLS = 6, 10_000


def _workbook_of_two_classes():
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for sheet in (workbook.create_sheet("3A"), workbook.create_sheet("3B")):
        sheet.append(["Name"])
        sheet.append(["Ann Lee"])
    workbook.save(file)
    return file.getvalue()


def _disc(width, height):
    picture, file = Image.new("L", (width, height), "white"), io.BytesIO()
    ImageDraw.Draw(picture).ellipse((width // 6, height // 6, width * 5 // 6, height * 5 // 6), "black")
    picture.save(file, "PNG")
    return file.getvalue()


@cache
def _other_files():
    return {
        "class.csv": b"Name,Level\nAnn Lee,easy\nChristopher Nolan,medium\n",
        "unclear.csv": b"Name,,Class\nAnn,Lee,3A\nBo,Chan,3A\n",
        "classes.xlsx": _workbook_of_two_classes(),
        "small.png": _disc(120, 90),
        "page.png": _disc(2550, 3300),
    }


def problems_in(texts, config="book.yaml", most_to_carve=MOST_TO_CARVE):
    """Some problems show only in the finished pages. A large book is only laid out, since carving it is slow."""
    files = MemoryFiles(_other_files() | {name: text.encode() for name, text in texts.items()})
    inputs = Inputs(files, _decode)
    try:
        planned = plan(load_for_a_build(Path(config), inputs), inputs)
        if len(planned.slots) <= most_to_carve and sum(slot.recipe.cells for slot in planned.slots) <= MOST_CELLS:
            publish(planned, QUIETLY)
        else:
            paginate(planned.design, planned.slots)
    except InputError as error:
        return error.problems
    return []


def with_remedy(texts, remedy):
    return reduce(_with_edit, remedy.edits, texts)


def _with_edit(texts, edit):
    """Unlike the studio's, this keeps no comments."""
    if isinstance(edit, ReplaceLine):
        lines = texts[edit.file].split("\n")
        lines[edit.line - 1] = edit.text
        return texts | {edit.file: "\n".join(lines)}
    config = parent = yaml.load(texts[edit.file], Loader)
    *steps, key = edit.path
    for step in steps:
        if isinstance(step, str) and isinstance(parent.get(step, ""), str):
            parent[step] = {}  # as `cover: yes` becomes a mapping
        parent = parent[step]
    match edit:
        case SetKey():
            parent[key] = edit.value
        case RemoveKey():
            del parent[key]
        case RenameKey():
            parent[edit.name] = parent.pop(key)
    return texts | {edit.file: yaml.safe_dump(config, sort_keys=False, allow_unicode=True)}
