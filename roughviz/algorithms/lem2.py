"""Grzymala-Busse's LEM2: cover each decision class with short rules, one condition at a time.

A condition is a position in the list of blocks. A set of objects is an integer, so & is the intersection.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from operator import and_, or_

from roughviz.engine.budget import Budget
from roughviz.engine.object_sets import Objects, set_of
from roughviz.model.language import later
from roughviz.model.progress import task, tracked
from roughviz.model.system import Decision
from roughviz.theory.approximation import Classes, lower, upper

FINDING_RULES = later("Finding rules")


@dataclass(frozen=True, slots=True)
class Pick:
    """A condition that was added to a rule."""

    condition: int
    holds: int
    """How many objects of the goal meet it."""
    rival: int | None
    """The next in line of the candidates that hold as many."""


@dataclass(frozen=True, slots=True)
class FoundRule:
    picks: tuple[Pick, ...]
    kept: tuple[int, ...]
    """The conditions that were not removed again."""
    to_cover: Objects
    """What was still to cover when the rule was started."""
    matches: Objects

    @property
    def added(self) -> tuple[int, ...]:
        return tuple(pick.condition for pick in self.picks)


@dataclass(frozen=True)
class Covering:
    """The rules for one decision."""

    decision: int
    members: Objects
    target: Objects
    found: list[FoundRule]
    is_needless: list[bool]
    complete: bool
    """False if the budget ran out before everything was covered."""

    @property
    def rules(self) -> list[FoundRule]:
        return [rule for rule, goes in zip(self.found, self.is_needless, strict=True) if not goes]

    @property
    def uncovered(self) -> Objects:
        return self.members & ~reduce(or_, (rule.matches for rule in self.found), 0)


def lem2(
    blocks: Sequence[Objects], classes: Classes, decision: Decision, possible: bool, budget: Budget
) -> Iterator[Covering]:
    """The target of certain rules is the decision class, and that of `possible` rules is its upper approximation."""
    everyone = (1 << len(decision.codes)) - 1
    for code in tracked(range(len(decision.classes)), FINDING_RULES):
        in_class = decision.codes == code
        in_target = upper(classes, in_class) if possible else in_class
        target = set_of(in_target)
        to_cover = set_of(lower(classes, in_target))
        # Each decision gets its share of the time, so that rules that are cut short still speak for all.
        share = Budget(budget.left / (len(decision.classes) - code))
        found = list(share.within(cover(blocks, target, to_cover, everyone)))
        complete = not found or not found[-1].to_cover & ~found[-1].matches
        yield Covering(code, set_of(in_class), target, found, list(needless(found, to_cover)), complete)


def cover(blocks: Sequence[Objects], target: Objects, to_cover: Objects, everyone: Objects) -> Iterator[FoundRule]:
    outside = everyone & ~target
    order = by_size(blocks)
    objects = to_cover.bit_count()
    with task(FINDING_RULES) as report:
        while to_cover:
            report(1 - to_cover.bit_count() / objects)
            picks = tuple(grow(blocks, order, to_cover, outside, everyone))
            kept = shorten(blocks, [pick.condition for pick in picks], outside)
            matches = matched(blocks, kept, everyone)
            yield FoundRule(picks, tuple(kept), to_cover, matches)
            to_cover &= ~matches


def grow(
    blocks: Sequence[Objects], among: Sequence[int], goal: Objects, outside: Objects, matches: Objects
) -> Iterator[Pick]:
    """While the rule matches outside the target, add the condition that holds most of the goal."""
    while matches & outside:
        holds = candidates(blocks, among, goal, matches)
        most = max(holds.values())
        tied = (condition for condition, held in holds.items() if held == most)
        best = next(tied)
        yield Pick(best, most, rival=next(tied, None))
        goal &= blocks[best]
        matches &= blocks[best]
        among = list(holds)  # what is no candidate now never will be


def candidates(blocks: Sequence[Objects], among: Sequence[int], goal: Objects, matches: Objects) -> dict[int, int]:
    """The conditions that meet the goal and would narrow the rule, each with how much of the goal it holds."""
    holds = {}
    for condition in among:
        block = blocks[condition]
        in_goal = block & goal
        if in_goal and matches & block != matches:
            holds[condition] = in_goal.bit_count()
    return holds


def shorten(blocks: Sequence[Objects], added: list[int], outside: Objects) -> list[int]:
    """In the order added, remove each condition without which the rule still matches nothing outside."""
    kept = added
    for condition in added:
        rest = [other for other in kept if other != condition]
        if not matched(blocks, rest, outside):
            kept = rest
    return kept


def needless(rules: Sequence[FoundRule], to_cover: Objects) -> Iterator[bool]:
    """For each rule in turn, whether those that stay before it and all after it cover everything."""
    from_the_end = accumulate((rule.matches for rule in reversed(rules[1:])), or_, initial=0)
    covered_before = 0
    for rule, covered_after in zip(rules, reversed(list(from_the_end)), strict=False):
        can_go = not to_cover & ~(covered_before | covered_after)
        if not can_go:
            covered_before |= rule.matches
        yield can_go


def matched(blocks: Sequence[Objects], conditions: Sequence[int], among: Objects) -> Objects:
    return reduce(and_, map(blocks.__getitem__, conditions), among)


def by_size(blocks: Sequence[Objects]) -> list[int]:
    """The order in which ties are won: the smaller block, and then the first."""
    return sorted(range(len(blocks)), key=lambda condition: blocks[condition].bit_count())
