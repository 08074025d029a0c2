"""A decision tree, as a yardstick that owes nothing to rough sets."""

import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from roughviz.core.model.attribute import Attribute
from roughviz.core.model.cells import Cells, Ints
from roughviz.core.model.system import System

_MOST_WORDS = 50
_LARGEST = 1e30  # scikit-learn's trees hold their numbers as float32
Table = NDArray[np.float32]


@dataclass(frozen=True)
class Features:
    table: Table
    attribute_of: Ints
    """For each column of the table."""

    @staticmethod
    def of(columns: dict[int, Table], objects: int) -> "Features":
        attribute_of = np.repeat(list(columns), [block.shape[1] for block in columns.values()]).astype(np.int64)
        constant = np.zeros((objects, 1), np.float32)  # a tree needs a column, even where there is no attribute
        return Features(np.hstack([*columns.values(), constant]), np.append(attribute_of, -1))


def features_of(system: System) -> Features:
    """Of the raw values."""
    return Features.of({a: columns_of(one, one.raw) for a, one in enumerate(system.attributes)}, len(system))


def columns_of(attribute: Attribute, cells: Cells) -> Table:
    """A cell's mean, or else its share of each common word. Of two words, one says it all."""
    if attribute.is_ordered and not attribute.nominal:
        is_raw_number = cells.numeric and cells.values is attribute.raw.values
        places = np.array(cells.values if is_raw_number else range(len(cells.values)), float)
        sums = (cells.counts @ places)[:, None]
    else:
        common_words = np.argsort(-cells.totals, kind="stable")[: 1 if len(cells.values) == 2 else _MOST_WORDS]
        sums = cells.counts[:, common_words].toarray()
    sizes = np.where(cells.sizes, cells.sizes, np.nan)
    return np.asarray((sums / sizes[:, None]).clip(-_LARGEST, _LARGEST), np.float32)


def fitted(table: Table, decisions: Ints, seed: int) -> Any:
    from sklearn.tree import DecisionTreeClassifier  # here, as the import is slow

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The number of unique classes")
        return DecisionTreeClassifier(random_state=seed % 2**32).fit(table, decisions)


def by_tree(features: Features, decisions: Ints, known: Ints, new: Ints, seed: int) -> tuple[Ints, int, int]:
    """The decisions for the new objects, and how many leaves and attributes the tree has."""
    tree = fitted(features.table[known], decisions[known], seed)
    asked = tree.tree_.feature[tree.tree_.feature >= 0]
    attributes = np.unique(features.attribute_of[asked])
    return tree.predict(features.table[new]), tree.get_n_leaves(), len(attributes)
