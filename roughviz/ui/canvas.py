"""Figures and tables on a page, each with its downloads."""

import textwrap
from collections import Counter
from collections.abc import Callable
from typing import Any

import pandas as pd
import plotly.graph_objects as go
import streamlit as st
from plotly.io.json import to_json_plotly

import roughviz as rv
from roughviz.model.markup import Styles, table_html
from roughviz.plot.style import safe
from roughviz.ui import relay
from roughviz.ui.component import mount
from roughviz.ui.memory import app_time_limit
from roughviz.ui.text import say


class Canvas:
    def __init__(self, stamp: str) -> None:
        self.stamp = stamp
        """It heads every download. A page sets it anew before it shows something that it does not describe."""
        self.about = ""
        """The choices that all that follows depends on, such as the attributes. Every download states them too."""
        self._times_shown: Counter[str] = Counter()

    def _key(self, name: str) -> str:
        self._times_shown[name] += 1
        return f"{_file_name(name)}-{self._times_shown[name]}"

    def _what(self, name: str, of: str) -> str:
        return ", ".join(filter(None, [name, of or self.about]))

    def figure(self, figure: go.Figure, name: str, on_click: Callable[[Any], None] | None = None, of: str = "") -> None:
        """`name` is for the file and for screen readers; `of` replaces `about`; `on_click` gets a point's data."""
        key, spec = f"figure-{self._key(name)}", figure.to_dict()
        if on_click:
            relay.on(key, on_click)
        panels = any(trace.get("xaxis") == "x2" or trace.get("yaxis") == "y2" for trace in spec["data"])
        data = {
            "figure": to_json_plotly(spec),
            "height": spec["layout"]["height"],
            "wide": panels and not on_click,  # what is clicked must be seen whole
            "clicks": bool(on_click),
            "name": name,
            "file": _file_name(name),
            "stamp": [safe(self.stamp), *map(safe, textwrap.wrap(self._what(name, of), 100, max_lines=3))],
        }
        mount("figure", key, data)

    def sheet(
        self,
        shown: pd.DataFrame,
        name: str,
        total: int | None = None,
        height: int = 400,
        styles: Styles | None = None,
        look: str = "",
    ) -> None:
        """A table with no downloads. `look` holds CSS classes: `unbroken`, `compact`, `sets`."""
        frame = f'class="sheet {look}" style="max-height: {height}px" tabindex="0" role="region" aria-label="{name}"'
        st.html(f"<div {frame}>{table_html(shown, total, styles)}</div>")

    def table(
        self,
        shown: pd.DataFrame,
        name: str,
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
        self.sheet(excerpt.table, "Data table", styles=excerpt.styles, look="unbroken compact")
        say(f"{excerpt.legend} {excerpt.note}".strip(), "small")

    def downloads(self, whole: Callable[[], pd.DataFrame], name: str, total: int | None = None, of: str = "") -> None:
        key, stamp = self._key(name), f"{self._what(name, of)}. {self.stamp}"

        def write(writer: Callable[[pd.DataFrame, str], str], encoding: str) -> Callable[[], bytes]:
            def content() -> bytes:
                with app_time_limit():
                    table = whole()
                cut = f"; {len(table):,} of {total:,} rows" if total and total > len(table) else ""
                return writer(table, stamp + cut).encode(encoding)

            return content

        with st.container(horizontal=True, horizontal_alignment="right", key=f"downloads-{key}"):
            # Excel takes CSV for UTF-8 only if it starts with the mark.
            for label, suffix, content in (
                ("CSV", "csv", write(rv.to_csv, "utf-8-sig")),
                ("LaTeX", "tex", write(rv.to_latex, "utf-8")),
            ):
                file_name = f"{_file_name(name)}.{suffix}"
                st.download_button(label, content, file_name, type="tertiary", on_click="ignore", key=f"{suffix}-{key}")


def _file_name(name: str) -> str:
    return name.lower().replace("α", "alpha").replace(" ", "-")
