"""The similarity relation, and its classes."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from roughviz.core.engine.grouping import firsts, members_by_group
from roughviz.core.engine.relation import Relation, relation_of
from roughviz.core.engine.structure import open_triple
from roughviz.core.model import limits
from roughviz.core.model.cells import Bools, Ints
from roughviz.core.model.given import check_kind
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import Names, Scales, System
from roughviz.core.theory.similarities import similarities_in
from roughviz.text.errors import unknown
from roughviz.text.language import later

T = TypeVar("T")
READINGS = ("tolerance", "limited", "non-symmetric")
LISTING_CLASSES = later("Listing the classes")
_PAIRS_AT_ONCE = 2**22


def similar(system: System, alpha: float | None = None, attributes: Names = None, scale: Scales = 1) -> Relation:
    """The relation in which x and y are similar when SIM ≥ α on every one of the attributes.

    Wang, Wu and Xie (2023), Section 2.

    Parameters
    ----------
    system
        From `load` or `example`.
    alpha
        The threshold α. The default is the system's own, or 0.5.
    attributes
        Their names. The default is all.
    scale
        A number, or a mapping of name to scale.

    Examples
    --------
    >>> similar(example("phones"), alpha=0.8, scale=2).class_of("x5")
    ('x5', 'x6')
    """
    return relation_of(similarities_in(system), system.threshold(alpha), system.choose(attributes, scale))


def as_relation(given: Relation | System) -> Relation:
    """A system stands for its relation on all attributes, at scale 1 and its own α."""
    if isinstance(given, System):
        return similar(given)
    check_kind(given, Relation, "rv.similar")
    return given


def _class_rows(relation: Relation, rows: Ints, reading: str) -> Bools:
    """For each x in `rows`, which objects y are in [x]."""
    tolerated = relation.matrix(rows)
    attributes = [relation.system.attributes[a] for a in relation.choice.attributes]
    if reading == "tolerance" or not attributes:
        return tolerated
    known = np.column_stack([attribute.raw.sizes > 0 for attribute in attributes]).astype(np.float32)
    known_in_y = known.sum(axis=1)
    known_in_x = known_in_y[rows, None]
    known_in_both = known[rows] @ known.T
    if reading == "limited":
        nothing_is_known = known_in_x + known_in_y == 0
        return np.asarray(tolerated & ((known_in_both > 0) | nothing_is_known))
    return np.asarray(tolerated & (known_in_both == known_in_x))


def each_class(relation: Relation, objects: Ints, reading: str, make: Callable[[Ints], T]) -> list[T]:
    """What `make` gives for the members of each object's class. Objects with equal cells share one."""
    if reading not in READINGS:
        raise unknown(later("reading"), reading, READINGS)
    groups, first, which = np.unique(relation.equal_cells[objects], return_index=True, return_inverse=True)
    made: list[T] = []
    if relation.similarities.is_equivalence(relation.alpha):
        members = members_by_group(relation.equal_cells)
        made += (make(members[group]) for group in tracked(groups.tolist(), LISTING_CLASSES))
    else:
        chunks = np.array_split(objects[first], len(first) * len(relation) // _PAIRS_AT_ONCE + 1)
        for chunk in tracked(chunks, LISTING_CLASSES):
            made += (make(np.flatnonzero(row)) for row in _class_rows(relation, chunk, reading))
    return [made[position] for position in which.tolist()]


def classes(relation: Relation | System, reading: str = "tolerance") -> dict[str, tuple[str, ...]]:
    """Each object's class: all that is similar to it.

    Parameters
    ----------
    relation
        From `similar`, or a system.
    reading
        How a missing value is read. By "tolerance" it matches anything. By "limited" tolerance, two objects must also
        share a known attribute, unless both have none. By "non-symmetric", [x] holds the objects that have each of
        x's known values.

    Examples
    --------
    >>> classes(similar(example("incomplete"), attributes=["c1", "c3"]), "limited")["7"]
    ('6', '7')
    """
    relation = as_relation(relation)
    listed = int(relation.sizes[firsts(relation.equal_cells)].sum())
    limits.at_most(limits.CLASS_MEMBERS, listed, later("members in a list of all classes"), later("this one"))
    names = np.array(relation.system.objects, object)
    found = each_class(relation, np.arange(len(names)), reading, lambda members: tuple(names[members].tolist()))
    return dict(zip(relation.system.objects, found, strict=True))


def non_transitive_triple(relation: Relation | System) -> tuple[str, ...] | None:
    """Objects x, y, z with x like y and y like z, but x unlike z. None where the relation is transitive.

    Parameters
    ----------
    relation
        From `similar`, or a system.
    """
    relation = as_relation(relation)
    triple = open_triple(relation)
    return None if triple is None else relation.system.objects_at(triple)


def raising_helps(relation: Relation) -> bool:
    """Whether some higher α would separate a pair that is similar now."""
    return relation_of(relation.similarities, 1, relation.choice).pairs < relation.pairs
