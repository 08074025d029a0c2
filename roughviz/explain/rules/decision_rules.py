"""The IF-THEN rules that a set of attributes gives."""

import numpy as np
import pandas as pd

from roughviz.engine.grouping import firsts
from roughviz.engine.relation import Relation
from roughviz.explain.rules.conditions import cell_condition
from roughviz.model.progress import tracked


def decision_rules(relation: Relation, most: int | None = None) -> pd.DataFrame:
    """A rule for each distinct description and each decision in its class: certain ones first, best supported first.

    An object matches a condition when its cell is similar to the one named; an empty cell sets no condition.
    Support is the number of matching objects with the decision, and confidence is their share of all that match.
    With `most`, only that many rules are written out, and `attrs["total"]` says how many there are.

    >>> decision_rules(similar(example("flu"), attributes=["muscle pain"])).rule.tolist()
    ['IF muscle pain = yes THEN flu = yes', 'IF muscle pain = no THEN flu = no']
    """
    system = relation.system
    decision = system.need_decision("A rule")
    tally = relation.tally(decision.codes, len(decision.classes))
    example, label, support = firsts(tally.granule_of)[tally.granule], tally.label, tally.count
    confidence = support / relation.sizes[example]
    order = np.lexsort((label, example, -support, confidence < 1))[:most]

    def conditions_on(a: int) -> list[str]:
        def text(x: int) -> str:
            return cell_condition(system, a, relation.choice[a], x).text if system.attributes[a].raw.sizes[x] else ""

        return system.attributes[a].raw.each(text, example[order].tolist())

    columns = [conditions_on(a) for a in tracked(relation.choice.attributes, "Writing the rules")]
    conditions = (
        " AND ".join(filter(None, terms)) or "anything" for terms in zip([""] * len(order), *columns, strict=True)
    )
    decisions = (decision.classes[code] for code in label[order].tolist())

    rules = pd.DataFrame(
        {
            "rule": [
                f"IF {given} THEN {decision.name} = {then}" for given, then in zip(conditions, decisions, strict=True)
            ],
            "kind": np.where(confidence[order] == 1, "certain", "possible"),
            "support": support[order],
            "confidence": confidence[order],
        },
        index=pd.RangeIndex(1, len(order) + 1),
    )
    rules.attrs["total"] = len(support)
    return rules
