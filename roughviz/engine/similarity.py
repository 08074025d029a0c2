"""What the engine needs to know of a similarity. The formulas are in `theory.similarities`."""

import struct
from abc import ABC, abstractmethod
from bisect import bisect_left
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from scipy import sparse

from roughviz.model.cells import Floats
from roughviz.model.scales import Scale

Sparse: TypeAlias = "sparse.csr_array[np.float64, tuple[int, int]]"
Table: TypeAlias = "Floats | Sparse"
"""It is sparse where a scale has very many levels."""

TOLERANCE = 1e-9
_DIAGONAL = 64
_FLOAT = struct.Struct(">d")


class Similarity(ABC):
    """It takes two sets of cells, and gives a matrix.

    The matrix holds their *closeness*: any number from 0 to 1 that rises with SIM, and may be SIM itself. α is turned
    into a closeness once, so the last steps of a formula are never worked out for pairs that nobody looks at.
    The engine itself gives 1 to equal cells and to an empty one.
    """

    one_only_when_equal = False
    """Whether cells with different shares always have SIM below 1."""

    def on(self, scale: Scale) -> "Similarity":
        """The one that compares the cells of this scale. It must turn closeness into SIM in the same way."""
        return self

    def points(self, shares: Sparse, scale: Scale) -> Table:
        """Prepare the cells, once. A row of `shares` holds a cell's share of each level of the scale."""
        return shares

    @abstractmethod
    def closeness(self, left: Table, right: Table) -> Table:
        """Each of the points on the left with each of those on the right."""

    def closeness_in_pairs(self, left: Table, right: Table) -> Floats:
        """The diagonal of `closeness`."""
        parts = (slice(start, start + _DIAGONAL) for start in range(0, left.shape[0], _DIAGONAL))
        return np.concatenate([np.empty(0), *(self.closeness(left[part], right[part]).diagonal() for part in parts)])

    def sim(self, closeness: Floats) -> Floats:
        return closeness

    def all_or_nothing(self, scale: Scale) -> bool:
        """Whether any two different cells at this scale have SIM 0."""
        return False


def reaches(sim: float, alpha: float) -> bool:
    """A SIM within 1e-9 of α reaches it, so that exact ties survive rounding. But 0 never does."""
    return sim > 0 and sim >= alpha - TOLERANCE


@lru_cache(1024)
def least_closeness(similarity: Similarity, alpha: float) -> float:
    """The least float whose SIM reaches α. Floats from 0 up are in the order of their bits, so bisect those."""

    def as_float(pattern: int) -> float:
        return float(_FLOAT.unpack(pattern.to_bytes(8))[0])

    def enough(pattern: int) -> bool:
        return reaches(float(similarity.sim(as_float(pattern))), alpha)  # type: ignore[arg-type]

    return as_float(bisect_left(range(int.from_bytes(_FLOAT.pack(1))), True, key=enough))
