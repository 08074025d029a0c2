"""Stratified folds: each object is held out once, while the others are known."""

from collections.abc import Iterator

import numpy as np

from roughviz.core.evidence.panel import in_drawing_order
from roughviz.core.evidence.signal import without_signal
from roughviz.core.model.cells import Ints
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import System
from roughviz.text.language import later

FOLDS = 5
_MOST_DEALS = 5
_ENOUGH_TESTED = 2_000


def with_signal(system: System) -> list[int]:
    """The attributes that show signal, or cannot be judged."""
    noise = without_signal(system)
    return [attribute for attribute, name in enumerate(system.names) if name not in noise]


def stratified_folds(system: System, folds: int, seed: int, most: int | None = None) -> tuple[Ints, list[Ints]]:
    """All objects or a sample of the `most`, and their folds in each deal. Five folds of few objects are dealt again.

    The objects are shuffled, sorted by decision, and dealt out in turn. Neither the order of the table nor an
    attribute with no signal changes that.
    """
    rows = in_drawing_order(system, seed, with_signal(system))[:most]
    decisions = system.need_decision(later("Cross-validation")).codes[rows]
    deals = min(_MOST_DEALS, max(1, _ENOUGH_TESTED // len(rows))) if folds == FOLDS else 1
    random = np.random.default_rng([seed, 1])
    in_turn = (np.lexsort((random.permutation(len(rows)), decisions)) for _ in range(deals))
    return rows, [np.argsort(order) % folds for order in in_turn]


def each_fold(rows: Ints, deals: list[Ints]) -> Iterator[tuple[Ints, Ints]]:
    """The objects that are known, and those that are held out."""
    parts = [fold_of == fold for fold_of in deals for fold in np.unique(fold_of)]
    for is_held_out in tracked(parts, later("Cross-validating")):
        yield rows[~is_held_out], rows[is_held_out]
