"""The system, α and the answer, on every page."""

from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.explain.terms import title_of
from roughviz.io.draft import Draft
from roughviz.io.examples import ABOUT
from roughviz.io.formats.file import File
from roughviz.io.options import Options
from roughviz.io.remarks import offer
from roughviz.model.language import later
from roughviz.model.words import exact
from roughviz.theory.similarities import alpha_matters
from roughviz.ui import relay
from roughviz.ui.controls import one_of, why_alpha_is_idle
from roughviz.ui.course import LESSONS
from roughviz.ui.page import Page
from roughviz.ui.results import shown_if_refused
from roughviz.ui.server import SHELF
from roughviz.ui.slider import slider
from roughviz.ui.text import say, say_all
from roughviz.ui.view import View

_DATA_PAGE = LESSONS["data"]
_QUICK_REPORT_CELLS = 2_000


def open_file(view: View, file: File, options: Options | None = None) -> None:
    view.picked = ""
    view.change(lambda: Draft.of_file(file, options), new=True, wait=True)


def upload_box(view: View, place: str) -> None:
    """An upload is read at once and the box is emptied, since Streamlit forgets its file on a page switch."""
    key = f"upload-{place}-{view.bench.version}"
    upload = st.file_uploader("A table or a system file", key=key, label_visibility="collapsed")
    if upload is not None:
        open_file(view, File(upload.name, upload.getvalue()))
        if view.page != _DATA_PAGE.name:
            st.switch_page(_DATA_PAGE.page())
        view.tab = ""
        st.rerun()


def _label(view: View, name: str) -> str:
    if name in view.bench.own:
        return f"{name}: {view.bench.own[name].draft.system.title}".removesuffix(": ")
    return f"{name}: {ABOUT[name].title}" if name in ABOUT and name not in SHELF else name


def sidebar(page: Page) -> None:
    view, system = page.view, page.system
    one_of("System", {name: _label(view, name) for name in view.names}, view.example, view.switch_to)
    about = ABOUT[view.example].teaches if view.example in ABOUT and view.example not in SHELF else ""
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        say(str(about) or f"{system.summary}.", "small")
        with st.popover("Upload", key=f"uploads-{view.bench.version}"):
            upload_box(view, "sidebar")
    # Each part has its own container, so that one that grows does not move, and so redraw, those below it.
    with st.container():
        _alpha(view, system)
    with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
        hint = "Hide the answer, and ask before each step."
        st.toggle("Predict", help=hint, **view.bind("predict", then=view.restart))
        if not view.predict:
            with shown_if_refused():
                _report(page)
    with st.container():
        with shown_if_refused():
            _answer(page)
        if view.keep < 1:
            st.button("Accept no loss", on_click=partial(setattr, view, "keep", 1.0))
        if view.draft.proposals and view.page != _DATA_PAGE.name:
            say("The Data page has questions about how this table was read.", "warning")


def _report(page: Page) -> None:
    """A download cannot show progress or be stopped. So a large system's report is first made within a run."""
    hint, name = "One HTML file that works offline.", "roughviz-report.html"

    def make() -> str:
        return rv.report(page.analysis.result)

    if len(page.system) * len(page.system.names) <= _QUICK_REPORT_CELLS:
        st.download_button("Report", make, name, "text/html", "report", hint, "ignore")
        return
    place, subject = st.empty(), (page.system.token, page.view.settings)
    made = st.session_state.get("made-report", {})
    if subject not in made and place.button("Report", "make-report", hint):
        made = st.session_state["made-report"] = {subject: make()}
    if subject in made:
        place.download_button("Download", made[subject], name, "text/html", "report", hint, "ignore", type="primary")


def _answer(page: Page) -> None:
    view, result = page.view, page.analysis.result
    if view.predict:
        say("The answer is hidden while Predict is on.", "note")
    else:
        say_all(
            (result.answer, "caution" if result.noise else "answer"),
            (result.preserved if page.system.decision else "", "small"),
            *((caution, "warning") for caution in result.cautions),
            (dict(page.system.moments).get(view.alpha, "") if view.keep == 1 else "", "small"),
        )
        if result.noise and len(result.no_signal) < len(page.system.names):
            without = offer(later("Leave out what shows no signal"), ignore=result.no_signal).applied_to(
                view.draft.options
            )
            leave_out = partial(view.change, partial(view.draft.with_options, without))
            st.button("Leave out what shows no signal", on_click=leave_out)
        if result.needs_bins:
            binned = partial(view.change, lambda: view.draft.with_ladders_of(rv.propose_scales(view.system)))
            st.button("Put the numbers in bins", on_click=binned)
    say(page.analysis.problem, "warning")


def _alpha(view: View, system: rv.System) -> None:
    if system.similarity != rv.System.similarity:
        say(f"With {title_of(system)}.", "small")
    if not alpha_matters(system):
        say(why_alpha_is_idle(system), "small")
        return
    slider(view)
    if system.moments:
        with st.container(horizontal=True, gap="xsmall"):
            for position, (alpha, _) in enumerate(system.moments[:8]):
                go, look = (
                    partial(setattr, view, "alpha", float(alpha)),
                    "primary" if alpha == view.alpha else "secondary",
                )
                relay.button(exact(alpha), f"moment-{position}", go, type=look)
