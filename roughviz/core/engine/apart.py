"""The pairs that must stay apart at one α, and which of them a choice confuses."""

from abc import ABC, abstractmethod

import numpy as np

from roughviz.core.engine import bits
from roughviz.core.engine.bits import Bits
from roughviz.core.engine.cache import PER_ALPHA
from roughviz.core.engine.conflicts import Conflict
from roughviz.core.engine.grouping import firsts, numbered
from roughviz.core.engine.relation import COMPARING, Partition, Relation, Tolerance, row_bands
from roughviz.core.engine.rounds import Counts, Round, pairs_without_each
from roughviz.core.engine.similarity import least_reaching
from roughviz.core.model.cells import Bools, Ints
from roughviz.core.model.choice import Choice
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.progress import tracked

Pair = tuple[int, int]
_SAMPLED_PAIRS = 64
_FEW_OBJECTS = 500
_ATTRIBUTES_AT_ONCE = range(3, 33)


class PairsApart(ABC):
    full: Relation

    def __init__(self, full: Relation, conflict: Conflict, name: str) -> None:
        """`name` tells this kind of conflict from others in the cache."""
        self.full = full
        self.conflict = conflict
        self.name = name

    @property
    def width(self) -> int:
        """How many attributes there are."""
        return len(self.full.choice)

    def among(self, rows: Ints, columns: Ints) -> Bools:
        return self.conflict.between(rows[:, None], columns) & ~self.full.matrix(rows, columns)

    def round_from(self, held: Choice, offered: Choice) -> Round | None:
        """The additions of `offered` to `held`, to be counted at once. None where there is no quick way."""
        return None

    def lost_with_each(self, counts: Counts) -> Ints:
        """How many pairs each addition confuses. The `counts` are of the labels that the conflict is `counted_by`."""
        return (self.conflict.inside_each(counts) - self._never_apart_in_all) // 2

    def lost_without_each(self, held: Choice) -> dict[int, int]:
        """For each attribute, how many pairs the others of `held` confuse. Empty where there is no quick way."""
        return {}

    @abstractmethod
    def relation(self, choice: Choice) -> Relation: ...

    @abstractmethod
    def told_by(self, items: list[tuple[int, int]], first: Ints, second: Ints) -> Bools:
        """For each pair, whether each (attribute, scale) tells it apart: its entry in the discernibility matrix."""

    def confused(self, choice: Choice) -> Ints:
        """For each object, how many are similar to it that must stay apart from it.

        What is similar in the full system is similar on every choice, so those conflicts are taken away.
        """
        return self._conflicts_in_class(choice) - self._never_apart

    @cached_property
    def _never_apart(self) -> Ints:
        return self._conflicts_in_class(self.full.choice)

    @cached_property
    def _never_apart_in_all(self) -> int:
        return int(self._never_apart.sum())

    @abstractmethod
    def _conflicts_in_class(self, choice: Choice) -> Ints: ...

    @abstractmethod
    def confused_pairs(self, choice: Choice, most: int, since: Choice | None = None) -> list[Pair]:
        """The first `most` confused pairs in table order, without those that the stronger choice `since` confuses."""

    @abstractmethod
    def suspects(self, choice: Choice) -> tuple[Ints, Ints]:
        """A few pairs with the entries of confused pairs, found quickly. There are none only if none is confused."""


