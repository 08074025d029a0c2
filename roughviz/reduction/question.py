"""The one question that every search asks: with these attributes at these scales, which pairs are confused?"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from roughviz.granules import bits, measures
from roughviz.granules.bits import Bits
from roughviz.granules.cache import PER_ALPHA
from roughviz.granules.hellinger import distributions, least_overlap
from roughviz.granules.relation import Partition, Relation, Tolerance, is_equivalence, relation_of
from roughviz.model.cells import Bools, Ints
from roughviz.model.discretise import decimal
from roughviz.model.system import Choice, System, check_share, check_system
from roughviz.reduction.criteria import CRITERIA, criterion_name

Pair = tuple[int, int]
_SAMPLED_PAIRS = 64


@dataclass(frozen=True)
class Score:
    """How candidates are ranked and described. It never decides what passes: pairs do."""

    name: str
    of: Callable[[Relation], float]
    higher_is_better: bool = False

    def cost(self, relation: Relation) -> float:
        """Lower is better, and rounded so that equal scores tie."""
        return round(-self.of(relation) if self.higher_is_better else self.of(relation), 11)


_SCORES = {
    "relation": Score("entropy", measures.rough_entropy),
    "positive-region": Score("γ", measures.dependency, higher_is_better=True),
    "distribution": Score("H(D|B)", measures.conditional_entropy),
}


class Question(ABC):
    def __init__(self, system: System, alpha: float, preserve: str, keep: float) -> None:
        self.system, self.alpha, self.preserve, self.keep = system, alpha, preserve, keep
        self.nothing: Choice = (0,) * len(system.attributes)
        self.full = self.at(system.choose())
        self.criterion = CRITERIA[preserve](self.full)

    def at(self, choice: Choice) -> Relation:
        return relation_of(self.system, self.alpha, choice)

    @property
    def score(self) -> Score:
        told_apart = Score("pairs told apart", lambda relation: self.total - self.lost(relation), True)
        return _SCORES.get(self.preserve, told_apart)

    @cached_property
    def total(self) -> int:
        """How many unordered pairs must stay apart."""
        return self.lost(self.at(self.nothing))

    @cached_property
    def allowance(self) -> int:
        """How many of them may be confused."""
        return 0 if self.keep == 1 else self.total - math.ceil(decimal(self.keep) * self.total)

    def lost(self, relation: Relation) -> int:
        return int(self.confused(relation).sum()) // 2

    def passes(self, choice: Choice) -> bool:
        return self.accepts(self.at(choice))

    def accepts(self, relation: Relation) -> bool:
        return self.lost(relation) <= self.allowance if self.allowance else not len(self.suspects(relation)[0])

    def must_stay_apart(self, rows: Ints, columns: Ints) -> Bools:
        return self.criterion.conflict(rows[:, None], columns) & ~self.full.matrix(rows, columns)

    def witness(self, choice: Choice) -> Pair | None:
        """The first confused pair in table order."""
        return next(iter(self.confused_pairs(self.at(choice), 1)), None)

    def tell_apart(self, items: list[tuple[int, int]], first: Ints, second: Ints) -> Bools:
        """For each pair, whether each (attribute, scale) tells it apart: its entry in the discernibility matrix."""
        least, ladders = least_overlap(self.alpha), self.system.ladders
        parts = [distributions(ladders[attribute][scale - 1]) for attribute, scale in items]
        if isinstance(self.full, Partition):
            return np.array([part.kind[first] != part.kind[second] for part in parts]).T
        return np.array([part.pair_overlap(first, second) < least for part in parts]).T

    @abstractmethod
    def confused(self, relation: Relation) -> Ints:
        """For each object, how many are similar to it that must stay apart from it."""

    @abstractmethod
    def confused_pairs(self, relation: Relation, most: int) -> list[Pair]:
        """The first `most` confused pairs in table order."""

    @abstractmethod
    def suspects(self, relation: Relation) -> tuple[Ints, Ints]:
        """A few pairs with the entries of confused pairs, found quickly. None only if no pair is confused."""


class _ByGroups(Question):
    @cached_property
    def _everyone(self) -> Ints:
        return np.arange(len(self.system))

    def confused(self, relation: Relation) -> Ints:
        assert isinstance(relation, Partition)
        return self.criterion.confused_in(relation)

    def confused_pairs(self, relation: Relation, most: int) -> list[Pair]:
        pairs: list[Pair] = []
        for x in np.flatnonzero(self.confused(relation)).tolist():
            row, later = np.array([x]), self._everyone[x + 1 :]
            alike = later[relation.matrix(row, later)[0]]
            pairs += [(x, y) for y in alike[self.must_stay_apart(row, alike)[0]][: most - len(pairs)].tolist()]
            if len(pairs) == most:
                break
        return pairs

    def suspects(self, relation: Relation) -> tuple[Ints, Ints]:
        assert isinstance(relation, Partition)
        groups, labels = relation.groups, self.criterion.labels
        member = np.empty(int(groups.max()) + 1, np.int64)
        member[groups] = self._everyone
        other = member.take(groups)
        mixed = np.flatnonzero(labels != labels.take(other))
        mixed = mixed[:: len(mixed) // _SAMPLED_PAIRS + 1]
        return mixed, other[mixed]


class _ByBits(Question):
    def _apart(self) -> Bits:
        return PER_ALPHA.get((self.system.token, self.alpha, self.preserve), self._find_apart)

    def _find_apart(self) -> Bits:
        assert isinstance(self.full, Tolerance)
        _, examples, kind = np.unique(self.criterion.kinds, return_index=True, return_inverse=True)
        everyone = np.arange(len(self.system))
        chunks = np.array_split(examples, len(examples) // 64 + 1)
        apart = np.concatenate([bits.pack(self.criterion.conflict(chunk[:, None], everyone)) for chunk in chunks])[kind]
        for rows, block in self.full.blocks():
            apart[rows.start : rows.stop] &= ~block
        return apart

    def confused(self, relation: Relation) -> Ints:
        assert isinstance(relation, Tolerance)
        return np.concatenate([bits.row_counts(block) for _, block in relation.blocks(self._apart())])

    def confused_pairs(self, relation: Relation, most: int) -> list[Pair]:
        assert isinstance(relation, Tolerance)
        pairs: list[Pair] = []
        for first, second in relation.pairs_within(self._apart(), most):
            pairs += zip(first.tolist(), second.tolist(), strict=True)
            if len(pairs) >= most:
                break
        return pairs[:most]

    def suspects(self, relation: Relation) -> tuple[Ints, Ints]:
        assert isinstance(relation, Tolerance)
        none = np.empty(0, np.int64)
        return next(relation.pairs_within(self._apart(), _SAMPLED_PAIRS), (none, none))


def ask(system: System, alpha: float | None = None, preserve: str | None = None, keep: float = 1) -> Question:
    check_system(system)
    alpha = system.threshold(alpha)
    kind = _ByGroups if is_equivalence(system, alpha) else _ByBits
    return kind(system, alpha, criterion_name(system, preserve), check_share(keep, "The share to keep"))
