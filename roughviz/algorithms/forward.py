"""The addition strategy: add the best attribute until no pair is confused, and then prune."""

from collections.abc import Iterator

from roughviz.algorithms.backward import prune
from roughviz.algorithms.facts import Added, Fact, Started, Stopped
from roughviz.model.choice import Choice
from roughviz.model.progress import tracked
from roughviz.theory.question import Question
from roughviz.theory.reducts import core


def forward(question: Question, offered: Choice) -> Iterator[Fact]:
    """QuickReduct with `positive-region`; significance by conditional entropy with `distribution`."""
    yield Started(question.nothing)
    yield from complete(question, question.nothing, offered)


def core_first(question: Question, offered: Choice) -> Iterator[Fact]:
    """The significance heuristic. With `discernibility`, a reconstruction of the reduct of Ge, Li and Yang (2016)."""
    start = core(question, offered, within=offered)
    yield Started(start)
    yield from complete(question, start, offered)


def complete(question: Question, held: Choice, offered: Choice) -> Iterator[Fact]:
    """Carry any choice on to a true reduct.

    As published, the strategy can stall when no single attribute improves the score, and can end with a spare
    attribute. So ties go to the attribute that leaves fewest confused pairs, and the end is pruned.
    """
    while not question.passes(held):
        options = question.additions(held, offered)
        costs = {a: question.cost(question.criterion.score, options[a]) for a in tracked([*options], "Scoring")}
        least = min(costs.values())
        tied = tuple(a for a in costs if costs[a] == least)
        best = tied[0] if len(tied) == 1 else min(tied, key=lambda a: question.lost(options[a]))
        held = options[best]
        yield Added(held, best, tied)
    reduct = yield from prune(question, held)
    yield Stopped(reduct)
