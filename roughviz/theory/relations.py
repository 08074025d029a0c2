"""The similarity relation, and its classes."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from roughviz.engine.grouping import firsts, members_by_group
from roughviz.engine.relation import Relation, relation_of
from roughviz.engine.structure import open_triple
from roughviz.model import limits
from roughviz.model.cells import Bools, Ints
from roughviz.model.errors import unknown
from roughviz.model.progress import tracked
from roughviz.model.system import Names, Scales, System
from roughviz.theory.similarities import similarities_in

T = TypeVar("T")
READINGS = ("tolerance", "limited", "non-symmetric")


def similar(system: System, alpha: float | None = None, attributes: Names = None, scale: Scales = 1) -> Relation:
    """The relation in which x and y are similar when SIM ≥ α on every one of the attributes.

    `alpha` defaults to the system's own, and `attributes` to all. `scale` is a number, or a mapping of name to scale.

    >>> similar(example("phones"), alpha=0.8, scale=2).class_of("x5")
    ('x5', 'x6')

    Wang, Wu and Xie (2023), Section 2.
    """
    return relation_of(similarities_in(system), system.threshold(alpha), system.choose(attributes, scale))


def _class_rows(relation: Relation, rows: Ints, reading: str) -> Bools:
    """For each x in `rows`, which objects are in [x]."""
    tolerated = relation.matrix(rows)
    attributes = [relation.system.attributes[a] for a in relation.choice.attributes]
    if reading == "tolerance" or not attributes:
        return tolerated
    known = np.column_stack([attribute.raw.sizes > 0 for attribute in attributes]).astype(np.float32)
    known_in_both, known_in_each = known[rows] @ known.T, known.sum(axis=1)
    if reading == "limited":
        return np.asarray(tolerated & ((known_in_both > 0) | (known_in_each[rows, None] + known_in_each == 0)))
    return np.asarray(tolerated & (known_in_both == known_in_each[rows, None]))


def each_class(relation: Relation, objects: Ints, reading: str, make: Callable[[Ints], T]) -> list[T]:
    """What `make` gives for the members of each object's class. Objects with equal cells share one."""
    if reading not in READINGS:
        raise unknown("reading", reading, READINGS)
    _, first, which = np.unique(relation.equal_cells[objects], return_index=True, return_inverse=True)
    if relation.similarities.is_equivalence(relation.alpha):
        members = members_by_group(relation.equal_cells)
        made = [
            make(members[group])
            for group in tracked(relation.equal_cells[objects[first]].tolist(), "Listing the classes")
        ]
    else:
        chunks = tracked(np.array_split(objects[first], len(first) * len(relation) // 2**22 + 1), "Listing the classes")
        made = [make(np.flatnonzero(row)) for chunk in chunks for row in _class_rows(relation, chunk, reading)]
    return [made[position] for position in which.tolist()]


def classes(relation: Relation, reading: str = "tolerance") -> dict[str, tuple[str, ...]]:
    """Each object's class, under one of three readings of a missing value.

    By `tolerance` it matches anything. By `limited` tolerance, two objects must also share a known attribute, unless
    both have none. By the `non-symmetric` reading, [x] holds the objects that have each of x's known values.

    >>> classes(similar(example("incomplete"), attributes=["c1", "c3"]), "limited")["7"]
    ('6', '7')
    """
    names, listed = np.array(relation.system.objects, object), relation.sizes[firsts(relation.equal_cells)].sum()
    limits.at_most(limits.CLASS_MEMBERS, int(listed), "members in a list of all classes", "this one")
    found = each_class(relation, np.arange(len(names)), reading, lambda members: tuple(names[members].tolist()))
    return dict(zip(relation.system.objects, found, strict=True))


def non_transitive_triple(relation: Relation) -> tuple[str, ...] | None:
    """Objects x, y, z with x like y and y like z, but x unlike z. None where the relation is transitive."""
    triple = open_triple(relation)
    return triple and relation.system.objects_at(triple)


def raising_helps(relation: Relation) -> bool:
    """Whether some higher α would separate a pair that is similar now."""
    return relation_of(relation.similarities, 1, relation.choice).pairs < relation.pairs
