"""The steps of searches that drop attributes: Algorithm 2 in its rounds, and pruning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from roughviz.algorithms.facts import Dropped, Fact
from roughviz.explain.terms import at_scale, best_word, deciding_score, names_in, score_words
from roughviz.explain.traces.pseudocode import Part
from roughviz.explain.traces.quiz import Quiz, YesOrNo, choose_among
from roughviz.explain.traces.steps import Run, Step
from roughviz.model.choice import Choice
from roughviz.model.lazy import cached_property
from roughviz.model.progress import tracked
from roughviz.model.words import count, listing, sentences
from roughviz.theory.scores import Score

_MOST_LISTED = 5


class StartWithAll(Step):
    parts = (Part.PREPARE, Part.START)

    @property
    def sentence(self) -> str:
        system, words = self.run.system, score_words(self.score)
        start = f"Start with {count(len(self.choice), 'attribute')}{at_scale(system, max(self.choice))}."
        if self.question.keep < 1:
            return sentences(start, self._loss_at(self.choice), self._still_confused())
        where = at_scale(system, 1 if self.run.promises_reduct else max(self.choice))
        return f"{start} The target is {words.written(self.target)}, which is {words.noun} of all attributes{where}."


@dataclass(frozen=True, eq=False, repr=False)
class _Removal(Step):
    before: Choice
    dropped: int | None
    """None in the round where nothing can go."""

    @property
    def candidates(self) -> dict[str, Choice]:
        return self._removals(self.before)

    @cached_property
    def tied(self) -> list[int]:
        """The attributes whose removal scores best."""
        tested = tracked(self.before.attributes, "Scoring")
        costs = {a: self.question.cost(self.score, self.before.without(a)) for a in tested}
        least = min(costs.values())
        return [a for a in costs if costs[a] == least]

    @property
    def attribute(self) -> int:
        return self.tied[0] if self.dropped is None else self.dropped

    @property
    def focus(self) -> Choice:
        return self.before.without(self.attribute)


@dataclass(frozen=True, eq=False, repr=False)
class ScoreRemovals(_Removal):
    """The first half of a round."""

    round: int
    parts = (Part.SCORE, Part.BEST)

    @property
    def sentence(self) -> str:
        noun, best, held = score_words(self.score).noun, best_word(self.score), self.before.attributes
        start, name, value = f"Round {self.round}.", self._name(self.attribute), self._value(self.focus)
        if len(held) == 1:
            return f"{start} Only {name} is left. Without it, {noun} is {value}."
        if len(held) > _MOST_LISTED:
            return f"{start} Of the {len(held):,} removals, {noun} is {best} without {name}: {value}."
        values = listing(f"{self._value(self.before.without(a))} without {self._name(a)}" for a in held)
        tie = "On a tie, the first in the table is taken." if len(self.tied) > 1 else ""
        return sentences(f"{start} Here {noun} is {values}. It is {best} without {name}.", tie)

    @property
    def pair(self) -> None:
        """No choice changes in this step."""

    @property
    def quiz(self) -> Quiz | None:
        if len(self.before.attributes) == 1:
            return None
        text = f"Without which attribute is {score_words(self.score).noun} {best_word(self.score)}?"
        options, tied = (tuple(map(self._name, some)) for some in (self.before.attributes, self.tied))
        return choose_among(text, options, self._name(self.attribute), tied)


class JudgeRemoval(_Removal):
    """The second half of a round."""

    @property
    def parts(self) -> tuple[Part, ...]:
        return (Part.TEST, Part.REFUSE if self.dropped is None else Part.ACCEPT)

    @property
    def examined(self) -> Choice:
        return self.focus

    @property
    def weakened_from(self) -> Choice:
        return self.before

    @property
    def sentence(self) -> str:
        name = self._name(self.attribute)
        end = conclusion(self) if self.dropped is None else f"Drop {name}."
        return f"{self._weakening(f'Without {name}')} {end}"

    @property
    def quiz(self) -> Quiz:
        return YesOrNo(f"May {self._name(self.attribute)} go?", self.dropped is not None)


class Prune(JudgeRemoval):
    parts = (Part.PRUNE,)

    @property
    def score(self) -> Score:
        return deciding_score(self.question)

    @property
    def quiz(self) -> Quiz:
        """Only attributes that go get a step of their own, so "May it go?" would always be "Yes"."""
        held = self.before.attributes
        can_go = tuple(self._name(a) for a in self.tied)
        return choose_among(
            "Which attribute is dropped next?", tuple(map(self._name, held)), self._name(self.attribute), can_go
        )


class End(Step):
    parts = (Part.REFUSE, Part.END)

    @property
    def lines(self) -> tuple[int, ...]:
        return (self.line,)

    @property
    def score(self) -> Score:
        return deciding_score(self.question) if self.run.promises_reduct else self.run.score

    @property
    def candidates(self) -> dict[str, Choice]:
        return self._removals(self.choice) if self.run.promises_reduct else {}

    @property
    def sentence(self) -> str:
        return sentences(conclusion(self), self._still_confused())


def conclusion(step: Step) -> str:
    names = names_in(step.run.system, step.choice)
    if not step.run.promises_reduct:
        return f"The search ends with {names}."
    if step.question.keep < 1:
        return f"No attribute can go within the loss allowed, which leaves {names}. {step.loss.sentence}"
    if step.choice.attributes:
        return f"No attribute can go without confusing a pair, so {names} is a reduct."
    return "No pair has to stay apart, so no attribute is needed: the reduct is empty."


def in_rounds(run: Run, facts: Sequence[Fact]) -> Iterator[Step]:
    """Two steps a round: score every removal, and then test the best."""
    yield StartWithAll(run, facts[0].held)
    for round_, fact in enumerate(facts[1:], 1):
        before, dropped = (fact.before, fact.attribute) if isinstance(fact, Dropped) else (fact.held, None)
        if before.attributes:
            yield ScoreRemovals(run, before, before, dropped, round_)
            yield JudgeRemoval(run, fact.held, before, dropped)
        else:
            yield End(run, fact.held)
