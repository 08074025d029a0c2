"""SIM between the objects of one system."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from roughviz.core.engine.distinct import DistinctCells, distinct_cells
from roughviz.core.engine.similarity import ALMOST_ONE, TOLERANCE, Similarity, least_reaching
from roughviz.core.model.cells import Floats, Ints
from roughviz.core.model.choice import Choice
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import System
from roughviz.text.language import later

_CHUNK = 2**19


@dataclass(frozen=True, eq=False)
class Similarities:
    """A system under a similarity. A pair's *least SIM* over a choice is the highest α at which it is similar."""

    system: System
    similarity: Similarity
    _cells: dict[tuple[int, int], DistinctCells] = field(default_factory=dict, init=False)

    def __reduce__(self) -> tuple[type, tuple[System, Similarity]]:
        return Similarities, (self.system, self.similarity)

    def cells(self, attribute: int, scale: int) -> DistinctCells:
        if (attribute, scale) not in self._cells:
            self._cells[attribute, scale] = distinct_cells(self.system.ladders[attribute][scale - 1], self.similarity)
        return self._cells[attribute, scale]

    def cells_in(self, choice: Choice) -> list[DistinctCells]:
        return [self._cells.get(item) or self.cells(*item) for item in enumerate(choice) if item[1]]

    @cached_property
    def depends_on_alpha(self) -> bool:
        return not all(self.similarity.all_or_nothing(scale) for ladder in self.system.ladders for scale in ladder)

    def only_equal_cells_reach(self, alpha: float) -> bool:
        """Empty cells aside."""
        if not self.depends_on_alpha:
            return True
        return self.similarity.one_only_when_equal and least_reaching(alpha) > ALMOST_ONE

    def is_equivalence(self, alpha: float) -> bool:
        return not self.system.missing and self.only_equal_cells_reach(alpha)

    def least_sim(self, choice: Choice, rows: Ints, columns: Ints) -> Floats:
        least = np.ones((len(rows), len(columns)))
        for part in self.cells_in(choice):
            np.minimum(least, part.sims(rows, columns), out=least)
        return least

    def least_sim_in_pairs(self, choice: Choice, first: Ints, second: Ints) -> Floats:
        least = np.ones(len(first))
        for part in self.cells_in(choice):
            np.minimum(least, part.sims_in_pairs(first, second), out=least)
        return least

    def least_sim_by_rows(self, choice: Choice, columns: Ints) -> Iterator[Floats]:
        """Of all objects with the columns, a few rows at a time."""
        everyone = np.arange(len(self.system))
        for rows in tracked(
            np.array_split(everyone, len(everyone) * len(columns) // _CHUNK + 1), later("Finding least similarities")
        ):
            yield self.least_sim(choice, rows, columns)

    def nearest(self, choice: Choice, labels: Ints) -> Floats:
        """For each object and each label, the highest α at which its class holds that label."""
        order = np.argsort(labels, kind="stable")
        starts = np.flatnonzero(np.diff(labels[order], prepend=-1))
        return np.vstack([np.maximum.reduceat(rows, starts, axis=1) for rows in self.least_sim_by_rows(choice, order)])

    def occurring(self, most: int) -> list[float] | None:
        """Every SIM above 0 of two cells at any scale, rising, or None if there are more than `most`."""
        values = np.ones(1)
        for scale in (scale for ladder in self.system.ladders for scale in ladder):
            if self.similarity.all_or_nothing(scale):
                continue
            part = distinct_cells(scale, self.similarity)
            if not part.tabulated:
                return None
            values = np.union1d(values, part.occurring())
            values = values[np.append(np.diff(values) > TOLERANCE, True) & (values > 0)]
            if len(values) > most:
                return None
        return [round(value, 12) or value for value in values.tolist()]
