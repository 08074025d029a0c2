"""The similarity graph as a whole: its classes, its maximal cliques, and where it fails to be transitive."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from roughviz.core.engine import bits
from roughviz.core.engine.budget import Budget, Listed, limit_of
from roughviz.core.engine.grouping import by_rows, firsts, members_by_group
from roughviz.core.engine.relation import Relation, Tolerance
from roughviz.core.model.cells import Bools, Ints
from roughviz.core.model.progress import task, tracked
from roughviz.text.language import later

T = TypeVar("T")
MOST_EDGES = 300_000
LISTING_CLASSES = later("Listing the classes")
_PAIRS_AT_ONCE = 2**22
"""So that the rows in hand take a few megabytes."""


def each_class(
    relation: Relation, objects: Ints, rows_of: Callable[[Relation, Ints], Bools], make: Callable[[Ints], T]
) -> list[T]:
    """What `make` gives for the members of each object's class. Objects with equal cells share one."""
    groups, first, which = np.unique(relation.equal_cells[objects], return_index=True, return_inverse=True)
    made: list[T] = []
    if relation.similarities.is_equivalence(relation.alpha):
        members = members_by_group(relation.equal_cells)
        made += (make(members[group]) for group in tracked(groups.tolist(), LISTING_CLASSES))
    else:
        chunks = np.array_split(objects[first], len(first) * len(relation) // _PAIRS_AT_ONCE + 1)
        for chunk in tracked(chunks, LISTING_CLASSES):
            made += (make(np.flatnonzero(row)) for row in rows_of(relation, chunk))
    return [made[position] for position in which.tolist()]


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
    import networkx as nx  # here, as most answers need no graph and the import is slow

    graph = nx.Graph(zip(granule[joined[first]].tolist(), granule[second].tolist(), strict=True))
    with task(later("Finding blocks")) as report:
        for clique in nx.find_cliques(graph):
            if len(found) > limit or budget.is_spent:
                return Listed(found[:most], complete=False)
            report(len(found) / (limit + 1))
            found.append(np.sort(np.concatenate([members[number] for number in clique])))
    return Listed(found[:most], complete=len(found) <= limit)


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
