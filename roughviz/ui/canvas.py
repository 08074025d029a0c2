"""Figures and tables on a page, each with its downloads."""

from collections.abc import Callable
from html import escape
from typing import Any

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

import roughviz as rv
from roughviz.model.markup import Styles, table_html
from roughviz.plot.style import safe
from roughviz.ui.text import say


class Canvas:
    def __init__(self, page: str, stamp: str) -> None:
        self.page, self.stamp = page, stamp
        """`stamp` heads every download. A page sets it anew before it shows something that it does not describe."""
        self._shown = 0

    def figure(self, figure: go.Figure, name: str, on_click: Callable[[Any], None] | None = None, of: str = "") -> None:
        """`name` is for the file and for screen readers; `of` joins the stamp; `on_click` gets a point's data."""
        self._shown += 1
        key = f"chart-{self.page}-{self._shown}"
        wide = any(trace.xaxis == "x2" or trace.yaxis == "y2" for trace in figure.data)

        def clicked() -> None:
            for point in st.session_state[key].selection.points[-1:]:
                if on_click and point.get("customdata") is not None:
                    on_click(point["customdata"])

        with st.container(key=f"figure-wide-{self._shown}" if wide else f"figure-{self._shown}"):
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
    ) -> None:
        """`shown` is some of `total` rows; `whole` makes them all, and is called only for a download."""
        self.sheet(shown, name, total, height, styles, look)
        self.downloads(whole or (lambda: shown), name, total)

    def excerpt(self, excerpt: rv.Excerpt) -> None:
        self.sheet(excerpt.table, "Data table", styles=excerpt.styles, look="unbroken compact")
        say(f"{excerpt.legend} {excerpt.note}".strip(), "small")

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
