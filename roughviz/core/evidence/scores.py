"""How good a choice of α, attributes and scales is. These scores are ours, built from standard parts.

A score takes the pairs' least SIM in hundredths, and gives its parts for α = 0.01, 0.02 and so on up to 1.
"""

import math
from typing import NamedTuple

import numpy as np

from roughviz.core.engine.hundredths import Bytes, count_reaching, reaching
from roughviz.core.engine.relation import Relation
from roughviz.core.model.cells import Floats, Ints
from roughviz.core.model.system import System
from roughviz.core.theory.relations import as_relation
from roughviz.text.language import later

OPEN = -1
DEALS = 20


class Outcome(NamedTuple):
    """What `leave_one_out` gives.

    Attributes
    ----------
    right, wrong
        How many objects get their own decision, and how many get another.
    open
        How many get none.
    """

    right: int
    wrong: int
    open: int


def winner(votes: Ints) -> Ints:
    """Along the last axis: the one decision with the most votes, else OPEN."""
    most = np.zeros(votes.shape[:-1], votes.dtype)
    found = np.full(votes.shape[:-1], OPEN, np.int16)
    for decision in range(votes.shape[-1]):
        found[votes[..., decision] == most] = OPEN
        found[votes[..., decision] > most] = decision
        np.maximum(most, votes[..., decision], out=most)
    return found  # type: ignore[return-value]


def _left_out(votes: Ints, own: Ints) -> Ints:
    """How many objects are right, wrong and open, at each α. `votes[x, α, d]` counts the decision d in [x]."""
    votes[np.arange(len(own)), :, own] -= 1
    given = winner(votes)
    right = np.count_nonzero(given == own[:, None], axis=0)
    left_open = np.count_nonzero(given == OPEN, axis=0)
    return np.array([right, len(own) - right - left_open, left_open])


def leave_one_out(relation: Relation | System) -> Outcome:
    """Each object gets the commonest decision among the other members of its class, and stays open on a tie.

    Parameters
    ----------
    relation
        From `similar`, or a system. It needs a decision.

    Examples
    --------
    >>> leave_one_out(similar(example("cars")))
    Outcome(right=1, wrong=2, open=3)
    """
    relation = as_relation(relation)
    decision = relation.system.need_decision(later("Leaving one out"))
    counts = np.zeros(3, np.int64)
    for rows, votes in relation.votes(decision.codes, len(decision.classes)):
        counts += _left_out(votes[:, None], decision.codes[rows])[:, 0]
    return Outcome(*counts.tolist())


def left_out_in_turn(least: Bytes, decisions: Ints) -> dict[str, Floats]:
    """`leave_one_out` at every α, as shares. The score is the share that is right."""
    present, own = np.unique(decisions, return_inverse=True)  # a sample may hold few of many classes
    votes = reaching(least[0], own, len(present))[:, 1:]
    right, wrong, left_open = _left_out(votes, own) / len(own)
    return {"score": right, "right": right, "wrong": wrong, "open": left_open}


def split_halves(least: Bytes, objects: Ints) -> dict[str, Floats]:
    """How much more often half of a cell is like its own other half than like half of another object's.

    `objects` is how many take part in each split. The others have SIM 0.
    """
    like_their_own = count_reaching(least.diagonal(axis1=1, axis2=2))[1:]
    like_another = count_reaching(least)[1:] - like_their_own
    same = like_their_own / max(1, objects.sum())
    other = like_another / max(1, np.sum(objects * (objects - 1)))
    return {"score": same - other, "same": same, "other": other}


def best_alpha(scores: Floats) -> tuple[float, float]:
    """The α with the best score, the larger on a tie, and that score."""
    position = int(np.flatnonzero(scores >= scores.max() - 1e-12)[-1])
    return (position + 1) / 100, float(scores[position])


def standard_error(share: float, objects: int) -> float:
    """√(s(1 − s)/n)"""
    return math.sqrt(max(0, share * (1 - share)) / objects)


def commonest(decisions: Ints) -> int:
    """On a tie it is the first."""
    return int(np.bincount(decisions).argmax())
