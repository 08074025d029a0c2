"""All the candidates of one round of a search, counted in one pass."""

import numpy as np

from roughviz.core.engine import bits
from roughviz.core.engine.bits import Bits
from roughviz.core.engine.distinct import DistinctCells
from roughviz.core.engine.relation import COMPARING, Partition
from roughviz.core.model.cells import Ints
from roughviz.core.model.progress import tracked

_MOST_COUNTS = 2**19
_CHUNK = 2**15
_BAND_ROWS = 128


class Refinements:
    """The ways to split a partition by one of some attributes."""

    def __init__(self, parts: list[DistinctCells]) -> None:
        ends = np.cumsum([part.kinds for part in parts])
        self._kinds = int(ends[-1])
        self._starts = np.append(0, ends[:-1])
        # The kinds of all attributes are numbered in one run, so that one table can count them all.
        self._cells = np.empty((len(parts), len(parts[0].kind)), np.min_scalar_type(self._kinds))
        for row, part, start in zip(self._cells, parts, self._starts.tolist(), strict=True):
            row[:] = part.kind
            row += start

    def count_unanimous(self, stem: Partition, labels: Ints, classes: int) -> Ints | None:
        """`count_unanimous` of `stem` with each attribute added. None if the table of counts would be too large."""
        groups = stem.groups
        # A group with one label stays so however it is split, so only the mixed ones are counted.
        some_label = np.empty(stem.bound, np.int64)
        some_label[groups] = labels
        is_mixed = np.zeros(len(some_label), np.bool_)
        is_mixed[groups.compress(labels != some_label.take(groups))] = True
        mixed_groups = is_mixed.nonzero()[0]
        mixed = len(mixed_groups)
        size = classes * mixed * self._kinds
        if size > _MOST_COUNTS:
            return None
        place = np.empty(stem.bound, np.int64)
        place[mixed_groups] = np.arange(mixed)
        objects = is_mixed.take(groups).nonzero()[0]
        keys = (labels.take(objects) * mixed + place.take(groups.take(objects))) * self._kinds
        cells = self._cells if len(objects) == len(labels) else self._cells.take(objects, axis=1)
        step = max(_CHUNK, 2 * size) // len(cells) + 1
        counts = np.bincount((cells[:, :step] + keys[:step]).ravel(), minlength=size)
        for start in range(step, len(objects), step):
            some = slice(start, start + step)
            counts += np.bincount((cells[:, some] + keys[some]).ravel(), minlength=size)
        table = counts.reshape(classes, mixed, self._kinds)
        sizes = np.add.reduce(table)
        sizes *= np.maximum.reduce(table) == sizes
        return np.asarray(np.add.reduceat(np.add.reduce(sizes), self._starts) + (len(labels) - len(objects)))


def pairs_without_each(parts: list[DistinctCells], least: float, within: Bits) -> list[int]:
    """For each of the attributes, how many pairs of the symmetric `within` are similar on all the others."""
    everyone = np.arange(len(within))
    above_diagonal = bits.pack(np.triu(np.ones((_BAND_ROWS, _BAND_ROWS), np.bool_), 1))
    counts = [0] * len(parts)
    for start in tracked(range(0, len(within), _BAND_ROWS), COMPARING):
        rows = everyone[start : start + _BAND_ROWS]
        word = start // 64
        on_all = within[start : start + _BAND_ROWS, word:].copy()
        corner = on_all[:, : _BAND_ROWS // 64]
        corner &= above_diagonal[: corner.shape[0], : corner.shape[1]]
        on_all_but_one = on_all.copy()
        similar = [part.similar_rows(rows, word, least) for part in parts]
        for band in similar:
            on_all_but_one &= band
            on_all_but_one |= on_all
            on_all &= band
        # Without an attribute, the pairs that only it tells apart join those that are similar on all.
        at_most = _count(on_all_but_one) + _count(on_all)
        for position, band in enumerate(similar):
            band &= on_all_but_one
            counts[position] += at_most - _count(band)
    return counts


def _count(band: Bits) -> int:
    return int(np.add.reduce(np.bitwise_count(band), axis=None, dtype=np.uint32))
