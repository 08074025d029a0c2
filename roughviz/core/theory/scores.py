"""The numbers by which a search ranks its candidates."""

import numpy as np

from roughviz.core.engine.relation import Relation
from roughviz.core.engine.rounds import Counts
from roughviz.core.engine.scoring import Measured, Score, Scorer
from roughviz.core.model.cells import Floats, Ints
from roughviz.core.model.choice import Choice
from roughviz.core.theory import measures
from roughviz.core.theory.blocks import block_entropies
from roughviz.text.language import later


def _block_entropy(relation: Relation) -> float:
    if relation.similarities.is_equivalence(relation.alpha):  # the blocks are the classes
        return measures.conditional_entropy(relation)
    return block_entropies(relation, seconds=None).conditional or 0.0  # the search's own budget holds


def _pairs_told_apart(question: Scorer, choice: Choice) -> int:
    return question.total - question.lost(choice)


def _share_unaffected(question: Scorer, choice: Choice) -> float:
    return float(np.mean(question.confused(choice) == 0))


def _decisions(question: Scorer) -> Ints:
    return question.apart.full.system.need_decision(later("This measure")).codes


def _no_labels(_: Scorer) -> None:
    return None


def _rough_entropies(_: Scorer, counts: Counts) -> Floats:
    sizes = counts.sizes
    return counts.per_object(np.log2(np.maximum(sizes, 1.0)) * sizes**2)


def _dependencies(_: Scorer, counts: Counts) -> Floats:
    has_one_decision = np.maximum.reduce(counts.table) == counts.sizes
    return (counts.summed(counts.sizes * has_one_decision) + counts.settled) / counts.objects


def _conditional_entropies(_: Scorer, counts: Counts) -> Floats:
    surprise = np.log2(np.maximum(counts.sizes, 1) / np.maximum(counts.table, 1))
    return counts.per_object(np.add.reduce(counts.table * surprise))


def _pairs_told_apart_in_round(question: Scorer, counts: Counts) -> Ints:
    return question.total - question.apart.lost_with_each(counts)


ROUGH_ENTROPY = Score("E", Measured(measures.rough_entropy), of_additions=_rough_entropies, counted_by=_no_labels)
DEPENDENCY = Score(
    "γ", Measured(measures.dependency), higher_is_better=True, of_additions=_dependencies, counted_by=_decisions
)
CONDITIONAL_ENTROPY = Score(
    "H(D|B)", Measured(measures.conditional_entropy), of_additions=_conditional_entropies, counted_by=_decisions
)
FUZZY_DEGREE_ENTROPY = Score("F", Measured(measures.fuzzy_degree_entropy), best_possible=0)
BLOCK_ENTROPY = Score("H", Measured(_block_entropy))
PAIRS_TOLD_APART = Score("T", _pairs_told_apart, higher_is_better=True, of_additions=_pairs_told_apart_in_round)
SHARE_UNAFFECTED = Score("S", _share_unaffected, higher_is_better=True)
