"""The discernibility function, simplified to the reducts (Skowron and Rauszer, 1992).

The function is a product of *clauses*. A clause (a ∨ b) is an entry of the matrix: a or b tells that pair apart.
Multiplied out, it is a sum of *terms*. A term (a ∧ c) is a set of attributes that tells all the pairs apart.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from roughviz.core.engine.absorption import absorb

Attributes: TypeAlias = frozenset[int]
MOST_TERMS = 1_000


@dataclass(frozen=True)
class Absorbed:
    clauses: list[Attributes]
    """Those that contain no other."""


@dataclass(frozen=True)
class Multiplied:
    before: list[Attributes]
    clause: Attributes
    terms: list[Attributes]
    """The products that contain no other."""
    clauses_left: list[Attributes]


@dataclass(frozen=True)
class Finished:
    terms: list[Attributes]


def products(terms: list[Attributes], clause: Attributes) -> Iterator[Attributes]:
    """Each term with each attribute of the clause."""
    return (term | {attribute} for term in terms for attribute in sorted(clause))


def _absorbed(smallest_first: Iterable[Attributes]) -> list[Attributes]:
    """Short ones come first, and then table order counts."""
    return sorted(absorb(smallest_first, MOST_TERMS), key=lambda attributes: (len(attributes), sorted(attributes)))


def _multiply(terms: list[Attributes], clause: Attributes) -> list[Attributes]:
    # A term that already meets the clause is one of its own products, and absorbs the others.
    meeting = [term for term in terms if term & clause]
    missing = [term for term in terms if not term & clause]
    return _absorbed(sorted([*meeting, *products(missing, clause)], key=len))


def simplify(entries: Iterable[Attributes]) -> Iterator[Absorbed | Multiplied | Finished]:
    """The entries must come smallest first. If the formula grows beyond `MOST_TERMS`, it ends without `Finished`."""
    clauses = _absorbed(entries)
    if len(clauses) > MOST_TERMS:
        return
    yield Absorbed(clauses)
    core = frozenset(attribute for clause in clauses if len(clause) == 1 for attribute in clause)
    terms = [core]
    clauses_left = [clause for clause in clauses if len(clause) > 1]
    if clauses_left and not core:
        terms = list(products(terms, clauses_left.pop(0)))  # a clause is a sum of terms as it stands
    while clauses_left:
        before = terms
        clause = clauses_left.pop(0)
        terms = _multiply(before, clause)
        if len(terms) > MOST_TERMS:
            return
        yield Multiplied(before, clause, terms, clauses_left.copy())
    yield Finished(terms)
