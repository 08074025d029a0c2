"""How far the answer at one α holds, and what ends it."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from roughviz.core.algorithms.backward import backward
from roughviz.core.engine.similarity import TOLERANCE
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.system import System
from roughviz.core.theory.question import ask
from roughviz.explain.alpha.intervals import Interval
from roughviz.explain.alpha.spans import position_of
from roughviz.explain.reduction.search import Search
from roughviz.text.language import tr
from roughviz.text.words import braces, listing, sentences


@dataclass(frozen=True, eq=False, repr=False)
class Mapped:
    """What an `AlphaMap` holds."""

    system: System
    preserve: str
    method: Search
    seed: int
    intervals: tuple[Interval, ...]

    def runs(self, key: Callable[[Interval], Hashable]) -> list[Interval]:
        """The intervals, with neighbours merged where `key` is the same."""
        groups = (list(group) for _, group in groupby(self.intervals, key))
        return [replace(group[0], up_to=group[-1].up_to) for group in groups]

    @cached_property
    def answers(self) -> list[Interval]:
        """The rows and the gaps, in order."""
        return self.runs(lambda interval: (interval.optimal_scale, interval.reduct, interval.is_reduct))

    @cached_property
    def changes(self) -> list[Interval]:
        """Like `answers`, but also divided where the core or the list of reducts changes."""
        return self.runs(lambda one: (one.optimal_scale, one.reduct, one.is_reduct, one.core, one.reducts))


def reach(mapped: Mapped, alpha: float) -> Iterator[str]:
    position = position_of(alpha, mapped.answers)
    here = mapped.answers[position]
    if here.reduct is None:
        bands = mapped.runs(lambda interval: interval.optimal_scale)
        yield tr("The optimal scale is the same for every α {range}.", range=bands[position_of(alpha, bands)].words)
        yield tr("There was no time to map the reducts around this α.")
        return
    if here.is_reduct:
        yield tr("The scale and this reduct are the same for every α {range}.", range=here.words)
    else:
        yield tr(
            "The scale and this answer, which is not a reduct, are the same for every α {range}.", range=here.words
        )
    if position > 0:
        below = mapped.answers[position - 1]
        yield sentences(_below(here, below), _cause(mapped, below, here))
    if position + 1 < len(mapped.answers):
        above = mapped.answers[position + 1]
        yield sentences(_above(here, above), _cause(mapped, here, above))
    inner = mapped.changes[position_of(alpha, mapped.changes)]
    if (inner.above, inner.up_to) != (here.above, here.up_to):
        if inner.core:
            core = tr("For α {range}, the core is {core}.", range=inner.words, core=braces(inner.core))
        else:
            core = tr("For α {range}, the core is empty.", range=inner.words)
        if inner.reducts and len(inner.reducts) > 1:
            core = sentences(
                core, tr("The reducts there are {reducts}.", reducts=listing(map(braces, inner.reducts), 4))
            )
        yield core


def _differences(here: Interval, other: Interval) -> tuple[str, str]:
    """What the other answer gains, and what it loses."""
    assert here.reduct is not None
    assert other.reduct is not None
    gained = [name for name in other.reduct if name not in here.reduct]
    lost = [name for name in here.reduct if name not in other.reduct]
    return listing(gained, 3), listing(lost, 3)


def _below(here: Interval, other: Interval) -> str:
    if other.optimal_scale != here.optimal_scale:
        return tr("Below that, the optimal scale is {scale}.", scale=other.optimal_scale)
    if other.reduct is None:
        return tr("Below that, the reducts are not mapped.")
    gained, lost = _differences(here, other)
    if gained and lost:
        return tr("Below that, the answer gains {gained} and loses {lost}.", gained=gained, lost=lost)
    if gained:
        return tr("Below that, the answer gains {gained}.", gained=gained)
    if lost:
        return tr("Below that, the answer loses {lost}.", lost=lost)
    if other.is_reduct:
        return tr("Below that, the same answer is a reduct.")
    return tr("Below that, the same answer is not a reduct.")


def _above(here: Interval, other: Interval) -> str:
    if other.optimal_scale != here.optimal_scale:
        return tr("Above that, the optimal scale is {scale}.", scale=other.optimal_scale)
    if other.reduct is None:
        return tr("Above that, the reducts are not mapped.")
    gained, lost = _differences(here, other)
    if gained and lost:
        return tr("Above that, the answer gains {gained} and loses {lost}.", gained=gained, lost=lost)
    if gained:
        return tr("Above that, the answer gains {gained}.", gained=gained)
    if lost:
        return tr("Above that, the answer loses {lost}.", lost=lost)
    if other.is_reduct:
        return tr("Above that, the same answer is a reduct.")
    return tr("Above that, the same answer is not a reduct.")


def _cause(mapped: Mapped, lower: Interval, upper: Interval) -> str:
    """Why the answer changes between two neighbours, where the map's facts show it.

    Algorithms 1 and 2 only ever ask whether a choice passes, so the first check that turns is their cause. Another
    search may have turned aside before that check, because of a score.
    """
    scale_changes = lower.optimal_scale != upper.optimal_scale
    if not scale_changes and (None in (lower.reduct, upper.reduct) or lower.reduct == upper.reduct):
        return ""
    if upper.turning is None:
        return (
            ""
            if scale_changes or not mapped.method.only_asks
            else tr("The search ranks its candidates differently there.")
        )
    if not scale_changes and mapped.method.function is not backward:
        return ""
    just_below = ask(mapped.system, upper.above, mapped.preserve)
    just_above = ask(mapped.system, min(1, upper.above + 2 * TOLERANCE), mapped.preserve)
    pair = just_below.witness(upper.turning) or just_above.witness(upper.turning)
    if pair is None:
        return ""
    names = listing(mapped.system.objects_at(pair))
    x, y = np.array(pair)[:, None]
    starts_to_conflict = not just_below.apart.among(x, y).item() and not just_below.full.matrix(x, y).item()
    if starts_to_conflict:
        return tr("That is because of the pair {pair}: a decision leaves the class of one of them.", pair=names)
    return tr("That is because of the pair {pair}.", pair=names)
