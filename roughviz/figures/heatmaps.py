"""Similarity as colour: blue below α, orange from α up."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import plotly.graph_objects as go

from roughviz.core.engine.relation import relation_of
from roughviz.core.model.cells import Ints
from roughviz.core.model.choice import Choice
from roughviz.core.model.system import Names, Scales, System, check_system
from roughviz.core.theory.similarities import similarities_in
from roughviz.explain.similarity.printed import printed_similarity
from roughviz.figures.arrangement import FEW, sample
from roughviz.figures.captions import attribute_at_scale, some_attributes, some_objects
from roughviz.figures.style import CORE, INK, SIMILAR, Spec, figure, label_at, numbered, safe, scatter
from roughviz.figures.widths import LETTER, widest
from roughviz.text.language import tr
from roughviz.text.words import exact, sentences

_MOST_PANELS = 30
_MOST_PANELS_WITH_VALUES = 12
_MOST_LABELLED = 40
_MOST_COMBINED = 160
_GAP = 2e-4
_WIDEST_NAME = 24
_WIDEST_LEVEL_NAME = 3.5
"""Wider names of columns stand upright."""
_TITLE_HEIGHT = 26


def colour_axis(system: System, alpha: float) -> Spec:
    """The break sits just under α, and `heatmap` moves every value off it, so colour agrees with the relation."""
    edge = max(alpha - _GAP / 2, _GAP / 4)
    colours = [[0, "#F7FAFC"], [edge, "#86BBDD"], [edge, SIMILAR], [1, SIMILAR]]
    marks = [mark for mark in (0, 1) if abs(mark - alpha) > 0.1]
    short = f"{alpha:.4g}"
    sign = "=" if short == exact(alpha) else "≈"
    bar = {
        "tickvals": [*marks, alpha],
        "ticktext": [*map(str, marks), f"α {sign} {short}"],
        "thickness": 12,
        "outlinewidth": 0,
        "len": 0.9,
    }
    if not similarities_in(system).depends_on_alpha:
        # Every SIM is 0 or 1, so the bar is a key to two colours.
        colours = [[0, "#F7FAFC"], [0.5, "#F7FAFC"], [0.5, SIMILAR], [1, SIMILAR]]
        bar |= {"tickvals": [0.25, 0.75], "ticktext": ["0", "1"]}
    return {"cmin": 0, "cmax": 1, "colorscale": colours, "colorbar": bar}


def _hover() -> str:
    return tr("{first} and {second}: {sim}", first="%{y}", second="%{x}", sim="%{text}") + "<extra></extra>"


def heatmap(system: System, alpha: float, choice: Choice, objects: Ints) -> Spec:
    similarities = similarities_in(system)
    values = similarities.least_sim(choice, objects, objects)
    reaches = relation_of(similarities, alpha, choice).matrix(objects, objects)
    above = np.maximum(values, max(alpha, _GAP))
    below = np.minimum(values, max(alpha - _GAP, 0))
    trace: Spec = {"type": "heatmap", "z": np.where(reaches, above, below).astype(np.float32), "coloraxis": "coloraxis"}
    if len(objects) > FEW:
        return trace | {"hoverinfo": "skip"}
    return trace | {
        "text": [[printed_similarity(value, alpha) for value in row] for row in values.tolist()],
        "texttemplate": "%{text}",
        "textfont": {"size": 14, "color": INK},
        "hovertemplate": _hover(),
        "xgap": 1,
        "ygap": 1,
    }


@dataclass(frozen=True)
class HeatmapAxes:
    across: Spec
    down: Spec
    left: int
    """The pixels that the names of the rows take."""
    below: int
    """And those of the columns."""

    @staticmethod
    def of(system: System, objects: Ints, named: bool, most: float = _WIDEST_NAME) -> "HeatmapAxes":
        span = [-0.5, len(objects) - 0.5]
        axis: Spec = {"showgrid": False, "fixedrange": True, "ticks": "", "automargin": False, "showticklabels": named}
        across = axis | {"range": span, "tickangle": 0}
        down = axis | {"range": span[::-1], "ticklabelstandoff": 3}
        if not named:
            return HeatmapAxes(across, down, 10, 4)
        names = system.objects_at(objects)
        ticks = {"tickvals": list(range(len(objects))), "ticktext": [safe(name, most) for name in names]}
        across |= ticks
        down |= ticks
        room = 12 + math.ceil(LETTER * min(most, widest(names)))
        if len(objects) <= FEW and widest(names) <= _WIDEST_LEVEL_NAME:
            return HeatmapAxes(across, down, room, 20)
        return HeatmapAxes(across | {"tickangle": -90}, down, room, room)

    @staticmethod
    def within(system: System, objects: Ints, height: int) -> "HeatmapAxes":
        """For one heatmap. The names of the columns give way where they would take over a third of its height."""
        axes = HeatmapAxes.of(system, objects, len(objects) <= _MOST_LABELLED, min(_WIDEST_NAME, height / 14))
        unseen = {"showticklabels": False}  # they still tell what is hovered over
        if len(objects) > max(FEW, height / 22):
            return HeatmapAxes(axes.across | unseen, axes.down | unseen, 10, 4)
        if axes.below <= height / 3:
            return axes
        title = {"text": tr("columns in the order of the rows"), "standoff": 4}
        return replace(axes, across=axes.across | unseen | {"title": title}, below=26)


def _about_the_objects(system: System, objects: Ints) -> str:
    order = tr("The objects are ordered by likeness.") if len(objects) > FEW else ""
    return sentences(some_objects(len(objects), len(system)), order)


@dataclass(frozen=True)
class _Grid:
    """Where the panels go. Lengths are in pixels."""

    columns: int
    rows: int
    below: int
    """The room under each panel."""
    panel_height: int

    @staticmethod
    def of(objects: int, attributes: int, depth: int, below: int) -> "_Grid":
        most_columns = 5
        if objects <= FEW:
            most_columns = 3 if objects <= 8 else 2
        columns = max(2, min(attributes, most_columns))
        rows = depth * math.ceil(max(1, attributes) / columns)
        return _Grid(columns, rows, below, max(120, 21 * objects) if objects <= FEW else 125)

    @property
    def height(self) -> int:
        return self.rows * (_TITLE_HEIGHT + self.panel_height + self.below)

    def across(self, column: int) -> list[float]:
        return [column / self.columns, (column + 0.96) / self.columns]

    def down(self, row: int) -> list[float]:
        top = 1 - row / self.rows - _TITLE_HEIGHT / self.height
        return [max(0, top - self.panel_height / self.height), top]


def similarity(
    system: System, alpha: float | None = None, attributes: Names = None, scale: Scales | None = None
) -> go.Figure:
    """A heatmap of SIM for each attribute, with its scales one under another.

    Parameters
    ----------
    system, alpha, attributes
        As in `similar`.
    scale
        As in `similar`, to draw each attribute at one scale. The default is all of its scales.
    """
    check_system(system)
    alpha = system.threshold(alpha)
    objects = sample(system, _MOST_LABELLED)
    few = len(objects) <= FEW
    wanted: dict[str, Sequence[int]]
    if scale is None:
        wanted = {system.names[a]: range(1, system.depths[a] + 1) for a in system.choose(attributes).attributes}
    else:
        wanted = {name: [chosen] for name, chosen in system.named(system.choose(attributes, scale)).items()}
    depth = max(map(len, wanted.values()), default=1)
    most_panels = _MOST_PANELS_WITH_VALUES if few else _MOST_PANELS
    shown = list(wanted)[: max(1, most_panels // depth)]
    names = HeatmapAxes.of(system, objects, few)
    grid = _Grid.of(len(objects), len(shown), depth, names.below)
    letters = 84 / grid.columns
    traces: list[Spec] = []
    titles = []
    axes: Spec = {}
    for place, name in enumerate(shown):
        band, column = divmod(place, grid.columns)
        for row, drawn_scale in enumerate(wanted[name], band * depth):
            panel = len(traces) + 1
            left, right = grid.across(column)
            bottom, top = grid.down(row)
            named = few and column == 0
            axes[numbered("xaxis", panel)] = names.across | {"domain": [left, right], "anchor": numbered("y", panel)}
            axes[numbered("yaxis", panel)] = names.down | {
                "domain": [bottom, top],
                "anchor": numbered("x", panel),
                "showticklabels": named,
            }
            trace = heatmap(system, alpha, system.choose([name], drawn_scale), objects)
            traces.append(trace | {"xaxis": numbered("x", panel), "yaxis": numbered("y", panel)})
            title = attribute_at_scale(name, drawn_scale, letters) if system.depth > 1 else safe(name, letters)
            titles.append(label_at(left, top, title, xanchor="left", yanchor="bottom"))
    colours = colour_axis(system, alpha)
    colours["colorbar"] |= {"lenmode": "pixels", "len": min(320, grid.height - 30), "y": 1, "yanchor": "top"}
    return figure(
        traces,
        grid.height + 4,
        sentences(_about_the_objects(system, objects), some_attributes(len(shown), len(wanted))),
        top=4,
        margin={"l": names.left, "r": 85, "b": 0},
        annotations=titles,
        coloraxis=colours,
        **axes,
    )


def combined(
    system: System,
    alpha: float | None = None,
    attributes: Names = None,
    scale: Scales = 1,
    pair: Sequence[str] = (),
    height: int | None = None,
) -> go.Figure:
    """For each pair, its least SIM over the attributes: orange where it is similar on them all.

    Parameters
    ----------
    system, alpha, attributes, scale
        As in `similar`.
    pair
        Two objects, whose cell is outlined.
    height
        In pixels.
    """
    check_system(system)
    alpha = system.threshold(alpha)
    choice = system.choose(attributes, scale)
    objects = sample(system, _MOST_COMBINED)
    few = len(objects) <= FEW
    labelled = len(objects) <= _MOST_LABELLED
    traces = [heatmap(system, alpha, choice, objects) | {"hoverinfo": "skip", "hovertemplate": None}]
    if labelled:
        # A heatmap takes no clicks, but unseen markers over it do.
        rows, columns = np.indices((len(objects), len(objects))).reshape(2, -1)
        least = similarities_in(system).least_sim(choice, objects, objects)
        targets = scatter(
            "markers",
            columns.tolist(),
            rows.tolist(),
            marker={"symbol": "square", "size": 380 / len(objects), "color": "rgba(0,0,0,0)"},
            customdata=np.column_stack([objects[rows], objects[columns]]).tolist(),
            text=[printed_similarity(value, alpha) for value in least.ravel().tolist()],
            hovertemplate=_hover(),
        )
        traces.append(targets)
    height = height or (380 if few else 480)
    names = HeatmapAxes.within(system, objects, height)
    outlines = []
    places = [np.flatnonzero(objects == system.object_index(name)).tolist() for name in pair]
    if len(places) == 2 and all(places):
        (y,), (x,) = places
        box = {"type": "rect", "x0": x - 0.5, "x1": x + 0.5, "y0": y - 0.5, "y1": y + 0.5}
        outlines.append(box | {"line": {"color": CORE, "width": 3}})
    return figure(
        traces,
        height,
        _about_the_objects(system, objects),
        note_width=48,
        coloraxis=colour_axis(system, alpha),
        xaxis=names.across,
        yaxis=names.down,
        margin={"l": names.left, "b": names.below, "r": 95},
        shapes=outlines,
    )
