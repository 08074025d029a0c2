"""What a user's own similarity must satisfy, checked on a system's own cells."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from roughviz.model.cells import Floats
from roughviz.model.errors import RoughvizError
from roughviz.model.scales import Scale
from roughviz.model.words import number

Function: TypeAlias = Callable[[Floats, Floats], float]
MOST_CHECKED = 200
_ROUNDING = 1e-7


def each_with_each(function: Function, left: Floats, right: Floats) -> Floats:
    left, right = left.view(), right.view()
    left.flags.writeable = right.flags.writeable = False
    return np.array([[function(p, q) for q in right] for p in left], float).reshape(len(left), len(right))


def check_function(function: Function, objects: Sequence[str], name: str, ladder: Sequence[Scale]) -> None:
    """On the distinct cells of one attribute, or on `MOST_CHECKED` of them."""
    raw = ladder[0].cells
    rows = list({tuple(raw[x].items()): x for x in np.flatnonzero(raw.sizes)[::-1].tolist()}.values())
    rows = sorted(rows)[:: len(rows) // (MOST_CHECKED + 1) + 1]
    finer = np.zeros((len(rows), len(rows)))
    for level, scale in enumerate(ladder, 1):
        shares = scale.cells.counts[rows].toarray() / raw.sizes[rows, None]
        sims = each_with_each(function, shares, shares)
        rules = {
            "lie from 0 to 1": (~((sims >= -_ROUNDING) & (sims <= 1 + _ROUNDING)), "", sims),
            "give 1 for equal cells": (np.diag(sims.diagonal() < 1 - _ROUNDING), "", sims),
            "be symmetric": (abs(sims - sims.T) > _ROUNDING, "the other way round", sims.T),
            "never fall at a coarser scale": (sims < finer - _ROUNDING, f"at scale {level - 1}", finer),
        }
        for rule, (broken, where, other) in rules.items():
            for x, y in np.argwhere(broken)[:1].tolist():
                pair = f"{objects[rows[x]]} and {objects[rows[y]]} on {name} at scale {level}"
                beside = where and f", and {number(other[x, y])} {where}"
                raise RoughvizError(f"A similarity must {rule}, but it gives {sims[x, y]:.4g} for {pair}{beside}.")
        finer = sims
