"""Our values behave as the standard library's frozen dataclasses do."""

import pickle
from dataclasses import dataclass, field, replace
from itertools import product

from mazepress.frozen import frozen, frozen_by_identity


def door(decorator):
    @decorator
    class Door:
        wall: int
        sign: str = "start"
        line: int = field(default=0, compare=False)
        pixels: bytes = field(default=b"", repr=False)

    return Door


@frozen
class Gate:
    wall: int


@frozen
class WideGate(Gate):
    pass


def test_equality_hash_and_repr_are_those_of_a_dataclass():
    ours, theirs = door(frozen), door(dataclass(frozen=True))
    for first, second in product([(1,), (2,), (1, "finish"), (1, "start", 7), (1, "start", 0, b"x")], repeat=2):
        assert (ours(*first) == ours(*second)) == (theirs(*first) == theirs(*second))
        assert (hash(ours(*first)), repr(ours(*first))) == (hash(theirs(*first)), repr(theirs(*first)))


def test_values_of_two_classes_differ_and_a_copy_does_not():
    assert Gate(1) != WideGate(1) and Gate(1) != 1
    assert pickle.loads(pickle.dumps(Gate(1))) == replace(Gate(2), wall=1)


def test_one_that_goes_by_identity_equals_only_itself():
    first, second = map(door(frozen_by_identity), (1, 1))
    assert len({first, first, second}) == 2
