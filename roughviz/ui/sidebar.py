"""The system, α and the answer, on every page."""

from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.io.draft import Draft
from roughviz.io.formats.file import File
from roughviz.io.options import Options
from roughviz.model.words import exact
from roughviz.theory.similarities import alpha_matters
from roughviz.ui.course import LESSONS
from roughviz.ui.page import Page
from roughviz.ui.text import say
from roughviz.ui.view import View

_DATA_PAGE = LESSONS["data"]


def open_file(view: View, file: File, options: Options | None = None) -> None:
    st.session_state.picked = ""
    view.change(lambda bench: bench.attempt(lambda: Draft.of_file(file, options), wait=True), new=True)


def upload_box(view: View, place: str) -> None:
    """An upload is read at once and the box is emptied, since Streamlit forgets its file on a page switch."""
    upload = st.file_uploader(
        "A table or a system file", key=f"upload-{place}-{view.bench.version}", label_visibility="collapsed"
    )
    if upload is not None:
        open_file(view, File(upload.name, upload.getvalue()))
        if view.page != _DATA_PAGE.name:
            st.switch_page(_DATA_PAGE.page())
        view.tab = ""
        st.rerun()


def _offer_bins(page: Page) -> None:
    view = page.view

    def put_in_bins() -> None:
        view.change(lambda bench: bench.attempt(lambda: view.draft.with_ladders_of(rv.propose_scales(view.system))))

    if page.analysis.result.needs_bins:
        st.button("Put the numbers in bins", on_click=put_in_bins)


def sidebar(page: Page) -> None:
    view, system = page.view, page.system
    if st.session_state.get("example-widget") != view.example:
        st.session_state["example-widget"] = view.example
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        st.selectbox(
            "System",
            view.names,
            key="example-widget",
            on_change=lambda: view.switch_to(st.session_state["example-widget"]),
        )
        with st.popover("Upload", key=f"uploads-{view.bench.version}"):
            upload_box(view, "sidebar")
    # Each part has its own container, so that one that grows does not move, and so redraw, those below it.
    with st.container():
        _alpha(view, system)
    with st.container():
        _answer(page)
    with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
        st.toggle(
            "Predict", help="Hide the answer, and ask before each step.", **view.bind("predict", then=view.restart)
        )
        if not view.predict:
            report = partial(rv.report, page.analysis.result)
            st.download_button(
                "Report",
                report,
                "roughviz-report.html",
                "text/html",
                on_click="ignore",
                help="One HTML file that works offline.",
            )


def _answer(page: Page) -> None:
    view = page.view
    if view.predict:
        say("The answer is hidden while Predict is on.", "note")
    else:
        say(page.analysis.result.answer, "answer")
        say(page.analysis.result.preserved if page.system.decision else "", "small")
        for caution in page.analysis.result.cautions:
            say(caution, "warning")
        _offer_bins(page)
    say(page.analysis.problem, "warning")
    if view.keep < 1:
        st.button("Accept no loss", on_click=partial(setattr, view, "keep", 1.0))
    if view.draft.proposals and view.page != _DATA_PAGE.name:
        say("The Data page has remarks on how this table was read.", "warning")


def _alpha(view: View, system: rv.System) -> None:
    if not alpha_matters(system):
        say("α changes nothing here: no cell holds two values, so every similarity is 0 or 1.", "small")
        return
    st.slider("α: how similar is similar", 0.01, 1.0, step=0.01, **view.bind("alpha", max(view.alpha, 0.01)))

    def typed() -> None:
        text = st.session_state["alpha-typed"]
        try:
            view.alpha = system.threshold(float(text.replace(",", ".")))
        except ValueError:
            view.notices = [f"α must be a number above 0 and at most 1, not “{text}”. It stays at {exact(view.alpha)}."]

    if st.session_state.get("alpha-typed") != exact(view.alpha):
        st.session_state["alpha-typed"] = exact(view.alpha)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.text("Exact α")
        st.text_input("Exact α", key="alpha-typed", on_change=typed, label_visibility="collapsed")
    if system.moments:
        with st.container(horizontal=True, gap="xsmall"):
            for position, (alpha, _) in enumerate(system.moments[:8]):
                st.button(
                    exact(alpha),
                    f"moment-{position}",
                    on_click=partial(setattr, view, "alpha", float(alpha)),
                    type="primary" if alpha == view.alpha else "secondary",
                )
        say("" if view.predict or view.keep < 1 else dict(system.moments).get(view.alpha, ""), "small")
