"""LEM2, step by step."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

import pandas as pd

from roughviz.core.engine.object_sets import Objects
from roughviz.core.engine.set_cover import matched
from roughviz.core.model.lazy import cached_property
from roughviz.explain.conditions import Condition, conclusion, if_then
from roughviz.explain.excerpt import Excerpt, add_column
from roughviz.explain.rule import named
from roughviz.explain.traces.pseudocode import Line, Part, Pseudocode
from roughviz.explain.traces.quiz import Quiz, YesOrNo
from roughviz.text.language import later, tr, trn
from roughviz.text.words import listing, sentences
from roughviz.topics.rules.algorithm.lem2 import Covering, FoundRule, candidates, tie_order
from roughviz.topics.rules.algorithm.rule_sets import Kind, Lem2Rules
from roughviz.topics.rules.definitions.lers import CharacteristicSets
from roughviz.topics.rules.words.lit_table import condition_of, lit_table
from roughviz.topics.rules.words.rule_steps import MOST_CANDIDATES, RuleStep, RuleSteps

_PSEUDOCODE = Pseudocode(
    (
        Line(Part.PREPARE, later("for each decision, cover its target's lower approximation:")),
        Line(Part.START, later("goal ← what is left; start an empty rule"), depth=2),
        Line(Part.BEST, later("while the rule matches outside the target"), depth=2),
        Line(Part.BEST, later("add the condition that holds most of the goal"), depth=4),
        Line(Part.PRUNE, later("remove each condition that is not needed"), depth=2),
        Line(Part.END, later("remove each rule that the others make needless")),
    ),
    (later("The block of a condition holds the objects that meet it. On a tie, the smaller block wins."),),
)


@dataclass(frozen=True, eq=False, repr=False)
class _AboutADecision(RuleStep):
    algorithm = "LEM2"
    code = _PSEUDOCODE
    rules: Lem2Rules
    covering: Covering

    def _named(self, objects: Objects) -> str:
        return named(self.rules.system, objects)

    @property
    def _conclusion(self) -> str:
        return conclusion(self.rules.system, self.covering.decision)

    @property
    def _target(self) -> str:
        if self.rules.kind is Kind.POSSIBLE:
            upper = self._named(self.covering.target)
            return tr("The target is the upper approximation of that class, {target}.", target=upper)
        members = self._named(self.covering.members)
        if self.covering.target == self.covering.members:
            return tr("The target is that class, {target}.", target=members)
        return tr("That class is {members}. As in LERS, the target is only its lower approximation.", members=members)

    @property
    def _left_out(self) -> str:
        if self.covering.look_alikes is None:
            return ""
        x, y = self.rules.system.objects_at(self.covering.look_alikes)
        return tr("It leaves out {x}, which looks like {y} outside the target.", x=x, y=y)

    def excerpt(self) -> Excerpt:
        """With the target's lower approximation marked."""
        pair = sum(1 << x for x in self.covering.look_alikes or ())
        about = later("Pink rows: two objects that look alike.")
        shown = lit_table(self.rules.system, (), pair, self.covering.lower, about)
        if not isinstance(self.rules.classes, CharacteristicSets):
            return shown
        add_column(shown, "K(x)", [self._named(self.rules.classes.sets[x]) for x in shown.objects])
        meaning = tr("K(x) holds the objects that are in the blocks of all x's values.")
        return replace(shown, note=sentences(meaning, shown.note))


class _NoRule(_AboutADecision):
    parts = (Part.PREPARE,)

    @property
    def sentence(self) -> str:
        none = tr("There is no rule for {conclusion}.", conclusion=self._conclusion)
        return sentences(none, self._target, tr("Its lower approximation is empty."), self._left_out)


@dataclass(frozen=True, eq=False, repr=False)
class _AboutARule(_AboutADecision):
    rule: FoundRule

    @property
    def _conditions(self) -> Sequence[int]:
        """After the step."""
        return self.rule.kept

    def _written(self, condition: int) -> Condition:
        return condition_of(self.rules.system, self.rules.conditions.tests[condition])

    def _text(self, condition: int) -> str:
        return self._written(condition).text

    def _matched(self, conditions: Sequence[int]) -> Objects:
        return matched(self.rules.conditions.blocks, conditions, (1 << len(self.rules.system)) - 1)

    @property
    def _whole_rule(self) -> str:
        return if_then(list(map(self._written, self.rule.kept)), self._conclusion)

    def excerpt(self) -> Excerpt:
        tests = [self.rules.conditions.tests[condition] for condition in self._conditions]
        matches = self._matched(self._conditions)
        return lit_table(self.rules.system, tests, matches if tests else 0, self.rule.to_cover & matches)


class _StartRule(_AboutARule):
    @property
    def _is_first(self) -> bool:
        return self.rule is self.covering.found[0]

    parts = (Part.PREPARE, Part.START)

    _conditions = ()

    @property
    def sentence(self) -> str:
        goal = self._named(self.rule.to_cover)
        if not self._is_first:
            another = tr("Start another rule for {conclusion}.", conclusion=self._conclusion)
            return sentences(another, tr("The goal is what no rule covers yet: {goal}.", goal=goal))
        start = tr("Start a rule for {conclusion}.", conclusion=self._conclusion)
        lower = tr("The goal is its lower approximation, {goal}.", goal=goal)
        return sentences(start, self._target, lower, self._left_out)

    def excerpt(self) -> Excerpt:
        return _AboutADecision.excerpt(self) if self._is_first else super().excerpt()


