"""Fuzzy-rough sets, drawn over the α that they do without."""

import numpy as np
import plotly.graph_objects as go

from roughviz.core.model.cells import Floats
from roughviz.core.model.given import check_kind
from roughviz.core.model.system import Names, Scales, System, check_system
from roughviz.explain.traces.adding_steps import Add
from roughviz.explain.traces.steps import Trace
from roughviz.figures.style import (
    CORE,
    HIDDEN_AXIS,
    OBJECT,
    PASSING,
    SIMILAR,
    Spec,
    alpha_line,
    alpha_targets,
    axis,
    curve,
    figure,
    label_at,
    level_line,
    safe,
    ticks,
    tint,
)
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr
from roughviz.text.words import number
from roughviz.topics.fuzzy.definitions import FUZZY_DEPENDENCY
from roughviz.topics.fuzzy.result import FuzzyApproximation, FuzzyReduct, fuzzy_positive

_MOST_OBJECTS = 30
_SAMPLED_OBJECTS = 10
_MOST_PRINTED = 4
_TARGETS_AXIS = HIDDEN_AXIS | {"overlaying": "y", "range": [0, 1]}


def _over_alpha(traces: list[Spec], alpha: float, height: int, note: str = "", **layout: object) -> go.Figure:
    return figure(
        [*traces, alpha_targets(yaxis="y2", hovertemplate="α = %{x}<extra></extra>")],
        height,
        note,
        top=24,
        note_width=48,
        xaxis=axis("α", range=[0, 1.003], dtick=0.1, tickangle=0),
        yaxis2=_TARGETS_AXIS,
        shapes=[alpha_line(alpha)],
        **layout,
    )


def _alpha_label(alpha: float) -> Spec:
    return label_at(alpha, 1, "α", xref="x", yanchor="bottom")


def fuzzy_dependency(
    system: System, alpha: float | None = None, attributes: Names = None, scale: Scales = 1
) -> go.Figure:
    """γ at every α, with the area under it shaded. That area is the fuzzy dependency γ′.

    Parameters
    ----------
    system, attributes, scale
        As in `rv.fuzzy_dependency`.
    alpha
        Where to draw a line. The default is the system's own α, or 0.5.
    """
    check_system(system)
    alpha = system.threshold(alpha)
    positive = fuzzy_positive(system, attributes, scale).to_numpy()
    certain_above = np.sort(1 - positive).round(12)
    edges = np.union1d(certain_above, [0, 1])
    # Each level holds from just above one edge up to the next. There is no α above 1.
    levels = np.searchsorted(certain_above, edges[:-1], "right") / len(system)
    area = {
        "type": "scatter",
        "mode": "lines",
        "x": edges.tolist(),
        "y": [*levels.tolist(), float(levels[-1])],
        "line": {"color": CORE, "width": 3, "shape": "hv"},
        "fill": "tozeroy",
        "fillcolor": tint(OBJECT, 0.4),
        "hoverinfo": "skip",
    }
    text = tr("shaded area: γ′ = {value}", value=number(float(positive.mean())))
    labels = [label_at(0.01, 1, text, xanchor="left", yanchor="top", font={"size": 18}), _alpha_label(alpha)]
    return _over_alpha([area], alpha, 340, yaxis=axis("γ(α)", range=[0, 1.15], dtick=0.25), annotations=labels)


def _bars(name: str, starts: Floats, lengths: Floats, shift: float, colour: str) -> Spec:
    rows = (np.arange(len(lengths)) + shift).tolist()
    return {
        "type": "bar",
        "orientation": "h",
        "name": name,
        "y": rows,
        "base": starts.tolist(),
        "x": lengths.tolist(),
        "width": 0.4,
        "marker": {"color": tint(colour, 0.55)},
        "hoverinfo": "skip",
    }


