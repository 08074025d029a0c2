"""The two cells behind one value of a heatmap."""

import numpy as np
import plotly.graph_objects as go

from roughviz.explain.similarity.pair import CellPair, compare
from roughviz.model.system import System
from roughviz.plot.style import CONTRAST, CORE, OBJECT, SIMILAR, Spec, figure, safe, showing, ticks, tint

_MOST_VALUES = 40


def pair(system: System, first: str, second: str, attribute: str, scale: int = 1) -> go.Figure:
    """The two distributions. For earth mover's similarity, their cumulative curves and the area between them."""
    found = compare(system, first, second, attribute, scale)
    if found.method == "earth-mover" and any(found.first) and any(found.second):
        has_words = bool(system.attributes[system.attribute_index(attribute)].order)
        return _cumulative(found, (first, second), f"{safe(attribute, 40)}, scale {scale}", has_words)
    traces: list[Spec] = [
        {
            "type": "bar",
            "name": safe(name),
            "y": [times / max(1, sum(counts)) for times in counts[:_MOST_VALUES]],
            "text": [f"{times}/{sum(counts)}" if times else "" for times in counts[:_MOST_VALUES]],
            "textposition": "outside",
            "cliponaxis": False,
            "marker": {"color": colour},
            "hoverinfo": "name+y",
        }
        for name, counts, colour in ((first, found.first, CORE), (second, found.second, OBJECT))
    ]
    cut = showing(_MOST_VALUES, len(found.values), "values")
    across = ticks(found.values[:_MOST_VALUES]) | {"title": {"text": f"{safe(attribute, 40)}, scale {scale}"}}
    down = {"range": [0, 1.1], "title": {"text": "share of the cell"}}
    return figure(traces, 250, cut, showlegend=True, xaxis=across, yaxis=down)


def _cumulative(found: CellPair, names: tuple[str, str], title: str, has_words: bool) -> go.Figure:
    """Where a level is a span, a cell has two curves: with its values at the low ends, and at the high ends."""
    ends = np.array(found.spans).T
    line, pad = np.unique(ends), 0.05 * (ends.max() - ends.min()) or 0.5
    # For each cell and end, the share of its values up to each place on the line.
    (upper_x, lower_x), (upper_y, lower_y) = bands = [
        [np.append(0, np.cumsum(counts) / sum(counts))[np.searchsorted(end, line, "right")] for end in ends]
        for counts in (found.first, found.second)
    ]
    bottom, top = np.minimum(upper_x, upper_y)[:-1], np.maximum(lower_x, lower_y)[:-1]
    area = {"type": "bar", "name": "W", "x": line[:-1].tolist(), "offset": 0, "width": np.diff(line).tolist()}
    area |= {"base": bottom.tolist(), "y": np.maximum(0, top - bottom).tolist(), "hoverinfo": "skip"}
    traces: list[Spec] = [area | {"marker": {"color": tint(SIMILAR, 0.45), "line": {"width": 0}}}]
    x = [line[0] - pad, *line.tolist(), line[-1] + pad]
    for name, band, colour, dash in zip(names, bands, (CORE, CONTRAST), ("solid", "dash"), strict=True):
        for end, shares in enumerate(band[: 1 if np.array_equal(*ends) else 2]):
            curve = {"type": "scatter", "mode": "lines", "name": safe(name), "x": x, "y": [0, *shares.tolist(), 1]}
            traces.append(curve | {"line": {"shape": "hv", "color": colour, "dash": dash}, "showlegend": not end})
    words = {"tickvals": ends.mean(axis=0).tolist(), "ticktext": [safe(value, 20) for value in found.values]}
    across = {"title": {"text": title, "standoff": 4}, **(words if has_words else {})}
    down = {"range": [-0.03, 1.05], "title": {"text": "share up to here"}}
    note = "" if np.array_equal(*ends) else "This scale merges values, so each cell lies between two curves."
    return figure(traces, 230, note, showlegend=True, xaxis=across, yaxis=down)
