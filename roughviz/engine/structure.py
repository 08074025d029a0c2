"""The similarity graph as a whole: its maximal cliques, and where it fails to be transitive."""

import time

import networkx as nx
import numpy as np

from roughviz.engine import bits
from roughviz.engine.budget import Listed, deadline_in
from roughviz.engine.grouping import by_rows, members_by_group
from roughviz.engine.relation import Relation, Tolerance
from roughviz.model.cells import Ints

MOST_EDGES = 300_000


def maximal_cliques(relation: Relation, most: int, seconds: float) -> Listed[Ints]:
    if not isinstance(relation, Tolerance):
        return Listed(members_by_group(relation.granules()))  # at most one for each object, so no budget is needed
    deadline, rows = deadline_in(seconds), relation.all_rows()
    # Objects with the same class are in the same cliques, so one stands for them all.
    members = {int(granule[0]): granule for granule in members_by_group(by_rows(rows))}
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


def open_triple(relation: Relation) -> tuple[int, int, int] | None:
    """A path of two edges whose ends are not joined."""
    if not isinstance(relation, Tolerance):
        return None
    rows, seen = relation.all_rows(), np.zeros(len(relation), np.bool_)
    for x in np.flatnonzero(relation.sizes > 1).tolist():
        if seen[x]:
            continue
        members = bits.positions(rows[x : x + 1])[1]
        seen[members] = True
        for y, z in zip(*bits.positions(rows[members] ^ rows[x], most_words=1), strict=True):
            return (int(members[y]), x, int(z)) if z in members else (x, int(members[y]), int(z))
    return None
