"""Of a chain of blocks, each within the next, only one can be LEM2's best condition. So the others are not scored."""

from bisect import bisect_left
from collections.abc import Sequence

from roughviz.core.engine.object_sets import Objects


def trimmed(blocks: Sequence[Objects], chain: range, goal: Objects, matches: Objects) -> range:
    """The chain up to its best condition. As a rule grows, what is cut off here never becomes the best again."""
    last = blocks[chain[-1]]
    smaller = blocks[chain[-2]] if len(chain) > 1 else 0
    if matches & last != matches and goal & last != goal & smaller:  # it narrows the rule, and holds the most
        return chain
    narrowing = bisect_left(chain, True, key=lambda condition: matches & blocks[condition] == matches)
    most_held = goal & blocks[chain[narrowing - 1]] if narrowing else 0
    if not most_held:
        return range(0)
    smallest = bisect_left(chain, True, hi=narrowing, key=lambda condition: most_held & blocks[condition] == most_held)
    return chain[: smallest + 1]
