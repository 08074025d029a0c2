"""Grzymala-Busse's three missing values, in the blocks of conditions and in the approximations that LEM2 covers.

A lost value ? is in no block. A "do not care" * is in every block of its attribute. An attribute-concept value - is in
the blocks of the values that are known in its own decision class.

K(x) is the intersection of the blocks of x's known values, and of the union of each `-`'s blocks, if any. The upper
approximation of X unites its members' K(x), and the lower one those inside X.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

import numpy as np

from roughviz.core.engine.object_sets import Objects, members_of, set_of
from roughviz.core.model.attribute import Decision
from roughviz.core.model.cells import Bools
from roughviz.core.model.marks import CONCEPT, LOST, marked
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import System
from roughviz.core.theory.similarities import similarities_in
from roughviz.topics.rules.definitions.conditions import FINDING_CONDITIONS, Conditions, LikeCell
from roughviz.topics.rules.definitions.cuts import number_line


def with_marks(conditions: Conditions, system: System, decision: Decision) -> Conditions:
    """The same conditions, whose blocks had every missing value in them."""
    blocks = list(conditions.blocks)
    for attribute, positions in _by_attribute(conditions).items():
        column = system.attributes[attribute]
        is_concept = _marked(system, attribute, CONCEPT)
        in_doubt = set_of(is_concept | _marked(system, attribute, LOST))
        for code in np.unique(decision.codes[is_concept]).tolist():
            in_class = decision.codes == code
            known = set_of(in_class & (column.raw.sizes > 0))
            its_own = set_of(in_class & is_concept)
            in_doubt &= ~its_own
            for position in positions:
                if not blocks[position] & known:
                    blocks[position] &= ~its_own
        for position in positions:
            blocks[position] &= ~in_doubt
    return replace(conditions, blocks=blocks)


def _marked(system: System, attribute: int, mark: str) -> Bools:
    return np.isin(np.arange(len(system)), marked(system.attributes[attribute].marks, mark))


def _by_attribute(conditions: Conditions) -> dict[int, list[int]]:
    positions: dict[int, list[int]] = {}
    for position, test in enumerate(conditions.tests):
        positions.setdefault(test.attribute, []).append(position)
    return positions


def _own_blocks(conditions: Conditions, positions: Sequence[int], system: System, attribute: int) -> dict[int, Objects]:
    """For each object whose value is known, the block of that value. With cuts, it lies between the two nearest."""
    raw = system.attributes[attribute].raw
    known = np.flatnonzero(raw.sizes).tolist()
    if isinstance(conditions.tests[positions[0]], LikeCell):
        kind = similarities_in(system).cells(attribute, 1).kind
        of_kind = {}
        for position in positions:
            test = conditions.tests[position]
            if isinstance(test, LikeCell) and test.scale == 1:
                of_kind[kind[test.example]] = conditions.blocks[position]
        return {x: of_kind[kind[x]] for x in known}
    everyone = (1 << len(system)) - 1
    below = [*(conditions.blocks[position] for position in positions[::2]), everyone]
    above = [everyone, *(conditions.blocks[position] for position in positions[1::2])]
    rank = number_line(raw).rank
    return {x: below[rank[x]] & above[rank[x]] for x in known}


class CharacteristicSets:
    """K(x) is the intersection of the blocks of x's values. The `conditions` are those that `with_marks` gives."""

    def __init__(self, conditions: Conditions, system: System, decision: Decision) -> None:
        everyone = (1 << len(system)) - 1
        codes = decision.codes.tolist()
        self.sets = [everyone] * len(system)
        for attribute, positions in tracked(list(_by_attribute(conditions).items()), FINDING_CONDITIONS):
            of_class: dict[int, Objects] = {}
            for x, block in _own_blocks(conditions, positions, system, attribute).items():
                self.sets[x] &= block
                of_class[codes[x]] = of_class.get(codes[x], 0) | block
            for x in marked(system.attributes[attribute].marks, CONCEPT):
                self.sets[x] &= of_class.get(codes[x], everyone)

    def lower(self, in_x: Bools) -> Bools:
        """The union of the K(x), for x in X, that lie inside X."""
        outside = set_of(~in_x)
        return self._union([self.sets[x] for x in np.flatnonzero(in_x) if not self.sets[x] & outside])

    def upper(self, in_x: Bools) -> Bools:
        """The union of the K(x), for x in X."""
        return self._union([self.sets[x] for x in np.flatnonzero(in_x)])

    def _union(self, sets: list[Objects]) -> Bools:
        return members_of(reduce(or_, sets, 0), len(self.sets))
