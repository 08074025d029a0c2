"""Fuzzy-rough sets (Dubois and Prade, 1990). R(x, y) is the least SIM over the chosen attributes, and no α is needed.

Each membership is the length of the range of α in which the object is in that crisp approximation.
"""

import numpy as np

from roughviz.core.engine.scoring import Score, Scorer
from roughviz.core.engine.similarities import Similarities
from roughviz.core.model import limits
from roughviz.core.model.cells import Bools, Floats
from roughviz.core.model.choice import Choice
from roughviz.text.language import later


def upper(similarities: Similarities, choice: Choice, in_x: Bools) -> Floats:
    """For each object x, the greatest R(x, y) over y in X, or 0 if X is empty."""
    limits.check_fuzzy(len(in_x))
    if not in_x.any():
        return np.zeros(len(in_x))
    bands = similarities.least_sim_by_rows(choice, np.flatnonzero(in_x))
    return np.concatenate([band.max(axis=1) for band in bands])


def lower(similarities: Similarities, choice: Choice, in_x: Bools) -> Floats:
    """For each object x, the least 1 − R(x, y) over y outside X, or 1 if there is none."""
    return 1 - upper(similarities, choice, ~in_x)


def positive(similarities: Similarities, choice: Choice) -> Floats:
    """pos(x): each object's lower membership in its own decision class."""
    decisions = similarities.system.need_decision(later("The fuzzy dependency")).codes
    limits.check_fuzzy(len(decisions))
    upper_by_class = similarities.nearest(choice, decisions)
    is_other = np.arange(upper_by_class.shape[1]) != decisions[:, None]
    return np.asarray(1 - upper_by_class.max(axis=1, where=is_other, initial=0))


def dependency(similarities: Similarities, choice: Choice) -> float:
    """γ′, the mean of pos(x). It is the integral of γ(α), since x is certain exactly when α > 1 − pos(x)."""
    return float(positive(similarities, choice).mean())


def _dependency_of(question: Scorer, choice: Choice) -> float:
    return dependency(question.apart.full.similarities, choice)


FUZZY_DEPENDENCY = Score(
    "γ′",
    _dependency_of,
    higher_is_better=True,
    definition=later(
        "γ′(B) is the fuzzy dependency: the mean, over every α, of the share of objects that are certain on B."
    ),
)
