"""α on its way from 0 to 1. Whatever is asked at one α is answered together with how far up that answer holds."""

import math
from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

import numpy as np

from roughviz.core.engine.apart import ByBits
from roughviz.core.engine.conflicts import Conflict
from roughviz.core.engine.relation import Tolerance
from roughviz.core.engine.similarities import Similarities
from roughviz.core.engine.similarity import TOLERANCE
from roughviz.core.model.cells import Floats, Ints
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import tracked
from roughviz.text.language import later

_STOPS = 20
"""Pairs are looked for at the last of this many α below the present one, so that many checks share their bits."""
_BAND_PAIRS = 2**21
_FEW_OBJECTS = 300
_MOST_REMEMBERED = 20_000
_CHANGES_AHEAD = 64


@dataclass
class _Failures:
    """The ranges (lows[i], highs[i]] of α in which one choice confuses a pair, among the bands read so far."""

    lows: list[float] = field(default_factory=list)
    highs: list[float] = field(default_factory=list)
    bands_read: int = 0

    def add(self, lows: Floats, highs: Floats) -> None:
        opens = highs > lows + TOLERANCE
        if opens.any():
            lows, highs = np.sort(np.append(lows[opens], self.lows)), np.sort(np.append(highs[opens], self.highs))
            gaps = lows[1:] > highs[:-1] + TOLERANCE
            self.lows, self.highs = lows[np.append(True, gaps)].tolist(), highs[np.append(gaps, True)].tolist()

    def around(self, alpha: float) -> tuple[bool, float]:
        """Whether α is in a range, and the next edge."""
        following = bisect_right(self.highs, alpha)
        if following == len(self.highs):
            return False, 1.0
        return (True, self.highs[following]) if self.lows[following] <= alpha else (False, self.lows[following])


class Sweep:
    """It stands just above `above`, and only moves up. All that it has said since it moved holds up to `up_to`.

    A pair is confused from where it must stay apart up to its least SIM on the choice. So a choice fails on a union
    of ranges, which is found once, and only as far as it is needed.
    """

    def __init__(
        self, similarities: Similarities, at_one: Conflict, name: str, starts: Callable[[Ints, Ints], Floats] | None
    ) -> None:
        """Conflicts only grow with α. `at_one` has them all, and `starts` gives the α above which a pair has one."""
        self._similarities, self._starts, self._everything = similarities, starts, similarities.system.choose()
        self._ever_apart = ByBits(Tolerance(similarities, 1.0, self._everything), at_one, name).rows()
        self._everyone, self._bands = np.arange(len(similarities.system)), _growing_bands(len(similarities.system))
        self._failures: dict[Choice, _Failures] = {}
        self._changes: dict[Choice, Floats] = {}
        self._remembered: dict[Hashable, tuple[float, float]] = {}
        self.above, self.up_to = 0.0, 1.0
        self.checks: dict[Choice, bool] = {}
        """What `passes` has said since the last move, in order."""

    def move_to(self, above: float) -> None:
        self.above, self.up_to, self.checks = above, 1.0, {}

    @property
    def alpha(self) -> float:
        """The α at which just the SIMs beyond `above` and its tolerance count."""
        return min(1.0, self.above + 2 * TOLERANCE)

    def hold_to(self, edge: float) -> None:
        self.up_to = min(self.up_to, edge)

    def passes(self, choice: Choice) -> bool:
        failures = self._failures.get(choice) or self._failures.setdefault(choice, _Failures())
        fails, edge = failures.around(self.above + TOLERANCE)
        if not fails and failures.bands_read < len(self._bands):
            relation = Tolerance(self._similarities, max(math.floor(self.above * _STOPS) / _STOPS, TOLERANCE), choice)
            for rows in tracked(self._bands[failures.bands_read :], later("Finding where a choice fails")):
                self._read(relation, rows, failures)
                fails, edge = failures.around(self.above + TOLERANCE)
                if fails:
                    break
        self.hold_to(edge)
        self.checks[choice] = not fails
        return not fails

    def _read(self, relation: Tolerance, rows: range, failures: _Failures) -> None:
        first, second = relation.pairs_within(self._ever_apart, rows)
        failures.bands_read += 1
        if not len(first):
            return
        band, columns = self._everyone[rows.start : rows.stop], self._everyone[rows.start :]

        def least_sim(choice: Choice) -> Floats:
            if 8 * len(first) < len(band) * len(columns):
                return self._similarities.least_sim_in_pairs(choice, first, second)
            return self._similarities.least_sim(choice, band, columns)[first - rows.start, second - rows.start]

        lows = least_sim(self._everything)
        if self._starts:
            lows = np.maximum(lows, self._starts(first, second))
        failures.add(lows, least_sim(relation.choice))

    def depend_on(self, choice: Choice) -> None:
        """Hold no further than the relation of this choice stays as it is."""
        beyond, coming = self.above + TOLERANCE, self._changes.get(choice, np.empty(0))
        if (following := int(coming.searchsorted(beyond, "right"))) == len(coming):
            if len(self._changes) > _MOST_REMEMBERED:
                self._changes.clear()
            following, coming = 0, self._next_changes(choice, beyond)
            self._changes[choice] = coming
        self.hold_to(float(coming[following]))

    def _next_changes(self, choice: Choice, beyond: float) -> Floats:
        parts, coming = self._similarities.cells_in(choice), np.ones(1)
        candidates: Iterable[Floats] = self._similarities.least_sim_by_rows(choice, self._everyone)
        if len(self._everyone) > _FEW_OBJECTS and all(part.tabulated for part in parts):
            candidates = (part.occurring() for part in parts)  # more than need be, but with no look at any pair
        for values in candidates:
            coming = np.union1d(coming, values[(values > beyond) & (values < coming[-1])])[:_CHANGES_AHEAD]
        return coming

    def remembered(self, key: Hashable, work: Callable[[], float]) -> float:
        """A number that is worked out again only once α has passed something that it depends on."""
        value, edge = self._remembered.get(key, (0.0, 0.0))
        if edge <= self.above + TOLERANCE:
            if len(self._remembered) > _MOST_REMEMBERED:
                self._remembered.clear()
            so_far, self.up_to = self.up_to, 1.0
            value, edge = self._remembered[key] = work(), self.up_to
            self.up_to = so_far
        self.hold_to(edge)
        return value


def _growing_bands(objects: int) -> list[range]:
    """Small ones first, since a few rows are usually enough to show that a choice fails."""
    bands, start, most = [], 0, max(1, _BAND_PAIRS // objects // 64) * 64
    while start < objects:
        bands.append(range(start, min(objects, start + min(most, 64 + 3 * start))))
        start = bands[-1].stop
    return bands
