"""Rules vote on new objects, as in Grzymala-Busse's LERS."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from roughviz.engine.object_sets import Objects
from roughviz.model.cells import Bools, Cells, Ints, Value
from roughviz.model.language import later
from roughviz.model.new_cells import as_known
from roughviz.model.progress import tracked
from roughviz.model.system import Decision, System
from roughviz.theory.conditions import Cut, LikeCell, Test, cells_met, cuts_met


@dataclass(frozen=True)
class Voter:
    """A rule."""

    tests: tuple[Test, ...]
    decision: int
    matches: Objects
    support: int


@dataclass(frozen=True, eq=False)
class Matching:
    """Which new objects meet each condition."""

    objects: int
    cells: Mapping[int, Cells]
    """Of the attributes that the rules use."""
    meets: Mapping[Test, Bools]
    unseen: Mapping[int, set[Value]]

    def conditions_met(self, voter: Voter) -> Ints:
        met = np.zeros(self.objects, np.int64)
        for test in voter.tests:
            met += self.meets[test]
        return met


@dataclass(frozen=True, eq=False)
class Poll:
    votes: Ints
    """By object and decision."""
    is_full: Bools
    """Whether some rule matches the object in full."""
    winners: Ints


def attributes_used(voters: Sequence[Voter]) -> list[int]:
    return sorted({test.attribute for voter in voters for test in voter.tests})


def match(system: System, alpha: float, voters: Sequence[Voter], new: System) -> Matching:
    cells = {}
    for attribute in attributes_used(voters):
        column = new.attributes[new.attribute_index(system.names[attribute])]
        cells[attribute] = as_known(column.raw, system.attributes[attribute])
    cuts: defaultdict[int, list[Cut]] = defaultdict(list)
    like_cells: defaultdict[tuple[int, int], list[LikeCell]] = defaultdict(list)
    for test in dict.fromkeys(test for voter in voters for test in voter.tests):
        if isinstance(test, Cut):
            cuts[test.attribute].append(test)
        else:
            like_cells[test.attribute, test.scale].append(test)
    meets: dict[Test, Bools] = {}
    unseen: defaultdict[int, set[Value]] = defaultdict(set)
    for attribute, some_cuts in cuts.items():
        met, unseen[attribute] = cuts_met(some_cuts, cells[attribute])
        meets.update(zip(some_cuts, met, strict=True))
    for (attribute, _), tests in like_cells.items():
        met, values = cells_met(system, alpha, tests, cells[attribute])
        meets.update(zip(tests, met, strict=True))
        unseen[attribute] |= values
    return Matching(len(new), cells, meets, unseen)


def vote(decision: Decision, voters: Sequence[Voter], matching: Matching) -> Poll:
    """A rule that matches votes its support times its number of conditions.

    If no rule matches, every rule votes its support times the number of its conditions that are met.
    """
    of_full_matches = np.zeros((len(decision.classes), matching.objects), np.int64)
    of_all = np.zeros_like(of_full_matches)
    is_full = np.zeros(matching.objects, np.bool_)
    for voter in tracked(voters, later("Counting votes")):
        met = matching.conditions_met(voter)
        matches = met == len(voter.tests)
        of_all[voter.decision] += voter.support * met
        of_full_matches[voter.decision] += voter.support * met * matches
        is_full |= matches
    votes = np.where(is_full, of_full_matches, of_all).T
    return Poll(votes, is_full, winners(decision, votes))


def winners(decision: Decision, votes: Ints) -> Ints:
    """A tie goes to the decision that is commonest in the table, and then to the first."""
    commonest_first = np.argsort(-np.bincount(decision.codes), kind="stable")
    return np.asarray(commonest_first[votes[:, commonest_first].argmax(axis=1)])
