"""What chance gives: the same ratings, dealt out anew."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from roughviz.model import limits
from roughviz.model.captions import Caption
from roughviz.model.cells import Cells
from roughviz.model.language import later
from roughviz.model.progress import tracked
from roughviz.model.system import System, check_seed

MOST_RATINGS = 10_000_000
_MANY = 1_000


def shuffled(system: System, seed: int = 0) -> System:
    """A copy with each attribute's ratings shuffled among the objects. Every cell keeps its size.

    Parameters
    ----------
    system
        The system to shuffle.
    seed
        The same seed gives the same copy.
    """
    random = np.random.default_rng(check_seed(seed))
    attributes = []
    for attribute in tracked(system.attributes, later("Shuffling")):
        raw = attribute.raw
        limits.at_most(MOST_RATINGS, int(raw.totals.sum()), later("ratings to shuffle"), attribute.name)
        attributes.append(replace(attribute, raw=_dealt(raw, random), ratings=None))
    title = later("{title} (shuffled)", title=system.title) if system.title else later("(shuffled)")
    return replace(system, attributes=tuple(attributes), title=Caption.of(title), moments=(), raters=())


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
