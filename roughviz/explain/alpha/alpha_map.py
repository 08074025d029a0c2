"""The α map: the answer for every α, as rows and in words."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np
import pandas as pd

from roughviz.algorithms.alpha_map import Stretch, stretches
from roughviz.algorithms.facts import Fact
from roughviz.engine.budget import MOST_SECONDS
from roughviz.engine.similarity import TOLERANCE
from roughviz.explain.alpha.spans import Span, position_of
from roughviz.explain.reduction.analysis import analyze
from roughviz.explain.reduction.searches import SEARCHES, search_named
from roughviz.model.choice import Choice
from roughviz.model.errors import RoughvizError
from roughviz.model.lazy import cached_property
from roughviz.model.markup import table_html
from roughviz.model.progress import tracked
from roughviz.model.system import System
from roughviz.model.words import braces, exact, listing
from roughviz.theory.measures import rough_entropy
from roughviz.theory.question import Question, ask
from roughviz.theory.relations import similar
from roughviz.theory.similarities import similarities_in

_MOST_CURVE_POINTS, _FEWEST_CURVE_POINTS = 200, 20
_CURVE_WORK = 1e9


@dataclass(frozen=True)
class AlphaRow(Span):
    optimal_scale: int
    reduct: tuple[str, ...]
    is_reduct: bool = True
    """False only where a search that follows its own measure gives a set that is no reduct."""


@dataclass(frozen=True)
class Interval(Span):
    """All that is known for a range of α. In a gap, that is only the optimal scale."""

    optimal_scale: int
    reduct: tuple[str, ...] | None = None
    is_reduct: bool = True
    core: tuple[str, ...] = ()
    reducts: tuple[tuple[str, ...], ...] | None = None
    """All of them, for a small system."""
    turning: Choice | None = None
    """The choice whose check comes out differently just below this range."""


@dataclass(frozen=True)
class Curves:
    """For each scale, the entropy of all attributes and the share of similar pairs, at each of `alphas`."""

    alphas: list[float]
    entropy: list[list[float]]
    similar_share: list[list[float]]
    every_change: bool
    """Whether the values change nowhere but at these α."""


@dataclass(frozen=True, eq=False, repr=False)
class AlphaMap:
    """It iterates over rows. At every α of a row, the search gives that row's optimal scale and reduct.

    Where the map is not `exact`, it has `gaps` between the rows, in which only the optimal scale is known.
    """

    system: System
    preserve: str
    search: str
    seed: int
    intervals: tuple[Interval, ...]

    def __iter__(self) -> Iterator[AlphaRow]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, position: int) -> AlphaRow:
        return self.rows[position]

    def __repr__(self) -> str:
        return self.table().to_string()

    def _repr_html_(self) -> str:
        return table_html(self.table())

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
        return self.runs(lambda interval: (interval.optimal_scale, interval.reduct, interval.core, interval.reducts))

    @cached_property
    def rows(self) -> list[AlphaRow]:
        return [_row(run, run.reduct) for run in self.answers if run.reduct is not None]

    @property
    def gaps(self) -> list[Interval]:
        return [run for run in self.answers if run.reduct is None]

    @property
    def exact(self) -> bool:
        return not self.gaps

    @cached_property
    def curves(self) -> Curves:
        system = self.system
        affordable = int(_CURVE_WORK / sum(system.depths) / (len(system) ** 2 / 64 + 40_000))
        occurring = similarities_in(system).occurring(
            min(_MOST_CURVE_POINTS, max(affordable, 2 * _FEWEST_CURVE_POINTS))
        )
        points = next(
            even for even in (100, 50, 40, _FEWEST_CURVE_POINTS) if even <= max(affordable, _FEWEST_CURVE_POINTS)
        )
        alphas = occurring or [point / points for point in range(1, points + 1)]
        entropy, shares = ([list[float]() for _ in range(system.depth)] for _ in range(2))
        for alpha in tracked(alphas, "Drawing the curves"):
            for k in range(system.depth):
                relation = similar(system, alpha, scale=k + 1)
                entropy[k].append(rough_entropy(relation))
                shares[k].append(relation.pairs / max(1, math.comb(len(system), 2)))
        return Curves(alphas, entropy, shares, every_change=occurring is not None)

    def table(self) -> pd.DataFrame:
        """A gap has a blank in place of its reduct."""
        cells = [(run.optimal_scale, answer_in(run)) for run in self.answers]
        found = "the search's answer" if SEARCHES[self.search].own_measure else "reduct"
        return pd.DataFrame(cells, pd.Index([run.words for run in self.answers], name="α"), ["optimal scale", found])

    def at(self, alpha: float) -> AlphaRow:
        """The row that holds α. In a gap, it is a row for that α alone, which is worked out now."""
        run = self.answers[position_of(alpha, self.answers)]
        if run.reduct is not None:
            return _row(run, run.reduct)
        result = analyze(self.system, alpha, self.preserve, self.search, seed=self.seed)
        is_reduct = result.verdict is None or result.verdict.is_reduct
        return AlphaRow(max(0, alpha - 2 * TOLERANCE), alpha, result.optimal_scale, result.reduct, is_reduct)

    def neighbours(self, alpha: float) -> tuple[float | None, float | None]:
        """An α in the previous and in the next range where something changes."""
        here = position_of(alpha, self.changes)
        before, after = self.changes[:here], self.changes[here + 1 :]
        return (before[-1].round_alpha if before else None), (after[0].round_alpha if after else None)

    def stable_ranges(self, most: int = 3) -> list[AlphaRow]:
        """The widest ranges with one answer in which some pairs are similar and some are not."""
        curves = self.curves
        mixed = [point for point, share in enumerate(curves.similar_share[0]) if 0 < share < 1]
        if not mixed:
            return []
        low = [0.0, *curves.alphas][mixed[0]] if curves.every_change else curves.alphas[mixed[0]] - 2 * TOLERANCE
        parts = (
            replace(row, above=max(row.above, low), up_to=min(row.up_to, curves.alphas[mixed[-1]])) for row in self
        )
        return sorted((row for row in parts if row.up_to > row.above + TOLERANCE), key=lambda r: r.above - r.up_to)[
            :most
        ]

    def reach(self, alpha: float) -> list[str]:
        """How far the answer at α holds, and which pair ends it on either side."""
        here = position_of(alpha, self.answers)
        run = self.answers[here]
        if run.reduct is None:
            band = self.runs(lambda interval: interval.optimal_scale)
            same = f"The optimal scale is the same for every α {band[position_of(alpha, band)].words}."
            return [same, "There was no time to map the reducts around this α."]
        found = "this reduct" if run.is_reduct else "this answer, which is not a reduct,"
        said = [f"The scale and {found} are the same for every α {run.words}."]
        said += [self._beyond("Below", run, other, run) for other in self.answers[:here][-1:]]
        said += [self._beyond("Above", run, other, other) for other in self.answers[here + 1 : here + 2]]
        inner = self.changes[position_of(alpha, self.changes)]
        if (inner.above, inner.up_to) != (run.above, run.up_to):
            core = f"For α {inner.words}, the core is {braces(inner.core) if inner.core else 'empty'}"
            several = inner.reducts if inner.reducts and len(inner.reducts) > 1 else ()
            said.append(f"{core} and the reducts are {listing(map(braces, several), 4)}." if several else f"{core}.")
        return said

    def _beyond(self, side: str, here: Interval, other: Interval, upper: Interval) -> str:
        if other.optimal_scale != here.optimal_scale:
            change = f"the optimal scale is {other.optimal_scale}"
        elif other.reduct is None or here.reduct is None:
            return f"{side} that, the reducts are not mapped."
        elif other.reduct == here.reduct:
            change = "the same answer is a reduct" if other.is_reduct else "the same answer is not a reduct"
        else:
            gained, lost = (
                [a for a in b if a not in c] for b, c in ((other.reduct, here.reduct), (here.reduct, other.reduct))
            )
            parts = [f"{verb} {listing(names, 3)}" for verb, names in (("gains", gained), ("loses", lost)) if names]
            change = f"the answer {' and '.join(parts)}"
        return f"{side} that, {change}, because {self._cause(upper)}."

    def _cause(self, upper: Interval) -> str:
        """Why the answer changes at the lower end of this interval."""
        below, above = (
            ask(self.system, alpha, self.preserve) for alpha in (upper.above, min(1, upper.above + 2 * TOLERANCE))
        )
        if upper.turning is not None and (pair := below.witness(upper.turning) or above.witness(upper.turning)):
            x, y = np.array(pair)[:, None]
            names, starts = listing(self.system.objects_at(pair)), not below.apart.among(x, y).item()
            if starts and not below.full.matrix(x, y).item():
                return f"of the pair {names}: a decision leaves the class of one of them"
            return f"of the pair {names}"
        return "the search ranks its candidates differently"


def answer_in(interval: Interval) -> str:
    if interval.reduct is None:
        return ""
    return braces(interval.reduct) if interval.is_reduct else f"{braces(interval.reduct)}, not a reduct"


def _row(run: Interval, reduct: tuple[str, ...]) -> AlphaRow:
    return AlphaRow(run.above, run.up_to, run.optimal_scale, reduct, run.is_reduct)


def _interval(system: System, stretch: Stretch) -> Interval:
    gap = Interval(stretch.above, stretch.up_to, stretch.optimal_scale, turning=stretch.turning)
    if (answer := stretch.answer) is None:
        return gap
    found, core = tuple(system.named(answer.found)), tuple(system.named(answer.core))
    every = None if answer.reducts is None else tuple(tuple(system.named(choice)) for choice in answer.reducts)
    return replace(gap, reduct=found, is_reduct=answer.is_reduct, core=core, reducts=every)


def alpha_map(
    system: System,
    preserve: str | None = None,
    search: str = "backward",
    seed: int = 0,
    *,
    most: int | None = None,
    seconds: float = MOST_SECONDS,
) -> AlphaMap:
    """The optimal scale and the search's reduct, for every α in (0, 1].

    >>> alpha_map(example("phones")).reach(0.95)[0]
    'The scale and this reduct are the same for every α from 0.8155 to 1.'

    If that would take more than `seconds`, or `most` runs of the search, the map has gaps that are spread over α.
    """
    method, at_one = search_named(search), ask(system, 1, preserve)
    name = at_one.criterion.name
    if at_one.criterion.needs_equivalence and at_one.similarities.depends_on_alpha:
        raise RoughvizError(f"Preserving {name} needs an equivalence, and here that holds at α = 1 only.")

    def run(question: Question, offered: Choice) -> tuple[Fact, ...]:
        try:
            return method.facts(question, offered, seed)
        except RoughvizError as error:
            raise RoughvizError(f"{error} (At α = {exact(question.alpha)}.)") from None

    found = stretches(at_one, run, seconds, math.inf if most is None else most)
    return AlphaMap(system, name, search, seed, tuple(_interval(system, stretch) for stretch in found))
