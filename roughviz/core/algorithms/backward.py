"""Algorithm 2, the deletion strategy: drop attributes for as long as nothing is lost."""

from collections.abc import Iterator

from roughviz.core.algorithms.facts import Dropped, Fact, Started, Stopped
from roughviz.core.engine.ranking import RemovalsWithLoss, removals_from
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import tracked
from roughviz.core.theory.question import Question
from roughviz.text.language import later


def algorithm_2(question: Question, offered: Choice) -> Iterator[Fact]:
    """In each round, drop the attribute whose removal leaves the least entropy, while that entropy is the target.

    `offered` is all attributes at the optimal scale. Ties go to the first attribute in table order.

    Wang, Wu and Xie (2023), Algorithm 2.
    """
    yield Started(offered)  # lines 1-5
    yield from prune(question, offered)


def prune(question: Question, held: Choice) -> Iterator[Dropped | Stopped]:
    """The rounds of Algorithm 2, from any choice that passes. `held` is the paper's C."""
    removals = removals_from(question, held)  # lines 6-11: E(C − {a}), for each a in C
    for _ in tracked(held.attributes, later("Dropping attributes")):
        if not removals.best_passes:  # line 13: even the least entropy is above the target
            break
        least = removals.best  # line 12
        yield Dropped(held, least, removals)
        held = held.without(least)  # line 16
        removals = removals.next_round()  # line 17
    yield Stopped(held, removals)  # line 14


def cheapest_first(question: Question, held: Choice) -> Iterator[Dropped]:
    """Drop all attributes, each time the one whose removal confuses fewest pairs."""
    removals = RemovalsWithLoss(question, held)
    for _ in tracked(held.attributes, later("Ranking attributes")):
        yield Dropped(removals.held, removals.best, removals)
        removals = removals.next_round()
