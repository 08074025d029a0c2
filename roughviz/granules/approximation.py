"""A set of objects as the classes see it."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from roughviz.granules.measures import fuzziness
from roughviz.granules.relation import Relation
from roughviz.model.cells import Bools, Floats, Value
from roughviz.model.errors import unknown
from roughviz.model.system import System


@dataclass(frozen=True, eq=False, repr=False)
class Approximation:
    """Lower(X) = {x : [x] ⊆ X}; upper(X) = {x : [x] meets X}."""

    relation: Relation
    in_target: Bools
    membership: Floats
    """μ(x) = |[x] ∩ X| / |[x]|."""

    def __repr__(self) -> str:
        return f"<Approximation: lower {len(self.lower)}, upper {len(self.upper)}, accuracy {self.accuracy:.4f}>"

    def _objects(self, which: Bools) -> tuple[str, ...]:
        return tuple(self.relation.system.objects[position] for position in np.flatnonzero(which))

    @property
    def lower(self) -> tuple[str, ...]:
        return self._objects(self.membership == 1)

    @property
    def upper(self) -> tuple[str, ...]:
        return self._objects(self.membership > 0)

    @property
    def boundary(self) -> tuple[str, ...]:
        return self._objects((self.membership > 0) & (self.membership < 1))

    @property
    def negative(self) -> tuple[str, ...]:
        return self._objects(self.membership == 0)

    @property
    def accuracy(self) -> float:
        """|lower| / |upper|. The empty set is exact."""
        return len(self.lower) / len(self.upper) if self.in_target.any() else 1.0

    @property
    def roughness(self) -> float:
        return 1 - self.accuracy

    @property
    def fuzzy_exponential_entropy(self) -> float:
        return float(fuzziness(self.membership).mean())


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


def approximate(relation: Relation, target: Value | Iterable[str]) -> Approximation:
    """Approximate a decision class (give its label) or any set of objects (give their names).

    >>> good = approximate(similar(example("cars")), "good")
    >>> good.lower, good.upper
    (('1', '2'), ('1', '2', '4', '5', '6'))
    """
    members = _members(relation.system, target)
    agreeing = relation.agreeing(members.astype(np.int64), 2)
    return Approximation(relation, members, np.where(members, agreeing, relation.sizes - agreeing) / relation.sizes)
