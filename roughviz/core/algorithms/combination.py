"""One optimal combination of scales: each attribute is as coarse as it can be, or is dropped."""

from collections.abc import Iterator

from roughviz.core.algorithms.backward import prune
from roughviz.core.algorithms.facts import Dropped, Fact, Started, Stopped, TriedCoarser
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import tracked
from roughviz.core.theory.question import Question
from roughviz.text.language import later


def combination(question: Question, offered: Choice) -> Iterator[Fact]:
    """Find a reduct at the optimal scale, and then make each of its attributes coarser for as long as that passes."""
    held = offered
    yield Started(held)
    for fact in prune(question, offered):
        if isinstance(fact, Dropped):
            held = fact.held
            yield fact
    for attribute in tracked(held.attributes, later("Coarsening attributes")):
        for scale in range(held[attribute] + 1, question.system.depths[attribute] + 1):
            tried = held.setting(attribute, scale)
            passes = question.passes(tried)
            yield TriedCoarser(held, tried, passes)
            if not passes:
                break
            held = tried
    yield Stopped(held)
