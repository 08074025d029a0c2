"""Hellinger similarity, worked out between distinct distributions and kept while α moves.

Inside, everything is the overlap Σ√(pq): SIM = 1 − √(1 − overlap) rises with it, so a threshold needs no roots.
"""

from __future__ import annotations

import math
import weakref
from functools import cached_property, partial
from itertools import pairwise

import numpy as np
from scipy import sparse

from roughviz.granules import bits
from roughviz.granules.bits import Bits
from roughviz.granules.cache import ACROSS_ALPHA, PER_ALPHA
from roughviz.model.cells import Bools, Cells, Floats, Ints
from roughviz.model.scales import Scale

TOLERANCE = 1e-9
BELOW_ONE = math.nextafter(1, 0)
"""The most that different distributions can overlap, whatever rounding says."""
_MOST_TABULATED = 2048
_MOST_DENSE_VALUES = 128
_CHUNK = 2**19
_ROUNDING = 1e-12


def least_overlap(alpha: float) -> float:
    """The overlap at which SIM reaches α. A SIM within 1e-9 of α reaches it, but 0 never does."""
    return max(1 - (1 - max(alpha - TOLERANCE, 0)) ** 2, math.ulp(0))


def to_similarity(overlap: Floats) -> Floats:
    return 1 - np.sqrt(1 - overlap)


class Distributions:
    """The cells of one attribute at one scale. Cells with equal proportions are of one kind."""

    def __init__(self, cells: Cells) -> None:
        self._counts = cells.counts
        self._token = object()
        if cells.single_valued and not cells.missing:
            self.kind: Ints = cells.counts.indices.astype(np.int64)
        else:
            self.kind = _kinds(cells)
        self.kinds = int(self.kind.max()) + 1
        self.tabulated = self.kinds <= _MOST_TABULATED
        self.pair_cost = 24 if self.tabulated else 3
        """About how many words of a row cost as much as looking up one pair."""

    @cached_property
    def _roots(self) -> sparse.csr_array[np.float64, tuple[int, int]]:
        example = np.empty(self.kinds, np.int64)
        example[self.kind] = np.arange(len(self.kind))
        counts = self._counts[example]
        shares = counts.data / np.repeat(counts.sum(axis=1), np.diff(counts.indptr))
        return sparse.csr_array((np.sqrt(shares), counts.indices, counts.indptr), shape=counts.shape)

    @cached_property
    def _empty(self) -> Bools:
        return np.asarray(np.diff(self._roots.indptr) == 0)

    def _between(self, left: Ints, right: Ints) -> Floats:
        first, second = self._roots[left], self._roots[right]
        if first.shape[1] <= _MOST_DENSE_VALUES:
            overlap: Floats = first.toarray() @ second.toarray().T
        else:
            overlap = (first @ second.T).toarray()
        np.minimum(overlap, BELOW_ONE, out=overlap)
        overlap[left[:, None] == right] = 1
        overlap[self._empty[left]] = 1
        overlap[:, self._empty[right]] = 1
        return overlap

    def table(self) -> Floats:
        """The overlap of every two kinds. Only for a `tabulated` attribute."""
        return ACROSS_ALPHA.get(self._token, lambda: self._between(np.arange(self.kinds), np.arange(self.kinds)))

    def overlap(self, rows: Ints, columns: Ints) -> Floats:
        """The overlap of each of some objects with each of others."""
        if self.tabulated:
            return self.table().take(self.kind[rows], axis=0).take(self.kind[columns], axis=1)
        return self._between(self.kind[rows], self.kind[columns])

    def pair_overlap(self, first: Ints, second: Ints) -> Floats:
        """The overlap of first[i] with second[i]."""
        left, right = self.kind.take(first), self.kind.take(second)
        if self._token in ACROSS_ALPHA:
            return self.table().take(left * self.kinds + right)
        # A few pairs are not worth a table.
        if self._roots.shape[1] <= _MOST_DENSE_VALUES:
            roots = self._dense_roots()
            products = np.einsum("ij,ij->i", roots.take(left, axis=0), roots.take(right, axis=0))
        else:
            products = self._roots[left].multiply(self._roots[right]).sum(axis=1)
        overlap: Floats = np.minimum(products, BELOW_ONE)
        overlap[(left == right) | self._empty[left] | self._empty[right]] = 1
        return overlap

    def similar_rows(self, rows: range, word: int, least: float) -> Bits:
        """For a block of objects, who is similar to each, from the column at `word` on."""
        if not self.tabulated:
            # Only the upper triangle is kept: checks ask for it again and again, and it is half the size.
            compare = partial(self._compare, rows, word, least)
            return PER_ALPHA.get((self._token, least, rows), compare) if 64 * word == rows.start else compare()
        by_kind = PER_ALPHA.get((self._token, least), lambda: bits.pack_columns(self.table() >= least, self.kind))
        return by_kind[self.kind[rows.start : rows.stop], word:]

    def _compare(self, rows: range, word: int, least: float) -> Bits:
        """Where nearly all cells are distinct: a few rows of floats at a time, which stay in the processor's cache."""
        left, right = self.kind[rows.start : rows.stop], self.kind[64 * word :]
        dense = self._roots.shape[1] <= _MOST_DENSE_VALUES
        columns = self._dense_roots()[right].T.copy() if dense else self._roots[right].T.tocsr()
        empty_columns, packed = np.flatnonzero(self._empty[right]), []
        for chunk in np.array_split(left, -(-len(left) * len(right) // (_CHUNK if dense else 32 * _CHUNK))):
            if least > BELOW_ONE:
                alike = chunk[:, None] == right
            elif dense:
                alike = self._dense_roots()[chunk] @ columns >= least
            else:
                alike = sparse.csr_array(self._roots[chunk] @ columns >= least).toarray()
            if 1 - _ROUNDING < least <= BELOW_ONE:
                alike |= chunk[:, None] == right
            alike[self._empty[chunk]] = alike[:, empty_columns] = True
            packed.append(bits.pack(alike))
        return np.concatenate(packed)

    def _dense_roots(self) -> Floats:
        return ACROSS_ALPHA.get((self._token, "roots"), self._roots.toarray)


def _kinds(cells: Cells) -> Ints:
    counts, held = cells.counts, np.diff(cells.counts.indptr)
    divisors = np.gcd.reduceat(counts.data, counts.indptr[:-1][held > 0])
    reduced = np.column_stack([counts.indices, counts.data // np.repeat(divisors, held[held > 0])]).astype(np.int64)
    text, seen = reduced.tobytes(), dict[bytes, int]()
    ends = (counts.indptr.astype(np.int64) * 16).tolist()
    return np.array([seen.setdefault(text[start:end], len(seen)) for start, end in pairwise(ends)], np.int64)


_OF_SCALE: weakref.WeakKeyDictionary[Scale, Distributions] = weakref.WeakKeyDictionary()


def distributions(scale: Scale) -> Distributions:
    if scale not in _OF_SCALE:
        _OF_SCALE[scale] = Distributions(scale.cells)
    return _OF_SCALE[scale]
