"""LEM2, step by step."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from roughviz.algorithms.lem2 import Found, by_size, candidates, matched
from roughviz.engine.object_sets import Objects, positions_in
from roughviz.explain.excerpt import Excerpt, excerpt
from roughviz.explain.rules.conditions import conjunction
from roughviz.explain.traces.pseudocode import Line, Part, Pseudocode
from roughviz.explain.traces.quiz import Quiz, YesOrNo, choose_among
from roughviz.explain.traces.trace import Steps
from roughviz.model.cells import Value
from roughviz.model.choice import Choice
from roughviz.model.lazy import cached_property
from roughviz.model.system import System
from roughviz.model.words import braces, count, listing, sentences, share_of
from roughviz.theory.conditions import LikeCell, Test

_LINES = (
    Line(Part.START, "for each decision, while something is left to cover"),
    Line(Part.START, "    goal ← what is left; start an empty rule"),
    Line(Part.LOOP, "    while the rule matches outside the target"),
    Line(Part.BEST, "        add the condition that holds most of the goal"),
    Line(Part.PRUNE, "    remove each condition that is not needed"),
    Line(Part.END, "remove each rule that the others make needless"),
)
_FEW, _MOST_CANDIDATES = 12, 6


@dataclass(frozen=True, eq=False)
class Covering:
    """What the steps for one decision share."""

    system: System
    tests: list[Test]
    blocks: list[Objects]
    decision: Value
    target: Objects
    possible: bool

    def text(self, conditions: tuple[int, ...]) -> str:
        return conjunction(self.system, [self.tests[condition] for condition in conditions])

    def names(self, objects: Objects) -> str:
        found = positions_in(objects)
        most = _FEW if len(self.system) <= _FEW else max(1, 12 // len(self.system.objects[0]))
        return braces(self.system.objects_at(found[: min(most, _FEW)]), len(found))

    def matched(self, conditions: tuple[int, ...]) -> Objects:
        return matched(self.blocks, conditions, (1 << len(self.system)) - 1)


@dataclass(frozen=True, eq=False, repr=False)
class RuleStep:
    covering: Covering
    rule: Found
    line: int
    added: int = 0
    """How many conditions have been added."""

    def __repr__(self) -> str:
        return f"<Step: {self.sentence}>"

    @property
    def lines(self) -> tuple[int, ...]:
        return {2: (1, 2), 4: (3, 4)}.get(self.line, (self.line,))

    @property
    def row(self) -> dict[str, object]:
        return {"what happens": self.sentence}

    @property
    def _conditions(self) -> tuple[int, ...]:
        return self.rule.added[: self.added] if self.line <= 4 else self.rule.kept

    @property
    def _goal(self) -> Objects:
        """Before this step's condition."""
        return self.rule.to_cover & self.covering.matched(self.rule.added[: max(0, self.added - 1)])

    @cached_property
    def _candidates(self) -> dict[int, int]:
        if self.line != 4:
            return {}
        blocks, before = self.covering.blocks, self.covering.matched(self._conditions[:-1])
        held = candidates(blocks, by_size(blocks), self._goal, before)
        return dict(sorted(held.items(), key=lambda item: -item[1]))

    def candidates(self, most: int = _MOST_CANDIDATES) -> pd.DataFrame:
        """The best conditions, with their blocks. The first wins."""
        of, best = self.covering, list(self._candidates.items())[:most]
        rows = [(of.names(of.blocks[c]), held, of.blocks[c].bit_count()) for c, held in best]
        return pd.DataFrame(
            rows, pd.Index([of.text((c,)) for c, _ in best], name="condition"), ["block", "of the goal", "size"]
        )

    @property
    def quiz(self) -> Quiz | None:
        of = self.covering
        if self.line == 5 and len(self.rule.added) > 1:
            return YesOrNo("Can a condition of this rule be removed?", self.rule.kept != self.rule.added)
        if len(best := list(self._candidates)[:_MOST_CANDIDATES]) < 2:
            return None
        ties = tuple(of.text((c,)) for c in best[1:] if self._candidates[c] == self._candidates[best[0]])
        options = tuple(of.text((c,)) for c in sorted(best))
        return choose_among("Which condition holds most of the goal?", options, of.text((best[0],)), ties)

    @property
    def _why(self) -> str:
        (best, held), *others = self._candidates.items()
        tied = [self.covering.blocks[c].bit_count() for c, also in others if also == held]
        if not tied:
            return "No other condition holds as many."
        if min(tied) > self.covering.blocks[best].bit_count():
            return "Others hold as many, but this one has the smallest block."
        return "Others are just as good, and this one comes first."

    @property
    def sentence(self) -> str:
        of, rule = self.covering, self.rule
        then = f"{of.system.need_decision('A rule').name} = {of.decision}"
        if self.line == 2:
            target = "the upper approximation of that class" if of.possible else "that class"
            return f"Start a rule for {then}. The target is {target}, and the goal is {of.names(rule.to_cover)}."
        if self.line == 4:
            held, outside = self._candidates[self._conditions[-1]], of.matched(self._conditions) & ~of.target
            of_the_goal = share_of(held, self._goal.bit_count(), "object")
            added = f"Add {of.text(self._conditions[-1:])}: it holds {of_the_goal} in the goal."
            left = f"still matches {of.names(outside)} outside" if outside else "now matches nothing outside"
            return f"{added} {self._why} The rule {left} the target."
        text = f"IF {of.text(rule.kept)} THEN {then}"
        if self.line == 6:
            return f"Remove the rule {text}: the other rules already cover its objects."
        spare = [of.text((condition,)) for condition in rule.added if condition not in rule.kept]
        pruned = f"Remove {listing(spare)}, which the rule does not need." if spare else "No condition can go."
        return sentences(pruned, f"The rule is {text}. It matches {count(rule.matches.bit_count(), 'object')}.")

    def excerpt(self) -> Excerpt:
        """The table, with the rule's matches and attributes lit, and the goal marked."""
        of, matches = self.covering, self.covering.matched(self._conditions)
        goal = self.rule.to_cover & matches
        return lit_table(of.system, [of.tests[c] for c in self._conditions], matches if self._conditions else 0, goal)


