"""Ranges of α, and how they are written."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from roughviz.core.engine.similarity import TOLERANCE
from roughviz.core.model.given import check_share
from roughviz.text.language import tr
from roughviz.text.words import number


@dataclass(frozen=True)
class Span:
    """The values of α in (above, up_to]."""

    above: float
    up_to: float

    def holds(self, alpha: float) -> bool:
        """Whether `alpha` is in the range."""
        return (self.above == 0 or self.above + TOLERANCE < alpha) and alpha <= self.up_to + TOLERANCE

    def _inward(self, fewest_places: int) -> tuple[int, int, int]:
        for places in range(fewest_places, 13):
            low = math.floor((self.above + TOLERANCE) * 10**places) + 1
            high = math.floor((self.up_to + TOLERANCE / 2) * 10**places)
            if low <= high:
                break
        return low, high, places

    @property
    def first(self) -> str:
        """The lowest α to show. Both ends are rounded inward, so that every α shown is in the span."""
        low, _, places = self._inward(4)
        return number(low / 10**places, places)

    @property
    def last(self) -> str:
        """The highest α to show."""
        _, high, places = self._inward(4)
        return number(high / 10**places, places)

    @property
    def words(self) -> str:
        """The range, as it is written after α."""
        if self.above == 0:
            return tr("up to {last}", last=self.last)
        return tr("from {first} to {last}", first=self.first, last=self.last)

    @property
    def round_alpha(self) -> float:
        """An α near the middle with few digits."""
        low, high, places = self._inward(2)
        return float((low + high) // 2 / 10**places) if low <= high else self.up_to


def position_of(alpha: float, spans: Sequence[Span]) -> int:
    """Among spans that cover (0, 1] in order."""
    check_share(alpha, "α")
    return bisect_left(spans, alpha, key=lambda span: span.up_to + TOLERANCE)
