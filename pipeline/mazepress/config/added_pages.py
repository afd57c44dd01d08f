"""The pages that a user adds at the front or the back of a book."""

from dataclasses import field

from mazepress.errors import Invalid, SourceMap
from mazepress.frozen import frozen
from mazepress.notation import types
from mazepress.notation.keys import Key, Settings
from mazepress.notation.pictures import PICTURE, InputFile, PictureChoice

MOST_PAGES = 40


@frozen
class WrittenPage:
    title: str
    text: str
    image: PictureChoice | None
    source: SourceMap = field(repr=False, compare=False)


@frozen
class FinishedPage:
    file: InputFile
    source: SourceMap = field(repr=False, compare=False)


AddedPage = str | WrittenPage | FinishedPage
"""A string is the name of a built-in one."""

BUILT_IN = {"belongs-to": "with a line for the owner's name", "certificate": "for solving them all", "blank": ""}
PAGE_KEYS = {
    "title": Key(types.text(200), "Its heading, which the contents list.", ""),
    "text": Key(types.text(6000), "Paragraphs. A line that begins with `- ` is a bullet.", ""),
    "image": Key(PICTURE, "A picture under the text."),
    "page": Key(types.converted(types.FILE, InputFile.at), "A finished page, as a picture or a PDF."),
}


def _own_page(given: Settings) -> AddedPage:
    is_written = bool(given["title"] or given["text"] or given["image"])
    if is_written == bool(given["page"]):
        raise Invalid("needs-one-of", "Give any of `title`, `text` and `image`, or else a finished `page` alone.")
    if given["page"]:
        return FinishedPage(given["page"], given.source)
    return WrittenPage(given["title"], given["text"], given["image"], given.source)


ADDED_PAGES = types.one_or_more(
    types.or_group(types.choice("a built-in page", BUILT_IN), types.group(PAGE_KEYS, _own_page, fewest_keys=1)),
    MOST_PAGES,
)
