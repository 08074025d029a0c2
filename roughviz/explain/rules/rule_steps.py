"""LEM2, step by step."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from roughviz.algorithms.lem2 import Covering, FoundRule, Pick, by_size, candidates, matched
from roughviz.algorithms.rule_sets import RuleSet
from roughviz.engine.object_sets import Objects
from roughviz.explain.excerpt import Excerpt
from roughviz.explain.rules.conditions import conclusion, conjunction, if_then
from roughviz.explain.rules.lit_table import lit_table, named
from roughviz.explain.traces.pseudocode import Line, Part, Pseudocode
from roughviz.explain.traces.quiz import Quiz, YesOrNo
from roughviz.explain.traces.trace import Steps, step_repr
from roughviz.model.language import later, tr, trn
from roughviz.model.lazy import cached_property
from roughviz.model.words import listing, sentences

_PSEUDOCODE = Pseudocode(
    (
        Line(Part.START, later("for each decision, while something is left to cover")),
        Line(Part.START, later("goal ← what is left; start an empty rule"), depth=2),
        Line(Part.BEST, later("while the rule matches outside the target"), depth=2),
        Line(Part.BEST, later("add the condition that holds most of the goal"), depth=4),
        Line(Part.PRUNE, later("remove each condition that is not needed"), depth=2),
        Line(Part.END, later("remove each rule that the others make needless")),
    ),
    (later("The block of a condition holds the objects that meet it. On a tie, the smaller block wins."),),
)
MOST_CANDIDATES = 6


class RuleStep(ABC):
    """One moment in the making of rules."""

    def __repr__(self) -> str:
        return step_repr(self.sentence)

    @property
    @abstractmethod
    def lines(self) -> tuple[int, ...]:
        """The lines of the pseudocode that the step runs."""

    @property
    @abstractmethod
    def sentence(self) -> str:
        """What happens."""

    @abstractmethod
    def excerpt(self) -> Excerpt:
        """The data table, with the rule's matches and attributes lit, and the goal marked."""

    @property
    def line(self) -> int:
        """The line that the step is about."""
        return self.lines[-1]

    @property
    def row(self) -> dict[str, object]:
        """What the table of steps says of it."""
        return {tr("what happens"): self.sentence}

    @property
    def quiz(self) -> Quiz | None:
        """What to ask before the step is shown."""
        return None

    @property
    def adds_a_condition(self) -> bool:
        """Whether the step has `candidates`."""
        return False

    def candidates(self, most: int = MOST_CANDIDATES) -> pd.DataFrame:
        """The `most` best conditions that the step could add. The first wins."""
        return pd.DataFrame()

    def options(self) -> pd.DataFrame:
        """The same conditions with their blocks alone, in an order that does not give the winner away."""
        return self.candidates().iloc[:, :1].sort_index()


class RuleSteps(Steps[RuleStep]):
    """The making of rules, as a list of `RuleStep`, with the pseudocode that they point into."""


@dataclass(frozen=True, eq=False, repr=False)
class _Lem2Step(RuleStep):
    rules: RuleSet
    covering: Covering
    rule: FoundRule

    @property
    def _conditions(self) -> Sequence[int]:
        """After the step."""
        return self.rule.kept

    def _text(self, *conditions: int) -> str:
        return conjunction(self.rules.system, [self.rules.tests[condition] for condition in conditions])

    def _matched(self, conditions: Sequence[int]) -> Objects:
        return matched(self.rules.blocks, conditions, (1 << len(self.rules.system)) - 1)

    @property
    def _conclusion(self) -> str:
        return conclusion(self.rules.system, self.covering.decision)

    @property
    def _whole_rule(self) -> str:
        return if_then(self._text(*self.rule.kept), self._conclusion)

    def excerpt(self) -> Excerpt:
        tests = [self.rules.tests[condition] for condition in self._conditions]
        matches = self._matched(self._conditions)
        return lit_table(self.rules.system, tests, matches if tests else 0, self.rule.to_cover & matches)


class _StartRule(_Lem2Step):
    @property
    def lines(self) -> tuple[int, ...]:
        return tuple(_PSEUDOCODE.numbers(Part.START))

    @property
    def _conditions(self) -> Sequence[int]:
        return ()

    @property
    def sentence(self) -> str:
        goal = named(self.rules.system, self.rule.to_cover)
        if self.rules.possible:
            aim = tr("The target is the upper approximation of that class, and the goal is {goal}.", goal=goal)
        else:
            aim = tr("The target is that class, and the goal is {goal}.", goal=goal)
        return sentences(tr("Start a rule for {conclusion}.", conclusion=self._conclusion), aim)


