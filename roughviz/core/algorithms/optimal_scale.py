"""Algorithm 1: the coarsest scale that confuses no pair."""

from collections.abc import Iterator

from roughviz.core.algorithms.facts import Fact, Started, Stopped, TriedCoarser, answer_of
from roughviz.core.model.choice import Choice
from roughviz.core.theory.question import Question


def algorithm_1(question: Question) -> Iterator[Fact]:
    """Walk from the finest scale, and stop at the first whose entropy is above that of scale 1.

    The entropy rises exactly when a pair is confused (Theorem 1), and pairs need no rounding, so they decide.
    As printed, the algorithm never looks at the last scale and never raises k*. Lines 2 and 14 are corrected here.

    Wang, Wu and Xie (2023), Definition 14 and Algorithm 1.
    """
    best = question.everything  # line 1
    yield Started(best)
    for k in range(2, question.system.depth + 1):  # line 2
        tried = question.system.choose(scale=k)
        consistent = question.passes(tried)  # lines 3-10
        yield TriedCoarser(best, tried, consistent)
        if not consistent:
            break  # lines 11-12
        best = tried  # line 14
    yield Stopped(best)


def at_optimal_scale(question: Question) -> Choice:
    """All attributes, at the optimal scale."""
    return answer_of(algorithm_1(question))
