"""The rules of a system, ready to vote."""

from collections.abc import Sequence
from dataclasses import dataclass

from roughviz.algorithms.lem2 import Covering, lem2
from roughviz.algorithms.voting import Voter
from roughviz.engine.budget import Budget
from roughviz.engine.object_sets import Objects
from roughviz.model.language import later
from roughviz.model.system import Decision, System
from roughviz.theory.conditions import Test, all_tests, cuttable, finest_classes


@dataclass(frozen=True, eq=False)
class RuleSet:
    system: System
    decision: Decision
    alpha: float
    possible: bool
    tests: list[Test]
    blocks: list[Objects]
    coverings: list[Covering]

    @property
    def complete(self) -> bool:
        return all(covering.complete for covering in self.coverings)

    @property
    def voters(self) -> list[Voter]:
        voters = []
        for covering in self.coverings:
            for rule in covering.rules:
                tests = tuple(self.tests[condition] for condition in rule.kept)
                support = (rule.matches & covering.members).bit_count()
                voters.append(Voter(tests, covering.decision, rule.matches, support))
        return voters


def find_rules(
    system: System, alpha: float, attributes: Sequence[int], possible: bool, cuts: bool, budget: Budget
) -> RuleSet:
    decision = system.need_decision(later("A rule"))
    cut = cuttable(system, attributes) if cuts else []
    block_of = all_tests(system, alpha, attributes, cut)
    blocks = list(block_of.values())
    classes = finest_classes(system, alpha, attributes, cut)
    coverings = list(lem2(blocks, classes, decision, possible, budget))
    return RuleSet(system, decision, alpha, possible, list(block_of), blocks, coverings)
