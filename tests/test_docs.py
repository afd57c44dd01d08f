import re
import runpy

from mazepress.config.book_keys import LABEL_KEYS, TOP_KEYS
from mazepress.config.layout import LAYOUT_KEYS
from support import ROOT, build, write_config


def test_the_readmes_config_builds(tmp_path):
    (tmp_path / "my-book.yaml").write_text(
        re.search(r"```yaml\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
    )
    build(tmp_path / "my-book.yaml").assert_proved()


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


def test_links_lead_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    targets = [page.parent / link for page in pages for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))]
    assert len(targets) > 20 and [target for target in targets if not target.exists()] == []
