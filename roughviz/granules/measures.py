"""Numbers that describe a relation, alone or against the system's decision."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from scipy.special import entr

from roughviz.granules.relation import Relation, Tally, changed, relation_of, similar
from roughviz.model.cells import Bools, Floats, Ints
from roughviz.model.system import Names, Scales, System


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


def _per_class(tally: Tally, term: Callable[[Floats], Floats]) -> Floats:
    """For each object, the sum over the decisions in its class of a function of their share."""
    shares = tally.count / np.bincount(tally.granule, tally.count)[tally.granule]
    return np.asarray(np.bincount(tally.granule, term(shares))[tally.granule_of], np.float64)


def conditional_entropy(relation: Relation) -> float:
    """H(D given B), the mean Shannon entropy of the decisions in [x].

    >>> round(conditional_entropy(similar(example("cars"))), 4)
    0.4728
    """
    return float(_per_class(relation.tally(*_decisions(relation)), entr).mean() / np.log(2))


def accuracy(relation: Relation) -> float:
    """The sizes of the decision classes' lower approximations over those of their upper ones."""
    decisions_met = _per_class(relation.tally(*_decisions(relation)), np.ones_like)
    return float(np.count_nonzero(decisions_met == 1) / decisions_met.sum())


def roughness(relation: Relation) -> float:
    """ρ = 1 − accuracy."""
    return 1 - accuracy(relation)


def fuzziness(membership: Floats) -> Floats:
    """μe^(1−μ) + (1−μ)e^μ − 1, scaled to be 1 at μ = ½. It is 0 at μ = 0 and 1."""
    rest = 1 - membership
    return np.asarray((membership * np.exp(rest) + rest * np.exp(membership) - 1) / (np.sqrt(np.e) - 1))


def fuzzy_exponential_entropy(relation: Relation) -> float:
    """FE, the mean fuzziness of each object's membership of each decision class."""
    labels, classes = _decisions(relation)
    return float(_per_class(relation.tally(labels, classes), fuzziness).mean() / classes)


def combined_measure(relation: Relation) -> float:
    """FE · ρ · (1 − γ). A reconstruction from the source's description: its formula is lost."""
    return fuzzy_exponential_entropy(relation) * roughness(relation) * (1 - dependency(relation))


def fuzzy_degree_entropy(relation: Relation) -> float:
    """F(B), the mean of h(1 − h), where h = −(1/n) Σ (p ln p + (1−p) ln(1−p)) over the decisions' shares of [x].

    >>> round(fuzzy_degree_entropy(similar(example("incomplete"))), 8)
    0.11057708
    """
    degree = _per_class(relation.tally(*_decisions(relation)), lambda p: entr(p) + entr(1 - p)) / len(relation)
    return float(np.mean(degree * (1 - degree)))


MEASURES: dict[str, Callable[[Relation], float]] = {"rough entropy E": rough_entropy, "H(B)": shannon_entropy}
DECISION_MEASURES: dict[str, Callable[[Relation], float]] = {
    "accuracy": accuracy,
    "roughness ρ": roughness,
    "dependency γ": dependency,
    "H(D|B)": conditional_entropy,
    "fuzzy exponential entropy FE": fuzzy_exponential_entropy,
    "combined measure (reconstruction)": combined_measure,
    "fuzzy-degree entropy F": fuzzy_degree_entropy,
}


def measures(system: System, alpha: float | None = None, attributes: Names = None, scale: Scales = 1) -> pd.DataFrame:
    """Every measure as the attributes are added one by one, in the order given. A row is named by the one added."""
    names = system.in_given_order(attributes, scale)
    wanted = MEASURES | (DECISION_MEASURES if system.decision else {})
    relations = (similar(system, alpha, names[: held + 1], scale) for held in range(len(names)))
    rows = [[measure(relation) for measure in wanted.values()] for relation in relations]
    return pd.DataFrame(rows, pd.Index(names, name="after adding"), list(wanted))


def significance(
    system: System, alpha: float | None = None, attributes: Names = None, scale: Scales = 1
) -> pd.DataFrame:
    """What removing each attribute does to γ (also as a share of the γ of them all) and to H(D given B)."""
    whole = similar(system, alpha, attributes, scale)
    gamma, entropy = dependency(whole), conditional_entropy(whole)
    rows = []
    for attribute in np.flatnonzero(whole.choice):
        rest = relation_of(system, whole.alpha, changed(whole.choice, int(attribute), 0))
        fall = gamma - dependency(rest)
        rows.append([fall, fall / gamma if gamma else np.nan, conditional_entropy(rest) - entropy])
    index = pd.Index(list(system.named(whole.choice)), name="without")
    return pd.DataFrame(rows, index, ["γ falls by", "as a share of γ", "H(D|B) rises by"])
