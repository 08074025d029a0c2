"""The rules of a system, ready to vote."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from roughviz.core.engine.budget import Budget
from roughviz.core.model.attribute import Decision
from roughviz.core.model.cells import Cells
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.system import System
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later
from roughviz.topics.rules.algorithm.lem2 import Covering, lem2
from roughviz.topics.rules.algorithm.likely import LikelyCovering, likely_rules
from roughviz.topics.rules.algorithm.likely_candidates import Offer
from roughviz.topics.rules.algorithm.voting import Matching, Poll, Voter, match, vote_as_lers, vote_by_counts
from roughviz.topics.rules.definitions.classes import Approximations, ByClasses
from roughviz.topics.rules.definitions.conditions import Conditions, conditions_on, finest_classes
from roughviz.topics.rules.definitions.cuts import cut_by_lem2, cut_by_likely_rules
from roughviz.topics.rules.definitions.lers import CharacteristicSets, with_marks


class Kind(StrEnum):
    LIKELY = "likely"
    CERTAIN = "certain"
    POSSIBLE = "possible"


def kind_of(default: Kind, **wanted: object) -> Kind:
    """The kind whose keyword is true."""
    names = [name for name, is_wanted in wanted.items() if is_wanted]
    if len(names) > 1:
        problem = later("Rules are of one kind, so ask for {one} or {other}, not both.", one=names[0], other=names[1])
        raise RoughvizError(problem)
    return Kind(names[0]) if names else default


def attributes_cut(system: System, attributes: Sequence[int], kind: Kind, cuts: bool | None) -> list[int]:
    if kind is Kind.LIKELY:
        return cut_by_likely_rules(system, attributes, cuts)
    return cut_by_lem2(system, attributes, cuts)


@dataclass(frozen=True, eq=False)
class RuleSet(ABC):
    system: System
    decision: Decision
    alpha: float
    kind: Kind
    cut: list[int]
    """The attributes that offer cuts."""
    coverings: Sequence[Covering | LikelyCovering]

    @property
    def complete(self) -> bool:
        every_decision = len(self.coverings) == len(self.decision.classes)
        return every_decision and all(covering.complete for covering in self.coverings)

    @cached_property
    @abstractmethod
    def voters(self) -> list[Voter]: ...

    def vote(self, matching: Matching) -> Poll:
        count = vote_by_counts if self.kind is Kind.LIKELY else vote_as_lers
        return count(self.decision, self.voters, matching)

    def match(self, new: Mapping[int, Cells], objects: int) -> Matching:
        """`new` holds the new objects' cells, by attribute."""
        return match(self.system, self.alpha, self.voters, new, objects, empty_meets=self.kind is not Kind.LIKELY)


@dataclass(frozen=True, eq=False)
class Lem2Rules(RuleSet):
    coverings: Sequence[Covering]
    conditions: Conditions
    classes: Approximations

    @cached_property
    def voters(self) -> list[Voter]:
        voters = []
        for covering in self.coverings:
            for rule in covering.rules:
                tests = tuple(self.conditions.tests[condition] for condition in rule.kept)
                support = (rule.matches & covering.members).bit_count()
                voters.append(Voter(tests, covering.decision, rule.matches, {covering.decision: support}))
        return voters


@dataclass(frozen=True, eq=False)
class LikelyRules(RuleSet):
    coverings: Sequence[LikelyCovering]
    offer: Offer

    @cached_property
    def voters(self) -> list[Voter]:
        return [
            Voter(rule.kept, covering.decision, rule.matches, rule.counts)
            for covering in self.coverings
            for rule in covering.rules
        ]


def find_rules(
    system: System, alpha: float, attributes: Sequence[int], kind: Kind, cuts: bool | None, budget: Budget
) -> RuleSet:
    decision = system.need_decision(later("A rule"))
    cut = attributes_cut(system, attributes, kind, cuts)
    if kind is Kind.LIKELY:
        offer = Offer(system, alpha, attributes, cut)
        return LikelyRules(system, decision, alpha, kind, cut, list(likely_rules(offer, decision, budget)), offer)
    conditions = conditions_on(system, alpha, attributes, cut)
    classes: Approximations
    if system.marks:
        conditions = with_marks(conditions, system, decision)
        classes = CharacteristicSets(conditions, system, decision)
    else:
        classes = ByClasses(finest_classes(system, alpha, attributes, cut))
    coverings = list(lem2(conditions, classes, decision, kind is Kind.POSSIBLE, budget))
    return Lem2Rules(system, decision, alpha, kind, cut, coverings, conditions, classes)
