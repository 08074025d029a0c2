"""SIMs in two bytes each. Many matrices then fit in memory, and equal SIMs tie exactly."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from roughviz.core.model.cells import Floats

Levels: TypeAlias = NDArray[np.uint16]
"""From 1 up. A pair with an object that is left out has 0."""
HIGHEST_LEVEL = 65_001
_OFF_THE_EDGE = 0.3183
"""A SIM such as 0.5 would lie just where two levels meet, and 0.5 − 1e-16 would fall into the lower one. No round SIM
lands on an edge once it is moved by an arbitrary part of a level, such as this."""


def as_levels(sims: Floats) -> Levels:
    return (sims * (HIGHEST_LEVEL - 1) + (1 + _OFF_THE_EDGE)).astype(np.uint16)
