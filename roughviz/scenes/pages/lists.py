"""Results that several pages show in the same way."""

import pandas as pd

from roughviz.core.engine.budget import MOST_RESULTS
from roughviz.scenes.pieces import Said, Scene, with_downloads
from roughviz.text.language import Words, tr

SECONDS = 3.0
"""A page's budget for a list. It is less than a script's, as someone is waiting."""
SECONDS_IN_ALL = 15.0
"""The budget for work that is made of many lists."""
_ROWS = 100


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
