"""What LEM2 and likely rules share: time for each decision, and the removal of needless rules."""

from collections.abc import Iterator

from roughviz.core.engine.budget import Budget
from roughviz.core.model.attribute import Decision
from roughviz.core.model.progress import tracked
from roughviz.text.language import later

FINDING_RULES = later("Finding rules")
_ALWAYS_BEGUN = 10


def each_decision(decision: Decision, budget: Budget) -> Iterator[tuple[int, Budget]]:
    """Each gets its share of the time, so that rules that are cut short still speak for all.

    Of very many decisions, those that come after the end of the budget are not begun.
    """
    decisions = len(decision.classes)
    for code in tracked(range(decisions), FINDING_RULES):
        if code >= _ALWAYS_BEGUN and budget.is_spent:
            return
        yield code, Budget(budget.left / (decisions - code))
