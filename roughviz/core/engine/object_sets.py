"""Sets of objects as Python integers: object x is bit x. Then & is the intersection, and bit_count is the size."""

from functools import reduce
from operator import and_
from typing import TypeAlias

import numpy as np

from roughviz.core.engine import bits
from roughviz.core.engine.relation import Partition, Relation, Tolerance
from roughviz.core.model.cells import Bools, Ints

Objects: TypeAlias = int


def set_of(members: Bools) -> Objects:
    return int.from_bytes(np.packbits(members, bitorder="little").tobytes(), "little")


def positions_in(objects: Objects) -> Ints:
    data = np.frombuffer(objects.to_bytes((objects.bit_length() + 7) // 8, "little"), np.uint8)
    return np.flatnonzero(np.unpackbits(data, bitorder="little"))


def members_of(objects: Objects, everyone: int) -> Bools:
    """For each of `everyone`, whether it is in the set."""
    data = np.frombuffer(objects.to_bytes((everyone + 7) // 8, "little"), np.uint8)
    return np.unpackbits(data, count=everyone, bitorder="little").view(np.bool_)


class StoredClasses:
    """The classes that some relations give together. They are kept, since many sets will be approximated."""

    def __init__(self, *relations: Relation) -> None:
        tolerances = (Tolerance(one.similarities, one.alpha, one.choice) for one in relations)
        self._rows = reduce(and_, (tolerance.all_rows() for tolerance in tolerances))
        self.sizes = bits.row_counts(self._rows)

    def count_in(self, members: Bools) -> Ints:
        mask = bits.pack(members[None])[0]
        words = np.flatnonzero(mask)
        return bits.row_counts(self._rows.take(words, axis=1) & mask[words])


def stored_classes(*relations: Relation) -> Relation | StoredClasses:
    if len(relations) == 1 and isinstance(relations[0], Partition):
        return relations[0]
    return StoredClasses(*relations)
