"""Fuzzy QuickReduct (Jensen and Shen, 2009). It never looks at α."""

from collections.abc import Callable, Iterator
from functools import partial

from roughviz.core.algorithms.facts import Added, Dropped, Fact, Started, Stopped
from roughviz.core.engine.ranking import SCORING, Additions
from roughviz.core.engine.scoring import Score, Scorer
from roughviz.core.engine.similarities import Similarities
from roughviz.core.engine.similarity import TOLERANCE
from roughviz.core.model import limits
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import tracked
from roughviz.core.theory.question import Question
from roughviz.text.language import later
from roughviz.topics.fuzzy.algorithm.close_pairs import ClosePairs
from roughviz.topics.fuzzy.definitions import FUZZY_DEPENDENCY, positive


class _ScoredAdditions(Additions):
    """All are scored at once, by a search that knows a quick way to do so. Scores within 1e-9 of the best tie."""

    def __init__(
        self, question: Question, score: Score, held: Choice, offered: Choice, value: Callable[[Choice], float]
    ) -> None:
        super().__init__(question, score, held, offered)
        self.values = {attribute: value(self.candidate(attribute)) for attribute in tracked(self.attributes, SCORING)}
        self._best_value = min(self.values.values(), key=score.cost)

    def _cost_of(self, value: float) -> float:
        ties = abs(value - self._best_value) <= TOLERANCE
        return self.score.cost(self._best_value if ties else value)

    def _find_best(self) -> int:
        return min(self.attributes, key=self.cost)


def fuzzy_quickreduct(question: Question, offered: Choice) -> Iterator[Fact]:
    """Add the attribute that gives the highest γ′, until no pair is too similar. The ties and the pruning are ours.

    A pair with different decisions is *too similar* while its R is above 1 − max(pos(x), pos(y)), with pos from all
    the attributes offered. So γ′ has reached its target exactly when no pair is too similar.
    """
    too_similar = _too_similar(question.similarities, offered)
    pairs_left = Score("pairs too similar", partial(_count_too_similar, offered))
    held = question.nothing
    yield Started(held)
    while too_similar.remain(held):
        additions = _ScoredAdditions(question, FUZZY_DEPENDENCY, held, offered, too_similar.dependency)
        best = additions.best
        tie_break = None
        if len(additions.tied) > 1:
            tied = offered.only(additions.tied)
            tie_break = _ScoredAdditions(question, pairs_left, held, tied, too_similar.count)
            best = tie_break.best
        held = additions.candidate(best)
        too_similar.remember(held)
        yield Added(held, best, additions, tie_break)
    for attribute in held.attributes:
        if not too_similar.remain(held.without(attribute)):
            yield Dropped(held, attribute)
            held = held.without(attribute)
    yield Stopped(held)


def _too_similar(similarities: Similarities, offered: Choice) -> ClosePairs:
    decisions = similarities.system.need_decision(later("Fuzzy QuickReduct")).codes
    limits.check_fuzzy(len(decisions), searched_attributes=len(offered.attributes))
    return ClosePairs(similarities, decisions, positive(similarities, offered))


def _count_too_similar(offered: Choice, question: Scorer, choice: Choice) -> int:
    """Afresh, so that a result does not hold on to the pairs."""
    return _too_similar(question.apart.full.similarities, offered).count(choice)
