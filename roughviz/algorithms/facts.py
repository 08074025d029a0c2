"""What a search reports as it runs. Every fact knows what is `held` after it."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias

from roughviz.model.choice import Choice


@dataclass(frozen=True)
class Started:
    held: Choice


@dataclass(frozen=True)
class TriedCoarser:
    before: Choice
    tried: Choice
    passes: bool

    @property
    def held(self) -> Choice:
        return self.tried if self.passes else self.before


@dataclass(frozen=True)
class Dropped:
    before: Choice
    attribute: int

    @property
    def held(self) -> Choice:
        return self.before.without(self.attribute)


@dataclass(frozen=True)
class Added:
    held: Choice
    attribute: int
    tied: tuple[int, ...]
    """All the attributes that had the best score."""


@dataclass(frozen=True)
class Bred:
    held: Choice
    """The fittest string of the generation."""
    generation: int
    fitness: float
    mean_fitness: float


@dataclass(frozen=True)
class Stopped:
    held: Choice


Fact: TypeAlias = Started | TriedCoarser | Dropped | Added | Bred | Stopped
Stage: TypeAlias = Generator[Fact, None, Choice]
"""A part of a search. It yields its facts, and returns what is held at its end."""
