"""The one trace. Searches record what they did; scores and sentences are worked out when a step is looked at."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import pandas as pd

from roughviz.granules.relation import changed
from roughviz.model.system import Choice
from roughviz.model.words import braces, number, with_scales
from roughviz.reduction.question import Question, Score


@dataclass(frozen=True)
class Quiz:
    """What to ask a student before a step is shown."""

    text: str
    options: tuple[str, ...]
    answer: str
    as_good: tuple[str, ...] = ()
    """Options that score the same, and lose only the tie-break."""

    @staticmethod
    def yes_or_no(text: str, truth: bool) -> Quiz:
        return Quiz(text, ("Yes", "No"), "Yes" if truth else "No")


@dataclass(frozen=True, eq=False, repr=False)
class Step:
    question: Question
    line: int
    """The line of the pseudocode, from 1."""
    choice: Choice
    """What is held after the step."""
    say: Callable[[], str]
    tried: Choice | None = None
    """What the step tried and gave up, if anything."""
    candidates: Callable[[], Mapping[str, Choice]] = field(default=dict)
    focus: str = ""
    """The candidate that the step is about."""
    quiz: Quiz | None = None
    ranked_by: Score | None = None
    """Given only where it is not the question's own score."""
    aim: Choice | None = None
    """The choice whose score is the target, where that is not the full system's."""

    def __repr__(self) -> str:
        return f"<Step: {self.sentence}>"

    @property
    def held(self) -> dict[str, int]:
        return self.question.system.named(self.choice)

    @property
    def looked_at(self) -> dict[str, int]:
        """The attributes and scales whose relation the step is about."""
        return self.question.system.named(self.tried or self.choice)

    @property
    def score(self) -> Score:
        return self.ranked_by or self.question.score

    @cached_property
    def sentence(self) -> str:
        return self.say()

    @cached_property
    def scores(self) -> dict[str, float]:
        return {name: self.score.of(self.question.at(choice)) for name, choice in self.candidates().items()}

    @cached_property
    def witness(self) -> tuple[str, str] | None:
        """A pair that must stay apart, and that `looked_at` confuses."""
        pair, names = self.question.witness(self.tried or self.choice), self.question.system.objects
        return pair and (names[pair[0]], names[pair[1]])


class Trace(list[Step]):
    """The steps of one run, with the pseudocode that they point into."""

    def __init__(self, title: str, pseudocode: tuple[str, ...], steps: Iterable[Step]) -> None:
        super().__init__(steps)
        self.title, self.pseudocode = title, pseudocode
        self.scale = 1
        """The scale at which a search for a reduct ran."""
        self.generations: list[tuple[float, float]] = []
        """The best and the mean fitness of each generation of a genetic search."""

    @property
    def choice(self) -> Choice:
        return self[-1].choice

    def table(self, steps: int | None = None) -> pd.DataFrame:
        rows = [(step.line, written(step.question, step.choice), step.sentence) for step in self[:steps]]
        return pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1, name="step"), ["line", "held", "what happens"])

    def _repr_html_(self) -> str:
        from roughviz.plot.display import trace_html

        return trace_html(self)


def written(question: Question, choice: Choice) -> str:
    """A choice as {a, b}, or as {a:1, b:2} where the system has scales."""
    named = question.system.named(choice)
    return with_scales(named) if question.system.depth > 1 else braces(named)


def held_in(choice: Choice) -> list[int]:
    return [attribute for attribute, scale in enumerate(choice) if scale]


def removals(question: Question, choice: Choice) -> dict[str, Choice]:
    return {f"without {question.system.names[a]}": changed(choice, a, 0) for a in held_in(choice)}


def additions(question: Question, choice: Choice, pool: Choice) -> dict[str, Choice]:
    return {f"with {question.system.names[a]}": changed(choice, a, pool[a]) for a in held_in(pool) if not choice[a]}


def movement(question: Question, before: Choice, after: Choice, score: Score | None = None) -> str:
    """As in "entropy rises from 0 to 1"."""
    score = score or question.score
    old, new = (score.of(question.at(choice)) for choice in (before, after))
    name = "the number of " + score.name if score.name.startswith("pairs") else score.name
    if abs(old - new) < 1e-11:
        return f"{name} stays at {number(new)}"
    places = next((places for places in range(4, 12) if number(old, places) != number(new, places)), 12)
    return f"{name} {'rises' if new > old else 'falls'} from {number(old, places)} to {number(new, places)}"


def outcome(question: Question, before: Choice, after: Choice) -> str:
    """What going from one choice to a weaker one does, as in "x3 and x8 look alike and entropy rises from 0 to 1"."""
    pair, names, change = question.witness(after), question.system.objects, movement(question, before, after)
    if pair is None:
        return f"no pair is confused and {change}"
    alike = f"{names[pair[0]]} and {names[pair[1]]} look alike and {change}"
    if question.keep == 1:
        return alike
    lost = question.lost(question.at(after))
    return f"{alike}: {lost:,} of {question.total:,} pairs confused, with {question.allowance:,} allowed"
