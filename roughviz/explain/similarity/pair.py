"""The working behind the SIM of one pair."""

import math
from dataclasses import dataclass, replace

import numpy as np

from roughviz.core.engine.similarity import reaches
from roughviz.core.model.cells import Value
from roughviz.core.model.system import System
from roughviz.core.theory.similarities import EarthMover, similarities_in
from roughviz.explain.similarity.printed import printed_similarity
from roughviz.text.language import tr
from roughviz.text.words import exact, number


def _text(words: str) -> str:
    return rf"\text{{{words}}}"


def _aligned(*lines: str) -> str:
    return r"\begin{aligned} " + r" \\".join(lines) + r" \end{aligned}"


@dataclass(frozen=True)
class CellPair:
    """Two cells side by side.

    Attributes
    ----------
    values
        The values that occur in either cell.
    first, second
        How often each cell holds each of them.
    similarity
        Their SIM.
    method
        What compared these two cells: "hellinger", "earth-mover" or "own".
    spans, range
        For earth mover's similarity, where each value lies, and the range of the attribute. Whole numbers that are too
        long for a float are measured from the attribute's least.
    """

    values: tuple[Value, ...]
    first: tuple[int, ...]
    second: tuple[int, ...]
    similarity: float
    method: str = "hellinger"
    spans: tuple[tuple[float, float], ...] = ()
    range: float = 0

    @property
    def distance(self) -> float:
        """1 − SIM"""
        return 1 - self.similarity

    @property
    def overlap(self) -> float:
        """Σ√(pq), from which Hellinger's similarity is worked out."""
        return 1 - self.distance**2

    def latex(self, most_terms: int = 4, alpha: float | None = None) -> str:
        """The formula with the numbers filled in.

        Parameters
        ----------
        most_terms
            How many terms of a sum are written out.
        alpha
            If it is given, the result is compared with it.
        """
        if not sum(self.first) or not sum(self.second):
            return r"\mathrm{SIM} = 1 \quad " + _text(tr("(an empty cell is like every other)"))
        result = f"{self.similarity:.4f}"
        if alpha is not None:
            side = r"\ge" if reaches(self.similarity, alpha) else "<"
            result = rf"{printed_similarity(self.similarity, alpha, 4)} {side} \alpha = {exact(alpha)}"
        if self.method == "hellinger":
            return self._hellinger(most_terms, result)
        if self.method == "earth-mover" and 0 < self.range < math.inf:
            area = number(self.distance * self.range).replace(",", "")
            shaded = _text(tr("the shaded area"))
            whole_range = _text(tr("range"))
            return _aligned(
                rf"W &= {shaded} = {area}",
                rf"\mathrm{{SIM}} &= 1 - \frac{{W}}{{{whole_range}}} = 1 - \frac{{{area}}}{{{self.range:g}}}",
                rf"&= {result}",
            )
        return rf"\mathrm{{SIM}} = {result}"

    def _hellinger(self, most_terms: int, result: str) -> str:
        left = sum(self.first)
        right = sum(self.second)
        shared = [(p, q) for p, q in zip(self.first, self.second, strict=True) if p and q]
        terms = [rf"\sqrt{{\tfrac{{{p}}}{{{left}}}\cdot\tfrac{{{q}}}{{{right}}}}}" for p, q in shared[:most_terms]]
        if len(shared) > most_terms:
            terms.append(r"\cdots")
        written_sum = " + ".join(terms) or _text(tr("no value in common"))
        return _aligned(
            rf"\textstyle\sum\sqrt{{pq}} &= {written_sum} = {self.overlap:.4f}",
            rf"\mathrm{{HD}} &= \sqrt{{1 - {self.overlap:.4f}}} = {self.distance:.4f}",
            rf"\mathrm{{SIM}} &= 1 - {self.distance:.4f} = {result}",
        )

    def _repr_latex_(self) -> str:
        return f"$${self.latex()}$$"


def compare(system: System, first: str, second: str, attribute: str, scale: int = 1) -> CellPair:
    """The working behind one cell of a similarity matrix.

    Parameters
    ----------
    system
        From `load` or `example`.
    first, second
        The names of two objects.
    attribute, scale
        Which of their cells to compare.
    """
    similarities = similarities_in(system)
    choice = system.choose([attribute], scale)
    x = system.object_index(first)
    y = system.object_index(second)
    (at_scale,) = system.scales_in(choice)
    left = at_scale.cells[x]
    right = at_scale.cells[y]
    levels = [level for level, value in enumerate(at_scale.cells.values) if value in left or value in right]
    values = tuple(at_scale.cells.values[level] for level in levels)
    found = CellPair(
        values,
        tuple(left.get(value, 0) for value in values),
        tuple(right.get(value, 0) for value in values),
        similarities.least_sim_in_pairs(choice, np.array([x]), np.array([y])).item(),
    )
    if callable(system.similarity):
        return replace(found, method="own")
    if not isinstance(similarities.similarity.on(at_scale), EarthMover):
        return found
    low, high = (ends.tolist() for ends in at_scale.spans)
    spans = tuple((low[level], high[level]) for level in levels)
    return replace(found, method="earth-mover", spans=spans, range=high[-1] - low[0])
