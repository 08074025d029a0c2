"""Rough entropy as the paper prints it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction

from roughviz.core.engine.relation import Relation
from roughviz.core.model.system import System
from roughviz.core.theory.relations import as_relation


def exact_entropy(relation: Relation | System) -> str:
    """Rough entropy with no rounding: a sum of fractions times logarithms of primes.

    Parameters
    ----------
    relation
        From `similar`, or a system.

    Examples
    --------
    >>> exact_entropy(similar(example("phones"), alpha=0.95, attributes=["processor"], scale=2))
    '9/4 log2 3 + 1/2'
    """
    relation = as_relation(relation)
    weights: defaultdict[int, Fraction] = defaultdict(Fraction)
    for size, objects in Counter(relation.sizes.tolist()).items():
        for prime in _prime_factors(size):
            weights[prime] += Fraction(size * objects, len(relation))
    whole = weights.pop(2, 0)
    terms = [f"log2 {prime}" if weights[prime] == 1 else f"{weights[prime]} log2 {prime}" for prime in sorted(weights)]
    return " + ".join([*terms, str(whole)] if whole or not terms else terms)


def _prime_factors(number: int) -> Iterator[int]:
    divisor = 2
    while divisor * divisor <= number:
        if number % divisor:
            divisor += 1
        else:
            yield divisor
            number //= divisor
    if number > 1:
        yield number
