"""Conditions such as x < 2.5. They are on an attribute's raw numbers, and on the mean where a cell holds several."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Context, Decimal

import numpy as np

from roughviz.core.model.attribute import Attribute
from roughviz.core.model.binning import Raw
from roughviz.core.model.cells import Bools, Cells, Ints
from roughviz.core.model.notation import tidy
from roughviz.core.model.system import System

MOST_NUMBERS_WITHOUT_CUTS = 12
NO_NUMBER = -1
_EXACT = Context(prec=60)


@dataclass(frozen=True, slots=True)
class Cut:
    """The number is below the cut, or else it is not."""

    attribute: int
    at: float
    below: bool


@dataclass(frozen=True, eq=False)
class NumberLine:
    """The cells of one attribute, in order."""

    numbers: Sequence[float]
    """Those that occur, rising."""
    rank: Ints
    """For each object, the position of its number. An empty cell, and one with a word, has NO_NUMBER."""

    def meeting(self, cut: Cut) -> Bools:
        first_not_below = bisect_left(self.numbers, cut.at)
        if cut.below:
            return np.asarray((self.rank < first_not_below) & (self.rank != NO_NUMBER))
        return self.rank >= first_not_below


def _mean(cell: dict[int | float | str, int]) -> float | None:
    terms = [value * times for value, times in cell.items() if not isinstance(value, str)]
    if len(terms) < len(cell):
        return None
    # To twelve figures, so that the mean of 0.1 and 0.2 is the 0.15 of another cell.
    return tidy(float(f"{sum(terms) / sum(cell.values()):.12g}"))


def number_line(cells: Cells) -> NumberLine:
    """Each cell's place depends on that cell alone."""
    held = np.diff(cells.counts.indptr)
    single = np.flatnonzero(held == 1)
    several = np.flatnonzero(held > 1).tolist()
    value_of_single = cells.counts.indices[cells.counts.indptr[single]]
    means = cells.each(lambda x: _mean(cells[x]), several)
    occurring = {cells.values[position] for position in np.unique(value_of_single).tolist()} | set(means)
    numbers = sorted(value for value in occurring if not isinstance(value, str | None))
    rank_of: dict[object, int] = {number: position for position, number in enumerate(numbers)}
    rank = np.full(len(cells), NO_NUMBER)
    rank[single] = np.array([rank_of.get(value, NO_NUMBER) for value in cells.values], np.int64)[value_of_single]
    rank[several] = [rank_of.get(mean, NO_NUMBER) for mean in means]
    return NumberLine(numbers, rank)


def midway(low: float, high: float) -> float:
    """In decimals, as the numbers are written. Where no float lies between them, it is `high`.

    >>> midway(0.1, 0.2), midway(0.7999999999999999, 0.8)
    (0.15, 0.8)
    """
    middle = tidy(float(_EXACT.divide(_EXACT.add(Decimal(str(low)), Decimal(str(high))), 2)))
    return middle if low < middle <= high else high


def readable_midway(low: float, high: float) -> float:
    """A long midpoint is rounded, to six figures or as many more as keep it between the two.

    >>> readable_midway(2.33333333333, 2.5)
    2.41667
    """
    middle = midway(low, high)
    if len(str(middle)) <= 12:
        return middle
    rounded = (tidy(float(f"{middle:.{figures}g}")) for figures in range(6, 17))
    return next((near for near in rounded if low < near < high), middle)


def holds_numbers(attribute: Attribute) -> bool:
    return attribute.raw.numeric and not attribute.nominal


def holds_single_numbers(attribute: Attribute) -> bool:
    return holds_numbers(attribute) and attribute.raw.sizes.max() == 1


def is_compared_by_equality(system: System, attribute: Attribute) -> bool:
    """Its numbers are in no bins, and Hellinger's similarity sees no order in them. So only cuts can generalise."""
    return isinstance(attribute.binnings[0], Raw) and system.similarity == System.similarity


def cut_by_lem2(system: System, attributes: Sequence[int], cuts: bool | None) -> list[int]:
    """With `cuts`, the attributes of single numbers. By default, those too if one of them has many unbinned numbers."""
    cuttable = {a: system.attributes[a] for a in attributes if holds_single_numbers(system.attributes[a])}
    if cuts is None:
        cuts = any(
            is_compared_by_equality(system, attribute) and len(attribute.raw.values) > MOST_NUMBERS_WITHOUT_CUTS
            for attribute in cuttable.values()
        )
    return list(cuttable) if cuts else []


def cut_by_likely_rules(system: System, attributes: Sequence[int], cuts: bool | None) -> list[int]:
    """With `cuts`, the attributes of numbers. By default, those of them that are compared by equality."""
    cuttable = [a for a in attributes if holds_numbers(system.attributes[a])]
    if cuts is None:
        return [a for a in cuttable if is_compared_by_equality(system, system.attributes[a])]
    return cuttable if cuts else []
