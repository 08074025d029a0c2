"""Advice from one curve: how well the first k attributes do on data held out. The method is ours.

1. Drop the attributes that show no signal.
2. With no decision, there is no advice unless the least p of all is below that of 95% of 199 shuffles of the ratings.
3. Make each attribute coarser for as long as it keeps 90% of its strength.
4. With no decision, stop if the median object has under four ratings, and keep all that are left.
5. Make the parts: halves of the raters, or stratified folds.
6. Let each part order the attributes, by F or by their importance in a decision tree.
7. For every k, let the judge score the first k on what that part held out. The mean is the curve.
8. Take the smallest k that reaches 98% of the curve's top, and the first k attributes by mean position. With a
   decision, there is no advice unless that point is two standard errors above the commonest decision.
9. Take the similarity and α that score best on that choice.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from roughviz.core.engine.canonical import attributes_by_name
from roughviz.core.evidence.folds import FOLDS, with_signal
from roughviz.core.evidence.panel import Panel, in_drawing_order, most_ratings
from roughviz.core.evidence.sample import has_score, is_scorable
from roughviz.core.evidence.scores import standard_error
from roughviz.core.evidence.signal import LEVEL, SHUFFLES
from roughviz.core.model import limits
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import SIMILARITY_NAMES, System
from roughviz.explain.evidence.scores import evidence
from roughviz.text.language import later
from roughviz.topics.advice.algorithm.judges import judge_of
from roughviz.topics.advice.definitions import best_first, strength

FEWEST_RATINGS = 4
_SHARE_OF_STRENGTH = 0.9
_SHARE_OF_THE_TOP = 0.98
_SHARE_OF_PARTS = 0.7
_ROUNDING = 1e-12
_RATINGS_AT_ONCE = 2_000_000
_MANY_RATINGS = 100_000
_BEYOND_DOUBT = 1e-12


class Judged(NamedTuple):
    """How the advice does on data held out, by a judge that owes nothing to rough sets.

    Attributes
    ----------
    kept, all
        The shares that the judge gets right at the advised point of the curve, and on all attributes at scale 1.
    baseline
        The share that chance gets right or, with a decision, the commonest decision.
    attributes
        How many attributes that point has.
    tests
        Over how many halves or folds the curve is the mean.
    """

    kept: float
    all: float
    baseline: float
    attributes: int
    tests: int


class Refusal(Enum):
    TOO_FEW = auto()
    NO_SIGNAL = auto()
    NO_BETTER_THAN_GUESSING = auto()


class Point(NamedTuple):
    """One of the curve. It adds `attribute`, which is `kept` by this share of the parts at the advised point."""

    attribute: int
    score: float
    kept: float


@dataclass(frozen=True)
class Found:
    """Steps 1 to 8. `offered` holds the attributes with signal, at their scales, and the curve rests on `objects`."""

    offered: Choice
    refusal: Refusal | None = None
    curve: tuple[Point, ...] = ()
    judged: Judged | None = None
    objects: int = 0

    def first(self, count: int) -> Choice:
        return self.offered.only([point.attribute for point in self.curve[:count]])

    @property
    def choice(self) -> Choice:
        if self.refusal:
            return self.offered.only([])
        return self.first(self.judged.attributes) if self.judged else self.offered

    @property
    def interchangeable(self) -> list[int]:
        return [
            point.attribute for point in self.curve if self.choice[point.attribute] and point.kept < _SHARE_OF_PARTS
        ]


def _beats_the_shuffles(panel: Panel, seed: int) -> bool:
    """Whether the least p of all attributes is below that of 95% of the shuffles."""
    tests = [test for a in attributes_by_name(panel.system) if (test := panel.signal_test(a))]
    if not tests:
        return False
    least_p = min(test.p() for test in tests)
    ratings = max(int(cells.totals.sum()) for cells in panel.cells)
    if ratings * len(tests) > _MANY_RATINGS and (least_p < _BEYOND_DOUBT or ratings > _RATINGS_AT_ONCE):
        return least_p * len(tests) < LEVEL  # so many ratings would take too long to shuffle, and need none
    random = np.random.default_rng([seed, 1])
    batches = np.array_split(np.arange(SHUFFLES), min(SHUFFLES, 20 * SHUFFLES * ratings // _RATINGS_AT_ONCE + 1))
    as_low = 0
    for batch in tracked(batches, later("Shuffling")):
        least_by_chance = np.min([test.p_of_shuffles(len(batch), random) for test in tests], axis=0)
        as_low += int(np.count_nonzero(least_by_chance <= least_p * (1 + 1e-9)))
        if (as_low + 1) / (SHUFFLES + 1) > LEVEL:
            return False
    return True


def _refusal(system: System, leading: list[int], seed: int) -> Refusal | None:
    if not leading:
        return Refusal.NO_SIGNAL
    if system.decision:
        return Refusal.TOO_FEW if np.bincount(system.decision.codes).max() < FOLDS else None
    panel = Panel.of(system, in_drawing_order(system, seed))
    if not any(map(panel.signal_test, leading)):
        return Refusal.NO_SIGNAL if len(leading) < len(system.names) else Refusal.TOO_FEW
    return None if _beats_the_shuffles(panel, seed) else Refusal.NO_SIGNAL


def _coarsest(system: System, attribute: int) -> int:
    scale = 1
    if system.depths[attribute] > 1 and (whole := strength(system, attribute, 1)) > _ROUNDING:
        floor = _SHARE_OF_STRENGTH * whole - _ROUNDING
        while scale < system.depths[attribute] and strength(system, attribute, scale + 1) >= floor:
            scale += 1
    return scale


def _on_the_curve(system: System, offered: Choice, seed: int) -> Found:
    judge = judge_of(system, offered, seed)
    parts = list(judge.parts())
    if not parts:
        return Found(offered)
    scores = np.average([part.scores for part in parts], axis=0, weights=[part.weight for part in parts])
    positions = np.argsort([part.order for part in parts], axis=1)
    count = int(np.argmax(scores >= _SHARE_OF_THE_TOP * scores.max() - _ROUNDING)) + 1
    kept = np.mean(positions < count, axis=0)
    attributes = attributes_by_name(system, offered.attributes)
    in_order = zip(best_first(-positions.mean(axis=0)), scores.tolist(), strict=True)
    curve = tuple(Point(attributes[place], score, float(kept[place])) for place, score in in_order)
    on_all = curve[-1].score if offered == system.choose() else judge.score(system.choose())
    judged = Judged(curve[count - 1].score, on_all, judge.baseline, count, len(parts))
    margin = max(_ROUNDING, 2 * standard_error(judged.kept, len(judge.rows)))
    refusal = Refusal.NO_BETTER_THAN_GUESSING if system.decision and judged.kept - judged.baseline < margin else None
    return Found(offered, refusal, curve, judged, len(judge.rows))


def median_ratings(system: System, offered: Choice) -> float:
    return float(np.median(most_ratings(system, offered.attributes)))


def find_advice(system: System, seed: int) -> Found:
    leading = with_signal(system)
    if refusal := _refusal(system, leading, seed):
        return Found(system.choose().only(leading), refusal)
    offered = Choice(_coarsest(system, a) if a in leading else 0 for a in range(len(system.names)))
    if not system.decision and median_ratings(system, offered) < FEWEST_RATINGS:
        return Found(offered)
    return _on_the_curve(system, offered, seed)


def tuned(system: System, choice: Choice, seed: int) -> tuple[System, float, int | None]:
    """Step 9: the system under the best similarity, the α, and the size of the sample if it was tuned on one.

    The system's own similarity wins a tie, and a user's function stays.
    """
    reduced = system.reduced(system.named(choice))
    if not has_score(reduced):
        return system, system.threshold(None), None
    is_settled = callable(system.similarity) or len(system) > limits.OBJECTS
    others = [] if is_settled else [name for name in SIMILARITY_NAMES if name != system.similarity]
    scored = [evidence(one, seed=seed) for one in (reduced, *map(reduced.with_similarity, others))]
    best = scored[best_first([one.score for one in scored])[0]]
    sample = best.objects if best.objects < np.count_nonzero(is_scorable(reduced)) else None
    return system.with_similarity(best.system.similarity), best.alpha, sample
