"""The cheapest choice and the smallest reduct, with their proof. The method is ours, built from standard parts."""

from collections.abc import Iterator, Mapping

from roughviz.core.algorithms.facts import Bounded, Fact, Started, Stopped
from roughviz.core.engine.budget import Budget
from roughviz.core.engine.program import Program
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import task
from roughviz.core.theory.question import Question
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later

SAME_COST = 1e-9
"""As a share. Sums of costs that differ by less are equal."""


def closing_bounds(question: Question, costs: Mapping[tuple[int, int], float], budget: Budget) -> Iterator[Bounded]:
    """`costs` has each attribute at each scale that it may take. It ends when the bounds meet, or the budget does."""
    program = Program(question.apart, costs)
    best: Choice | None = None
    at_least = 0.0
    with task(later("Closing the bounds")) as report:
        while best is None or (at_least < program.cost(best) * (1 - SAME_COST) and not budget.is_spent):
            report(budget.share_spent)
            entries = program.entries
            tried, bound = program.solve(budget)  # what meets all entries meets those known, so it costs no less
            pairs = program.learn_from(tried)
            at_least = max(at_least, bound, min(costs.values()) if program.entries else 0)
            completed = [program.completed(tried), *(program.detours(tried, budget) if pairs else ())]
            best = min(completed if best is None else [*completed, best], key=program.cost)
            yield Bounded(best, at_least, tried, entries, tuple(pairs))


def check_no_loss(question: Question) -> None:
    if question.keep < 1:
        raise RoughvizError(later("The smallest reduct and the cheapest choice are not defined when loss is allowed."))


def smallest(question: Question, offered: Choice) -> Iterator[Fact]:
    """Every attribute costs 1, at the optimal scale alone."""
    check_no_loss(question)
    yield Started(question.nothing)
    for fact in closing_bounds(question, dict.fromkeys(enumerate(offered), 1), Budget(None)):
        yield fact
    yield Stopped(fact.held)
