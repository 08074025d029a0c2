"""The approximations of a set of objects, by name and in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from roughviz.engine.relation import Relation
from roughviz.explain.excerpt import Excerpt, excerpt
from roughviz.model.cells import Bools, Floats, Value
from roughviz.model.choice import Choice
from roughviz.model.errors import RoughvizError, unknown
from roughviz.model.lazy import cached_property
from roughviz.model.markup import as_text, paragraphs, table_html
from roughviz.model.system import System
from roughviz.model.words import braces, exact, number
from roughviz.theory.approximation import Kind, kind, membership, three_way
from roughviz.theory.measures import fuzziness

PAWLAK = (0.0, 1.0)
_WHY = {
    Kind.EXACT: "its lower and upper approximations are equal",
    Kind.ROUGHLY_DEFINABLE: "its lower approximation is not empty, and its upper one is not everything",
    Kind.INTERNALLY_UNDEFINABLE: "its lower approximation is empty, but its upper one is not everything",
    Kind.EXTERNALLY_UNDEFINABLE: "its lower approximation is not empty, but its upper one is everything",
    Kind.TOTALLY_UNDEFINABLE: "its lower approximation is empty, and its upper one is everything",
}


@dataclass(frozen=True, eq=False, repr=False)
class Approximation:
    """Lower(X) = {x : [x] ⊆ X}; upper(X) = {x : [x] meets X}."""

    relation: Relation
    in_target: Bools
    membership: Floats
    """μ(x) = |[x] ∩ X| / |[x]|."""
    thresholds: tuple[float, float] = PAWLAK
    """Other thresholds widen the lower approximation to μ ≥ high, and narrow the upper one to μ > low."""

    def __repr__(self) -> str:
        return f"<Approximation: lower {len(self.lower)}, upper {len(self.upper)}, accuracy {self.accuracy:.4f}>"

    def _repr_html_(self) -> str:
        return as_text(paragraphs([self.sentence]), table_html(self.table(most=30)))

    def _objects(self, which: Bools) -> tuple[str, ...]:
        return self.relation.system.objects_at(np.flatnonzero(which))

    @cached_property
    def _positive_and_negative(self) -> tuple[Bools, Bools]:
        return three_way(self.relation, self.membership, *self.thresholds)

    @property
    def in_lower(self) -> Bools:
        return self._positive_and_negative[0].copy()

    @property
    def in_upper(self) -> Bools:
        return ~self._positive_and_negative[1]

    @property
    def positive(self) -> tuple[str, ...]:
        return self.lower

    @property
    def lower(self) -> tuple[str, ...]:
        return self._objects(self.in_lower)

    @property
    def upper(self) -> tuple[str, ...]:
        return self._objects(self.in_upper)

    @property
    def boundary(self) -> tuple[str, ...]:
        return self._objects(self.in_upper & ~self.in_lower)

    @property
    def negative(self) -> tuple[str, ...]:
        return self._objects(~self.in_upper)

    @property
    def kind(self) -> Kind:
        return kind(self.membership)

    @property
    def accuracy(self) -> float:
        """|lower| / |upper|. The empty set is exact."""
        return len(self.lower) / len(self.upper) if self.upper else 1.0

    @property
    def roughness(self) -> float:
        return 1 - self.accuracy

    @property
    def fuzzy_exponential_entropy(self) -> float:
        return float(fuzziness(self.membership).mean())

    @property
    def sentence(self) -> str:
        if not self.in_target.any():
            return "X is empty, and so are its approximations."
        if self.thresholds != PAWLAK:
            low, high = map(exact, self.thresholds)
            return (
                f"Let μ be the share of an object's class that lies in X. Then {len(self.lower):,} are positive "
                f"(μ ≥ {high}), {len(self.negative):,} negative (μ ≤ {low}) and {len(self.boundary):,} on the "
                "boundary. The positive region takes the place of the lower approximation."
            )
        return (
            f"X is {self.kind}: {_WHY[self.kind]}. The accuracy of X is {len(self.lower):,}/{len(self.upper):,} = "
            f"{number(self.accuracy)}, so the roughness of X is {number(self.roughness)}."
        )

    def excerpt(self) -> Excerpt:
        """The data table, with the objects of the boundary lit."""
        system, used = self.relation.system, self.relation.choice
        boundary = np.flatnonzero(self.in_upper & ~self.in_lower).tolist()
        return excerpt(system, Choice(scale or 1 for scale in used), used, boundary, objects_are="the boundary")

    def table(self, most: int | None = None) -> pd.DataFrame:
        """X and its regions, each with all its objects or the first `most`."""
        sets = {
            "X": self._objects(self.in_target),
            "lower approximation": self.lower,
            "upper approximation": self.upper,
            "boundary": self.boundary,
            "negative region": self.negative,
        }
        rows = [(len(names), braces(names[:most], len(names))) for names in sets.values()]
        return pd.DataFrame(rows, pd.Index(list(sets), name="set"), ["size", "objects"])


def _members(system: System, target: Value | Iterable[str]) -> Bools:
    if isinstance(target, str) or not isinstance(target, Iterable):
        decision = system.need_decision("Approximating a decision class")
        labels = [str(label) for label in decision.classes]
        if str(target) not in labels:
            raise unknown("decision class", target, labels)
        return np.asarray(decision.codes == labels.index(str(target)))
    members = np.zeros(len(system), np.bool_)
    members[[system.object_index(name) for name in target]] = True
    return members


def approximate(
    relation: Relation, target: Value | Iterable[str], thresholds: tuple[float, float] = PAWLAK
) -> Approximation:
    """Approximate a decision class (give its label) or any set of objects (give their names).

    >>> good = approximate(similar(example("cars")), "good")
    >>> good.lower, good.upper
    (('1', '2'), ('1', '2', '4', '5', '6'))

    With `thresholds` (low, high), an object is positive when μ ≥ high, and negative when μ ≤ low.
    """
    members = _members(relation.system, target)
    return Approximation(relation, members, membership(relation, members), check_thresholds(thresholds))


def check_thresholds(thresholds: Sequence[float]) -> tuple[float, float]:
    if len(thresholds) != 2 or not 0 <= thresholds[0] < thresholds[1] <= 1:
        raise RoughvizError(f"The thresholds must be two numbers with 0 ≤ low < high ≤ 1, not {thresholds}.")
    return float(thresholds[0]), float(thresholds[1])
