"""How alike two cells are: SIM, from 0 to 1."""

from dataclasses import dataclass
from typing import cast

import numpy as np

from roughviz.engine.likeness import Likeness
from roughviz.engine.similarity import Similarity, Sparse, Table
from roughviz.model.cells import Floats
from roughviz.model.errors import unknown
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


SIMILARITIES: dict[str, Similarity] = {"hellinger": Hellinger()}


def likeness_in(system: System) -> Likeness:
    """The SIMs of a system, under its own similarity."""
    check_system(system)
    if system.similarity not in SIMILARITIES:
        raise unknown("similarity", system.similarity, SIMILARITIES)
    return Likeness(system, SIMILARITIES[system.similarity])


def alpha_matters(system: System) -> bool:
    """False where every SIM is 0 or 1."""
    return likeness_in(system).depends_on_alpha
