"""Results that several pages show in the same way."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import pandas as pd

import roughviz as rv
from roughviz.core.engine.budget import MOST_RESULTS
from roughviz.hosts.app.memory import app_time_limit
from roughviz.hosts.app.page import Page
from roughviz.hosts.app.text import say
from roughviz.text.language import Words, later, tr
from roughviz.text.words import names_and_scales, sentences

SECONDS = 3.0
"""The app's budget for a list. It is less than a script's, as someone is waiting."""
SECONDS_IN_ALL = 15.0
"""The budget for work that is made of many lists."""
_ROWS = 100
_DOWNLOADED_PAIRS = 10_000


@contextmanager
def shown_if_refused() -> Iterator[None]:
    """A refusal, or the end of the time, ends this part of the page and no other."""
    try:
        with app_time_limit(calculations=2):
            yield
    except rv.RoughvizError as error:
        say(str(error), "error")


def listed(page: Page, table: pd.DataFrame, name: Words, complete: bool, height: int = 330) -> None:
    if not complete:
        notice = tr(
            "The list is cut short at {answers:,} answers or {seconds:g} seconds. There may be more.",
            answers=MOST_RESULTS,
            seconds=SECONDS,
        )
        say(notice, "warning")
    table = table.set_axis(pd.RangeIndex(1, len(table) + 1))
    page.canvas.table(table.head(_ROWS), name, len(table), lambda: table, height=height)


def lost_pairs(page: Page, loss: rv.Loss, lead: str = "") -> None:
    say(sentences(lead, loss.sentence), "warning" if loss.lost else "answer")
    if loss.lost:
        pairs = page.script.call(loss.pairs, 20, printed=True)
        whole = partial(loss.pairs, _DOWNLOADED_PAIRS, printed=True)
        of = tr("on {attributes}", attributes=names_and_scales(page.system.named(loss.choice)))
        page.canvas.table(pairs, later("Confused pairs"), loss.lost, whole, height=220, of=of)
