"""All the candidates of one round of a search, counted in one pass."""

from __future__ import annotations

import math
import operator
from dataclasses import dataclass
from itertools import accumulate, compress

import numpy as np
from numpy.typing import NDArray

from roughviz.core.engine import bits
from roughviz.core.engine.bits import Bits
from roughviz.core.engine.distinct import DistinctCells
from roughviz.core.engine.relation import COMPARING, Partition
from roughviz.core.engine.similarities import Similarities
from roughviz.core.model.cells import Floats, Ints
from roughviz.core.model.choice import Choice
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.progress import tracked

_FEW_COUNTS = 2**14
_MOST_COUNTS = 2**19
_MOST_CELLS = 2**24
_MOST_LABELS = 64
_CHUNK = 2**15
_BAND_ROWS = 128


@dataclass(frozen=True)
class Counts:
    """How many objects of each label are in each class, for all the attributes that a round may add."""

    table: Ints
    """Label by group by value. A group and a value make a class, which may be empty."""
    starts: Ints
    """Where the values of each attribute start."""
    objects: int
    settled: int
    """How many objects are not in the table, as their class has one label whatever is added."""

    @cached_property
    def sizes(self) -> Ints:
        return np.asarray(np.add.reduce(self.table))

    def summed(self, terms: Ints) -> Ints:
        """For each attribute, the sum of the terms of its classes."""
        return np.add.reduceat(np.add.reduce(terms), self.starts)

    def per_object(self, terms: Floats) -> Floats:
        """`summed`, over the number of objects. As whole numbers, the same terms in any order give the same sum."""
        unit = 2.0 ** (math.frexp(terms.sum())[1] - 62)
        return self.summed(np.rint(terms / unit).astype(np.int64)) * unit / self.objects


class _Values:
    """The values of some attributes, numbered in one run so that one table can count them all."""

    def __init__(self, similarities: Similarities, choice: Choice) -> None:
        self._parts = similarities.cells_in(choice)
        self._choice = choice
        self.attributes = choice.attributes
        *starts, self.count = accumulate((part.kinds for part in self._parts), initial=0)
        self.starts = np.array(starts)

    @cached_property
    def cells(self) -> NDArray[np.unsignedinteger]:
        """Attribute by object."""
        cells = np.array([part.kind for part in self._parts], np.min_scalar_type(self.count))
        cells += self.starts[:, None].astype(cells.dtype)
        return cells

    def hold(self, choice: Choice) -> bool:
        return all(map(operator.eq, compress(choice, choice), compress(self._choice, choice)))


class Round:
    """The ways to split `stem` by one of the attributes that are offered."""

    def __init__(self, stem: Partition, offered: Choice, earlier: Round | None) -> None:
        self.stem = stem
        self._counted: tuple[Ints | None, Counts | None] | None = None
        self._finer: Partition | None = None
        # Counting a few attributes in vain is quicker than numbering the values again.
        if earlier and earlier._values.hold(offered) and 2 * len(offered.attributes) > len(earlier.attributes):
            self._values: _Values = earlier._values
        else:
            self._values = _Values(stem.similarities, offered)
        self.attributes: list[int] = self._values.attributes

    def covers(self, held: Choice, offered: Choice) -> bool:
        return held == self.stem.choice and self._values.hold(offered)

    def relation(self, choice: Choice) -> Partition | None:
        """Of the stem or a candidate, and None of any other choice."""
        finer = self._finer
        if finer is not None and choice == finer.choice:
            return finer
        if choice == self.stem.choice:
            return self.stem
        changed = [attribute for attribute, scale in enumerate(self.stem.choice) if scale != choice[attribute]]
        if len(changed) > 1 or self.stem.choice[changed[0]]:
            return None
        finer = self._finer = self.stem.refined(changed[0], choice)
        return finer

    def counts(self, labels: Ints | None) -> Counts | None:
        """None if they are too many. With no `labels` the table has one row, and only lone objects are settled.

        The last are kept, as a score and its tie-break mostly count the same labels.
        """
        counted = self._counted
        if counted is None or counted[0] is not labels:
            counted = self._counted = labels, self._count(labels)
        return counted[1]

    def _count(self, labels: Ints | None) -> Counts | None:
        stem, values = self.stem, self._values
        groups = stem.groups
        is_mixed = stem.mixed(np.arange(len(groups)) if labels is None else labels)
        mixed_groups = is_mixed.nonzero()[0]
        mixed = len(mixed_groups)
        rows = 1 if labels is None else int(labels.max()) + 1
        size = rows * values.count * mixed
        work = len(self.attributes) * len(groups)
        if size > _MOST_COUNTS or rows > _MOST_LABELS or work > _MOST_CELLS:
            return None
        if size > _FEW_COUNTS + rows * work // 8:  # it is so empty that scoring one by one is quicker
            return None
        place = np.empty(stem.bound, np.int64)
        place[mixed_groups] = np.arange(mixed)
        objects = is_mixed.take(groups).nonzero()[0]
        keys = place.take(groups.take(objects))
        if labels is not None:
            keys += labels.take(objects) * mixed
        keys *= values.count
        cells = values.cells if len(objects) == len(groups) else values.cells.take(objects, axis=1)
        step = max(_CHUNK, 2 * size) // len(cells) + 1
        counts = np.bincount((cells[:, :step] + keys[:step]).ravel(), minlength=size)
        for start in range(step, len(objects), step):
            some = slice(start, start + step)
            counts += np.bincount((cells[:, some] + keys[some]).ravel(), minlength=size)
        return Counts(counts.reshape(rows, mixed, values.count), values.starts, len(groups), len(groups) - len(objects))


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
