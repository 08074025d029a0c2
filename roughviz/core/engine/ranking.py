"""The candidates of one round of a search, with their scores.

A score is worked out when it is first asked for, and is then kept. A search hands its rankings on with its facts, so
a trace shows the very scores that the search used.
"""

from __future__ import annotations

import heapq
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from roughviz.core.engine.similarity import TOLERANCE
from roughviz.core.model.choice import Choice
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.progress import tracked
from roughviz.core.theory.question import Question
from roughviz.core.theory.scores import CONFUSED_PAIRS, Score
from roughviz.text.language import later

SCORING = later("Scoring")


class Ranking(ABC):
    """Each candidate is `held` with one of the `attributes` added or removed."""

    def __init__(self, question: Question, score: Score, held: Choice, attributes: Sequence[int]) -> None:
        self.question = question
        self.score = score
        self.held = held
        self.attributes = attributes
        self._values: dict[int, float] = {}
        self._costs: dict[int, float] = {}

    @abstractmethod
    def candidate(self, attribute: int) -> Choice: ...

    def value(self, attribute: int) -> float:
        if attribute not in self._values:
            self._values[attribute] = self.question.value(self.score, self.candidate(attribute))
        return self._values[attribute]

    def cost(self, attribute: int) -> float:
        """Lower is better."""
        if attribute not in self._costs:
            self._costs[attribute] = self._cost_of(self.value(attribute))
        return self._costs[attribute]

    def _cost_of(self, value: float) -> float:
        return self.score.cost(value)

    @cached_property
    def best(self) -> int:
        """The attribute with the best score. On a tie it is the first in the table."""
        return self._find_best()

    def _find_best(self) -> int:
        costs = {}
        for attribute in tracked(self.attributes, SCORING):
            costs[attribute] = self.cost(attribute)
            if self._values[attribute] == self.score.best_possible:
                break
        return min(costs, key=costs.__getitem__)

    def ties_with_best(self, attribute: int) -> bool:
        return self.cost(attribute) == self.cost(self.best)

    @cached_property
    def tied(self) -> list[int]:
        """All the attributes that have the best score."""
        best = self.best
        later_ones = [attribute for attribute in self.attributes if attribute > best]
        return [best, *filter(self.ties_with_best, tracked(later_ones, SCORING))]

    @cached_property
    def has_tie(self) -> bool:
        later_ones = [attribute for attribute in self.attributes if attribute > self.best]
        return any(map(self.ties_with_best, tracked(later_ones, SCORING)))


class Additions(Ranking):
    """Of the attributes of `offered` that are not held."""

    def __init__(self, question: Question, score: Score, held: Choice, offered: Choice) -> None:
        self._candidates = held.additions(offered)
        super().__init__(question, score, held, list(self._candidates))
        self.offered = offered

    def candidate(self, attribute: int) -> Choice:
        return self._candidates[attribute]

    def _find_best(self) -> int:
        values = self.question.values_of_additions(self.score, self.held, self._candidates)
        self._values.update(values)
        costs = {value: self._cost_of(value) for value in set(values.values())}
        self._costs.update({attribute: costs[value] for attribute, value in values.items()})
        return super()._find_best()


class NearestAdditions(Additions):
    """The best score is the one nearest to that of all the attributes."""

    def _cost_of(self, value: float) -> float:
        target = self.question.value(self.score, self.offered)
        return round(abs(value - target), 12)


class ScoredAdditions(Additions):
    """All are scored at once, by a search that knows a quick way to do so. Scores within 1e-9 of the best tie."""

    def __init__(
        self, question: Question, score: Score, held: Choice, offered: Choice, value: Callable[[Choice], float]
    ) -> None:
        super().__init__(question, score, held, offered)
        self._values = {attribute: value(self.candidate(attribute)) for attribute in tracked(self.attributes, SCORING)}
        self._best_value = min(self._values.values(), key=score.cost)

    def _cost_of(self, value: float) -> float:
        ties = abs(value - self._best_value) <= TOLERANCE
        return self.score.cost(self._best_value if ties else value)

    def _find_best(self) -> int:
        return min(self.attributes, key=self.cost)


class Removals(Ranking):
    """Of the attributes that are held."""

    def __init__(self, question: Question, score: Score, held: Choice) -> None:
        super().__init__(question, score, held, held.attributes)

    def candidate(self, attribute: int) -> Choice:
        return self.held.without(attribute)


class RemovalsWithNoLoss(Removals):
    """By the criterion's own score, from a choice that confuses no pair.

    The best score is the target exactly when that removal confuses no pair. And an attribute that cannot go now never
    can. So the best removal is the next one in table order that passes, and no score is needed to find it.
    """

    def __init__(self, question: Question, held: Choice, first_untried: int = 0) -> None:
        super().__init__(question, question.deciding_score, held)
        self._first_untried = first_untried

    @cached_property
    def _first_that_passes(self) -> int | None:
        untried = [attribute for attribute in self.attributes if attribute >= self._first_untried]
        return next(filter(self._passes, tracked(untried, SCORING)), None)

    def _passes(self, attribute: int) -> bool:
        return self.question.passes(self.candidate(attribute))

    @property
    def best_passes(self) -> bool:
        return self._first_that_passes is not None

    def _find_best(self) -> int:
        if self._first_that_passes is None:
            return super()._find_best()
        return self._first_that_passes

    def ties_with_best(self, attribute: int) -> bool:
        if self.best_passes:
            return self._passes(attribute)
        return super().ties_with_best(attribute)

    def next_round(self) -> RemovalsWithNoLoss:
        """Once the best has gone."""
        return RemovalsWithNoLoss(self.question, self.candidate(self.best), self.best + 1)


class RemovalsWithLoss(Removals):
    """By the number of confused pairs.

    What a removal adds to that number only grows as other attributes go. So the additions of earlier rounds wait in a
    queue, and if the least one is up to date, it is truly the least.
    """

    def __init__(self, question: Question, held: Choice, queue: list[tuple[float, int]] | None = None) -> None:
        super().__init__(question, CONFUSED_PAIRS, held)
        self._queue = [(0.0, attribute) for attribute in self.attributes] if queue is None else queue

    @property
    def best_passes(self) -> bool:
        return bool(self.attributes) and self.question.passes(self.candidate(self.best))

    def _find_best(self) -> int:
        lost_so_far = self.question.lost(self.held)
        self._values.update(self.question.apart.lost_without_each(self.held))
        up_to_date = set()
        while True:
            _, attribute = self._queue[0]
            if attribute in up_to_date:
                return attribute
            up_to_date.add(attribute)
            heapq.heapreplace(self._queue, (self.value(attribute) - lost_so_far, attribute))

    def next_round(self) -> RemovalsWithLoss:
        """Once the best has gone."""
        held = self.candidate(self.best)
        queue = self._queue.copy()
        heapq.heappop(queue)
        return RemovalsWithLoss(self.question, held, queue)


def removals_from(question: Question, held: Choice) -> RemovalsWithNoLoss | RemovalsWithLoss:
    """Ranked by the score that says whether a choice passes. `held` must pass."""
    if question.allowance:
        return RemovalsWithLoss(question, held)
    return RemovalsWithNoLoss(question, held)
