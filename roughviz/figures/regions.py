"""The textbook picture of a rough set: classes as tiles, the set X, and its two approximations outlined."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import plotly.graph_objects as go

from roughviz.core.engine.relation import Partition
from roughviz.core.model.given import check_kind
from roughviz.explain.sets.approximation import Approximation
from roughviz.figures.style import HIDDEN_AXIS, OBJECT, PASSING, SIMILAR, SPARE, Spec, figure, safe, scatter, tint
from roughviz.figures.tiles import IN_X, NOT_IN_X, Tile, tiles_of
from roughviz.figures.widths import LETTER, width_of
from roughviz.text.language import tr, trn
from roughviz.text.words import sentences

_WIDTH = 420
_HEIGHT = 230
"""About how many pixels the tiles have."""
_ROW = 75
"""The least height of a row of tiles: a heading, and a line for each part."""
_GAP = 0.03
_SIDE = 1 - 2 * _GAP
_MARGIN = 0.16


@dataclass(frozen=True)
class _Placed:
    """A tile on the page. From the bottom it has the part in X, the part that is not, and any heading."""

    tile: Tile
    x: float
    bottom: float
    letters: float
    line: float
    """The height of a line of text, where a tile and its gaps are 1 high."""

    @property
    def body(self) -> float:
        return _SIDE - self.line if self.tile.heading(self.letters) else _SIDE

    @property
    def is_stretched(self) -> bool:
        """Whether one part, drawn to scale, would be too thin for its label."""
        thinner = min(self.tile.share, 1 - self.tile.share)
        return 0 < thinner * self.body < self._thinnest

    @property
    def _thinnest(self) -> float:
        return 0.9 * self.line

    @property
    def filled(self) -> float:
        to_scale = self.tile.share * self.body
        if self.is_stretched:
            return min(max(to_scale, self._thinnest), self.body - self._thinnest)
        return to_scale

    def texts(self) -> list[tuple[float, str]]:
        """Each with the height of its middle."""
        heading = self.tile.heading(self.letters)
        texts = [(self.bottom + self.body + self.line / 2, f"<b>{safe(heading)}</b>")] if heading else []
        parts = ((self.tile.inside, 0, self.filled), (self.tile.outside, self.filled, self.body))
        for part, low, high in parts:
            if part.size:
                lines = max(1, int((high - low) / self.line))
                texts.append((self.bottom + (low + high) / 2, part.text(self.letters, lines)))
        return texts


def approximation(found: Approximation) -> go.Figure:
    """A tile for each class, filled as far as it lies in X. From the left: positive, boundary and negative region.

    Parameters
    ----------
    found
        From `approximate`.
    """
    check_kind(found, Approximation, "rv.approximate")
    granules = found.relation.granules()
    masks = (found.in_lower, found.in_upper & ~found.in_lower, ~found.in_upper)
    regions = [tiles_of(found, mask, granules) for mask in masks]
    if isinstance(found.relation, Partition):
        about = tr("A tile is a class: objects that look alike.")
    else:
        about = tr("A tile is the class of the object in brackets, and stands in that object's region.")
    lower = (found.lower_title, int(found.in_lower.sum()))
    upper = (found.upper_title, int(found.in_upper.sum()))
    return tiled(regions, lower, upper, about)


def tiled(
    regions: Sequence[Sequence[Tile]],
    lower_set: tuple[str, int],
    upper_set: tuple[str, int],
    about: str = "",
) -> go.Figure:
    """Each approximation is given by its title and its size. `about` says what a tile is."""
    sizes = [len(region) for region in regions]
    rows = min(4, max(1, round(math.sqrt(sum(sizes) / 2))), max(sizes))
    widths = [math.ceil(size / rows) for size in sizes]
    margin = _MARGIN * sum(widths) / 6
    starts = [0, widths[0] + 2 * margin, widths[0] + widths[1] + 4 * margin]
    text_size = 16 if sum(widths) <= 5 else 14
    letters = _WIDTH / sum(widths) / (LETTER * text_size / 14)
    height = max(_HEIGHT, _ROW * rows)
    line = 1.3 * text_size * rows / height
    placed = []
    for start, region in zip(starts, regions, strict=True):
        for position, tile in enumerate(region):
            column, row = divmod(position, rows)
            placed.append(_Placed(tile, start + column + 0.5, rows - 1 - row + _GAP, letters, line))
    room = 0.03 * rows
    lower = _outline(-margin / 2, widths[0] + margin / 2, rows, room, PASSING, "solid")
    upper = _outline(-1.5 * margin, starts[2] - margin, rows, 2.5 * room, SIMILAR, "dash")
    labels = [(one.x, y, text) for one in placed for y, text in one.texts()]
    x, y, texts = map(np.array, zip(*labels, strict=True))  # Plotly checks an array faster than a list
    style = {"textfont": {"size": text_size}, "showlegend": False, "hoverinfo": "skip"}
    written = scatter("text", x, y, text=texts, **style)
    traces = [
        *_bars(placed),
        written,
        lower | {"name": _with_size(*lower_set)},
        upper | {"name": _with_size(*upper_set)},
    ]
    said = [about]
    if any(one.tile.is_rest for one in placed):
        said.append(tr("In a region with too many, “rest” holds the objects of the others."))
    if any(one.is_stretched for one in placed):
        said.append(tr("Thin parts are widened to hold their labels."))
    note = sentences(*said)
    return figure(
        traces,
        round(1.25 * height) + 62,
        note,
        note_width=76 if width_of(note) <= 76 else 48,
        barmode="overlay",
        xaxis=HIDDEN_AXIS | {"range": [-2 * margin, starts[2] + widths[2] + margin / 2]},
        yaxis=HIDDEN_AXIS | {"range": [-4 * room, rows + 4 * room]},
        showlegend=True,
    )


def _with_size(title: str, size: int) -> str:
    return trn("{title}: {count:,} object", "{title}: {count:,} objects", size, title=title)


def _bars(placed: Sequence[_Placed]) -> list[Spec]:
    bar = {"type": "bar", "x": [one.x for one in placed], "base": [one.bottom for one in placed], "width": _SIDE}
    whole = {
        "y": [one.body for one in placed],
        "name": tr("{sign} not in X", sign=NOT_IN_X),
        "legendrank": 2,
        "marker": {"color": tint(SPARE, 0.15), "line": {"color": SPARE, "width": 1}},
        "hovertext": [one.tile.hover for one in placed],
        "hoverinfo": "text",
    }
    filled = {
        "y": [one.filled for one in placed],
        "name": tr("{sign} in X", sign=IN_X),
        "legendrank": 1,
        "marker": {"color": tint(OBJECT, 0.55)},
        "hoverinfo": "skip",
    }
    return [bar | whole, bar | filled]


def _outline(left: float, right: float, rows: int, room: float, colour: str, dash: str) -> Spec:
    return scatter(
        "lines",
        [left, right, right, left, left],
        [-room, -room, rows + room, rows + room, -room],
        line={"color": colour, "width": 4, "dash": dash},
        hoverinfo="skip",
    )
