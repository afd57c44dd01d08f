"""Finds the YAML examples in the manual, and completes each into a config that can be built.

An example is a block marked `yaml`, or code within a sentence that reads `key: value` or `{key: value}`.
A fragment gets only what it lacks: a place in a config, a title, what NEEDS lists, and a made-up file for each name.
"""

import re
import shutil
from dataclasses import dataclass, field

import openpyxl
import yaml

from made_up_pictures import quarters
from mazepress.config.book_keys import TOP_KEYS
from mazepress.config.layout import LAYOUT_KEYS
from mazepress.config.theme import THEME_KEYS
from mazepress.text.fallback import fira_file
from support import ROOT, build, run, write_config

BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
SPAN = re.compile(r"`([^`]+)`")
KEY = re.compile(r"^([\w.]+):", re.MULTILINE)
FILE_NAME = re.compile(r"[\w-]+\.(?:png|jpg|heic|svg|pdf|ttf|otf|csv|txt|xlsx|yaml|lock)\b")
PLACEHOLDERS = {"FILE": "picture.png", "PICTURE": "owl"}
NO_CONFIG = re.compile(r'\{"|\{mazepress:')
"""JSON, and the proof page's messages."""

FOR_A_PRESS = {"printer": "kdp", "page": "6x9in", "size": 5}
NEEDS = {
    "{name}": {"roster": ["Ann Lee"]},
    "printer:": {"count": 30, "size": 5},
    "premium-color": FOR_A_PRESS | {"count": 30},
    "hardcover": FOR_A_PRESS | {"count": 80},
    "transparent:": {"formats": ["png"]},
    "colors:": {"ink": "color"},
    "logo:": {"title_page": True},
}
"""A fragment that holds such a text gets those keys, unless it gives them itself."""
BESIDE = {"capitals": 'text: "{name}"', "invert": "file: picture.png"}
"""For a key that means nothing alone, the one that goes with it in its mapping."""
STORIES = "stories: [{headline: Go!, start: dog, finish: bone}]\n"


@dataclass(frozen=True)
class Example:
    text: str
    place: str = field(compare=False)


def examples_in(pages):
    """Each only once, however often it is shown."""
    found = []
    for page in pages:
        text = page.read_text("utf-8")
        for block in BLOCK.finditer(text):
            if block[2] in ("yaml", "yml"):
                body = re.sub(f"(?m)^{block[1]}", "", block[3])
                found += [Example(one, _place(page, text, block)) for one in _alternatives(body)]
        prose = BLOCK.sub(lambda block: "\n" * block[0].count("\n"), text)
        for span in SPAN.finditer(prose):
            if re.match(r"\{?[\w.]+: \S", span[1]) and not NO_CONFIG.match(span[1]):
                found.append(Example(" ".join(span[1].split()) + "\n", _place(page, prose, span)))
    return list(dict.fromkeys(found))


def _place(page, text, match):
    line = text.count("\n", 0, match.start()) + 1
    return f"{page.name}:{line}"


def _alternatives(block):
    """A block that gives one key again and again shows a choice on each line."""
    keys = KEY.findall(block)
    return block.splitlines(keepends=True) if len(keys) > 1 and len(set(keys)) == 1 else [block]


def config_for(example, folder):
    """Writes the config, and every file that it names, into the folder."""
    text = re.sub("|".join(rf"\b{word}\b" for word in PLACEHOLDERS), lambda word: PLACEHOLDERS[word[0]], example.text)
    text = _in_its_place(text, folder)
    keys, lacking = set(KEY.findall(text)), {"title": "Example", "formats": ["pdf"]}
    if "title" not in keys and "extends" not in keys:
        for sign, needed in NEEDS.items():
            lacking |= needed if sign in text else {}
    _make_up_files(text, folder)
    # The example itself stays as it is written, since how it is written is what is on trial.
    added = {key: value for key, value in lacking.items() if key not in keys}
    (config := folder / "example.yaml").write_text(text + (yaml.safe_dump(added) if added else ""), "utf-8")
    return config


