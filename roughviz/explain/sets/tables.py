"""Classes and measures as tables."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from roughviz.engine.budget import MOST_SECONDS_IN_ALL, Budget
from roughviz.engine.relation import Relation, relation_of
from roughviz.model.cells import Ints
from roughviz.model.progress import tracked
from roughviz.model.system import Names, Scales, System
from roughviz.model.words import braces
from roughviz.theory.measures import (
    accuracy,
    combined_measure,
    conditional_entropy,
    dependency,
    fuzzy_degree_entropy,
    fuzzy_exponential_entropy,
    rough_entropy,
    roughness,
    shannon_entropy,
)
from roughviz.theory.relations import READINGS, each_class, similar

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


def measures(
    system: System,
    alpha: float | None = None,
    attributes: Names = None,
    scale: Scales = 1,
    *,
    seconds: float = MOST_SECONDS_IN_ALL,
) -> pd.DataFrame:
    """Every measure as the attributes are added one by one, in the order given. A row is named by the one added.

    The rows that are not begun within `seconds` are NaN.
    """
    names = system.in_given_order(attributes, scale)
    wanted = MEASURES | (DECISION_MEASURES if system.decision else {})
    table = np.full((len(names), len(wanted)), np.nan)
    for row in Budget(seconds).within(tracked(range(len(names)), "Measuring")):
        relation = similar(system, alpha, names[: row + 1], scale)
        table[row] = [measure(relation) for measure in wanted.values()]
    return pd.DataFrame(table, pd.Index(names, name="after adding"), list(wanted))


def significance(
    system: System, alpha: float | None = None, attributes: Names = None, scale: Scales = 1
) -> pd.DataFrame:
    """What removing each attribute does to γ (also as a share of the γ of them all) and to H(D given B)."""
    whole = similar(system, alpha, attributes, scale)
    gamma, entropy = dependency(whole), conditional_entropy(whole)
    rows = []
    for attribute in tracked(whole.choice.attributes, "Measuring"):
        rest = relation_of(whole.similarities, whole.alpha, whole.choice.without(attribute))
        fall = gamma - dependency(rest)
        rows.append([fall, fall / gamma if gamma else np.nan, conditional_entropy(rest) - entropy])
    index = pd.Index(list(system.named(whole.choice)), name="without")
    return pd.DataFrame(rows, index, ["γ falls by", "as a share of γ", "H(D|B) rises by"])


def class_table(
    relation: Relation, rows: int | None = None, all_readings: bool = False, named: int = 12
) -> pd.DataFrame:
    """The classes of the first `rows` objects as text, each cut after `named` members."""
    names = np.array(relation.system.objects, object)

    def written(members: Ints) -> str:
        return braces(names[members[:named]], total=len(members))

    shown = np.arange(len(names))[:rows]
    table = pd.DataFrame(index=pd.Index(relation.system.objects[:rows], name="x"))
    for reading in tracked(READINGS if all_readings else READINGS[:1], "Listing the classes"):
        table[reading if all_readings else "class [x]"] = each_class(relation, shown, reading, written)
    return table if all_readings else table.assign(size=relation.sizes[shown])
