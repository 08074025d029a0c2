"""Give up attributes and detail for as long as the score stays within one standard error of its best. It is ours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from roughviz.engine.hundredths import Bytes
from roughviz.model.choice import Choice
from roughviz.model.language import later
from roughviz.model.progress import task, tracked
from roughviz.theory.evidence import best_alpha, standard_error
from roughviz.theory.ranking import SCORING
from roughviz.theory.sample import Sample
from roughviz.theory.signal import LEVEL, p_value


@dataclass(frozen=True)
class Scored:
    choice: Choice
    alpha: float
    score: float

    def ties_with(self, other: "Scored") -> bool:
        return round(self.score, 12) == round(other.score, 12)


@dataclass(frozen=True)
class Round:
    held: Scored
    """After the round."""
    moves: tuple[Scored, ...] = ()
    best: Scored | None = None
    floor: float = 0


def scored(sample: Sample, choice: Choice, least: Bytes | None = None) -> Scored:
    """At its best α. `least` is the choice's least SIMs, if they are at hand."""
    if least is None:
        least = sample.least(choice)
    return Scored(choice, *best_alpha(sample.curves(least)["score"]))


def start(samples: Sequence[Sample]) -> tuple[int, Scored]:
    """Which sample's similarity scores best on the attributes with signal, the first on a tie, and its score."""
    system = samples[0].system
    rows = samples[0].rows
    p_values = [p_value(attribute, attribute.raw.take(rows)) for attribute in system.attributes]
    with_signal = Choice(0 if p > LEVEL else 1 for p in p_values)
    found = [scored(sample, with_signal) for sample in tracked(samples, SCORING)]
    best = max(range(len(samples)), key=lambda position: found[position].score)
    return best, found[best]


def _moves(sample: Sample, held: Choice) -> tuple[Scored, ...]:
    """Drops, and then coarser scales. All attributes but one are those before it together with those after it."""
    sims = list(sample.sims_by_attribute(held))
    before = sample.everything_similar()
    from_the_end = list(accumulate(reversed(sims[1:]), np.minimum, initial=before))
    drops = []
    coarser = []
    for attribute, own, after in zip(tracked(held.attributes, SCORING), sims, reversed(from_the_end), strict=False):
        others = np.minimum(before, after)
        before = np.minimum(before, own)
        drops.append(scored(sample, held.without(attribute), others))
        scale = held[attribute] + 1
        if scale <= sample.system.depths[attribute]:
            least = np.minimum(others, sample.sims(attribute, scale))
            coarser.append(scored(sample, held.setting(attribute, scale), least))
    return (*drops, *coarser)


def rounds(sample: Sample, held: Scored) -> Iterator[Round]:
    highest = held.score
    yield Round(held)
    with task(later("Looking for a recommendation")) as report:
        while held.choice.attributes:
            moves = _moves(sample, held.choice)
            report(held.choice.count(0) / len(held.choice))
            best = max(moves, key=lambda move: round(move.score, 12))
            floor = highest - standard_error(highest, len(sample.rows))
            if best.score < floor - 1e-12:
                yield Round(held, moves, best, floor)
                return
            held = best
            highest = max(highest, best.score)
            yield Round(held, moves, best, floor)
