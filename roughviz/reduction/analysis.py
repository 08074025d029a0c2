"""The whole answer at one α: the optimal scale, one reduct, the core, and how they were found."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import pandas as pd

from roughviz.granules.measures import dependency, rough_entropy
from roughviz.granules.relation import Relation
from roughviz.granules.similarity import raising_helps
from roughviz.model.errors import RoughvizError, unknown
from roughviz.model.progress import tracked
from roughviz.model.proposals import nearly_all_distinct
from roughviz.model.system import Choice, System, check_seed
from roughviz.model.words import braces, exact, listing, number
from roughviz.reduction.backward import backward, indispensable
from roughviz.reduction.block_search import block_search
from roughviz.reduction.criteria import CRITERIA
from roughviz.reduction.forward import core_first, forward
from roughviz.reduction.fuzzy_search import fuzzy_search
from roughviz.reduction.genetic import genetic
from roughviz.reduction.loss import Loss
from roughviz.reduction.optimal_scale import optimal_scale
from roughviz.reduction.question import Question, ask
from roughviz.reduction.steps import Trace, held_in
from roughviz.reduction.titles import search_title
from roughviz.reduction.verdict import Verdict, judge

SEARCHES: dict[str, Callable[[Question, Choice], Trace]] = {
    "backward": backward,
    "forward": forward,
    "core-first": core_first,
    "genetic": genetic,
    "blocks": block_search,
    "fuzzy-entropy": fuzzy_search,
}
OWN_MEASURE = ("blocks", "fuzzy-entropy")
"""These follow a measure that is not monotone, so their answer is checked against the definition."""


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    question: Question
    search: str
    optimal_scale: int
    scale_steps: Trace
    steps: Trace
    seed: int

    def __repr__(self) -> str:
        return "\n".join([f"α = {exact(self.alpha)}. {self.answer}", *self.remarks])

    def _repr_html_(self) -> str:
        from roughviz.plot.display import result_html

        return result_html(self)

    @property
    def system(self) -> System:
        return self.question.system

    @property
    def alpha(self) -> float:
        return self.question.alpha

    @property
    def preserve(self) -> str:
        return self.question.preserve

    @property
    def keep(self) -> float:
        return self.question.keep

    @property
    def reduct(self) -> tuple[str, ...]:
        return tuple(self.steps[-1].held)

    @cached_property
    def relations(self) -> tuple[Relation, ...]:
        """The relation on all attributes, at each scale."""
        coarser = (self.question.at(self.system.choose(scale=k)) for k in range(2, self.system.depth + 1))
        return (self.question.full, *coarser)

    @property
    def entropy(self) -> tuple[float, ...]:
        """Rough entropy of all attributes, at each scale."""
        return tuple(map(rough_entropy, self.relations))

    @cached_property
    def core(self) -> tuple[str, ...] | None:
        """What all reducts share. None where loss is accepted: it is defined at `keep` = 1 only."""
        if self.keep < 1:
            return None
        pool = self.scale_steps.choice
        among = pool if self.search in OWN_MEASURE else self.steps.choice
        return tuple(self.system.named(indispensable(self.question, pool, among)))

    @cached_property
    def dependency(self) -> float | None:
        """γ of the full system, where there is a decision."""
        return dependency(self.question.full) if self.system.decision else None

    @cached_property
    def loss(self) -> Loss:
        return Loss.of(self.question, self.steps.choice)

    @cached_property
    def verdict(self) -> Verdict | None:
        """For the searches that need not return a reduct, whether they did."""
        if self.search not in OWN_MEASURE:
            return None
        return judge(self.question, self.steps.choice, self.optimal_scale, self.optimal_scale)

    @property
    def answer(self) -> str:
        """The answer in one line. It says when it is not the only one, not exact, or not a reduct."""
        scale = f"Optimal scale {self.optimal_scale}. " * (self.system.depth > 1)
        names = braces(self.reduct)
        if self.keep < 1:
            affected = f"{self.loss.affected:,} of {len(self.system):,} objects get a new look-alike"
            where = f"scale {self.optimal_scale}, " * (self.system.depth > 1)
            return f"With loss allowed (keep {exact(self.keep)}): {where}{names}; {affected}."
        if self.verdict and not self.verdict.is_reduct:
            return f"{scale}The search gives {names}, which is not a reduct."
        if not self.reduct:
            return f"{scale}The reduct is empty: no pair has to stay apart."
        if self.reduct == self.core:
            return f"{scale}The only reduct is {names}."
        return f"{scale}One reduct is {names}; there are others, and {self._why_this_one}."

    @property
    def _why_this_one(self) -> str:
        return f"this one comes from seed {self.seed}" if self.search == "genetic" else "ties follow column order"

    @property
    def explanation(self) -> str:
        """The answer in plain words, for someone who has not met the terms."""
        system, scale = self.system, self.optimal_scale
        if self.keep < 1 or self.verdict:
            return self.answer
        at = "" if system.single_valued else f"At α = {exact(self.alpha)}, "
        if not self.reduct:
            up = " Everything is similar: raise α." * (
                self.preserve == "relation" and raising_helps(self.question.full)
            )
            return _sentence(f"{at}no two objects have to be told apart, so no attribute is needed.{up}")
        if system.depth == 1:
            coarse = "there is one scale"
        else:
            coarse = (
                f"scale {scale} is the coarsest that loses nothing" if scale > 1 else "only the finest scale will do"
            )
        spare = [name for name in system.names if name not in self.reduct]
        if spare:
            needed = (
                f"{listing(self.reduct, 12)} {'keep' if self.reduct[1:] else 'keeps'} {self.question.criterion.keeps}"
            )
            needed = f"On {'their' if self.reduct[1:] else 'its'} own, {needed}, so {listing(spare, 6)} may go."
        else:
            needed = f"To keep {self.question.criterion.keeps}, no attribute may go."
        others = f"Other choices work too; {self._why_this_one}."
        return (
            f"{_sentence(at + coarse)}. {needed} {'This is the only reduct.' if self.reduct == self.core else others}"
        )

    @property
    def kept(self) -> str:
        gamma = f", γ = {number(self.dependency or 0)}" * (self.preserve == "positive-region")
        return f"{self.question.criterion.keeps} ({self.preserve}{gamma})"

    @property
    def needs_bins(self) -> tuple[str, ...]:
        """The reduct's numeric attributes whose values are nearly all distinct."""
        system, choice = self.system, self.steps.choice
        return tuple(
            system.names[a] for a in held_in(choice) if nearly_all_distinct(system.ladders[a][choice[a] - 1].cells)
        )

    @property
    def cautions(self) -> list[str]:
        """Why the answer may mean less than it seems to."""
        cautions = []
        if self.verdict:
            cautions.append(f"Checked against the definition, {self.verdict.sentence}")
        if self.preserve == "positive-region" and (self.dependency or 0) < 0.5:
            cautions.append(f"γ is only {number(self.dependency or 0)}, so keeping the positive region keeps little.")
        if self.needs_bins:
            cautions.append(
                f"The reduct rests on {listing(self.needs_bins)}, whose values are nearly all distinct, and any such "
                "column tells objects apart. Put the values in bins first."
            )
        return cautions

    @property
    def remarks(self) -> list[str]:
        core = f"The core is {braces(self.core) if self.core else 'empty'}."
        return [f"What is kept: {self.kept}.", self.loss.sentence if self.keep < 1 else core, *self.cautions]


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def analyze(
    system: System,
    alpha: float | None = None,
    preserve: str | None = None,
    search: str = "backward",
    keep: float = 1,
    seed: int = 0,
) -> Result:
    """Find the optimal scale and, at that scale, one reduct.

    >>> result = analyze(example("phones"), alpha=0.95)
    >>> result.entropy, result.optimal_scale, result.reduct, result.core
    ((0.0, 0.0), 2, ('fluency', 'battery'), ('battery',))

    `keep` below 1 accepts confusing some of the pairs that must stay apart; `seed` is for the genetic search.
    Wang, Wu and Xie (2023), Algorithms 1 and 2.
    """
    if search not in SEARCHES:
        raise unknown("search", search, SEARCHES)
    question = ask(system, alpha, preserve, keep)
    if keep < 1 and search in OWN_MEASURE:
        raise RoughvizError(f"The search {search} follows its own measure, not pairs, so it cannot keep a share.")
    scale, scale_steps = optimal_scale(question)
    run = partial(genetic, seed=check_seed(seed)) if search == "genetic" else SEARCHES[search]
    steps = run(question, scale_steps.choice)
    steps.scale = scale
    return Result(question, search, scale, scale_steps, steps, seed)


def comparison(system: System, alpha: float | None = None) -> pd.DataFrame:
    """Every search under every criterion that applies, with the reason where one does not."""
    rows = []
    for preserve in tracked(list(CRITERIA), "Comparing"):
        for search in SEARCHES:
            try:
                result = analyze(system, alpha, preserve, search)
            except RoughvizError as error:
                rows.append(
                    (preserve, "all" if search == "backward" else search_title(search, preserve), "", "", str(error))
                )
                if search == "backward":
                    break
                continue
            remark = result.verdict.sentence if result.verdict and not result.verdict.is_reduct else "a reduct"
            rows.append((preserve, result.steps.title, str(result.optimal_scale), braces(result.reduct), remark))
    return pd.DataFrame(rows, columns=["preserve", "search", "scale", "answer", "it is"]).set_index("preserve")
