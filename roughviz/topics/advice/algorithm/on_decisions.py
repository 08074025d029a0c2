"""With a decision: give up attributes and detail for as long as the classes and a tree still predict. It is ours.

1. Start with the attributes that show signal, at scale 1, under the similarity that scores best.
2. A move drops one attribute, or makes one a step coarser. Make the move that scores best at its best α, for as
   long as it is within one standard error, √(s(1 − s)/n), of the best score s so far.
3. The judge is a decision tree, under five-fold cross-validation. While it does more than 1.5 points worse than on
   all attributes, give back what is most important to it.

To test this, all of it is done again in each of five folds. Cuts that depend on the decision are fitted again too.
There is no advice unless the tree is then two standard errors above the commonest decision. Where α matters, the
vote in the classes is quoted too; an object that would stay open is answered at the nearest lower α that settles
it. The price curve is the tree's accuracy as attributes are added, the kept ones first.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np

from roughviz.core.engine.canonical import attributes_by_name
from roughviz.core.engine.hundredths import Bytes
from roughviz.core.engine.ranking import SCORING
from roughviz.core.evidence.panel import Panel
from roughviz.core.evidence.sample import Sample
from roughviz.core.evidence.scores import best_alpha, standard_error
from roughviz.core.evidence.signal import LEVEL, p_of
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import task, tracked
from roughviz.text.language import later
from roughviz.topics.advice.algorithm.facts import Did, Round, Scored, best_of
from roughviz.topics.advice.algorithm.judge import TreeJudge

MOST_LOSS = 0.015
"""Of the tree's accuracy. On new objects the loss is a little greater, and this keeps it within two points."""


def scored(sample: Sample, choice: Choice, least: Bytes | None = None) -> Scored:
    """At its best α. `least` is the choice's least SIMs, if they are at hand."""
    if least is None:
        least = sample.least(choice)
    alpha, score = best_alpha(sample.curves(least)["score"])
    return Scored(choice, score, alpha)


def start(samples: Sequence[Sample]) -> tuple[int, Scored]:
    """Which sample's similarity scores best on the attributes with signal, the first on a tie, and its score."""
    panel = Panel.of(samples[0].system, samples[0].rows)
    with_signal = Choice(0 if p_of(panel.signal_test(a)) > LEVEL else 1 for a in range(len(panel.cells)))
    found = tuple(scored(sample, with_signal) for sample in tracked(samples, SCORING))
    best = best_of(found)
    return next(place for place, one in enumerate(found) if one is best), best


def _moves(sample: Sample, held: Choice) -> tuple[Scored, ...]:
    """Drops, and then coarser scales. All attributes but one are those before it together with those after it."""
    attributes = [a for a in attributes_by_name(sample.system) if held[a]]
    sims = [sample.sims(attribute, held[attribute]) for attribute in attributes]
    before = sample.everything_similar()
    from_the_end = list(accumulate(reversed(sims[1:]), np.minimum, initial=before))
    drops = []
    coarser = []
    for attribute, own, after in zip(tracked(attributes, SCORING), sims, reversed(from_the_end), strict=False):
        others = np.minimum(before, after)
        before = np.minimum(before, own)
        drops.append(scored(sample, held.without(attribute), others))
        scale = held[attribute] + 1
        if scale <= sample.system.depths[attribute]:
            least = np.minimum(others, sample.sims(attribute, scale))
            coarser.append(scored(sample, held.setting(attribute, scale), least))
    return (*drops, *coarser)


def _weakenings(sample: Sample, held: Scored) -> Iterator[Round]:
    """Make the best move for as long as it stays within one standard error of the best score so far."""
    highest = held.score
    yield Round(Did.START, held)
    with task(later("Looking for a recommendation")) as report:
        while held.choice.attributes:
            moves = _moves(sample, held.choice)
            report(held.choice.count(0) / len(held.choice))
            best = best_of(moves)
            floor = highest - standard_error(highest, len(sample.rows))
            if best.score < floor - 1e-12:
                yield Round(Did.WEAKEN, held, moves, best, floor)
                return
            held = best
            highest = max(highest, best.score)
            yield Round(Did.WEAKEN, held, moves, best, floor)


def rounds(sample: Sample, first: Scored, judge: TreeJudge) -> Iterator[Round]:
    """While the tree then does clearly worse than on all, give back what is most important to it.

    Dropped attributes come back first, and then the detail of those that were made coarser.
    """
    weakenings = list(_weakenings(sample, first))
    yield from weakenings
    held = weakenings[-1].held.choice
    floor = judge.accuracy(sample.system.choose()) - MOST_LOSS
    wanting = [attribute for attribute in judge.by_importance if held[attribute] != 1]
    for attribute in tracked(sorted(wanting, key=lambda a: held[a] > 0), later("Asking a decision tree")):
        too_low = Scored(held, judge.accuracy(held))
        if too_low.score >= floor - 1e-12:
            return
        held = held.setting(attribute, 1)
        given_back = Scored(held, judge.accuracy(held))
        yield Round(Did.GIVE_BACK, scored(sample, held), (too_low, given_back), given_back, floor)
