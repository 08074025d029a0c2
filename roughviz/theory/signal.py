"""Whether objects differ more than the ratings of one object do. These are standard tests, and not the papers'."""

import math

import numpy as np
from scipy.special import chdtrc

from roughviz.model.cells import Cells
from roughviz.model.system import Attribute, System

LEVEL = 0.05
FEWEST_RATINGS = 20


def kruskal_wallis(cells: Cells) -> float:
    """The p-value of H, the share of the ranks' variance that lies between objects, times N − 1."""
    totals = cells.totals.astype(float)
    ratings = totals.sum()
    rated = cells.sizes > 0
    ranks = np.cumsum(totals) - (totals + ratings) / 2  # ties share their mean rank; centred on 0
    between_objects = np.sum((cells.counts @ ranks)[rated] ** 2 / cells.sizes[rated])
    in_all = totals @ ranks**2
    h = (ratings - 1) * between_objects / in_all
    return float(chdtrc(np.count_nonzero(rated) - 1, h))


def chi_squared(cells: Cells) -> float:
    """The p-value of Pearson's χ² on the table of objects and values, with no correction for continuity."""
    entries = cells.counts.tocoo()
    share_of_cell = entries.data / cells.sizes[entries.row]
    share_of_value = entries.data / cells.totals[entries.col]
    chi = cells.totals.sum() * (np.sum(share_of_cell * share_of_value) - 1)
    freedom = (np.count_nonzero(cells.sizes) - 1) * (np.count_nonzero(cells.totals) - 1)
    return float(chdtrc(freedom, max(0, chi)))


def p_value(attribute: Attribute, cells: Cells | None = None) -> float:
    """For all of an attribute's cells, or the ones given. It is NaN where there is too little to judge."""
    if cells is None:
        cells = attribute.raw
    if cells.sizes.max() < 2 or cells.totals.sum() < FEWEST_RATINGS or np.count_nonzero(cells.sizes) < 2:
        return math.nan
    if np.count_nonzero(cells.totals) == 1:
        return 1.0
    return kruskal_wallis(cells) if attribute.is_ordered else chi_squared(cells)


def without_signal(system: System) -> dict[str, float]:
    """Each such attribute, with its p-value."""
    found = {attribute.name: p_value(attribute) for attribute in system.attributes}
    return {name: p for name, p in found.items() if p > LEVEL}
