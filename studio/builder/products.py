"""What the studio opens on, and the config that each starts from."""

from builder.folders import STUDIO
from mazepress.base.catalogue import starter_files


def starters() -> dict[str, str]:
    built_in = starter_files()
    paths = {
        "worksheet": built_in["worksheet"],
        "class-set": built_in["class-set"],
        "picture-book": built_in["dinosaurs"],
        "paperback": built_in["kdp-book"],
        "poster": STUDIO / "poster.yaml",
    }
    return {product: path.read_text("utf-8") for product, path in paths.items()}
