"""The SIMs of all pairs."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from roughviz.core.engine.relation import Relation
from roughviz.core.engine.similarity import least_reaching
from roughviz.core.model import limits
from roughviz.core.model.given import one_or_more
from roughviz.core.model.system import Names, Scales, System
from roughviz.core.theory.similarities import similarities_in
from roughviz.explain.alpha.spans import Span
from roughviz.text.language import later

MOST_MATRIX_OBJECTS = 5_000
_MOST_AT_ONCE = 500


def similarity(system: System, attributes: Names = None, scale: Scales = 1, objects: Names = None) -> pd.DataFrame:
    """SIM of every two objects. On several attributes it is the least of them.

    Wang, Wu and Xie (2023), Definitions 2 and 11.

    Parameters
    ----------
    system, attributes, scale
        As in `similar`.
    objects
        The names of the rows and columns. The default is all.

    Examples
    --------
    >>> float(similarity(example("phones"), "processor").loc["x1", "x8"].round(2))
    0.79
    """
    similarities = similarities_in(system)
    names = list(system.objects if objects is None else one_or_more(objects))
    limits.at_most(MOST_MATRIX_OBJECTS, len(names), later("objects in a matrix"), later("this one"))
    rows = np.array([system.object_index(name) for name in names], np.int64)
    return pd.DataFrame(similarities.least_sim(system.choose(attributes, scale), rows, rows), names, names)


@dataclass(frozen=True)
class Joining:
    """The pairs that become similar first as α falls. There are none where no α joins any more."""

    sim: float
    pairs: tuple[tuple[int, int], ...]

    @property
    def alpha(self) -> str:
        """Rounded down, so that they are similar at the α that is shown."""
        return Span(0, self.sim).last


def next_to_join(relation: Relation) -> Joining | None:
    """None where the objects are too many to look at at once."""
    if len(relation) > _MOST_AT_ONCE:
        return None
    everyone = np.arange(len(relation))
    sims = np.triu(relation.similarities.least_sim(relation.choice, everyone, everyone), 1)
    sims[sims >= least_reaching(relation.alpha)] = 0
    highest = float(sims.max())
    pairs = np.argwhere(sims >= least_reaching(highest)).tolist()
    return Joining(highest, tuple((x, y) for x, y in pairs))
