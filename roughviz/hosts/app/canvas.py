"""Figures and tables on a page, each with its downloads."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

import roughviz as rv
from roughviz.core.model.marks import DO_NOT_CARE
from roughviz.hosts.app import relay, widgets
from roughviz.hosts.app.component import mount
from roughviz.hosts.app.memory import app_time_limit, remembered
from roughviz.scenes.pieces import Columns, Picture, Scene, Table, described, file_name_of, of_excerpt
from roughviz.tables.reading.lers_file import lers_text
from roughviz.text.language import Words, tr
from roughviz.text.markup import Styles


def _lers_download(system: rv.System, key: str, file_name: str) -> None:
    text = remembered(system, "LERS", partial(lers_text, system))
    why_not = tr("LERS needs a decision and plain names and values. The system file keeps this table as it is.")
    hint = None if text else why_not
    widgets.download(
        f"lers-{key}", "LERS", lambda: text, f"{file_name}.d", type="tertiary", disabled=not text, help=hint
    )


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

    def draw(self, scene: Scene) -> None:
        for piece in scene:
            if isinstance(piece, Columns):
                self._columns(piece)
            elif isinstance(piece, Picture):
                self.figure(piece.figure, piece.name, piece.on_click, piece.of)
            elif html := piece.html:
                st.html(html)
            if isinstance(piece, Table) and piece.whole:
                self.downloads(piece.whole, piece.name, piece.total, data_of=piece.data_of)

    def _columns(self, piece: Columns) -> None:
        if piece.last_first:
            places = st.container(key="code-and-state").columns(piece.widths)
        else:
            places = st.columns(piece.widths, gap="medium")
        for place, column in zip(places, piece.columns, strict=True):
            with place:
                self.draw(column)

    def figure(
        self, figure: go.Figure, name: Words, on_click: Callable[[Any], None] | None = None, of: str = ""
    ) -> None:
        """`of` replaces `about`, and `on_click` gets a point's data."""
        key = f"figure-{self._key(file_name_of(name))}"
        if on_click:
            relay.on(key, on_click)
        mount("figure", key, Picture(figure, name, of or self.about, on_click).data(self.stamp))

    def sheet(
        self,
        shown: pd.DataFrame,
        name: Words,
        total: int | None = None,
        height: int = 400,
        styles: Styles | None = None,
        look: str = "",
    ) -> None:
        """A table with no downloads."""
        self.draw([Table(shown, name, total, height, styles, look)])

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
        self.draw(of_excerpt(excerpt))

    def downloads(
        self,
        whole: Callable[[], pd.DataFrame],
        name: Words,
        total: int | None = None,
        of: str = "",
        data_of: rv.System | None = None,
    ) -> None:
        """`data_of` is the system whose own table this is."""
        file_name = file_name_of(name)
        key = self._key(file_name)
        stamp = tr("{table}. {stamp}", table=described(name, of or self.about), stamp=self.stamp)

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
            label = "CSV"
            if data_of and data_of.marks - {DO_NOT_CARE}:
                _lers_download(data_of, key, file_name)
                label = tr("CSV, which merges ?, * and -")
            widgets.download(f"csv-{key}", label, csv, f"{file_name}.csv", type="tertiary")
            widgets.download(f"tex-{key}", "LaTeX", latex, f"{file_name}.tex", type="tertiary")
