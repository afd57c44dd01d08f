"""What the studio opens on, and the config that each starts from. src/home/products.ts has their forms."""

import re

from builder.folders import STUDIO
from mazepress.base.catalogue import starter_files

FROM_THE_COMMAND_LINE = {
    "spelling": "spelling",
    "name": "name-mazes",
    "picture-book": "dinosaurs",
    "paperback": "kdp-book",
    "wedding": "wedding",
    "worksheet": "worksheet",
    "class-set": "class-set",
}
"""Each product's starter. The other products have theirs in starters/."""
ROSTER = re.compile(r"^roster: .*", re.MULTILINE)


def starters() -> dict[str, str]:
    paths = {product: starter_files()[name] for product, name in FROM_THE_COMMAND_LINE.items()}
    paths |= {path.stem: path for path in sorted((STUDIO / "starters").glob("*.yaml"))}
    configs = {product: path.read_text("utf-8") for product, path in paths.items()}
    # The studio stores no names but these examples, and takes any others for a real class.
    (examples,) = ROSTER.findall(configs["class-set"])
    return {product: ROSTER.sub(examples, config) for product, config in configs.items()}
