"""The similarity graph as a whole: its maximal cliques, and where it fails to be transitive."""

from collections.abc import Iterator

import numpy as np

from roughviz.core.engine import bits
from roughviz.core.engine.budget import Budget, Listed, limit_of
from roughviz.core.engine.grouping import by_rows, firsts, members_by_group
from roughviz.core.engine.relation import Relation, Tolerance
from roughviz.core.model.cells import Ints
from roughviz.core.model.progress import task
from roughviz.text.language import later

MOST_EDGES = 300_000


def maximal_cliques(relation: Relation, most: int | None, seconds: float | None) -> Listed[Ints]:
    if not isinstance(relation, Tolerance):
        return Listed(members_by_group(relation.granules()))  # at most one for each object, so no budget is needed
    budget = Budget(seconds)
    limit = limit_of(most)
    rows = relation.all_rows()
    # Objects with the same class are in the same cliques, so the first stands for them all.
    granule = by_rows(rows)
    members, leaders = members_by_group(granule), firsts(granule)
    is_alone = bits.row_counts(rows)[leaders] == np.bincount(granule)
    joined = leaders[~is_alone]
    edges = rows[joined] & bits.pack(np.isin(np.arange(len(relation)), joined)[None])
    if bits.row_counts(edges).sum() > 2 * MOST_EDGES:
        return Listed(complete=False)
    first, second = bits.positions(edges)
    found = [members[number] for number in np.flatnonzero(is_alone).tolist()]
    with task(later("Finding blocks")) as report:
        for clique in _cliques(granule[joined[first]], granule[second]):
            if len(found) > limit or budget.is_spent:
                return Listed(found[:most], complete=False)
            report(len(found) / (limit + 1))
            found.append(np.sort(np.concatenate([members[number] for number in clique])))
    return Listed(found[:most], complete=len(found) <= limit)


def _cliques(first: Ints, second: Ints) -> Iterator[list[int]]:
    import networkx as nx  # here, as most answers need no graph and the import is slow

    return iter(nx.find_cliques(nx.Graph(zip(first.tolist(), second.tolist(), strict=True))))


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