def lit_table(system: System, tests: list[Test], matches: Objects, goal: Objects | None = None) -> Excerpt:
    in_goal, matching = positions_in(goal or 0), positions_in(matches)
    wanted = [*in_goal[:5], *positions_in(matches & ~(goal or 0))[: _FEW // 2], *range(min(len(system), _FEW))]
    rows = sorted(list(dict.fromkeys(map(int, wanted)))[: _FEW if len(system) <= _FEW else 9])
    at = {test.attribute: test.scale for test in tests if isinstance(test, LikeCell)}
    scales = Choice(at.get(attribute, 1) for attribute in range(len(system.names)))
    lit = [x for x in rows if x in matching]
    shown = excerpt(system, scales, scales, lit, [test.attribute for test in tests], rows, "what the rule matches")
    for test in (test for test in tests if not isinstance(test, LikeCell)):  # a cut is on the raw values
        raw, name = system.attributes[test.attribute].raw, system.names[test.attribute]
        for column in (column for column in shown.table if column in (name, f"{name}, scale 1")):
            shown.table[column] = [str(next(iter(raw[x]), "*")) for x in rows]
    if goal is not None:
        shown.table.insert(
            shown.table.shape[1], "goal", np.where(np.isin(rows, in_goal), "●", ""), allow_duplicates=True
        )
    return shown


def steps_of(covering: Covering, rule: Found) -> Iterator[RuleStep]:
    yield RuleStep(covering, rule, 2)
    yield from (RuleStep(covering, rule, 4, added) for added in range(1, len(rule.added) + 1))
    yield RuleStep(covering, rule, 5)


class RuleSteps(Steps[RuleStep]):
    def __init__(self) -> None:
        terms = ("The block of a condition holds the objects that meet it. On a tie, the smaller block wins.",)
        super().__init__("LEM2", Pseudocode(_LINES, terms), ())
