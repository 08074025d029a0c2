"""The files that take a while to make."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

import streamlit as st

import roughviz as rv
from roughviz.hosts.app import widgets
from roughviz.hosts.app.memory import app_time_limit
from roughviz.hosts.app.page import Page
from roughviz.hosts.handouts.offline import can_hold
from roughviz.text.language import tr
from roughviz.topics import TOPICS

_QUICK_REPORT_CELLS = 2_000


def _made_first(name: str, label: str, hint: str, subject: Hashable, make: Callable[[], str]) -> None:
    """A download cannot show progress or be stopped. So the file is made within a run, and offered afterwards."""
    place = st.empty()
    made = st.session_state.get(f"made-{name}", {})
    if subject not in made and place.button(label, f"make-{name}", hint):
        made = {subject: make()}
        st.session_state[f"made-{name}"] = made
    if subject in made:
        with place:
            _download(name, hint, tr("Download"), lambda: made[subject], type="primary")


def _download(name: str, hint: str, label: str, make: Callable[[], str], **look: str) -> None:
    widgets.download(name, label, make, f"roughviz-{name}.html", mime="text/html", help=hint, **look)


def report(page: Page) -> None:
    view = page.view
    hint = tr("One HTML file that works offline.")
    wanted: dict[str, Any] = {}
    for topic in TOPICS:
        if topic.for_the_report:
            wanted |= topic.load(topic.for_the_report)(view)

    def make() -> str:
        return rv.report(page.answer, **wanted)

    if len(page.system) * len(page.system.names) <= _QUICK_REPORT_CELLS:
        _download("report", hint, tr("Report"), make)
    else:
        subject = (page.system.token, repr(wanted), view.settings, view.language)
        _made_first("report", tr("Report"), hint, subject, make)


def _interactive(result: rv.Result) -> str:
    with app_time_limit(2):
        return rv.interactive_report(result)


def file_for_students(page: Page) -> None:
    result = page.answer
    if can_hold(result) and not page.view.predict:
        hint = tr("One HTML file in which α slides and the algorithms step, with no network. It holds the data.")
        subject = (page.system.token, page.view.settings, page.view.language)
        _made_first("explorer", tr("Make a file for students"), hint, subject, partial(_interactive, result))
