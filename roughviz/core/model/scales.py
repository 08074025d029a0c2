"""Binnings applied to an attribute's values: a ladder of scales, finest first."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

import numpy as np
from scipy import sparse

from roughviz.core.model import discretise, limits
from roughviz.core.model.binning import (
    Binning,
    ChiMerge,
    Cuts,
    EqualFrequency,
    EqualWidth,
    Groups,
    NaiveScaler,
    Raw,
    Width,
)
from roughviz.core.model.cells import Cells, Floats, Ints, Value, one_hot
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.notation import tidy
from roughviz.text.errors import RoughvizError
from roughviz.text.language import Words, later
from roughviz.text.words import quoted

Interval = tuple[float, float]
_EXACT_AS_FLOAT = 2**53
_LONGEST_WHOLE = 1e100
"""Larger numbers are only ever read as floats."""


@dataclass(frozen=True, eq=False)
class Scale:
    """One rung. Raw value i becomes `labels[level_of[i]]`; a numeric binning also gives each level's interval."""

    binning: Binning
    raw: Cells
    labels: tuple[Value, ...]
    level_of: Ints
    intervals: tuple[Interval, ...] = ()
    places: Floats | None = None
    """Where each raw value lies on a line, if the values are ordered and every scale only merges neighbours."""
    known_spans: tuple[Floats, Floats] | None = None
    """For cells that were put into the levels of another scale."""
    origin: int = 0
    """The number from which the places are measured."""

    @cached_property
    def cells(self) -> Cells:
        return self.raw if isinstance(self.binning, Raw) else self.raw.mapped(self.level_of, self.labels)

    @cached_property
    def spans(self) -> tuple[Floats, Floats]:
        """The least and the greatest place in each level."""
        if self.known_spans:
            return self.known_spans
        assert self.places is not None
        firsts = np.flatnonzero(np.diff(self.level_of, prepend=-1))
        return self.places[firsts], self.places[np.append(firsts[1:], len(self.places)) - 1]

    @property
    def cuts(self) -> list[float]:
        """The bounds of the occupied intervals that lie among the values."""
        values = _numbers(self.raw)
        return sorted({bound for bounds in self.intervals for bound in bounds if values[0] < bound <= values[-1]})


def ladder(
    name: str,
    raw: Cells,
    binnings: Sequence[Binning],
    decisions: Ints | None,
    order: Sequence[Value] = (),
    distances: bool = True,
) -> tuple[Scale, ...]:
    """Apply the binnings, and refuse them unless each scale only merges values of the one before."""
    if not binnings:
        raise RoughvizError(later("{name} needs at least one scale.", name=name))
    limits.at_most(limits.SCALES, len(binnings), later("scales"), name)
    as_read = Scale(Raw(), raw, raw.values, np.arange(len(raw.values)))
    scales: list[Scale] = []
    for binning in binnings:
        if isinstance(binning, Raw):
            scale = as_read
        elif isinstance(binning, Groups):
            scale = _grouped(name, binning, scales[-1] if scales else as_read)
        else:
            scale = _binned(name, binning, raw, decisions)
        if scales and (values := _parted_again(scales[-1], scale)):
            raise RoughvizError(
                later(
                    "The scales of {name} do not nest: {one} and {other} are one value at scale {finer} "
                    "({finer_binning}) but two at scale {coarser} ({coarser_binning}).",
                    name=name,
                    one=values[0],
                    other=values[1],
                    finer=len(scales),
                    finer_binning=scales[-1].binning,
                    coarser=len(scales) + 1,
                    coarser_binning=binning,
                )
            )
        scales.append(scale)
    is_on_a_line = distances and (raw.numeric or bool(order))
    if not is_on_a_line or any(np.any(np.diff(scale.level_of) < 0) for scale in scales):
        return tuple(scales)
    origin = 0 if order else _origin(_numbers(raw))
    places = places_of(raw.values, order, origin)
    return tuple(replace(scale, places=places, origin=origin) for scale in scales)


def _origin(numbers: Sequence[float]) -> int:
    """Floats cannot tell huge whole numbers apart. Where those lie close together, they are measured from the least."""
    is_huge = _EXACT_AS_FLOAT < max(abs(numbers[0]), abs(numbers[-1])) < _LONGEST_WHOLE
    return int(numbers[0]) if is_huge and numbers[-1] - numbers[0] < _EXACT_AS_FLOAT / 2 else 0


def places_of(values: Sequence[Value], order: Sequence[Value], origin: int) -> Floats:
    """Where each value lies on the line. It is NaN for a word that is not in the order."""
    if order:
        rank = {value: position for position, value in enumerate(order, 1)}
        return np.array([rank.get(value, np.nan) for value in values], float)
    numbers = [math.nan if isinstance(value, str) else value for value in values]
    if origin:
        numbers = [_from_origin(number, origin) for number in numbers]
    return np.array(numbers, float)


def label_at(value: Value, ladder: Sequence[Scale]) -> Value | None:
    """At the last of these scales. It is None for a number in an interval that was empty."""
    label: Value | None = value
    for scale in ladder:
        if isinstance(scale.binning, Raw):
            label = value
        elif isinstance(scale.binning, Groups):
            label = next((name for name, members in scale.binning.groups if label in members), label)
        elif isinstance(value, str):
            label = None
        else:
            level = bisect_right(scale.intervals, (value, math.inf)) - 1
            label = scale.labels[level] if level >= 0 and value < scale.intervals[level][1] else None
    return label


