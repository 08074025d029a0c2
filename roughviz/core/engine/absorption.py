"""The absorption laws: a ∧ (a ∨ b) = a, and a ∨ (a ∧ b) = a."""

import math
from collections.abc import Iterable


def absorb(smallest_first: Iterable[frozenset[int]], most: float = math.inf) -> list[frozenset[int]]:
    """The sets that contain no other, in order. It gives up once it has found more than `most`."""
    minimal: list[frozenset[int]] = []
    for candidate in smallest_first:
        if not any(map(candidate.issuperset, minimal)):
            minimal.append(candidate)
        if len(minimal) > most:
            break
    return minimal
