"""Maximal consistent blocks: the maximal cliques of the similarity graph (Jiang, Cheng and Hu, 2012)."""

from dataclasses import dataclass

import numpy as np
from scipy.special import entr

from roughviz.core.engine.budget import MOST_RESULTS, MOST_SECONDS, Listed
from roughviz.core.engine.relation import Relation
from roughviz.core.engine.structure import MOST_EDGES, maximal_cliques
from roughviz.core.model.attribute import Decision
from roughviz.core.model.cells import Floats, Ints
from roughviz.core.model.system import System
from roughviz.core.theory.relations import as_relation
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later


def blocks(
    relation: Relation | System, most: int | None = MOST_RESULTS, seconds: float | None = MOST_SECONDS
) -> Listed[tuple[str, ...]]:
    """The sets of objects that are all similar to each other and that no other object can join, in table order.

    Parameters
    ----------
    relation
        From `similar`, or a system.
    most, seconds
        The list is cut short at this many blocks, or after this much CPU time. Its `complete` is then False.

    Examples
    --------
    >>> blocks(similar(example("cars")))
    [('1',), ('2', '6'), ('3',), ('4', '5'), ('5', '6')]
    """
    relation = as_relation(relation)
    found = maximal_cliques(relation, most, seconds)
    in_table_order = sorted(block.tolist() for block in found)
    return Listed(map(relation.system.objects_at, in_table_order), found.complete)


@dataclass(frozen=True)
class BlockEntropies:
    """Sums over the blocks K, with w = |K|/n.

    Attributes
    ----------
    information
        −Σ w log2 w
    without_logarithms
        Σ w (1 − w)
    rough
        Σ w log2 |K|
    conditional
        Σ w H(decisions in K), or None where there is no decision.
    """

    information: float
    without_logarithms: float
    rough: float
    conditional: float | None


def block_entropies(relation: Relation | System, seconds: float | None = MOST_SECONDS) -> BlockEntropies:
    """The four entropies of the maximal consistent blocks.

    Parameters
    ----------
    relation
        From `similar`, or a system.
    seconds
        The CPU time for listing the blocks. The entropies need every block, so a list cut short is refused.
    """
    relation = as_relation(relation)
    found = maximal_cliques(relation, MOST_RESULTS, seconds)
    if not found.complete:
        raise RoughvizError(
            later(
                "The entropies need every block, but there was no time to list them all, or they are too many. "
                "The limits are {blocks:,} blocks and {pairs:,} similar pairs.",
                blocks=MOST_RESULTS,
                pairs=MOST_EDGES,
            )
        )
    decision = relation.system.decision
    sizes = np.array([len(block) for block in found])
    w = sizes / len(relation)
    return BlockEntropies(
        information=float(entr(w).sum() / np.log(2)),
        without_logarithms=float(w @ (1 - w)),
        rough=float(w @ np.log2(sizes)),
        conditional=float(w @ _entropy_of_decisions(found, sizes, decision)) if decision else None,
    )


def _entropy_of_decisions(found: list[Ints], sizes: Ints, decision: Decision) -> Floats:
    """H(decisions in K), for each block."""
    block_of_member = np.repeat(np.arange(len(found)), sizes)
    decision_of_member = decision.codes[np.concatenate(found)]
    keys, counts = np.unique(block_of_member * len(decision.classes) + decision_of_member, return_counts=True)
    block = keys // len(decision.classes)
    return np.asarray(np.bincount(block, entr(counts / sizes[block])) / np.log(2))
