"""The frame around every page."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st
from streamlit.navigation.page import StreamlitPage

import roughviz as rv
from roughviz.explain.excerpt import LIT_STYLE
from roughviz.model.progress import watched_by
from roughviz.ui.component import asset
from roughviz.ui.course import COURSE, LESSONS
from roughviz.ui.page import Page
from roughviz.ui.sidebar import sidebar
from roughviz.ui.text import say
from roughviz.ui.view import View

_STYLE = f"<style>{asset('style.css')}</style>{LIT_STYLE}"
_SCRIPT = f"<script>{asset('handouts.js')}</script>"
_PATIENCE = 0.7


@contextmanager
def _progress_bar() -> Iterator[None]:
    """Shown only once the work has taken a while. Each update also lets Streamlit drop a run that is out of date."""
    place, last = st.container(key="progress").empty(), time.monotonic() + _PATIENCE

    def show(doing: str, done: float) -> None:
        nonlocal last
        if time.monotonic() > last:
            last = time.monotonic() + 0.2
            place.progress(done, f"{doing} …")

    with watched_by(show):
        yield
    place.empty()


def run_page(chosen: StreamlitPage) -> None:
    lesson = LESSONS.get(chosen.url_path, COURSE[0])
    view = View.of_session()
    view.arrive(lesson.name)
    st.html(_STYLE)
    with _progress_bar():
        page = st.session_state.page = Page.of(view)
        with st.sidebar:
            sidebar(page)
        try:
            with st.container():
                chosen.run()
        except rv.RoughvizError as error:
            say(str(error), "error")
    view.write_link()
    code, onward = st.columns([4, 1], vertical_alignment="top")
    with code.expander("Show the Python", key="python", on_change="rerun"):
        if st.session_state.get("python"):
            st.code("\n".join(page.script.lines), "python", wrap_lines=True)
    for following in COURSE[COURSE.index(lesson) + 1 :][:1]:
        onward.page_link(following.page(), label=f"Next: {following.title}")
    with st.container(key="hidden"):
        st.html(_SCRIPT, unsafe_allow_javascript=True)
