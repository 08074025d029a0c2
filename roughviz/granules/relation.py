"""Who is similar to whom: grouped rows where that is an equivalence, packed bits elsewhere."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd

from roughviz.granules import bits
from roughviz.granules.bits import Bits
from roughviz.granules.hellinger import BELOW_ONE, Distributions, distributions, least_overlap
from roughviz.model.cells import Bools, Ints
from roughviz.model.system import Choice, Names, Scales, System, check_system

_BLOCK_WORDS = 2**17
_FEWEST_SORTED = 2**14


@dataclass(frozen=True)
class Tally:
    """How many objects of each label the classes hold: `count[i]` of `label[i]` in class `granule[i]`."""

    granule: Ints
    label: Ints
    count: Ints
    granule_of: Ints
    """Each object's class."""


def changed(choice: Choice, attribute: int, scale: int) -> Choice:
    return (*choice[:attribute], scale, *choice[attribute + 1 :])


def chosen(system: System, choice: Choice) -> list[Distributions]:
    return [distributions(system.ladders[attribute][scale - 1]) for attribute, scale in enumerate(choice) if scale]


class Relation(ABC):
    """x and y are similar when SIM ≥ α on every chosen attribute. Reflexive and symmetric, not always transitive."""

    def __init__(self, system: System, alpha: float, choice: Choice) -> None:
        self.system, self.alpha, self.choice = system, alpha, choice

    def __len__(self) -> int:
        return len(self.system)

    def __repr__(self) -> str:
        return f"<Relation at α = {self.alpha} on {self.system.named(self.choice)}: {self.pairs:,} similar pairs>"

    @cached_property
    def sizes(self) -> Ints:
        """|[x]| for each object."""
        return self._sizes()

    @property
    def pairs(self) -> int:
        """How many unordered pairs of different objects are similar."""
        return (int(self.sizes.sum()) - len(self)) // 2

    def class_of(self, name: str) -> tuple[str, ...]:
        """[x]: all that is similar to the named object."""
        row = self.matrix(np.array([self.system.object_index(name)]))[0]
        return tuple(self.system.objects[position] for position in np.flatnonzero(row))

    def matrix(self, rows: Ints | None = None, columns: Ints | None = None) -> Bools:
        """Whether each of `rows` is similar to each of `columns` (positions; default all)."""
        everyone = np.arange(len(self))
        return self._matrix(everyone if rows is None else rows, everyone if columns is None else columns)

    def refined(self, attribute: int, scale: int) -> Self:
        """This relation with one more attribute."""
        return type(self)(self.system, self.alpha, changed(self.choice, attribute, scale))

    def unanimous(self, labels: Ints, classes: int) -> Bools:
        """For each object, whether its whole class has its label."""
        return np.asarray(self.agreeing(labels, classes) == self.sizes)

    def count_unanimous(self, labels: Ints, classes: int) -> int:
        return int(np.count_nonzero(self.unanimous(labels, classes)))

    @abstractmethod
    def _sizes(self) -> Ints: ...

    @abstractmethod
    def _matrix(self, rows: Ints, columns: Ints) -> Bools: ...

    @abstractmethod
    def agreeing(self, labels: Ints, classes: int) -> Ints:
        """For each object, how many of its class have its label."""

    @abstractmethod
    def tally(self, labels: Ints, classes: int) -> Tally: ...


def numbered(keys: Ints) -> tuple[Ints, int]:
    """Number the distinct keys in order of appearance."""
    codes, distinct = pd.factorize(keys)
    return codes, len(distinct)


def countable(keys: Ints, bound: int) -> tuple[Ints, int]:
    """The keys, renumbered if their range is too wide to count in."""
    if bound <= 8 * len(keys) + 4096:
        return keys, bound
    shift = len(keys).bit_length()
    if len(keys) < _FEWEST_SORTED or bound << shift >= 2**63:
        return numbered(keys)
    # A large hash table falls out of the processor's cache. Sorting keys that carry their position does not.
    ordered = np.sort(keys << shift | np.arange(len(keys)))
    ranks, codes = np.cumsum(np.diff(ordered >> shift, prepend=ordered[0] >> shift) != 0), np.empty_like(keys)
    codes[ordered & (2**shift - 1)] = ranks
    return codes, int(ranks[-1]) + 1


