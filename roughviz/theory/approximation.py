"""A set of objects X, as the classes see it (Pawlak, 1982)."""

from enum import StrEnum
from fractions import Fraction

import numpy as np

from roughviz.engine.relation import Relation
from roughviz.model.cells import Bools, Floats


def membership(relation: Relation, in_x: Bools) -> Floats:
    """μ(x) = |[x] ∩ X| / |[x]|."""
    on_its_side = relation.agreeing(in_x.astype(np.int64), 2)
    return np.where(in_x, on_its_side, relation.sizes - on_its_side) / relation.sizes


def lower(mu: Floats) -> Bools:
    """{x : [x] ⊆ X}"""
    return np.asarray(mu == 1)


def upper(mu: Floats) -> Bools:
    """{x : [x] meets X}"""
    return mu > 0


class Kind(StrEnum):
    """A set with no boundary is exact. The others are Pawlak's four kinds of rough set."""

    EXACT = "exact"
    ROUGHLY_DEFINABLE = "roughly definable"
    INTERNALLY_UNDEFINABLE = "internally undefinable"
    EXTERNALLY_UNDEFINABLE = "externally undefinable"
    TOTALLY_UNDEFINABLE = "totally undefinable"


def kind(mu: Floats) -> Kind:
    if (lower(mu) == upper(mu)).all():
        return Kind.EXACT
    if lower(mu).any():
        return Kind.EXTERNALLY_UNDEFINABLE if upper(mu).all() else Kind.ROUGHLY_DEFINABLE
    return Kind.TOTALLY_UNDEFINABLE if upper(mu).all() else Kind.INTERNALLY_UNDEFINABLE


def three_way(relation: Relation, mu: Floats, low: float, high: float) -> tuple[Bools, Bools]:
    """The positive region, μ ≥ high, and the negative one, μ ≤ low. They are compared as fractions."""
    inside, sizes = np.rint(mu * relation.sizes).astype(np.int64), relation.sizes
    least, most = (Fraction(threshold).limit_denominator(10**9) for threshold in (high, low))
    return inside * least.denominator >= least.numerator * sizes, inside * most.denominator <= most.numerator * sizes
