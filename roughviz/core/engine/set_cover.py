"""The fewest rules that cover some objects. A rule is a position in a list, and an earlier one wins a tie."""

import heapq
from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import accumulate
from operator import and_, or_

from roughviz.core.engine.object_sets import Objects, positions_in

_MOST_RULES = 2_000
_DEEPEST = 150


class _TooLongError(Exception):
    pass


def cover(covers: Sequence[Objects], lengths: Sequence[int], wanted: Objects, steps: int) -> tuple[list[int], bool]:
    """The rules, and whether they are known to be the smallest set. Past so many `steps`, it is a greedy cover."""
    shortest: dict[Objects, int] = {}
    for rule in sorted(range(len(covers)), key=lengths.__getitem__):
        shortest.setdefault(covers[rule], rule)
    rules = sorted(shortest.values())
    greedy = _greedy(rules, covers, lengths, wanted)
    if len(rules) > _MOST_RULES:
        return greedy, False
    try:
        return _smallest(rules, covers, lengths, wanted, steps), True
    except _TooLongError:
        return greedy, False


def _greedy(rules: list[int], covers: Sequence[Objects], lengths: Sequence[int], left: Objects) -> list[int]:
    """Take the rule that covers most of what is left. At the end, remove those that the others make needless."""
    queue = sorted((-covers[rule].bit_count(), lengths[rule], rule) for rule in rules)
    taken = []
    while left:
        was, length, rule = heapq.heappop(queue)
        now = -(covers[rule] & left).bit_count()
        if now == was:  # the others can only have become worse
            taken.append(rule)
            left &= ~covers[rule]
        elif now:
            heapq.heappush(queue, (now, length, rule))
    covered = [covers[rule] for rule in taken]
    return sorted(rule for rule, goes in zip(taken, needless(covered, covered), strict=True) if not goes)


def _smallest(
    rules: list[int], covers: Sequence[Objects], lengths: Sequence[int], wanted: Objects, steps: int
) -> list[int]:
    """The fewest rules, and then the fewest conditions. It tries each rule for the object that has the fewest."""
    rules_for: dict[int, list[int]] = {x: [] for x in positions_in(wanted).tolist()}
    for rule in rules:
        for x in positions_in(covers[rule]).tolist():
            rules_for[x].append(rule)
    hardest_first = sorted(rules_for, key=lambda x: len(rules_for[x]))
    needed = {rules_for[x][0] for x in hardest_first if len(rules_for[x]) == 1}
    for rule in needed:
        wanted &= ~covers[rule]
    depth = 0

    @cache
    def best(left: Objects) -> tuple[int, int, list[int]]:
        nonlocal steps, depth
        if not left:
            return 0, 0, []
        skipped, x = next((place, x) for place, x in enumerate(hardest_first) if left >> x & 1)
        steps -= len(rules_for[x]) + skipped // 8
        if steps < 0 or depth > _DEEPEST:
            raise _TooLongError
        depth += 1
        options = []
        for rule in rules_for[x]:
            count, conditions, others = best(left & ~covers[rule])
            options.append((count + 1, conditions + lengths[rule], sorted([rule, *others])))
        depth -= 1
        return min(options)

    return sorted([*needed, *best(wanted)[2]])


def needless(matches: Sequence[Objects], wanted: Sequence[Objects]) -> Iterator[bool]:
    """For each rule in turn, whether what is `wanted` of it is matched by those that stay before it or any after it."""
    from_the_end = accumulate(reversed(matches[1:]), or_, initial=0)
    matched_before = 0
    for own, objects, matched_after in zip(matches, wanted, reversed(list(from_the_end)), strict=False):
        can_go = not objects & ~(matched_before | matched_after)
        if not can_go:
            matched_before |= own
        yield can_go


def shorten(blocks: Sequence[Objects], added: Sequence[int], outside: Objects) -> Iterator[int]:
    """In the order added, remove each condition without which the rule still matches nothing outside."""
    from_the_end = accumulate((blocks[condition] for condition in reversed(added[1:])), and_, initial=outside)
    by_those_kept = outside
    for condition, by_later_ones in zip(added, reversed(list(from_the_end)), strict=False):
        if by_those_kept & by_later_ones:
            by_those_kept &= blocks[condition]
            yield condition


def matched(blocks: Sequence[Objects], conditions: Sequence[int], among: Objects) -> Objects:
    return reduce(and_, map(blocks.__getitem__, conditions), among)


def one_value_reduct(blocks: Sequence[Objects], outsiders: Objects) -> tuple[int, ...]:
    """Drop each condition that is not needed, starting with the one that fewest objects meet."""
    rarest_first = sorted(range(len(blocks)), key=lambda condition: blocks[condition].bit_count())
    return tuple(sorted(shorten(blocks, rarest_first, outsiders)))
