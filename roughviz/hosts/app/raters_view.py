"""The raters of the system on show, and a way to leave out one who is at odds."""

from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.explain.evidence.raters import at_odds, definitions, verdict_on_raters, why_not_compared
from roughviz.explain.stamp import stamp_of
from roughviz.hosts.app import widgets
from roughviz.hosts.app.page import Page
from roughviz.hosts.app.text import say
from roughviz.scenes import commands
from roughviz.scenes.pieces import Picture, with_downloads
from roughviz.scenes.view import View
from roughviz.text.language import later, tr
from roughviz.text.words import listing, sentences, shortened

_MOST_BUTTONS = 4
_MOST_ROWS = 500


def show_raters(page: Page) -> None:
    system = page.system
    if not system.raters:
        how = tr(
            "This system does not know who gave each rating. If your file has a column of raters, open the Data page, "
            "click the role above that column, and choose “Rater”. The example jams knows its raters."
        )
        say(how, "note")
        return
    page.stamp = stamp_of(system)
    say(verdict_on_raters(system))
    if why_not_compared(system):
        return
    page.draw(Picture(page.call(rv.plot.raters, system), later("Level and agreement of the raters")))
    table = page.call(rv.raters, system, printed=True)
    left, right = st.columns(2, gap="medium")
    with left:
        page.draw(
            with_downloads(table[:_MOST_ROWS], later("Raters"), len(table), lambda: table, height=260, look="compact")
        )
    with right:
        say(definitions(system), "small")


def _leave_out(view: View, name: str) -> None:
    # A click can come twice before the button has gone.
    commands.change(view, lambda draft: draft if name in draft.options.without_raters else draft.without_rater(name))


def leave_out_buttons(page: Page) -> None:
    """One for each of the raters who are most at odds. Once one is left out, Undo is offered here too.

    Any change that the page was refused is explained above them.
    """
    view = page.view
    history = view.work.history
    left_out = view.latest.options.without_raters
    was_the_last_change = len(history) > 1 and len(history[-2].options.without_raters) < len(left_out)
    names = list(at_odds(page.system))[:_MOST_BUTTONS]
    if view.latest.problems and (names or was_the_last_change):
        cannot = tr("The last change to the table cannot be read, so this page shows the table as it was.")
        say(sentences(cannot, view.latest.problems[0].text), "warning")
        names = []
    if view.bench.refusal:
        say(view.bench.refusal[0].text, "error")
    if not names and not left_out:
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        for name in names:
            label = tr("Leave out {rater}", rater=_as_a_label(name))
            widgets.button(f"leave-out-rater-{page.system.raters.index(name)}", label, partial(_leave_out, view, name))
        if left_out and not view.latest.problems:
            say(tr("Left out the ratings by {raters}.", raters=listing(left_out)), "small")
        if was_the_last_change:
            widgets.button("undo-leave-out", tr("Undo"), partial(commands.undo, view))


def _as_a_label(name: str) -> str:
    """A label is Markdown, so any but the plainest name stands in it as code, which nothing acts on."""
    if name.isalnum():
        return shortened(name, 24)
    return "`" + shortened(" ".join(name.split()), 24).replace("`", "ˋ") + "`"