@dataclass(frozen=True, eq=False, repr=False)
class _AddCondition(_AboutARule):
    earlier: int
    """How many conditions were added before this one."""

    parts = (Part.BEST,)

    @property
    def _conditions(self) -> Sequence[int]:
        return self.rule.added[: self.earlier + 1]

    @property
    def _added(self) -> int:
        return self.rule.added[self.earlier]

    @cached_property
    def _matches_before(self) -> Objects:
        return self._matched(self._conditions[:-1])

    @property
    def _goal(self) -> Objects:
        return self.rule.to_cover & self._matches_before

    def _leading(self, most: int) -> dict[int, int]:
        """The best candidates, best first, each with how much of the goal it holds."""
        blocks = self.rules.conditions.blocks
        unused = set(range(len(blocks))).difference(self._conditions[:-1])
        holds = candidates(self.rules.conditions, unused, self._goal, self._matches_before)
        best_first = sorted(holds, key=lambda condition: (-holds[condition], *tie_order(blocks, condition)))
        return {condition: holds[condition] for condition in best_first[:most]}

    @cached_property
    def _holds(self) -> dict[int, int]:
        return self._leading(MOST_CANDIDATES)

    def _size(self, condition: int) -> int:
        return self.rules.conditions.blocks[condition].bit_count()

    def candidates(self, most: int = MOST_CANDIDATES) -> pd.DataFrame:
        holds = self._holds if most == MOST_CANDIDATES else self._leading(most)
        rows = [(self._named(self.rules.conditions.blocks[c]), holds[c], self._size(c)) for c in holds]
        index = pd.Index(list(map(self._text, holds)), name=tr("condition"))
        return pd.DataFrame(rows, index, [tr("block"), tr("of the goal"), tr("size")])

    @property
    def _tied(self) -> list[int]:
        return [c for c, held in self._holds.items() if c != self._added and held == self._holds[self._added]]

    @property
    def quiz(self) -> Quiz | None:
        options = sorted(self._holds)
        if len(options) < 2:
            return None
        text = tr("Which condition holds most of the goal?")
        tied = tuple(map(options.index, self._tied))
        return Quiz(text, tuple(map(self._text, options)), options.index(self._added), tied)

    @property
    def sentence(self) -> str:
        added = trn(
            "Add {condition}: it holds {holds:,} of {count:,} object in the goal.",
            "Add {condition}: it holds {holds:,} of {count:,} objects in the goal.",
            self._goal.bit_count(),
            condition=self._text(self._added),
            holds=self._holds[self._added],
        )
        if not self._tied and self.rules.conditions.are_classical:
            why = tr("No other condition holds as many.")
        elif not self._tied:
            why = tr("No other condition that narrows the rule holds as many.")
        elif self._size(self._tied[0]) > self._size(self._added):
            why = tr("Others hold as many, but this one has the smallest block.")
        else:
            why = tr("Others are just as good, and this one comes first.")
        outside = self._matched(self._conditions) & ~self.covering.target
        if outside:
            left = tr("The rule still matches {objects} outside the target.", objects=self._named(outside))
        else:
            left = tr("The rule now matches nothing outside the target.")
        return sentences(added, why, left)


class _ShortenRule(_AboutARule):
    parts = (Part.PRUNE,)

    @property
    def quiz(self) -> Quiz | None:
        if len(self.rule.added) < 2:
            return None
        return YesOrNo(tr("Can a condition of this rule be removed?"), self.rule.kept != self.rule.added)

    @property
    def sentence(self) -> str:
        spare = [self._text(condition) for condition in self.rule.added if condition not in self.rule.kept]
        if spare:
            removed = tr("Remove {conditions}, which the rule does not need.", conditions=listing(spare, 4))
        else:
            removed = tr("No condition can go.")
        rule = trn(
            "The rule is {rule}. It matches {count:,} object.",
            "The rule is {rule}. It matches {count:,} objects.",
            self.rule.matches.bit_count(),
            rule=self._whole_rule,
        )
        return sentences(removed, rule)


class _RemoveRule(_AboutARule):
    parts = (Part.END,)

    @property
    def sentence(self) -> str:
        return tr("Remove the rule {rule}: the other rules cover all that it was to cover.", rule=self._whole_rule)


def lem2_steps(rules: Lem2Rules) -> RuleSteps:
    steps: list[RuleStep] = []
    for covering in rules.coverings:
        if not covering.found:
            steps.append(_NoRule(rules, covering))
        for rule in covering.found:
            steps.append(_StartRule(rules, covering, rule))
            steps += [_AddCondition(rules, covering, rule, earlier) for earlier in range(len(rule.added))]
            steps.append(_ShortenRule(rules, covering, rule))
        steps += [_RemoveRule(rules, covering, rule) for rule in compress(covering.found, covering.is_needless)]
    return RuleSteps(_AboutADecision.algorithm, _PSEUDOCODE, steps, rules.system, rules.alpha)
