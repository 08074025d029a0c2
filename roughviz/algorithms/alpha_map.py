"""The answer for every α.

A search sees the system only through its question. So run it once, note how far up each reply to it stays true, and
jump to the nearest of those ends: no α on the way could have given another answer.
"""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from roughviz.algorithms.facts import Fact
from roughviz.algorithms.optimal_scale import at_optimal_scale
from roughviz.engine.relation import Relation, relation_of
from roughviz.engine.sweep import Sweep
from roughviz.model.cells import Floats, Ints
from roughviz.model.choice import Choice
from roughviz.model.progress import task
from roughviz.theory.criteria import GrowsWithAlpha
from roughviz.theory.question import Question
from roughviz.theory.reducts import core, is_reduct, minimal_choices, smallest_first
from roughviz.theory.scores import Score

Search = Callable[[Question, Choice], Iterable[Fact]]
_SMALL_OBJECTS, _SMALL_ATTRIBUTES = 12, 6


@dataclass(frozen=True)
class Answer:
    found: Choice
    is_reduct: bool
    core: Choice
    reducts: tuple[Choice, ...] | None
    """All of them, for a small system."""


@dataclass(frozen=True)
class Stretch:
    """What holds for every α in (above, up_to]."""

    above: float
    up_to: float
    optimal_scale: int
    answer: Answer | None
    """None where there was no time to find it."""
    turning: Choice | None = None
    """The first choice that passes on one side of `above` and fails on the other."""


class _Swept(Question):
    """The question just above where a sweep stands. Each reply tells the sweep how far up it stays true."""

    def __init__(self, like: Question, sweep: Sweep) -> None:
        super().__init__(like.similarities, sweep.alpha, like.criterion)
        self.sweep = sweep

    def passes(self, choice: Choice) -> bool:
        return self.sweep.passes(choice)

    def at(self, choice: Choice) -> Relation:
        self.sweep.depend_on(choice)
        return relation_of(self.similarities, self.alpha, choice)

    def additions(self, held: Choice, offered: Choice) -> dict[int, Choice]:
        return held.additions(offered)

    def confused(self, choice: Choice) -> Ints:
        self.sweep.depend_on(choice)
        self.sweep.depend_on(self.everything)
        return super().confused(choice)

    def value(self, score: Score, choice: Choice) -> float:
        return self.sweep.remembered((score.name, bytes(choice)), partial(score.of, self, choice))

    @property
    def total(self) -> int:
        return self.lost(self.nothing)


def stretches(at_one: Question, search: Search, seconds: float, most: float) -> Iterator[Stretch]:
    """Cover (0, 1] from below, within `seconds` and `most` runs of the search.

    The first half of that budget is free. Then α has to keep pace with what is spent, and leaves a gap where it has
    fallen behind. The optimal scale is found in the gaps too.
    """
    if not at_one.similarities.depends_on_alpha:
        offered = at_optimal_scale(at_one)
        yield Stretch(0.0, 1.0, max(offered), _answer(at_one, offered, search))
        return
    sweep = Sweep(at_one.similarities, at_one.apart.conflict, at_one.criterion.name, _conflicts_above(at_one))
    started, runs, resume_at, earlier = time.monotonic(), 0, -1.0, dict[Choice, bool]()
    with task("Trying every α") as report:
        while sweep.above < 1:
            report(sweep.above)
            if sweep.above > resume_at:
                spent = max((time.monotonic() - started) / seconds, runs / most) if seconds and most else 1
                resume_at = _just_below_a_hundredth(2 * spent - 1)
            question = _Swept(at_one, sweep)
            stretch = Stretch(sweep.above, 1.0, max(offered := at_optimal_scale(question)), None)
            if sweep.above < resume_at:
                sweep.hold_to(resume_at)
            else:
                stretch, runs = replace(stretch, answer=_answer(question, offered, search)), runs + 1
            turned = (choice for choice, passes in sweep.checks.items() if earlier.get(choice, passes) != passes)
            stretch, earlier = replace(stretch, up_to=round(sweep.up_to, 12), turning=next(turned, None)), sweep.checks
            yield stretch
            sweep.move_to(stretch.up_to)


def _just_below_a_hundredth(alpha: float) -> float:
    """So that the answer after a gap is one that the slider can reach."""
    return 1.0 if alpha >= 1 else round(math.ceil(100 * alpha) / 100 - 1e-6, 12)


def _answer(question: Question, offered: Choice, search: Search) -> Answer:
    *_, stopped = search(question, offered)
    found, every = stopped.held, None
    shared = core(question, offered, within=found if question.passes(found) else offered)
    if len(question.system) <= _SMALL_OBJECTS and len(offered) <= _SMALL_ATTRIBUTES:
        every = tuple(sorted(minimal_choices(question, [(scale, 0) for scale in offered]), key=smallest_first))
    return Answer(found, is_reduct(question, found), shared, every)


def _conflicts_above(question: Question) -> Callable[[Ints, Ints], Floats] | None:
    """For pairs of objects, the α above which they conflict. None where α has no part in that."""
    if not isinstance(question.criterion, GrowsWithAlpha):
        return None
    own = question.system.need_decision(question.criterion.name).codes
    above = question.criterion.conflicts_above(question.similarities.nearest(question.everything, own), own)
    return lambda x, y: np.minimum(above[x, own[y]], above[y, own[x]])
