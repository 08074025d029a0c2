"""How far advice with a decision can be trusted: the whole procedure, run again inside each fold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from roughviz.core.engine.hundredths import Bytes, reaching
from roughviz.core.evidence.folds import FOLDS, each_fold, stratified_folds
from roughviz.core.evidence.sample import Sample
from roughviz.core.evidence.scores import OPEN, commonest, winner
from roughviz.core.model.binning import Binning, ChiMerge, Cuts, NaiveScaler, Raw
from roughviz.core.model.cells import Ints
from roughviz.core.model.choice import Choice
from roughviz.core.model.scales import ladder
from roughviz.core.model.system import System
from roughviz.text.language import later
from roughviz.topics.advice.algorithm.facts import Scored
from roughviz.topics.advice.algorithm.judge import TreeJudge
from roughviz.topics.advice.algorithm.on_decisions import rounds, scored, start


@dataclass(frozen=True)
class Hits:
    """How many of a fold's `objects` are right on the advice, on all attributes, and by the commonest decision."""

    objects: int
    on_kept: int
    on_all: int
    commonest: int


@dataclass(frozen=True)
class FoldOfAdvice:
    choice: Choice
    of_the_tree: Hits
    of_the_classes: Hits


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


def _refitted(samples: Sequence[Sample], known: Ints, seed: int) -> Sequence[Sample]:
    system = _cut_without(samples[0].system, known)
    if system is samples[0].system:
        return samples
    systems = (replace(system, similarity=sample.system.similarity) for sample in samples)
    return [Sample.of(one, samples[0].rows, seed).remembering() for one in systems]


def _votes_right(sample: Sample, found: Scored, known: Ints, new: Ints) -> int:
    if not len(new):
        return 0
    least = sample.least(found.choice)[0][np.ix_(new, known)]
    given = held_out(least, sample.decisions[known], found.alpha or 1)
    return int(np.count_nonzero(given == sample.decisions[new]))


def _commonest_right(decisions: Ints, known: Ints, new: Ints) -> int:
    return int(np.count_nonzero(decisions[new] == commonest(decisions[known])))


def cross_validated(samples: Sequence[Sample], rows: Ints, seed: int) -> Iterator[FoldOfAdvice]:
    """The tree sees all the `rows`. The samples hold the first of them."""
    decisions = samples[0].system.need_decision(later("Cross-validation")).codes[rows]
    sampled = len(samples[0].rows)
    for known, new in each_fold(stratified_folds(decisions, FOLDS, seed)):
        fitted = _refitted(samples, rows[known], seed)
        few_known = known[known < sampled]
        few_new = new[new < sampled]
        parts = [sample.among(few_known) for sample in fitted]
        best, first = start(parts)
        judge = TreeJudge(parts[best].system, rows[known], seed)
        *_, last = rounds(parts[best], first, judge)
        everything = scored(parts[best], parts[best].system.choose())
        compared = (last.held, everything)
        tree_on_kept, tree_on_all = (judge.right_among(rows[new], one.choice) for one in compared)
        votes_on_kept, votes_on_all = (_votes_right(fitted[best], one, few_known, few_new) for one in compared)
        yield FoldOfAdvice(
            last.held.choice,
            Hits(len(new), tree_on_kept, tree_on_all, _commonest_right(decisions, known, new)),
            Hits(len(few_new), votes_on_kept, votes_on_all, _commonest_right(decisions, few_known, few_new)),
        )


def held_out(least: Bytes, decisions: Ints, alpha: float) -> Ints:
    """Decisions for new objects (rows) from known ones, each at the nearest α from here down that settles it."""
    by_alpha = winner(reaching(least, decisions, int(decisions.max()) + 1))
    from_here_down = by_alpha[:, round(100 * alpha) :: -1]
    first_settled = np.argmax(from_here_down != OPEN, axis=1)
    given = from_here_down[np.arange(len(least)), first_settled]
    return np.where(given == OPEN, commonest(decisions), given)
