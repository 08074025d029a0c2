"""The steps of searches that make scales coarser: Algorithm 1, and a scale for each attribute."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from roughviz.core.algorithms.combination import combination
from roughviz.core.algorithms.facts import Added, Dropped, Fact, Rescaled, SearchFunction, Started, TriedCoarser
from roughviz.core.algorithms.optimal_scale import at_optimal_scale
from roughviz.core.engine.scoring import name_of
from roughviz.core.model.choice import Choice
from roughviz.core.model.system import System
from roughviz.core.theory.question import Question, ask
from roughviz.core.theory.reducts import spare_attributes, too_fine_attributes
from roughviz.explain.reduction.own_search import own_search
from roughviz.explain.reduction.search import Search
from roughviz.explain.terms import written
from roughviz.explain.traces import listings
from roughviz.explain.traces.adding_steps import Add
from roughviz.explain.traces.dropping_steps import Drop
from roughviz.explain.traces.listings import is_the_papers_case
from roughviz.explain.traces.pseudocode import Part
from roughviz.explain.traces.quiz import Quiz, YesOrNo
from roughviz.explain.traces.starting_steps import StartWithAll
from roughviz.explain.traces.steps import Run, Step, Trace
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr, trn
from roughviz.text.words import listing, sentences

_ONE_ROUND = (Part.LOOP, Part.PREPARE, Part.SCORE, Part.TEST)


def _scales_up_to(system: System, last: int) -> dict[str, Choice]:
    return {tr("scale {scale}", scale=scale): system.choose(scale=scale) for scale in range(1, last + 1)}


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
        pairs = trn(
            "At scale 1, {count:,} pair of objects must stay apart.",
            "At scale 1, {count:,} pairs of objects must stay apart.",
            self.question.total,
        )
        if self.question.keep == 1:
            aim = tr("Here {score} is {value}. That is the target.", score=self._noun, value=self._value(self.choice))
        else:
            allowed = self.question.allowance
            aim = trn("The loss allowed is {count:,} pair.", "The loss allowed is {count:,} pairs.", allowed)
        return sentences(pairs, aim)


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
    def _scale(self) -> int:
        return max(self.examined)

    @property
    def candidates(self) -> dict[str, Choice]:
        return _scales_up_to(self.run.system, self._scale)

    @property
    def sentence(self) -> str:
        scale = self._scale
        if self.question.keep < 1:
            pairs = tr("At scale {scale}, no new pair is confused.", scale=scale)
            passes = tr("Scale {scale} is within the loss allowed.", scale=scale)
            fails = tr("Scale {scale} is not within the loss allowed.", scale=scale)
        else:
            pairs = tr("At scale {scale}, no pair is confused.", scale=scale)
            passes = tr("Scale {scale} is consistent.", scale=scale)
            fails = tr("Scale {scale} is not consistent.", scale=scale)
        if self.witness:
            pairs = tr("At scale {scale}, {pair} look alike.", scale=scale, pair=listing(self.witness))
        return sentences(pairs, self._effect(), passes if self.fact.passes else fails)

    @property
    def quiz(self) -> Quiz:
        if self.question.keep < 1:
            text = tr("Is scale {scale} within the loss allowed?", scale=self._scale)
        else:
            text = tr("Is scale {scale} consistent, so that it confuses no pair?", scale=self._scale)
        return YesOrNo(text, self.fact.passes)


class ScaleFound(Step):
    parts = (Part.END,)

    @property
    def sentence(self) -> str:
        scale = max(self.choice)
        is_the_last = scale == self.run.system.depth
        if self.question.keep == 1 and is_the_last:
            return tr("There is no coarser scale, so the optimal scale is {scale}.", scale=scale)
        if self.question.keep == 1:
            return tr("Coarser scales can only confuse more, so the optimal scale is {scale}.", scale=scale)
        why = tr("There is no coarser scale.") if is_the_last else tr("Coarser scales can only confuse more.")
        found = tr("So the coarsest scale within the loss allowed is {scale}.", scale=scale)
        return sentences(why, found, self.loss.sentence, self._still_confused())


class CoarserAttribute(_Coarser):
    @property
    def attribute(self) -> int:
        return next(a for a, scale in enumerate(self.fact.before) if scale != self.examined[a])

    @property
    def _blanks(self) -> dict[str, object]:
        return {"attribute": self._name(self.attribute), "scale": self.examined[self.attribute]}

    @property
    def candidates(self) -> dict[str, Choice]:
        name = self._name(self.attribute)
        return {f"{name}:{choice[self.attribute]}": choice for choice in (self.fact.before, self.examined)}

    @property
    def sentence(self) -> str:
        if self.fact.passes:
            verdict = tr("Take scale {scale}.", **self._blanks)
        else:
            verdict = tr("Leave it at scale {scale}.", scale=self.choice[self.attribute])
        if self.witness:
            pairs = tr(
                "With {attribute} at scale {scale}, {pair} look alike.", pair=listing(self.witness), **self._blanks
            )
        elif self.question.keep < 1:
            pairs = tr("With {attribute} at scale {scale}, no new pair is confused.", **self._blanks)
        else:
            pairs = tr("With {attribute} at scale {scale}, no pair is confused.", **self._blanks)
        return sentences(pairs, self._effect(), verdict)

    @property
    def quiz(self) -> Quiz:
        return YesOrNo(tr("May {attribute} go to scale {scale}?", **self._blanks), self.fact.passes)


class CombinationFound(Step):
    parts = (Part.END,)

    @property
    def sentence(self) -> str:
        found = written(self.run.system, self.choice)
        if self.question.keep == 1:
            return tr("Nothing can go coarser or be dropped without confusing a pair: {found}.", found=found)
        end = tr("Nothing can go coarser or be dropped within the loss allowed: {found}.", found=found)
        return sentences(end, self.loss.sentence, self._still_confused())


class StartWithScales(Step):
    parts = (Part.START,)

    @property
    def sentence(self) -> str:
        start = tr(
            "Start with {attributes}, where {score} is {value}.",
            attributes=written(self.run.system, self.choice),
            score=self._noun,
            value=self._value(self.choice),
        )
        return sentences(start, self._loss_at(self.choice), self._still_confused())


class AddAtScale(Add):
    @property
    def _move(self) -> str:
        name = self._name(self.attribute)
        return tr("Add {attribute} at scale {scale}.", attribute=name, scale=self.choice[self.attribute])


@dataclass(frozen=True, eq=False, repr=False)
class Rescale(Step):
    fact: Rescaled
    parts = (Part.LOOP, Part.ACCEPT)

    @property
    def attribute(self) -> int:
        return self.fact.attribute

    @property
    def candidates(self) -> dict[str, Choice]:
        return {tr("before"): self.fact.before, tr("after"): self.choice}

    @property
    def sentence(self) -> str:
        move = tr(
            "Take {attribute} from scale {old} to scale {new}.",
            attribute=self._name(self.attribute),
            old=self.fact.before[self.attribute],
            new=self.fact.scale,
        )
        movement = self._movement(self.fact.before, self.choice)
        return sentences(move, movement, self._loss_at(self.choice), self._still_confused())


class CombinationJudged(CombinationFound):
    """The end of a user's search, whose answer may be anything."""

    @property
    def sentence(self) -> str:
        faults = sentences(*self._faults())
        if not faults:
            is_exact = self.question.keep == 1
            return sentences(super().sentence, tr("That is an optimal combination.") if is_exact else "")
        found = written(self.run.system, self.choice)
        end = tr("The search ends with {found}, which is not an optimal combination.", found=found)
        return sentences(end, faults, self._loss_at(self.choice))

    def _faults(self) -> Iterator[str]:
        if not self.question.passes(self.choice):
            yield self._still_confused()
            return
        if spare := spare_attributes(self.question, self.choice):
            yield tr("It could do without {spare}.", spare=listing(map(self._name, spare), last="or"))
        if fine := [a for a in too_fine_attributes(self.question, self.choice) if a not in spare]:
            yield tr("It could take {fine} at a coarser scale.", fine=listing(map(self._name, fine), last="or"))


