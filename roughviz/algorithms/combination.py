"""One optimal combination of scales: each attribute is as coarse as it can be, or is dropped."""

from collections.abc import Iterator

from roughviz.algorithms.backward import prune
from roughviz.algorithms.facts import Fact, Started, Stopped, TriedCoarser
from roughviz.model.choice import Choice
from roughviz.model.progress import tracked
from roughviz.theory.question import Question


def combination(question: Question, offered: Choice) -> Iterator[Fact]:
    """Find a reduct at the optimal scale, and then make each of its attributes coarser for as long as that passes."""
    yield Started(offered)
    held = yield from prune(question, offered)
    for attribute in tracked(held.attributes, "Coarsening attributes"):
        for scale in range(held[attribute] + 1, question.system.depths[attribute] + 1):
            tried = held.setting(attribute, scale)
            passes = question.passes(tried)
            yield TriedCoarser(held, tried, passes)
            if not passes:
                break
            held = tried
    yield Stopped(held)
