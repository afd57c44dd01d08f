"""proof.html: the whole book in one file, to read, to solve on the screen, and to watch being made."""

from pathlib import Path

import jinja2

from mazepress.book.publication import Publication
from mazepress.writers import NamedBytes
from mazepress.writers.proof_page.book_data import book_data
from mazepress.writers.proof_page.script import joined_script

SOURCES = Path(__file__).with_name("proof_page")


def files(publication: Publication) -> NamedBytes:
    environment = jinja2.Environment(loader=jinja2.FileSystemLoader(SOURCES), autoescape=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    page = environment.get_template("page.html").render(
        book=publication.book, data=book_data(publication), script=joined_script(SOURCES / "scripts/main.js")
    )
    yield "proof.html", page.encode()
