"""Of a chain of blocks, each within the next, only one can be LEM2's best condition. So the others are not scored."""

from bisect import bisect_left
from collections.abc import Sequence

from roughviz.core.engine.object_sets import Objects


def _is_beaten(blocks: Sequence[Objects], chain: range, place: int, goal: Objects, matches: Objects) -> bool:
    """It would not narrow the rule, or a smaller block holds as much of the goal."""
    block = blocks[chain[place]]
    if matches & block == matches:
        return True
    smaller = blocks[chain[place - 1]] if place else 0
    return goal & block == goal & smaller


def trimmed(blocks: Sequence[Objects], chain: range, goal: Objects, matches: Objects) -> range:
    """The chain up to its best condition. As a rule grows, what is cut off here never becomes the best again."""
    if not _is_beaten(blocks, chain, len(chain) - 1, goal, matches):
        return chain
    narrowing = bisect_left(chain, True, key=lambda condition: matches & blocks[condition] == matches)
    most_held = goal & blocks[chain[narrowing - 1]] if narrowing else 0
    if not most_held:
        return range(0)
    smallest = bisect_left(chain, True, hi=narrowing, key=lambda condition: most_held & blocks[condition] == most_held)
    return chain[: smallest + 1]
