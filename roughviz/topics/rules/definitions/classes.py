"""The classes by which rules approximate a decision."""

from dataclasses import dataclass
from functools import reduce
from operator import and_
from typing import Protocol

import numpy as np

from roughviz.core.engine import bits
from roughviz.core.engine.relation import Partition, Relation, Tolerance
from roughviz.core.model.cells import Bools, Ints
from roughviz.core.theory.approximation import Classes, lower, upper


class Approximations(Protocol):
    def lower(self, in_x: Bools) -> Bools: ...

    def upper(self, in_x: Bools) -> Bools: ...


@dataclass(frozen=True)
class ByClasses:
    """Pawlak's approximations, for an algorithm that also takes others."""

    classes: Classes

    def lower(self, in_x: Bools) -> Bools:
        return lower(self.classes, in_x)

    def upper(self, in_x: Bools) -> Bools:
        return upper(self.classes, in_x)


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
