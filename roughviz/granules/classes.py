"""Classes to read: under each reading of a missing value, and where they fail to be a partition."""

import numpy as np
import pandas as pd

from roughviz.granules import bits
from roughviz.granules.relation import Relation, Tolerance
from roughviz.model.cells import Bools, Ints
from roughviz.model.errors import unknown
from roughviz.model.words import braces

READINGS = ("tolerance", "limited", "non-symmetric")


def _rows(relation: Relation, rows: Ints, reading: str) -> Bools:
    if reading not in READINGS:
        raise unknown("reading", reading, READINGS)
    similar = relation.matrix(rows)
    attributes = [relation.system.attributes[position] for position in np.flatnonzero(relation.choice)]
    if reading == "tolerance" or not attributes:
        return similar
    known = np.column_stack([attribute.raw.sizes > 0 for attribute in attributes]).astype(np.float32)
    shared, held = known[rows] @ known.T, known.sum(axis=1)
    if reading == "limited":
        return np.asarray(similar & ((shared > 0) | (held[rows, None] + held == 0)))
    return np.asarray(similar & (shared == held[rows, None]))


def classes(relation: Relation, reading: str = "tolerance") -> dict[str, tuple[str, ...]]:
    """Each object's class, under one of three readings of a missing value.

    By `tolerance` it matches anything. By `limited` tolerance, two objects must also share a known attribute, unless
    both have none. By the `non-symmetric` reading, [x] holds the objects that have each of x's known values.

    >>> classes(similar(example("incomplete"), attributes=["c1", "c3"]), "limited")["7"]
    ('6', '7')
    """
    names = relation.system.objects
    return {
        name: tuple(names[member] for member in np.flatnonzero(_rows(relation, np.array([x]), reading)[0]))
        for x, name in enumerate(names)
    }


def class_table(
    relation: Relation, rows: int | None = None, all_readings: bool = False, named: int = 12
) -> pd.DataFrame:
    """The classes of the first `rows` objects as text, each cut after `named` members."""
    names = relation.system.objects

    def written(row: Bools) -> str:
        members = np.flatnonzero(row)
        more = [f"and {len(members) - named:,} more"] * (len(members) > named)
        return braces([*(names[member] for member in members[:named]), *more])

    shown = np.arange(len(names))[:rows]
    chunks = np.array_split(shown, -(-len(shown) * len(names) // 2**21))
    table = pd.DataFrame(index=pd.Index(names[:rows], name="x"))
    for reading in READINGS if all_readings else READINGS[:1]:
        cells = [written(row) for chunk in chunks for row in _rows(relation, chunk, reading)]
        table[reading if all_readings else "class [x]"] = cells
    return table if all_readings else table.assign(size=relation.sizes[shown])


def non_transitive_triple(relation: Relation) -> tuple[str, str, str] | None:
    """Objects x, y, z with x like y and y like z, but x unlike z. None where the relation is transitive."""
    if not isinstance(relation, Tolerance):
        return None
    rows = np.concatenate([block for _, block in relation.blocks()])
    seen = np.zeros(len(relation), np.bool_)
    for x in np.flatnonzero(relation.sizes > 1):
        if seen[x]:
            continue
        members = bits.positions(rows[x : x + 1])[1]
        seen[members] = True
        for y, z in zip(*bits.positions(rows[members] ^ rows[x], most_words=1), strict=True):
            first, middle, last = (members[y], x, z) if z in members else (x, members[y], z)
            names = relation.system.objects
            return names[first], names[middle], names[last]
    return None
