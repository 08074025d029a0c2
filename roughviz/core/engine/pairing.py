"""Two ways to pair the rows of two tables, so that a formula is written once for both."""

from abc import ABC, abstractmethod
from typing import TypeAlias

import numpy as np
import scipy  # it imports a part of itself on first use
from scipy import sparse

from roughviz.core.model.cells import Floats
from roughviz.core.model.own_similarity import Function, each_with_each

Sparse: TypeAlias = "sparse.csr_array[np.float64, tuple[int, int]]"
Table: TypeAlias = "Floats | Sparse"
"""It is sparse where a scale has very many levels."""


def dense(table: Table) -> Floats:
    return table if isinstance(table, np.ndarray) else table.toarray()


class Pairing(ABC):
    @abstractmethod
    def sum_of_products(self, left: Table, right: Table) -> Floats: ...

    @abstractmethod
    def city_block(self, left: Floats, right: Floats) -> Floats:
        """The sum of the absolute differences."""

    @abstractmethod
    def added(self, left: Floats, right: Floats) -> Floats:
        """For one number a row."""

    @abstractmethod
    def applied(self, function: Function, left: Floats, right: Floats) -> Floats: ...


class _EachWithEach(Pairing):
    """It gives a matrix."""

    def sum_of_products(self, left: Table, right: Table) -> Floats:
        return dense(left @ right.T)  # type: ignore[arg-type]

    def city_block(self, left: Floats, right: Floats) -> Floats:
        return scipy.spatial.distance.cdist(left, right, "cityblock")

    def added(self, left: Floats, right: Floats) -> Floats:
        return left[:, None] + right

    def applied(self, function: Function, left: Floats, right: Floats) -> Floats:
        return each_with_each(function, left, right)


class _RowByRow(Pairing):
    """The first with the first, the second with the second, and so on."""

    def sum_of_products(self, left: Table, right: Table) -> Floats:
        return np.asarray((left * right) @ np.ones(left.shape[1]))

    def city_block(self, left: Floats, right: Floats) -> Floats:
        return np.asarray(abs(left - right).sum(axis=1))

    def added(self, left: Floats, right: Floats) -> Floats:
        return left + right

    def applied(self, function: Function, left: Floats, right: Floats) -> Floats:
        return np.array([function(p, q) for p, q in zip(left, right, strict=True)], float)


EACH_WITH_EACH = _EachWithEach()
ROW_BY_ROW = _RowByRow()
