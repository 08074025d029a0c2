"""How far a recommendation can be trusted: the whole procedure, run again on parts of the objects."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from roughviz.algorithms.folds import each_fold, stratified_folds
from roughviz.algorithms.recommend import Scored, rounds, scored, start
from roughviz.model.binning import Binning, ChiMerge, Cuts, NaiveScaler, Raw
from roughviz.model.cells import Ints
from roughviz.model.language import later
from roughviz.model.progress import tracked
from roughviz.model.scales import ladder
from roughviz.model.system import System
from roughviz.theory.evidence import commonest, held_out
from roughviz.theory.sample import Sample

FOLDS = 5
RESAMPLES = 10
RESAMPLED_SHARE = 0.8


@dataclass(frozen=True)
class Hits:
    """How many of one fold's objects each method gets right."""

    everything: int
    recommended: int
    commonest: int
    attributes_kept: int


def _recommended(samples: Sequence[Sample], some: Ints) -> tuple[int, Sample, Scored]:
    """Which sample wins, that sample on these objects, and its recommendation."""
    parts = [sample.among(some) for sample in samples]
    best, first = start(parts)
    *_, last = rounds(parts[best], first)
    return best, parts[best], last.held


def _cut_without(system: System, known: Ints) -> System:
    """Cuts that are fitted to the decision must not have seen the objects that are held out."""
    decisions = system.need_decision(later("Cross-validation")).codes[known]
    ladders: dict[str, list[Binning]] = {}
    for attribute in system.attributes:
        fitted = [binning for binning in attribute.binnings if isinstance(binning, ChiMerge | NaiveScaler)]
        if not fitted:
            continue
        (scale,) = ladder(attribute.name, attribute.raw.take(known).compact(), fitted[:1], decisions)
        cuts = Cuts(tuple(scale.cuts))
        # The new cuts need not nest with other scales, so only the raw values stay beside them.
        ladders[attribute.name] = [Raw(), cuts] if attribute.binnings[0] == Raw() else [cuts]
    return system.with_scales(ladders) if ladders else system


def _refitted(samples: Sequence[Sample], known: Ints, most_pairs: float, seed: int) -> Sequence[Sample]:
    system = _cut_without(samples[0].system, samples[0].rows[known])
    if system is samples[0].system:
        return samples
    systems = (replace(system, similarity=sample.system.similarity) for sample in samples)
    return [Sample.of(one, most_pairs, seed).remembering() for one in systems]


def _hits(sample: Sample, found: Scored, known: Ints, new: Ints) -> int:
    least = sample.least(found.choice)[0][np.ix_(new, known)]
    given = held_out(least, sample.decisions[known], found.alpha)
    return int(np.count_nonzero(given == sample.decisions[new]))


def cross_validated(samples: Sequence[Sample], most_pairs: float, seed: int) -> Iterator[Hits]:
    decisions = samples[0].decisions
    for known, new in each_fold(stratified_folds(decisions, FOLDS, seed)):
        fitted = _refitted(samples, known, most_pairs, seed)
        best, training, recommended = _recommended(fitted, known)
        everything = scored(training, training.system.choose())
        yield Hits(
            everything=_hits(fitted[best], everything, known, new),
            recommended=_hits(fitted[best], recommended, known, new),
            commonest=int(np.count_nonzero(decisions[new] == commonest(decisions[known]))),
            attributes_kept=len(recommended.choice.attributes),
        )


def resampled(samples: Sequence[Sample], seed: int) -> Iterator[Scored]:
    """Drawn without replacement, since an object's copy would vote for it."""
    random = np.random.default_rng([seed, 1])
    objects = len(samples[0].rows)
    size = max(2, int(RESAMPLED_SHARE * objects))
    for _ in tracked(range(RESAMPLES), later("Resampling")):
        some = np.sort(random.permutation(objects)[:size])
        *_, recommended = _recommended(samples, some)
        yield recommended
