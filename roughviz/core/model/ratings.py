"""Who gave each rating of one attribute."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

import numpy as np

from roughviz.core.model.cells import Bools, Cells, Ints, one_hot


@dataclass(frozen=True, eq=False)
class Ratings:
    """Row i of `cells` is what the rater `raters[i]` gave to the object `objects[i]`.

    There is one row for each pair that has a rating, sorted by object and then by rater. `of` makes them so.
    """

    objects: Ints
    raters: Ints
    cells: Cells

    @staticmethod
    def of(objects: Ints, raters: Ints, cells: Cells) -> Ratings:
        """From rows in any order. Those of one pair are pooled, and empty ones are left out."""
        given = np.flatnonzero(cells.sizes)
        stride = int(raters.max(initial=0)) + 1
        pairs, pair_of = np.unique(objects[given] * stride + raters[given], return_inverse=True)
        return Ratings(pairs // stride, pairs % stride, _summed(cells.take(given), pair_of, len(pairs)))

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Ratings)
            and np.array_equal(self.objects, other.objects)
            and np.array_equal(self.raters, other.raters)
            and self.cells == other.cells
        )

    def pooled(self, objects: int) -> Cells:
        """A multiset for each of this many objects."""
        return _summed(self.cells, self.objects, objects)

    def where(self, wanted: Bools) -> Ratings:
        rows = np.flatnonzero(wanted)
        return Ratings(self.objects[rows], self.raters[rows], self.cells.take(rows))

    def given(self) -> Ratings:
        """Without the rows that are empty."""
        return self.where(self.cells.sizes > 0) if self.cells.missing else self

    def fits(self, raw: Cells, raters: int) -> bool:
        """Whether they are by so many raters, and as many for each object and each value as `raw` holds."""
        if self.raters.max(initial=-1) >= raters or self.objects.max(initial=-1) >= len(raw):
            return False
        counts = self.cells.counts
        first_entries = counts.indptr[np.searchsorted(self.objects, np.arange(len(raw) + 1))]
        sizes = np.diff(np.append(0, np.cumsum(counts.data))[first_entries])
        return np.array_equal(sizes, raw.sizes) and np.array_equal(self.cells.totals, raw.totals)

    def of_objects(self, rows: Ints, objects: int) -> Ratings:
        """Of these of all the `objects`, which are numbered anew in that order."""
        new_number = np.full(objects, -1)
        new_number[rows] = np.arange(len(rows))
        some = self.where(new_number[self.objects] >= 0)
        return Ratings.of(new_number[some.objects], some.raters, some.cells)

    def with_values_of(self, raw: Cells) -> Ratings:
        """Its cells with the values of `raw`, in that order. They must include all that occur here."""
        if self.cells.values == raw.values:
            return self
        return replace(self, cells=self.cells.compact().arranged(raw.values))


class Sheet(NamedTuple):
    """A row for each object and each of its raters, with a column of cells for each attribute."""

    objects: Ints
    raters: Ints
    columns: list[Cells]

    @staticmethod
    def of(by_attribute: Sequence[Ratings], objects: int, raters: int) -> Sheet:
        """An object that nobody rated has one empty row, under the first rater."""
        keys = [ratings.objects * raters + ratings.raters for ratings in by_attribute]
        rated = reduce(np.union1d, keys)
        unrated = np.setdiff1d(np.arange(objects), rated // raters)
        pairs = np.union1d(rated, unrated * raters)
        columns = []
        for ratings, own in zip(by_attribute, keys, strict=True):
            columns.append(_summed(ratings.cells, np.searchsorted(pairs, own), len(pairs)))
        return Sheet(pairs // raters, pairs % raters, columns)


def _summed(cells: Cells, group_of: Ints, groups: int) -> Cells:
    return Cells(cells.values, one_hot(group_of, groups).T.tocsr() @ cells.counts)
