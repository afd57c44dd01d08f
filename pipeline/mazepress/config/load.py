"""From a config's path to its `Book`, through any configs that it extends."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mazepress import limits
from mazepress.base.inputs import Inputs
from mazepress.config.book import read_book
from mazepress.config.book_keys import BOOK_KEYS, TOP_KEYS
from mazepress.config.book_spec import Book
from mazepress.config.cover import NOT_WITH
from mazepress.config.section import RIVALS
from mazepress.errors import InputError, Invalid, Problems, SourceLocation, blame
from mazepress.errors.remedies import removing_this
from mazepress.notation.document import read_document
from mazepress.notation.nodes import Node

MERGED_KEY_BY_KEY = ("labels", "cover", "colors")
NOT_CONFIGS = {".pdf": "a PDF", ".lock": "a lock"}
SPINE_DEPENDS_ON = ("printer", "paper", "ink", "binding")


def load_config(path: Path, inputs: Inputs) -> Book:
    problems = Problems()
    book = load_despite_problems(path, inputs, problems)
    problems.raise_any()
    return book


def load_despite_problems(path: Path, inputs: Inputs, problems: Problems) -> Book:
    """Defaults stand in for bad values, so a book with problems serves only to find more of them."""
    with problems.at(SourceLocation(str(path))):
        if kind := NOT_CONFIGS.get(path.suffix.lower()):
            raise Invalid("not-a-config", f"This is {kind}. Give the book's config instead, which ends in .yaml.")
        root, configs = _unfold(path, inputs, problems)
        return read_book(root, configs, inputs, problems)
    raise InputError(problems.found)


def _unfold(path: Path, inputs: Inputs, problems: Problems) -> tuple[Node, tuple[Path, ...]]:
    configs, roots = [path], [read_document(path, inputs, problems, TOP_KEYS)]
    while isinstance(roots[-1].value, dict) and "extends" in roots[-1].value:
        pointer = roots[-1].value["extends"].named("extends", ("extends",))
        with blame(pointer.location):
            if not pointer.value:
                raise Invalid("no-value", "This has no value. Give it one, or ", removing_this("remove it"), ".")
            parent_path = pointer.path()
            parent = read_document(parent_path, inputs, problems, TOP_KEYS)
            if inputs.files.resolve(parent_path) in map(inputs.files.resolve, configs):
                cycle = " -> ".join(config.name for config in [*configs, parent_path])
                raise Invalid(
                    "extends-cycle",
                    f"These configs extend each other in a cycle: {cycle}. ",
                    removing_this("Remove one `extends`"),
                    ".",
                )
            weight = sum(root.weight for root in (*roots, parent))
            if len(configs) + parent.depth > limits.CONFIG_DEPTH or weight > limits.CONFIG_BYTES:
                raise Invalid(
                    "config-too-large",
                    "With `extends` unfolded, this is over 1 MB or 32 levels deep. Extend fewer configs.",
                )
        configs.append(parent_path)
        roots.append(parent)

    merged: dict[str, Node] = {}
    for config, root in zip(reversed(configs), reversed(roots), strict=True):
        with blame(root.location):
            merged = _merged(merged, root.entries(), config, inputs)
    merged.pop("extends", None)
    return replace(roots[0], value=merged), tuple(configs)


def _merged(parent: dict[str, Node], own: dict[str, Node], config: Path, inputs: Inputs) -> dict[str, Node]:
    parent = _without_what_is_covered(_without_a_stale_spine(parent, own), own)
    merged = {key: node for key, node in parent.items() if RIVALS.get(key) not in own and key != "isbn"} | own
    for key in MERGED_KEY_BY_KEY:
        if (
            key in parent
            and isinstance(below := parent[key].value, dict)
            and isinstance(above := merged[key].value, dict)
        ):
            merged[key] = replace(merged[key], value=below | above)
    if "avoid" in parent:
        # A volume avoids all that the volumes before it avoid, but for itself.
        own_lock = inputs.files.resolve(config.with_suffix(".lock"))
        inherited = [node for node in parent["avoid"].items() if inputs.files.resolve(node.path()) != own_lock]
        pointer = merged.pop("avoid")
        if locks := inherited + (own["avoid"].items() if "avoid" in own else []):
            merged["avoid"] = replace(pointer, value=locks)
    return merged


def _without_a_stale_spine(parent: dict[str, Node], own: dict[str, Node]) -> dict[str, Node]:
    """A spine is measured for one printer and one kind of paper."""
    cover = parent.get("cover")
    if not (cover and isinstance(cover.value, dict) and "printer" in parent):
        return parent
    if all(_choice(parent, key) == _choice(parent | own, key) for key in SPINE_DEPENDS_ON):
        return parent
    return parent | {"cover": replace(cover, value={key: node for key, node in cover.value.items() if key != "spine"})}


def _without_what_is_covered(parent: dict[str, Node], own: dict[str, Node]) -> dict[str, Node]:
    """An edition cannot remove an inherited key, so its own art displaces those that it leaves no place for."""
    below, above = parent.get("cover"), own.get("cover")
    if not (below and above and isinstance(below.value, dict) and isinstance(above.value, dict)):
        return parent
    covered = {other for key in above.value for other in NOT_WITH.get(key, ())}
    kept = {key: node for key, node in below.value.items() if key not in covered}
    return parent | {"cover": replace(below, value=kept)}


def _choice(entries: dict[str, Node], key: str) -> object:
    """A wrong value counts as the default here: reading the book reports it."""
    with suppress(KeyError, Invalid):
        return BOOK_KEYS[key].type.read(entries[key])
    return BOOK_KEYS[key].default_value
