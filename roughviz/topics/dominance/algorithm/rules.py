"""Certain rules "at least as good as x on C → at least t". With D⁻ and the ranks turned round, they say "at most".

Here t is the worst decision in the cone of x, and C is a minimal set of attributes that keeps it so. A rule covers
the objects that it matches and whose own t is the same.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from roughviz.core.engine.budget import MOST_RESULTS, Budget
from roughviz.core.engine.object_sets import Objects, set_of
from roughviz.core.engine.set_cover import cover
from roughviz.core.model.cells import Bools, Ints
from roughviz.core.model.progress import tracked
from roughviz.text.language import later
from roughviz.topics.dominance.algorithm.cones import Cones, KeptOut

MOST_FOR_SMALLEST = 100
"""Among more objects than this, the smallest set of rules is not looked for."""
_MOST_STEPS = 50_000


class Found(NamedTuple):
    x: int
    attributes: list[int]
    matches: Objects


def certain_rules(cones: Cones, ranks: Ints, budget: Budget) -> tuple[list[tuple[int, Found]], bool]:
    """Each rule with the rank that it concludes, and whether they are known to be a smallest set."""
    least = cones.least(ranks)
    rules = []
    is_smallest = True
    for rank in tracked(np.unique(least[least > ranks.min()])[::-1].tolist(), later("Finding rules")):
        goal = np.flatnonzero(least == rank)
        outsiders = ranks < rank
        chosen = _smallest(cones, goal.tolist(), outsiders, budget) if cones.objects <= MOST_FOR_SMALLEST else None
        if chosen is None:
            is_smallest = False
            chosen = _greedy(cones, goal, set_of(outsiders))
        rules += [(rank, rule) for rule in chosen]
    return rules, is_smallest


def _smallest(cones: Cones, goal: list[int], outsiders: Bools, budget: Budget) -> list[Found] | None:
    """The fewest rules, and then the fewest conditions. It is None if that takes too long."""
    candidates = []
    for x in goal:
        value_reducts = KeptOut(cones.of(x), outsiders[None]).minimal_sets(MOST_RESULTS, budget.left)
        if not value_reducts.complete:
            return None
        candidates += [Found(x, kept, cones.members(x, kept)) for kept in value_reducts]
    everyone = sum(1 << x for x in goal)
    covers = [rule.matches & everyone for rule in candidates]
    taken, is_smallest = cover(covers, [len(rule.attributes) for rule in candidates], everyone, _MOST_STEPS)
    return [candidates[number] for number in taken] if is_smallest else None


def _greedy(cones: Cones, goal: Ints, outsiders: Objects) -> list[Found]:
    """Each rule starts from the uncovered object that has the largest cone."""
    covered = 0
    rules = []
    for x in goal[np.argsort(-cones.matrix[goal].sum(axis=1), kind="stable")].tolist():
        if not covered >> x & 1:
            rules.append(_shortened(x, cones.blocks(x), outsiders))
            covered |= rules[-1].matches
    return rules


def _shortened(x: int, blocks: Sequence[Objects], outsiders: Objects) -> Found:
    """Drop each condition that is not needed, starting with the one that fewest objects meet."""
    kept = sorted(range(len(blocks)), key=lambda attribute: blocks[attribute].bit_count())
    for attribute in list(kept):
        others = [other for other in kept if other != attribute]
        if not _meeting(blocks, others) & outsiders:
            kept = others
    return Found(x, sorted(kept), _meeting(blocks, kept))


def _meeting(blocks: Sequence[Objects], attributes: list[int]) -> Objects:
    matches = -1
    for attribute in attributes:
        matches &= blocks[attribute]
    return matches
