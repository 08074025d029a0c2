"""The whole answer at one α: the optimal scale, one reduct, the core, and how they were found."""

from __future__ import annotations

from dataclasses import dataclass, replace

from roughviz.core.algorithms.facts import Bred, Fact, answer_of
from roughviz.core.algorithms.genetic import GENERATIONS
from roughviz.core.algorithms.optimal_scale import algorithm_1
from roughviz.core.engine.budget import MOST_SECONDS
from roughviz.core.engine.relation import Relation
from roughviz.core.model.choice import Choice
from roughviz.core.model.given import check_kind
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.proposals import nearly_all_distinct
from roughviz.core.model.system import System, check_seed, check_system
from roughviz.core.theory.criteria import criterion_for
from roughviz.core.theory.measures import rough_entropy
from roughviz.core.theory.question import Question, ask
from roughviz.core.theory.reducts import core
from roughviz.core.theory.scores import DEPENDENCY
from roughviz.explain.evidence.signal import noise_sentence, p_without_signal
from roughviz.explain.reduction import answer_words
from roughviz.explain.reduction.loss import Loss
from roughviz.explain.reduction.searches import AnySearch, Search, search_named
from roughviz.explain.reduction.verdict import Verdict, judge
from roughviz.explain.traces.scale_steps import scale_trace
from roughviz.explain.traces.steps import Trace
from roughviz.text.language import tr
from roughviz.text.markup import as_text, bold, paragraphs
from roughviz.text.words import braces, exact, listing, number, sentences


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """What `analyze` found.

    Attributes
    ----------
    question
        The system and the settings.
    method, seed
        The `Search`, and the seed that a genetic one used.
    scale_facts, facts
        What Algorithm 1 and the search reported. `scale_steps` and `steps` put them into words.
    """

    question: Question
    method: Search
    seed: int
    scale_facts: tuple[Fact, ...]
    facts: tuple[Fact, ...]

    def __repr__(self) -> str:
        return "\n".join([self._headline, *self.remarks])

    def _repr_html_(self) -> str:
        by_scale = (
            tr("{value} at scale {scale}", value=number(value), scale=scale)
            for scale, value in enumerate(self.entropy, 1)
        )
        entropies = tr("Rough entropy: {values}.", values=listing(by_scale, 10))
        return as_text(bold(self._headline), paragraphs([sentences(*self.remarks), entropies]))

    @property
    def _headline(self) -> str:
        return sentences(tr("α = {alpha}.", alpha=exact(self.alpha)), self.answer)

    @property
    def system(self) -> System:
        """What was analysed."""
        return self.question.system

    @property
    def alpha(self) -> float:
        """The α that was used."""
        return self.question.alpha

    @property
    def preserve(self) -> str:
        """The name of the criterion."""
        return self.question.criterion.name

    @property
    def keep(self) -> float:
        """The share of pairs that had to stay apart."""
        return self.question.keep

    @property
    def search(self) -> str:
        """The name of the search."""
        return self.method.name

    @property
    def with_settings(self) -> System:
        """The system with this α, criterion, search and loss share as its own. Saved, it reopens with this answer."""
        system = self.system
        return replace(
            system,
            alpha=system.alpha if self.alpha == system.threshold(None) else self.alpha,
            preserve=system.preserve if self.preserve == criterion_for(system, None).name else self.preserve,
            search=self.method if self.method.is_own else self.search,
            keep=self.keep,
            seed=self.seed,
        )

    @property
    def offered(self) -> Choice:
        """All attributes at the optimal scale."""
        return self.scale_facts[-1].held

    @property
    def choice(self) -> Choice:
        """The search's answer, as a `Choice`."""
        return self.facts[-1].held

    @property
    def optimal_scale(self) -> int:
        """The coarsest scale that confuses no pair, or no more than `keep` allows."""
        return max(self.offered)

    @property
    def reduct(self) -> tuple[str, ...]:
        """The names in the search's answer. `is_reduct` says whether they are one."""
        return tuple(self.system.named(self.choice))

    @cached_property
    def scale_steps(self) -> Trace:
        """The trace of Algorithm 1."""
        return self._own(scale_trace(self.question, self.scale_facts))

    @cached_property
    def steps(self) -> Trace:
        """The trace of the search."""
        return self._own(self.method.trace(self.question, self.offered, self.facts))

    def _own(self, trace: Trace) -> Trace:
        trace.origin = self
        return trace

    @cached_property
    def relations(self) -> tuple[Relation, ...]:
        """The relation on all attributes, at each scale."""
        return tuple(self.question.at(self.system.choose(scale=k)) for k in range(1, self.system.depth + 1))

    @property
    def entropy(self) -> tuple[float, ...]:
        """Rough entropy of all attributes, at each scale."""
        return tuple(map(rough_entropy, self.relations))

    @cached_property
    def core(self) -> tuple[str, ...] | None:
        """What all reducts share. None where loss is accepted: it is defined at `keep` = 1 only."""
        if self.keep < 1:
            return None
        known_to_pass = self.method.promises_reduct or self.is_reduct
        within = self.choice if known_to_pass else self.offered
        return tuple(self.system.named(core(self.question, self.offered, within)))

    @cached_property
    def dependency(self) -> float | None:
        """γ of the full system, where there is a decision. `loss.dependency` is what the answer leaves of it."""
        if not self.system.decision:
            return None
        return self.question.value(DEPENDENCY, self.question.everything)

    @cached_property
    def loss(self) -> Loss:
        """What the answer gives up."""
        return Loss(self.question, self.choice)

    @cached_property
    def verdict(self) -> Verdict | None:
        """The answer, checked against the definition of a reduct. None where loss is accepted."""
        if self.keep < 1:
            return None
        return judge(self.question, self.choice, self.optimal_scale, self.offered)

    @property
    def is_reduct(self) -> bool:
        """Whether the answer is a reduct by the definition. It is False where loss is accepted."""
        return self.verdict is not None and self.verdict.is_reduct

    @property
    def no_signal(self) -> tuple[str, ...]:
        """The attributes on which objects differ no more than the ratings of one object do."""
        return tuple(p_without_signal(self.system))

    @property
    def noise(self) -> str:
        """A caution, where the answer rests on such an attribute."""
        used = {name: p for name, p in p_without_signal(self.system).items() if name in self.reduct}
        return noise_sentence(used) if used else ""

    @property
    def needs_bins(self) -> tuple[str, ...]:
        """The answer's numeric attributes whose values are nearly all distinct."""
        if self.system.similarity != System.similarity:
            return ()
        scales = zip(self.reduct, self.system.scales_in(self.choice), strict=True)
        return tuple(name for name, scale in scales if nearly_all_distinct(scale.cells))

    @property
    def generations_cut(self) -> int:
        """If a genetic search ran out of time, how many generations it scored, the random first one included."""
        scored = sum(isinstance(fact, Bred) for fact in self.facts)
        return scored if scored <= GENERATIONS else 0

    @property
    def answer(self) -> str:
        """The answer in one line. It says when it rests on noise, or is not the only one, not exact or no reduct."""
        return sentences(self.noise, answer_words.finding(self))

    @property
    def explanation(self) -> str:
        """The answer in plain words, for someone who has not met the terms."""
        if not self.is_reduct:
            return self.answer
        return sentences(self.noise, answer_words.explanation(self))

    @property
    def preserved(self) -> str:
        """A sentence on whether the answer preserves what it should."""
        return answer_words.preserved(self)

    @property
    def cautions(self) -> list[str]:
        """Why the answer may mean less than it seems to."""
        return list(answer_words.cautions(self))

    @property
    def remarks(self) -> list[str]:
        """What is preserved, the core or the loss, and the cautions."""
        if self.keep < 1:
            return [self.preserved, self.loss.sentence, *self.cautions]
        about_the_core = tr("The core is {core}.", core=braces(self.core)) if self.core else tr("The core is empty.")
        return [self.preserved, about_the_core, *self.cautions]


