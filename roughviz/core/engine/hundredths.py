"""All α at once. A pair's SIM is held in one byte, as the highest hundredth of α that it reaches."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from roughviz.core.engine.distinct import DistinctCells
from roughviz.core.engine.similarity import TOLERANCE, Similarity
from roughviz.core.model import limits
from roughviz.core.model.cells import Cells, Floats, Ints
from roughviz.core.model.scales import Scale
from roughviz.text.language import later

Bytes = NDArray[np.uint8]
STEPS = 101
_CHUNK = 2**16
_FEW_PAIRS = 20_000


def as_hundredths(sims: Floats) -> Bytes:
    return ((sims + TOLERANCE) * 100).astype(np.uint8)


def matrices(part: DistinctCells, rows: Ints, columns: Ints) -> Bytes:
    """For each line of `rows` and `columns`, the matrix of those objects' SIMs."""
    pairs = rows.size * columns.shape[1]
    if pairs <= _FEW_PAIRS:
        first, second = np.broadcast_arrays(rows[:, :, None], columns[:, None, :])
        return as_hundredths(part.sims_in_pairs(first.ravel(), second.ravel())).reshape(first.shape)
    if part.tabulated and part.kinds**2 < pairs:
        table = as_hundredths(part.table())
        return np.stack([table[part.kind[r]].take(part.kind[c], axis=1) for r, c in zip(rows, columns, strict=True)])
    return np.stack([as_hundredths(part.sims(r, c)) for r, c in zip(rows, columns, strict=True)])


def reaching(matrix: Bytes, labels: Ints, classes: int) -> Ints:
    """For each row, hundredth and label: how many columns with that label reach that hundredth."""
    rows = max(1, _CHUNK // matrix.shape[1])
    starts = (np.arange(rows)[:, None] * classes + labels) * STEPS
    counts = np.empty((len(matrix), classes, STEPS), np.int32)
    for first in range(0, len(matrix), rows):
        some = matrix[first : first + rows]
        found = np.bincount((starts[: len(some)] + some).ravel(), minlength=len(some) * classes * STEPS)
        counts[first : first + rows] = found.reshape(-1, classes, STEPS)
    return np.cumsum(counts[:, :, ::-1], axis=2, dtype=np.int32)[:, :, ::-1].transpose(0, 2, 1)  # type: ignore[return-value]


def count_reaching(values: Bytes) -> Ints:
    """For each hundredth, how many values reach it."""
    flat = values.ravel()
    counts = sum(np.bincount(flat[at : at + _CHUNK], minlength=STEPS) for at in range(0, len(flat), _CHUNK))
    return np.cumsum(np.asarray(counts)[::-1])[::-1]


def halves(cells: Cells, deals: int, random: np.random.Generator) -> Cells:
    """Each cell dealt at random into two halves: the first halves of all deals, and then the second."""
    limits.at_most(
        10**9 - 1, int(cells.sizes.max()), later("ratings in a cell that is dealt into halves"), later("one cell")
    )
    whole = sparse.csr_array(sparse.vstack([cells.counts] * deals))
    left = np.tile(cells.sizes, deals)
    lengths = np.diff(whole.indptr)
    wanted = left // 2
    first = whole.copy()
    for position in range(lengths.max()):
        rows = np.flatnonzero(lengths > position)
        entries = whole.indptr[rows] + position
        left[rows] -= whole.data[entries]
        first.data[entries] = random.hypergeometric(whole.data[entries], left[rows], wanted[rows])
        wanted[rows] -= first.data[entries]
    both = sparse.csr_array(sparse.vstack([first, whole - first]))
    both.eliminate_zeros()
    return Cells(cells.values, both)


def of_halves(scale: Scale, dealt: Cells, deals: int, similarity: Similarity) -> Bytes:
    """For each deal, every first half with every second half."""
    of_dealt = replace(scale, raw=dealt)
    first, second = np.arange(len(dealt)).reshape(2, deals, -1)
    return matrices(DistinctCells(of_dealt, similarity), first, second)
