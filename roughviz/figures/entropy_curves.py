"""Rough entropy against scale."""

import plotly.graph_objects as go

from roughviz.core.algorithms.optimal_scale import at_optimal_scale
from roughviz.core.model.system import Names, System, check_system
from roughviz.core.theory.measures import rough_entropy
from roughviz.core.theory.question import ask
from roughviz.core.theory.relations import similar
from roughviz.figures.captions import some_attributes
from roughviz.figures.style import PASSING, Spec, axis, curve, figure, label_at, range_from_zero, tint, wrapped
from roughviz.text.language import tr
from roughviz.text.words import number

_MOST_CURVES = 12


def entropy(
    system: System,
    alpha: float | None = None,
    preserve: str | None = None,
    keep: float = 1,
    each: bool = True,
    height: int = 340,
) -> go.Figure:
    """The rough entropy of all attributes against scale, with the optimal scale marked.

    Parameters
    ----------
    system, alpha, preserve, keep
        As in `analyze`. The last two only decide which scale is marked.
    each
        Whether to add a panel with a curve for each attribute alone.
    height
        In pixels.
    """
    check_system(system)
    scales = list(range(1, system.depth + 1))

    def entropies(attributes: Names) -> list[float]:
        return [rough_entropy(similar(system, alpha, attributes, scale)) for scale in scales]

    whole = entropies(None)
    labels = {"text": [number(value) for value in whole], "mode": "lines+markers+text", "textposition": "top center"}
    traces = [curve(0, tr("all attributes"), scales, whole, showlegend=False, **labels)]
    across = axis(tr("scale"), tickvals=scales, range=[0.6, system.depth + 0.4], showgrid=False, automargin=False)
    marked = max(at_optimal_scale(ask(system, alpha, preserve, keep)))
    word = tr("optimal") if keep == 1 else tr("chosen, with loss")
    layout: Spec = {
        "xaxis": across,
        "yaxis": axis(tr("rough entropy E"), range=range_from_zero(whole, 0.05, 0.45), automargin=False),
        "annotations": [label_at(marked, 1, f"<b>{word}</b>", xref="x", yanchor="top", font={"color": PASSING})],
        "shapes": [_band(marked, "x")],
        "margin": {"l": 62, "b": 44},
    }
    if not each:
        return figure(traces, height, **layout)
    names = system.names[:_MOST_CURVES]
    for position, name in enumerate(names, 1):
        traces.append(curve(position, wrapped(name, 26), scales, entropies([name]), xaxis="x2", yaxis="y2"))
    layout["annotations"].append(label_at(0, 1, tr("All attributes"), xanchor="left", yanchor="bottom"))
    layout["annotations"].append(label_at(0.55, 1, tr("Each alone"), xanchor="left", yanchor="bottom"))
    layout["shapes"].append(_band(marked, "x2"))
    layout |= {
        "xaxis": across | {"domain": [0, 0.45]},
        "xaxis2": across | {"domain": [0.55, 1], "anchor": "y2"},
        "yaxis2": {"anchor": "x2", "rangemode": "tozero", "fixedrange": True, "automargin": False},
        "showlegend": True,
        "legend": {"font": {"size": 14}},
    }
    return figure(traces, height, some_attributes(len(names), len(system.names)), top=26, **layout)


def _band(scale: int, across: str) -> Spec:
    box = {"type": "rect", "xref": across, "x0": scale - 0.25, "x1": scale + 0.25, "yref": "paper", "y0": 0, "y1": 1}
    return box | {"fillcolor": tint(PASSING, 0.18), "line": {"width": 0}}
