"""Tells the preflight what a config requires."""

from pathlib import Path
from typing import Any

from mazepress.book.frame import DEFAULT_MARGIN
from mazepress.config.spec import BookSpec, Section
from mazepress.preflight.check import preflight
from mazepress.preflight.report import Report
from mazepress.preflight.requirements import Requirements, SectionRequirements, Wording


def verify(spec: BookSpec, folder: Path, manifest: dict[str, Any]) -> Report:
    required = Requirements(
        name=spec.name,
        printer=spec.printer,
        paper=spec.paper,
        trim=spec.page,
        bleed=spec.bleed,
        margin=spec.margin or (0 if spec.printer.is_press else DEFAULT_MARGIN),
        has_cover=spec.cover is not None,
        spine=spec.cover.spine if spec.cover else None,
        has_booklet=spec.booklet,
        separate_answers=spec.answers == "separate",
        wording=Wording(spec.title, spec.copyright, spec.labels, spec.title_page, spec.contents, bool(spec.intro)),
        sections=[_section(spec, section) for section in spec.sections],
        pupils=[pupil.name for pupil in spec.pupils],
    )
    return preflight(lambda name: (folder / name).read_bytes(), manifest, required)


def _section(spec: BookSpec, section: Section) -> SectionRequirements:
    recipe = section.recipe
    return SectionRequirements(
        title=section.title,
        count=section.count,
        ends=recipe.ends,
        braided=bool(recipe.braid),
        woven=bool(recipe.weave),
        roads=section.look.has_roads,
        answered=spec.prints_answers_of(section),
        captions=section.layout.captions,
        page_numbers=section.layout.page_numbers,
        shows_level=not recipe.is_name_shaped and all(pupil.level is None for pupil in spec.pupils),
        shows_algorithm=section.show_algorithm,
    )
