"""Sets of objects as Python integers: object x is bit x. Then & is the intersection, and bit_count is the size."""

from functools import reduce
from operator import and_, or_
from typing import TypeAlias

import numpy as np

from roughviz.engine.relation import Partition, Relation, Tolerance
from roughviz.model.cells import Bools, Ints

Objects: TypeAlias = int


def set_of(members: Bools) -> Objects:
    return int.from_bytes(np.packbits(members, bitorder="little").tobytes(), "little")


def positions_in(objects: Objects) -> Ints:
    data = np.frombuffer(objects.to_bytes((objects.bit_length() + 7) // 8, "little"), np.uint8)
    return np.flatnonzero(np.unpackbits(data, bitorder="little"))


class Granulation:
    """The classes that some relations give together, for approximating many sets."""

    def __init__(self, *relations: Relation) -> None:
        first, self._objects = relations[0], len(relations[0])
        self._groups = first.groups if len(relations) == 1 and isinstance(first, Partition) else None
        self._classes: list[Objects] = []
        if self._groups is None:
            rows = reduce(and_, (Tolerance(one.similarities, one.alpha, one.choice).all_rows() for one in relations))
            self._classes = [int.from_bytes(row.tobytes(), "little") for row in rows]

    def upper(self, objects: Objects) -> Objects:
        if self._groups is not None:
            return set_of(np.isin(self._groups, self._groups[positions_in(objects)]))
        return reduce(or_, (self._classes[x] for x in positions_in(objects).tolist()), 0)

    def lower(self, objects: Objects) -> Objects:
        others, inside = ((1 << self._objects) - 1) & ~objects, np.zeros(self._objects, np.bool_)
        if self._groups is not None:
            return objects & ~self.upper(others)
        inside[[x for x in positions_in(objects).tolist() if not self._classes[x] & others]] = True
        return set_of(inside)
