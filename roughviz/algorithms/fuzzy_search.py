"""F*: attributes chosen by fuzzy-degree entropy."""

from collections.abc import Iterator

from roughviz.algorithms.facts import Dropped, Fact, Started, Stopped
from roughviz.model.choice import Choice
from roughviz.model.progress import tracked
from roughviz.theory.question import Question
from roughviz.theory.scores import FUZZY_DEGREE_ENTROPY


def fuzzy_search(question: Question, offered: Choice) -> Iterator[Fact]:
    """Drop the attribute that leaves the least F, for as long as F is at most that of all attributes.

    F is not monotone, so the answer need not be a reduct. These steps are a reconstruction from the source's aim.
    """
    held, limit = offered, question.cost(FUZZY_DEGREE_ENTROPY, offered)
    yield Started(held)
    while held.attributes:
        costs = {}
        for attribute in tracked(held.attributes, "Scoring"):
            costs[attribute] = question.cost(FUZZY_DEGREE_ENTROPY, held.without(attribute))
            if not costs[attribute]:  # none can be less, and the first wins a tie
                break
        best = min(costs, key=costs.__getitem__)
        if costs[best] > limit:
            break
        yield Dropped(held, best)
        held = held.without(best)
    yield Stopped(held)
