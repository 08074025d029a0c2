"""Similarity as colour: blue below α, orange from α up."""

import math
from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from roughviz.engine.relation import relation_of
from roughviz.explain.similarity.printed import printed_similarity
from roughviz.model.cells import Ints
from roughviz.model.choice import Choice
from roughviz.model.system import Names, Scales, System
from roughviz.model.words import sentences
from roughviz.plot.arrangement import FEW, sample, sample_note
from roughviz.plot.labels import LETTER
from roughviz.plot.style import CORE, INK, SIMILAR, Spec, figure, label_at, safe, showing
from roughviz.theory.similarities import similarities_in

_MOST_PANELS, _MOST_LABELLED = 30, 40
_GAP = 2e-4
_LONGEST_NAME = 28


def colour_axis(alpha: float) -> Spec:
    """The break sits just under α, and `heatmap` moves every value off it, so colour agrees with the relation."""
    edge = max(alpha - _GAP / 2, _GAP / 4)
    scale = [[0, "#F7FAFC"], [edge, "#86BBDD"], [edge, SIMILAR], [1, SIMILAR]]
    marks = [mark for mark in (0, 1) if abs(mark - alpha) > 0.1]
    bar = {"tickvals": [*marks, alpha], "ticktext": [*map(str, marks), f"α = {alpha:.4g}"], "thickness": 12}
    return {"cmin": 0, "cmax": 1, "colorscale": scale, "colorbar": bar | {"outlinewidth": 0, "len": 0.9}}


def heatmap(system: System, alpha: float, choice: Choice, objects: Ints, text_size: int) -> Spec:
    similarities = similarities_in(system)
    values = similarities.least_sim(choice, objects, objects)
    reaches = relation_of(similarities, alpha, choice).matrix(objects, objects)
    colours = np.where(reaches, np.maximum(values, max(alpha, _GAP)), np.minimum(values, max(alpha - _GAP, 0)))
    trace: Spec = {"type": "heatmap", "z": colours.astype(np.float32), "coloraxis": "coloraxis"}
    if len(objects) > FEW:
        return trace | {"hoverinfo": "skip"}
    text = [[printed_similarity(value, alpha) for value in row] for row in values.tolist()]
    return trace | {
        "text": text,
        "texttemplate": "%{text}",
        "textfont": {"size": text_size, "color": INK},
        "hovertemplate": "%{y} and %{x}: %{text}<extra></extra>",
        "xgap": 1,
        "ygap": 1,
    }


def heatmap_axes(system: System, objects: Ints, across: bool, down: bool, size: int = 12) -> tuple[Spec, Spec]:
    span = [-0.5, len(objects) - 0.5]
    axis = {"showgrid": False, "fixedrange": True, "ticks": "", "tickfont": {"size": size}, "automargin": False}
    if across:
        names = [safe(name, _LONGEST_NAME) for name in system.objects_at(objects)]
        axis |= {"tickvals": list(range(len(names))), "ticktext": names}
    return axis | {"range": span, "showticklabels": across}, axis | {"range": span[::-1], "showticklabels": down}


def _label_room(system: System, objects: Ints) -> int:
    return 12 + LETTER * min(_LONGEST_NAME, max(len(system.objects[x]) for x in objects))


def _about_the_objects(system: System, objects: Ints) -> str:
    order = "Similar objects stand together." if len(objects) > FEW else ""
    return sentences(sample_note(system, len(objects)), order)