def _in_its_place(text, folder):
    """As keys of a config. A theme or a layout goes into a file of its own, which the config then names."""
    if text.startswith("{"):
        return _under_its_key(text.strip(), folder)
    keys = set(KEY.findall(text))
    if keys <= TOP_KEYS.keys():
        return text
    if keys <= LAYOUT_KEYS.keys():
        (folder / "own-layout.yaml").write_text(text, "utf-8")
        return "layout: own-layout.yaml\n"
    if keys <= THEME_KEYS.keys():
        (folder / "own-theme.yaml").write_text(text + STORIES * ("stories" not in keys), "utf-8")
        _make_up_files(text, folder)
        return "theme: own-theme.yaml\n"
    if text.count("\n") > 1:
        return text  # the build will say which key it does not know
    inner = re.sub(r"^\w+\.", "", text.strip())  # as in `cover.spine: 1in`
    return _under_its_key(f"{{{inner}}}", folder)


def _under_its_key(mapping, folder):
    """Under the config key that takes such a mapping. If several do, the one that takes the fewest other keys."""
    keys = set(re.findall(r"[{,] ?(\w+): ", mapping))
    if keys <= set(TOP_KEYS["language"].type.choices):
        return _in_its_place(STORIES.replace("Go!", mapping), folder)
    homes = [(len(taken), key) for key in TOP_KEYS for taken in _mappings(TOP_KEYS[key].type.schema(), keys)]
    assert homes, f"no key of a config takes {mapping}"
    beside = "".join(f"{BESIDE[key]}, " for key in keys & BESIDE.keys() if len(keys) == 1)
    return f"{min(homes, key=lambda home: home[0])[1]}: {{{beside}{mapping[1:]}\n"


def _mappings(schema, keys):
    """The keys of each mapping in a value's schema that could have just these."""
    if keys <= schema.get("properties", {}).keys() and keys.issuperset(schema.get("required", ())):
        yield schema["properties"].keys()
    for other in schema.get("anyOf", ()):
        yield from _mappings(other, keys)


def _make_up_files(text, folder):
    for line in text.splitlines():
        for name in FILE_NAME.findall(line):
            if not (folder / name).exists():
                _make_up(folder / name, line.partition(name)[0])


def _make_up(file, before):
    """By its suffix, and by the words `before` its name."""
    if file.suffix in (".ttf", ".otf"):
        shutil.copy(fira_file("Medium"), file)
    elif file.suffix == ".csv":
        file.write_text("Number,Last name,First name\n1,Lee,Ann\n")
    elif file.suffix == ".txt":
        file.write_text("Children\nAnn Lee\n")
    elif file.suffix == ".xlsx":
        workbook = openpyxl.Workbook()
        workbook.active.title = "Year 2"
        for row in (["Child"], ["Ann Lee"]):
            workbook.active.append(row)
        workbook.save(file)
    elif file.suffix == ".lock":
        assert run("lock", write_config(file.parent, file.stem, seed=file.stem, size=5)).exit_code == 0
    elif file.suffix == ".yaml" and "extends" in before:
        write_config(file.parent, file.stem, count=30, size=5)
    elif file.suffix == ".yaml":
        file.write_text(STORIES if "theme" in before else "columns: 2\nrows: 2\n")
    elif "wrap" in before:  # as the manual advises, the built-in cover is the template
        shutil.copy(build(write_config(file.parent, "template", cover=True)).folder / "template-cover.pdf", file)
    elif file.suffix == ".heic":
        shutil.copy(ROOT / "tests/host/sideways.heic", file)
    elif file.suffix == ".svg":
        file.write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 85 110"><circle cx="42" cy="55" r="30"/></svg>'
        )
    else:
        is_for_a_cover = re.search("cover|front:|image", before)
        quarters(*((2588, 3375) if is_for_a_cover else (850, 1100))).save(file)


def pages_of_the_manual():
    return [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
