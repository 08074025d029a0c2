"""Rules vote on new objects. Each object's votes depend on its own cells alone."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from roughviz.core.engine.object_sets import Objects
from roughviz.core.model.attribute import Decision
from roughviz.core.model.cells import Bools, Cells, Floats, Ints, Value
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import System
from roughviz.text.language import later
from roughviz.topics.rules.definitions.conditions import LikeCell, Test, cells_met, cuts_met
from roughviz.topics.rules.definitions.cuts import Cut

_COUNTING = later("Counting votes")


@dataclass(frozen=True)
class Voter:
    """A rule."""

    tests: tuple[Test, ...]
    decision: int
    matches: Objects
    counts: Mapping[int, int]
    """For each decision that it votes for, how many of its matches have that one."""

    @property
    def support(self) -> int:
        return self.counts[self.decision]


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
    best_share: Floats
    """For each object, the greatest share of a rule's conditions that it meets."""
    winners: Ints


def attributes_used(voters: Sequence[Voter]) -> list[int]:
    return sorted({test.attribute for voter in voters for test in voter.tests})


def match(
    system: System, alpha: float, voters: Sequence[Voter], new: Mapping[int, Cells], objects: int, empty_meets: bool
) -> Matching:
    """An empty cell meets every condition if `empty_meets`, and else none."""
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
        met, unseen[attribute] = cuts_met(some_cuts, new[attribute])
        meets.update(zip(some_cuts, met, strict=True))
    for (attribute, _), tests in tracked(list(like_cells.items()), _COUNTING):
        met, values = cells_met(system, alpha, tests, new[attribute])
        meets.update(zip(tests, met, strict=True))
        unseen[attribute] |= values
    empty = {attribute: np.flatnonzero(new[attribute].sizes == 0) for attribute in attributes_used(voters)}
    for test, meeting in meets.items():
        meeting[empty[test.attribute]] = empty_meets
    return Matching(objects, {attribute: new[attribute] for attribute in empty}, meets, unseen)


def vote_as_lers(decision: Decision, voters: Sequence[Voter], matching: Matching) -> Poll:
    """A rule that matches votes its support times its number of conditions, as in Grzymala-Busse's LERS.

    If no rule matches, every rule votes its support times the number of its conditions that are met.
    """
    of_full_matches = np.zeros((len(decision.classes), matching.objects), np.int64)
    of_all = np.zeros_like(of_full_matches)
    best_share = np.zeros(matching.objects)
    for voter in tracked(voters, _COUNTING):
        met = matching.conditions_met(voter)
        share = met / len(voter.tests) if voter.tests else np.ones(matching.objects)
        of_all[voter.decision] += voter.support * met
        of_full_matches[voter.decision] += np.where(share == 1, voter.support * met, 0)
        np.maximum(best_share, share, out=best_share)
    votes = np.where(best_share == 1, of_full_matches, of_all).T
    return Poll(votes, best_share, winners(decision, votes))


def vote_by_counts(decision: Decision, voters: Sequence[Voter], matching: Matching) -> Poll:
    """The rules with the greatest share of their conditions met add up their matches' counts of each decision.

    If no condition is met, the counts are those of the whole table.
    """
    votes = np.tile(np.bincount(decision.codes), (matching.objects, 1))
    best_share = np.zeros(matching.objects)
    for voter in tracked(voters, _COUNTING):
        share = matching.conditions_met(voter) / len(voter.tests)
        votes[share > best_share] = 0
        np.maximum(best_share, share, out=best_share)
        voted_on = np.flatnonzero((share == best_share) & (share > 0))
        for code, count in voter.counts.items():
            votes[voted_on, code] += count
    return Poll(votes, best_share, winners(decision, votes))


def winners(decision: Decision, votes: Ints) -> Ints:
    """A tie goes to the decision that is commonest in the table, and then to the first."""
    commonest_first = np.argsort(-np.bincount(decision.codes), kind="stable")
    return np.asarray(commonest_first[votes[:, commonest_first].argmax(axis=1)])
