"""The textbook picture of a rough set: granules as tiles, the set X, and its two approximations outlined."""

import math
from dataclasses import dataclass

import numpy as np
import plotly.graph_objects as go

from roughviz.engine.relation import Partition
from roughviz.explain.sets.approximation import Approximation
from roughviz.model.cells import Bools, Ints
from roughviz.model.words import count, listing
from roughviz.plot.style import HIDDEN_AXIS, OBJECT, PASSING, SIMILAR, SPARE, Spec, figure, safe, tint

_MOST_TILES = 16
"""In each of the three regions."""
_WIDTH, _HEIGHT = 500, 250
"""About how many pixels the tiles have."""
_GAP, _MARGIN = 0.03, 0.16
IN_X, NOT_IN_X = "●", "○"


@dataclass(frozen=True)
class _Tile:
    title: str
    inside: int
    outside: int
    """How many of its objects are in X, and how many are not."""
    members: tuple[tuple[str, bool], ...] = ()
    """The first of them by name, each with whether it is in X."""

    def text(self, letters: int, lines: int) -> str:
        """The objects by name if they fit, and else their numbers."""
        heading = [f"<b>{safe(self.title)}</b>"] if 0 < len(self.title) <= letters else []
        items = [f"{IN_X if in_x else NOT_IN_X} {name}" for name, in_x in self.members]
        in_a_line = (letters + 2) // (max(map(len, items), default=letters) + 2)
        if len(items) == self.inside + self.outside and len(items) <= in_a_line * (lines - len(heading)):
            in_a_line = math.ceil(len(items) / (lines - len(heading)))
            rows = ["  ".join(map(safe, items[start : start + in_a_line])) for start in range(0, len(items), in_a_line)]
        else:
            rows = [f"{n:,} × {sign}" for sign, n in ((IN_X, self.inside), (NOT_IN_X, self.outside)) if n]
        return "<br>".join([*heading, *rows])

    @property
    def hover(self) -> str:
        names = (
            listing([name for name, _ in self.members], 8) if len(self.members) == self.inside + self.outside else ""
        )
        return "<br>".join(
            map(safe, filter(None, [self.title, names, f"{self.inside:,} in X, {self.outside:,} not in X"]))
        )


def _tiles(found: Approximation, region: Bools, granule: Ints) -> list[_Tile]:
    """The largest granules of a region, in table order, and one tile for all the rest."""
    relation, names = found.relation, found.relation.system.objects
    objects = np.flatnonzero(region)
    _, first, sizes = np.unique(granule[objects], return_index=True, return_counts=True)
    shown = len(first) if len(first) <= _MOST_TILES else _MOST_TILES - 1
    leaders, tiles = np.sort(objects[first[np.lexsort((first, -sizes))[:shown]]]), []
    for leader, row in zip(leaders, relation.matrix(leaders), strict=True):
        owners = np.flatnonzero(granule == granule[leader])[: 0 if isinstance(relation, Partition) else 3]
        members, inside = np.flatnonzero(row), int(np.count_nonzero(row & found.in_target))
        named = tuple((names[x], bool(found.in_target[x])) for x in members[:40])
        tiles.append(_Tile(" = ".join(f"[{names[x]}]" for x in owners), inside, len(members) - inside, named))
    if len(rest := objects[~np.isin(granule[objects], granule[leaders])]):
        inside = int(np.count_nonzero(found.in_target[rest]))
        tiles.append(_Tile("rest", inside, len(rest) - inside))
    return tiles


def _outline(left: float, right: float, rows: int, room: float, name: str, colour: str, dash: str) -> Spec:
    x, y = [left, right, right, left, left], [-room, -room, rows + room, rows + room, -room]
    line = {"color": colour, "width": 4, "dash": dash}
    return {"type": "scatter", "mode": "lines", "x": x, "y": y, "line": line, "name": name, "hoverinfo": "skip"}


def approximation(found: Approximation) -> go.Figure:
    """A tile for each granule, filled as far as it lies in X. From the left: lower, boundary and negative region."""
    lower, upper, granule = found.in_lower, found.in_upper, found.relation.granules()
    regions = [_tiles(found, region, granule) for region in (lower, upper & ~lower, ~upper)]
    tiles = [tile for region in regions for tile in region]
    rows = min(4, max(1, round(math.sqrt(len(tiles) / 2))), max(map(len, regions)))
    widths = [math.ceil(len(region) / rows) for region in regions]
    margin = _MARGIN * sum(widths) / 6
    starts = [0, widths[0] + 2 * margin, widths[0] + widths[1] + 4 * margin]
    corners = [
        (start + n // rows, rows - 1 - n % rows)
        for start, region in zip(starts, regions, strict=True)
        for n in range(len(region))
    ]
    size = 16 if sum(widths) <= 5 else 12
    letters, lines = int(_WIDTH / sum(widths) / (0.55 * size)), int(_HEIGHT / rows / (1.3 * size))
    x, bottoms = [left + 0.5 for left, _ in corners], [bottom + _GAP for _, bottom in corners]
    bar: Spec = {"type": "bar", "x": x, "base": bottoms, "width": 1 - 2 * _GAP}
    shares = [tile.inside / (tile.inside + tile.outside) for tile in tiles]
    room = 0.03 * rows
    traces = [
        bar
        | {"y": [1 - 2 * _GAP] * len(tiles), "name": f"{NOT_IN_X} not in X", "legendrank": 2}
        | {"marker": {"color": tint(SPARE, 0.15), "line": {"color": SPARE, "width": 1}}}
        | {"hovertext": [tile.hover for tile in tiles], "hoverinfo": "text"},
        bar
        | {"y": [(1 - 2 * _GAP) * share for share in shares], "name": f"{IN_X} in X", "legendrank": 1}
        | {"marker": {"color": tint(OBJECT, 0.55)}, "hoverinfo": "skip"},
        {"type": "scatter", "mode": "text", "x": x, "y": [bottom + 0.5 for _, bottom in corners], "showlegend": False}
        | {"text": [tile.text(letters, lines) for tile in tiles], "textfont": {"size": size}, "hoverinfo": "skip"},
        _outline(
            -margin / 2,
            widths[0] + margin / 2,
            rows,
            room,
            f"lower: {count(len(found.lower), 'object')}",
            PASSING,
            "solid",
        ),
        _outline(
            -1.5 * margin,
            starts[2] - margin,
            rows,
            2.5 * room,
            f"upper: {count(len(found.upper), 'object')}",
            SIMILAR,
            "dash",
        ),
    ]
    if isinstance(found.relation, Partition):
        note = "A tile is a class: objects that look alike."
    else:
        note = "A tile is the class of the object in brackets, and stands in that object's region."
    if max(map(len, regions)) == _MOST_TILES:
        note += " In a region with too many, “rest” holds the objects of the smaller ones."
    return figure(
        traces,
        330,
        note,
        narrow=len(note) > 90,
        barmode="overlay",
        xaxis=HIDDEN_AXIS | {"range": [-2 * margin, starts[2] + widths[2] + margin / 2]},
        yaxis=HIDDEN_AXIS | {"range": [-4 * room, rows + 4 * room]},
        showlegend=True,
    )
