"""The numbers by which a search ranks its candidates."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from roughviz.engine.relation import Relation
from roughviz.model.choice import Choice
from roughviz.theory import measures
from roughviz.theory.blocks import block_entropies

if TYPE_CHECKING:
    from roughviz.theory.question import Question


@dataclass(frozen=True)
class Score:
    name: str
    of: Callable[[Question, Choice], float] = field(compare=False)
    higher_is_better: bool = False


def _measured(measure: Callable[[Relation], float], question: Question, choice: Choice) -> float:
    return measure(question.at(choice))


def _block_entropy(question: Question, choice: Choice) -> float:
    if question.similarities.is_equivalence(question.alpha):  # the blocks are the classes
        return measures.conditional_entropy(question.at(choice))
    return block_entropies(question.at(choice)).conditional or 0.0


def _confused_pairs(question: Question, choice: Choice) -> int:
    return int(question.confused(choice).sum()) // 2


def _pairs_told_apart(question: Question, choice: Choice) -> int:
    return question.total - question.lost(choice)


def _share_unaffected(question: Question, choice: Choice) -> float:
    return float(np.mean(question.confused(choice) == 0))


ROUGH_ENTROPY = Score("entropy", partial(_measured, measures.rough_entropy))
DEPENDENCY = Score("γ", partial(_measured, measures.dependency), higher_is_better=True)
CONDITIONAL_ENTROPY = Score("H(D|B)", partial(_measured, measures.conditional_entropy))
FUZZY_DEGREE_ENTROPY = Score("F", partial(_measured, measures.fuzzy_degree_entropy))
BLOCK_ENTROPY = Score("block entropy", _block_entropy)
CONFUSED_PAIRS = Score("confused pairs", _confused_pairs)
PAIRS_TOLD_APART = Score("pairs told apart", _pairs_told_apart, higher_is_better=True)
SHARE_UNAFFECTED = Score("share of objects in no confused pair", _share_unaffected, higher_is_better=True)
