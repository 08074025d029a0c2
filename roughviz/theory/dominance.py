"""Dominance (Greco, Matarazzo and Słowiński): who is at least as good as whom, and whether the decision agrees."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from roughviz.engine import bits
from roughviz.engine.bits import Bits
from roughviz.engine.budget import Listed
from roughviz.engine.hitting import HittingSets
from roughviz.model.cells import Bools, Cells, Ints
from roughviz.model.choice import Choice
from roughviz.model.lazy import cached_property

_EXACT_SHARES = 2**26
"""Floats tell apart any two shares of cells that hold no more values than this."""
_SAMPLED_PAIRS = 64


def at_least_as_good(cells: Cells, lower_is_better: bool) -> Bools:
    """Row y marks each x whose share of values at least that good is no less than y's, at every level.

    The cells' values must be listed from low to high. An empty cell passes both ways.
    """
    is_empty = cells.sizes == 0
    levels = np.arange(len(cells.values))
    best_first = levels if lower_is_better else levels[::-1]
    if cells.single_valued:
        place = np.zeros(len(cells), np.int32)
        place[~is_empty] = best_first[cells.counts.indices]
        passes = place <= place[:, None]
    else:
        passes = _by_shares(cells, best_first)
    passes[is_empty] = True
    passes[:, is_empty] = True
    return passes


def _by_shares(cells: Cells, best_first: Ints) -> Bools:
    """Only at a level that y holds can its share get ahead of another's."""
    passes = np.ones((len(cells), len(cells)), np.bool_)
    by_level = cells.counts.tocsc()
    sizes = np.maximum(cells.sizes, 1)
    so_far = np.zeros(len(cells), np.int64)
    for level in best_first:
        span = slice(*by_level.indptr[level : level + 2])
        holders = by_level.indices[span]
        so_far[holders] += by_level.data[span]
        shares = _comparable(so_far, sizes)
        passes[holders] &= shares >= shares[holders, None]
    return passes


def _comparable(parts: Ints, wholes: Ints) -> Ints:
    """Whole numbers that are ordered exactly as the shares are."""
    if wholes.max() <= _EXACT_SHARES:
        return (parts / wholes * 2.0**62).astype(np.int64)
    shares = np.array(list(map(Fraction, parts.tolist(), wholes.tolist())), object)
    return np.unique(shares, return_inverse=True)[1]


@dataclass(frozen=True, eq=False)
class Cones:
    """D⁺ or D⁻ of some objects. On each attribute alone, an object's cone is a row of bits."""

    by_attribute: Bits
    objects: int
    """How many there are in all."""

    def on(self, attributes: Sequence[int]) -> Bits:
        everyone = bits.pack(np.ones((1, self.objects), np.bool_))
        cones = everyone.repeat(self.by_attribute.shape[1], axis=0)
        for attribute in attributes:
            cones &= self.by_attribute[attribute]
        return cones

    @cached_property
    def matrix(self) -> Bools:
        """Row x marks the cone of x on all attributes."""
        return bits.unpack(self.on(range(len(self.by_attribute))))[:, : self.objects]

    def of(self, x: int) -> Cones:
        return Cones(self.by_attribute[:, x : x + 1], self.objects)

    def least(self, ranks: Ints) -> Ints:
        """The lowest rank in each cone."""
        rising = np.argsort(ranks)
        return ranks[rising[self.matrix.take(rising, axis=1).argmax(axis=1)]]


def cones_of(columns: Sequence[tuple[Cells, bool]], objects: int) -> tuple[Cones, Cones]:
    """D⁺(x), which dominates x, and D⁻(x), which x dominates. Each column comes with whether lower is better."""
    above = np.empty((len(columns), objects, bits.words_for(objects)), np.uint64)
    below = np.empty_like(above)
    for attribute, (cells, lower_is_better) in enumerate(columns):
        above[attribute] = bits.pack(at_least_as_good(cells, lower_is_better))
        below[attribute] = bits.pack(at_least_as_good(cells, not lower_is_better))
    return Cones(above, objects), Cones(below, objects)


def undominated(above: Cones, below: Cones) -> Bools:
    """D⁺(x) ⊆ D⁻(x)."""
    return ~np.any(above.matrix & ~below.matrix, axis=1)


def apart_for_quality(ranks: Ints, consistent: Bools) -> Bools:
    """Row y marks each x that must not dominate y: its decision is worse, and x or y is consistent."""
    return (ranks < ranks[:, None]) & (consistent | consistent[:, None])


@dataclass(frozen=True, eq=False)
class KeptOut:
    """For each cone, the objects that must stay out of it."""

    cones: Cones
    outsiders: Bits

    @property
    def width(self) -> int:
        return len(self.cones.by_attribute)

    def suspects(self, choice: Choice) -> tuple[Ints, Ints]:
        return bits.positions(self.cones.on(choice.attributes) & self.outsiders, _SAMPLED_PAIRS)

    def told_by(self, items: list[tuple[int, int]], first: Ints, second: Ints) -> Bools:
        """For each pair, the attributes that keep the second out of the cone of the first."""
        words = self.cones.by_attribute[:, first, second >> 6]
        is_out: Bools = (words >> (second & 63).astype(np.uint64)) & 1 == 0
        return is_out.T[:, [attribute for attribute, _ in items]]

    def minimal_sets(self, most: int, seconds: float) -> Listed[list[int]]:
        """The shortest come first, and then table order decides."""
        found = HittingSets(self, [(attribute, 1) for attribute in range(self.width)]).search(most, seconds)
        in_table_order = sorted(choice.attributes for choice in found)
        return Listed(sorted(in_table_order, key=len), found.complete)

    def core(self) -> list[int]:
        everything = Choice([1] * self.width)
        return [a for a in range(self.width) if len(self.suspects(everything.without(a))[0])]
