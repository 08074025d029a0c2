"""The decision tree that judges a choice of attributes and scales."""

import numpy as np

from roughviz.core.engine.canonical import attributes_by_name
from roughviz.core.evidence.folds import FOLDS, each_fold, stratified_folds
from roughviz.core.evidence.tree import Features, Table, by_tree, columns_of, fitted
from roughviz.core.model.cells import Ints
from roughviz.core.model.choice import Choice
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.system import System
from roughviz.text.language import later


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
            self._tables[attribute, scale] = columns_of(self.system.attributes[attribute], cells)
        return self._tables[attribute, scale]

    def _features(self, choice: Choice) -> Features:
        columns = {a: self._columns_at(a, choice[a]) for a in attributes_by_name(self.system) if choice[a]}
        return Features.of(columns, len(self.system))

    def _right(self, features: Features, known: Ints, new: Ints) -> int:
        predicted, *_ = by_tree(features, self.decisions, known, new, self.seed)
        return int(np.count_nonzero(predicted == self.decisions[new]))

    def accuracy(self, choice: Choice) -> float:
        """Under stratified cross-validation."""
        if len(self.rows) < 2:
            return 0.0
        if choice not in self._accuracies:
            features = self._features(choice)
            folds = each_fold(stratified_folds(self.decisions[self.rows], FOLDS, self.seed))
            right = sum(self._right(features, self.rows[known], self.rows[new]) for known, new in folds)
            self._accuracies[choice] = right / len(self.rows)
        return self._accuracies[choice]

    def right_among(self, new: Ints, choice: Choice) -> int:
        return self._right(self._features(choice), self.rows, new)

    @cached_property
    def by_importance(self) -> list[int]:
        """All attributes, with the most important in the tree on all of them first."""
        features = self._features(self.system.choose())
        tree = fitted(features.table[self.rows], self.decisions[self.rows], self.seed)
        importance = np.bincount(features.attribute_of + 1, tree.feature_importances_, len(self.system.names) + 1)[1:]
        return sorted(attributes_by_name(self.system), key=lambda attribute: -round(float(importance[attribute]), 12))
