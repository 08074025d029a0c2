"""Algorithm 2, the deletion strategy: drop attributes for as long as nothing is lost."""

from collections.abc import Iterator

from roughviz.core.algorithms.facts import Dropped, Fact, Started, Stopped
from roughviz.core.engine.ranking import Removals
from roughviz.core.engine.scoring import Score
from roughviz.core.engine.shortcuts import RemovalsWithLoss, RemovalsWithNoLoss
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import tracked
from roughviz.core.theory.question import Question
from roughviz.core.theory.scores import ROUGH_ENTROPY
from roughviz.text.language import later


def algorithm_2(question: Question, offered: Choice, entropy: Score = ROUGH_ENTROPY) -> Iterator[Fact]:
    """In each round, drop the attribute whose removal leaves the least entropy, while that entropy is the target.

    `offered` is all attributes at the optimal scale, so its entropy is E(A¹). `held` is the paper's C. Ties go to the
    first attribute in table order. With the fuzzy-degree entropy, this is our reconstruction of the search F*. Any
    other measure will do too, since its `cost` is turned so that lower is better.

    Wang, Wu and Xie (2023), Algorithm 2.
    """
    target = entropy.cost(question.value(entropy, offered))  # line 1
    held = offered  # line 2
    yield Started(held)
    while held.attributes:
        without = Removals(question, entropy, held)  # it keeps this round's entropies, for the trace
        for a in without.worth_scoring():  # line 6
            without.values[a] = question.value(entropy, held.without(a))  # lines 7-10: E(C − {a})
        least = min(without.values, key=without.cost)  # line 12
        if without.cost(least) > target:  # line 13
            yield Stopped(held, without)  # line 14
            return
        yield Dropped(held, least, without)
        held = held.without(least)  # lines 16-17
    yield Stopped(held)


def backward(question: Question, offered: Choice) -> Iterator[Fact]:
    """The same rounds under any criterion and share to keep, by the engine's shortcuts. The app runs this one."""
    yield Started(offered)
    yield from prune(question, offered)


def prune(question: Question, held: Choice) -> Iterator[Dropped | Stopped]:
    """From any choice that passes."""
    removals: RemovalsWithLoss | RemovalsWithNoLoss
    if question.allowance:
        removals = RemovalsWithLoss(question, held)
    else:
        removals = RemovalsWithNoLoss(question, question.deciding_score, held)
    for _ in tracked(held.attributes, later("Dropping attributes")):
        if not removals.best_passes:
            break
        yield Dropped(removals.held, removals.best, removals)
        removals = removals.next_round()
    yield Stopped(removals.held, removals)
