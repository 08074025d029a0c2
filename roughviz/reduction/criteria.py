"""The six things a reduct can preserve, each as the pairs of objects that must stay apart.

A pair must stay apart when it is dissimilar in the full system and its objects `conflict`. Where similarity is an
equivalence, each criterion can also count its confused pairs from group sizes, with no look at any pair.
"""

from functools import cached_property
from typing import ClassVar

import numpy as np
from scipy import sparse

from roughviz.granules.hellinger import Distributions
from roughviz.granules.measures import certain
from roughviz.granules.relation import Partition, Relation, Tally, countable, numbered
from roughviz.model.cells import Bools, Cells, Ints
from roughviz.model.errors import RoughvizError, unknown
from roughviz.model.system import System


class Criterion:
    name: ClassVar[str]
    keeps: ClassVar[str]
    needs_equivalence: ClassVar[bool] = False

    def __init__(self, full: Relation) -> None:
        self.full = full

    @cached_property
    def labels(self) -> Ints:
        """A partition keeps everything exactly when none of its groups holds two of these labels."""
        raise NotImplementedError

    @property
    def kinds(self) -> Ints:
        """Objects of one kind conflict with the same objects."""
        return self.labels

    def conflict(self, x: Ints, y: Ints) -> Bools:
        return np.asarray(self.labels[x] != self.labels[y])

    def confused_in(self, partition: Partition) -> Ints:
        """For each object, how many in its group it must stay apart from."""
        return partition.sizes - partition.agreeing(self.labels, int(self.labels.max()) + 1)


class WholeRelation(Criterion):
    name = "relation"
    keeps = "every class"

    @cached_property
    def labels(self) -> Ints:
        assert isinstance(self.full, Partition)
        return self.full.groups

    @property
    def kinds(self) -> Ints:
        return np.zeros(len(self.full), np.int64)

    def conflict(self, x: Ints, y: Ints) -> Bools:
        return np.ones(np.broadcast(x, y).shape, np.bool_)


class DecisionCriterion(Criterion):
    def __init__(self, full: Relation) -> None:
        super().__init__(full)
        decision = full.system.need_decision(f"Preserving {self.name}")
        self.decisions, self.classes = decision.codes, len(decision.classes)
        if self.needs_equivalence and not isinstance(full, Partition):
            cause = "some cells are empty" if full.system.missing else "cells hold several values and α is below 1"
            raise RoughvizError(f"Preserving {self.name} needs similarity to be an equivalence, but {cause}.")

    @cached_property
    def certain(self) -> Bools:
        return certain(self.full)

    @cached_property
    def tally(self) -> Tally:
        return self.full.tally(self.decisions, self.classes)

    def by_class(self, counts: Ints) -> sparse.csr_array[np.int64, tuple[int, int]]:
        """A class × decision table with `counts` in place of the tally's own."""
        table = sparse.csr_array((counts, (self.tally.granule, self.tally.label)))
        table.eliminate_zeros()
        return table

    def by_shares(self, counts: Ints) -> Ints:
        """One label for all objects whose classes have these counts in the same proportions."""
        return Distributions(Cells(tuple(range(self.classes)), self.by_class(counts))).kind[self.tally.granule_of]

    def disagreeing(self, partition: Relation) -> Ints:
        return partition.sizes - partition.agreeing(self.decisions, self.classes)


class PositiveRegion(DecisionCriterion):
    name = "positive-region"
    keeps = "which objects are certain"

    @cached_property
    def labels(self) -> Ints:
        return np.where(self.certain, self.decisions, self.classes)

    @property
    def kinds(self) -> Ints:
        return 2 * self.decisions + self.certain

    def conflict(self, x: Ints, y: Ints) -> Bools:
        return np.asarray((self.decisions[x] != self.decisions[y]) & (self.certain[x] | self.certain[y]))

    def confused_in(self, partition: Partition) -> Ints:
        if self.certain.all():
            return self.disagreeing(partition)
        groups, split = partition.groups, partition.split(self.decisions, self.classes)
        certain_others = np.bincount(groups, self.certain)[groups] - np.bincount(split, self.certain)[split]
        return np.where(self.certain, self.disagreeing(partition), certain_others.astype(np.int64))


class Discernibility(DecisionCriterion):
    name = "discernibility"
    keeps = "objects with different decisions apart"

    @cached_property
    def labels(self) -> Ints:
        assert isinstance(self.full, Partition)
        return np.where(self.certain, self.decisions, self.classes + self.full.groups)

    @cached_property
    def _never_apart(self) -> Ints:
        return self.disagreeing(self.full)

    @property
    def kinds(self) -> Ints:
        return self.decisions

    def conflict(self, x: Ints, y: Ints) -> Bools:
        return np.asarray(self.decisions[x] != self.decisions[y])

    def confused_in(self, partition: Partition) -> Ints:
        return self.disagreeing(partition) - self._never_apart


class Assignment(DecisionCriterion):
    name = "assignment"
    keeps = "each class's possible decisions"

    @cached_property
    def labels(self) -> Ints:
        return self.by_shares(np.ones_like(self.tally.count))

    @cached_property
    def _possible(self) -> Bools:
        """∂(x), in the row of x's label."""
        examples = np.unique(self.labels, return_index=True)[1]
        return np.asarray(self.by_class(self.tally.count)[self.tally.granule_of[examples]].toarray() > 0)

    @property
    def kinds(self) -> Ints:
        return numbered(self.labels * self.classes + self.decisions)[0]

    def conflict(self, x: Ints, y: Ints) -> Bools:
        possible, labels, decisions = self._possible, self.labels, self.decisions
        return np.asarray(~(possible[labels[x], decisions[y]] & possible[labels[y], decisions[x]]))

    def confused_in(self, partition: Partition) -> Ints:
        # x and y may merge when one offers (own decision, a possible one) and the other asks for the reverse.
        x, possible = np.nonzero(self._possible[self.labels])
        group, own, size = partition.groups[x] * self.classes, self.decisions[x], self.classes
        both = np.concatenate([(group + own) * size + possible, (group + possible) * size + own])
        keys, bound = countable(both, int(both.max()) + 1)
        offered, asked = np.split(keys, 2)
        return partition.sizes - np.bincount(x, np.bincount(offered, minlength=bound)[asked]).astype(np.int64)


class Distribution(DecisionCriterion):
    name = "distribution"
    keeps = "each class's decision shares"
    needs_equivalence = True

    @cached_property
    def labels(self) -> Ints:
        return self.by_shares(self.tally.count)


class MaxDistribution(DecisionCriterion):
    name = "max-distribution"
    keeps = "each class's commonest decisions"
    needs_equivalence = True

    @cached_property
    def labels(self) -> Ints:
        most = np.zeros(len(self.full), np.int64)
        np.maximum.at(most, self.tally.granule, self.tally.count)
        return self.by_shares((self.tally.count == most[self.tally.granule]).astype(np.int64))


CRITERIA: dict[str, type[Criterion]] = {
    criterion.name: criterion
    for criterion in (WholeRelation, PositiveRegion, Discernibility, Assignment, Distribution, MaxDistribution)
}


def criterion_name(system: System, preserve: str | None) -> str:
    """The criterion asked for, else `relation`, or `positive-region` where there is a decision."""
    if preserve is None:
        return "positive-region" if system.decision else "relation"
    if preserve not in CRITERIA:
        raise unknown("criterion", preserve, CRITERIA)
    return preserve
