"""The parts into which the data are split, the order that each part gives the attributes, and the judge."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

from roughviz.core.engine.canonical import attributes_by_name
from roughviz.core.engine.ranking import SCORING
from roughviz.core.evidence.folds import FOLDS, each_fold, stratified_folds
from roughviz.core.evidence.panel import Panel, in_drawing_order, most_ratings
from roughviz.core.evidence.tree import Features, Tree
from roughviz.core.model.cells import Floats, Ints
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import System
from roughviz.text.language import later
from roughviz.topics.advice.algorithm.halves import f_in_halves, profiles
from roughviz.topics.advice.definitions import best_first, matched

_MOST_SPLITS = 200
_MOST_DISTANCES = 30_000_000
_FEWEST_MATCHED = 30
_MOST_MATCHED = 300
_MOST_ROWS = 5_000
_MOST_WORK_FOR_TREES = 4_500_000


class Part(NamedTuple):
    """One half or fold. Its `order` holds places among the attributes by name, and `scores` is by k."""

    order: Ints
    scores: Floats
    weight: int = 1


class TreeJudge:
    """A decision tree, scored on the fold that was held out."""

    def __init__(self, system: System, offered: Choice, seed: int) -> None:
        self._system = system
        self._offered = offered
        self._seed = seed
        self._decisions = system.need_decision(later("A decision tree")).codes
        most = min(_MOST_ROWS, _MOST_WORK_FOR_TREES // len(offered.attributes) ** 2)
        self.rows, self._deals = stratified_folds(system, FOLDS, seed, most)
        self.baseline = float(np.bincount(self._decisions[self.rows]).max() / len(self.rows))

    def _right(self, tree: Tree, new: Ints) -> int:
        return int(np.count_nonzero(tree.predicted(new) == self._decisions[new]))

    def parts(self) -> Iterator[Part]:
        features = Features.of(self._system, self._offered)
        attributes = attributes_by_name(self._system, self._offered.attributes)
        for known, new in each_fold(self.rows, self._deals):
            whole = Tree(features, self._decisions, known, self._seed)
            order = best_first(whole.importance(attributes))
            starts = [features.only([attributes[place] for place in order[:k]]) for k in range(1, len(order))]
            trees = [Tree(start, self._decisions, known, self._seed) for start in tracked(starts, SCORING)]
            yield Part(order, np.array([self._right(tree, new) for tree in (*trees, whole)]) / len(new), len(new))

    def score(self, choice: Choice) -> float:
        features = Features.of(self._system, choice)
        folds = each_fold(self.rows, self._deals)
        right = sum(self._right(Tree(features, self._decisions, known, self._seed), new) for known, new in folds)
        return right / (len(self.rows) * len(self._deals))


class MatchingJudge:
    """It matches the profiles of the objects in one half of the raters with those in the other."""

    def __init__(self, system: System, offered: Choice, seed: int) -> None:
        self._system = system
        self._offered = offered
        leading = offered.attributes
        drawn = in_drawing_order(system, seed, leading)
        most = max(_FEWEST_MATCHED, math.isqrt(_MOST_DISTANCES // (2 * _MOST_SPLITS * len(leading))))
        self.rows = drawn[most_ratings(system, leading)[drawn] > 1][: min(most, _MOST_MATCHED)]
        self._splits = Panel.of(system, self.rows, leading).splits(_MOST_SPLITS, [seed])
        matched_in_each = self._splits.has_ratings.sum(axis=1)
        self._usable = np.flatnonzero(matched_in_each > 1).tolist()
        self.baseline = float(np.mean(1 / matched_in_each[self._usable])) if self._usable else 1.0

    def _distances(self, choice: Choice) -> Iterator[tuple[int, Floats]]:
        """For each split, the squared distances on each attribute, by name."""
        halves = [profiles(self._splits, a, choice[a]) for a in attributes_by_name(self._system, choice.attributes)]
        for split in tracked(self._usable, SCORING):
            counted = self._splits.has_ratings[split]
            pairs = (both[:, split, counted] for both in halves)
            yield split, np.array([cdist(first, second, "sqeuclidean") for first, second in pairs])

    def parts(self) -> Iterator[Part]:
        attributes = attributes_by_name(self._system, self._offered.attributes)
        orders = best_first(np.stack([f_in_halves(self._splits, a, self._offered[a]) for a in attributes], axis=-1))
        for split, distances in self._distances(self._offered):
            for order in orders[:, split]:
                yield Part(order, matched(np.cumsum(distances[order], axis=0)))

    def score(self, choice: Choice) -> float:
        if not choice.attributes:
            return self.baseline
        return float(np.mean([matched(each.sum(axis=0, keepdims=True)) for _, each in self._distances(choice)]))


def judge_of(system: System, offered: Choice, seed: int) -> TreeJudge | MatchingJudge:
    """Its parts depend on the `offered` attributes alone."""
    return (TreeJudge if system.decision else MatchingJudge)(system, offered, seed)
