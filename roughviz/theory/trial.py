"""The objects on which choices are scored, with their SIMs at hand."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache, reduce

import numpy as np

from roughviz.engine.hundredths import STEPS, Bytes, halves, in_hundredths, of_halves
from roughviz.model.cells import Cells, Floats, Ints
from roughviz.model.choice import Choice
from roughviz.model.errors import RoughvizError
from roughviz.model.progress import tracked
from roughviz.model.system import System, check_seed
from roughviz.theory.evidence import DEALS, left_out_in_turn, split_halves
from roughviz.theory.similarities import similarities_in

_FEWEST_SAMPLED = 100


def scorable(system: System) -> Ints:
    """All objects where there is a decision, and else those that were rated more than once."""
    if system.decision:
        return np.arange(len(system))
    return np.flatnonzero(np.max([attribute.raw.sizes for attribute in system.attributes], axis=0) > 1)


def has_score(system: System) -> bool:
    return len(scorable(system)) > 1


@dataclass(frozen=True, eq=False)
class Trial:
    system: System
    rows: Ints
    part: Callable[[int, int], Bytes]
    """For an attribute and a scale, SIM in hundredths: one matrix of the objects, or one for each deal into halves."""

    @staticmethod
    def of(system: System, most_pairs: float, seed: int) -> Trial:
        """On a seeded sample, where there would be more pairs than that."""
        similarities, rows = similarities_in(system), scorable(system)
        if len(rows) < 2:
            raise RoughvizError("A score needs a decision, or several ratings of each of at least two objects.")
        if system.decision:
            most = min(math.sqrt(most_pairs), most_pairs / STEPS / len(system.decision.classes))
        else:
            most = math.sqrt(most_pairs / DEALS)
        rows = np.sort(np.random.default_rng(check_seed(seed)).permutation(rows)[: max(_FEWEST_SAMPLED, int(most))])

        @cache
        def dealt(attribute: int) -> Cells:
            return halves(system.attributes[attribute].raw.take(rows), DEALS, np.random.default_rng([seed, attribute]))

        def part(attribute: int, scale: int) -> Bytes:
            if system.decision:
                return in_hundredths(
                    similarities.part(attribute, scale), similarities.similarity, rows[None], rows[None]
                )
            return of_halves(system.ladders[attribute][scale - 1], dealt(attribute), DEALS, similarities.similarity)

        return Trial(system, rows, part)

    def remembering(self) -> Trial:
        return replace(self, part=cache(self.part))

    def among(self, some: Ints) -> Trial:
        """`some` are positions in `rows`."""
        part = self.part
        return Trial(self.system, self.rows[some], cache(lambda *which: part(*which)[:, some].take(some, axis=2)))

    @property
    def decisions(self) -> Ints:
        return self.system.need_decision("This score").codes[self.rows]

    def everything_similar(self) -> Bytes:
        return np.full((1 if self.system.decision else DEALS, len(self.rows), len(self.rows)), 100, np.uint8)

    def parts(self, choice: Choice) -> Iterable[Bytes]:
        return (self.part(attribute, choice[attribute]) for attribute in tracked(choice.attributes, "Scoring"))

    def least(self, choice: Choice) -> Bytes:
        return reduce(np.minimum, self.parts(choice), self.everything_similar())

    def curves(self, least: Bytes) -> dict[str, Floats]:
        return left_out_in_turn(least, self.decisions) if self.system.decision else split_halves(least)
