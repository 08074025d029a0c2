"""The measures on which advice rests. All are standard statistics, and none comes from rough sets."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from scipy.special import rel_entr

from roughviz.core.evidence.variance import variance
from roughviz.core.model.cells import Floats, Ints, one_hot
from roughviz.core.model.system import System

_TIE = 1e-10


def strength(system: System, attribute: int, scale: int) -> float:
    """The mutual information with the decision, or F − 1 where there is none."""
    rung = system.ladders[attribute][scale - 1]
    if system.decision:
        of_decisions = one_hot(system.decision.codes, len(system.decision.classes))
        return _mutual_information(sparse.coo_array(rung.cells.counts.T @ of_decisions))
    column = system.attributes[attribute]
    found = variance(column, column.raw, column.ratings, rung)
    return found.f - 1 if found else 0.0


def _mutual_information(counts: sparse.coo_array[np.int64, tuple[int, int]]) -> float:
    joint = counts.data / counts.data.sum()
    independent = np.bincount(counts.row, joint)[counts.row] * np.bincount(counts.col, joint)[counts.col]
    return float(rel_entr(joint, independent).sum())


def matched(distances: Floats) -> Floats:
    """For each matrix, the share of objects whose nearest in the other half is their own, both ways. Ties share."""
    own = distances.diagonal(axis1=1, axis2=2)
    points = np.zeros(len(distances))
    for one_way in (distances, distances.transpose(0, 2, 1)):
        matrix, row = np.nonzero(own <= one_way.min(axis=2) + _TIE)
        tied = np.count_nonzero(one_way[matrix, row] <= own[matrix, row, None] + _TIE, axis=1)
        points += np.bincount(matrix, 1 / tied, len(distances))
    return np.asarray(points / (2 * own.shape[1]))


def best_first(merits: Floats | Sequence[float]) -> Ints:
    """Along the last axis. Ties keep their order, and rounding errors break none."""
    return np.argsort(-np.round(merits, 9), kind="stable")
