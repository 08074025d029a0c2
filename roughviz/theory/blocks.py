"""Maximal consistent blocks: the maximal cliques of the similarity graph (Jiang, Cheng and Hu, 2012)."""

from dataclasses import dataclass

import numpy as np
from scipy.special import entr

from roughviz.engine.budget import MOST_RESULTS, MOST_SECONDS, Listed
from roughviz.engine.relation import Relation
from roughviz.engine.structure import MOST_EDGES, maximal_cliques
from roughviz.model.errors import RoughvizError


def blocks(relation: Relation, most: int = MOST_RESULTS, seconds: float = MOST_SECONDS) -> Listed[tuple[str, ...]]:
    """The sets of objects that are all similar to each other and that no other object can join, in table order.

    >>> blocks(similar(example("cars")))
    [('1',), ('2', '6'), ('3',), ('4', '5'), ('5', '6')]
    """
    found = maximal_cliques(relation, most, seconds)
    return Listed(map(relation.system.objects_at, sorted(block.tolist() for block in found)), found.complete)


@dataclass(frozen=True)
class BlockEntropies:
    """Sums over the blocks K, with w = |K|/n."""

    information: float
    """−Σ w log2 w"""
    without_logarithms: float
    """Σ w (1 − w)"""
    rough: float
    """Σ w log2 |K|"""
    conditional: float | None
    """Σ w H(decisions in K), where there is a decision"""


def block_entropies(relation: Relation, seconds: float = MOST_SECONDS) -> BlockEntropies:
    """The four entropies of the maximal consistent blocks. They need every block, so a list cut short is refused."""
    found, decision = maximal_cliques(relation, MOST_RESULTS, seconds), relation.system.decision
    if not found.complete:
        raise RoughvizError(
            "The entropies need every block, but there was no time to list them all, or they are too many. "
            f"The limits are {MOST_RESULTS:,} blocks and {MOST_EDGES:,} similar pairs."
        )
    sizes = np.array([len(block) for block in found])
    weights, conditional = sizes / len(relation), None
    if decision:
        owners = np.repeat(np.arange(len(found)), sizes)
        classes = len(decision.classes)
        keys, counts = np.unique(owners * classes + decision.codes[np.concatenate(found)], return_counts=True)
        conditional = float(weights[keys // classes] @ entr(counts / sizes[keys // classes]) / np.log(2))
    information = float(entr(weights).sum() / np.log(2))
    return BlockEntropies(information, float(weights @ (1 - weights)), float(weights @ np.log2(sizes)), conditional)
