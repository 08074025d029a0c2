"""From facts to steps. The facts alone decide which steps there are, so any search is told in the same way."""

from collections.abc import Iterator, Sequence

from roughviz.core.algorithms.facts import Added, Bounded, Bred, Dropped, Fact, Started, Stopped
from roughviz.explain.traces.adding_steps import Add, Fitter
from roughviz.explain.traces.bounding_steps import CloseBounds
from roughviz.explain.traces.dropping_steps import Drop, End, JudgeRemoval, ScoreRemovals
from roughviz.explain.traces.starting_steps import (
    MeasureAll,
    StartWithAll,
    StartWithCore,
    StartWithNone,
    StartWithSome,
)
from roughviz.explain.traces.steps import Run, Step


def steps_of(run: Run, facts: Sequence[Fact], in_rounds: bool) -> Iterator[Step]:
    """With `in_rounds`, a removal takes two steps: one scores every removal, and one judges the best."""
    best_fitness = -1.0
    for round_, fact in enumerate(facts):
        match fact:
            case Started() if fact.ranking:
                if run.measure:
                    yield MeasureAll(run, run.offered)
                yield StartWithCore(run, fact.held, fact.ranking)
            case Started() if fact.held == run.offered:
                yield StartWithAll(run, fact.held)
            case Started() if fact.held.attributes:
                yield StartWithSome(run, fact.held)
            case Started():
                yield StartWithNone(run, fact.held)
            case Bred() if fact.fitness > best_fitness:
                best_fitness = fact.fitness
                yield Fitter(run, fact.held, fact)
            case Bounded():
                yield CloseBounds(run, fact.held, fact, round_)
            case Added():
                yield Add(run, fact.held, fact)
            case Dropped() | Stopped() if in_rounds and fact.ranking and fact.ranking.attributes:
                yield ScoreRemovals(run, fact.ranking.held, fact.ranking, round_)
                yield JudgeRemoval(run, fact.held, fact)
            case Dropped():
                yield Drop(run, fact.held, fact)
            case Stopped():
                yield End(run, fact.held, fact)
