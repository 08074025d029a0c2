"""Grzymala-Busse's LEM2: cover a set with short rules, one condition at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from operator import and_, or_

from roughviz.engine.object_sets import Objects


@dataclass(frozen=True, slots=True)
class Found:
    """A rule. Conditions are positions in the list of blocks."""

    added: tuple[int, ...]
    """In the order in which they were added."""
    kept: tuple[int, ...]
    to_cover: Objects
    """What was still to cover when the rule was started."""
    matches: Objects


def matched(blocks: Sequence[Objects], conditions: Sequence[int], everyone: Objects) -> Objects:
    return reduce(and_, map(blocks.__getitem__, conditions), everyone)


def by_size(blocks: Sequence[Objects]) -> list[int]:
    """The order in which ties are won: the smaller block, and then the first."""
    return sorted(range(len(blocks)), key=lambda condition: blocks[condition].bit_count())


def candidates(blocks: Sequence[Objects], among: Sequence[int], goal: Objects, matches: Objects) -> dict[int, int]:
    """The conditions that meet the goal and would narrow the rule, each with how much of the goal it holds."""
    return {c: held for c in among if (held := (blocks[c] & goal).bit_count()) and matches & blocks[c] != matches}


def lem2(blocks: Sequence[Objects], target: Objects, to_cover: Objects, everyone: Objects) -> Iterator[Found]:
    outside, order = everyone & ~target, by_size(blocks)
    while to_cover:
        goal, matches, added, among = to_cover, everyone, list[int](), order
        while matches & outside:
            held = candidates(blocks, among, goal, matches)
            best, among = max(held, key=held.__getitem__), list(held)
            goal, matches, added = goal & blocks[best], matches & blocks[best], [*added, best]
        kept = added
        for condition in added:
            rest = [other for other in kept if other != condition]
            kept = kept if matched(blocks, rest, outside) else rest
        matches = matched(blocks, kept, everyone)
        yield Found(tuple(added), tuple(kept), to_cover, matches)
        to_cover &= ~matches


def needless(rules: Sequence[Found], to_cover: Objects) -> Iterator[bool]:
    """For each rule in turn, whether those that stay before it and all after it cover everything."""
    after, before = list(accumulate((rule.matches for rule in rules[:0:-1]), or_, initial=0))[::-1], 0
    for rule, later in zip(rules, after, strict=False):
        can_go = not to_cover & ~(before | later)
        before |= 0 if can_go else rule.matches
        yield can_go