def scale_trace(question: Question, facts: Sequence[Fact]) -> Trace:
    if is_the_papers_case(question):
        title = later("Algorithm 1")
    else:
        title = later("The scale search, adapted from Algorithm 1")
    run = Run(question, title, listings.optimal_scale(question), question.everything)
    tries = [CoarserScale(run, fact.held, fact) for fact in facts if isinstance(fact, TriedCoarser)]
    return Trace(run, [FinestScale(run, facts[0].held), *tries, ScaleFound(run, facts[-1].held)])


def _own_trace(question: Question, search: SearchFunction) -> Trace:
    if isinstance(search, Search) or not callable(search):
        raise RoughvizError(
            later("A search for scales must be a generator function, not a {type}.", type=type(search).__name__)
        )
    title = later("Your search {name}", name=name_of(search))
    run = Run(question, title, listings.own(question, any_scale=True), question.everything, states_its_aim=False)
    steps: list[Step] = []
    for fact in own_search(search, question, run.offered, any_scale=True):
        match fact:
            case Started() if fact.held == run.offered:
                steps.append(StartWithAll(run, fact.held))
            case Started():
                steps.append(StartWithScales(run, fact.held))
            case Added():
                steps.append(AddAtScale(run, fact.held, fact))
            case Dropped():
                steps.append(Drop(run, fact.held, fact))
            case Rescaled():
                steps.append(Rescale(run, fact.held, fact))
            case _:
                steps.append(CombinationJudged(run, fact.held))
    return Trace(run, steps)


def scale_combination(
    system: System,
    alpha: float | None = None,
    preserve: str | None = None,
    keep: float = 1,
    search: SearchFunction | None = None,
) -> Trace:
    """The trace to one optimal combination of scales. Its last step holds the answer.

    Parameters
    ----------
    system, alpha, preserve, keep
        As in `analyze`.
    search
        Your own generator function. It takes a `Question` and a `Choice` of all attributes at scale 1. It yields the
        facts of a search in `analyze`, at any scales, and `Rescaled`. The last step says whether its answer is optimal.

    Examples
    --------
    >>> scale_combination(example("phones"), alpha=0.8)[-1].held
    {'battery': 1}
    """
    question = ask(system, alpha, preserve, keep)
    if search is not None:
        return _own_trace(question, search)
    offered = at_optimal_scale(question)
    run = Run(question, later("A scale for each attribute"), listings.combination(question), offered)
    steps: list[Step] = [StartWithAll(run, offered)]
    for fact in combination(question, offered):
        if isinstance(fact, Dropped):
            steps.append(Drop(run, fact.held, fact))
        elif isinstance(fact, TriedCoarser):
            steps.append(CoarserAttribute(run, fact.held, fact))
    return Trace(run, [*steps, CombinationFound(run, steps[-1].choice)])
