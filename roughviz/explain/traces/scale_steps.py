"""The steps of searches that make scales coarser: Algorithm 1, and a scale for each attribute."""

from collections.abc import Sequence
from dataclasses import dataclass

from roughviz.algorithms.combination import combination
from roughviz.algorithms.facts import Dropped, Fact, TriedCoarser
from roughviz.algorithms.optimal_scale import at_optimal_scale
from roughviz.explain.terms import deciding_score, score_words, written
from roughviz.explain.traces import pseudocode
from roughviz.explain.traces.dropping_steps import Prune, StartWithAll
from roughviz.explain.traces.pseudocode import Part, is_the_papers_case
from roughviz.explain.traces.quiz import Quiz, YesOrNo
from roughviz.explain.traces.steps import Run, Step, Trace
from roughviz.model.choice import Choice
from roughviz.model.system import System
from roughviz.model.words import count, sentences
from roughviz.theory.question import Question, ask

_ONE_ROUND = (Part.LOOP, Part.PREPARE, Part.SCORE, Part.TEST)


def _scales_up_to(system: System, last: int) -> dict[str, Choice]:
    return {f"scale {scale}": system.choose(scale=scale) for scale in range(1, last + 1)}


class FinestScale(Step):
    @property
    def parts(self) -> tuple[Part, ...]:
        """The paper's loop starts with scale 1 itself."""
        if is_the_papers_case(self.question):
            return (Part.START, Part.LOOP, Part.PREPARE, Part.TEST, Part.ACCEPT, Part.SCORE)
        return (Part.START,)

    @property
    def candidates(self) -> dict[str, Choice]:
        return _scales_up_to(self.run.system, 1)

    @property
    def sentence(self) -> str:
        pairs = f"At scale 1, {count(self.question.total, 'pair')} of objects must stay apart"
        if self.question.keep < 1:
            return f"{pairs}. The loss allowed is {count(self.question.allowance, 'pair')}."
        return f"{pairs}, and {score_words(self.score).noun} is {self._value(self.choice)}. That is the target."


@dataclass(frozen=True, eq=False, repr=False)
class _Coarser(Step):
    fact: TriedCoarser

    @property
    def parts(self) -> tuple[Part, ...]:
        return (*_ONE_ROUND, Part.ACCEPT if self.fact.passes else Part.REFUSE)

    @property
    def examined(self) -> Choice:
        return self.fact.tried

    @property
    def weakened_from(self) -> Choice:
        return self.fact.before


class CoarserScale(_Coarser):
    @property
    def candidates(self) -> dict[str, Choice]:
        return _scales_up_to(self.run.system, max(self.examined))

    @property
    def sentence(self) -> str:
        scale, good = max(self.examined), "consistent" if self.question.keep == 1 else "within the loss allowed"
        verdict = f"Scale {scale} is {good}." if self.fact.passes else f"Scale {scale} is not {good}."
        return f"{self._weakening(f'At scale {scale}')} {verdict}"

    @property
    def quiz(self) -> Quiz:
        good = "consistent, so that it confuses no pair" if self.question.keep == 1 else "within the loss allowed"
        return YesOrNo(f"Is scale {max(self.examined)} {good}?", self.fact.passes)


class ScaleFound(Step):
    parts = (Part.END,)

    @property
    def sentence(self) -> str:
        scale = max(self.choice)
        why = "There is no coarser scale" if scale == self.run.system.depth else "Coarser scales can only confuse more"
        if self.question.keep == 1:
            return f"{why}, so the optimal scale is {scale}."
        found = f"{why}, so the coarsest scale within the loss allowed is {scale}."
        return sentences(found, self.loss.sentence, self._still_confused())


class CoarserAttribute(_Coarser):
    @property
    def attribute(self) -> int:
        return next(a for a, scale in enumerate(self.fact.before) if scale != self.examined[a])

    @property
    def candidates(self) -> dict[str, Choice]:
        return {f"{self._name(self.attribute)}:{c[self.attribute]}": c for c in (self.fact.before, self.examined)}

    @property
    def sentence(self) -> str:
        name, scale = self._name(self.attribute), self.examined[self.attribute]
        verdict = f"Take scale {scale}." if self.fact.passes else f"Leave it at scale {scale - 1}."
        return f"{self._weakening(f'With {name} at scale {scale}')} {verdict}"

    @property
    def quiz(self) -> Quiz:
        return YesOrNo(
            f"May {self._name(self.attribute)} go to scale {self.examined[self.attribute]}?", self.fact.passes
        )


class CombinationFound(Step):
    parts = (Part.END,)

    @property
    def sentence(self) -> str:
        found = written(self.run.system, self.choice)
        if self.question.keep == 1:
            return f"Nothing can go coarser or be dropped without confusing a pair: {found}."
        end = f"Nothing can go coarser or be dropped within the loss allowed: {found}."
        return sentences(end, self.loss.sentence, self._still_confused())


def scale_trace(question: Question, facts: Sequence[Fact]) -> Trace:
    title = "Algorithm 1" if is_the_papers_case(question) else "The scale search, adapted from Algorithm 1"
    run = Run(question, title, pseudocode.optimal_scale(question), question.everything, deciding_score(question))
    tries = [CoarserScale(run, fact.held, fact) for fact in facts if isinstance(fact, TriedCoarser)]
    return Trace(run, [FinestScale(run, facts[0].held), *tries, ScaleFound(run, facts[-1].held)])


def scale_combination(
    system: System, alpha: float | None = None, preserve: str | None = None, keep: float = 1
) -> Trace:
    """The trace to one optimal combination. Its last step holds the answer.

    >>> scale_combination(example("phones"), alpha=0.8)[-1].held
    {'battery': 1}
    """
    question = ask(system, alpha, preserve, keep)
    offered = at_optimal_scale(question)
    run = Run(
        question, "A scale for each attribute", pseudocode.combination(question), offered, deciding_score(question)
    )
    steps: list[Step] = [StartWithAll(run, offered)]
    for fact in combination(question, offered):
        if isinstance(fact, Dropped):
            steps.append(Prune(run, fact.held, fact.before, fact.attribute))
        elif isinstance(fact, TriedCoarser):
            steps.append(CoarserAttribute(run, fact.held, fact))
    return Trace(run, [*steps, CombinationFound(run, steps[-1].choice)])
