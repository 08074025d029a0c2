"""The conditions that a likely rule could take next. A missing cell meets none of them.

The rule's goal is G, and its outsiders are O. A candidate keeps p of G and n of O, with p > 0 and n < |O|.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from roughviz.core.engine.object_sets import Objects, members_of, set_of
from roughviz.core.model.cells import Bools, Ints
from roughviz.core.model.system import System
from roughviz.topics.rules.algorithm.sorted_numbers import SortedNumbers
from roughviz.topics.rules.definitions.conditions import Test, conditions_on
from roughviz.topics.rules.definitions.cuts import Cut, number_line, readable_midway


@dataclass(frozen=True, slots=True)
class Candidate:
    test: Test
    p: int
    n: int
    gain: int
    """p/|G| − n/|O|, times |G| · |O| so that it is a whole number."""


class Offer:
    """All the conditions of a system. The attributes in `cut` offer cuts, and the others offer their cells."""

    def __init__(self, system: System, alpha: float, attributes: Sequence[int], cut: Sequence[int]) -> None:
        self.objects = len(system)
        self.cut = list(cut)
        self.lines = {attribute: number_line(system.attributes[attribute].raw) for attribute in cut}
        self.numbers = SortedNumbers.of([line.rank for line in self.lines.values()], len(system))
        cells = conditions_on(system, alpha, [attribute for attribute in attributes if attribute not in self.lines])
        known = {attribute: set_of(system.attributes[attribute].raw.sizes > 0) for attribute in attributes}
        self.cells = [
            (test, block & known[test.attribute]) for test, block in zip(cells.tests, cells.blocks, strict=True)
        ]
        self._cell_blocks = dict(self.cells)

    def block(self, test: Test) -> Objects:
        if isinstance(test, Cut):
            return set_of(self.lines[test.attribute].meeting(test))
        return self._cell_blocks[test]

    def side(self, objects: Objects) -> Side:
        return Side(objects, self.numbers.among(self.members(objects)))

    def members(self, objects: Objects) -> Bools:
        return members_of(objects, self.objects)


@dataclass(frozen=True, eq=False)
class Side:
    """G or O, with its numbers in order."""

    objects: Objects
    numbers: SortedNumbers

    def __len__(self) -> int:
        return self.objects.bit_count()

    def within(self, offer: Offer, block: Objects) -> Side:
        objects = self.objects & block
        return Side(objects, self.numbers.among(offer.members(objects)) if offer.cut else self.numbers)


class Candidates:
    """Of one moment. `cells` are the conditions on cells that may still be candidates."""

    def __init__(self, offer: Offer, goal: Side, outsiders: Side, cells: Sequence[tuple[Test, Objects]]) -> None:
        self.offer = offer
        self.goal = goal
        self.outsiders = outsiders
        self.cells = []
        self._cell_counts = []
        for test, block in cells:
            in_goal = block & goal.objects
            among_outsiders = block & outsiders.objects
            if in_goal and among_outsiders != outsiders.objects:
                self.cells.append((test, block))
                self._cell_counts.append((in_goal.bit_count(), among_outsiders.bit_count()))

    def after(self, test: Test) -> Candidates:
        block = self.offer.block(test)
        goal = self.goal.within(self.offer, block)
        return Candidates(self.offer, goal, self.outsiders.within(self.offer, block), self.cells)

    def leading(self, most: int) -> list[Candidate]:
        """The greatest gains first. The first wins a tie."""
        found = [*self._best_cells(most), *self._best_cuts(most)]
        return sorted(found, key=lambda candidate: (-candidate.gain, candidate.test.attribute))[:most]

    def _best_cells(self, most: int) -> Iterator[Candidate]:
        goal = len(self.goal)
        outsiders = len(self.outsiders)
        gains = [p * outsiders - n * goal for p, n in self._cell_counts]
        for place in sorted(range(len(gains)), key=gains.__getitem__, reverse=True)[:most]:
            yield Candidate(self.cells[place][0], *self._cell_counts[place], gains[place])

    def _best_cuts(self, most: int) -> Iterator[Candidate]:
        """Each key has two cuts: ≥ just below it, and then < just above it."""
        if not len(self.goal.numbers.keys):
            return
        # A cut that is next to no number of G is worse than one that is: it keeps more of O, and no more of G.
        keys = self.goal.numbers.distinct_keys()
        less_p, equal_p, greater_p = self.goal.numbers.around(keys)
        less_n, equal_n, greater_n = self.outsiders.numbers.around(keys)
        p = _in_turn(equal_p + greater_p, less_p + equal_p)
        n = _in_turn(equal_n + greater_n, less_n + equal_n)
        beyond_the_cut = _in_turn(less_p + less_n, greater_p + greater_n)
        usable = np.flatnonzero((beyond_the_cut > 0) & (n < len(self.outsiders)))
        gains = (p * len(self.outsiders) - n * len(self.goal))[usable]
        greatest = [gains.argmax()] if most == 1 and len(gains) else np.argsort(-gains, kind="stable")[:most]
        for place in greatest:
            cut = usable[place]
            test = self._cut(int(keys[cut // 2]), below=bool(cut % 2))
            yield Candidate(test, int(p[cut]), int(n[cut]), int(gains[place]))

    def _cut(self, key: int, below: bool) -> Cut:
        """Midway between that number and its neighbour within G and O."""
        neighbours = [side.numbers.next_to(key, greater=below) for side in (self.goal, self.outsiders)]
        nearest = min((other for other in neighbours if other is not None), key=lambda other: abs(other - key))
        line, low = divmod(min(key, nearest), self.offer.objects)
        attribute = self.offer.cut[line]
        numbers = self.offer.lines[attribute].numbers
        return Cut(attribute, readable_midway(numbers[low], numbers[low + abs(nearest - key)]), below)


def _in_turn(first: Ints, second: Ints) -> Ints:
    return np.column_stack([first, second]).ravel()
