"""The steps of searches that add attributes, or breed sets of them."""

from dataclasses import dataclass

from roughviz.core.algorithms.block_search import NearestAdditions
from roughviz.core.algorithms.facts import Added, Bred
from roughviz.core.engine.ranking import Additions
from roughviz.core.model.choice import Choice
from roughviz.explain.terms import names_in
from roughviz.explain.traces.pseudocode import Part
from roughviz.explain.traces.quiz import Quiz, among_attributes
from roughviz.explain.traces.starting_steps import which_scale
from roughviz.explain.traces.steps import Step
from roughviz.text.language import tr
from roughviz.text.words import listing, number, sentences

_MOST_NAMED = 3


@dataclass(frozen=True, eq=False, repr=False)
class Add(Step):
    fact: Added

    @property
    def parts(self) -> tuple[Part, ...]:
        usual = (Part.LOOP, Part.SCORE, Part.BEST)
        return (*usual, Part.TIE) if self.fact.tie_break else usual

    @property
    def attribute(self) -> int:
        return self.fact.attribute

    @property
    def ranking(self) -> Additions | None:
        return self.fact.ranking

    @property
    def candidates(self) -> dict[str, Choice]:
        if self.ranking:
            return super().candidates
        return {tr("before"): self.fact.before, tr("after"): self.choice}

    @property
    def _move(self) -> str:
        return tr("Add {attribute}.", attribute=self._name(self.attribute))

    @property
    def sentence(self) -> str:
        movement = self._movement(self.fact.before, self.choice)
        why = sentences(self._why(self.ranking), self._tie(self.ranking)) if self.ranking else ""
        return sentences(self._move, movement, why, self._loss_at(self.choice), self._still_confused())

    def _why(self, ranking: Additions) -> str:
        if len(ranking.attributes) == 1:
            return tr("It is the only attribute left.")
        if isinstance(ranking, NearestAdditions):
            return tr("No other attribute brings it nearer to the target.")
        if ranking.cost(self.attribute) < self.score.cost(self.value_of(self.fact.before)):
            if self.score.higher_is_better:
                return tr("No other attribute makes it greater.")
            return tr("No other attribute makes it less.")
        if self.run.measure:
            return tr("No single attribute improves it.")
        return tr("No single attribute improves it, so a search by this score alone would be stuck here.")

    def _tie(self, ranking: Additions) -> str:
        if len(ranking.tied) == 1:
            return ""
        tie_break = self.fact.tie_break
        blanks = {"tied": listing(map(self._name, ranking.tied), _MOST_NAMED), "winner": self._name(self.attribute)}
        if tie_break is None:
            return tr("{tied} tie, so the first in the table wins.", **blanks)
        if self.run.measure:  # it never looks at α, so no pair is simply told apart
            if len(tie_break.tied) == 1:
                return tr("{tied} tie, and of these {winner} leaves fewest pairs too similar.", **blanks)
            return tr("{tied} tie. Of those that leave fewest pairs too similar, {winner} comes first.", **blanks)
        if len(tie_break.tied) == 1:
            return tr("{tied} tie, and of these {winner} tells most pairs apart.", **blanks)
        if tie_break.tied == ranking.tied:
            return tr("{tied} tie, and tell as many pairs apart, so the first in the table wins.", **blanks)
        return tr(
            "{tied} tie. Of these, {best} tell most pairs apart, and the first in the table wins.",
            best=listing(map(self._name, tie_break.tied), _MOST_NAMED),
            **blanks,
        )

    @property
    def quiz(self) -> Quiz | None:
        if not self.ranking:
            return None
        text = tr("Which attribute is added next?")
        return among_attributes(text, self.run.system, self.ranking.attributes, self.attribute, self.ranking.tied)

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
        scale = "" if self.fact.generation else which_scale(self.run)
        fittest = tr(
            "In generation {generation} the fittest string is {attributes}, with fitness {fitness}.",
            generation=self.fact.generation,
            attributes=names_in(self.run.system, self.choice),
            fitness=number(self.fact.fitness),
        )
        pairs = self._still_confused() or tr("It confuses no pair.")
        return sentences(scale, fittest, self._loss_at(self.choice), pairs)
