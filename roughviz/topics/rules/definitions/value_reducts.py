"""Value reduction: which of an object's own cells does its rule need?

The rule of x says that the decision is in ∂(x), the decisions of its class. A *value reduct* of x is a minimal set of
attributes that tells x apart from each *outsider*, which is an object whose decision is not in ∂(x).

The *block* of a cell holds the objects whose cells are similar to it. So a value reduct's blocks share no outsider.

A rule covers the objects that it matches whose classes hold exactly its decisions.
"""

import numpy as np

from roughviz.core.engine.object_sets import Objects, positions_in, set_of
from roughviz.core.engine.relation import Relation, relation_of
from roughviz.core.engine.set_cover import matched
from roughviz.core.model.cells import Bools, Ints
from roughviz.core.model.progress import tracked
from roughviz.text.language import later

FINDING = later("Finding value reducts")


def generalised_decisions(relation: Relation, codes: Ints) -> Bools:
    """For each object x and each decision, whether the decision is in ∂(x)."""
    return np.column_stack([relation.count_in(codes == code) > 0 for code in range(codes.max() + 1)])


def blocks_of(relation: Relation) -> list[list[Objects]]:
    """For each object, the blocks of its cells on the relation's attributes."""
    rows: list[list[Objects]] = [[] for _ in range(len(relation))]
    for attribute in tracked(relation.choice.attributes, FINDING):
        cells = relation.similarities.cells(attribute, relation.choice[attribute])
        alone = relation_of(relation.similarities, relation.alpha, relation.choice.only([attribute]))
        blocks = list(map(set_of, alone.matrix(cells.examples)))
        for row, kind in zip(rows, cells.kind.tolist(), strict=True):
            row.append(blocks[kind])
    return rows


def forbidding(blocks: list[Objects], outsiders: Objects) -> dict[int, int]:
    """The core values of an object. For each, the first outsider that is in all its other blocks."""
    found = {}
    for gone in range(len(blocks)):
        if let_in := matched(blocks, [other for other in range(len(blocks)) if other != gone], outsiders):
            found[gone] = int(positions_in(let_in)[0])
    return found
