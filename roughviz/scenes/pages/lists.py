"""Results that several pages show in the same way."""

from functools import partial

import pandas as pd

from roughviz.core.engine.budget import MOST_RESULTS
from roughviz.explain.reduction.loss import Loss
from roughviz.scenes.pieces import Said, Scene, with_downloads
from roughviz.scenes.stage import Stage
from roughviz.text.language import Words, later, tr
from roughviz.text.words import names_and_scales, sentences

SECONDS = 3.0
"""A page's budget for a list. It is less than a script's, as someone is waiting."""
SECONDS_IN_ALL = 15.0
"""The budget for work that is made of many lists."""
_ROWS = 100
_DOWNLOADED_PAIRS = 10_000


def listed(answers: pd.DataFrame, name: Words, complete: bool) -> Scene:
    if not complete:
        notice = tr(
            "The list is cut short at {answers:,} answers or {seconds:g} seconds. There may be more.",
            answers=MOST_RESULTS,
            seconds=SECONDS,
        )
        yield Said(notice, "warning")
    numbered = answers.set_axis(pd.RangeIndex(1, len(answers) + 1))
    yield with_downloads(numbered.head(_ROWS), name, len(numbered), lambda: numbered, height=330)


def lost_pairs(stage: Stage, loss: Loss, lead: str = "") -> Scene:
    yield Said(sentences(lead, loss.sentence), "warning" if loss.lost else "answer")
    if loss.lost:
        pairs = stage.call(loss.pairs, 20, printed=True)
        whole = partial(loss.pairs, _DOWNLOADED_PAIRS, printed=True)
        of = tr("on {attributes}", attributes=names_and_scales(stage.system.named(loss.choice)))
        yield with_downloads(pairs, later("Confused pairs"), loss.lost, whole, height=220, of=of)
