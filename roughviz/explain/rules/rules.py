"""Short rules, and what they say of new objects."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any

import numpy as np
import pandas as pd

from roughviz.algorithms import lem2 as algorithm
from roughviz.engine.budget import MOST_SECONDS
from roughviz.engine.object_sets import Objects, positions_in, set_of
from roughviz.explain.excerpt import Excerpt
from roughviz.explain.rules.conditions import Condition, condition_of
from roughviz.explain.rules.predictions import Poll, Voter, new_objects
from roughviz.explain.rules.rule_steps import Covering, RuleStep, RuleSteps, lit_table, steps_of
from roughviz.io.load import Loadable
from roughviz.model.cells import Value
from roughviz.model.lazy import cached_property
from roughviz.model.markup import MOST_ROWS, as_text, paragraphs, table_html
from roughviz.model.progress import task, tracked
from roughviz.model.system import Names, System, check_system
from roughviz.model.words import count, listing, sentences
from roughviz.theory.conditions import Test, all_tests, cuttable, granulation


@dataclass(frozen=True, eq=False, repr=False)
class Rule:
    covering: Covering
    found: algorithm.Found
    support: int
    """How many of the objects that it matches have its decision."""

    def __repr__(self) -> str:
        decision = self.covering.system.need_decision("A rule")
        return f"IF {self.covering.text(self.found.kept)} THEN {decision.name} = {self.decision}"

    @property
    def tests(self) -> list[Test]:
        return [self.covering.tests[condition] for condition in self.found.kept]

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return tuple(condition_of(self.covering.system, test) for test in self.tests)

    @property
    def decision(self) -> Value:
        return self.covering.decision

    @property
    def matches(self) -> tuple[str, ...]:
        return self.covering.system.objects_at(positions_in(self.found.matches))

    @property
    def confidence(self) -> float:
        return self.support / self.found.matches.bit_count()

    @property
    def by_missing(self) -> tuple[str, ...]:
        """The objects that match only because a missing value meets every condition."""
        system, rows = self.covering.system, positions_in(self.found.matches)
        empty = [system.attributes[test.attribute].raw.sizes[rows] == 0 for test in self.tests]
        return system.objects_at(rows[np.any(empty, axis=0)]) if empty and system.missing else ()

    def excerpt(self) -> Excerpt:
        return lit_table(self.covering.system, self.tests, self.found.matches)


class Rules(list[Rule]):
    """`complete` is False if the budget ran out before all objects were covered."""

    def __init__(self, system: System, alpha: float, possible: bool) -> None:
        super().__init__()
        self.system, self.alpha, self.possible, self.complete = system, alpha, possible, True
        self.runs: list[tuple[Covering, list[algorithm.Found], list[bool]]] = []
        self.uncovered: Objects = 0

    def _repr_html_(self) -> str:
        return as_text(paragraphs([self.sentence]), table_html(self.table(MOST_ROWS), len(self)))

    @property
    def sentence(self) -> str:
        kind, conditions = "possible" if self.possible else "certain", sum(len(rule.found.kept) for rule in self)
        found = f"LEM2 gives {count(len(self), f'{kind} rule')} with {count(conditions, 'condition')} in all."
        if not self.complete:
            return f"{found} It stopped at its time budget, so some objects are not covered."
        left = self.system.objects_at(positions_in(self.uncovered))
        return sentences(
            found,
            (left and f"No certain rule covers {listing(left)}: each looks like an object with another decision.")
            or "",
        )

    @cached_property
    def steps(self) -> RuleSteps:
        steps = RuleSteps()
        for covering, found, needless in self.runs:
            steps += (step for rule in found for step in steps_of(covering, rule))
            steps += (RuleStep(covering, rule, 6) for rule, goes in zip(found, needless, strict=True) if goes)
        return steps

    def table(self, most: int | None = None) -> pd.DataFrame:
        rows = [(str(r), r.support, r.confidence, r.covering.names(r.found.matches)) for r in self[:most]]
        table = pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1), ["rule", "support", "confidence", "matches"])
        if self.system.missing:
            table["matched by a missing value"] = [listing(rule.by_missing) for rule in self[:most]]
        return table

    def poll(self, new: System) -> Poll:
        code = {label: position for position, label in enumerate(self.system.need_decision("A rule").classes)}
        voters = [Voter(tuple(rule.tests), code[rule.decision], rule.support) for rule in self]
        return Poll.of(self.system, self.alpha, voters, {a.name: a.raw for a in new.attributes}, len(new))

    def predict(self, new: Loadable | Mapping[str, Any], **options: Any) -> pd.DataFrame:
        """For each new object: the `decision`, whether the `match` is full or partial, the votes, and a `remark`.

        `new` and the options are what `load` takes. One object can also be a mapping of attribute to cell.
        """
        objects = new_objects(self.system, new, **options)
        poll, classes = self.poll(objects), self.system.need_decision("A rule").classes
        votes, full = poll.votes()
        match = np.where(full, "full", np.where(votes.any(axis=1), "partial", "none"))
        columns: dict[str, Any] = {"decision": poll.winners(votes), "match": match}
        columns |= {f"votes for {label}": votes[:, code] for code, label in enumerate(classes)}
        return pd.DataFrame(columns | {"remark": poll.remarks()}, pd.Index(objects.objects, name="U"))

    def voters(self, new: Loadable | Mapping[str, Any], position: int = 0, **options: Any) -> pd.DataFrame:
        """The rules that vote on one of the new objects, strongest first."""
        poll = self.poll(new_objects(self.system, new, **options))
        is_full, rows = poll.votes()[1][position], {}
        for number, (rule, voter) in enumerate(zip(self, poll.voters, strict=True), 1):
            met, conditions = int(poll.met(voter)[position]), len(voter.tests)
            if met == conditions or (met and not is_full):
                rows[number] = (str(rule), f"{met} of {conditions}", rule.support, rule.support * met)
        table = pd.DataFrame(list(rows.values()), list(rows), ["rule", "conditions met", "support", "votes"])
        return table.sort_values("votes", ascending=False, kind="stable")


def lem2(
    system: System,
    alpha: float | None = None,
    possible: bool = False,
    cuts: bool = False,
    attributes: Names = None,
    *,
    seconds: float = MOST_SECONDS,
) -> Rules:
    """Short rules that cover each decision class.

    >>> lem2(example("cars"))
    [IF Max-speed = low THEN d = good, IF Size = compact THEN d = poor]

    Certain rules match only objects of their class, and `possible` ones only its upper approximation. With `cuts`, an
    attribute of single numbers gives conditions such as x < 2.5 on its raw values (MLEM2). It stops after `seconds`.
    The algorithm is Grzymala-Busse's. Running it on multisets and across scales is ours.
    """
    check_system(system)
    decision, alpha, start = system.need_decision("A rule"), system.threshold(alpha), time.monotonic()
    used = system.choose(attributes).attributes
    cut = cuttable(system, used) if cuts else []
    blocks, classes = all_tests(system, alpha, used, cut), granulation(system, alpha, used, cut)
    tests, sets, everyone = list(blocks), list(blocks.values()), (1 << len(system)) - 1
    rules = Rules(system, alpha, possible)
    for code, label in enumerate(tracked(decision.classes, "Finding rules")):
        own = set_of(decision.codes == code)
        covering = Covering(system, tests, sets, label, classes.upper(own) if possible else own, possible)
        to_cover, found = classes.lower(covering.target), []
        # Each decision gets its share of the time, so that rules that are cut short still speak for all.
        deadline = start + seconds * (code + 1) / len(decision.classes)
        with task("Finding rules") as report:
            for rule in algorithm.lem2(sets, covering.target, to_cover, everyone):
                found.append(rule)
                report(1 - rule.to_cover.bit_count() / to_cover.bit_count())
                if time.monotonic() > deadline and rule.to_cover & ~rule.matches:
                    rules.complete = False
                    break
        needless = list(algorithm.needless(found, to_cover))
        rules.runs.append((covering, found, needless))
        kept = [rule for rule, goes in zip(found, needless, strict=True) if not goes]
        rules.uncovered |= own & ~reduce(or_, (rule.matches for rule in kept), 0)
        rules.extend(Rule(covering, rule, (rule.matches & own).bit_count()) for rule in kept)
    return rules
