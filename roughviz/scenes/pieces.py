"""What a scene is made of. These are plain data, which the app, the notebook and the offline file all draw."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, Literal, TypeAlias

import pandas as pd
import plotly.graph_objects as go

from roughviz.core.model.system import System
from roughviz.explain.excerpt import Excerpt
from roughviz.text.language import Text, Words, later, tr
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
class Sheet:
    """Some of a table's `total` rows. Its `name` is for screen readers."""

    shown: pd.DataFrame
    name: Words
    total: int | None = None
    height: int = 400
    styles: Styles | None = None
    look: str = ""
    """CSS classes: `unbroken`, `compact`, `sets`."""

    @property
    def html(self) -> str:
        frame = f'class="sheet {self.look}" style="--height: {self.height}" tabindex="0" role="region"'
        table = table_html(self.shown, self.total, self.styles)
        return f'<div {frame} aria-label="{escape(str(self.name))}">{table}</div>'


@dataclass(frozen=True)
class Downloads:
    """The buttons that save a table, which is made only when one is pressed. Only the app draws them."""

    whole: Callable[[], pd.DataFrame]
    name: Words
    """It heads the file and, in English, names it."""
    total: int | None = None
    of: str = ""
    """The choices that it depends on, in place of the stage's `about`."""
    data_of: System | None = None
    """The system whose own table this is."""


@dataclass(frozen=True)
class Picture:
    """Its `name` and `of` are as for `Downloads`. `on_click` gets a point's data."""

    figure: go.Figure
    name: Words
    on_click: Callable[[Any], None] | None = None
    of: str = ""


@dataclass(frozen=True)
class Control:
    """A control that follows α, as "Step 1 of 7" does. `act` gets its value as text."""

    name: str
    html: str
    act: Callable[[str], None]


@dataclass(frozen=True)
class Columns:
    columns: Sequence[Scene]
    widths: Sequence[int] = (1, 1)
    last_first: bool = False
    """Whether the last column comes first on a narrow screen."""


@dataclass(frozen=True)
class Row:
    pieces: Scene
    look: str = ""


Piece: TypeAlias = Said | Markup | Sheet | Downloads | Picture | Control | Columns | Row
Scene: TypeAlias = Iterable["Piece | Scene"]
"""Most simply a generator. A scene within a scene is drawn in its place."""


def with_downloads(
    shown: pd.DataFrame,
    name: Words,
    total: int | None = None,
    whole: Callable[[], pd.DataFrame] | None = None,
    height: int = 400,
    styles: Styles | None = None,
    look: str = "",
    of: str = "",
) -> Scene:
    """A sheet with its downloads."""
    return [Sheet(shown, name, total, height, styles, look), Downloads(whole or (lambda: shown), name, total, of)]


def button(name: str, label: str, action: Callable[[], None], is_enabled: bool = True, is_lit: bool = False) -> Control:
    """One that was really disabled would lose the keyboard's focus."""
    state = f'class="{"lit" if is_lit else ""}" aria-disabled="{str(not is_enabled).lower()}"'
    return Control(name, f'<button data-act="{name}" {state}>{escape(label)}</button>', lambda _: action())


def select(name: str, label: str, options: Sequence[str], now: int, choose: Callable[[int], None]) -> Control:
    items = (
        f'<option value="{at}"{" selected" if at == now else ""}>{escape(one)}</option>'
        for at, one in enumerate(options)
    )
    html = f'<select data-act="{name}" aria-label="{escape(label)}">{"".join(items)}</select>'
    return Control(name, html, lambda value: choose(int(value)))


def of_excerpt(excerpt: Excerpt) -> Scene:
    sheet = Sheet(excerpt.table, later("Data table"), styles=excerpt.styles, look="unbroken compact")
    return [sheet, Said(sentences(excerpt.legend, excerpt.note), "small")]


def hidden() -> Said:
    return Said(tr("This would show the answer, so it is hidden while Predict is on."), "note")
