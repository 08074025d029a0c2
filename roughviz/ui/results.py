"""Results that several pages show in the same way."""

import pandas as pd

from roughviz.granules.budget import MOST_RESULTS
from roughviz.reduction.loss import Loss
from roughviz.ui.page import Page
from roughviz.ui.text import say

SECONDS = 3.0
"""The app's budget for a list: less than a script's, as someone is waiting."""
_ROWS, _DOWNLOADED_PAIRS = 100, 10_000


def listed(page: Page, table: pd.DataFrame, name: str, complete: bool) -> None:
    if not complete:
        say(
            f"The list is cut short at its budget of {MOST_RESULTS:,} or {SECONDS:g} seconds. There may be more.",
            "warning",
        )
    table = table.set_axis(pd.RangeIndex(1, len(table) + 1))
    page.table(table.head(_ROWS), name, len(table), lambda: table, height=330)


def lost_pairs(page: Page, loss: Loss, lead: str = "") -> None:
    say(lead + loss.sentence, "warning" if loss.lost else "answer")
    if loss.lost:
        pairs = page.call(loss.pairs, 20)
        page.table(pairs, "Confused pairs", loss.lost, lambda: loss.pairs(_DOWNLOADED_PAIRS), height=220)
