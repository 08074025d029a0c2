"""The rounds of Algorithm 2, with as few scores as may be. They end as the printed loop does."""

from __future__ import annotations

import heapq

from roughviz.core.engine.ranking import SCORING, Removals
from roughviz.core.engine.scoring import CONFUSED_PAIRS, Score, Scorer
from roughviz.core.model.choice import Choice
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.progress import tracked


class RemovalsWithNoLoss(Removals):
    """By the criterion's own score, from a choice that confuses no pair.

    The best score is the target exactly when that removal confuses no pair. And an attribute that cannot go now never
    can. So the best removal is the next one in table order that passes, and no score is needed to find it.
    """

    def __init__(self, question: Scorer, score: Score, held: Choice, first_untried: int = 0) -> None:
        super().__init__(question, score, held)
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
        return RemovalsWithNoLoss(self.question, self.score, self.candidate(self.best), self.best + 1)


class RemovalsWithLoss(Removals):
    """By the number of confused pairs.

    What a removal adds to that number only grows as other attributes go. So the additions of earlier rounds wait in a
    queue, and if the least one is up to date, it is truly the least.
    """

    def __init__(self, question: Scorer, held: Choice, queue: list[tuple[float, int]] | None = None) -> None:
        super().__init__(question, CONFUSED_PAIRS, held)
        self._queue = [(0.0, attribute) for attribute in self.attributes] if queue is None else queue

    @property
    def best_passes(self) -> bool:
        return bool(self.attributes) and self.question.passes(self.candidate(self.best))

    def _find_best(self) -> int:
        lost_so_far = self.question.lost(self.held)
        self.values.update(self.question.apart.lost_without_each(self.held))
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