class ByGroups(PairsApart):
    full: Partition
    _round: Round | None = None
    """The latest. Its candidates are one pass away from its stem."""

    @cached_property
    def _everyone(self) -> Ints:
        return np.arange(len(self.full))

    @cached_property
    def _mergeable(self) -> Ints:
        return self.conflict.mergeable(self.full)

    def round_from(self, held: Choice, offered: Choice) -> Round:
        latest = self._round
        if latest is None or not latest.covers(held, offered):
            latest = self._round = Round(self.relation(held), offered, latest)
        return latest

    def relation(self, choice: Choice) -> Partition:
        if choice == self.full.choice:
            return self.full
        known = None if self._round is None else self._round.relation(choice)
        return Partition(self.full.similarities, self.full.alpha, choice) if known is None else known

    def told_by(self, items: list[tuple[int, int]], first: Ints, second: Ints) -> Bools:
        parts = (self.full.similarities.cells(*item) for item in items)
        return np.array([part.kind[first] != part.kind[second] for part in parts]).T

    def _conflicts_in_class(self, choice: Choice) -> Ints:
        return self.conflict.inside(self.relation(choice))

    def confused_pairs(self, choice: Choice, most: int, since: Choice | None = None) -> list[Pair]:
        now, before = self.relation(choice).groups, (self.full if since is None else self.relation(since)).groups
        pairs: list[Pair] = []
        for x in np.flatnonzero(self.confused(choice) > (0 if since is None else self.confused(since))):
            later = self._everyone[x + 1 :]
            joined = later[(now[later] == now[x]) & (before[later] != before[x])]
            pairs += [
                (int(x), y) for y in joined[self.conflict.between(np.array(x), joined)][: most - len(pairs)].tolist()
            ]
            if len(pairs) == most:
                break
        return pairs

    def suspects(self, choice: Choice) -> tuple[Ints, Ints]:
        relation = self.relation(choice)
        groups = relation.groups
        member = np.empty(relation.bound, np.int64)
        member[groups] = self._everyone
        other = member.take(groups)
        mixed = (self._mergeable != self._mergeable.take(other)).nonzero()[0]
        mixed = mixed[:: len(mixed) // _SAMPLED_PAIRS + 1]
        return mixed, other[mixed]


class ByBits(PairsApart):
    full: Tolerance

    def rows(self) -> Bits:
        return PER_ALPHA.get((self.full.system.token, self.full.alpha, self.name), self._find_rows)

    def _find_rows(self) -> Bits:
        by_kind, kind = self._conflicts()
        apart = by_kind[kind]
        for rows, band in self.full.bands(np.arange(len(kind))):
            apart[rows[0] : rows[-1] + 1] &= ~band
        return apart

    def _conflicts(self) -> tuple[Bits, Ints]:
        """For each kind of object, those that it conflicts with; and each object's kind."""

        def find() -> tuple[Bits, Ints]:
            kind, everyone = numbered(self.conflict.kinds())[0], np.arange(len(self.full))
            chunks = tracked(np.array_split(firsts(kind), kind.max() // 64 + 1), COMPARING)
            return np.concatenate([bits.pack(self.conflict.between(some[:, None], everyone)) for some in chunks]), kind

        key = (self.full.system.token, self.full.alpha, self.name, "conflicts")
        return PER_ALPHA.get(key, find, lambda found: found[0].nbytes + found[1].nbytes)

    def lost_without_each(self, held: Choice) -> dict[int, int]:
        parts = self.full.similarities.cells_in(held)
        objects = len(self.full)
        if objects <= _FEW_OBJECTS or len(parts) not in _ATTRIBUTES_AT_ONCE:
            return {}
        if not all(part.tabulated for part in parts):
            return {}
        if 8 * int(self.relation(held).equal_cells.max()) < objects:  # counting equal objects once gains more
            return {}
        counts = pairs_without_each(parts, least_reaching(self.full.alpha), self.rows())
        return dict(zip(held.attributes, counts, strict=True))

    def relation(self, choice: Choice) -> Tolerance:
        return Tolerance(self.full.similarities, self.full.alpha, choice)

    def told_by(self, items: list[tuple[int, int]], first: Ints, second: Ints) -> Bools:
        similarities = self.full.similarities
        least = least_reaching(self.full.alpha)
        return np.array([similarities.cells(*item).sims_in_pairs(first, second) < least for item in items]).T

    def _conflicts_in_class(self, choice: Choice) -> Ints:
        return self.relation(choice).counted(*self._conflicts())

    def confused_pairs(self, choice: Choice, most: int, since: Choice | None = None) -> list[Pair]:
        relation, within, pairs = self.relation(choice), self.rows(), list[Pair]()
        for rows in tracked(row_bands(len(relation)), COMPARING):
            first, second = relation.pairs_within(within, rows, most, None if since is None else self.relation(since))
            pairs += zip(first.tolist(), second.tolist(), strict=True)
            if len(pairs) >= most:
                break
        return pairs[:most]

    def suspects(self, choice: Choice) -> tuple[Ints, Ints]:
        relation, within = self.relation(choice), self.rows()
        for rows in tracked(row_bands(len(relation)), COMPARING):
            first, second = relation.pairs_within(within, rows, _SAMPLED_PAIRS)
            if len(first):
                break
        return first, second


def pairs_apart(full: Relation, conflict: Conflict, name: str) -> PairsApart:
    return (ByGroups if isinstance(full, Partition) else ByBits)(full, conflict, name)
