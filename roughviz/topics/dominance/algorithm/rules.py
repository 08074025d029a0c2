"""Certain rules "at least as good as x on C → at least t". With D⁻ and the ranks turned round, they say "at most".

Here t is the worst decision in the cone of x, and C is a minimal set of attributes that keeps it so. A rule covers
the objects that it matches and whose own t is the same.
"""

from typing import NamedTuple

import numpy as np

from roughviz.core.engine.budget import Budget
from roughviz.core.engine.hitting import minimal_conditions
from roughviz.core.engine.object_sets import Objects, set_of
from roughviz.core.engine.set_cover import cover, matched, one_value_reduct
from roughviz.core.model.cells import Ints
from roughviz.core.model.progress import tracked
from roughviz.text.language import later
from roughviz.topics.dominance.algorithm.cones import Cones

MOST_FOR_SMALLEST = 100
"""Among more objects than this, the smallest set of rules is not looked for."""
_MOST_STEPS = 50_000


class Found(NamedTuple):
    x: int
    attributes: tuple[int, ...]
    matches: Objects


def certain_rules(cones: Cones, ranks: Ints, budget: Budget) -> tuple[list[tuple[int, Found]], bool]:
    """Each rule with the rank that it concludes, and whether they are known to be a smallest set."""
    least = cones.least(ranks)
    rules = []
    is_smallest = True
    for rank in tracked(np.unique(least[least > ranks.min()])[::-1].tolist(), later("Finding rules")):
        goal = np.flatnonzero(least == rank)
        outsiders = set_of(ranks < rank)
        chosen = _smallest(cones, goal.tolist(), outsiders, budget) if cones.objects <= MOST_FOR_SMALLEST else None
        if chosen is None:
            is_smallest = False
            chosen = _greedy(cones, goal, outsiders)
        rules += [(rank, rule) for rule in chosen]
    return rules, is_smallest


def _smallest(cones: Cones, goal: list[int], outsiders: Objects, budget: Budget) -> list[Found] | None:
    """The fewest rules, and then the fewest conditions. It is None if that takes too long."""
    candidates = []
    for x in goal:
        blocks = cones.blocks(x)
        value_reducts = minimal_conditions(blocks, outsiders, budget)
        if not value_reducts.complete:
            return None
        candidates += [Found(x, kept, matched(blocks, kept, -1)) for kept in value_reducts]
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
            blocks = cones.blocks(x)
            kept = one_value_reduct(blocks, outsiders)
            rules.append(Found(x, kept, matched(blocks, kept, -1)))
            covered |= rules[-1].matches
    return rules
