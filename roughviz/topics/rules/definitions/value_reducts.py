"""Value reduction: which of an object's own cells does its rule need?

The rule of x says that the decision is in ∂(x), the decisions of its class. A *value reduct* of x is a minimal set of
attributes that tells x apart from each *outsider*, which is an object whose decision is not in ∂(x).

A set of attributes is a number here: its bit i stands for the relation's i-th attribute.

A rule covers the objects that it matches whose classes hold exactly its decisions.
"""

import numpy as np

from roughviz.core.engine.relation import Relation, relation_of
from roughviz.core.model import limits
from roughviz.core.model.cells import Bools, Ints
from roughviz.core.model.progress import tracked
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later

MOST_OBJECTS = 5_000
MOST_SETS = 40_000_000
"""Every set of attributes is tried for every object, so the work is known before it starts."""
FINDING = later("Finding value reducts")


def check_size(relation: Relation) -> None:
    limits.at_most(MOST_OBJECTS, len(relation), later("objects for value reducts"))
    attributes = len(relation.choice.attributes)
    most = (MOST_SETS // len(relation)).bit_length() - 1
    if attributes > most:
        raise RoughvizError(
            later(
                "With this many objects, value reducts take at most {most} attributes, but there are {found:,}. "
                "Choose fewer, such as those of a reduct.",
                most=most,
                found=attributes,
            )
        )


def on_each_attribute(relation: Relation) -> list[Relation]:
    choice = relation.choice
    return [relation_of(relation.similarities, relation.alpha, choice.only([a])) for a in choice.attributes]


def generalised_decisions(relation: Relation, codes: Ints) -> Bools:
    """For each object x and each decision, whether the decision is in ∂(x)."""
    return np.column_stack([relation.count_in(codes == code) > 0 for code in range(codes.max() + 1)])


def alike_on(singles: list[Relation], rows: Ints, objects: int) -> Ints:
    """For each x in `rows` and each object y, the set of attributes on which they are similar."""
    alike = np.zeros((len(rows), objects), np.int32)
    for bit, single in enumerate(singles):
        alike |= single.matrix(rows).astype(np.int32) << bit
    return alike.astype(np.int64)


def value_reduct_table(relation: Relation, codes: Ints, decisions: Bools) -> Bools:
    """For each set of attributes and each object, whether the set is a value reduct of the object."""
    singles = on_each_attribute(relation)
    objects = len(relation)
    fails = np.zeros((2 ** len(singles), objects), np.bool_)
    for rows in tracked(np.array_split(np.arange(objects), objects // 256 + 1), FINDING):
        row, outsider = np.nonzero(~decisions[rows][:, codes])
        fails[alike_on(singles, rows, objects)[row, outsider], rows[row]] = True
    for bit in tracked(range(len(singles)), FINDING):  # where a set fails, so do its subsets
        without, with_it = _split(fails, bit)
        without |= with_it
    is_reduct = ~fails
    for bit in tracked(range(len(singles)), FINDING):  # a reduct fails without any one of its attributes
        _, with_it = _split(is_reduct, bit)
        with_it &= _split(fails, bit)[0]
    return is_reduct


def _split(table: Bools, bit: int) -> tuple[Bools, Bools]:
    """Views of the rows of the sets that lack an attribute, and of the same sets with it."""
    halves = table.reshape(-1, 2, 2**bit * table.shape[1])
    return halves[:, 0], halves[:, 1]


def members(attributes: int) -> tuple[int, ...]:
    return tuple(bit for bit in range(attributes.bit_length()) if attributes >> bit & 1)


def forbidding(relation: Relation, x: int, is_outsider: Bools) -> dict[int, int]:
    """The core values of x. For each, the first outsider that is similar to x on all the other attributes."""
    singles = on_each_attribute(relation)
    alike = alike_on(singles, np.array([x]), len(relation))[0]
    everything = 2 ** len(singles) - 1
    found = {}
    for bit in range(len(singles)):
        outsiders = np.flatnonzero(is_outsider & (alike == everything - 2**bit))
        if len(outsiders):
            found[bit] = int(outsiders[0])
    return found
