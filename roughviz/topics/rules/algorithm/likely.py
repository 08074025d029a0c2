"""Likely rules, for prediction on real tables. They are ours, built from standard parts.

A rule's goal G is its matches among what is left to cover. Its outsiders O are its matches with another decision.

1. While a condition keeps some of G and excludes some of O, add the one with the greatest p/|G| − n/|O|. It keeps p
   of G and n of O. The first wins a tie.
2. In the order added, remove each condition without which |G| / (|G| + |O|) does not fall. One always stays.
3. Keep the rule if its decision is strictly the commonest among its matches. Either way, its matches are covered.
4. When all is covered, remove each rule whose right matches the other rules match too.

Numbers that are not binned at scale 1 offer cuts, on the mean where a cell holds several, unless the similarity is
not Hellinger's.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from operator import and_, or_

import numpy as np

from roughviz.core.engine.budget import Budget
from roughviz.core.engine.object_sets import Objects, set_of
from roughviz.core.engine.set_cover import needless
from roughviz.core.model.attribute import Decision
from roughviz.core.model.progress import task
from roughviz.topics.rules.algorithm.covering import FINDING_RULES, each_decision
from roughviz.topics.rules.algorithm.likely_candidates import Candidate, Candidates, Offer
from roughviz.topics.rules.definitions.conditions import Test


@dataclass(frozen=True, slots=True)
class LikelyRule:
    added: tuple[Candidate, ...]
    kept: tuple[Test, ...]
    """The conditions that were not removed again."""
    left: Objects
    """What was left to cover when the rule was started."""
    matches: Objects
    counts: Mapping[int, int]
    """Of each decision that occurs among its matches."""
    is_sound: bool
    """Whether it has a condition, and its decision is strictly the commonest among its matches."""


@dataclass(frozen=True)
class LikelyCovering:
    """The rules for one decision."""

    decision: int
    members: Objects
    found: list[LikelyRule]
    needless: list[LikelyRule]

    @property
    def rules(self) -> list[LikelyRule]:
        gone = set(map(id, self.needless))
        return [rule for rule in self.found if rule.is_sound and id(rule) not in gone]

    @property
    def complete(self) -> bool:
        """False if the budget ran out before everything was covered."""
        return not self.members & ~reduce(or_, (rule.matches for rule in self.found), 0)


def likely_rules(offer: Offer, decision: Decision, budget: Budget) -> Iterator[LikelyCovering]:
    for code, share in each_decision(decision, budget):
        members = set_of(decision.codes == code)
        found = list(share.within(cover(offer, decision, code, members)))
        sound = [rule for rule in found if rule.is_sound]
        can_go = needless([rule.matches for rule in sound], [rule.matches & members for rule in sound])
        yield LikelyCovering(code, members, found, [rule for rule, goes in zip(sound, can_go, strict=True) if goes])


def cover(offer: Offer, decision: Decision, code: int, members: Objects) -> Iterator[LikelyRule]:
    """Sound or not, a rule covers its matches."""
    everyone = (1 << offer.objects) - 1
    outsiders = offer.side(everyone & ~members)
    left = offer.side(members)
    with task(FINDING_RULES) as report:
        while left.objects:
            report(1 - len(left) / members.bit_count())
            added = tuple(grow(Candidates(offer, left, outsiders, offer.cells)))
            blocks = {candidate.test: offer.block(candidate.test) for candidate in added}
            kept = shorten(blocks, left.objects, outsiders.objects)
            matches = reduce(and_, map(blocks.__getitem__, kept), everyone)
            tally = np.bincount(decision.codes[offer.members(matches)])
            counts = {other: int(tally[other]) for other in np.flatnonzero(tally).tolist()}
            is_commonest = all(count < counts[code] for other, count in counts.items() if other != code)
            yield LikelyRule(added, tuple(kept), left.objects, matches, counts, bool(kept) and is_commonest)
            left = left.within(offer, ~matches)


def grow(candidates: Candidates) -> Iterator[Candidate]:
    """While O is not empty and there is a candidate, add the one with the greatest p/|G| − n/|O|."""
    while candidates.outsiders.objects and (best := candidates.leading(1)):
        yield best[0]
        candidates = candidates.after(best[0].test)


def shorten(blocks: Mapping[Test, Objects], left: Objects, outside: Objects) -> list[Test]:
    """In the order added, remove each condition without which |G| / (|G| + |O|) does not fall. One always stays."""

    def precision(tests: Sequence[Test]) -> Fraction:
        matches = reduce(and_, map(blocks.__getitem__, tests), left | outside)
        return Fraction((matches & left).bit_count(), matches.bit_count())

    kept = list(blocks)
    so_far = precision(kept)
    for test in blocks:
        rest = [other for other in kept if other is not test]
        if rest and (without := precision(rest)) >= so_far:
            kept = rest
            so_far = without
    return kept
