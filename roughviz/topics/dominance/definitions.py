"""Dominance (Greco, Matarazzo and Słowiński): who is at least as good as whom, and whether the decision agrees."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from roughviz.core.model.cells import Bools, Cells, Ints
from roughviz.topics.dominance.algorithm.cones import Cones

_EXACT_SHARES = 2**26
"""Floats tell apart any two shares of cells that hold no more values than this."""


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


def cones_of(columns: Sequence[tuple[Cells, bool]], objects: int) -> tuple[Cones, Cones]:
    """D⁺(x), which dominates x, and D⁻(x), which x dominates. Each column comes with whether lower is better."""
    above = (at_least_as_good(cells, lower_is_better) for cells, lower_is_better in columns)
    below = (at_least_as_good(cells, not lower_is_better) for cells, lower_is_better in columns)
    return Cones.packed(above, objects), Cones.packed(below, objects)


def undominated(above: Cones, below: Cones) -> Bools:
    """D⁺(x) ⊆ D⁻(x)."""
    is_beaten: Bools = np.any(above.matrix & ~below.matrix, axis=1)
    return ~is_beaten


def apart_for_quality(ranks: Ints, consistent: Bools) -> Bools:
    """Row y marks each x that must not dominate y: its decision is worse, and x or y is consistent."""
    is_worse = ranks < ranks[:, None]
    apart: Bools = is_worse & (consistent | consistent[:, None])
    return apart
