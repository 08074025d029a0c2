"""Certain rules "at least as good as x on C → at least t". With D⁻ and the ranks turned round, they say "at most".

Here t is the worst decision in the cone of x, and C is a minimal set of attributes that keeps it so. A rule covers
the objects that it matches and whose own t is the same. Sets of objects are the bits of one integer.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from roughviz.engine import bits
from roughviz.engine.bits import Bits
from roughviz.engine.budget import MOST_RESULTS, Budget
from roughviz.model.cells import Ints
from roughviz.model.language import later
from roughviz.model.progress import tracked
from roughviz.theory.dominance import Cones, KeptOut

MOST_FOR_SMALLEST = 100
"""Among more objects than this, the smallest set of rules is not looked for."""


class Found(NamedTuple):
    x: int
    attributes: list[int]
    matches: int


def certain_rules(cones: Cones, ranks: Ints, budget: Budget) -> tuple[list[tuple[int, Found]], bool]:
    """Each rule with the rank that it concludes, and whether they are known to be a smallest set."""
    least = cones.least(ranks)
    rules = []
    is_smallest = True
    for rank in tracked(np.unique(least[least > ranks.min()])[::-1].tolist(), later("Finding rules")):
        goal = np.flatnonzero(least == rank)
        outsiders = bits.pack(ranks[None] < rank)
        cover = _smallest(cones, goal.tolist(), outsiders, budget) if cones.objects <= MOST_FOR_SMALLEST else None
        if cover is None:
            is_smallest = False
            cover = _greedy(cones, goal, _as_set(outsiders))
        rules += [(rank, rule) for rule in cover]
    return rules, is_smallest


def _as_set(row: Bits) -> int:
    return int.from_bytes(row.tobytes(), "little")


def _smallest(cones: Cones, goal: list[int], outsiders: Bits, budget: Budget) -> list[Found] | None:
    """The fewest rules, and then the fewest conditions. It is None if the time runs out."""
    candidates = []
    for x in goal:
        value_reducts = KeptOut(cones.of(x), outsiders).minimal_sets(MOST_RESULTS, budget.left)
        if not value_reducts.complete:
            return None
        candidates += [Found(x, kept, _as_set(cones.of(x).on(kept))) for kept in value_reducts]
    everyone = sum(1 << x for x in goal)
    # Breadth first, with the best way to leave each set uncovered: its conditions, then its rules in order.
    ways: dict[int, tuple[int, list[int]]] = {everyone: (0, [])}
    while 0 not in ways:
        longer: dict[int, tuple[int, list[int]]] = {}
        for left, (conditions, chosen) in ways.items():
            if budget.is_spent:
                return None
            first = left & -left
            for number, rule in enumerate(candidates):
                if rule.matches & first:
                    way = (conditions + len(rule.attributes), sorted([*chosen, number]))
                    rest = left & ~rule.matches
                    longer[rest] = min(way, longer.get(rest, way))
        ways = longer
    return [candidates[number] for number in ways[0][1]]


def _greedy(cones: Cones, goal: Ints, outsiders: int) -> list[Found]:
    """Each rule starts from the uncovered object that has the largest cone."""
    covered = 0
    rules = []
    for x in goal[np.argsort(-cones.matrix[goal].sum(axis=1), kind="stable")].tolist():
        if not covered >> x & 1:
            rules.append(_shortened(x, list(map(_as_set, cones.by_attribute[:, x])), outsiders))
            covered |= rules[-1].matches
    return rules


def _shortened(x: int, blocks: Sequence[int], outsiders: int) -> Found:
    """Drop each condition that is not needed, starting with the one that fewest objects meet."""
    kept = sorted(range(len(blocks)), key=lambda attribute: blocks[attribute].bit_count())
    for attribute in list(kept):
        others = [other for other in kept if other != attribute]
        if not _meeting(blocks, others) & outsiders:
            kept = others
    return Found(x, sorted(kept), _meeting(blocks, kept))


def _meeting(blocks: Sequence[int], attributes: list[int]) -> int:
    matches = -1
    for attribute in attributes:
        matches &= blocks[attribute]
    return matches
