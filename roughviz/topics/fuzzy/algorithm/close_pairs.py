"""The fuzzy dependency of many choices, from a list of pairs that shrinks as attributes are added.

Fewer attributes only raise R. So a pair can lower pos(x) only while its R is above 1 − pos(x) of all attributes.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from roughviz.core.engine.similarities import Similarities
from roughviz.core.engine.similarity import TOLERANCE
from roughviz.core.model.cells import Floats, Ints
from roughviz.core.model.choice import Choice

_CHUNK = 2**16


@dataclass(frozen=True)
class _Pairs:
    """A few at a time, so that they stay in the processor's cache."""

    first: Ints
    second: Ints
    r: Floats
    harmless: Floats
    """The R at or below which the pair lowers neither object's pos."""

    def still_close(self, r: Floats) -> _Pairs:
        kept = np.flatnonzero(r > self.harmless)
        return _Pairs(self.first.take(kept), self.second.take(kept), r.take(kept), self.harmless.take(kept))


class ClosePairs:
    """The pairs with different decisions that some attributes leave too similar. `positive` is of all attributes."""

    def __init__(self, similarities: Similarities, decisions: Ints, positive: Floats) -> None:
        self._similarities = similarities
        self._nearest = 1 - positive
        everyone = np.arange(len(decisions))
        all_pairs = []
        for rows in np.array_split(everyone, len(everyone) ** 2 // (4 * _CHUNK) + 1):
            row, second = np.nonzero((decisions[rows, None] != decisions) & (rows[:, None] < everyone))
            first = rows[row]
            harmless = np.minimum(self._nearest[first], self._nearest[second])
            all_pairs.append(_Pairs(first, second, np.ones(len(first)), harmless))
        self._known = {Choice([0] * len(similarities.system.names)): all_pairs}

    def _narrowed(self, choice: Choice) -> Iterator[_Pairs]:
        """It starts from the largest part of the choice that was remembered."""
        parts = [known for known in self._known if choice.only(known.attributes) == known]
        start = max(parts, key=lambda known: len(known.attributes))
        rest = [self._similarities.cells(*item) for item in enumerate(choice) if item[1] and not start[item[0]]]
        for known_pairs in self._known[start]:
            pairs = known_pairs
            for cells in rest:
                if len(pairs.r):
                    pairs = pairs.still_close(np.minimum(pairs.r, cells.sims_in_pairs(pairs.first, pairs.second)))
            if len(pairs.r):
                yield pairs

    def remember(self, choice: Choice) -> None:
        """A hint for speed: choices that hold this one are about to be asked for."""
        self._known[choice] = list(self._narrowed(choice))

    def dependency(self, choice: Choice) -> float:
        nearest = self._nearest.copy()
        for pairs in self._narrowed(choice):
            np.maximum.at(nearest, pairs.first, pairs.r)
            np.maximum.at(nearest, pairs.second, pairs.r)
        return float((1 - nearest).mean())

    def _counts(self, choice: Choice) -> Iterator[int]:
        return (int(np.count_nonzero(pairs.r > pairs.harmless + TOLERANCE)) for pairs in self._narrowed(choice))

    def count(self, choice: Choice) -> int:
        return sum(self._counts(choice))

    def remain(self, choice: Choice) -> bool:
        return any(self._counts(choice))
