"""The addition strategy: add the best attribute until no pair is confused, and then prune."""

from collections.abc import Iterator

from roughviz.core.algorithms.backward import prune
from roughviz.core.algorithms.facts import Added, Fact, Started, Stopped
from roughviz.core.engine.ranking import Additions, Removals
from roughviz.core.engine.scoring import CONFUSED_PAIRS, Score
from roughviz.core.model.choice import Choice
from roughviz.core.theory.question import Question
from roughviz.core.theory.reducts import core


def forward(question: Question, offered: Choice) -> Iterator[Fact]:
    """QuickReduct with `positive-region`; significance by conditional entropy with `distribution`."""
    yield Started(question.nothing)
    yield from complete(question, question.nothing, offered)


def core_first(question: Question, offered: Choice) -> Iterator[Fact]:
    """The significance heuristic. With `discernibility`, a reconstruction of the reduct of Ge, Li and Yang (2016)."""
    start = core(question, offered, within=offered)
    yield Started(start, Removals(question, question.deciding_score, offered))
    yield from complete(question, start, offered)


def complete(question: Question, held: Choice, offered: Choice) -> Iterator[Fact]:
    """Carry any choice on to a true reduct.

    As published, the strategy can stall when no single attribute improves the score, and can end with a spare
    attribute. So ties go to the attribute that leaves fewest confused pairs, and the end is pruned.
    """
    while not question.passes(held):
        additions = Additions(question, question.criterion.score, held, offered)
        best = additions.best
        tie_break = None
        if len(additions.tied) > 1:
            tie_break = Additions(question, CONFUSED_PAIRS, held, offered.only(additions.tied))
            best = tie_break.best
        held = additions.candidate(best)
        yield Added(held, best, additions, tie_break)
    yield from prune(question, held)


def add_by_measure(score: Score, question: Question, offered: Choice) -> Iterator[Fact]:
    """Add the attribute that gives the best score, until the score is as good as that of all attributes.

    A measure need not be monotone, so no reduct is promised.
    """
    target = score.cost(question.value(score, offered))
    held = question.nothing
    yield Started(held)
    while held != offered and score.cost(question.value(score, held)) > target:
        additions = Additions(question, score, held, offered)
        held = additions.candidate(additions.best)
        yield Added(held, additions.best, additions)
    yield Stopped(held)
