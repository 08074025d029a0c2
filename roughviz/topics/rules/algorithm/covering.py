"""What LEM2 and likely rules share: time for each decision, and the removal of needless rules."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import or_

from roughviz.core.engine.budget import Budget
from roughviz.core.engine.object_sets import Objects
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import Decision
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


def needless(matches: Sequence[Objects], wanted: Sequence[Objects]) -> Iterator[bool]:
    """For each rule in turn, whether what is `wanted` of it is matched by those that stay before it or any after it."""
    from_the_end = accumulate(reversed(matches[1:]), or_, initial=0)
    matched_before = 0
    for own, objects, matched_after in zip(matches, wanted, reversed(list(from_the_end)), strict=False):
        can_go = not objects & ~(matched_before | matched_after)
        if not can_go:
            matched_before |= own
        yield can_go
