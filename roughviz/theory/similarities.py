"""How alike two cells are: SIM, from 0 to 1."""

from dataclasses import dataclass
from typing import cast

import numpy as np
import scipy  # it imports a part of itself on first use

from roughviz.engine.quantiles import city_block_points
from roughviz.engine.similarities import Similarities
from roughviz.engine.similarity import Similarity, Sparse, Table
from roughviz.model.cells import Floats
from roughviz.model.own_similarity import Function, each_with_each
from roughviz.model.scales import Scale
from roughviz.model.system import System, check_system


@dataclass(frozen=True)
class Hellinger(Similarity):
    """SIM = 1 − √(1 − Σ√(pq)), where p and q are a value's shares of the two cells.

    Wang, Wu and Xie (2023), Definitions 2 and 11.
    """

    one_only_when_equal = True

    def points(self, shares: Sparse, scale: Scale) -> Sparse:
        """√p"""
        return shares.sqrt()

    def closeness(self, left: Table, right: Table) -> Table:
        """The overlap Σ√p√q."""
        return cast(Table, left @ right.T)

    def closeness_in_pairs(self, left: Table, right: Table) -> Floats:
        return np.asarray((left * right) @ np.ones(left.shape[1]))

    def sim(self, closeness: Floats) -> Floats:
        return 1 - np.sqrt(1 - closeness)

    def all_or_nothing(self, scale: Scale) -> bool:
        """Two different cells of one value each have nothing in common."""
        return scale.cells.single_valued


@dataclass(frozen=True)
class EarthMover(Similarity):
    """SIM = 1 − W / range, where W is the least mean distance that one cell's values must move to become the other's.

    Where a level merges values, a move costs the gap between the levels' spans, so SIM never falls at a coarser scale.
    An attribute with no order keeps Hellinger's similarity, so closeness is 1 − (1 − SIM)² here too.
    """

    spans: bool = False
    one_only_when_equal = True

    def on(self, scale: Scale) -> Similarity:
        return Hellinger() if scale.places is None else EarthMover(spans=not np.array_equal(*scale.spans))

    def points(self, shares: Sparse, scale: Scale) -> Floats:
        """The cell moved to the low ends of its spans, and beside that to the high ends."""
        assert scale.places is not None
        least, width = scale.places[0], np.ptp(scale.places) or 1
        return city_block_points(shares, *((end - least) / width for end in scale.spans[: 2 if self.spans else 1]))

    def closeness(self, left: Table, right: Table) -> Floats:
        """With spans, 2W = W(low x, high y) + W(high x, low y) − W(low x, high x) − W(low y, high y)."""
        (_, own_x), (y, own_y) = self._crossed(left), self._crossed(right)
        moved = scipy.spatial.distance.cdist(np.asarray(left), y, "cityblock")
        return self._from_distance((moved - own_x[:, None] - own_y) / 2 if self.spans else moved)

    def closeness_in_pairs(self, left: Table, right: Table) -> Floats:
        (_, own_x), (y, own_y) = self._crossed(left), self._crossed(right)
        moved = abs(np.asarray(left) - y).sum(axis=1)
        return self._from_distance((moved - own_x - own_y) / 2 if self.spans else moved)

    def _crossed(self, points: Table) -> tuple[Floats, Floats]:
        """The points with high before low, and each one's W(low, high)."""
        found = np.asarray(points)
        if not self.spans:
            return found, np.zeros(len(found))
        low, high = np.hsplit(found, 2)
        return np.hstack([high, low]), abs(low - high).sum(axis=1)

    @staticmethod
    def _from_distance(distance: Floats) -> Floats:
        return np.asarray(1 - np.minimum(distance, 1) ** 2)

    def sim(self, closeness: Floats) -> Floats:
        return Hellinger().sim(closeness)

    def all_or_nothing(self, scale: Scale) -> bool:
        return scale.cells.single_valued and (scale.places is None or len(scale.places) <= 2 or len(scale.labels) == 1)


@dataclass(frozen=True)
class Own(Similarity):
    """A user's function of two cells' shares."""

    function: Function

    def closeness(self, left: Table, right: Table) -> Floats:
        x, y = (side if isinstance(side, np.ndarray) else side.toarray() for side in (left, right))
        found, known_x, known_y = np.ones((len(x), len(y))), x.any(axis=1), y.any(axis=1)
        found[np.ix_(known_x, known_y)] = each_with_each(self.function, x[known_x], y[known_y])
        return found.clip(0, 1)


SIMILARITIES: dict[str, Similarity] = {"hellinger": Hellinger(), "earth-mover": EarthMover()}
TITLES = {"hellinger": "Hellinger similarity", "earth-mover": "earth mover's similarity"}


def similarities_in(system: System) -> Similarities:
    """The SIMs of a system, under its own similarity."""
    check_system(system)
    return Similarities(
        system, Own(system.similarity) if callable(system.similarity) else SIMILARITIES[system.similarity]
    )


def title_of(system: System) -> str:
    return "your own similarity" if callable(system.similarity) else TITLES[system.similarity]


def alpha_matters(system: System) -> bool:
    """False where every SIM is 0 or 1."""
    return similarities_in(system).depends_on_alpha
