"""Grzymala-Busse's LEM2: cover each decision class with short rules, one condition at a time.

A condition is a position in the list of blocks. A set of objects is an integer, so & is the intersection.

Two cuts on one attribute are written as one interval, but count as two. No rule cuts an attribute that an ARFF,
Orange or Rseslib file declares nominal, unless `numbers` names it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

import numpy as np

from roughviz.core.engine.budget import Budget
from roughviz.core.engine.object_sets import Objects, set_of
from roughviz.core.engine.set_cover import matched, needless, shorten
from roughviz.core.model.attribute import Decision
from roughviz.core.model.progress import task
from roughviz.topics.rules.algorithm.chains import trimmed
from roughviz.topics.rules.algorithm.covering import FINDING_RULES, each_decision
from roughviz.topics.rules.definitions.classes import Approximations
from roughviz.topics.rules.definitions.conditions import Conditions, LikeCell
from roughviz.topics.rules.definitions.lers import CharacteristicSets


@dataclass(frozen=True, slots=True)
class FoundRule:
    added: tuple[int, ...]
    kept: tuple[int, ...]
    """The conditions that were not removed again."""
    to_cover: Objects
    """What was still to cover when the rule was started."""
    matches: Objects


@dataclass(frozen=True)
class Covering:
    """The rules for one decision."""

    decision: int
    members: Objects
    target: Objects
    lower: Objects
    """The lower approximation of the concept: all that there is to cover."""
    look_alikes: tuple[int, int] | None
    """The first object of the concept that is not in `lower`, and one of its class that is outside the concept."""
    found: list[FoundRule]
    is_needless: list[bool]

    @property
    def rules(self) -> list[FoundRule]:
        return [rule for rule, goes in zip(self.found, self.is_needless, strict=True) if not goes]

    @property
    def complete(self) -> bool:
        """False if the budget ran out before everything was covered."""
        return not self.lower & ~reduce(or_, (rule.matches for rule in self.found), 0)


def lem2(
    conditions: Conditions, classes: Approximations, decision: Decision, possible: bool, budget: Budget
) -> Iterator[Covering]:
    """The concept of certain rules is the decision class, and that of `possible` rules is its upper approximation.

    A rule may match only the target. That is the concept or, as LERS has it, the concept's lower approximation.
    """
    everyone = (1 << len(decision.codes)) - 1
    for code, share in each_decision(decision, budget):
        in_class = decision.codes == code
        in_concept = classes.upper(in_class) if possible else in_class
        in_lower = classes.lower(in_concept)
        to_cover = set_of(in_lower)
        target = to_cover if isinstance(classes, CharacteristicSets) else set_of(in_concept)
        found = list(share.within(cover(conditions, target, to_cover, everyone)))
        matches = [rule.matches for rule in found]
        is_needless = list(needless(matches, [to_cover & objects for objects in matches]))
        look_alikes = None
        if len(left_out := np.flatnonzero(in_concept & ~in_lower)):
            its_class = classes.upper(np.arange(len(in_concept)) == left_out[0])
            look_alikes = int(left_out[0]), int(np.argmax(its_class & ~in_concept))
        yield Covering(code, set_of(in_class), target, to_cover, look_alikes, found, is_needless)


def cover(conditions: Conditions, target: Objects, to_cover: Objects, everyone: Objects) -> Iterator[FoundRule]:
    outside = everyone & ~target
    cells = [condition for condition, test in enumerate(conditions.tests) if isinstance(test, LikeCell)]
    cells.sort(key=lambda condition: tie_order(conditions.blocks, condition))
    objects = to_cover.bit_count()
    with task(FINDING_RULES) as report:
        while to_cover:
            report(1 - to_cover.bit_count() / objects)
            added = tuple(grow(conditions, cells, to_cover, outside, everyone))
            kept = tuple(shorten(conditions.blocks, added, outside))
            matches = matched(conditions.blocks, kept, everyone)
            yield FoundRule(added, kept, to_cover, matches)
            to_cover &= ~matches


def grow(
    conditions: Conditions, cells: Iterable[int], goal: Objects, outside: Objects, matches: Objects
) -> Iterator[int]:
    """While the rule matches outside the target, add the condition that holds most of the goal.

    `cells` are the conditions that are no cuts, in the order in which they win ties.
    """
    blocks = conditions.blocks
    chains = conditions.chains
    while matches & outside:
        cells = holds = candidates(conditions, cells, goal, matches)  # what is no candidate now never will be
        chains = [trimmed(blocks, chain, goal, matches) for chain in chains if chain]
        contenders = {chain[-1]: (blocks[chain[-1]] & goal).bit_count() for chain in chains if chain}
        if holds:
            best_cell = max(holds, key=holds.__getitem__)
            contenders[best_cell] = holds[best_cell]
        most = max(contenders.values())
        tied = [condition for condition, held in contenders.items() if held == most]
        best = min(tied, key=lambda condition: tie_order(blocks, condition))
        yield best
        holds.pop(best, None)
        goal &= blocks[best]
        matches &= blocks[best]


def candidates(conditions: Conditions, among: Iterable[int], goal: Objects, matches: Objects) -> dict[int, int]:
    """The conditions that meet the goal, each with how much of the goal it holds. None of `among` is in the rule.

    Scales, cuts and similar cells give nested blocks, so there a condition must also narrow the rule.
    """
    blocks = conditions.blocks
    holds = {}
    for condition in among:
        block = blocks[condition]
        in_goal = block & goal
        if in_goal and (conditions.are_classical or matches & block != matches):
            holds[condition] = in_goal.bit_count()
    return holds


def tie_order(blocks: Sequence[Objects], condition: int) -> tuple[int, int]:
    """The smaller block wins a tie, and then the first."""
    return blocks[condition].bit_count(), condition
