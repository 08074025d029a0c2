"""What a search reports as it runs. Every fact knows what is `held` after it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from roughviz.core.engine.apart import Pair
from roughviz.core.engine.ranking import Additions, Removals
from roughviz.core.model.choice import Choice
from roughviz.core.theory.question import Question


@dataclass(frozen=True)
class Started:
    """A search begins.

    Attributes
    ----------
    held
        The `Choice` that it begins with.
    ranking
        If it begins with the attributes whose removal from all is harmful, the scores of those removals.
    """

    held: Choice
    ranking: Removals | None = None


@dataclass(frozen=True)
class Added:
    """A search adds an attribute.

    Attributes
    ----------
    held
        The `Choice` with the attribute in it.
    attribute
        Its position in the table.
    ranking
        The scores by which it was chosen, if there were any.
    tie_break
        The scores that then ranked the attributes that tied, if there were any.
    """

    held: Choice
    attribute: int
    ranking: Additions | None = None
    tie_break: Additions | None = None

    @property
    def before(self) -> Choice:
        """The choice without the attribute."""
        return self.held.without(self.attribute)


@dataclass(frozen=True)
class Dropped:
    """A search drops an attribute.

    Attributes
    ----------
    before
        The `Choice` with the attribute still in it.
    attribute
        Its position in the table.
    ranking
        The scores by which it was chosen, if there were any.
    """

    before: Choice
    attribute: int
    ranking: Removals | None = None

    @property
    def held(self) -> Choice:
        """The choice without the attribute."""
        return self.before.without(self.attribute)


@dataclass(frozen=True)
class Rescaled:
    """A search for a scale combination takes an attribute to a coarser or a finer scale.

    Attributes
    ----------
    before
        The `Choice` with the attribute at its old scale.
    attribute
        Its position in the table.
    scale
        Its new scale.
    """

    before: Choice
    attribute: int
    scale: int

    @property
    def held(self) -> Choice:
        """The choice with the attribute at its new scale."""
        return self.before.setting(self.attribute, self.scale)


@dataclass(frozen=True)
class Stopped:
    """A search ends.

    Attributes
    ----------
    held
        Its answer, as a `Choice`.
    ranking
        The scores of the removals that it refused, if it looked at any.
    """

    held: Choice
    ranking: Removals | None = None


@dataclass(frozen=True)
class TriedCoarser:
    before: Choice
    tried: Choice
    passes: bool

    @property
    def held(self) -> Choice:
        return self.tried if self.passes else self.before


@dataclass(frozen=True)
class Bred:
    held: Choice
    """The fittest string of the generation."""
    generation: int
    fitness: float
    mean_fitness: float


@dataclass(frozen=True)
class Bounded:
    held: Choice
    """The best so far that passes, whose cost is the upper bound."""
    at_least: float
    tried: Choice
    """What the solver gave, from so many known `entries`."""
    entries: int
    pairs: tuple[Pair, ...]
    """Those whose entries `tried` missed. There are none if it passes."""


Fact: TypeAlias = Started | Added | Dropped | Rescaled | Stopped | TriedCoarser | Bred | Bounded
SearchFunction: TypeAlias = Callable[[Question, Choice], Iterable[Fact]]
"""It takes the question, and all attributes: at the optimal scale for a reduct, at scale 1 for a combination."""


def answer_of(facts: Iterable[Fact]) -> Choice:
    *_, last = facts
    return last.held
