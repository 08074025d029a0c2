"""The whole answer at one α: the optimal scale, one reduct, the core, and how they were found."""

from __future__ import annotations

import sys
from dataclasses import dataclass, replace

from roughviz.algorithms.facts import Bred, Fact
from roughviz.algorithms.genetic import GENERATIONS
from roughviz.algorithms.optimal_scale import algorithm_1
from roughviz.engine.budget import MOST_SECONDS
from roughviz.engine.cache import ACROSS_ALPHA
from roughviz.engine.relation import Relation
from roughviz.explain.advice.evidence import noise_sentence
from roughviz.explain.reduction.loss import Loss
from roughviz.explain.reduction.searches import SEARCHES, Search, search_named
from roughviz.explain.reduction.verdict import Verdict, judge
from roughviz.explain.terms import at_scale, criterion_words
from roughviz.explain.traces.scale_steps import scale_trace
from roughviz.explain.traces.steps import Trace
from roughviz.model.choice import Choice
from roughviz.model.lazy import cached_property
from roughviz.model.markup import as_text, bold, paragraphs
from roughviz.model.proposals import nearly_all_distinct
from roughviz.model.system import System, check_system
from roughviz.model.words import braces, count, exact, listing, number, sentences, share_of
from roughviz.theory.criteria import PositiveRegion, WholeRelation, criterion_for
from roughviz.theory.measures import rough_entropy
from roughviz.theory.question import Question, ask
from roughviz.theory.reducts import core
from roughviz.theory.relations import raising_helps
from roughviz.theory.scores import DEPENDENCY
from roughviz.theory.signal import without_signal


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    question: Question
    search: str
    seed: int
    scale_facts: tuple[Fact, ...]
    facts: tuple[Fact, ...]

    def __repr__(self) -> str:
        return "\n".join([f"α = {exact(self.alpha)}. {self.answer}", *self.remarks])

    def _repr_html_(self) -> str:
        entropies = ", ".join(f"{number(value)} at scale {scale}" for scale, value in enumerate(self.entropy, 1))
        remarks = paragraphs([sentences(*self.remarks), f"Rough entropy: {entropies}."])
        return as_text(bold(f"α = {exact(self.alpha)}. {self.answer}"), remarks)

    @property
    def system(self) -> System:
        return self.question.system

    @property
    def alpha(self) -> float:
        return self.question.alpha

    @property
    def preserve(self) -> str:
        return self.question.criterion.name

    @property
    def keep(self) -> float:
        return self.question.keep

    @property
    def method(self) -> Search:
        return SEARCHES[self.search]

    @property
    def with_settings(self) -> System:
        """The system with this α, criterion, search and loss share as its own. Saved, it reopens with this answer."""
        system = self.system
        return replace(
            system,
            alpha=system.alpha if self.alpha == system.threshold(None) else self.alpha,
            preserve=system.preserve if self.question.criterion == criterion_for(system, None) else self.preserve,
            search=self.search,
            keep=self.keep,
            seed=self.seed,
        )

    @property
    def offered(self) -> Choice:
        """All attributes at the optimal scale."""
        return self.scale_facts[-1].held

    @property
    def choice(self) -> Choice:
        return self.facts[-1].held

    @property
    def optimal_scale(self) -> int:
        return max(self.offered)

    @property
    def reduct(self) -> tuple[str, ...]:
        return tuple(self.system.named(self.choice))

    @cached_property
    def scale_steps(self) -> Trace:
        return scale_trace(self.question, self.scale_facts)

    @cached_property
    def steps(self) -> Trace:
        return self.method.trace(self.question, self.offered, self.facts)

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
        within = self.offered if self.method.own_measure else self.choice
        return tuple(self.system.named(core(self.question, self.offered, within)))

    @cached_property
    def dependency(self) -> float | None:
        """γ of the full system, where there is a decision. `loss.dependency` is what the answer leaves of it."""
        return self.question.value(DEPENDENCY, self.question.everything) if self.system.decision else None

    @cached_property
    def loss(self) -> Loss:
        return Loss(self.question, self.choice)

    @cached_property
    def verdict(self) -> Verdict | None:
        """For the searches that need not return a reduct, whether they did."""
        return judge(self.question, self.choice, self.optimal_scale, self.offered) if self.method.own_measure else None

    @property
    def no_signal(self) -> tuple[str, ...]:
        """The attributes on which objects differ no more than the ratings of one object do."""
        return tuple(self._p_without_signal)

    @property
    def _p_without_signal(self) -> dict[str, float]:
        return ACROSS_ALPHA.get((self.system.token, "signal"), lambda: without_signal(self.system), sys.getsizeof)

    @property
    def noise(self) -> str:
        """A caution, where the answer rests on such an attribute."""
        used = {name: p for name, p in self._p_without_signal.items() if name in self.reduct}
        return noise_sentence(used) if used else ""

    @property
    def answer(self) -> str:
        """The answer in one line. It says when it rests on noise, or is not the only one, not exact or no reduct."""
        return sentences(self.noise, self._finding)

    @property
    def _finding(self) -> str:
        names = braces(self.reduct)
        if self.keep < 1:
            chosen = f"With loss allowed (keep {exact(self.keep)}): {names}{at_scale(self.system, self.optimal_scale)}."
            affected = f"The pairs that it confuses affect {share_of(self.loss.affected, len(self.system), 'object')}."
            return sentences(chosen, affected, self.loss.dependency_sentence)
        scale = f"Optimal scale {self.optimal_scale}." if self.system.depth > 1 else ""
        if self.verdict and not self.verdict.is_reduct:
            return sentences(scale, f"The search gives {names}, which is not a reduct.")
        if not self.reduct:
            return sentences(scale, "The reduct is empty: no pair has to stay apart.")
        if self.reduct == self.core:
            return sentences(scale, f"The only reduct is {names}.")
        return sentences(scale, f"One reduct is {names}; there are others, and {self._why_this_one}.")

    @property
    def _why_this_one(self) -> str:
        return f"this one comes from seed {self.seed}" if self.method.seeded else "the order of the columns decided"

    @property
    def explanation(self) -> str:
        """The answer in plain words, for someone who has not met the terms."""
        if self.keep < 1 or self.verdict:
            return self.answer
        if not self.reduct:
            all_alike = isinstance(self.question.criterion, WholeRelation) and raising_helps(self.question.full)
            none_needed = self._at_alpha("no two objects have to be told apart, so no attribute is needed.")
            return sentences(none_needed, "Everything is similar: raise α." if all_alike else "")
        if self.system.depth == 1:
            scale = "there is one scale."
        elif self.optimal_scale == 1:
            scale = "the finest scale is needed."
        else:
            scale = f"scale {self.optimal_scale} is the coarsest scale that loses nothing."
        preserves = criterion_words(self.question.criterion).preserves
        if spare := [name for name in self.system.names if name not in self.reduct]:
            enough = listing(self.reduct, 12)
            needed = f"To preserve {preserves}, it is enough to have {enough}, so {listing(spare, 6)} may go."
        else:
            needed = f"To preserve {preserves}, no attribute may go."
        others = "This is the only reduct." if self.reduct == self.core else "Other choices work too."
        return sentences(self.noise, self._at_alpha(scale), needed, others)

    def _at_alpha(self, clause: str) -> str:
        return (
            f"At α = {exact(self.alpha)}, {clause}"
            if self.question.similarities.depends_on_alpha
            else clause.capitalize()
        )

    @property
    def preserved(self) -> str:
        """What the answer preserves. With loss, or from a search that failed, it is only what it aimed at."""
        what = f"{criterion_words(self.question.criterion).preserves} ({self.preserve})"
        if self.keep < 1 and self.loss.lost:
            return f"It only partly preserves {what}."
        if self.verdict and self.verdict.witness:
            return f"It does not preserve {what}."
        if isinstance(self.question.criterion, PositiveRegion):
            return f"It preserves {what}, with γ = {number(self.dependency or 0)}."
        return f"It preserves {what}."

    @property
    def needs_bins(self) -> tuple[str, ...]:
        """The reduct's numeric attributes whose values are nearly all distinct."""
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
    def cautions(self) -> list[str]:
        """Why the answer may mean less than it seems to."""
        cautions = []
        if self.verdict:
            cautions.append(f"Checked against the definition, {self.verdict.sentence}")
        if isinstance(self.question.criterion, PositiveRegion) and (self.dependency or 0) < 0.5:
            cautions.append(
                f"With all attributes γ is only {number(self.dependency or 0)}, so few objects are certain, and the "
                "positive region preserves little."
            )
        if self.generations_cut:
            cautions.append(
                f"The genetic search reached its time budget after {count(self.generations_cut, 'generation')}. "
                "The answer is still valid, but the same seed may give another on a faster machine."
            )
        if self.needs_bins:
            cautions.append(
                f"The reduct uses {listing(self.needs_bins)}, whose values are nearly all distinct. Any such column "
                "tells objects apart. Put the values in bins first, or use earth mover's similarity."
            )
        return cautions

    @property
    def remarks(self) -> list[str]:
        if self.keep < 1:
            return [self.preserved, self.loss.sentence, *self.cautions]
        return [self.preserved, f"The core is {braces(self.core) if self.core else 'empty'}.", *self.cautions]


def analyze(
    system: System,
    alpha: float | None = None,
    preserve: str | None = None,
    search: str | None = None,
    keep: float | None = None,
    seed: int | None = None,
    *,
    seconds: float = MOST_SECONDS,
) -> Result:
    """Find the optimal scale and, at that scale, one reduct.

    >>> result = analyze(example("phones"), alpha=0.95)
    >>> result.entropy, result.optimal_scale, result.reduct, result.core
    ((0.0, 0.0), 2, ('fluency', 'battery'), ('battery',))

    `keep` below 1 accepts confusing some of the pairs that must stay apart. `seed` is for the genetic search.
    What is not given is as the system was saved: usually the backward search, with no loss. `seconds` limits the
    breeding of the genetic search, and the listing of blocks in the search `blocks`.

    Wang, Wu and Xie (2023), Algorithms 1 and 2.
    """
    check_system(system)
    search, seed = system.search if search is None else search, system.seed if seed is None else seed
    method, question = search_named(search), ask(system, alpha, preserve, system.keep if keep is None else keep)
    scale_facts = tuple(algorithm_1(question))
    return Result(question, search, seed, scale_facts, method.facts(question, scale_facts[-1].held, seed, seconds))
