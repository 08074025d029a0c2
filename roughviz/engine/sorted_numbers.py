"""The numbers of some objects on all attributes, as one sorted array, so that one search counts for every cut."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from roughviz.model.cells import Bools, Ints


@dataclass(frozen=True, eq=False)
class SortedNumbers:
    keys: Ints
    """A key is line · stride + rank. They rise."""
    owners: Ints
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
        return SortedNumbers(np.concatenate(keys), np.concatenate(owners), objects, len(ranks))

    def among(self, members: Bools) -> SortedNumbers:
        kept = np.flatnonzero(members.take(self.owners))
        return SortedNumbers(self.keys.take(kept), self.owners.take(kept), self.stride, self.lines)

    def distinct_keys(self) -> Ints:
        return self.keys[np.flatnonzero(np.diff(self.keys, prepend=-1))]

    def around(self, keys: Ints) -> tuple[Ints, Ints, Ints]:
        """For each key, how many numbers on its line are less, equal and greater."""
        line_starts = np.searchsorted(self.keys, np.arange(self.lines + 1) * self.stride)
        line = keys // self.stride
        first = np.searchsorted(self.keys, keys)
        after = np.searchsorted(self.keys, keys + 1)
        return first - line_starts[line], after - first, line_starts[line + 1] - after

    def next_to(self, key: int, greater: bool) -> int | None:
        """The nearest other key on that side, if it is on the same line."""
        place = int(np.searchsorted(self.keys, key + 1)) if greater else int(np.searchsorted(self.keys, key)) - 1
        if 0 <= place < len(self.keys) and self.keys[place] // self.stride == key // self.stride:
            return int(self.keys[place])
        return None
