"""Algorithm 2, the deletion strategy: drop attributes for as long as nothing is lost."""

import heapq
from collections.abc import Iterator
from itertools import takewhile

from roughviz.algorithms.facts import Dropped, Fact, Stage, Started, Stopped
from roughviz.model.choice import Choice
from roughviz.model.progress import tracked
from roughviz.theory.question import Question


def algorithm_2(question: Question, offered: Choice) -> Iterator[Fact]:
    """In each round, drop the attribute whose removal leaves the least entropy, while that entropy is the target.

    `offered` is all attributes at the optimal scale. Ties go to the first attribute in table order.

    Wang, Wu and Xie (2023), Algorithm 2.
    """
    yield Started(offered)  # lines 1-5
    reduct = yield from prune(question, offered)  # lines 6-13 and 15-17
    yield Stopped(reduct)  # line 14


def prune(question: Question, held: Choice) -> Stage:
    """The rounds of Algorithm 2, from any choice that passes.

    A round's least entropy is the target exactly when that removal confuses no pair, and an attribute that cannot go
    now never can. So the round drops the next attribute in table order that can go, and needs no scores to find it.
    """
    if question.allowance:
        return (yield from _prune_with_loss(question, held))
    for attribute in tracked(held.attributes, "Dropping attributes"):
        if question.passes(held.without(attribute)):  # line 13
            yield Dropped(held, attribute)
            held = held.without(attribute)  # line 16
    return held


def _prune_with_loss(question: Question, held: Choice) -> Stage:
    for dropped in takewhile(lambda fact: question.passes(fact.held), cheapest_first(question, held)):
        yield dropped
        held = dropped.held
    return held


def cheapest_first(question: Question, held: Choice) -> Iterator[Dropped]:
    """Drop all attributes, each time the one whose removal confuses fewest pairs."""
    # What a removal costs only grows as other attributes go. So if the least cost is up to date, it is truly the least.
    queue = [(0, attribute) for attribute in held.attributes]
    for _ in tracked(range(len(queue)), "Ranking attributes"):
        up_to_date = set[int]()
        while (attribute := queue[0][1]) not in up_to_date:
            up_to_date.add(attribute)
            heapq.heapreplace(queue, (question.lost(held.without(attribute)) - question.lost(held), attribute))
        heapq.heappop(queue)
        yield Dropped(held, attribute)
        held = held.without(attribute)
