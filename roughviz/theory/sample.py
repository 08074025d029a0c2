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
from roughviz.model.language import later
from roughviz.model.progress import tracked
from roughviz.model.system import System, check_seed
from roughviz.theory.evidence import DEALS, left_out_in_turn, split_halves
from roughviz.theory.ranking import SCORING
from roughviz.theory.similarities import similarities_in

_FEWEST_SAMPLED = 100


def scorable(system: System) -> Ints:
    """All objects where there is a decision, and else those that were rated more than once."""
    if system.decision:
        return np.arange(len(system))
    most_ratings = np.max([attribute.raw.sizes for attribute in system.attributes], axis=0)
    return np.flatnonzero(most_ratings > 1)


def has_score(system: System) -> bool:
    return len(scorable(system)) > 1


def _sampled_rows(system: System, most_pairs: float, seed: int) -> Ints:
    rows = scorable(system)
    if len(rows) < 2:
        raise RoughvizError(later("A score needs a decision, or several ratings of each of at least two objects."))
    if system.decision:
        most = min(math.sqrt(most_pairs), most_pairs / STEPS / len(system.decision.classes))
    else:
        most = math.sqrt(most_pairs / DEALS)
    shuffled = np.random.default_rng(check_seed(seed)).permutation(rows)
    return np.sort(shuffled[: max(_FEWEST_SAMPLED, int(most))])


@dataclass(frozen=True, eq=False)
class Sample:
    system: System
    rows: Ints
    sims: Callable[[int, int], Bytes]
    """For an attribute and a scale, SIM in hundredths: one matrix of the objects, or one for each deal into halves."""

    @staticmethod
    def of(system: System, most_pairs: float, seed: int) -> Sample:
        """All objects, or a seeded sample where there would be more pairs than that."""
        similarities = similarities_in(system)
        rows = _sampled_rows(system, most_pairs, seed)

        @cache
        def dealt(attribute: int) -> Cells:
            random = np.random.default_rng([seed, attribute])
            return halves(system.attributes[attribute].raw.take(rows), DEALS, random)

        def sims(attribute: int, scale: int) -> Bytes:
            if system.decision:
                return in_hundredths(similarities.cells(attribute, scale), rows[None], rows[None])
            return of_halves(system.ladders[attribute][scale - 1], dealt(attribute), DEALS, similarities.similarity)

        return Sample(system, rows, sims)

    def remembering(self) -> Sample:
        return replace(self, sims=cache(self.sims))

    def among(self, some: Ints) -> Sample:
        """`some` are positions in `rows`."""

        @cache
        def sims(attribute: int, scale: int) -> Bytes:
            return self.sims(attribute, scale)[:, some].take(some, axis=2)

        return Sample(self.system, self.rows[some], sims)

    @property
    def decisions(self) -> Ints:
        return self.system.need_decision(later("This score")).codes[self.rows]

    def everything_similar(self) -> Bytes:
        matrices = 1 if self.system.decision else DEALS
        return np.full((matrices, len(self.rows), len(self.rows)), 100, np.uint8)

    def sims_by_attribute(self, choice: Choice) -> Iterable[Bytes]:
        return (self.sims(attribute, choice[attribute]) for attribute in tracked(choice.attributes, SCORING))

    def least(self, choice: Choice) -> Bytes:
        """Each pair's least SIM over the attributes."""
        return reduce(np.minimum, self.sims_by_attribute(choice), self.everything_similar())

    def curves(self, least: Bytes) -> dict[str, Floats]:
        if self.system.decision:
            return left_out_in_turn(least, self.decisions)
        return split_halves(least)
