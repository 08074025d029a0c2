"""Stratified folds: each object is held out once, while the others are known."""

from collections.abc import Iterator

import numpy as np

from roughviz.core.model.cells import Ints
from roughviz.core.model.progress import tracked
from roughviz.text.language import later

FOLDS = 5


def stratified_folds(decisions: Ints, folds: int, seed: int) -> Ints:
    """Each object's fold. The objects are shuffled, sorted by decision, and dealt out in turn."""
    shuffled = np.random.default_rng(seed).permutation(len(decisions))
    by_decision = shuffled[np.argsort(decisions[shuffled], kind="stable")]
    return np.argsort(by_decision) % folds


def each_fold(fold_of: Ints) -> Iterator[tuple[Ints, Ints]]:
    """The objects that are known, and those that are held out."""
    for fold in tracked(np.unique(fold_of).tolist(), later("Cross-validating")):
        yield np.flatnonzero(fold_of != fold), np.flatnonzero(fold_of == fold)