class Partition(Relation):
    """An equivalence, held as a group number for each object: all work is linear in their number."""

    @cached_property
    def _grouping(self) -> tuple[Ints, int]:
        keys, bound = np.zeros(len(self), np.int64), 1
        for part in chosen(self.system, self.choice):
            if bound * part.kinds >= 2**62:
                keys, bound = numbered(keys)
                if bound == len(self):
                    break
            keys *= part.kinds
            keys += part.kind
            bound *= part.kinds
        return countable(keys, bound)

    @cached_property
    def _compact(self) -> tuple[Ints, int]:
        return numbered(self.groups)

    @property
    def groups(self) -> Ints:
        return self._grouping[0]

    def refined(self, attribute: int, scale: int) -> Self:
        finer, (groups, bound) = super().refined(attribute, scale), self._compact
        part = distributions(self.system.ladders[attribute][scale - 1])
        finer._grouping = countable(groups * part.kinds + part.kind, bound * part.kinds)
        return finer

    def split(self, labels: Ints, classes: int) -> Ints:
        """A number for each combination of group and label."""
        return countable(self.groups * classes + labels, self._grouping[1] * classes)[0]

    def _sizes(self) -> Ints:
        return np.bincount(self.groups).take(self.groups)

    def _matrix(self, rows: Ints, columns: Ints) -> Bools:
        return np.asarray(self.groups[rows, None] == self.groups[columns])

    def agreeing(self, labels: Ints, classes: int) -> Ints:
        keys = self.split(labels, classes)
        return np.bincount(keys).take(keys)

    def count_unanimous(self, labels: Ints, classes: int) -> int:
        """From one table of counts where that is small: the forward search asks this of every candidate."""
        groups, bound = self._grouping
        if classes * bound > 4 * len(self):
            return super().count_unanimous(labels, classes)
        counts = np.bincount(labels * bound + groups, minlength=classes * bound).reshape(classes, bound)
        sizes = counts.sum(axis=0)
        return int(sizes @ (counts.max(axis=0) == sizes))

    def tally(self, labels: Ints, classes: int) -> Tally:
        groups = self._compact[0]
        codes, keys = pd.factorize(groups * classes + labels)
        return Tally(keys // classes, keys % classes, np.bincount(codes), groups)


class Tolerance(Relation):
    """Any relation, worked out a block of rows at a time so that no n × n array is ever held."""

    def blocks(self, within: Bits | None = None) -> Iterator[tuple[range, Bits]]:
        """The rows as bits, in order; with `within`, only the pairs that are set there too."""
        parts, least = chosen(self.system, self.choice), least_overlap(self.alpha)
        everyone = bits.pack(np.ones((1, len(self)), np.bool_))
        for rows in row_blocks(len(self)):
            block = everyone.repeat(len(rows), axis=0) if within is None else within[rows.start : rows.stop].copy()
            yield rows, _narrowed(block, rows, 0, parts, least)

    def pairs_within(self, within: Bits, most: int) -> Iterator[tuple[Ints, Ints]]:
        """The similar pairs x < y that are set in `within`, in order: the first `most` or more of each block."""
        parts, least = chosen(self.system, self.choice), least_overlap(self.alpha)
        for rows in row_blocks(len(self)):
            word = rows.start // 64  # the columns before it mirror rows that have been seen
            block = _narrowed(within[rows.start : rows.stop, word:].copy(), rows, word, parts, least)
            if block.max():
                # A pair within the block is set twice, and its mirror image comes later.
                first, second = bits.positions(block, most_words=2 * most)
                first, second = first + rows.start, second + 64 * word
                yield first[first < second], second[first < second]

    def _sizes(self) -> Ints:
        return np.concatenate([bits.row_counts(block) for _, block in self.blocks()])

    def _matrix(self, rows: Ints, columns: Ints) -> Bools:
        similar = np.ones((len(rows), len(columns)), np.bool_)
        for part in chosen(self.system, self.choice):
            similar &= part.overlap(rows, columns) >= least_overlap(self.alpha)
        return similar

    def agreeing(self, labels: Ints, classes: int) -> Ints:
        members = bits.pack(np.arange(classes)[:, None] == labels)
        return np.concatenate([bits.row_counts(block & members[labels[rows]]) for rows, block in self.blocks()])

    def tally(self, labels: Ints, classes: int) -> Tally:
        members = bits.pack(np.arange(classes)[:, None] == labels)
        counts = np.empty((len(self), classes), np.int32)
        for rows, block in self.blocks():
            for label, mask in enumerate(members):
                counts[rows.start : rows.stop, label] = bits.row_counts(block & mask)
        granule, label_of = np.nonzero(counts)
        return Tally(granule, label_of, counts[granule, label_of].astype(np.int64), np.arange(len(self)))


def row_blocks(objects: int) -> Iterator[range]:
    """Blocks that fit a processor's cache and start on a whole word. The first is small, for checks that fail."""
    size = max(1, _BLOCK_WORDS // bits.words_for(objects) // 64) * 64
    first = objects if objects <= size else 64
    yield range(first)
    for start in range(first, objects, size):
        yield range(start, min(start + size, objects))


def _narrowed(block: Bits, rows: range, word: int, parts: list[Distributions], least: float) -> Bits:
    """The block, whose columns start at `word`, without the pairs that some attribute tells apart."""
    for done, part in enumerate(parts):
        sample = block[::16]
        if done and part.pair_cost * int(np.bitwise_count(sample).sum()) < sample.size:
            # So few pairs are left that looking each up beats whole rows.
            first, second = bits.positions(block)
            first, second = first + rows.start, second + 64 * word
            for later in parts[done:]:
                if not len(first):
                    break
                alike = later.pair_overlap(first, second) >= least
                first, second = first[alike], second[alike]
            return bits.from_positions(first - rows.start, second - 64 * word, block.shape)
        block &= part.similar_rows(rows, word, least)
    return block


def is_equivalence(system: System, alpha: float) -> bool:
    """No cell is empty, and either each holds one value or α is 1."""
    return not system.missing and (system.single_valued or least_overlap(alpha) > BELOW_ONE)


def relation_of(system: System, alpha: float, choice: Choice) -> Relation:
    return (Partition if is_equivalence(system, alpha) else Tolerance)(system, alpha, choice)


def similar(system: System, alpha: float | None = None, attributes: Names = None, scale: Scales = 1) -> Relation:
    """The relation in which x and y are similar when SIM ≥ α on every one of the attributes.

    >>> similar(example("phones"), alpha=0.8, scale=2).class_of("x5")
    ('x5', 'x6')

    Wang, Wu and Xie (2023), Section 2.
    """
    check_system(system)
    return relation_of(system, system.threshold(alpha), system.choose(attributes, scale))
