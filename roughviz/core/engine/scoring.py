"""Scores of choices. Each is worked out once, and a whole round's at once where there is a way."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import TypeAlias

from roughviz.core.engine.apart import PairsApart
from roughviz.core.engine.relation import Relation
from roughviz.core.engine.rounds import Counts
from roughviz.core.model.cells import Floats, Ints
from roughviz.core.model.choice import Choice
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.memo import Memo
from roughviz.text.errors import RoughvizError
from roughviz.text.language import Text, later

Measure: TypeAlias = Callable[[Relation], float]


def _kinds_in_conflict(question: Scorer) -> Ints | None:
    return question.apart.conflict.counted_by


@dataclass(frozen=True)
class Score:
    name: str
    of: Callable[[Scorer, Choice], float]
    higher_is_better: bool = False
    best_possible: float | None = None
    """Once a candidate reaches this, the others need no score."""
    of_additions: Callable[[Scorer, Counts], Ints | Floats] | None = None
    """The scores of a whole round, from its counts of the labels that `counted_by` gives."""
    counted_by: Callable[[Scorer], Ints | None] = _kinds_in_conflict
    definition: Text = ""
    """For a score that the core has no words for."""

    def __hash__(self) -> int:
        return hash(self.name)

    def cost(self, value: float) -> float:
        """The value, turned so that lower is better, and rounded so that equal scores tie."""
        return round(-value if self.higher_is_better else value, 11)


class Scorer(ABC):
    """The part of a `Question` that counts and remembers."""

    def __init__(self) -> None:
        self._values: Memo[float] = Memo()

    @cached_property
    @abstractmethod
    def apart(self) -> PairsApart: ...

    @cached_property
    @abstractmethod
    def total(self) -> int: ...

    @abstractmethod
    def passes(self, choice: Choice) -> bool: ...

    def _confuses_a_pair(self, choice: Choice) -> bool:
        """It stops at the first few pairs, where `lost` would count them all."""
        return bool(self._values.of(choice, lambda: len(self.apart.suspects(choice)[0])))

    def at(self, choice: Choice) -> Relation:
        """The relation on the attributes and scales of `choice`."""
        full = self.apart.full
        return full if choice == full.choice else self.apart.relation(choice)

    def confused(self, choice: Choice) -> Ints:
        """For each object, the number of pairs that it is in and that `choice` confuses."""
        return self.apart.confused(choice)

    def lost(self, choice: Choice) -> int:
        """The number of pairs that `choice` confuses."""
        return int(self.value(CONFUSED_PAIRS, choice))

    def value(self, score: Score, choice: Choice) -> float:
        """The `score` of `choice`. It is remembered."""
        return self._values.of((score, bytes(choice)), lambda: score.of(self, choice))

    def values_of_additions(self, score: Score, held: Choice, offered: Choice) -> dict[int, float]:
        """The `score` of `held` with each attribute of `offered`, if the engine can give all at once. Else none."""
        additions = self.apart.round_from(held, offered)
        if additions is None or score.of_additions is None:
            return {}
        counts = additions.counts(score.counted_by(self))
        if counts is None:
            return {}
        values = score.of_additions(self, counts).tolist()
        return {a: value for a, value in zip(additions.attributes, values, strict=True) if offered[a]}


def _confused_pairs(question: Scorer, choice: Choice) -> int:
    return int(question.confused(choice).sum()) // 2


def _confused_pairs_of_round(question: Scorer, counts: Counts) -> Ints:
    return question.apart.lost_with_each(counts)


CONFUSED_PAIRS = Score("L", _confused_pairs, of_additions=_confused_pairs_of_round)


@dataclass(frozen=True)
class Measured:
    """A measure of the relation that a choice gives."""

    measure: Measure

    def __call__(self, question: Scorer, choice: Choice) -> float:
        return measured(self.measure, question.at(choice))


def measured(measure: Measure, relation: Relation) -> float:
    """A user's measure may give anything, so its value is checked."""
    value: object = measure(relation)
    if not isinstance(value, float | Real) or not math.isfinite(value):
        raise RoughvizError(
            later(
                "A measure must give a finite number, but {name} gives {value} on the attributes {attributes}.",
                name=name_of(measure),
                value=repr(value),
                attributes=list(relation.system.named(relation.choice)),
            )
        )
    return float(value)


def name_of(function: object) -> str:
    """What a user's own function is called in sentences and tables."""
    function = getattr(function, "func", function)  # of a functools.partial
    return str(getattr(function, "__name__", type(function).__name__))
