"""MCBARUM: attributes chosen by the conditional entropy of maximal consistent blocks."""

from collections.abc import Iterator

from roughviz.algorithms.facts import Added, Fact, Started, Stopped
from roughviz.model.choice import Choice
from roughviz.model.progress import tracked
from roughviz.theory.question import Question
from roughviz.theory.scores import BLOCK_ENTROPY

EQUAL_WITHIN = 1e-12


def block_search(question: Question, offered: Choice) -> Iterator[Fact]:
    """Start from the attributes whose removal raises the entropy, and add others until it is that of all.

    The entropy is not monotone, so the answer need not be a reduct.
    Jiang, Cheng and Hu (2012). To add the attribute that brings the entropy *nearest* is a reconstruction.
    """
    target = question.value(BLOCK_ENTROPY, offered)

    def excess(choice: Choice) -> float:
        return question.value(BLOCK_ENTROPY, choice) - target

    tested = tracked(offered.attributes, "Finding blocks")
    held = offered.only([a for a in tested if excess(offered.without(a)) > EQUAL_WITHIN])
    yield Started(held)
    while abs(excess(held)) > EQUAL_WITHIN:
        options = question.additions(held, offered)
        gaps = {a: round(abs(excess(options[a])), 12) for a in tracked([*options], "Finding blocks")}
        least = min(gaps.values())
        tied = tuple(a for a in gaps if gaps[a] == least)
        held = options[tied[0]]
        yield Added(held, tied[0], tied)
    yield Stopped(held)
