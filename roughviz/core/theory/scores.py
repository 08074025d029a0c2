"""The numbers by which a search ranks its candidates."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING

import numpy as np

from roughviz.core.engine.relation import Relation
from roughviz.core.model.choice import Choice
from roughviz.core.theory import measures
from roughviz.core.theory.blocks import block_entropies
from roughviz.core.theory.measures import Measure
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later
from roughviz.topics.fuzzy import definitions as fuzzy

if TYPE_CHECKING:
    from roughviz.core.theory.question import Question


@dataclass(frozen=True)
class Score:
    name: str
    of: Callable[[Question, Choice], float]
    higher_is_better: bool = False
    best_possible: float | None = None
    """Once a candidate reaches this, the others need no score."""

    def __hash__(self) -> int:
        return hash(self.name)

    def cost(self, value: float) -> float:
        """The value, turned so that lower is better, and rounded so that equal scores tie."""
        return round(-value if self.higher_is_better else value, 11)


@dataclass(frozen=True)
class Measured:
    """A measure of the relation that a choice gives."""

    measure: Measure

    def __call__(self, question: Question, choice: Choice) -> float:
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


def _block_entropy(relation: Relation) -> float:
    if relation.similarities.is_equivalence(relation.alpha):  # the blocks are the classes
        return measures.conditional_entropy(relation)
    return block_entropies(relation).conditional or 0.0


def _confused_pairs(question: Question, choice: Choice) -> int:
    return int(question.confused(choice).sum()) // 2


def _pairs_told_apart(question: Question, choice: Choice) -> int:
    return question.total - question.lost(choice)


def _share_unaffected(question: Question, choice: Choice) -> float:
    return float(np.mean(question.confused(choice) == 0))


def _fuzzy_dependency(question: Question, choice: Choice) -> float:
    return fuzzy.dependency(question.similarities, choice)


ROUGH_ENTROPY = Score("E", Measured(measures.rough_entropy))
DEPENDENCY = Score("γ", Measured(measures.dependency), higher_is_better=True)
CONDITIONAL_ENTROPY = Score("H(D|B)", Measured(measures.conditional_entropy))
FUZZY_DEGREE_ENTROPY = Score("F", Measured(measures.fuzzy_degree_entropy), best_possible=0)
BLOCK_ENTROPY = Score("H", Measured(_block_entropy))
FUZZY_DEPENDENCY = Score("γ′", _fuzzy_dependency, higher_is_better=True)
CONFUSED_PAIRS = Score("L", _confused_pairs)
PAIRS_TOLD_APART = Score("T", _pairs_told_apart, higher_is_better=True)
SHARE_UNAFFECTED = Score("S", _share_unaffected, higher_is_better=True)
