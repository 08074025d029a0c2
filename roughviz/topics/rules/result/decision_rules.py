"""The IF-THEN rules that a set of attributes gives."""

from functools import partial

import numpy as np
import pandas as pd

from roughviz.core.engine.grouping import firsts
from roughviz.core.engine.relation import Relation
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import System
from roughviz.core.theory.relations import as_relation
from roughviz.explain.conditions import Condition, cell_condition, conclusion, decision_of, if_then
from roughviz.text.language import later, tr


def _condition(relation: Relation, attribute: int, x: int) -> Condition | None:
    """An empty cell sets none."""
    if not relation.system.attributes[attribute].raw.sizes[x]:
        return None
    return cell_condition(relation.system, attribute, relation.choice[attribute], x, relation.alpha)


def decision_rules(relation: Relation | System, most: int | None = None, printed: bool = False) -> pd.DataFrame:
    """A rule for each distinct description and each decision in its class: certain ones first, best supported first.

    An object matches a condition when its cell is similar to the one named; an empty cell sets no condition.
    Support is the number of matching objects with the decision, and confidence is their share of all that match.

    Parameters
    ----------
    relation
        From `similar`, or a system. It needs a decision.
    most
        Only this many rules are written out. `attrs["total"]` says how many there are.
    printed
        Whether the headings and the kinds are in the reader's language.

    Examples
    --------
    >>> decision_rules(similar(example("flu"), attributes=["muscle pain"])).rule.tolist()
    ['IF muscle pain = yes THEN flu = yes', 'IF muscle pain = no THEN flu = no']
    """
    relation = as_relation(relation)
    system = relation.system
    decision = decision_of(system)
    tally = relation.tally(decision.codes, len(decision.classes))
    example = firsts(tally.granule_of)[tally.granule]
    confidence = tally.count / relation.sizes[example]
    order = np.lexsort((tally.label, example, -tally.count, confidence < 1))[:most]
    conclusions = [conclusion(system, code) for code in range(len(decision.classes))]
    rows: list[list[Condition]] = [[] for _ in order]
    for attribute in tracked(relation.choice.attributes, later("Writing the rules")):
        column = system.attributes[attribute].raw.each(
            partial(_condition, relation, attribute), example[order].tolist()
        )
        for row, condition in zip(rows, column, strict=True):
            if condition:
                row.append(condition)
    certain, possible = (tr("certain"), tr("possible")) if printed else ("certain", "possible")
    columns = {
        "rule": [if_then(row, conclusions[code]) for row, code in zip(rows, tally.label[order], strict=True)],
        "kind": np.where(confidence[order] == 1, certain, possible),
        "support": tally.count[order],
        "confidence": confidence[order],
    }
    rules = pd.DataFrame(columns, index=pd.RangeIndex(1, len(order) + 1))
    if printed:
        rules.columns = pd.Index([tr("rule"), tr("kind"), tr("support"), tr("confidence")])
    rules.attrs["total"] = len(tally.count)
    return rules
