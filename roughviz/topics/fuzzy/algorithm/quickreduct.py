"""Fuzzy QuickReduct (Jensen and Shen, 2009). It never looks at α."""

from collections.abc import Iterator
from functools import partial

from roughviz.core.algorithms.facts import Added, Dropped, Fact, Started, Stopped
from roughviz.core.engine.ranking import ScoredAdditions
from roughviz.core.model import limits
from roughviz.core.model.choice import Choice
from roughviz.core.theory.question import Question
from roughviz.core.theory.scores import FUZZY_DEPENDENCY, Score
from roughviz.text.language import later
from roughviz.topics.fuzzy import definitions as fuzzy
from roughviz.topics.fuzzy.algorithm.close_pairs import ClosePairs


def fuzzy_quickreduct(question: Question, offered: Choice) -> Iterator[Fact]:
    """Add the attribute that gives the highest γ′, until no pair is too similar. The ties and the pruning are ours.

    A pair with different decisions is *too similar* while its R is above 1 − max(pos(x), pos(y)), with pos from all
    the attributes offered. So γ′ has reached its target exactly when no pair is too similar.
    """
    too_similar = _too_similar(question, offered)
    pairs_left = Score("pairs too similar", partial(_count_too_similar, offered))
    held = question.nothing
    yield Started(held)
    while too_similar.remain(held):
        additions = ScoredAdditions(question, FUZZY_DEPENDENCY, held, offered, too_similar.dependency)
        best = additions.best
        tie_break = None
        if len(additions.tied) > 1:
            tied = offered.only(additions.tied)
            tie_break = ScoredAdditions(question, pairs_left, held, tied, too_similar.count)
            best = tie_break.best
        held = additions.candidate(best)
        too_similar.remember(held)
        yield Added(held, best, additions, tie_break)
    for attribute in held.attributes:
        if not too_similar.remain(held.without(attribute)):
            yield Dropped(held, attribute)
            held = held.without(attribute)
    yield Stopped(held)


def _too_similar(question: Question, offered: Choice) -> ClosePairs:
    decisions = question.system.need_decision(later("Fuzzy QuickReduct")).codes
    limits.check_fuzzy(len(decisions), searched_attributes=len(offered.attributes))
    return ClosePairs(question.similarities, decisions, fuzzy.positive(question.similarities, offered))


def _count_too_similar(offered: Choice, question: Question, choice: Choice) -> int:
    """Afresh, so that a result does not hold on to the pairs."""
    return _too_similar(question, offered).count(choice)
