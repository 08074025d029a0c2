"""The answer for every α."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, permutations

import numpy as np
import pandas as pd

from roughviz.granules.hellinger import TOLERANCE
from roughviz.model.errors import RoughvizError
from roughviz.model.progress import tracked
from roughviz.model.system import System, check_share
from roughviz.model.words import braces, exact, listing, number
from roughviz.reduction.analysis import Result, analyze
from roughviz.reduction.boundaries import occurring_similarities, scale_edges, tidied
from roughviz.reduction.criteria import CRITERIA, criterion_name
from roughviz.reduction.enumeration import reducts_in

MOST_BOUNDARIES = 1_500
GRID = 40
_WORK = 2.5e9
_SMALL_OBJECTS, _SMALL_ATTRIBUTES = 12, 6


@dataclass(frozen=True)
class Span:
    """The values of α in (above, up_to]."""

    above: float
    up_to: float

    def holds(self, alpha: float) -> bool:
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
        _, high, places = self._inward(4)
        return number(high / 10**places, places)

    @property
    def words(self) -> str:
        return f"up to {self.last}" if self.above == 0 else f"from {self.first} to {self.last}"

    @property
    def round_alpha(self) -> float:
        """An α near the middle with few digits."""
        low, high, places = self._inward(2)
        return float((low + high) // 2 / 10**places) if low <= high else self.up_to


@dataclass(frozen=True)
class Row(Span):
    optimal_scale: int
    reduct: tuple[str, ...]


@dataclass(frozen=True)
class Interval(Row):
    core: tuple[str, ...]
    reducts: tuple[tuple[str, ...], ...] | None
    """All of them, for a small system."""
    entropy: tuple[float, ...]
    similar_share: tuple[float, ...]
    """The share of pairs that are similar, at each scale."""


@dataclass(frozen=True, eq=False, repr=False)
class AlphaMap:
    """Iterates over rows of one optimal scale and reduct, equal neighbours merged. `intervals` has the detail.

    Where `exact` is False, the optimal scale is still exact, and the rest was worked out at each `up_to` only.
    """

    system: System
    preserve: str
    search: str
    seed: int
    intervals: tuple[Interval, ...]
    exact: bool

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, position: int) -> Row:
        return self.rows[position]

    def __repr__(self) -> str:
        return self.table().to_string()

    def _repr_html_(self) -> str:
        from roughviz.plot.display import table_html

        return table_html(self.table())

    def runs(self, key: Callable[[Interval], Hashable]) -> list[Interval]:
        """The intervals, with neighbours merged where `key` is the same."""
        groups = (list(group) for _, group in groupby(self.intervals, key))
        return [replace(group[-1], above=group[0].above) for group in groups]

    @cached_property
    def rows(self) -> list[Row]:
        runs = self.runs(lambda interval: (interval.optimal_scale, interval.reduct))
        return [Row(run.above, run.up_to, run.optimal_scale, run.reduct) for run in runs]

    @cached_property
    def changes(self) -> list[Interval]:
        """Like `rows`, but also parted where the core or the list of reducts changes."""
        return self.runs(lambda interval: (interval.optimal_scale, interval.reduct, interval.core, interval.reducts))

    def table(self) -> pd.DataFrame:
        cells, index = [(row.optimal_scale, braces(row.reduct)) for row in self], [row.words for row in self]
        reduct = "reduct" if self.exact else "reduct at the upper end (a grid: it may differ inside)"
        return pd.DataFrame(cells, pd.Index(index, name="α"), ["optimal scale", reduct])

    def row_around(self, alpha: float) -> Row:
        return self.rows[_position(self.rows, alpha)]

    def at(self, alpha: float) -> Row:
        """The row that holds α, with the true reduct at α even where the map is on a grid."""
        row = self.row_around(alpha)
        return row if self.exact else replace(row, reduct=self._analysis(alpha).reduct)

    def _analysis(self, alpha: float) -> Result:
        return analyze(self.system, alpha, self.preserve, self.search, seed=self.seed)

    def neighbours(self, alpha: float) -> tuple[float | None, float | None]:
        """An α in the previous and in the next range where something changes."""
        here = _position(self.changes, alpha)
        before, after = self.changes[:here], self.changes[here + 1 :]
        return (before[-1].round_alpha if before else None), (after[0].round_alpha if after else None)

    def stable_ranges(self, most: int = 3) -> list[Interval]:
        """The widest ranges with one answer in which some pairs are similar and some are not."""
        runs = self.runs(lambda i: (i.optimal_scale, i.reduct, 0 < i.similar_share[0] < 1))
        return sorted((run for run in runs if 0 < run.similar_share[0] < 1), key=lambda r: r.above - r.up_to)[:most]

    def reach(self, alpha: float) -> list[str]:
        """How far the answer at α holds, and which pair ends it on either side."""
        if not self.exact:
            band = self.runs(lambda interval: interval.optimal_scale)
            return [f"The optimal scale is the same for every α {band[_position(band, alpha)].words}."]
        row = self.at(alpha)
        sentences = [f"The scale and this reduct are the same for every α {row.words}."]
        sentences += [self._beyond(row, edge) for edge in (row.above, row.up_to) if 0 < edge < 1]
        inner = self.changes[_position(self.changes, alpha)]
        if (inner.above, inner.up_to) != (row.above, row.up_to):
            every = (
                f" and the reducts are {listing(map(braces, inner.reducts), 4)}"
                if inner.reducts and inner.reducts[1:]
                else ""
            )
            sentences.append(
                f"For α {inner.words}, the core is {braces(inner.core) if inner.core else 'empty'}{every}."
            )
        return sentences

    def _beyond(self, row: Row, edge: float) -> str:
        following = next(interval.up_to for interval in self.intervals if interval.above == edge)
        below, above = self._analysis(edge), self._analysis(following)
        side, other = ("Above", above) if edge == row.up_to else ("Below", below)
        if other.optimal_scale != row.optimal_scale:
            change = f"the optimal scale is {other.optimal_scale}"
        else:
            gained, lost = ([name for name in a if name not in b] for a, b in permutations((other.reduct, row.reduct)))
            parts = [f"{verb} {listing(names, 3)}" for verb, names in (("gains", gained), ("loses", lost)) if names]
            change = f"the reduct {' and '.join(parts)}"
        pair = _deciding_pair(below, above)
        why = f"the pair {pair[0]} and {pair[1]} decides" if pair else "the search ranks its candidates differently"
        return f"{side} that, {change}: {why}."


def _deciding_pair(below: Result, above: Result) -> tuple[str, str] | None:
    """The witness of the first check in the two traces that passes in one and fails in the other."""
    for low, high in zip(below.scale_steps + below.steps, above.scale_steps + above.steps, strict=False):
        if low.looked_at == high.looked_at and bool(low.witness) != bool(high.witness):
            return low.witness or high.witness
    return None


def _position(spans: Sequence[Span], alpha: float) -> int:
    check_share(alpha, "α")
    return next(position for position, span in enumerate(spans) if span.holds(alpha))


def alpha_map(
    system: System, preserve: str | None = None, search: str = "backward", seed: int = 0, *, most: int | None = None
) -> AlphaMap:
    """Split (0, 1] at the similarity values that occur, and analyse each interval.

    >>> alpha_map(example("phones")).reach(0.95)[0]
    'The scale and this reduct are the same for every α from 0.8155 to 1.'

    With more than `most` such values (by default, what takes some seconds), the optimal scale stays exact and the
    rest is worked out on a grid.
    """
    preserve = criterion_name(system, preserve)
    if CRITERIA[preserve].needs_equivalence and not system.single_valued:
        raise RoughvizError(f"Preserving {preserve} needs an equivalence, and here that holds at α = 1 only.")
    if most is None:
        most = min(MOST_BOUNDARIES, max(GRID, int(_WORK / sum(system.depths) / (len(system) ** 2 / 64 + 40_000))))
    occurring = occurring_similarities(system, most)
    bounds = occurring or tidied(np.append(np.arange(1, GRID) / GRID, scale_edges(system, preserve)))
    small = len(system) <= _SMALL_OBJECTS and len(system.attributes) <= _SMALL_ATTRIBUTES
    all_pairs = max(1, math.comb(len(system), 2))
    intervals = []
    for above, up_to in tracked(list(zip([0.0, *bounds], bounds, strict=False)), "Trying every α"):
        try:
            result = analyze(system, up_to, preserve, search, seed=seed)
        except RoughvizError as error:
            raise RoughvizError(f"{error} (At α = {exact(up_to)}.)") from None
        every = tuple(reducts_in(result.question, result.scale_steps.choice, 100, math.inf)) if small else None
        shares = tuple(relation.pairs / all_pairs for relation in result.relations)
        answer = (result.optimal_scale, result.reduct, result.core or ())
        intervals.append(Interval(above, up_to, *answer, every, result.entropy, shares))
    return AlphaMap(system, preserve, search, seed, tuple(intervals), exact=occurring is not None)
