"""The first step of a search."""

from dataclasses import dataclass

from roughviz.core.engine.ranking import Removals
from roughviz.explain.terms import names_in, score_words
from roughviz.explain.traces.pseudocode import Part
from roughviz.explain.traces.steps import Run, Step
from roughviz.text.language import tr, trn
from roughviz.text.words import sentences


def which_scale(run: Run) -> str:
    if run.system.depth == 1:
        return ""
    return tr("The search works at scale {scale}.", scale=max(run.offered))


class StartWithAll(Step):
    parts = (Part.PREPARE, Part.START)

    @property
    def sentence(self) -> str:
        count = len(self.choice)
        if self.run.system.depth == 1:
            start = trn("Start with {count:,} attribute.", "Start with {count:,} attributes.", count)
        else:
            start = trn(
                "Start with {count:,} attribute at scale {scale}.",
                "Start with {count:,} attributes at scale {scale}.",
                count,
                scale=max(self.choice),
            )
        if self.question.keep < 1:
            return sentences(start, self._loss_at(self.choice), self._still_confused())
        return sentences(start, self._aim)

    @property
    def _aim(self) -> str:
        target = score_words(self.score).written(self.target)
        if not self.run.states_its_aim:
            return tr("Here {score} is {value}.", score=self._noun, value=self._value(self.choice))
        if self.run.system.depth == 1:
            return tr("The target is {target}, which is {score} of all attributes.", target=target, score=self._noun)
        return tr(
            "The target is {target}, which is {score} of all attributes at scale {scale}.",
            target=target,
            score=self._noun,
            scale=max(self.choice) if self.run.measure else 1,
        )


class StartWithNone(Step):
    parts = (Part.START,)

    @property
    def sentence(self) -> str:
        start = tr(
            "Start with no attribute, so all objects look alike and {score} is {value}.",
            score=self._noun,
            value=self._value(self.choice),
        )
        target = score_words(self.score).written(self.target)
        if self.question.keep < 1:
            aim = trn(
                "The loss allowed is {count:,} pair.", "The loss allowed is {count:,} pairs.", self.question.allowance
            )
        elif self.run.states_its_aim:
            aim = tr("The target is {target}, which all attributes reach.", target=target)
        else:
            aim = tr("With all attributes it is {value}.", value=target)
        return sentences(which_scale(self.run), start, aim)

    @property
    def pair(self) -> None:
        """No pair stands out where all look alike."""


class StartWithSome(Step):
    parts = (Part.START,)

    @property
    def sentence(self) -> str:
        start = tr(
            "Start with {attributes}, where {score} is {value}.",
            attributes=names_in(self.run.system, self.choice),
            score=self._noun,
            value=self._value(self.choice),
        )
        return sentences(which_scale(self.run), start, self._still_confused())


@dataclass(frozen=True, eq=False, repr=False)
class StartWithCore(Step):
    removals: Removals
    parts = (Part.START,)

    @property
    def ranking(self) -> Removals:
        return self.removals

    @property
    def sentence(self) -> str:
        return sentences(which_scale(self.run), self._start, self._still_confused())

    @property
    def _start(self) -> str:
        blanks = {"score": self._noun, "attributes": names_in(self.run.system, self.choice)}
        if not self.choice.attributes:
            if self.question.keep < 1:
                return tr("No single removal confuses more pairs than are allowed, so start with no attribute.")
            if self.score.higher_is_better:
                return tr("No single removal lowers {score}, so start with no attribute.", **blanks)
            return tr("No single removal raises {score}, so start with no attribute.", **blanks)
        if self.question.keep < 1:
            return tr(
                "Start with each attribute whose removal confuses more pairs than are allowed: {attributes}.", **blanks
            )
        if self.score.higher_is_better:
            return tr("Start with each attribute whose removal lowers {score}: {attributes}.", **blanks)
        return tr("Start with each attribute whose removal raises {score}: {attributes}.", **blanks)


class MeasureAll(Step):
    parts = (Part.PREPARE,)

    @property
    def sentence(self) -> str:
        return tr(
            "With all attributes, {score} is {value}. That is the target.",
            score=self._noun,
            value=self._value(self.choice),
        )
