"""What a scene is made of. These are plain data, which the app, the notebook and the offline file all draw."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, Literal, TypeAlias

import pandas as pd
import plotly.graph_objects as go
from plotly.io.json import to_json_plotly

from roughviz.core.model.system import System
from roughviz.explain.excerpt import Excerpt
from roughviz.figures.style import broken, safe
from roughviz.text.language import ENGLISH, Text, Words, later, speaking, tr
from roughviz.text.markup import Styles, table_html
from roughviz.text.words import sentences

Tone = Literal["plain", "small", "answer", "caution", "note", "warning", "error"]
_ROLES = {"error": ' role="alert"', "answer": ' role="status"', "caution": ' role="status"'}


@dataclass(frozen=True)
class Said:
    """It may hold a user's text, so it is escaped."""

    text: Text
    tone: Tone = "plain"
    lines: int = 0
    """A sentence that changes with α and stands above a picture always takes this much room."""

    @property
    def html(self) -> str:
        if not self.text and not self.lines:
            return ""
        room = f' style="--lines: {self.lines}"' if self.lines else ""
        return f'<div class="say {self.tone}"{_ROLES.get(self.tone, "")}{room}>{escape(str(self.text))}</div>'


@dataclass(frozen=True)
class Markup:
    html: str


@dataclass(frozen=True)
class Table:
    shown: pd.DataFrame
    name: Words
    total: int | None = None
    """How many rows there are in all."""
    height: int = 400
    styles: Styles | None = None
    look: str = ""
    """CSS classes: `unbroken`, `compact`, `sets`."""
    whole: Callable[[], pd.DataFrame] | None = None
    """It makes all rows, where the table can be downloaded."""
    data_of: System | None = None
    """The system whose own table this is."""

    @property
    def html(self) -> str:
        frame = f'class="sheet {self.look}" style="max-height: {self.height}px" tabindex="0" role="region"'
        table = table_html(self.shown, self.total, self.styles)
        return f'<div {frame} aria-label="{escape(str(self.name))}">{table}</div>'


@dataclass(frozen=True)
class Picture:
    figure: go.Figure
    name: Words
    """For screen readers and stamps. In English, it also names the file of a download."""
    of: str = ""
    """The choices that it depends on, such as the attributes."""
    on_click: Callable[[Any], None] | None = None
    """It gets a point's data."""

    def data(self, *stamp: str) -> dict[str, Any]:
        """For web/drawing.js. The `stamp` heads a download."""
        spec = self.figure.to_dict()
        panels = any(trace.get("xaxis") == "x2" or trace.get("yaxis") == "y2" for trace in spec["data"])
        caption = broken(described(self.name, self.of), 100, max_lines=3)
        return {
            "figure": to_json_plotly(spec),
            "height": spec["layout"]["height"],
            "wide": panels and not self.on_click,  # what is clicked must be seen whole
            "clicks": bool(self.on_click),
            "name": str(self.name),
            "saves": {kind: tr("Save {figure} as {kind}", figure=self.name, kind=kind) for kind in ("svg", "png")},
            "file": file_name_of(self.name),
            "stamp": [safe(line) for line in (*stamp, *caption)],
        }


@dataclass(frozen=True)
class Columns:
    columns: Sequence[Scene]
    widths: Sequence[int] = (1, 1)
    last_first: bool = False
    """Whether the last column comes first on a narrow screen."""


Piece: TypeAlias = Said | Markup | Table | Picture | Columns
Scene: TypeAlias = Sequence[Piece]


def described(name: Words, details: str) -> str:
    return tr("{name}, {details}", name=name, details=details) if details else str(name)


def file_name_of(name: Words) -> str:
    with speaking(ENGLISH):
        return str(name).lower().replace("α", "alpha").replace(" ", "-")


def of_excerpt(excerpt: Excerpt) -> Scene:
    table = Table(excerpt.table, later("Data table"), styles=excerpt.styles, look="unbroken compact")
    return [table, Said(sentences(excerpt.legend, excerpt.note), "small")]


def hidden() -> Said:
    return Said(tr("This would show the answer, so it is hidden while Predict is on."), "note")
