"""The numbers of some objects on all attributes, as one sorted array, so that one search counts for every cut."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from roughviz.core.engine import bits
from roughviz.core.model.cells import Bools, Ints

MOST_TALLIED = 16
"""Distinct numbers for each line, on average."""


@dataclass(frozen=True, eq=False)
class SortedNumbers:
    keys: Ints
    """A key is line · stride + rank. They rise."""
    owners: NDArray[Any]
    """For each key, its object."""
    stride: int
    lines: int

    @staticmethod
    def of(ranks: Sequence[Ints], objects: int) -> SortedNumbers:
        """`ranks` has an array for each line. It is negative for an object with no number."""
        keys = [np.zeros(0, np.int64)]
        owners = [np.zeros(0, np.int64)]
        for line, rank in enumerate(ranks):
            rising = np.argsort(rank, kind="stable")[np.count_nonzero(rank < 0) :]
            keys.append(line * objects + rank[rising])
            owners.append(rising)
        numbers = SortedNumbers(np.concatenate(keys), np.concatenate(owners), objects, len(ranks))
        if 0 < len(numbers.distinct_keys()) <= MOST_TALLIED * len(ranks):
            return numbers.tallied(ranks)
        return numbers

    def tallied(self, ranks: Sequence[Ints]) -> TalliedNumbers:
        keys = self.distinct_keys()
        owners = np.vstack([bits.pack(ranks[key // self.stride][None] == key % self.stride) for key in keys])
        return TalliedNumbers(keys, owners, self.stride, self.lines, bits.row_counts(owners))

    def among(self, members: Bools) -> SortedNumbers:
        kept = np.flatnonzero(members.take(self.owners))
        return SortedNumbers(self.keys.take(kept), self.owners.take(kept), self.stride, self.lines)

    def distinct_keys(self) -> Ints:
        return self.keys[np.flatnonzero(np.diff(self.keys, prepend=-1))]

    def count_below(self, keys: Ints) -> Ints:
        return np.searchsorted(self.keys, keys)

    def around(self, keys: Ints) -> tuple[Ints, Ints, Ints]:
        """For each key, how many numbers on its line are less, equal and greater."""
        line_starts = self.count_below(np.arange(self.lines + 1) * self.stride)
        line = keys // self.stride
        first = self.count_below(keys)
        after = self.count_below(keys + 1)
        return first - line_starts[line], after - first, line_starts[line + 1] - after

    def next_to(self, key: int, greater: bool) -> int | None:
        """The nearest other key on that side, if it is on the same line."""
        place = int(np.searchsorted(self.keys, key + 1)) if greater else int(np.searchsorted(self.keys, key)) - 1
        if 0 <= place < len(self.keys) and self.keys[place] // self.stride == key // self.stride:
            return int(self.keys[place])
        return None


@dataclass(frozen=True, eq=False)
class TalliedNumbers(SortedNumbers):
    """For few distinct numbers. Each key stands once, and its owners are a row of bits."""

    counts: Ints

    def among(self, members: Bools) -> TalliedNumbers:
        owners = self.owners & bits.pack(members[None])
        counts = bits.row_counts(owners)
        kept = counts > 0
        return TalliedNumbers(self.keys[kept], owners[kept], self.stride, self.lines, counts[kept])

    def count_below(self, keys: Ints) -> Ints:
        return np.append(0, np.cumsum(self.counts)).take(np.searchsorted(self.keys, keys))
