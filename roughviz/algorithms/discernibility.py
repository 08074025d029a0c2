"""The discernibility function, simplified to the reducts (Skowron and Rauszer, 1992).

The function is a product of *clauses*. A clause (a ∨ b) is an entry of the matrix: a or b tells that pair apart.
Multiplied out, it is a sum of *terms*. A term (a ∧ c) is a set of attributes that tells all the pairs apart.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

Attributes = frozenset[int]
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


def absorb(smallest_first: Iterable[Attributes]) -> list[Attributes]:
    """The sets that contain no other: a ∧ (a ∨ b) = a, and a ∨ (a ∧ b) = a. It gives up beyond `MOST_TERMS`."""
    minimal: list[Attributes] = []
    for candidate in smallest_first:
        if not any(map(candidate.issuperset, minimal)):
            minimal.append(candidate)
            if len(minimal) > MOST_TERMS:
                break
    return sorted(minimal, key=lambda attributes: (len(attributes), sorted(attributes)))


def products(terms: list[Attributes], clause: Attributes) -> Iterator[Attributes]:
    """Each term with each attribute of the clause."""
    return (term | {attribute} for term in terms for attribute in sorted(clause))


def simplify(entries: Iterable[Attributes]) -> Iterator[Absorbed | Multiplied | Finished]:
    """The entries must come smallest first. If the formula grows beyond `MOST_TERMS`, it ends without `Finished`."""
    clauses = absorb(entries)
    if len(clauses) > MOST_TERMS:
        return
    yield Absorbed(clauses)
    core = frozenset(attribute for clause in clauses if len(clause) == 1 for attribute in clause)
    terms, clauses = [core], [clause for clause in clauses if len(clause) > 1]
    if clauses and not core:
        terms, clauses = list(products(terms, clauses[0])), clauses[1:]  # a clause is a sum of terms as it stands
    while clauses:
        before, clause, clauses = terms, clauses[0], clauses[1:]
        # A term that already meets the clause is one of its own products, and absorbs the others.
        meeting, missing = [term for term in before if term & clause], [term for term in before if not term & clause]
        terms = absorb(sorted([*meeting, *products(missing, clause)], key=len))
        if len(terms) > MOST_TERMS:
            return
        yield Multiplied(before, clause, terms, clauses)
    yield Finished(terms)
