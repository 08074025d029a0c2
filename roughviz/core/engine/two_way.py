"""Least squares for ratings = object + rater + noise, where any rater may have skipped any object."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
import scipy  # it imports a part of itself on first use

from roughviz.core.model.cells import Floats, Ints, one_hot

MOST_LEVELS = 2_000
"""Of the factor that has fewer, since their equations are solved as a dense matrix."""


class _Factor:
    def __init__(self, codes: Ints) -> None:
        levels, self.codes = np.unique(codes, return_inverse=True)
        self.adding = one_hot(self.codes, len(levels)).T.tocsr().astype(float)
        self.sizes = np.bincount(self.codes).astype(float)

    def centred(self, z: Floats) -> Floats:
        """Less the mean of each one's level."""
        return np.asarray(z - (self.adding @ z / self.sizes[:, None])[self.codes])


class TwoWay:
    """`of_objects` and `residual` are degrees of freedom."""

    def __init__(self, objects: Ints, raters: Ints) -> None:
        self._raters = _Factor(raters)
        self._few, self._many = sorted([_Factor(objects), self._raters], key=lambda factor: len(factor.sizes))
        meetings = scipy.sparse.csr_array(self._few.adding @ self._many.adding.T)
        through_the_other = (meetings.multiply(1 / self._many.sizes) @ meetings.T).toarray()
        groups, group_of = scipy.sparse.csgraph.connected_components(through_the_other > 0, directed=False)
        # Each connected group has one effect too many. A constant added within it takes that freedom away.
        equations = np.diag(self._few.sizes) - through_the_other + (group_of[:, None] == group_of)
        self._inverse = np.linalg.inv(equations)
        rank = len(self._few.sizes) + len(self._many.sizes) - groups
        self.of_objects = rank - len(self._raters.sizes)
        self.residual = len(objects) - rank

    @staticmethod
    def of(objects: Ints, raters: Ints) -> TwoWay:
        """The attributes of a panel mostly share one."""
        return _remembered(objects.astype(np.int64).tobytes(), raters.astype(np.int64).tobytes())

    def sums_of_squares(self, z: Floats) -> tuple[Floats, Floats]:
        """Of the objects once the raters are allowed for, and the residual one. Each row of `z` is a rating."""
        columns = z.reshape(len(z), -1)
        within_many = self._many.centred(columns)
        adjusted_totals = self._few.adding @ within_many
        explained = np.sum(adjusted_totals * (self._inverse @ adjusted_totals), axis=0)
        residual = np.sum(within_many**2, axis=0) - explained
        of_objects = np.sum(self._raters.centred(columns) ** 2, axis=0) - residual
        return of_objects.reshape(z.shape[1:]), residual.reshape(z.shape[1:])


@lru_cache(2)
def _remembered(objects: bytes, raters: bytes) -> TwoWay:
    return TwoWay(np.frombuffer(objects, np.int64), np.frombuffer(raters, np.int64))
