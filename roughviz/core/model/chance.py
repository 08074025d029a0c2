"""What chance gives: the same ratings, dealt out anew."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from roughviz.core.model import limits
from roughviz.core.model.cells import Cells
from roughviz.core.model.given import check_seed
from roughviz.core.model.progress import tracked
from roughviz.core.model.ratings import Ratings
from roughviz.core.model.system import System, check_system
from roughviz.text.captions import Caption
from roughviz.text.language import later

MOST_RATINGS = 10_000_000
_MANY = 1_000


def shuffled(system: System, seed: int = 0) -> System:
    """A copy with each attribute's ratings shuffled among the objects. Every cell keeps its size.

    Where the raters are known, each keeps her own ratings, so a harsh rater stays harsh.

    Parameters
    ----------
    system
        The system to shuffle.
    seed
        The same seed gives the same copy.
    """
    check_system(system)
    random = np.random.default_rng(check_seed(seed))
    attributes = []
    for attribute in tracked(system.attributes, later("Shuffling")):
        raw = attribute.raw
        limits.at_most(MOST_RATINGS, int(raw.totals.sum()), later("ratings to shuffle"), attribute.name)
        if attribute.ratings:
            ratings = _dealt_by_rater(attribute.ratings, random)
            attributes.append(replace(attribute, raw=ratings.pooled(len(raw)), ratings=ratings, marks=""))
        else:
            attributes.append(replace(attribute, raw=_dealt(raw, random), marks=""))
    title = later("{title} (shuffled)", title=system.title) if system.title else later("(shuffled)")
    return system.changed(attributes=tuple(attributes), title=Caption.of(title))


def _dealt_by_rater(ratings: Ratings, random: np.random.Generator) -> Ratings:
    cells = ratings.cells
    rows = np.repeat(np.arange(len(cells)), cells.sizes)
    values = np.repeat(cells.counts.indices, cells.counts.data)
    raters = ratings.raters[rows]
    in_turn = np.argsort(raters, kind="stable")
    at_random = np.lexsort((random.random(len(rows)), raters))
    entries = (rows[in_turn], values[at_random])
    counts = sparse.csr_array((np.ones(len(rows), np.int64), entries), shape=cells.counts.shape)
    return replace(ratings, cells=Cells(cells.values, counts))


def _dealt(raw: Cells, random: np.random.Generator) -> Cells:
    if raw.totals.sum() > _MANY * (len(raw) + len(raw.values) + len(raw) * len(raw.values) // 10):
        # So many ratings are drawn a cell at a time, which gives the same chances.
        left = raw.totals.copy()
        rows = []
        for size in raw.sizes.tolist():
            rows.append(random.multivariate_hypergeometric(left, size))
            left -= rows[-1]
        return Cells(raw.values, sparse.csr_array(np.array(rows, np.int64)))
    owners = np.repeat(np.arange(len(raw)), raw.sizes)
    values = random.permutation(np.repeat(np.arange(len(raw.values)), raw.totals))
    counts = sparse.csr_array((np.ones(len(values), np.int64), (owners, values)), shape=raw.counts.shape)
    return Cells(raw.values, counts)
