"""A decision tree, as a yardstick that owes nothing to rough sets."""

import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from roughviz.core.engine.canonical import attributes_by_name
from roughviz.core.evidence.folds import FOLDS, each_fold, stratified_folds
from roughviz.core.model.attribute import Attribute
from roughviz.core.model.cells import Cells, Ints
from roughviz.core.model.choice import Choice
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.system import System
from roughviz.text.language import later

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
    return Features.of({a: _columns(one, one.raw) for a, one in enumerate(system.attributes)}, len(system))


def _columns(attribute: Attribute, cells: Cells) -> Table:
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


def _fitted(table: Table, decisions: Ints, seed: int) -> Any:
    from sklearn.tree import DecisionTreeClassifier  # here, as the import is slow

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The number of unique classes")
        return DecisionTreeClassifier(random_state=seed % 2**32).fit(table, decisions)


def by_tree(features: Features, decisions: Ints, known: Ints, new: Ints, seed: int) -> tuple[Ints, int, int]:
    """The decisions for the new objects, and how many leaves and attributes the tree has."""
    tree = _fitted(features.table[known], decisions[known], seed)
    asked = tree.tree_.feature[tree.tree_.feature >= 0]
    attributes = np.unique(features.attribute_of[asked])
    return tree.predict(features.table[new]), tree.get_n_leaves(), len(attributes)


class TreeJudge:
    """Trees that learn from the objects in `rows`."""

    def __init__(self, system: System, rows: Ints, seed: int) -> None:
        self.system = system
        self.rows = rows
        self.seed = seed
        self.decisions = system.need_decision(later("A decision tree")).codes
        # Not functools.cache, since advice holds its judge and must survive pickling.
        self._accuracies: dict[Choice, float] = {}
        self._tables: dict[tuple[int, int], Table] = {}

    def _columns_at(self, attribute: int, scale: int) -> Table:
        if (attribute, scale) not in self._tables:
            cells = self.system.ladders[attribute][scale - 1].cells
            self._tables[attribute, scale] = _columns(self.system.attributes[attribute], cells)
        return self._tables[attribute, scale]

    def _features(self, choice: Choice) -> Features:
        columns = {a: self._columns_at(a, choice[a]) for a in attributes_by_name(self.system) if choice[a]}
        return Features.of(columns, len(self.system))

    def _right(self, features: Features, known: Ints, new: Ints) -> int:
        predicted, *_ = by_tree(features, self.decisions, known, new, self.seed)
        return int(np.count_nonzero(predicted == self.decisions[new]))

    def accuracy(self, choice: Choice) -> float:
        """Under stratified cross-validation."""
        if choice not in self._accuracies:
            self._accuracies[choice] = self._cross_validated(choice)
        return self._accuracies[choice]

    def _cross_validated(self, choice: Choice) -> float:
        if len(self.rows) < 2:
            return 0.0
        features = self._features(choice)
        folds = each_fold(stratified_folds(self.decisions[self.rows], FOLDS, self.seed))
        return sum(self._right(features, self.rows[known], self.rows[new]) for known, new in folds) / len(self.rows)

    def right_among(self, new: Ints, choice: Choice) -> int:
        return self._right(self._features(choice), self.rows, new)

    @cached_property
    def by_importance(self) -> list[int]:
        """All attributes, with the most important in the tree on all of them first."""
        features = self._features(self.system.choose())
        tree = _fitted(features.table[self.rows], self.decisions[self.rows], self.seed)
        importance = np.bincount(features.attribute_of + 1, tree.feature_importances_, len(self.system.names) + 1)[1:]
        return sorted(attributes_by_name(self.system), key=lambda attribute: -round(float(importance[attribute]), 12))
