"""How far a recommendation can be trusted: the whole procedure, run again on parts of the objects."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from roughviz.algorithms.recommend import Scored, rounds, scored, start
from roughviz.model.binning import Binning, ChiMerge, Cuts, NaiveScaler, Raw
from roughviz.model.cells import Ints
from roughviz.model.progress import tracked
from roughviz.model.scales import ladder
from roughviz.model.system import System
from roughviz.theory.evidence import held_out
from roughviz.theory.trial import Trial

FOLDS, RESAMPLES, RESAMPLED_SHARE = 5, 10, 0.8


def stratified_folds(decisions: Ints, folds: int, seed: int) -> Ints:
    """Each object's fold. The objects are shuffled, sorted by decision, and dealt out in turn."""
    shuffled = np.random.default_rng(seed).permutation(len(decisions))
    return np.argsort(shuffled[np.argsort(decisions[shuffled], kind="stable")]) % folds


def _recommended(trials: Sequence[Trial], some: Ints) -> tuple[int, Trial, Scored]:
    """Which trial wins, that trial on these objects, and its recommendation."""
    parts = [trial.among(some) for trial in trials]
    best, starts = start(parts)
    *_, last = rounds(parts[best], starts[best])
    return best, parts[best], last.held


def _cut_without(system: System, known: Ints) -> System:
    """Cuts that are fitted to the decision must not have seen the objects that are held out."""
    ladders, decisions = dict[str, list[Binning]](), system.need_decision("Cross-validation").codes[known]
    for attribute in system.attributes:
        if fitted := next((b for b in attribute.binnings if isinstance(b, ChiMerge | NaiveScaler)), None):
            (scale,) = ladder(attribute.name, attribute.raw.take(known).compact(), [fitted], decisions)
            # The new cuts need not nest with other scales, so only the raw values stay beside them.
            ladders[attribute.name] = [*(b for b in attribute.binnings[:1] if b == Raw()), Cuts(tuple(scale.cuts))]
    return system.with_scales(ladders) if ladders else system


def cross_validated(trials: Sequence[Trial], most_pairs: float, seed: int) -> Iterator[tuple[int, int, int, int]]:
    """For each fold: the hits of all attributes, the recommendation and the commonest decision; and attributes kept."""
    decisions = trials[0].decisions
    fold_of = stratified_folds(decisions, FOLDS, seed)
    for fold in tracked(np.unique(fold_of).tolist(), "Cross-validating"):
        known, new = np.flatnonzero(fold_of != fold), np.flatnonzero(fold_of == fold)
        fitted = trials
        if (system := _cut_without(trials[0].system, trials[0].rows[known])) is not trials[0].system:
            systems = (replace(system, similarity=trial.system.similarity) for trial in trials)
            fitted = [Trial.of(one, most_pairs, seed).remembering() for one in systems]
        best, training, recommended = _recommended(fitted, known)
        right = []
        for found in (scored(training, training.system.choose()), recommended):
            given = held_out(fitted[best].least(found.choice)[0][np.ix_(new, known)], decisions[known], found.alpha)
            right.append(int(np.sum(given == decisions[new])))
        commonest = int(np.sum(decisions[new] == np.bincount(decisions[known]).argmax()))
        yield right[0], right[1], commonest, len(recommended.choice.attributes)


def resampled(trials: Sequence[Trial], seed: int) -> Iterator[Scored]:
    """Drawn without replacement, since an object's copy would vote for it."""
    random, objects = np.random.default_rng([seed, 1]), len(trials[0].rows)
    for _ in tracked(range(RESAMPLES), "Resampling"):
        yield _recommended(trials, np.sort(random.permutation(objects)[: max(2, int(RESAMPLED_SHARE * objects))]))[2]
