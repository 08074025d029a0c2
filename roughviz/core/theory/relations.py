"""The similarity relation, and its classes."""

from functools import partial

import numpy as np

from roughviz.core.engine.grouping import firsts
from roughviz.core.engine.relation import Relation, relation_of
from roughviz.core.engine.structure import each_class, open_triple
from roughviz.core.model import limits
from roughviz.core.model.cells import Bools, Ints
from roughviz.core.model.given import check_kind
from roughviz.core.model.system import Names, Scales, System
from roughviz.core.theory.similarities import similarities_in
from roughviz.text.errors import unknown
from roughviz.text.language import later

READINGS = ("tolerance", "limited", "non-symmetric")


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


def class_rows(relation: Relation, rows: Ints, reading: str) -> Bools:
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
    if reading not in READINGS:
        raise unknown(later("reading"), reading, READINGS)
    listed = int(relation.sizes[firsts(relation.equal_cells)].sum())
    limits.at_most(limits.CLASS_MEMBERS, listed, later("members in a list of all classes"), later("this one"))
    names = np.array(relation.system.objects, object)
    rows_of = partial(class_rows, reading=reading)
    found = each_class(relation, np.arange(len(names)), rows_of, lambda members: tuple(names[members].tolist()))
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
