"""Similarity as numbers to read: matrices, and the working for one pair."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd

from roughviz.granules.hellinger import to_similarity
from roughviz.granules.relation import Relation, chosen, relation_of
from roughviz.model import limits
from roughviz.model.cells import Floats, Ints, Value
from roughviz.model.system import Choice, Names, Scales, System

MOST_MATRIX_OBJECTS = 5_000
_MOST_AT_ONCE = 500


def least_similarity(system: System, choice: Choice, rows: Ints, columns: Ints) -> Floats:
    """For each pair, its SIM on the chosen attribute where it is least: the highest α at which it is similar."""
    overlap = np.ones((len(rows), len(columns)))
    for part in chosen(system, choice):
        np.minimum(overlap, part.overlap(rows, columns), out=overlap)
    return to_similarity(overlap)


def similarity(system: System, attributes: Names = None, scale: Scales = 1, objects: Names = None) -> pd.DataFrame:
    """SIM = 1 − √(1 − Σ√(pq)) for every two objects; on several attributes, the least of them.

    >>> float(similarity(example("phones"), "processor").loc["x1", "x8"].round(2))
    0.79

    Wang, Wu and Xie (2023), Definitions 2 and 11.
    """
    names = list(system.objects if objects is None else objects)
    limits.at_most(MOST_MATRIX_OBJECTS, len(names), "objects in a matrix", "this one")
    rows = np.array([system.object_index(name) for name in names], np.int64)
    return pd.DataFrame(least_similarity(system, system.choose(attributes, scale), rows, rows), names, names)


@dataclass(frozen=True)
class Comparison:
    """Two cells side by side: how often each holds each of the values that occur in either."""

    values: tuple[Value, ...]
    first: tuple[int, ...]
    second: tuple[int, ...]
    similarity: float

    @property
    def distance(self) -> float:
        return 1 - self.similarity

    def latex(self, most_terms: int = 4) -> str:
        """The formula with the numbers filled in."""
        left, right = sum(self.first), sum(self.second)
        if not left or not right:
            return r"\mathrm{SIM} = 1 \quad \text{(an empty cell is like every other)}"
        shared = [(p, q) for p, q in zip(self.first, self.second, strict=True) if p and q]
        terms = [rf"\sqrt{{\tfrac{{{p}}}{{{left}}}\cdot\tfrac{{{q}}}{{{right}}}}}" for p, q in shared[:most_terms]]
        overlap = sum(math.sqrt(p / left * q / right) for p, q in shared)
        written = " + ".join(terms + [r"\cdots"] * (len(shared) > most_terms)) or r"\text{no value in common}"
        return (
            rf"\begin{{aligned}} \textstyle\sum\sqrt{{pq}} &= {written} = {overlap:.4f} \\"
            rf"\mathrm{{HD}} &= \sqrt{{1 - {overlap:.4f}}} = {self.distance:.4f} \\"
            rf"\mathrm{{SIM}} &= 1 - {self.distance:.4f} = {self.similarity:.4f} \end{{aligned}}"
        )

    def _repr_latex_(self) -> str:
        return f"$${self.latex()}$$"


def compare(system: System, first: str, second: str, attribute: str, scale: int = 1) -> Comparison:
    """The working behind one cell of a similarity matrix."""
    choice, position = system.choose([attribute], scale), system.attribute_index(attribute)
    cells = system.ladders[position][choice[position] - 1].cells
    x, y = system.object_index(first), system.object_index(second)
    left, right = cells[x], cells[y]
    values = tuple(value for value in cells.values if value in left or value in right)
    return Comparison(
        values,
        tuple(left.get(value, 0) for value in values),
        tuple(right.get(value, 0) for value in values),
        float(least_similarity(system, choice, np.array([x]), np.array([y]))[0, 0]),
    )


def first_likeness(system: System, choice: Choice) -> float | None:
    """The highest α at which two objects are similar, or None where they are too many to look at at once."""
    if len(system) > _MOST_AT_ONCE:
        return None
    everyone = np.arange(len(system))
    return float(np.triu(least_similarity(system, choice, everyone, everyone), 1).max())


def raising_helps(relation: Relation) -> bool:
    """Whether some higher α would part a pair that is similar now."""
    return relation_of(relation.system, 1, relation.choice).pairs < relation.pairs