def analyze(
    system: System,
    alpha: float | None = None,
    preserve: str | None = None,
    search: AnySearch | None = None,
    keep: float | None = None,
    seed: int | None = None,
    *,
    seconds: float | None = MOST_SECONDS,
) -> Result:
    """Find the optimal scale and, at that scale, one reduct. What is not given is as the system was saved.

    Wang, Wu and Xie (2023), Algorithms 1 and 2.

    Parameters
    ----------
    system
        From `load` or `example`.
    alpha
        The threshold α, above 0 and at most 1. The default is the system's own, or 0.5.
    preserve
        What a reduct must preserve: "relation", "positive-region", "discernibility", "assignment", "distribution" or
        "max-distribution". The default is "relation", or "positive-region" where there is a decision.
    search
        One of the names in `SEARCHES`, where "backward" is the default. Or a search from `by_measure`. Or a generator
        function that takes a `Question` and a `Choice` of all attributes, and yields `Started`, `Added`, `Dropped`
        and `Stopped`.
    keep
        The share of the pairs that must stay apart to keep apart. Below 1, the answer may confuse the others.
    seed
        For the genetic search.
    seconds
        The CPU time for breeding in the genetic search, and for listing blocks in the search "blocks".

    Examples
    --------
    >>> result = analyze(example("phones"), alpha=0.95)
    >>> result.entropy, result.optimal_scale, result.reduct, result.core
    ((0.0, 0.0), 2, ('fluency', 'battery'), ('battery',))
    """
    check_system(system)
    method = search_named(system.search if search is None else search)
    question = ask(system, alpha, preserve, system.keep if keep is None else keep)
    seed = system.seed if seed is None else check_seed(seed)
    scale_facts = tuple(algorithm_1(question))
    facts = method(question, answer_of(scale_facts), seed, seconds)
    return Result(question, method, seed, scale_facts, facts)


def as_result(given: Result | System) -> Result:
    """A system stands for its analysis under its own settings."""
    if isinstance(given, System):
        return analyze(given)
    check_kind(given, Result, "rv.analyze")
    return given
