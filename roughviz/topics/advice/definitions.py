"""Whether some raters can recognise the objects that other raters describe. These scores are ours."""

from collections.abc import Sequence
from functools import cache, reduce

import numpy as np

from roughviz.core.engine.hundredths import of_halves
from roughviz.core.engine.levels import HIGHEST_LEVEL, Levels, as_levels
from roughviz.core.evidence.panel import Panel, Splits
from roughviz.core.model.cells import Bools, Cells, Floats
from roughviz.core.model.choice import Choice
from roughviz.core.model.scales import Scale
from roughviz.core.theory.similarities import similarities_in


def _recognised(closeness: Floats | Levels, counted: Bools) -> float:
    """How many rows of these matrices have their greatest value on the diagonal. If k tie, that counts 1/k."""
    own = closeness.diagonal(axis1=1, axis2=2)
    matrix, row = np.nonzero(counted & (own == closeness.max(axis=2)))
    tied = np.count_nonzero(closeness[matrix, row] == own[matrix, row, None], axis=1)
    return float(np.sum(1 / tied))


def _share_recognised(closeness: Floats | Levels, counted: Bools) -> float:
    """The mean over objects, both directions and all splits."""
    both_ways = _recognised(closeness, counted) + _recognised(closeness.transpose(0, 2, 1), counted)
    return both_ways / max(1, 2 * int(np.count_nonzero(counted)))


class Recognition:
    """An object is *recognised* when, of all objects in the other half, it has the greatest least SIM with itself."""

    def __init__(self, splits: Splits) -> None:
        self.splits = splits
        self.system = splits.panel.system
        self.sims = cache(self._sims)
        counted = splits.has_ratings
        self.nothing: Levels = (counted[:, :, None] & counted[:, None, :]) * np.uint16(HIGHEST_LEVEL)

    def _sims(self, attribute: int, scale: int) -> Levels:
        similarity = similarities_in(self.system).similarity
        dealt = self.splits.cells(attribute)
        return of_halves(self.system.ladders[attribute][scale - 1], dealt, self.splits.count, similarity, as_levels)

    def least(self, choice: Choice) -> Levels:
        return reduce(np.minimum, (self.sims(a, choice[a]) for a in choice.attributes), self.nothing)

    def of(self, least: Levels) -> float:
        return round(_share_recognised(least, self.splits.has_ratings), 12)


def _profiles(scale: Scale, cells: Cells) -> Floats:
    """Means, of the levels' midpoints at a coarser scale, or else shares of words. An empty cell has NaN."""
    counts = cells.mapped(scale.level_of, scale.labels).counts
    if scale.places is None:
        sums = counts.toarray()
    else:
        low, high = scale.spans
        sums = np.asarray(counts @ (low / 2 + high / 2))[:, None]
    return np.asarray(sums / np.where(cells.sizes, cells.sizes, np.nan)[:, None])


def judged(halves: Sequence[Panel], counted: Bools, choice: Choice) -> float:
    """The *judge* owes nothing to rough sets. It matches each centred profile to the nearest one of the other half."""
    system = halves[0].system
    rows = np.flatnonzero(counted)
    squared_distances = np.zeros((len(rows), len(rows)))
    for attribute in choice.attributes:
        scale = system.ladders[attribute][choice[attribute] - 1]
        first, second = (_centred(_profiles(scale, half.cells[attribute])[rows]) for half in halves)
        squared_distances += np.sum(first**2, axis=1)[:, None] + np.sum(second**2, axis=1) - 2 * first @ second.T
    in_steps = np.round(squared_distances / (squared_distances.max() or 1), 10)  # so that equal distances tie
    return _share_recognised(np.asarray(-in_steps[None], float), np.ones((1, len(rows)), np.bool_))


def _centred(profiles: Floats) -> Floats:
    """An object with no rating is put at the centre."""
    is_known = ~np.isnan(profiles[:, :1].sum(axis=1))
    centre = profiles[is_known].mean(axis=0) if is_known.any() else 0
    return np.nan_to_num(profiles - centre)