@dataclass(frozen=True, eq=False, repr=False)
class _AddCondition(_Lem2Step):
    earlier: int
    """How many conditions were added before this one."""

    @property
    def lines(self) -> tuple[int, ...]:
        return tuple(_PSEUDOCODE.numbers(Part.BEST))

    @property
    def adds_a_condition(self) -> bool:
        return True

    @property
    def _conditions(self) -> Sequence[int]:
        return self.rule.added[: self.earlier + 1]

    @property
    def _pick(self) -> Pick:
        return self.rule.picks[self.earlier]

    @property
    def _matches_before(self) -> Objects:
        return self._matched(self._conditions[:-1])

    @property
    def _goal(self) -> Objects:
        return self.rule.to_cover & self._matches_before

    @cached_property
    def _holds(self) -> dict[int, int]:
        """The candidates, best first."""
        holds = candidates(self.rules.blocks, by_size(self.rules.blocks), self._goal, self._matches_before)
        return dict(sorted(holds.items(), key=lambda item: -item[1]))

    def candidates(self, most: int = MOST_CANDIDATES) -> pd.DataFrame:
        best = list(self._holds)[:most]
        blocks = self.rules.blocks
        rows = [(named(self.rules.system, blocks[c]), self._holds[c], blocks[c].bit_count()) for c in best]
        index = pd.Index(list(map(self._text, best)), name=tr("condition"))
        return pd.DataFrame(rows, index, [tr("block"), tr("of the goal"), tr("size")])

    @property
    def quiz(self) -> Quiz | None:
        options = sorted(list(self._holds)[:MOST_CANDIDATES])
        if len(options) < 2:
            return None
        right = options.index(self._pick.condition)
        tied = [place for place, c in enumerate(options) if place != right and self._holds[c] == self._pick.holds]
        return Quiz(tr("Which condition holds most of the goal?"), tuple(map(self._text, options)), right, tuple(tied))

    @property
    def _why(self) -> str:
        pick = self._pick
        if pick.rival is None:
            return tr("No other condition that narrows the rule holds as many.")
        if self.rules.blocks[pick.rival].bit_count() > self.rules.blocks[pick.condition].bit_count():
            return tr("Others hold as many, but this one has the smallest block.")
        return tr("Others are just as good, and this one comes first.")

    @property
    def sentence(self) -> str:
        added = trn(
            "Add {condition}: it holds {holds:,} of {count:,} object in the goal.",
            "Add {condition}: it holds {holds:,} of {count:,} objects in the goal.",
            self._goal.bit_count(),
            condition=self._text(self._pick.condition),
            holds=self._pick.holds,
        )
        outside = self._matched(self._conditions) & ~self.covering.target
        if outside:
            left = tr("The rule still matches {objects} outside the target.", objects=named(self.rules.system, outside))
        else:
            left = tr("The rule now matches nothing outside the target.")
        return sentences(added, self._why, left)


class _ShortenRule(_Lem2Step):
    @property
    def lines(self) -> tuple[int, ...]:
        return tuple(_PSEUDOCODE.numbers(Part.PRUNE))

    @property
    def quiz(self) -> Quiz | None:
        if len(self.rule.added) < 2:
            return None
        return YesOrNo(tr("Can a condition of this rule be removed?"), self.rule.kept != self.rule.added)

    @property
    def sentence(self) -> str:
        spare = [self._text(condition) for condition in self.rule.added if condition not in self.rule.kept]
        if spare:
            removed = tr("Remove {conditions}, which the rule does not need.", conditions=listing(spare))
        else:
            removed = tr("No condition can go.")
        rule = trn(
            "The rule is {rule}. It matches {count:,} object.",
            "The rule is {rule}. It matches {count:,} objects.",
            self.rule.matches.bit_count(),
            rule=self._whole_rule,
        )
        return sentences(removed, rule)


class _RemoveRule(_Lem2Step):
    @property
    def lines(self) -> tuple[int, ...]:
        return tuple(_PSEUDOCODE.numbers(Part.END))

    @property
    def sentence(self) -> str:
        return tr("Remove the rule {rule}: the other rules cover all that there is to cover.", rule=self._whole_rule)


def _steps(rules: RuleSet, covering: Covering) -> Iterator[RuleStep]:
    for rule in covering.found:
        yield _StartRule(rules, covering, rule)
        for earlier in range(len(rule.picks)):
            yield _AddCondition(rules, covering, rule, earlier)
        yield _ShortenRule(rules, covering, rule)
    for rule, goes in zip(covering.found, covering.is_needless, strict=True):
        if goes:
            yield _RemoveRule(rules, covering, rule)


def lem2_steps(rules: RuleSet) -> RuleSteps:
    return RuleSteps("LEM2", _PSEUDOCODE, (step for covering in rules.coverings for step in _steps(rules, covering)))