def similarity(
    system: System, alpha: float | None = None, attributes: Names = None, scale: Scales | None = None
) -> go.Figure:
    """A heatmap of SIM for each attribute (across) and scale (down), or for each attribute at the `scale` given."""
    alpha, objects = system.threshold(alpha), sample(system, _MOST_LABELLED)
    choice = system.choose(attributes, 1 if scale is None else scale)
    wanted = {a: range(1, system.depths[a] + 1) if scale is None else [k] for a, k in enumerate(choice) if k}
    depth, few = max(map(len, wanted.values()), default=1), len(objects) <= FEW
    shown = list(wanted)[: max(1, (12 if few else _MOST_PANELS) // depth)]
    columns = max(2, min(len(shown), (3 if len(objects) <= 8 else 2) if few else 5))
    rows = depth * math.ceil(max(1, len(shown)) / columns)
    room = _label_room(system, objects) if few else 10
    below = (20 if room < 40 else room) if few else 4
    row_height = 26 + below + (max(120, 21 * len(objects)) if few else 125)
    traces, titles, axes = list[Spec](), [], Spec()
    for place, attribute in enumerate(shown):
        for rung, level in enumerate(wanted[attribute]):
            row, column, suffix = place // columns * depth + rung, place % columns, str(len(traces) + 1)
            left, top = column / columns, 1 - (row + 26 / row_height) / rows
            across, down = heatmap_axes(system, objects, few, few and column == 0)
            across |= {"domain": [left, left + 0.96 / columns], "anchor": "y" + suffix}
            down |= {"domain": [max(0, 1 - (row + 1 - below / row_height) / rows), top], "anchor": "x" + suffix}
            axes |= {"xaxis" + suffix: across | {"tickangle": 0 if room < 40 else -90}, "yaxis" + suffix: down}
            trace = heatmap(system, alpha, system.choose([system.names[attribute]], level), objects, 12)
            traces.append(trace | {"xaxis": "x" + suffix, "yaxis": "y" + suffix})
            name = safe(system.names[attribute], 110 // columns)
            title = f"{name}, scale {level}" if system.depth > 1 else name
            titles.append(
                label_at(left, top, title, xanchor="left", yanchor="bottom", font={"size": 14 if few else 13})
            )
    note = sentences(_about_the_objects(system, objects), showing(len(shown), len(wanted), "attributes"))
    colours = colour_axis(alpha)
    colours["colorbar"] |= {"lenmode": "pixels", "len": min(320, rows * row_height - 30), "y": 1, "yanchor": "top"}
    margin = {"l": room, "r": 85, "b": 0}
    return figure(traces, rows * row_height + 4, note, 4, margin=margin, annotations=titles, coloraxis=colours, **axes)


def combined(
    system: System,
    alpha: float | None = None,
    attributes: Names = None,
    scale: Scales = 1,
    pair: Sequence[str] = (),
    height: int | None = None,
) -> go.Figure:
    """For each pair, its least SIM over the attributes: orange where it is similar on them all. `pair` is outlined."""
    alpha, objects = system.threshold(alpha), sample(system, 160)
    trace, labelled = (
        heatmap(system, alpha, system.choose(attributes, scale), objects, 14),
        len(objects) <= _MOST_LABELLED,
    )
    traces = [trace]
    if labelled:  # a heatmap takes no clicks, but markers over it do
        rows, columns = np.indices((len(objects),) * 2).reshape(2, -1).tolist()
        least = similarities_in(system).least_sim(system.choose(attributes, scale), objects, objects)
        traces = [trace | {"hoverinfo": "skip", "hovertemplate": None}]
        traces.append(
            {
                "type": "scatter",
                "x": columns,
                "y": rows,
                "mode": "markers",
                "marker": {"symbol": "square", "size": 380 / len(objects), "color": "rgba(0,0,0,0)"},
                "customdata": [[int(objects[r]), int(objects[c])] for r, c in zip(rows, columns, strict=True)],
                "text": [printed_similarity(value, alpha) for value in least.ravel().tolist()],
                "hovertemplate": "%{y} and %{x}: %{text}<extra></extra>",
            }
        )
    height, fitted = height or (380 if len(objects) <= FEW else 480), {"automargin": True}
    names_fit = len(objects) <= FEW or (labelled and 9.5 * len(objects) <= height - 100)
    across, down = heatmap_axes(system, objects, labelled, labelled, 14 if len(objects) <= FEW else 10)
    across["showticklabels"] = down["showticklabels"] = names_fit
    axes: Spec = {"xaxis": across | fitted, "yaxis": down | fitted, "margin": {"r": 105}}
    places = [np.flatnonzero(objects == system.object_index(name)).tolist() for name in pair]
    if len(places) == 2 and all(places):
        (y,), (x,) = places
        box = {"type": "rect", "x0": x - 0.5, "x1": x + 0.5, "y0": y - 0.5, "y1": y + 0.5}
        axes["shapes"] = [box | {"line": {"color": CORE, "width": 3}}]
    return figure(
        traces, height, _about_the_objects(system, objects), narrow=True, coloraxis=colour_axis(alpha), **axes
    )
