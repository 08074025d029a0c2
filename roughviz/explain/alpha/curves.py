"""Entropy and the share of similar pairs, as α rises."""

import math
from dataclasses import dataclass

from roughviz.core.model.progress import tracked
from roughviz.core.model.system import System
from roughviz.core.theory.measures import rough_entropy
from roughviz.core.theory.relations import similar
from roughviz.core.theory.similarities import similarities_in
from roughviz.text.language import later

_MOST_POINTS = 200
_EVEN_POINTS = (100, 50, 40, 20)
_WORK = 1e9


@dataclass(frozen=True)
class Curves:
    """For each scale, the entropy of all attributes and the share of similar pairs, at each of `alphas`."""

    alphas: list[float]
    entropy: list[list[float]]
    similar_share: list[list[float]]
    every_change: bool
    """Whether the values change nowhere but at these α."""


def _alphas(system: System) -> tuple[list[float], bool]:
    """Every SIM that occurs, if there is time for them. Else evenly spaced values."""
    work_for_one = sum(system.depths) * (len(system) ** 2 / 64 + 40_000)
    affordable = int(_WORK / work_for_one)
    fewest = _EVEN_POINTS[-1]
    occurring = similarities_in(system).occurring(min(_MOST_POINTS, max(affordable, 2 * fewest)))
    if occurring is not None:
        return occurring, True
    points = next((even for even in _EVEN_POINTS if even <= affordable), fewest)
    return [point / points for point in range(1, points + 1)], False


def curves_of(system: System) -> Curves:
    alphas, every_change = _alphas(system)
    all_pairs = max(1, math.comb(len(system), 2))
    entropy: list[list[float]] = [[] for _ in range(system.depth)]
    shares: list[list[float]] = [[] for _ in range(system.depth)]
    for alpha in tracked(alphas, later("Drawing the curves")):
        for k in range(system.depth):
            relation = similar(system, alpha, scale=k + 1)
            entropy[k].append(rough_entropy(relation))
            shares[k].append(relation.pairs / all_pairs)
    return Curves(alphas, entropy, shares, every_change)
