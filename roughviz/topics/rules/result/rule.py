"""One rule."""

from dataclasses import dataclass

import numpy as np

from roughviz.core.engine.object_sets import positions_in
from roughviz.core.model.cells import Value
from roughviz.core.model.system import System
from roughviz.explain.conditions import Condition, conclusion, condition_of, conjunction, decision_of, if_then
from roughviz.explain.excerpt import Excerpt
from roughviz.topics.rules.algorithm.voting import Voter
from roughviz.topics.rules.definitions.conditions import Test
from roughviz.topics.rules.words.lit_table import lit_table


@dataclass(frozen=True, eq=False, repr=False)
class Rule:
    """IF some conditions THEN a decision.

    Attributes
    ----------
    system
        What it was made from.
    voter
        The rule as positions in that system.
    """

    system: System
    voter: Voter

    def __repr__(self) -> str:
        return if_then(conjunction(self.system, self.tests), conclusion(self.system, self.voter.decision))

    @property
    def tests(self) -> tuple[Test, ...]:
        """The conditions, as positions in the system."""
        return self.voter.tests

    @property
    def conditions(self) -> tuple[Condition, ...]:
        """What it asks of an object."""
        return tuple(condition_of(self.system, test) for test in self.tests)

    @property
    def decision(self) -> Value:
        """What it concludes."""
        return decision_of(self.system).classes[self.voter.decision]

    @property
    def matches(self) -> tuple[str, ...]:
        """The objects that meet every condition."""
        return self.system.objects_at(positions_in(self.voter.matches))

    @property
    def support(self) -> int:
        """How many of the objects that it matches have its decision."""
        return self.voter.support

    @property
    def confidence(self) -> float:
        """Their share of all that it matches."""
        return self.support / self.voter.matches.bit_count()

    @property
    def by_missing(self) -> tuple[str, ...]:
        """The objects that match only because a missing value meets a condition."""
        if not self.tests or not self.system.missing:
            return ()
        rows = positions_in(self.voter.matches)
        is_empty = [self.system.attributes[test.attribute].raw.sizes[rows] == 0 for test in self.tests]
        return self.system.objects_at(rows[np.any(is_empty, axis=0)])

    def excerpt(self) -> Excerpt:
        """The data table, with the rule's matches and attributes lit."""
        return lit_table(self.system, self.tests, self.voter.matches)
