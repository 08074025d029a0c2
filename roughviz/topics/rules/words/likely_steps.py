"""Likely rules, step by step."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_

import pandas as pd

from roughviz.core.engine.object_sets import Objects
from roughviz.core.model.lazy import cached_property
from roughviz.explain.conditions import conclusion, counts_text, if_then
from roughviz.explain.excerpt import Excerpt
from roughviz.explain.rule import named
from roughviz.explain.traces.pseudocode import Line, Part, Pseudocode
from roughviz.explain.traces.quiz import Quiz, YesOrNo
from roughviz.text.language import later, tr, trn
from roughviz.text.words import listing, number, places_to_tell_apart, sentences
from roughviz.topics.rules.algorithm.likely import LikelyCovering, LikelyRule
from roughviz.topics.rules.algorithm.likely_candidates import Candidate, Candidates
from roughviz.topics.rules.algorithm.rule_sets import LikelyRules
from roughviz.topics.rules.definitions.conditions import Test
from roughviz.topics.rules.words.lit_table import condition_of, lit_table
from roughviz.topics.rules.words.rule_steps import MOST_CANDIDATES, RuleStep, RuleSteps

_PSEUDOCODE = Pseudocode(
    (
        Line(Part.START, later("for each decision, while some of it is left to cover")),
        Line(Part.START, later("start an empty rule"), depth=2),
        Line(Part.BEST, later("while a condition can exclude an outsider"), depth=2),
        Line(Part.BEST, later("add the one with the greatest gain"), depth=4),
        Line(Part.PRUNE, later("remove each condition that adds no precision"), depth=2),
        Line(Part.TEST, later("keep the rule if its decision is the commonest"), depth=2),
        Line(Part.END, later("remove each rule that the others make needless")),
    ),
    (
        later(
            "The goal is what the rule matches of what is left. Outsiders are matches with another decision. "
            "Gain is the share of the goal kept, less the share of outsiders kept. "
            "Precision is goal / (goal + outsiders)."
        ),
    ),
)


@dataclass(frozen=True, eq=False, repr=False)
class _AboutARule(RuleStep):
    algorithm = later("Likely rules (our own method)")
    code = _PSEUDOCODE
    rules: LikelyRules
    covering: LikelyCovering
    rule: LikelyRule

    @property
    def _tests(self) -> Sequence[Test]:
        """After the step."""
        return self.rule.kept

    def _text(self, test: Test) -> str:
        return condition_of(self.rules.system, test).text

    def _matched(self, tests: Sequence[Test]) -> Objects:
        return reduce(and_, map(self.rules.offer.block, tests), (1 << len(self.rules.system)) - 1)

    @property
    def _conclusion(self) -> str:
        return conclusion(self.rules.system, self.covering.decision)

    @property
    def _whole_rule(self) -> str:
        return if_then([condition_of(self.rules.system, test) for test in self.rule.kept], self._conclusion)

    def excerpt(self) -> Excerpt:
        matches = self._matched(self._tests)
        return lit_table(self.rules.system, self._tests, matches if self._tests else 0, self.rule.left & matches)


class _StartRule(_AboutARule):
    parts = (Part.START,)

    _tests = ()

    @property
    def sentence(self) -> str:
        start = tr("Start a rule for {conclusion}.", conclusion=self._conclusion)
        goal = tr("The goal is what is left to cover: {goal}.", goal=named(self.rules.system, self.rule.left))
        outsiders = len(self.rules.system) - self.covering.members.bit_count()
        return sentences(start, goal, trn("There is {count:,} outsider.", "There are {count:,} outsiders.", outsiders))


@dataclass(frozen=True, eq=False, repr=False)
class _AddCondition(_AboutARule):
    earlier: int
    """How many conditions were added before this one."""

    parts = (Part.BEST,)

    @property
    def _tests(self) -> Sequence[Test]:
        return [candidate.test for candidate in self.rule.added[: self.earlier + 1]]

    @property
    def _added(self) -> Candidate:
        return self.rule.added[self.earlier]

    @cached_property
    def _before(self) -> tuple[Objects, Objects]:
        """The goal and the outsiders."""
        matches = self._matched(self._tests[:-1])
        return matches & self.rule.left, matches & ~self.covering.members

    def _leading(self, most: int) -> list[Candidate]:
        offer = self.rules.offer
        goal, outsiders = self._before
        return Candidates(offer, offer.side(goal), offer.side(outsiders), offer.cells).leading(most)

    @cached_property
    def _best(self) -> list[Candidate]:
        return self._leading(MOST_CANDIDATES)

    def _gain(self, candidate: Candidate) -> float:
        goal, outsiders = self._before
        return candidate.gain / (goal.bit_count() * outsiders.bit_count())

    def candidates(self, most: int = MOST_CANDIDATES) -> pd.DataFrame:
        best = self._best if most == MOST_CANDIDATES else self._leading(most)
        goal, outsiders = (objects.bit_count() for objects in self._before)
        places = places_to_tell_apart(map(self._gain, best), 2)
        rows = [(f"{one.p:,}/{goal:,}", f"{one.n:,}/{outsiders:,}", number(self._gain(one), places)) for one in best]
        index = pd.Index([self._text(one.test) for one in best], name=tr("condition"))
        return pd.DataFrame(rows, index, [tr("of the goal"), tr("of the outsiders"), tr("gain")])

    def options(self) -> pd.DataFrame:
        return self.candidates().iloc[:, :-1].sort_index()

    @property
    def _tied(self) -> list[Candidate]:
        return [other for other in self._best[1:] if other.gain == self._added.gain]

    @property
    def quiz(self) -> Quiz | None:
        if len(self._best) < 2:
            return None
        options = sorted(self._best, key=lambda one: self._text(one.test))
        texts = tuple(self._text(one.test) for one in options)
        text = tr("Which condition has the greatest gain?")
        return Quiz(text, texts, options.index(self._added), tuple(map(options.index, self._tied)))

    @property
    def sentence(self) -> str:
        goal, outsiders = self._before
        added = tr(
            "Add {condition}. Of the goal it keeps {p:,} of {goal:,}, and of the outsiders {n:,} of {outsiders:,}.",
            condition=self._text(self._added.test),
            p=self._added.p,
            goal=goal.bit_count(),
            n=self._added.n,
            outsiders=outsiders.bit_count(),
        )
        why = tr("Others gain as much, and this one comes first.") if self._tied else tr("No other gains as much.")
        is_stuck = self._added.n and self.earlier + 1 == len(self.rule.added)
        stuck = tr("No further condition keeps some of the goal and excludes an outsider.") if is_stuck else ""
        return sentences(added, why, stuck)


class _JudgeRule(_AboutARule):
    parts = (Part.PRUNE, Part.TEST)

    @property
    def quiz(self) -> Quiz | None:
        if not self.rule.kept:
            return None
        return YesOrNo(tr("Will this rule be kept?"), self.rule.is_sound)

    @property
    def sentence(self) -> str:
        if not self.rule.kept:
            return tr("No condition keeps some of the goal and excludes an outsider, so there is no rule for it.")
        spare = [self._text(one.test) for one in self.rule.added if one.test not in self.rule.kept]
        removed = tr("Remove {conditions}: precision does not fall.", conditions=listing(spare, 4)) if spare else ""
        blanks = {"rule": self._whole_rule, "counts": counts_text(self.rules.system, self.rule.counts)}
        if self.rule.is_sound:
            return sentences(removed, tr("Keep the rule {rule}. Its matches are {counts}.", **blanks))
        discarded = tr("Do not keep {rule}. Its matches are {counts}, so its decision does not lead.", **blanks)
        return sentences(removed, discarded)


class _RemoveRule(_AboutARule):
    parts = (Part.END,)

    @property
    def sentence(self) -> str:
        return tr("Remove the rule {rule}: other rules match all that it matches rightly.", rule=self._whole_rule)


def likely_steps(rules: LikelyRules) -> RuleSteps:
    steps: list[RuleStep] = []
    for covering in rules.coverings:
        for rule in covering.found:
            steps.append(_StartRule(rules, covering, rule))
            steps += [_AddCondition(rules, covering, rule, earlier) for earlier in range(len(rule.added))]
            steps.append(_JudgeRule(rules, covering, rule))
        steps += [_RemoveRule(rules, covering, rule) for rule in covering.needless]
    return RuleSteps(_AboutARule.algorithm, _PSEUDOCODE, steps, rules.system, rules.alpha)
