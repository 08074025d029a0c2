"""An attribute's values, and the ladder of scales above them."""

import numpy as np
import plotly.graph_objects as go

from roughviz.model.system import System
from roughviz.model.words import count, sentences
from roughviz.plot.style import (
    FAINT,
    HIDDEN_AXIS,
    INK,
    SCALE_COLOURS,
    SERIES,
    SPARE,
    Spec,
    figure,
    safe,
    showing,
    ticks,
    tint,
)

_MOST_BARS, _MOST_LEVELS = 40, 60


def histogram(system: System, attribute: str) -> go.Figure:
    """How often each value occurs: numbers with the cuts of each scale, words in the groups of the coarsest."""
    scales = system.ladders[system.attribute_index(attribute)]
    raw, lines, note = scales[0].raw, [], ""
    bars: Spec = {"type": "bar", "marker": {"color": tint(SPARE, 0.6)}, "hoverinfo": "y", "showlegend": False}
    across: Spec = {"fixedrange": True, "showgrid": False}
    if not raw.numeric:
        order = np.argsort(scales[-1].level_of, kind="stable")[:_MOST_BARS]
        colours = [SERIES[level % len(SERIES)] for level in scales[-1].level_of[order]]
        bars |= {"y": raw.totals[order], "marker": {"color": colours}}
        across |= ticks([raw.values[value] for value in order])
        note = showing(len(order), len(raw.values), "values")
    elif len(raw.values) <= _MOST_BARS and all(isinstance(value, int) for value in raw.values):
        bars |= {"x": np.array(raw.values, float), "y": raw.totals, "hoverinfo": "x+y"}
        bars |= {"offset": 0.05, "width": 0.9}  # to the right of its value, as a value on a cut belongs above
    else:
        totals, bounds = np.histogram(np.array(raw.values, float), _MOST_BARS, weights=raw.totals)
        bars |= {"x": (bounds[1:] + bounds[:-1]) / 2, "y": totals}
    for number, scale in enumerate(scales, 1):
        if scale.intervals:
            height, cuts = float(bars["y"].max()) * (1 + 0.08 * number), scale.cuts[:_MOST_LEVELS]
            note = sentences(note, showing(len(cuts), len(scale.cuts), f"cuts of scale {number}"))
            x, y = [end for cut in cuts for end in (cut, cut, None)], [0, height, None] * len(cuts)
            line = {"color": SCALE_COLOURS[number - 1], "width": 2 + number}
            lines.append(
                {"type": "scatter", "mode": "lines", "x": x, "y": y, "line": line, "name": f"cuts of scale {number}"}
            )
    return figure([bars, *lines], 230, note, xaxis=across, yaxis={"fixedrange": True}, showlegend=bool(lines))


def ladder(system: System, attribute: str) -> go.Figure:
    """A row of boxes for each scale, each box under the finer values that it merges."""
    scales = system.ladders[system.attribute_index(attribute)]
    firsts = np.unique(scales[0].level_of, return_index=True)[1]
    finest = firsts[np.lexsort([scale.level_of[firsts] for scale in scales])]
    traces: list[Spec] = []
    for row, scale in enumerate(scales):
        levels = scale.level_of[finest]
        starts = np.flatnonzero(np.diff(levels, prepend=-1))
        labels = [safe(scale.labels[level], 24) for level in levels[starts[:_MOST_LEVELS]]]
        if len(starts) > _MOST_LEVELS:
            starts, labels = starts[:1], [count(len(starts), "value")]
        box = {"color": "#BFE1F5", "line": {"color": FAINT, "width": 2}}
        traces.append(
            {
                "type": "bar",
                "orientation": "h",
                "y": [row] * len(starts),
                "base": starts,
                "x": np.diff(starts, append=len(levels)),
                "marker": box,
                "text": labels,
                "textposition": "inside",
                "insidetextanchor": "middle",
                "textangle": 0,
                "textfont": {"color": INK},
                "hovertext": labels,
                "hoverinfo": "text",
            }
        )
    down = ticks([f"scale {row + 1}" for row in range(len(scales))]) | {"autorange": "reversed", "showgrid": False}
    return figure(
        traces, 20 + 36 * len(scales), barmode="overlay", xaxis=HIDDEN_AXIS, yaxis=down | {"fixedrange": True}
    )
