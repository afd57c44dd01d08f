"""Names a value by all that it holds, so that equal values get the same name in every process."""

import dataclasses
import hashlib
from collections.abc import Mapping, Set
from enum import Enum
from pathlib import PurePath
from types import BuiltinFunctionType, FunctionType

import numpy as np

PLAIN = (str, int, float, bool, type(None), range)


class Opaque(Exception):
    """A value holds something whose content cannot be read."""


class Digests:
    """Values must be frozen, since each object is read only once."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, bytes]] = {}
        """By `id`. Holding the object keeps its `id` from passing to another."""

    def name(self, value: object, digest: bytes) -> None:
        """For a value that follows from what the digest was made of. It then need not be read."""
        self._known[id(value)] = (value, digest)

    def of(self, value: object) -> bytes:
        if type(value) in PLAIN:
            return repr(value).encode("utf-8", "surrogatepass")
        if id(value) not in self._known:
            digest = hashlib.sha256(type(value).__qualname__.encode())
            for part in self._parts(value):
                digest.update(b"%d:%b" % (len(part), part))
            self.name(value, digest.digest())
        return self._known[id(value)][1]

    def _parts(self, value: object) -> list[bytes]:
        match value:
            case tuple() | list():
                return [self.of(part) for part in value]
            case np.ndarray() | np.generic() if not value.dtype.hasobject:
                return [f"{value.dtype.str}{value.shape}".encode(), value.tobytes()]
            case bytes():
                return [value]
            case type() | BuiltinFunctionType() | FunctionType() if "<" not in value.__qualname__:
                return [f"{value.__module__}.{value.__qualname__}".encode()]
            case _ if dataclasses.is_dataclass(value):
                return [self.of(getattr(value, name)) for name in value.__dataclass_fields__]
            case Mapping():
                return [self.of(part) for pair in value.items() for part in pair]
            case Set():
                return sorted(map(self.of, value))
            case Enum() | PurePath():
                return [repr(value).encode()]
            case _ if isinstance(digest := getattr(value, "digest", None), bytes):
                return [digest]
        raise Opaque(type(value).__qualname__)