def _values(lengths: Floats, shift: float, x: float, side: str) -> Spec:
    return {
        "type": "scatter",
        "mode": "text",
        "x": [x] * len(lengths),
        "y": (np.arange(len(lengths)) + shift).tolist(),
        "text": [number(length) for length in lengths],
        "textposition": f"middle {side}",
        "showlegend": False,
        "hoverinfo": "skip",
    }


def fuzzy_approximation(found: FuzzyApproximation, alpha: float | None = None) -> go.Figure:
    """Two bars for each object, as long as its memberships. Each lies over the α that put it in that crisp set.

    Parameters
    ----------
    found
        From `rv.fuzzy_approximate`.
    alpha
        Where to draw the line that cuts the crisp sets. The default is the system's own α, or 0.5.
    """
    check_kind(found, FuzzyApproximation, "rv.fuzzy_approximate")
    alpha = found.system.threshold(alpha)
    shown = np.arange(len(found.system))
    if len(shown) > _MOST_OBJECTS:
        order = np.argsort(found.lower + found.upper, kind="stable")
        shown = order.take(np.linspace(0, len(order) - 1, _SAMPLED_OBJECTS).round().astype(int))
    lower = found.lower[shown]
    upper = found.upper[shown]
    traces = [
        _bars(tr("upper membership"), np.zeros(len(shown)), upper, -0.2, SIMILAR),
        _bars(tr("lower membership"), 1 - lower, lower, 0.2, PASSING),
        _values(upper, -0.2, 0.005, "right"),
        _values(lower, 0.2, 0.995, "left"),
    ]
    note = ""
    if len(shown) < len(found.system):
        note = tr(
            "Showing {shown} of {total:,} objects, evenly spaced in order of membership.",
            shown=len(shown),
            total=len(found.system),
        )
    names = ticks(found.system.objects_at(shown), 20)
    down = axis(tr("object"), range=[len(shown) - 0.5, -0.5], showgrid=False, **names)
    height = 115 + 38 * len(shown)
    return _over_alpha(
        traces, alpha, height, note, yaxis=down, barmode="overlay", showlegend=True, annotations=[_alpha_label(alpha)]
    )


def fuzzy_reduct(found: FuzzyReduct | Trace, step: int | None = None, height: int = 280) -> go.Figure:
    """The fuzzy dependency γ′ as fuzzy QuickReduct adds attributes, below a dashed line at that of all attributes.

    Parameters
    ----------
    found
        From `rv.fuzzy_reduct`, or the `steps` of the search "fuzzy-rough".
    step
        Of a trace, the last step to draw, from 1. The default is all.
    height
        In pixels.
    """
    check_kind(found, FuzzyReduct | Trace, "rv.fuzzy_reduct")
    if isinstance(found, FuzzyReduct):
        added = found.added
        target = found.dependency
    else:
        if found.run.measure != FUZZY_DEPENDENCY:
            raise RoughvizError(later("Only the search fuzzy-rough follows the fuzzy dependency."))
        names = found.run.system.names
        added = {names[one.attribute]: one.value_of(one.choice) for one in found[:step] if isinstance(one, Add)}
        target = found[0].target
    values = list(added.values())
    counts = list(range(1, len(values) + 1))
    labels = [f"+ {safe(name)}" for name in added]
    rising = curve(0, "γ′", counts, values, hovertext=labels, hoverinfo="text+y")
    across = axis(tr("attributes added"), range=[0.5, max(len(values), 1) + 0.5])
    if len(values) <= _MOST_PRINTED:
        printed = [number(value) for value in values]
        rising |= {"mode": "lines+markers+text", "text": printed, "textposition": "top center"}
        across = {"range": across["range"], "fixedrange": True, **ticks([f"+ {name}" for name in added], 20)}
        across["tickvals"] = counts
    return figure(
        [rising],
        height,
        xaxis=across,
        yaxis=axis("γ′", range=[0, 1.3 * target or 1]),
        shapes=[level_line(target, PASSING)],
    )
