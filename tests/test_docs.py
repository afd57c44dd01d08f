import importlib
import re
import runpy

import pytest
from PIL import Image

from doc_examples import Example, config_for, examples_in, pages_of_the_manual
from mazepress import InputError
from mazepress.config.book_keys import LABEL_KEYS, TOP_KEYS
from mazepress.config.layout import LAYOUT_KEYS
from support import ROOT, build, write_config

EXAMPLES = examples_in(pages_of_the_manual())


@pytest.mark.parametrize("example", EXAMPLES[1:], ids=lambda example: example.place)
def test_every_yaml_example_builds(example, tmp_path):
    """The first is the README's book, which is tested as the starter `dinosaurs`."""
    assert build(config_for(example, tmp_path)).mazes


def test_no_example_is_overlooked():
    """The blocks are counted here in another way than they are found."""
    texts = [page.read_text("utf-8") for page in pages_of_the_manual()]
    first_lines = [block.split("\n")[1].strip() for text in texts for block in text.split("```yaml")[1:]]
    assert len(first_lines) >= 10 and EXAMPLES[0].place.startswith("README.md")
    assert set(first_lines) <= {example.text.split("\n")[0] for example in EXAMPLES}
    assert len(EXAMPLES) > len(first_lines) + 20, "those within sentences"


@pytest.mark.parametrize(
    "text", ["count: many", "title: A\ncolour: red", "rows: 99", "stories: [{headline: Go!}]", "{multiples: three}"]
)
def test_a_wrong_example_would_fail(text, tmp_path):
    with pytest.raises(InputError):
        build(config_for(Example(f"{text}\n", "made up"), tmp_path))


def test_the_tables_of_keys_are_current():
    tables = runpy.run_path(ROOT / "docs/key_tables.py")
    text = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    assert tables["renewed"](text) == text, "run `make docs`"
    assert {*TOP_KEYS, *LABEL_KEYS, *LAYOUT_KEYS} <= set(re.findall(r"`(\w+)`", text))


def test_the_python_examples_run(tmp_path):
    write_config(tmp_path, "my-book", size=5)
    text = (ROOT / "README.md").read_text("utf-8") + (ROOT / "docs/python.md").read_text("utf-8")
    for example in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(example, {})
    assert (tmp_path / "maze.svg").exists() and (tmp_path / "output/my-book/my-book.pdf").exists()


def test_each_recipe_has_the_picture_of_its_yaml(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "docs/gallery")
    recipes = importlib.import_module("draw_recipes").recipes()
    drawn = {}
    for file in (ROOT / "docs/gallery/recipes").iterdir():
        with Image.open(file) as picture:
            drawn[f"recipes/{file.stem}"] = picture.info["Source"]
    assert len(recipes) > 20
    assert drawn == {recipe.name: recipe.source for recipe in recipes}, "run docs/gallery/draw_recipes.py"


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    links = [
        (page.parent / file if file else page, anchor)
        for page in [*pages_of_the_manual(), ROOT / "CHANGELOG.md"]
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    ]
    assert len(links) > 20 and [target for target, _ in links if not target.exists()] == []
    assert [(target.name, anchor) for target, anchor in links if anchor and anchor not in anchors_of(target)] == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"\| \[.*\]\(docs/(.*?)\) \|", (ROOT / "README.md").read_text("utf-8"))
    assert sorted(listed) == sorted(page.name for page in (ROOT / "docs").glob("*.md"))
