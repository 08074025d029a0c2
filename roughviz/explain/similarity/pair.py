"""Similarity as numbers to read: how it is printed, its matrices, and the working for one pair."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from roughviz.engine.relation import Relation
from roughviz.engine.similarity import reaches
from roughviz.model import limits
from roughviz.model.cells import Value
from roughviz.model.system import Names, Scales, System
from roughviz.model.words import exact, number
from roughviz.theory.similarities import EarthMover, similarities_in

MOST_MATRIX_OBJECTS = 5_000
_MOST_AT_ONCE = 500


def printed_similarity(value: float, alpha: float, places: int = 2) -> str:
    """Two decimals, or as many more as it takes to stay on the right side of α.

    >>> printed_similarity(0.196, alpha=0.5), printed_similarity(0.196, alpha=0.2)
    ('0.20', '0.196')
    """
    enough = (more for more in range(places, 13) if (round(value, more) >= alpha) == reaches(value, alpha))
    return f"{value:.{next(enough, places)}f}"


def similarity(system: System, attributes: Names = None, scale: Scales = 1, objects: Names = None) -> pd.DataFrame:
    """SIM of every two objects. On several attributes it is the least of them.

    >>> float(similarity(example("phones"), "processor").loc["x1", "x8"].round(2))
    0.79

    Wang, Wu and Xie (2023), Definitions 2 and 11.
    """
    similarities, names = similarities_in(system), list(system.objects if objects is None else objects)
    limits.at_most(MOST_MATRIX_OBJECTS, len(names), "objects in a matrix", "this one")
    rows = np.array([system.object_index(name) for name in names], np.int64)
    return pd.DataFrame(similarities.least_sim(system.choose(attributes, scale), rows, rows), names, names)


def first_likeness(relation: Relation) -> float | None:
    """The highest α at which two objects are similar, or None where they are too many to look at at once."""
    if len(relation) > _MOST_AT_ONCE:
        return None
    everyone = np.arange(len(relation))
    return float(np.triu(relation.similarities.least_sim(relation.choice, everyone, everyone), 1).max())


@dataclass(frozen=True)
class CellPair:
    """Two cells side by side: how often each holds each of the values that occur in either."""

    values: tuple[Value, ...]
    first: tuple[int, ...]
    second: tuple[int, ...]
    closeness: float
    """What SIM is worked out from. For Hellinger's similarity it is the overlap Σ√(pq)."""
    similarity: float
    method: str = "hellinger"
    """What compared these two cells: "hellinger", "earth-mover" or "own"."""
    spans: tuple[tuple[float, float], ...] = ()
    """For earth mover's similarity, where each value lies, and the `range` of the attribute."""
    range: float = 0

    @property
    def distance(self) -> float:
        return 1 - self.similarity

    def latex(self, most_terms: int = 4, alpha: float | None = None) -> str:
        """The formula with the numbers filled in, and with `alpha`, how the result compares with it."""
        left, right = sum(self.first), sum(self.second)
        if not left or not right:
            return r"\mathrm{SIM} = 1 \quad \text{(an empty cell is like every other)}"
        shared = [(p, q) for p, q in zip(self.first, self.second, strict=True) if p and q]
        terms = [rf"\sqrt{{\tfrac{{{p}}}{{{left}}}\cdot\tfrac{{{q}}}{{{right}}}}}" for p, q in shared[:most_terms]]
        if len(shared) > most_terms:
            terms.append(r"\cdots")
        overlap, result = " + ".join(terms) or r"\text{no value in common}", f"{self.similarity:.4f}"
        if alpha is not None:
            side = r"\ge" if reaches(self.similarity, alpha) else "<"
            result = rf"{printed_similarity(self.similarity, alpha, 4)} {side} \alpha = {exact(alpha)}"
        if self.method == "own" or (self.method == "earth-mover" and not self.range):
            return rf"\mathrm{{SIM}} = {result}"
        if self.method == "earth-mover":
            area = number(self.distance * self.range).replace(",", "")
            return (
                rf"\begin{{aligned}} W &= \text{{the shaded area}} = {area} \\"
                rf"\mathrm{{SIM}} &= 1 - \frac{{W}}{{\text{{range}}}} = 1 - \frac{{{area}}}{{{self.range:g}}} \\"
                rf"&= {result} \end{{aligned}}"
            )
        return (
            rf"\begin{{aligned}} \textstyle\sum\sqrt{{pq}} &= {overlap} = {self.closeness:.4f} \\"
            rf"\mathrm{{HD}} &= \sqrt{{1 - {self.closeness:.4f}}} = {self.distance:.4f} \\"
            rf"\mathrm{{SIM}} &= 1 - {self.distance:.4f} = {result} \end{{aligned}}"
        )

    def _repr_latex_(self) -> str:
        return f"$${self.latex()}$$"


def compare(system: System, first: str, second: str, attribute: str, scale: int = 1) -> CellPair:
    """The working behind one cell of a similarity matrix."""
    similarities, choice = similarities_in(system), system.choose([attribute], scale)
    x, y = system.object_index(first), system.object_index(second)
    (rung,) = system.scales_in(choice)
    cells = rung.cells
    left, right = cells[x], cells[y]
    values = tuple(value for value in cells.values if value in left or value in right)
    closeness = similarities.parts(choice)[0].closeness(np.array([x]), np.array([y]))
    found = CellPair(
        values,
        tuple(left.get(value, 0) for value in values),
        tuple(right.get(value, 0) for value in values),
        closeness.item(),
        similarities.similarity.sim(closeness).item(),
    )
    if callable(system.similarity):
        return replace(found, method="own")
    if not isinstance(similarities.similarity.on(rung), EarthMover):
        return found
    low, high = (ends.tolist() for ends in rung.spans)
    spans = tuple(span for value, *span in zip(cells.values, low, high, strict=True) if value in left or value in right)
    return replace(found, method="earth-mover", spans=tuple((a, b) for a, b in spans), range=high[-1] - low[0])
