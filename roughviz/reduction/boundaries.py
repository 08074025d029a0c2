"""The values of α at which an answer can change."""

import numpy as np

from roughviz.granules.hellinger import TOLERANCE, distributions, to_similarity
from roughviz.granules.similarity import least_similarity
from roughviz.model.cells import Floats, Ints
from roughviz.model.progress import tracked
from roughviz.model.system import System

_CHUNK = 2**19


def tidied(values: Floats) -> list[float]:
    """Rising values in (0, 1] that end with 1, where those within the tolerance of each other are one."""
    rising = np.unique(np.append(values[values > 0], 1.0))
    return [round(value, 12) or value for value in rising[np.append(np.diff(rising) > TOLERANCE, True)].tolist()]


def occurring_similarities(system: System, most: int) -> list[float] | None:
    """Every SIM of two cells at any scale, or None if there are more than `most`."""
    values = [1.0]
    for scales in system.ladders:
        for scale in scales:
            if scale.cells.single_valued:
                continue
            part = distributions(scale)
            if not part.tabulated:
                return None
            values = tidied(np.append(to_similarity(np.unique(part.table())), values))
            if len(values) > most:
                return None
    return values


def scale_edges(system: System, preserve: str) -> list[float]:
    """Where some scale starts or stops being consistent, exactly and with no search.

    Scale k fails on the union of the ranges (least SIM at scale 1, least SIM at scale k] of the pairs that matter.
    Where that depends on α, what counts is an object's nearest neighbour with another decision (`positive-region`)
    or with each decision (`assignment`).
    """
    if system.depth == 1:
        return []
    everyone = np.arange(len(system))
    failing = {scale: (np.empty(0), np.empty(0)) for scale in range(2, system.depth + 1)}
    for rows in tracked(np.array_split(everyone, len(system) ** 2 // _CHUNK + 1), "Finding where scales fail"):
        low = _what_matters(system, preserve, 1, rows)
        for scale, (lows, highs) in failing.items():
            high = _what_matters(system, preserve, scale, rows)
            opens = high > low + TOLERANCE
            failing[scale] = _union(np.append(lows, low[opens]), np.append(highs, high[opens]))
    return [edge for ends in failing.values() for edge in np.concatenate(ends).tolist()]


def _what_matters(system: System, preserve: str, scale: int, rows: Ints) -> Floats:
    by_pairs = preserve in ("relation", "discernibility")
    columns = np.arange(rows[0] if by_pairs else 0, len(system))
    least = least_similarity(system, system.choose(scale=scale), rows, columns)
    if preserve == "relation":
        return least
    decisions = system.need_decision(preserve).codes
    least[decisions[rows, None] == decisions[columns]] = 0
    if by_pairs:
        return least
    if preserve == "positive-region":
        return np.asarray(least.max(axis=1))
    return np.array([least[:, decisions == label].max(axis=1) for label in np.unique(decisions)])


def _union(lows: Floats, highs: Floats) -> tuple[Floats, Floats]:
    if not len(lows):
        return lows, highs
    lows, highs = np.sort(lows), np.sort(highs)
    gaps = lows[1:] > highs[:-1] + TOLERANCE
    return lows[np.append(True, gaps)], highs[np.append(gaps, True)]
