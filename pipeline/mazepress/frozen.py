"""Dataclasses that are quick to define and to fill in.

`dataclass(frozen=True)` compiles six methods for every class, which would be a tenth of a plain book's time.
These compile only `__init__`. It is the type checker, and not Python, that refuses a change to one.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Value = TypeVar("Value")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def frozen_by_identity(cls: type[Value]) -> type[Value]:
    """Each is equal only to itself. This suits one that holds arrays."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # else `dataclass` spends as long again on writing one
    if "__repr__" not in vars(cls):
        cls.__repr__ = _as_written  # type: ignore[method-assign]
    return dataclass(repr=False, eq=False)(cls)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[Value]) -> type[Value]:
    """Two of one class are equal if their fields are."""
    made: Any = frozen_by_identity(cls)
    names = [one.name for one in fields(made) if one.compare]
    content: Callable[[object], object] = attrgetter(*names) if names else lambda _: ()

    def equals(self: object, other: object) -> Any:
        return content(self) == content(other) if type(other) is type(self) else NotImplemented

    made.__eq__, made.__hash__ = equals, lambda self: hash(content(self))
    return cls


def _as_written(value: Any) -> str:
    shown = (f"{one.name}={getattr(value, one.name)!r}" for one in fields(value) if one.repr)
    return f"{type(value).__qualname__}({', '.join(shown)})"
