"""The one trace. A step's scores, witness and sentence are worked out from its fact when it is looked at."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from roughviz.engine.apart import Pair
from roughviz.explain.excerpt import Excerpt, excerpt
from roughviz.explain.reduction.loss import Loss
from roughviz.explain.terms import score_words, written
from roughviz.explain.traces.pseudocode import Part, Pseudocode
from roughviz.explain.traces.quiz import Quiz
from roughviz.explain.traces.trace import Steps
from roughviz.model.choice import Choice
from roughviz.model.lazy import cached_property
from roughviz.model.system import System
from roughviz.model.words import apart_enough, listing, sentences, share_of
from roughviz.theory.criteria import PositiveRegion
from roughviz.theory.measures import certain
from roughviz.theory.question import Question
from roughviz.theory.scores import Score


@dataclass(frozen=True, eq=False)
class Run:
    """What the steps of one trace share."""

    question: Question
    title: str
    pseudocode: Pseudocode
    offered: Choice
    """The attributes and scales that the search started from, or could take."""
    score: Score
    promises_reduct: bool = True

    @property
    def system(self) -> System:
        return self.question.system


@dataclass(frozen=True, eq=False, repr=False)
class Step(ABC):
    """One moment of a search. Each kind of step says which parts of the pseudocode it runs, and what happens."""

    run: Run
    choice: Choice
    """What is held after the step."""

    def __repr__(self) -> str:
        return f"<Step: {self.sentence}>"

    @property
    @abstractmethod
    def parts(self) -> tuple[Part, ...]:
        """The one that the step is about comes last."""

    @property
    @abstractmethod
    def sentence(self) -> str: ...

    @property
    def examined(self) -> Choice:
        """The choice whose relation the step is about. It differs from `choice` where something is refused."""
        return self.choice

    @property
    def weakened_from(self) -> Choice | None:
        return None

    @property
    def attribute(self) -> int | None:
        """The attribute that the step is about."""
        return None

    @property
    def candidates(self) -> dict[str, Choice]:
        return {}

    @property
    def quiz(self) -> Quiz | None:
        return None

    @property
    def evidence(self) -> dict[str, int]:
        """The attributes and scales to look at for the quiz. They do not give its answer away."""
        return self.looked_at

    @property
    def score(self) -> Score:
        return self.run.score

    @property
    def question(self) -> Question:
        return self.run.question

    @property
    def line(self) -> int:
        """The line of the pseudocode that the step is about, from 1."""
        return next(number for part in self.parts[::-1] for number in self.run.pseudocode.numbers(part))

    @property
    def lines(self) -> tuple[int, ...]:
        """All the lines that it runs."""
        return tuple(self.run.pseudocode.numbers(*self.parts))

    @property
    def held(self) -> dict[str, int]:
        return self.run.system.named(self.choice)

    @property
    def row(self) -> dict[str, object]:
        return {"held": written(self.run.system, self.choice), "what happens": self.sentence}

    @property
    def looked_at(self) -> dict[str, int]:
        return self.run.system.named(self.examined)

    @property
    def scores(self) -> dict[str, float]:
        return {name: self.question.value(self.score, choice) for name, choice in self.candidates.items()}

    @property
    def focus(self) -> Choice:
        """The candidate that the step is about."""
        return self.examined

    @property
    def target(self) -> float:
        """The score that a candidate has to reach."""
        if self.score != self.question.criterion.score and self.question.keep < 1:
            return self.question.allowance
        return self.question.value(
            self.score, self.question.everything if self.run.promises_reduct else self.run.offered
        )

    @cached_property
    def pair(self) -> Pair | None:
        return self.question.witness(self.examined, self.weakened_from)

    @property
    def witness(self) -> tuple[str, ...] | None:
        """A pair that must stay apart, and that `looked_at` confuses. If the step weakens a choice, a new one."""
        return self.pair and self.run.system.objects_at(self.pair)

    @cached_property
    def loss(self) -> Loss:
        """What is given up by what is held."""
        return Loss(self.question, self.choice)

    @property
    def positive_region(self) -> tuple[str, ...] | None:
        """The certain objects on `looked_at`, where they are what is preserved."""
        if not isinstance(self.question.criterion, PositiveRegion):
            return None
        return self.run.system.objects_at(np.flatnonzero(certain(self.question.at(self.examined))))

    def excerpt(self) -> Excerpt:
        """The data table at the step's scales, with its witness and its attribute lit."""
        scales = Choice(now or offered for now, offered in zip(self.examined, self.run.offered, strict=True))
        attributes = [] if self.attribute is None else [self.attribute]
        shown = excerpt(self.run.system, scales, self.examined, self.pair or (), attributes)
        if (region := self.positive_region) is not None:
            marks = np.where(shown.table.index.isin(region), "yes", "no")
            shown.table.insert(shown.table.shape[1], "certain?", marks, allow_duplicates=True)
        return shown

    # Phrases that the sentences of several kinds of step share.

    def _name(self, attribute: int) -> str:
        return self.run.system.names[attribute]

    def _value(self, choice: Choice) -> str:
        return score_words(self.score).written(self.question.value(self.score, choice))

    def _removals(self, choice: Choice) -> dict[str, Choice]:
        return {f"without {self._name(a)}": choice.without(a) for a in choice.attributes}

    def _movement(self, before: Choice, after: Choice) -> str:
        """As in "the entropy rises from 0 to 1"."""
        words, (old, new) = score_words(self.score), (self.question.value(self.score, c) for c in (before, after))
        if abs(old - new) < 1e-11:
            return f"{words.noun} stays at {words.written(new)}"
        start, end = apart_enough(old, new, words.places)
        return f"{words.noun} {'rises' if new > old else 'falls'} from {start} to {end}"

    def _weakening(self, lead: str) -> str:
        """What going from `weakened_from` to `examined` does, after a lead such as "Without fluency"."""
        assert self.weakened_from is not None
        if self.question.keep < 1:
            pairs = f"{listing(self.witness)} are newly confused" if self.witness else "no new pair is confused"
            return f"{lead}, {pairs}. {self._loss_at(self.examined)}"
        if self.witness:
            pairs = f"{listing(self.witness)} look alike"
        else:
            pairs = "no pair is confused" if self.run.promises_reduct else "no new pair is confused"
        return f"{lead}, {pairs} and {self._movement(self.weakened_from, self.examined)}."

    def _still_confused(self) -> str:
        return f"The objects {listing(self.witness)} look alike, but must stay apart." if self.witness else ""

    def _loss_at(self, choice: Choice) -> str:
        if self.question.keep == 1:
            return ""
        given = Loss(self.question, choice)
        pairs = share_of(given.lost, self.question.total, "pair")
        objects = share_of(given.affected, len(self.run.system), "object")
        allowed = self.question.allowance
        return sentences(
            f"In all, that confuses {pairs} ({allowed:,} allowed) and affects {objects}.", given.dependency_sentence
        )


class Trace(Steps[Step]):
    """The steps of one run, with the pseudocode that they point into."""

    def __init__(self, run: Run, steps: Iterable[Step], generations: Iterable[tuple[float, float]] = ()) -> None:
        super().__init__(run.title, run.pseudocode, steps)
        self.run = run
        self.generations = list(generations)
        """The best and the mean fitness of each generation of a genetic search."""

    @property
    def choice(self) -> Choice:
        return self[-1].choice
