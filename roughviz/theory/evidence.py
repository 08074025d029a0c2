"""How good a choice of α, attributes and scales is. These scores are ours, built from standard parts.

A score takes the pairs' least SIM in hundredths, and gives its parts for α = 0.01, 0.02 and so on up to 1.
"""

from typing import NamedTuple

import numpy as np

from roughviz.engine.hundredths import Bytes, count_reaching, reaching
from roughviz.engine.relation import Relation
from roughviz.model.cells import Floats, Ints

OPEN = -1
DEALS = 20


class Outcome(NamedTuple):
    right: int
    wrong: int
    open: int


def leave_one_out(relation: Relation) -> Outcome:
    """Each object gets the commonest decision among the other members of its class, and stays open on a tie.

    >>> leave_one_out(similar(example("cars")))
    Outcome(right=1, wrong=2, open=3)
    """
    decision = relation.system.need_decision("Leaving one out")
    given, classes = [], len(decision.classes)
    for rows, votes in relation.votes(decision.codes, classes):
        votes[np.arange(len(rows)), decision.codes[rows]] -= 1
        given.append(winner(votes))
    right, left_open = (int(np.sum(np.concatenate(given) == wanted)) for wanted in (decision.codes, OPEN))
    return Outcome(right, len(relation) - right - left_open, left_open)


def winner(votes: Ints) -> Ints:
    """Along the last axis: the one decision with the most votes, else OPEN."""
    most, found = np.zeros(votes.shape[:-1], votes.dtype), np.full(votes.shape[:-1], OPEN, np.int16)
    for decision in range(votes.shape[-1]):
        found[votes[..., decision] == most] = OPEN
        found[votes[..., decision] > most] = decision
        np.maximum(most, votes[..., decision], out=most)
    return found  # type: ignore[return-value]


def left_out_in_turn(least: Bytes, decisions: Ints) -> dict[str, Floats]:
    """`leave_one_out` at every α, as shares. The score is the share that is right."""
    decisions = np.unique(decisions, return_inverse=True)[1]  # a sample may hold few of many classes
    votes = reaching(least[0], decisions, int(decisions.max()) + 1)[:, 1:]
    votes[np.arange(len(decisions)), :, decisions] -= 1
    given = winner(votes)
    right, left_open = np.mean(given == decisions[:, None], axis=0), np.mean(given == OPEN, axis=0)
    return {"score": right, "right": right, "wrong": np.maximum(0, 1 - right - left_open), "open": left_open}


def split_halves(least: Bytes) -> dict[str, Floats]:
    """How much more often half of a cell is like its own other half than like half of another object's."""
    deals, objects, _ = least.shape
    own = count_reaching(least.diagonal(axis1=1, axis2=2))[1:]
    same, other = own / (deals * objects), (count_reaching(least)[1:] - own) / (deals * objects * (objects - 1))
    return {"score": same - other, "same": same, "other": other}


def best_alpha(scores: Floats) -> tuple[float, float]:
    """The α with the best score, the larger on a tie, and that score."""
    position = int(np.flatnonzero(scores >= scores.max() - 1e-12)[-1])
    return (position + 1) / 100, float(scores[position])


def held_out(least: Bytes, decisions: Ints, alpha: float) -> Ints:
    """Decisions for new objects (rows) from known ones, each at the nearest α from here down that settles it."""
    given = winner(reaching(least, decisions, int(decisions.max()) + 1))[:, round(100 * alpha) :: -1]
    nearest = given[np.arange(len(given)), np.argmax(given != OPEN, axis=1)]
    return np.where(nearest == OPEN, np.bincount(decisions).argmax(), nearest)
