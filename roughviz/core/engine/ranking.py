"""The candidates of one round of a search, with their scores.

A score is worked out when it is first asked for, and is then kept. A search hands its rankings on with its facts, so
a trace shows the very scores that the search used.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from roughviz.core.engine.scoring import Score, Scorer
from roughviz.core.model.choice import Choice
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.progress import tracked
from roughviz.text.language import later

SCORING = later("Scoring")


class Ranking(ABC):
    """Each candidate is `held` with one of the `attributes` added or removed."""

    def __init__(self, question: Scorer, score: Score, held: Choice, attributes: Sequence[int]) -> None:
        self.question = question
        self.score = score
        self.held = held
        self.attributes = attributes
        self.values: dict[int, float] = {}
        self._costs: dict[int, float] = {}

    @abstractmethod
    def candidate(self, attribute: int) -> Choice: ...

    def value(self, attribute: int) -> float:
        if attribute not in self.values:
            self.values[attribute] = self.question.value(self.score, self.candidate(attribute))
        return self.values[attribute]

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
        return min(self.worth_scoring(), key=self.cost)

    def worth_scoring(self) -> Iterator[int]:
        """The attributes in table order, up to the first whose score no other could beat."""
        for attribute in tracked(self.attributes, SCORING):
            yield attribute
            if self.values[attribute] == self.score.best_possible:
                return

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

    def __init__(self, question: Scorer, score: Score, held: Choice, offered: Choice) -> None:
        self._left = Choice([0 if is_held else scale for is_held, scale in zip(held, offered, strict=True)])
        super().__init__(question, score, held, self._left.attributes)
        self.offered = offered

    def candidate(self, attribute: int) -> Choice:
        return self.held.setting(attribute, self.offered[attribute])

    def _find_best(self) -> int:
        values = self.question.values_of_additions(self.score, self.held, self._left)
        if not values:
            return super()._find_best()
        self.values.update(values)
        costs = {value: self._cost_of(value) for value in set(values.values())}
        self._costs.update({attribute: costs[value] for attribute, value in values.items()})
        return min(self.attributes, key=self._costs.__getitem__)


class Removals(Ranking):
    """Of the attributes that are held."""

    def __init__(self, question: Scorer, score: Score, held: Choice) -> None:
        super().__init__(question, score, held, held.attributes)

    def candidate(self, attribute: int) -> Choice:
        return self.held.without(attribute)
