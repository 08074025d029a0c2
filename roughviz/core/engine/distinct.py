"""Ratings repeat, so similarity is worked out between distinct cells, and remembered while α moves."""

import weakref
from functools import partial

import numpy as np
from scipy import sparse

from roughviz.core.engine import bits
from roughviz.core.engine.bits import Bits
from roughviz.core.engine.cache import ACROSS_ALPHA, PER_ALPHA
from roughviz.core.engine.grouping import by_proportions
from roughviz.core.engine.pairing import EACH_WITH_EACH, ROW_BY_ROW, Table
from roughviz.core.engine.similarity import ALMOST_ONE, Similarity
from roughviz.core.model.cells import Bools, Floats, Ints
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.scales import Scale

_MOST_TABULATED = 2048
_MOST_DENSE_VALUES = 128
_CHUNK = 2**19
_ROUNDING = 1e-7


class DistinctCells:
    """The cells of one attribute at one scale. Cells with equal proportions are of one kind."""

    def __init__(self, scale: Scale, similarity: Similarity) -> None:
        self._scale: Scale = weakref.proxy(scale)  # or the scale, which is this object's key, would never be freed
        self._similarity = similarity.on(scale)
        self._token = object()
        cells = scale.cells
        classical = cells.single_valued and not cells.missing
        self.kind: Ints = cells.counts.indices.astype(np.int64) if classical else by_proportions(cells.counts)
        self.kinds = int(self.kind.max()) + 1
        self.tabulated = self.kinds <= _MOST_TABULATED
        self.pair_cost = 24 if self.tabulated else 3
        """About how many words of a row cost as much as looking up one pair."""
        self._most = ALMOST_ONE if similarity.one_only_when_equal else 1.0
        """The most that two kinds can reach, whatever rounding says."""

    @cached_property
    def examples(self) -> Ints:
        """The first object of each kind."""
        examples = np.full(self.kinds, len(self.kind) - 1)
        np.minimum.at(examples, self.kind, np.arange(len(self.kind)))
        return examples

    @cached_property
    def _empty(self) -> Bools:
        return np.asarray(self._scale.cells.sizes[self.examples] == 0)

    @cached_property
    def _all_points(self) -> Table:
        counts = self._scale.cells.counts[self.examples]
        shares = counts.data / np.repeat(counts.sum(axis=1), np.diff(counts.indptr))
        table = sparse.csr_array((shares, counts.indices, counts.indptr), shape=counts.shape)
        return self._similarity.points(table, self._scale)

    def _points(self, kinds: Ints) -> Table:
        points = self._all_points
        if isinstance(points, np.ndarray) or points.shape[1] > _MOST_DENSE_VALUES:
            return points[kinds]
        return ACROSS_ALPHA.get((self._token, "points"), points.toarray).take(kinds, axis=0)

    def _between(self, left: Ints, right: Ints) -> Floats:
        sims = self._similarity.sim(self._points(left), self._points(right), EACH_WITH_EACH)
        np.minimum(sims, self._most, out=sims)
        sims[left[:, None] == right] = 1
        sims[self._empty[left]] = 1
        sims[:, self._empty[right]] = 1
        return sims

    def table(self) -> Floats:
        """The SIM of every two kinds. Only for a `tabulated` attribute."""
        return ACROSS_ALPHA.get(self._token, lambda: self._between(np.arange(self.kinds), np.arange(self.kinds)))

    def occurring(self) -> Floats:
        """The SIMs in the table, rising."""
        return ACROSS_ALPHA.get((self._token, "occurring"), lambda: np.unique(self.table()))

    def sims(self, rows: Ints, columns: Ints) -> Floats:
        """Of each of some objects with each of others."""
        if self.tabulated:
            return self.table().take(self.kind[rows], axis=0).take(self.kind[columns], axis=1)
        return self._between(self.kind[rows], self.kind[columns])

    def similar_to(self, example: int, least: float) -> Bools:
        if self._similarity.all_or_nothing(self._scale) and not self._scale.known_spans:
            alike: Bools = self.kind == self.kind[example]
            return alike | self._empty[self.kind] if self._scale.cells.missing else alike
        return np.asarray(self._between(self.kind[[example]], np.arange(self.kinds))[0] >= least)[self.kind]

    def sims_in_pairs(self, first: Ints, second: Ints) -> Floats:
        """Of first[i] with second[i]."""
        left, right = self.kind.take(first), self.kind.take(second)
        if self._token in ACROSS_ALPHA or (self.tabulated and 16 * len(first) > self.kinds**2):
            return self.table().take(left * self.kinds + right)
        # A few pairs are not worth a table.
        sims = self._similarity.sim(self._points(left), self._points(right), ROW_BY_ROW)
        np.minimum(sims, self._most, out=sims)
        sims[(left == right) | self._empty[left] | self._empty[right]] = 1
        return sims

    def all_similar(self, least: float) -> Bits:
        """For every object, who is similar to it. Only for a `tabulated` attribute."""
        return PER_ALPHA.get(
            (self._token, least, "all"), lambda: self.similar_rows(np.arange(len(self.kind)), 0, least)
        )

    def similar_rows(self, rows: Ints, word: int, least: float) -> Bits:
        """For a band of objects, who is similar to each, from the column at `word` on."""
        if not self.tabulated:
            # Only the upper triangle is cached: checks ask for it again and again, and it is half the size.
            work = partial(self._similar_rows_directly, rows, word, least)
            return PER_ALPHA.get((self._token, least, rows.tobytes()), work) if 64 * word == rows[0] else work()
        by_kind = PER_ALPHA.get((self._token, least), lambda: bits.pack_columns(self.table() >= least, self.kind))
        return by_kind[self.kind[rows], word:]

    def _similar_rows_directly(self, rows: Ints, word: int, least: float) -> Bits:
        """Where nearly all cells are distinct: a few rows of floats at a time, which stay in the processor's cache."""
        left, right = self.kind[rows], self.kind[64 * word :]
        points = self._points(right)
        dense = isinstance(points, np.ndarray)
        # Column by column, which is how a product of matrices reads its right side.
        columns = np.asfortranarray(points) if isinstance(points, np.ndarray) else points.T.tocsr().T
        empty_columns, packed = np.flatnonzero(self._empty[right]), []
        for chunk in np.array_split(left, -(-len(left) * len(right) // (_CHUNK if dense else 32 * _CHUNK))):
            if least > self._most:
                alike = chunk[:, None] == right
            else:
                alike = self._similarity.at_least(self._points(chunk), columns, least)  # type: ignore[arg-type]
                if least > 1 - _ROUNDING:
                    alike |= chunk[:, None] == right
            alike[self._empty[chunk]] = alike[:, empty_columns] = True
            packed.append(bits.pack(alike))
        return np.concatenate(packed)


_OF_SCALE: weakref.WeakKeyDictionary[Scale, dict[Similarity, DistinctCells]] = weakref.WeakKeyDictionary()


def distinct_cells(scale: Scale, similarity: Similarity) -> DistinctCells:
    try:
        return _OF_SCALE[scale][similarity]
    except KeyError:
        return _OF_SCALE.setdefault(scale, {}).setdefault(similarity, DistinctCells(scale, similarity))
