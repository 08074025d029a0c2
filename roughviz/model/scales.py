"""Rules applied to an attribute's values: a ladder of scales, finest first."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import numpy as np

from roughviz.model import discretise, limits
from roughviz.model.cells import Cells, Ints, Value, one_hot
from roughviz.model.errors import RoughvizError
from roughviz.model.notation import tidy
from roughviz.model.rules import ChiMerge, Cuts, EqualFrequency, EqualWidth, Groups, NaiveScaler, Raw, Rule, Width
from roughviz.model.words import quoted

Interval = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Scale:
    """One rung. Raw value i becomes `labels[level_of[i]]`; a numeric rule also gives each level's interval."""

    rule: Rule
    raw: Cells
    labels: tuple[Value, ...]
    level_of: Ints
    intervals: tuple[Interval, ...] = ()

    @cached_property
    def cells(self) -> Cells:
        return self.raw if isinstance(self.rule, Raw) else self.raw.mapped(self.level_of, self.labels)

    @property
    def cuts(self) -> list[float]:
        """The bounds of the occupied intervals that lie among the values."""
        values = _numbers(self.raw)
        return sorted({bound for bounds in self.intervals for bound in bounds if values[0] < bound <= values[-1]})


def ladder(name: str, raw: Cells, rules: Sequence[Rule], decisions: Ints | None) -> tuple[Scale, ...]:
    """Apply the rules, and refuse them unless each scale only merges values of the one before."""
    if not rules:
        raise RoughvizError(f"{name} needs at least one scale.")
    limits.at_most(limits.SCALES, len(rules), "scales", name)
    as_read = Scale(Raw(), raw, raw.values, np.arange(len(raw.values)))
    scales: list[Scale] = []
    for rule in rules:
        if isinstance(rule, Raw):
            scale = as_read
        elif isinstance(rule, Groups):
            scale = _grouped(name, rule, scales[-1] if scales else as_read)
        else:
            scale = _binned(name, rule, raw, decisions)
        if scales and (values := _parted_again(scales[-1], scale)):
            raise RoughvizError(
                f"The scales of {name} do not nest: {values[0]} and {values[1]} are one value at scale {len(scales)} "
                f"({scales[-1].rule}) but two at scale {len(scales) + 1} ({rule})."
            )
        scales.append(scale)
    return tuple(scales)


def _numbers(raw: Cells) -> Sequence[float]:
    return cast("Sequence[float]", raw.values)


def _grouped(name: str, rule: Groups, finer: Scale) -> Scale:
    label_of = {member: label for label, members in rule.groups for member in members}
    images = [label_of.get(value, value) for value in finer.labels]
    labels = tuple(dict.fromkeys(images))
    for value in finer.labels:
        if value not in label_of and value in label_of.values():
            raise RoughvizError(f"In {name}, {quoted(value)} names a group and is also a value that is in no group.")
        if value not in label_of and str(value) in label_of:
            raise RoughvizError(f"{name} holds the number {value}, but a group lists it as text.")
    level = {label: position for position, label in enumerate(labels)}
    return Scale(rule, finer.raw, labels, np.array([level[image] for image in images], np.int64)[finer.level_of])


def _binned(name: str, rule: Rule, raw: Cells, decisions: Ints | None) -> Scale:
    for value in raw.values:
        if isinstance(value, str):
            raise RoughvizError(f"The rule {quoted(rule)} needs numbers, but {name} holds {quoted(value)}.")
    values = _numbers(raw)
    if isinstance(rule, Width):
        width = discretise.decimal(rule.width)
        bins = [discretise.decimal(value) // width for value in values]
        interval = {bin_: (tidy(float(bin_ * width)), tidy(float((bin_ + 1) * width))) for bin_ in dict.fromkeys(bins)}
    else:
        cuts = _cuts(name, rule, raw, decisions) if values else []
        bounds = [-math.inf, *cuts, math.inf]
        bins = [bisect_right(cuts, value) for value in values]
        interval = {bin_: (bounds[bin_], bounds[bin_ + 1]) for bin_ in dict.fromkeys(bins)}
    if isinstance(rule, Cuts) and rule.labels:
        labels = tuple(rule.labels[bin_] for bin_ in interval)
    else:
        labels = tuple(_interval_label(low, high, values) for low, high in interval.values())
    level = {bin_: position for position, bin_ in enumerate(interval)}
    return Scale(rule, raw, labels, np.array([level[bin_] for bin_ in bins], np.int64), tuple(interval.values()))


def _cuts(name: str, rule: Rule, raw: Cells, decisions: Ints | None) -> Sequence[float]:
    values = _numbers(raw)
    if isinstance(rule, Cuts):
        return rule.at
    if isinstance(rule, EqualWidth):
        low, high = rule.span or (values[0], values[-1])
        return discretise.equal_width(low, high, rule.bins)
    if isinstance(rule, EqualFrequency):
        return discretise.equal_frequency(values, raw.totals, rule.bins)
    if not isinstance(rule, NaiveScaler | ChiMerge):
        raise RoughvizError(f"A scale of {name} must be a rule such as Cuts or Groups, not {quoted(rule)}.")
    if decisions is None:
        raise RoughvizError(f"{rule} needs a decision to cut {name}, and this system has none.")
    by_class = (raw.counts.T @ one_hot(decisions, int(decisions.max()) + 1)).toarray()
    return (discretise.naive_scaler if isinstance(rule, NaiveScaler) else discretise.chi_merge)(values, by_class)


def _interval_label(low: float, high: float, values: Sequence[float]) -> str:
    def written(bound: float) -> str:
        """A long bound is rounded, but never so far that a value would seem to lie on its other side."""
        rounded = (tidy(float(f"{bound:.{digits}g}")) for digits in range(6, 18) if len(str(bound)) > 12)
        return str(next((near for near in rounded if bisect_left(values, near) == bisect_left(values, bound)), bound))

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
