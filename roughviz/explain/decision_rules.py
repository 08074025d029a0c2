"""The IF-THEN rules that a set of attributes gives."""

import numpy as np
import pandas as pd

from roughviz.engine.relation import Partition, Relation
from roughviz.explain.conditions import cell_condition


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
    descriptions = Partition(relation.likeness, 1, relation.choice).groups
    examples = np.unique(descriptions, return_index=True)[1]
    tally = relation.tally(decision.codes, len(decision.classes))
    example_of = np.full(len(system), -1)
    example_of[tally.granule_of[examples]] = examples
    wanted = example_of[tally.granule] >= 0
    example, label, support = example_of[tally.granule[wanted]], tally.label[wanted], tally.count[wanted]
    confidence = support / relation.sizes[example]
    order = np.lexsort((label, example, -support, confidence < 1))[:most]

    def condition(x: int) -> str:
        known = (a for a in relation.choice.attributes if system.attributes[a].raw.sizes[x])
        terms = [cell_condition(system, a, relation.choice[a], x).text for a in known]
        return " AND ".join(terms) or "anything"

    rules = pd.DataFrame(
        {
            "rule": [f"IF {condition(example[i])} THEN {decision.name} = {decision.classes[label[i]]}" for i in order],
            "kind": np.where(confidence[order] == 1, "certain", "possible"),
            "support": support[order],
            "confidence": confidence[order],
        },
        index=pd.RangeIndex(1, len(order) + 1),
    )
    rules.attrs["total"] = len(support)
    return rules
