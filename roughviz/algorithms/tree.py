"""A decision tree, as a yardstick that owes nothing to rough sets."""

from dataclasses import dataclass

import numpy as np

from roughviz.model.cells import Floats, Ints
from roughviz.model.system import Attribute, System

_MOST_WORDS = 50
_LARGEST = 1e30  # scikit-learn's trees hold their numbers as float32


@dataclass(frozen=True)
class Features:
    table: Floats
    attribute_of: Ints
    """For each column of the table."""


def features_of(system: System) -> Features:
    columns = [_columns(attribute) for attribute in system.attributes]
    attribute_of = np.repeat(np.arange(len(columns)), [block.shape[1] for block in columns])
    constant = np.zeros((len(system), 1))  # a tree needs a column, even where every cell is empty
    return Features(np.hstack([*columns, constant]), np.append(attribute_of, -1))


def _columns(attribute: Attribute) -> Floats:
    """A cell's mean, or else its share of each common word."""
    raw = attribute.raw
    if attribute.is_ordered and not attribute.nominal:
        places = np.array(raw.values if raw.numeric else range(len(raw.values)), float)
        sums = (raw.counts @ places)[:, None]
    else:
        common_words = np.argsort(-raw.totals, kind="stable")[:_MOST_WORDS]
        sums = raw.counts[:, common_words].toarray()
    sizes = np.where(raw.sizes, raw.sizes, np.nan)
    return np.asarray((sums / sizes[:, None]).clip(-_LARGEST, _LARGEST))


def by_tree(features: Features, decisions: Ints, known: Ints, new: Ints, seed: int) -> tuple[Ints, int, int]:
    """The decisions for the new objects, and how many leaves and attributes the tree has."""
    from sklearn.tree import DecisionTreeClassifier  # here, as the import is slow

    tree = DecisionTreeClassifier(random_state=seed % 2**32).fit(features.table[known], decisions[known])
    asked = tree.tree_.feature[tree.tree_.feature >= 0]
    attributes = np.unique(features.attribute_of[asked])
    return tree.predict(features.table[new]), tree.get_n_leaves(), len(attributes)
