"""One value that changes whenever a book's pages would."""

import hashlib
from contextlib import suppress

from mazepress import limits
from mazepress.base.inputs import Inputs
from mazepress.config.book_spec import Book
from mazepress.errors import Invalid
from mazepress.lock.finding import lock_in_force


def digest_of(book: Book, inputs: Inputs) -> str:
    """Of what the config means, and of the bytes of its fonts, pictures and locks."""
    digest = hashlib.sha256(repr(book).encode())
    lock = lock_in_force(book.origin, book.collection, inputs)
    for path in dict.fromkeys(filter(None, [*(file.path for file in book.files), lock, *book.origin.avoid])):
        with suppress(Invalid):  # a locked shape needs no file
            digest.update(hashlib.sha256(inputs.data(path, limits.LOCK_BYTES)).digest())
    return digest.hexdigest()[:16]
