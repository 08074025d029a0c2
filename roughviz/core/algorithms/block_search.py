"""MCBARUM: attributes chosen by the conditional entropy of maximal consistent blocks."""

from collections.abc import Iterator

from roughviz.core.algorithms.facts import Added, Fact, Started, Stopped
from roughviz.core.engine.ranking import SCORING, Additions, Removals
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import tracked
from roughviz.core.theory.question import Question
from roughviz.core.theory.scores import BLOCK_ENTROPY

EQUAL_WITHIN = 1e-12


class NearestAdditions(Additions):
    """The best score is the one nearest to that of all the attributes."""

    def _cost_of(self, value: float) -> float:
        target = self.question.value(self.score, self.offered)
        return round(abs(value - target), 12)


def block_search(question: Question, offered: Choice) -> Iterator[Fact]:
    """Start from the attributes whose removal raises the entropy, and add others until it is that of all.

    The entropy is not monotone, so the answer need not be a reduct.
    Jiang, Cheng and Hu (2012). To add the attribute that brings the entropy *nearest* is a reconstruction.
    """
    target = question.value(BLOCK_ENTROPY, offered)
    removals = Removals(question, BLOCK_ENTROPY, offered)
    tested = tracked(offered.attributes, SCORING)
    held = offered.only([attribute for attribute in tested if removals.value(attribute) - target > EQUAL_WITHIN])
    yield Started(held, removals)
    while abs(question.value(BLOCK_ENTROPY, held) - target) > EQUAL_WITHIN:
        additions = NearestAdditions(question, BLOCK_ENTROPY, held, offered)
        held = additions.candidate(additions.best)
        yield Added(held, additions.best, additions)
    yield Stopped(held)
