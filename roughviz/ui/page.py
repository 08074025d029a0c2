"""The frame around every page, and the pieces that pages are made of."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from html import escape
from importlib import resources
from typing import Any

import pandas as pd
import plotly.graph_objects as go
import streamlit as st
from streamlit.navigation.page import StreamlitPage

import roughviz as rv
from roughviz.io.files import BUNDLE
from roughviz.model.cells import Bools
from roughviz.model.progress import watched_by
from roughviz.model.words import quoted
from roughviz.plot.display import table_html
from roughviz.plot.style import safe
from roughviz.ui.recorder import Recorder
from roughviz.ui.text import say
from roughviz.ui.view import View, exercise_sizes

_ASSETS = resources.files(__package__)
_STYLE = f"<style>{_ASSETS.joinpath('style.css').read_text('utf-8')}</style>"
_SCRIPT = f"<script>{_ASSETS.joinpath('handouts.js').read_text('utf-8')}</script>"
_PATIENCE = 0.7


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str

    def page(self) -> StreamlitPage:
        path = BUNDLE / "pages" / f"{self.name.replace('-', '_')}.py"
        return st.Page(path, title=self.title, url_path=self.name, default=self is COURSE[0])


COURSE = (
    Lesson("overview", "Overview"),
    Lesson("data", "Data"),
    Lesson("similarity", "Similarity"),
    Lesson("classes", "Classes"),
    Lesson("scale", "Scale"),
    Lesson("reducts", "Reducts"),
    Lesson("tune-alpha", "Tune α"),
    Lesson("approximations", "Approximations"),
    Lesson("exercises", "Exercises"),
    Lesson("check-the-paper", "Check the paper"),
)


class Page(Recorder):
    """One run of one page."""

    def __init__(self, view: View) -> None:
        super().__init__(view.system, _loading(view))
        self.view, self.alpha = view, view.alpha
        self.problem = ""
        """Why the chosen method does not apply, where the default is shown in its place."""
        self._shown = 0

    @cached_property
    def _analysis(self) -> tuple[rv.Result, dict[str, Any]]:
        view, quiet = self.view, Recorder(self.system, "")
        chosen: dict[str, Any] = {
            "alpha": self.alpha,
            "preserve": view.preserve,
            "search": view.search,
            "keep": view.keep,
        }
        for options in (chosen, chosen | {"search": "backward"}):
            try:
                return quiet.call(rv.analyze, self.system, **options), options
            except rv.RoughvizError as error:
                self.problem = f"{error} The default is shown in its place."
        options |= {"preserve": None}
        return quiet.call(rv.analyze, self.system, **options), options

    @property
    def answer(self) -> rv.Result:
        """The result for the view's choices."""
        return self._analysis[0]

    def result(self) -> rv.Result:
        """The same, written into the page's Python."""
        return self.call(rv.analyze, self.system, **self._analysis[1])

    @property
    def preserve(self) -> str | None:
        preserve: str | None = self._analysis[1]["preserve"]
        return preserve

    def switch_system(self, system: rv.System, loading: str) -> None:
        """For a page about a system other than the sidebar's."""
        Recorder.__init__(self, system, loading)
        self.stamp = rv.stamp(rv.analyze(system))

    def exact_result(self) -> rv.Result:
        """For what is defined with no loss only. Downloads are stamped to match from here on."""
        result = self.call(rv.analyze, self.system, alpha=self.alpha, preserve=self.preserve)
        self.stamp = rv.stamp(result)
        return result

    @cached_property
    def stamp(self) -> str:
        return rv.stamp(self.answer)

    def heading(self, title: str, definition: str) -> None:
        """Both are the app's own Markdown."""
        st.title(title, anchor=False)
        st.markdown(definition)
        for notice in self.view.notices:
            say(notice, "warning")
        self.view.notices = []

    def tabs(self, options: dict[str, str]) -> str:
        """A choice among the page's pictures, by the names that they have in a link. Only the chosen one is made."""
        view = self.view
        if view.tab and view.tab not in options:
            say(f"There is no view {quoted(view.tab)} here, so the first is shown." * view.followed_link, "warning")
            view.tab = ""
        tab = view.tab or next(iter(options))
        if len(options) > 1:
            binding = view.bind("tab", tab, f"-{view.page}", then=view.restart)
            st.segmented_control(
                "View", options, format_func=options.__getitem__, required=True, label_visibility="collapsed", **binding
            )
        return tab

    def hidden(self) -> bool:
        """Whether to leave out something that gives the answer away."""
        if self.view.predict:
            say("This would give the answer away, so it is hidden while Predict is on.", "note")
        return self.view.predict

    def figure(self, figure: go.Figure, name: str, on_click: Callable[[Any], None] | None = None, of: str = "") -> None:
        """`name` is for the file and for screen readers; `of` joins the stamp; `on_click` gets a point's data."""
        self._shown += 1
        key = f"chart-{self.view.page}-{self._shown}"

        wide = any(trace.xaxis == "x2" or trace.yaxis == "y2" for trace in figure.data)

        def clicked() -> None:
            for point in st.session_state[key].selection.points[-1:]:
                if on_click and point.get("customdata") is not None:
                    on_click(point["customdata"])

        with st.container(key=f"figure{'-wide' * wide}-{self._shown}"):
            config = {"displayModeBar": False}
            clicks: dict[str, Any] = {"on_select": clicked, "selection_mode": "points"} if on_click else {}
            st.plotly_chart(figure, theme=None, key=key, config=config, alt=name, **clicks)
            stamp = safe(self.stamp) + (of and "<br>" + safe(of, 100))
            data = f'data-name="{_file_name(name)}" data-stamp="{escape(stamp)}"'
            buttons = (
                f'<button data-save="{kind}" {data} aria-label="Save {name} as {kind}">{kind.upper()}</button>'
                for kind in ("svg", "png")
            )
            st.html(f'<div class="save">{"".join(buttons)}</div>')

    def table(
        self,
        shown: pd.DataFrame,
        name: str,
        total: int | None = None,
        whole: Callable[[], pd.DataFrame] | None = None,
        height: int = 400,
        lit: Bools | None = None,
        unbroken: bool = False,
        downloads: bool = True,
    ) -> None:
        """`shown` is some of `total` rows; `whole` makes them all, and is called only for a download."""
        kind = "sheet unbroken" if unbroken else "sheet"
        frame = f'class="{kind}" style="max-height: {height}px" tabindex="0" role="region" aria-label="{name}"'
        st.html(f"<div {frame}>{table_html(shown, total, lit)}</div>")
        if downloads:
            self.downloads(whole or (lambda: shown), name, total)

    def downloads(self, whole: Callable[[], pd.DataFrame], name: str, total: int | None = None) -> None:
        self._shown += 1
        stamp = self.stamp

        def write(writer: Callable[[pd.DataFrame, str], str], encoding: str) -> Callable[[], bytes]:
            def content() -> bytes:
                table = whole()
                cut = f"; {len(table):,} of {total:,} rows" if total and total > len(table) else ""
                return writer(table, stamp + cut).encode(encoding)

            return content

        with st.container(horizontal=True, horizontal_alignment="right", key=f"downloads-{self._shown}"):
            # Excel takes CSV for UTF-8 only if it starts with the mark.
            for label, suffix, content in (
                ("CSV", "csv", write(rv.to_csv, "utf-8-sig")),
                ("LaTeX", "tex", write(rv.to_latex, "utf-8")),
            ):
                file_name, key = f"{_file_name(name)}.{suffix}", f"{suffix}-{self._shown}"
                st.download_button(label, content, file_name, type="tertiary", on_click="ignore", key=key)


