"""A set of objects X, as the classes see it (Pawlak, 1982). `in_x` says for each object whether it is in X."""

from enum import StrEnum
from fractions import Fraction
from typing import Protocol

import numpy as np

from roughviz.core.model.cells import Bools, Floats, Ints


class Classes(Protocol):
    """Such as a relation."""

    @property
    def sizes(self) -> Ints:
        """|[x]| for each object."""

    def count_in(self, members: Bools) -> Ints:
        """|[x] ∩ X| for each object."""


def lower(classes: Classes, in_x: Bools) -> Bools:
    """{x : [x] ⊆ X}"""
    return np.asarray(classes.count_in(in_x) == classes.sizes)


def upper(classes: Classes, in_x: Bools) -> Bools:
    """{x : [x] meets X}"""
    return classes.count_in(in_x) > 0


def membership(classes: Classes, in_x: Bools) -> Floats:
    """μ(x) = |[x] ∩ X| / |[x]|"""
    return classes.count_in(in_x) / classes.sizes


def three_way(classes: Classes, in_x: Bools, low: float, high: float) -> tuple[Bools, Bools]:
    """The positive region, μ ≥ high, and the negative one, μ ≤ low. They are compared as fractions."""
    inside = classes.count_in(in_x)
    most = Fraction(low).limit_denominator(10**9)
    least = Fraction(high).limit_denominator(10**9)
    positive = inside * least.denominator >= least.numerator * classes.sizes
    negative = inside * most.denominator <= most.numerator * classes.sizes
    return positive, negative


class Kind(StrEnum):
    """A set with no boundary is exact. The others are Pawlak's four kinds of rough set."""

    EXACT = "exact"
    ROUGHLY_DEFINABLE = "roughly definable"
    INTERNALLY_UNDEFINABLE = "internally undefinable"
    EXTERNALLY_UNDEFINABLE = "externally undefinable"
    TOTALLY_UNDEFINABLE = "totally undefinable"


def kind(classes: Classes, in_x: Bools) -> Kind:
    in_lower = lower(classes, in_x)
    in_upper = upper(classes, in_x)
    if np.array_equal(in_lower, in_upper):
        return Kind.EXACT
    if in_lower.any():
        return Kind.EXTERNALLY_UNDEFINABLE if in_upper.all() else Kind.ROUGHLY_DEFINABLE
    return Kind.TOTALLY_UNDEFINABLE if in_upper.all() else Kind.INTERNALLY_UNDEFINABLE
