"""Figures and tables on a page, each with its downloads."""

import textwrap
from collections import Counter
from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

import pandas as pd
import plotly.graph_objects as go
import streamlit as st
from plotly.io.json import to_json_plotly

import roughviz as rv
from roughviz.model.language import ENGLISH, Words, later, speaking, tr
from roughviz.model.markup import Styles, table_html
from roughviz.model.words import sentences
from roughviz.plot.style import safe
from roughviz.ui import relay, widgets
from roughviz.ui.component import mount
from roughviz.ui.memory import app_time_limit
from roughviz.ui.text import say


class Canvas:
    """Each thing that it draws has a `name`, for screen readers and stamps. The English name also names its file."""

    def __init__(self, stamp: str) -> None:
        self.stamp = stamp
        """It heads every download. A page sets it anew before it shows something that it does not describe."""
        self.about = ""
        """The choices that all that follows depends on, such as the attributes. Every download states them too."""
        self._times_shown: Counter[str] = Counter()

    def _key(self, file_name: str) -> str:
        self._times_shown[file_name] += 1
        return f"{file_name}-{self._times_shown[file_name]}"

    def _what(self, name: Words, of: str) -> str:
        details = of or self.about
        return tr("{name}, {details}", name=name, details=details) if details else str(name)

    def figure(
        self, figure: go.Figure, name: Words, on_click: Callable[[Any], None] | None = None, of: str = ""
    ) -> None:
        """`of` replaces `about`, and `on_click` gets a point's data."""
        file_name = _file_name(name)
        key = f"figure-{self._key(file_name)}"
        spec = figure.to_dict()
        if on_click:
            relay.on(key, on_click)
        panels = any(trace.get("xaxis") == "x2" or trace.get("yaxis") == "y2" for trace in spec["data"])
        caption = textwrap.wrap(self._what(name, of), 100, max_lines=3)
        data = {
            "figure": to_json_plotly(spec),
            "height": spec["layout"]["height"],
            "wide": panels and not on_click,  # what is clicked must be seen whole
            "clicks": bool(on_click),
            "name": str(name),
            "saves": {kind: tr("Save {figure} as {kind}", figure=name, kind=kind) for kind in ("svg", "png")},
            "file": file_name,
            "stamp": [safe(line) for line in (self.stamp, *caption)],
        }
        mount("figure", key, data)

    def sheet(
        self,
        shown: pd.DataFrame,
        name: Words,
        total: int | None = None,
        height: int = 400,
        styles: Styles | None = None,
        look: str = "",
    ) -> None:
        """A table with no downloads. `look` holds CSS classes: `unbroken`, `compact`, `sets`."""
        frame = f'class="sheet {look}" style="max-height: {height}px" tabindex="0" role="region"'
        st.html(f'<div {frame} aria-label="{escape(str(name))}">{table_html(shown, total, styles)}</div>')

    def table(
        self,
        shown: pd.DataFrame,
        name: Words,
        total: int | None = None,
        whole: Callable[[], pd.DataFrame] | None = None,
        height: int = 400,
        styles: Styles | None = None,
        look: str = "",
        of: str = "",
    ) -> None:
        """`shown` is some of `total` rows; `whole` makes them all, and is called only for a download."""
        self.sheet(shown, name, total, height, styles, look)
        self.downloads(whole or (lambda: shown), name, total, of)

    def excerpt(self, excerpt: rv.Excerpt) -> None:
        self.sheet(excerpt.table, later("Data table"), styles=excerpt.styles, look="unbroken compact")
        say(sentences(excerpt.legend, excerpt.note), "small")

    def downloads(self, whole: Callable[[], pd.DataFrame], name: Words, total: int | None = None, of: str = "") -> None:
        file_name = _file_name(name)
        key = self._key(file_name)
        stamp = tr("{table}. {stamp}", table=self._what(name, of), stamp=self.stamp)

        def content(writer: Callable[[pd.DataFrame, str], str], encoding: str) -> bytes:
            with app_time_limit():
                table = whole()
            heading = stamp
            if total and total > len(table):
                heading = tr("{stamp}; {rows:,} of {total:,} rows", stamp=stamp, rows=len(table), total=total)
            return writer(table, heading).encode(encoding)

        csv = partial(content, rv.to_csv, "utf-8-sig")  # Excel takes CSV for UTF-8 only if it starts with the mark
        latex = partial(content, rv.to_latex, "utf-8")
        with st.container(horizontal=True, horizontal_alignment="right", key=f"downloads-{key}"):
            widgets.download(f"csv-{key}", "CSV", csv, f"{file_name}.csv", type="tertiary")
            widgets.download(f"tex-{key}", "LaTeX", latex, f"{file_name}.tex", type="tertiary")


def _file_name(name: Words) -> str:
    with speaking(ENGLISH):
        return str(name).lower().replace("α", "alpha").replace(" ", "-")
