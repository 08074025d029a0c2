"""Cones of dominance as packed bits, and the sets of attributes that keep some objects out of them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from roughviz.core.engine import bits
from roughviz.core.engine.bits import Bits
from roughviz.core.engine.object_sets import Objects
from roughviz.core.model.cells import Bools, Ints
from roughviz.core.model.choice import Choice
from roughviz.core.model.lazy import cached_property

_SAMPLED_PAIRS = 64


@dataclass(frozen=True, eq=False)
class Cones:
    """D⁺ or D⁻ of every object. On each attribute alone, an object's cone is a row of bits."""

    by_attribute: Bits
    objects: int

    @staticmethod
    def packed(matrices: Iterable[Bools], objects: int) -> Cones:
        rows = np.array(list(map(bits.pack, matrices)), np.uint64)
        return Cones(rows.reshape(-1, objects, bits.words_for(objects)), objects)

    def on(self, attributes: Sequence[int]) -> Bits:
        everyone = bits.pack(np.ones((1, self.objects), np.bool_))
        cones = everyone.repeat(self.objects, axis=0)
        for attribute in attributes:
            cones &= self.by_attribute[attribute]
        return cones

    @cached_property
    def matrix(self) -> Bools:
        """Row x marks the cone of x on all attributes."""
        return bits.unpack(self.on(range(len(self.by_attribute))))[:, : self.objects]

    def blocks(self, x: int) -> list[Objects]:
        """The cone of x on each attribute alone."""
        return [int.from_bytes(row.tobytes(), "little") for row in self.by_attribute[:, x]]

    def least(self, ranks: Ints) -> Ints:
        """The lowest rank in each cone."""
        rising = np.argsort(ranks)
        lowest: Ints = rising[self.matrix.take(rising, axis=1).argmax(axis=1)]
        return ranks[lowest]


class KeptOut:
    """For each cone, the objects that must stay out of it."""

    def __init__(self, cones: Cones, outsiders: Bools) -> None:
        self.cones = cones
        self.outsiders = bits.pack(outsiders)

    @property
    def width(self) -> int:
        return len(self.cones.by_attribute)

    def suspects(self, choice: Choice) -> tuple[Ints, Ints]:
        return bits.positions(self.cones.on(choice.attributes) & self.outsiders, _SAMPLED_PAIRS)

    def told_by(self, items: list[tuple[int, int]], first: Ints, second: Ints) -> Bools:
        """For each pair, the attributes that keep the second out of the cone of the first."""
        words = self.cones.by_attribute[:, first, second >> 6]
        is_out: Bools = (words >> (second & 63).astype(np.uint64)) & 1 == 0
        return is_out.T[:, [attribute for attribute, _ in items]]
