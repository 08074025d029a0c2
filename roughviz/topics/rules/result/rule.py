"""One rule that can vote."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from roughviz.core.engine.object_sets import positions_in
from roughviz.core.model.system import System
from roughviz.explain.conditions import conclusion, decision_of
from roughviz.explain.excerpt import Excerpt
from roughviz.explain.rule import Rule
from roughviz.topics.rules.algorithm.voting import Voter
from roughviz.topics.rules.words.lit_table import condition_of, lit_table


@dataclass(frozen=True, eq=False, repr=False)
class VotingRule(Rule):
    """One of LEM2's rules, or a likely one. Its `voter` is the same rule as positions in the system."""

    voter: Voter

    @property
    def by_missing(self) -> tuple[str, ...]:
        """The objects that match only because a missing value meets a condition."""
        if not self.voter.tests or not self.system.missing:
            return ()
        rows = positions_in(self.matched)
        is_empty = [self.system.attributes[test.attribute].raw.sizes[rows] == 0 for test in self.voter.tests]
        return self.system.objects_at(rows[np.any(is_empty, axis=0)])

    def excerpt(self) -> Excerpt:
        """The data table, with the rule's matches and attributes lit."""
        return lit_table(self.system, self.voter.tests, self.matched)


def voting_rules(system: System, voters: Iterable[Voter]) -> Iterator[VotingRule]:
    classes = decision_of(system).classes
    written = cache(partial(condition_of, system))
    for voter in voters:
        conditions = tuple(map(written, voter.tests))
        then = conclusion(system, voter.decision)
        yield VotingRule(system, conditions, classes[voter.decision], then, voter.matches, voter.support, voter)
