"""Numbers that describe a relation, alone or against the system's decision."""

from collections.abc import Callable

import numpy as np
from scipy.special import entr

from roughviz.engine.relation import Relation
from roughviz.model.cells import Bools, Floats, Ints


def rough_entropy(relation: Relation) -> float:
    """Mean of |[x]| log2 |[x]| over all objects: 0 when each stands alone.

    >>> rough_entropy(similar(example("phones"), alpha=0.8, scale=2))
    0.5

    Wang, Wu and Xie (2023), Definition 12.
    """
    return float(np.mean(relation.sizes * np.log2(relation.sizes)))


def shannon_entropy(relation: Relation) -> float:
    """H(B), the mean of −log2(|[x]|/n)."""
    return float(np.mean(np.log2(len(relation) / relation.sizes)))


def _decisions(relation: Relation) -> tuple[Ints, int]:
    decision = relation.system.need_decision("This measure")
    return decision.codes, len(decision.classes)


def certain(relation: Relation) -> Bools:
    """The positive region: the objects whose whole class has one decision."""
    return relation.unanimous(*_decisions(relation))


def dependency(relation: Relation) -> float:
    """γ, the share of objects in the positive region."""
    return relation.count_unanimous(*_decisions(relation)) / len(relation)


def _over_decisions(relation: Relation, term: Callable[[Floats], Floats]) -> Floats:
    """For each object x, the sum of term(p) over the decisions in [x], where p is a decision's share of [x]."""
    tally = relation.tally(*_decisions(relation))
    return tally.summed(term(tally.share))


def conditional_entropy(relation: Relation) -> float:
    """H(D given B), the mean Shannon entropy of the decisions in [x].

    >>> round(conditional_entropy(similar(example("cars"))), 4)
    0.4728
    """
    return float(_over_decisions(relation, entr).mean() / np.log(2))


def accuracy(relation: Relation) -> float:
    """The sizes of the decision classes' lower approximations over those of their upper ones."""
    decisions_met = _over_decisions(relation, np.ones_like)
    return float(np.count_nonzero(decisions_met == 1) / decisions_met.sum())


def roughness(relation: Relation) -> float:
    """ρ = 1 − accuracy, of the whole decision."""
    return 1 - accuracy(relation)


def fuzziness(membership: Floats) -> Floats:
    """μe^(1−μ) + (1−μ)e^μ − 1, scaled to be 1 at μ = ½. It is 0 at μ = 0 and 1."""
    rest = 1 - membership
    return np.asarray((membership * np.exp(rest) + rest * np.exp(membership) - 1) / (np.sqrt(np.e) - 1))


def fuzzy_exponential_entropy(relation: Relation) -> float:
    """FE, the mean fuzziness of each object's membership of each decision class."""
    return float(_over_decisions(relation, fuzziness).mean() / _decisions(relation)[1])


def combined_measure(relation: Relation) -> float:
    """FE · ρ · (1 − γ). This formula is a reconstruction from its source's description."""
    return fuzzy_exponential_entropy(relation) * roughness(relation) * (1 - dependency(relation))


def fuzzy_degree_entropy(relation: Relation) -> float:
    """F(B), the mean of h(1 − h), where h = −(1/n) Σ (p ln p + (1−p) ln(1−p)) over the decisions' shares of [x].

    >>> round(fuzzy_degree_entropy(similar(example("incomplete"))), 8)
    0.11057708
    """
    degree = _over_decisions(relation, lambda p: entr(p) + entr(1 - p)) / len(relation)
    return float(np.mean(degree * (1 - degree)))
