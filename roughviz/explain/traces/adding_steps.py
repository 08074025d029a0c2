"""The steps of searches that add attributes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from roughviz.algorithms.facts import Added, Bred, Dropped, Fact, Stopped
from roughviz.explain.terms import best_word, deciding_score, names_in, score_words
from roughviz.explain.traces.dropping_steps import End, Prune
from roughviz.explain.traces.pseudocode import Part
from roughviz.explain.traces.quiz import Quiz, choose_among
from roughviz.explain.traces.steps import Run, Step
from roughviz.model.choice import Choice
from roughviz.model.words import listing, number, sentences
from roughviz.theory.scores import Score


def _which_scale(run: Run) -> str:
    return f"The search works at scale {max(run.offered)}." if run.system.depth > 1 else ""


class StartWithNone(Step):
    parts = (Part.START,)

    @property
    def sentence(self) -> str:
        words = score_words(self.score)
        alike = f"Start with no attribute, so all objects look alike and {words.noun} is {self._value(self.choice)}."
        start = sentences(_which_scale(self.run), alike)
        if self.question.keep < 1:
            return f"{start} Of {self.question.total:,} pairs, {self.question.allowance:,} may stay confused."
        return f"{start} The target is {words.written(self.target)}, which all attributes reach."

    @property
    def pair(self) -> None:
        """No pair stands out where all look alike."""


class StartWithCore(Step):
    parts = (Part.START,)

    @property
    def score(self) -> Score:
        return deciding_score(self.question) if self.run.promises_reduct else self.run.score

    @property
    def candidates(self) -> dict[str, Choice]:
        return self._removals(self.run.offered)

    @property
    def sentence(self) -> str:
        noun, names = score_words(self.score).noun, names_in(self.run.system, self.choice)
        if self.question.keep < 1:
            harm = "confuses more pairs than are allowed"
        else:
            harm = f"{'lowers' if self.score.higher_is_better else 'raises'} {noun}"
        if not self.choice.attributes:
            return sentences(
                _which_scale(self.run), f"No single removal {harm}, so start with no attribute.", self._still_confused()
            )
        return sentences(
            _which_scale(self.run), f"Start with each attribute whose removal {harm}: {names}.", self._still_confused()
        )


class MeasureAll(Step):
    parts = (Part.PREPARE,)

    @property
    def sentence(self) -> str:
        return f"With all attributes, {score_words(self.score).noun} is {self._value(self.choice)}. That is the target."


@dataclass(frozen=True, eq=False, repr=False)
class Add(Step):
    fact: Added

    @property
    def parts(self) -> tuple[Part, ...]:
        usual = (Part.LOOP, Part.SCORE, Part.BEST)
        return (*usual, Part.TIE) if len(self.fact.tied) > 1 else usual

    @property
    def attribute(self) -> int:
        return self.fact.attribute

    @property
    def before(self) -> Choice:
        return self.choice.without(self.attribute)

    @property
    def candidates(self) -> dict[str, Choice]:
        return {f"with {self._name(a)}": choice for a, choice in self.before.additions(self.run.offered).items()}

    @property
    def sentence(self) -> str:
        name, cost, tied = self._name(self.attribute), self.question.cost, self.fact.tied
        best = f"the {best_word(self.score)} of all" if self.run.promises_reduct else "the nearest to the target"
        parts = [f"With {name}, {self._movement(self.before, self.choice)}, which is {best}."]
        if self.run.promises_reduct and cost(self.score, self.choice) >= cost(self.score, self.before):
            parts.append("No single attribute improves it, so a search by this score alone would be stuck here.")
        if len(tied) > 1:
            order = (
                "the one that tells most pairs apart wins, and then the first"
                if self.run.promises_reduct
                else "the first in the table wins"
            )
            parts.append(f"{listing(map(self._name, tied), 3)} tie, so {order}.")
        return sentences(*parts, f"Add {name}.", self._loss_at(self.choice), self._still_confused())

    @property
    def quiz(self) -> Quiz:
        options, tied = (
            tuple(map(self._name, some)) for some in (self.before.additions(self.run.offered), self.fact.tied)
        )
        return choose_among("Which attribute is added next?", options, self._name(self.attribute), tied)

    @property
    def evidence(self) -> dict[str, int]:
        return self.run.system.named(self.run.offered)


@dataclass(frozen=True, eq=False, repr=False)
class Fitter(Step):
    fact: Bred

    @property
    def parts(self) -> tuple[Part, ...]:
        return (Part.BREED,) if self.fact.generation else (Part.START,)

    @property
    def sentence(self) -> str:
        names, fact = names_in(self.run.system, self.choice), self.fact
        fittest = f"In generation {fact.generation} the fittest string is {names}, with fitness {number(fact.fitness)}."
        return sentences(
            "" if fact.generation else _which_scale(self.run),
            fittest,
            self._loss_at(self.choice),
            self._still_confused() or "It confuses no pair.",
        )


def after_the_start(run: Run, facts: Sequence[Fact]) -> Iterator[Step]:
    """Of the generations, only those with a fitter string than before get a step."""
    best_fitness = -1.0
    for fact in facts:
        match fact:
            case Bred() if fact.fitness > best_fitness:
                best_fitness = fact.fitness
                yield Fitter(run, fact.held, fact)
            case Added():
                yield Add(run, fact.held, fact)
            case Dropped():
                yield Prune(run, fact.held, fact.before, fact.attribute)
            case Stopped():
                yield End(run, fact.held)


def from_nothing(run: Run, facts: Sequence[Fact]) -> list[Step]:
    return [StartWithNone(run, facts[0].held), *after_the_start(run, facts)]


def from_the_core(run: Run, facts: Sequence[Fact]) -> list[Step]:
    return [StartWithCore(run, facts[0].held), *after_the_start(run, facts)]


def from_a_target(run: Run, facts: Sequence[Fact]) -> list[Step]:
    return [MeasureAll(run, run.offered), *from_the_core(run, facts)]
