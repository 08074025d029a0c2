"""The score over α."""

import plotly.graph_objects as go

from roughviz.core.model.given import check_kind
from roughviz.explain.evidence.scores import ALPHAS, Evidence
from roughviz.figures.style import (
    CONTRAST,
    CORE,
    PASSING,
    SPARE,
    Spec,
    alpha_line,
    alpha_targets,
    figure,
    label_at,
    level_line,
    scatter,
)
from roughviz.text.language import later, tr
from roughviz.text.words import exact

_WITH_A_DECISION = {
    "right": (later("right"), PASSING, "solid"),
    "wrong": (later("wrong"), CONTRAST, "dash"),
    "open": (later("open"), SPARE, "dot"),
}
_WITH_NO_DECISION = {
    "same": (later("same: an object's two halves are similar"), CORE, "dash"),
    "other": (later("other: halves of two objects are similar"), CONTRAST, "dot"),
    "score": (later("score: same − other"), PASSING, "solid"),
}


def evidence(found: Evidence, alpha: float | None = None) -> go.Figure:
    """The score and its parts over α, with a star at the best α.

    Parameters
    ----------
    found
        From `evidence`.
    alpha
        Where to draw a line. The default is the system's own α, or 0.5.
    """
    check_kind(found, Evidence, "rv.evidence")
    parts = _WITH_A_DECISION if found.system.decision else _WITH_NO_DECISION
    traces: list[Spec] = []
    for part, (name, colour, dash) in parts.items():
        line = {"color": colour, "dash": dash, "width": 3}
        traces.append(scatter("lines", ALPHAS, found.curves[part], name=str(name), line=line))
    if found.beats_chance:
        star_name = tr("suggested α = {alpha}", alpha=exact(found.alpha))
    else:
        star_name = tr("best α = {alpha}", alpha=exact(found.alpha))
    marker = {"symbol": "star", "size": 20, "color": CORE}
    traces += [
        scatter("markers", [found.alpha], [found.score], name=star_name, marker=marker),
        alpha_targets(hoverinfo="skip"),
    ]
    shapes = [alpha_line(found.system.threshold(alpha))]
    labels = []
    if found.system.decision:
        shapes.append(level_line(found.baseline, SPARE, 1.5))
        commonest = tr("the commonest decision")
        labels.append(label_at(0.25, found.baseline, commonest, yref="y", xanchor="left", yanchor="top"))
    return figure(
        traces,
        340,
        xaxis={"range": [0, 1.003], "dtick": 0.1, "title": {"text": "α", "standoff": 0}},
        yaxis={"range": [min(0, found.curves["score"].min()) - 0.02, 1.05], "tickformat": ".0%"},
        shapes=shapes,
        annotations=labels,
        hovermode="x",
        showlegend=True,
    )
