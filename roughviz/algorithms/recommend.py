"""Give up attributes and detail for as long as the score stays within one standard error of its best. It is ours."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from roughviz.model.choice import Choice
from roughviz.model.progress import task, tracked
from roughviz.theory.evidence import best_alpha
from roughviz.theory.signal import LEVEL, p_value
from roughviz.theory.trial import Trial


@dataclass(frozen=True)
class Scored:
    choice: Choice
    alpha: float
    score: float


@dataclass(frozen=True)
class Round:
    held: Scored
    """After the round."""
    moves: tuple[Scored, ...] = ()
    best: Scored | None = None
    floor: float = 0


def scored(trial: Trial, choice: Choice) -> Scored:
    return Scored(choice, *best_alpha(trial.curves(trial.least(choice))["score"]))


def start(trials: Sequence[Trial]) -> tuple[int, list[Scored]]:
    """Which trial's similarity scores best on the attributes with signal, the first on a tie, and each one's score."""
    system, rows = trials[0].system, trials[0].rows
    with_signal = Choice(int(not p_value(a, a.raw.take(rows)) > LEVEL) for a in system.attributes)
    found = [scored(trial, with_signal) for trial in tracked(trials, "Scoring")]
    return max(range(len(trials)), key=lambda position: found[position].score), found


def _moves(trial: Trial, held: Choice) -> Iterator[Scored]:
    """Drops, and then coarser scales. All attributes but one are those before it together with those after it."""
    parts, drops, coarser = list(trial.parts(held)), list[Scored](), list[Scored]()
    before = trial.everything_similar()
    afters = list(accumulate(parts[:0:-1], np.minimum, initial=before))[::-1]
    for attribute, part, after in zip(tracked(held.attributes, "Scoring"), parts, afters, strict=False):
        others, before, scale = np.minimum(before, after), np.minimum(before, part), held[attribute] + 1
        drops.append(Scored(held.without(attribute), *best_alpha(trial.curves(others)["score"])))
        if scale <= trial.system.depths[attribute]:
            curves = trial.curves(np.minimum(others, trial.part(attribute, scale)))
            choice = Choice(scale if a == attribute else old for a, old in enumerate(held))
            coarser.append(Scored(choice, *best_alpha(curves["score"])))
    yield from (*drops, *coarser)


def rounds(trial: Trial, held: Scored) -> Iterator[Round]:
    highest = held.score
    yield Round(held)
    with task("Looking for a recommendation") as report:
        while moves := tuple(_moves(trial, held.choice)):
            report(held.choice.count(0) / len(held.choice))
            best = max(moves, key=lambda move: round(move.score, 12))
            floor = highest - math.sqrt(max(0, highest * (1 - highest)) / len(trial.rows))
            if best.score < floor - 1e-12:
                yield Round(held, moves, best, floor)
                return
            held, highest = best, max(highest, best.score)
            yield Round(held, moves, best, floor)
