"""All minimal choices that meet every entry of the discernibility matrix, found without building the matrix.

A depth-first search (MMCS; Murakami and Uno, 2014) lists the minimal sets that meet the entries seen so far. Each
is checked, and one that fails yields the entry of a pair that it confuses. Once a whole pass has added
no entry, the list is complete. Every set that passes is a true answer, so a list cut short holds no false one.
"""

from collections.abc import Iterator, Sequence
from typing import Protocol

import numpy as np

from roughviz.core.engine.absorption import absorb
from roughviz.core.engine.apart import PairsApart
from roughviz.core.engine.budget import Budget, Listed, limit_of
from roughviz.core.engine.object_sets import Objects, set_of
from roughviz.core.model.cells import Bools, Ints
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import task
from roughviz.text.language import later

_ENTRIES_COMPARED = 8
_FEW_OBJECTS = 200
_LISTED_WIDTHS = range(12, 25)
"""With so few objects and so many attributes, listing every entry costs less than checking every answer."""


class Apart(Protocol):
    """Pairs that must stay apart, as in `PairsApart`."""

    @property
    def width(self) -> int: ...

    def suspects(self, choice: Choice) -> tuple[Ints, Ints]: ...

    def told_by(self, items: list[tuple[int, int]], first: Ints, second: Ints) -> Bools: ...


def _ones(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def _has_spare(members: tuple[int, ...], met_twice: int, meets: list[int], coarser: list[int]) -> bool:
    """Each item must be the only one to meet some entry, and one that its coarser scale would miss."""
    for item in members:  # noqa: SIM110 (a generator takes twice as long)
        if not meets[item] & ~(met_twice | meets[coarser[item]]):
            return True
    return False


def _fewest_branches(entries: list[int], met: int, allowed: int) -> int:
    """The allowed items of one of the first entries that are not met: the one that has fewest."""
    unmet = ~met & ((1 << len(entries)) - 1)
    options: list[int] = []
    while unmet and len(options) < _ENTRIES_COMPARED:
        lowest = unmet & -unmet
        options.append(entries[lowest.bit_length() - 1] & allowed)
        unmet ^= lowest
    return min(options, key=int.bit_count) if options else 0


def _candidates(entries: list[int], meets: list[int], coarser: list[int], budget: Budget) -> Iterator[int]:
    """Minimal sets that meet every entry. If the caller adds an entry, the search carries on from that set."""
    stack: list[tuple[tuple[int, ...], int, int]] = [((), 0, (1 << len(coarser)) - 1)]
    while stack and not budget.is_spent:
        members, held, allowed = stack.pop()
        met = met_twice = 0
        for item in members:
            met_twice |= met & meets[item]
            met |= meets[item]
        if _has_spare(members, met_twice, meets, coarser):
            continue
        if met.bit_count() == len(entries):
            yield held
        branches = _fewest_branches(entries, met, allowed)
        for item in _ones(branches):
            allowed ^= 1 << item
            stack.append(((*members, item), held | 1 << item, allowed))


def minimal_conditions(blocks: Sequence[Objects], outsiders: Objects, budget: Budget) -> Listed[tuple[int, ...]]:
    """One object's value reducts: the minimal sets of `blocks` that share no outsider. The shortest come first.

    An outsider's entry holds the blocks that it is not in. Only the entries that contain no other are made.
    """
    entries = []
    while outsiders:
        nearest = absorbed = outsiders
        entry = []
        for item, block in enumerate(blocks):
            if closer := nearest & block:
                nearest = closer
            else:
                entry.append(item)
                absorbed &= ~block
        entries.append(entry)
        outsiders ^= absorbed
    masks = [0] * len(entries)
    meets = [0] * (len(blocks) + 1)
    for number, entry in enumerate(sorted(entries, key=len)):
        for item in entry:
            masks[number] |= 1 << item
            meets[item] |= 1 << number
    no_coarser = [len(blocks)] * len(blocks)
    found = sorted(tuple(_ones(held)) for held in _candidates(masks, meets, no_coarser, budget))
    return Listed(sorted(found, key=len), not budget.is_spent)


class HittingSets:
    """Items are (attribute, scale), with an attribute's scales in a row, finest first. Sets of them are bit masks."""

    def __init__(self, apart: Apart, items: list[tuple[int, int]]) -> None:
        self.apart, self.items = apart, items
        self._entries: list[int] = []
        self._knows_all = False
        self._meets: list[int] = []
        """For each item, the entries that it meets."""
        self._coarser = [
            item + 1 if item + 1 < len(items) and items[item + 1][0] == attribute else len(items)
            for item, (attribute, _) in enumerate(items)
        ]

    @staticmethod
    def for_reducts(apart: PairsApart, offered: Choice) -> "HittingSets":
        """Where it pays, it knows the entries of all pairs from the start, so that no set needs a check."""
        sets = HittingSets(apart, list(enumerate(offered)))
        if len(apart.full) <= _FEW_OBJECTS and len(offered) in _LISTED_WIDTHS:
            everyone = np.arange(len(apart.full))
            first, second = np.triu(apart.among(everyone, everyone)).nonzero()
            left = apart.told_by(sets.items, first, second) @ (1 << np.arange(len(offered)))
            left = left[np.bitwise_count(left).argsort(kind="stable")]
            while len(left):
                smallest = int(left[0])
                sets._entries.append(smallest)
                left = left[left & smallest != smallest]
            sets._knows_all = True
        return sets

    def search(self, most: int | None, seconds: float | None) -> Listed[Choice]:
        budget = Budget(seconds)
        found: dict[int, Choice] = {}
        learned = True
        with task(later("Listing the answers")) as report:
            while learned:
                learned = False
                self._restart()
                for held in _candidates(self._entries, self._meets, self._coarser, budget):
                    if held in found:
                        continue
                    report(max(len(found) / (limit_of(most) + 1), budget.share_spent))
                    choice = self._choice(held)
                    if not self._knows_all and self._learn_from(choice):
                        learned = True
                    elif len(found) == most:
                        return Listed(found.values(), complete=False)
                    else:
                        found[held] = choice
                if budget.is_spent:
                    return Listed(found.values(), complete=False)
            return Listed(found.values())

    def entries(self) -> list[frozenset[int]]:
        """The attributes of each entry that the search needed. They absorb all the others once it is complete."""
        return [frozenset(self.items[item][0] for item in _ones(entry)) for entry in self._entries]

    def _restart(self) -> None:
        smallest_first = sorted(self._entries, key=lambda entry: (entry.bit_count(), entry))
        self._entries = []
        self._meets = [0] * (len(self.items) + 1)
        for items in absorb(frozenset(_ones(entry)) for entry in smallest_first):
            self._add(sum(1 << item for item in items))

    def _add(self, entry: int) -> None:
        for item in _ones(entry):
            self._meets[item] |= 1 << len(self._entries)
        self._entries.append(entry)

    def _choice(self, held: int) -> Choice:
        choice = [0] * self.apart.width
        for item in _ones(held):
            attribute, choice[attribute] = self.items[item]
        return Choice(choice)

    def _learn_from(self, choice: Choice) -> bool:
        """Add the smallest entry among some pairs that the choice confuses, if there are any."""
        first, second = self.apart.suspects(choice)
        if len(first):
            entries = self.apart.told_by(self.items, first, second)
            smallest = entries[entries.sum(axis=1).argmin()]
            self._add(set_of(smallest))
        return bool(len(first))