def _from_origin(number: float, origin: int) -> float:
    """A whole number is subtracted exactly. A fraction is too far from the origin for its last digits to count."""
    return int(number) - origin if number % 1 == 0 else number - origin


def _numbers(raw: Cells) -> Sequence[float]:
    return cast("Sequence[float]", raw.values)


def _grouped(name: str, binning: Groups, finer: Scale) -> Scale:
    label_of = {member: label for label, members in binning.groups for member in members}
    images = [label_of.get(value, value) for value in finer.labels]
    labels = tuple(dict.fromkeys(images))
    for value in finer.labels:
        if value not in label_of and value in label_of.values():
            raise RoughvizError(
                later(
                    "In {name}, {value} names a group and is also a value that is in no group.",
                    name=name,
                    value=quoted(value),
                )
            )
        if value not in label_of and str(value) in label_of:
            raise RoughvizError(
                later("{name} holds the number {value}, but a group lists it as text.", name=name, value=value)
            )
    level = {label: position for position, label in enumerate(labels)}
    return Scale(binning, finer.raw, labels, np.array([level[image] for image in images], np.int64)[finer.level_of])


def _binned(name: str, binning: Binning, raw: Cells, decisions: Ints | None) -> Scale:
    if raw.values and not raw.numeric:
        word = next(value for value in raw.values if isinstance(value, str))
        raise RoughvizError(
            later(
                "The scale {binning} needs numbers, but {name} holds {word}.",
                binning=Words(quoted, binning),
                name=name,
                word=quoted(word),
            )
        )
    values = _numbers(raw)
    if isinstance(binning, Width):
        width = discretise.decimal(binning.width)
        bins = [discretise.decimal(value) // width for value in values]
        interval = {bin_: (tidy(float(bin_ * width)), tidy(float((bin_ + 1) * width))) for bin_ in dict.fromkeys(bins)}
    else:
        cuts = _cuts(name, binning, raw, decisions) if values else []
        bounds = [-math.inf, *cuts, math.inf]
        bins = list(map(partial(bisect_right, cuts), values))
        interval = {bin_: (bounds[bin_], bounds[bin_ + 1]) for bin_ in dict.fromkeys(bins)}
    if isinstance(binning, Cuts) and binning.labels:
        labels = tuple(binning.labels[bin_] for bin_ in interval)
    else:
        labels = tuple(_interval_label(low, high, values) for low, high in interval.values())
    level = {bin_: position for position, bin_ in enumerate(interval)}
    return Scale(binning, raw, labels, np.array([level[bin_] for bin_ in bins], np.int64), tuple(interval.values()))


def _cuts(name: str, binning: Binning, raw: Cells, decisions: Ints | None) -> Sequence[float]:
    values = _numbers(raw)
    if isinstance(binning, Cuts):
        return binning.at
    if isinstance(binning, EqualWidth):
        low, high = binning.span or (values[0], values[-1])
        return discretise.equal_width(low, high, binning.bins)
    if isinstance(binning, EqualFrequency):
        return discretise.equal_frequency(values, raw.totals, binning.bins)
    if not isinstance(binning, NaiveScaler | ChiMerge):
        raise RoughvizError(
            later(
                "A scale of {name} must be a binning such as Cuts or Groups, not {found}.",
                name=name,
                found=quoted(binning),
            )
        )
    if decisions is None:
        raise RoughvizError(
            later("{binning} needs a decision to cut {name}, and this system has none.", binning=binning, name=name)
        )
    by_class = sparse.csr_array(raw.counts.T @ one_hot(decisions, int(decisions.max()) + 1))
    if isinstance(binning, NaiveScaler):
        return discretise.naive_scaler(values, by_class)
    limits.at_most(limits.CHI_MERGE_COUNTS, math.prod(by_class.shape), later("values times classes for ChiMerge"), name)
    return discretise.chi_merge(values, by_class.toarray())


def _interval_label(low: float, high: float, values: Sequence[float]) -> str:
    def written(bound: float) -> str:
        """A long bound is rounded, but never so far that a value would seem to lie on its other side."""
        if len(str(bound)) > 12:
            for digits in range(6, 18):
                near = tidy(float(f"{bound:.{digits}g}"))
                if bisect_left(values, near) == bisect_left(values, bound):
                    return str(near)
        return str(bound)

    if low == -math.inf:
        return "any" if high == math.inf else f"<{written(high)}"
    return f"≥{written(low)}" if high == math.inf else f"[{written(low)}, {written(high)})"


def _parted_again(finer: Scale, coarser: Scale) -> tuple[Value, Value] | None:
    """Two values that the finer scale merges and the coarser one parts; observed ones if there are any."""
    first = np.unique(finer.level_of, return_index=True)[1][finer.level_of]
    for value in np.flatnonzero(coarser.level_of != coarser.level_of[first])[:1]:
        return finer.raw.values[first[value]], finer.raw.values[value]
    if finer.intervals and coarser.intervals:
        cuts = coarser.cuts
        for low, high in finer.intervals:
            start = max(low, _numbers(finer.raw)[0])
            following = bisect_right(cuts, start)
            if following < len(cuts) and cuts[following] < high:
                return start, cuts[following]
    return None