def _file_name(name: str) -> str:
    return name.lower().replace("α", "alpha").replace(" ", "-")


def _loading(view: View) -> str:
    if sizes := exercise_sizes(view.example):
        return f"rv.exercise{sizes}"
    if view.draft.origin is not None and view.example in rv.EXAMPLES and view.system is rv.example(view.example):
        return f"rv.example({view.example!r})"
    return f"rv.load({system_file_name(view.system)!r})  # download it from the Data page"


def system_file_name(system: rv.System) -> str:
    return "".join(c if c.isalnum() else "-" for c in system.title or "system")[:60] + ".toml"


def current_page() -> Page:
    page: Page = st.session_state.page
    return page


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


def run_page(chosen: StreamlitPage, sidebar: Callable[[Page], None]) -> None:
    position = next(n for n, lesson in enumerate(COURSE) if lesson.title == chosen.title)
    view = View.of_session()
    view.arrive(COURSE[position].name)
    st.html(_STYLE)
    page = st.session_state.page = Page(view)
    with _progress_bar():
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
            st.code("\n".join(page.lines), "python", wrap_lines=True)
    for lesson in COURSE[position + 1 : position + 2]:
        onward.page_link(lesson.page(), label=f"Next: {lesson.title}")
    with st.container(key="hidden"):
        st.html(_SCRIPT, unsafe_allow_javascript=True)
