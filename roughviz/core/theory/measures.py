"""Numbers that describe a relation, alone or against the system's decision."""

from collections.abc import Callable

import numpy as np
from scipy.special import entr

from roughviz.core.engine.relation import Relation
from roughviz.core.model.cells import Bools, Floats, Ints
from roughviz.core.model.system import System
from roughviz.core.theory.relations import as_relation
from roughviz.text.language import later

_THIS_MEASURE = later("This measure")


def rough_entropy(relation: Relation | System) -> float:
    """E, the mean of |[x]| log2 |[x]| over all objects. It is 0 when each stands alone.

    Wang, Wu and Xie (2023), Definition 12.

    Parameters
    ----------
    relation
        From `similar`, or a system.

    Examples
    --------
    >>> rough_entropy(similar(example("phones"), alpha=0.8, scale=2))
    0.5
    """
    relation = as_relation(relation)
    return float(np.mean(relation.sizes * np.log2(relation.sizes)))


def shannon_entropy(relation: Relation | System) -> float:
    """H(B), the mean of −log2(|[x]|/n).

    Parameters
    ----------
    relation
        From `similar`, or a system.
    """
    relation = as_relation(relation)
    return float(np.mean(np.log2(len(relation) / relation.sizes)))


def _decisions(relation: Relation) -> tuple[Ints, int]:
    """Each object's decision as a number, and how many decisions there are."""
    decision = relation.system.need_decision(_THIS_MEASURE)
    return decision.codes, len(decision.classes)


def certain(relation: Relation) -> Bools:
    """The positive region: the objects whose whole class has one decision."""
    return relation.unanimous(*_decisions(relation))


def dependency(relation: Relation | System) -> float:
    """γ, the share of objects in the positive region: those whose whole class has one decision.

    Parameters
    ----------
    relation
        From `similar`, or a system. It needs a decision.
    """
    relation = as_relation(relation)
    return int(np.count_nonzero(certain(relation))) / len(relation)


def _over_decisions(relation: Relation, term: Callable[[Floats], Floats]) -> Floats:
    """For each object x, the sum of term(p) over the decisions in [x], where p is a decision's share of [x]."""
    tally = relation.tally(*_decisions(relation))
    return tally.summed(term(tally.share))


def conditional_entropy(relation: Relation | System) -> float:
    """H(D given B), the mean Shannon entropy of the decisions in [x], in bits.

    Parameters
    ----------
    relation
        From `similar`, or a system. It needs a decision.

    Examples
    --------
    >>> round(conditional_entropy(similar(example("cars"))), 4)
    0.4728
    """
    relation = as_relation(relation)
    return float(_over_decisions(relation, entr).mean() / np.log(2))


def accuracy(relation: Relation | System) -> float:
    """The sizes of the decision classes' lower approximations over those of their upper ones.

    Parameters
    ----------
    relation
        From `similar`, or a system. It needs a decision.
    """
    relation = as_relation(relation)
    decisions_met = _over_decisions(relation, np.ones_like)
    in_lower = np.count_nonzero(decisions_met == 1)
    in_upper = decisions_met.sum()
    return float(in_lower / in_upper)


def roughness(relation: Relation | System) -> float:
    """ρ = 1 − accuracy, of the whole decision.

    Parameters
    ----------
    relation
        From `similar`, or a system. It needs a decision.
    """
    return 1 - accuracy(relation)


def fuzziness(mu: Floats) -> Floats:
    """μe^(1−μ) + (1−μ)e^μ − 1, scaled to be 1 at μ = ½. It is 0 at μ = 0 and 1."""
    return np.asarray((mu * np.exp(1 - mu) + (1 - mu) * np.exp(mu) - 1) / (np.sqrt(np.e) - 1))


def fuzzy_exponential_entropy(relation: Relation | System) -> float:
    """FE, the mean fuzziness of each object's membership of each decision class.

    Parameters
    ----------
    relation
        From `similar`, or a system. It needs a decision.
    """
    relation = as_relation(relation)
    _, decisions = _decisions(relation)
    return float(_over_decisions(relation, fuzziness).mean() / decisions)


def combined_measure(relation: Relation | System) -> float:
    """FE · ρ · (1 − γ). This formula is a reconstruction from its source's description.

    Parameters
    ----------
    relation
        From `similar`, or a system. It needs a decision.
    """
    relation = as_relation(relation)
    return fuzzy_exponential_entropy(relation) * roughness(relation) * (1 - dependency(relation))


def fuzzy_degree_entropy(relation: Relation | System) -> float:
    """F(B), the mean of h(1 − h), where h = −(1/n) Σ (p ln p + (1−p) ln(1−p)) over the decisions' shares of [x].

    Parameters
    ----------
    relation
        From `similar`, or a system. It needs a decision.

    Examples
    --------
    >>> round(fuzzy_degree_entropy(similar(example("incomplete"))), 8)
    0.11057708
    """
    relation = as_relation(relation)
    h = _over_decisions(relation, lambda p: entr(p) + entr(1 - p)) / len(relation)
    return float(np.mean(h * (1 - h)))
