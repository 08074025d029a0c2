"""Maximal consistent blocks: the maximal cliques of the similarity graph (Jiang, Cheng and Hu, 2012)."""

import time
from dataclasses import dataclass

import networkx as nx
import numpy as np
from scipy.special import entr

from roughviz.granules import bits
from roughviz.granules.budget import MOST_RESULTS, MOST_SECONDS, Listed
from roughviz.granules.relation import Partition, Relation, Tolerance
from roughviz.model.cells import Ints
from roughviz.model.errors import RoughvizError

MOST_EDGES = 300_000


def members_by_group(groups: Ints) -> list[Ints]:
    order = np.argsort(groups, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(groups[order])) + 1)


def block_members(relation: Relation, most: int = MOST_RESULTS, seconds: float = MOST_SECONDS) -> Listed[Ints]:
    if isinstance(relation, Partition):
        return Listed(members_by_group(relation.groups))  # at most one for each object, so no budget is needed
    assert isinstance(relation, Tolerance)
    deadline = time.monotonic() + seconds
    # Objects with the same class are in the same blocks, so one stands for them all.
    first_with: dict[bytes, int] = {}
    rows = np.concatenate([block for _, block in relation.blocks()])
    twins = members_by_group(np.array([first_with.setdefault(row.tobytes(), x) for x, row in enumerate(rows)]))
    members = {int(group[0]): group for group in twins}
    leaders = np.array(list(members))
    edges = rows[leaders] & bits.pack(np.isin(np.arange(len(relation)), leaders)[None])
    if bits.row_counts(edges).sum() > 2 * MOST_EDGES:
        return Listed(complete=False)
    first, second = bits.positions(edges)
    graph: nx.Graph[int] = nx.Graph()
    graph.add_edges_from(zip(leaders[first].tolist(), second.tolist(), strict=True))
    found: list[Ints] = []
    for clique in nx.find_cliques(graph):
        if len(found) >= most or time.monotonic() > deadline:
            return Listed(found, complete=False)
        found.append(np.sort(np.concatenate([members[leader] for leader in clique])))
    return Listed(found)


def blocks(relation: Relation, most: int = MOST_RESULTS, seconds: float = MOST_SECONDS) -> Listed[tuple[str, ...]]:
    """The sets of objects that are all similar to each other and that no other object can join, in table order.

    >>> blocks(similar(example("cars")))
    [('1',), ('2', '6'), ('3',), ('4', '5'), ('5', '6')]
    """
    found, names = block_members(relation, most, seconds), relation.system.objects
    ordered = sorted(block.tolist() for block in found)
    return Listed((tuple(names[member] for member in block) for block in ordered), found.complete)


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
    found, decision = block_members(relation, seconds=seconds), relation.system.decision
    if not found.complete:
        raise RoughvizError(
            f"The blocks are too many to list within the budget ({MOST_RESULTS:,} blocks, {MOST_SECONDS:g} s, "
            f"{MOST_EDGES:,} similar pairs), and their entropies need them all."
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
