"""With no decision: which attributes let other raters recognise the objects? The method is ours.

1. There is no advice unless the least p of all attributes is below that of 95% of 199 shuffles of the ratings.
2. Split the raters into two halves, in up to 100 ways. Where they are unknown, deal each cell's ratings.
3. An object is *recognised* if, of all objects in the other half, it is most similar to itself, by earth mover's
   similarity or your own function.
4. Add the attribute with signal that gives the best recognition, until all are in. This is the *price curve*. Keep
   its shortest start that has the best recognition.
5. From the last kept to the first, make each coarser while 98% of that recognition is left. Take the suggested α.

To test this, half of the raters choose, 10 to 30 times. The judge matches each object's mean ratings to the nearest
in the other half. That needs four ratings of an object, by four raters where they are known. The price curve
matches by similarity instead, so its figures are not the judge's. If the judge does more than six points worse on
the chosen attributes than on all, the paragraph begins by saying that the panel is too small.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from roughviz.core.engine.canonical import attributes_by_name
from roughviz.core.evidence.panel import Panel
from roughviz.core.evidence.signal import LEVEL, SHUFFLES, p_of
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import tracked
from roughviz.text.language import later
from roughviz.topics.advice.algorithm.facts import Did, Round, Scored, best_of
from roughviz.topics.advice.definitions import Recognition, judged

MOST_SPLITS = 100
SHARE_OF_THE_BEST = 0.98
_RATINGS_AT_ONCE = 2_000_000
_MANY_RATINGS = 100_000
_BEYOND_DOUBT = 1e-12


def beats_the_shuffles(panel: Panel, seed: int) -> bool:
    """Whether the least p of all attributes is below that of 95% of the shuffles."""
    tests = [test for a in attributes_by_name(panel.system) if (test := panel.signal_test(a))]
    if not tests:
        return False
    least_p = min(test.p() for test in tests)
    ratings = max(int(cells.totals.sum()) for cells in panel.cells)
    if ratings * len(tests) > _MANY_RATINGS and (least_p < _BEYOND_DOUBT or ratings > _RATINGS_AT_ONCE):
        return least_p * len(tests) < LEVEL  # so many ratings would take too long to shuffle, and need none
    random = np.random.default_rng([seed, 1])
    batches = np.array_split(np.arange(SHUFFLES), min(SHUFFLES, 20 * SHUFFLES * ratings // _RATINGS_AT_ONCE + 1))
    as_low = 0
    for batch in tracked(batches, later("Shuffling")):
        least_by_chance = np.min([test.p_of_shuffles(len(batch), random) for test in tests], axis=0)
        as_low += int(np.count_nonzero(least_by_chance <= least_p * (1 + 1e-9)))
        if (as_low + 1) / (SHUFFLES + 1) > LEVEL:
            return False
    return True


def _additions(recognition: Recognition, offered: list[int]) -> Iterator[Round]:
    """Add the attribute that gives the best recognition, until all are in."""
    held = Choice([0] * len(recognition.system.names))
    least = recognition.nothing
    yield Round(Did.START, Scored(held, recognition.of(least)))
    for _ in tracked(offered, later("Looking for a recommendation")):
        with_each = {held.setting(a, 1): a for a in offered if not held[a]}
        moves = tuple(
            Scored(choice, recognition.of(np.minimum(least, recognition.sims(a, 1)))) for choice, a in with_each.items()
        )
        best = best_of(moves)
        held = best.choice
        least = np.minimum(least, recognition.sims(with_each[held], 1))
        yield Round(Did.ADD, best, moves, best)


def rounds(panel: Panel, most_splits: int, seed: list[int]) -> Iterator[Round]:
    """Keep the shortest start of the additions that has the best recognition, and then make it as coarse as may be."""
    recognition = Recognition(panel.splits(most_splits, seed))
    offered = [a for a in attributes_by_name(panel.system) if not p_of(panel.signal_test(a)) > LEVEL]
    start, *added = _additions(recognition, offered)
    yield from (start, *added)
    if not added:
        return
    starts = tuple(one.held for one in added)
    held = best_of(starts)
    floor = SHARE_OF_THE_BEST * held.score
    yield Round(Did.KEEP_THE_START, held, starts, held)
    for attribute in reversed(order_of_adding(starts)[: len(held.choice.attributes)]):
        for scale in range(2, panel.system.depths[attribute] + 1):
            choice = held.choice.setting(attribute, scale)
            coarser = Scored(choice, recognition.of(recognition.least(choice)))
            is_made = coarser.score >= floor
            held = coarser if is_made else held
            yield Round(Did.COARSEN, held, (coarser,), coarser, floor)
            if not is_made:
                break


def order_of_adding(starts: tuple[Scored, ...]) -> list[int]:
    return list(dict.fromkeys(attribute for start in starts for attribute in start.choice.attributes))


@dataclass(frozen=True)
class HeldOut:
    """The search on half of the raters, judged against the other half."""

    choice: Choice
    on_kept: float
    on_all: float
    by_chance: float


def held_out(panel: Panel, tests: int, most_splits: int, seed: int) -> Iterator[HeldOut]:
    """A small panel has fewer splits than `tests`, so each half of each split chooses in turn."""
    splits = panel.splits(tests, [seed, 2])
    choosers = [(split, second) for second in (False, True) for split in range(splits.count)]
    for split, second in tracked(choosers if splits.count < tests else choosers[:tests], later("Testing the advice")):
        counted = splits.has_ratings[split]
        if np.count_nonzero(counted) < 2:
            continue
        halves = splits.half(split, second), splits.half(split, not second)
        *_, last = rounds(halves[0], most_splits, [seed, 3, split])
        choice = last.held.choice
        on_all = judged(halves, counted, panel.system.choose())
        yield HeldOut(choice, judged(halves, counted, choice), on_all, 1 / int(np.count_nonzero(counted)))
