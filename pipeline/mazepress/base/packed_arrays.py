"""Arrays of whole numbers as bytes: little-endian 32-bit integers, each array after its length."""

import base64
import zlib
from collections.abc import Iterator, Sequence

import numpy as np

from mazepress.base.arrays import Floats, Ints

THOUSANDTHS = 1000
"""Lengths and angles are stored as whole thousandths."""
MOST_BYTES = 64 << 20


def whole(values: Floats) -> Ints:
    return np.rint(values * THOUSANDTHS).astype(np.int32)


def packed_arrays(arrays: Sequence[Ints]) -> bytes:
    return np.concatenate([part for array in arrays for part in ([array.size], array.ravel())]).astype("<i4").tobytes()


def unpacked_arrays(packed: bytes) -> Iterator[Ints]:
    """Each is flat. Raises ValueError if one is cut short."""
    numbers = np.frombuffer(packed, "<i4")
    while len(numbers):
        if not 0 <= numbers[0] < len(numbers):
            raise ValueError("an array is cut short")
        yield numbers[1 : 1 + numbers[0]]
        numbers = numbers[1 + numbers[0] :]


def encoded(packed: bytes, level: int = zlib.Z_DEFAULT_COMPRESSION) -> str:
    return base64.b64encode(zlib.compress(packed, level)).decode()


def decoded(text: str) -> bytes:
    try:
        return zlib.decompressobj().decompress(base64.b64decode(text), MOST_BYTES)
    except zlib.error as error:
        raise ValueError("a mesh cannot be unpacked") from error
