"""The numbers by which a search ranks its candidates."""

import numpy as np

from roughviz.core.engine.relation import Relation
from roughviz.core.engine.scoring import Measured, Score, Scorer, dependencies
from roughviz.core.model.choice import Choice
from roughviz.core.theory import measures
from roughviz.core.theory.blocks import block_entropies


def _block_entropy(relation: Relation) -> float:
    if relation.similarities.is_equivalence(relation.alpha):  # the blocks are the classes
        return measures.conditional_entropy(relation)
    return block_entropies(relation).conditional or 0.0


def _pairs_told_apart(question: Scorer, choice: Choice) -> int:
    return question.total - question.lost(choice)


def _share_unaffected(question: Scorer, choice: Choice) -> float:
    return float(np.mean(question.confused(choice) == 0))


ROUGH_ENTROPY = Score("E", Measured(measures.rough_entropy))
DEPENDENCY = Score("γ", Measured(measures.dependency), higher_is_better=True, of_additions=dependencies)
CONDITIONAL_ENTROPY = Score("H(D|B)", Measured(measures.conditional_entropy))
FUZZY_DEGREE_ENTROPY = Score("F", Measured(measures.fuzzy_degree_entropy), best_possible=0)
BLOCK_ENTROPY = Score("H", Measured(_block_entropy))
PAIRS_TOLD_APART = Score("T", _pairs_told_apart, higher_is_better=True)
SHARE_UNAFFECTED = Score("S", _share_unaffected, higher_is_better=True)
