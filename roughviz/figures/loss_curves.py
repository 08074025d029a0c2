"""What is kept as attributes and scales are given up."""

import math
from itertools import groupby

import plotly.graph_objects as go

from roughviz.core.model.system import System
from roughviz.explain.reduction.loss import loss_points
from roughviz.figures.captions import scale_label
from roughviz.figures.style import PASSING, SCALE_COLOURS, Spec, axis, curve, figure, level_line, numbered, safe
from roughviz.text.language import tr

_SHARES = {"tickformat": ".4~%", "hoverformat": ".4~%"}
_GAP = 0.12


def loss(system: System, alpha: float | None = None, preserve: str | None = None, keep: float = 1) -> go.Figure:
    """As attributes and scales are given up: the pairs kept apart, the objects affected, and any γ that is left.

    Parameters
    ----------
    system, alpha, preserve
        As in `analyze`.
    keep
        The share of pairs at which to draw a dashed line.
    """
    every_point = loss_points(system, alpha, preserve)
    by_scale = [list(points) for _, points in groupby(every_point, lambda point: point.scale)]
    # The axis ends at a floor. The fall to nothing at the last attribute would flatten the part where one chooses.
    worst_start = min(points[0].share_kept for points in by_scale)
    least_span = 0.2 if len(system) < 30 else 0.04
    floor = max(0, 1 - max(least_span, 4 * (1 - keep), 1.5 * (1 - worst_start)))
    panels = {
        "share_kept": axis(tr("pairs kept apart"), range=[floor, 1 + (1 - floor) / 20], **_SHARES),
        "share_affected": axis(tr("objects affected"), range=[-0.03, 1.03], **_SHARES),
    }
    if system.decision:
        panels["dependency"] = axis(tr("γ left"), range=[-0.03, 1.03])
    across = axis(tr("attributes given up"), dtick=math.ceil(len(system.names) / 8), showgrid=False)
    width = (1 + _GAP) / len(panels)
    traces = []
    axes: Spec = {}
    for panel, (field, down) in enumerate(panels.items(), 1):
        domain = [(panel - 1) * width, min(1, panel * width - _GAP)]
        axes[numbered("xaxis", panel)] = across | {"domain": domain, "anchor": numbered("y", panel)}
        axes[numbered("yaxis", panel)] = down | {"anchor": numbered("x", panel)}
        for points in by_scale:
            scale = points[0].scale
            gone = [tr("last to go: {attribute}", attribute=safe(point.last_to_go)) for point in points[1:]]
            trace = curve(
                scale - 1,
                scale_label(scale),
                [point.given_up for point in points],
                [getattr(point, field) for point in points],
                xaxis=numbered("x", panel),
                yaxis=numbered("y", panel),
                hovertext=["", *gone],
                legendgroup=str(scale),
                line={"color": SCALE_COLOURS[scale - 1], "width": 2.5},
                showlegend=panel == 1,
                cliponaxis=panel == 1,
            )
            traces.append(trace)
    return figure(traces, 300, shapes=[level_line(keep, PASSING, across="x domain")], showlegend=True, **axes)
