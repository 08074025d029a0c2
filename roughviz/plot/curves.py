"""Entropy, scores and measures as curves and bars."""

import plotly.graph_objects as go

from roughviz.granules import measures as measured
from roughviz.granules.relation import similar
from roughviz.model.errors import RoughvizError
from roughviz.model.system import Names, Scales, System
from roughviz.model.words import number
from roughviz.plot.style import (
    CORE,
    DASHES,
    KEPT,
    OBJECT,
    SCALE_COLOURS,
    SERIES,
    SPARE,
    SYMBOLS,
    Spec,
    figure,
    label_at,
    safe,
    ticks,
    tint,
)
from roughviz.reduction.loss import loss_curve
from roughviz.reduction.optimal_scale import optimal_scale
from roughviz.reduction.question import ask
from roughviz.reduction.steps import Step, Trace

_MOST_CURVES, _MOST_BARS, _MOST_ADDED = 12, 12, 40


def curve(position: int, name: str, x: object, y: object, **more: object) -> Spec:
    """Colour, dash and marker all differ between curves, so that colour is never the only sign."""
    colour = SERIES[position % len(SERIES)]
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "name": name,
        "x": x,
        "y": y,
        "line": {"color": colour, "width": 2.5, "dash": DASHES[position % len(DASHES)]},
        "marker": {"symbol": SYMBOLS[position % len(SYMBOLS)], "size": 9},
        "cliponaxis": False,
        **more,
    }


def _axis(title: str, **more: object) -> Spec:
    return {"title": {"text": title, "standoff": 6}, "fixedrange": True, **more}


def entropy(system: System, alpha: float | None = None, preserve: str | None = None, keep: float = 1) -> go.Figure:
    """Rough entropy against scale, for the whole system and for each attribute, with the optimal scale marked."""
    scales, names = list(range(1, system.depth + 1)), system.names[:_MOST_CURVES]

    def entropies(attributes: Names) -> list[float]:
        return [measured.rough_entropy(similar(system, alpha, attributes, scale)) for scale in scales]

    whole = entropies(None)
    labels = {"text": [number(value) for value in whole], "mode": "lines+markers+text", "textposition": "top center"}
    traces = [curve(0, "all attributes", scales, whole, showlegend=False, **labels)]
    traces += [
        curve(n + 1, safe(name, 22), scales, entropies([name]), xaxis="x2", yaxis="y2") for n, name in enumerate(names)
    ]
    across = _axis("scale", tickvals=scales, range=[0.6, system.depth + 0.4], showgrid=False)
    titles = [
        label_at(x, 1, text, xanchor="left", yanchor="bottom")
        for x, text in ((0, "All attributes"), (0.55, "Each alone"))
    ]
    best = optimal_scale(ask(system, alpha, preserve, keep))[0]
    band = {"type": "rect", "x0": best - 0.25, "x1": best + 0.25, "y0": 0, "y1": 1, "yref": "paper"}
    bands = [band | {"xref": x, "fillcolor": tint(KEPT, 0.18), "line": {"width": 0}} for x in ("x", "x2")]
    word = "optimal" if keep == 1 else "chosen, with loss"
    titles.append(label_at(best, 1, f"<b>{word}</b>", xref="x", yanchor="top", font={"color": KEPT}))
    peak = max(whole) or 1
    return figure(
        traces,
        340,
        f"Showing {len(names)} of {len(system.names)} attributes." * (len(names) < len(system.names)),
        top=26,
        xaxis=across | {"domain": [0, 0.45]},
        xaxis2=across | {"domain": [0.55, 1], "anchor": "y2"},
        yaxis=_axis("rough entropy E", range=[-0.05 * peak, 1.3 * peak]),
        yaxis2={"anchor": "x2", "rangemode": "tozero", "fixedrange": True},
        annotations=titles,
        shapes=bands,
        showlegend=True,
        legend={"font": {"size": 13}},
    )


def scores(step: Step) -> go.Figure:
    """The score of each candidate at one step, beside that of the full system."""
    question, options = step.question, step.candidates()
    names = list(options)
    start = max(0, min(names.index(step.focus) - 2 if step.focus in names else 0, len(names) - _MOST_BARS))
    shown = names[start : start + _MOST_BARS]
    values = [step.score.of(question.at(options[name])) for name in shown]
    target = step.score.of(question.at(step.aim or question.full.choice))
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": values,
        "text": [number(value) for value in values],
        "textposition": "outside",
        "cliponaxis": False,
        "marker": {"color": [OBJECT if name == step.focus else tint(SPARE, 0.6) for name in shown]},
        "hoverinfo": "skip",
    }
    down: Spec = ticks(shown, 24) | {"range": [max(len(shown), 1) - 0.5, -0.5], "showgrid": False, "fixedrange": True}
    down["ticktext"] = [
        f"<b>{t}</b>" if name == step.focus else t for name, t in zip(shown, down["ticktext"], strict=True)
    ]
    line = {"type": "line", "x0": target, "x1": target, "y0": 0, "y1": 1, "yref": "paper"}
    peak = max([*values, target]) or 1
    return figure(
        [bars],
        max(130, 60 + 22 * len(shown)),
        f"Showing {len(shown)} of {len(names)} candidates." * (len(shown) < len(names)),
        xaxis=_axis(f"{step.score.name} (dashed: target {number(target)})", range=[-0.02 * peak, 1.35 * peak]),
        yaxis=down,
        shapes=[line | {"line": {"color": CORE, "dash": "dash", "width": 2}}],
        font={"size": 13},
    )


def fitness(trace: Trace) -> go.Figure:
    """The best and the mean fitness of a genetic search, by generation."""
    if not trace.generations:
        raise RoughvizError("Only the genetic search has generations.")
    columns = zip(("best", "mean"), zip(*trace.generations, strict=True), strict=True)
    traces = [curve(n, name, None, values, mode="lines") for n, (name, values) in enumerate(columns)]
    return figure(traces, 320, xaxis=_axis("generation"), yaxis=_axis("fitness"), showlegend=True)


def measures(system: System, alpha: float | None = None, attributes: Names = None, scale: Scales = 1) -> go.Figure:
    """The measures as attributes are added one by one: shares on the left, entropies in bits on the right."""
    names = system.in_given_order(attributes, scale)
    table = measured.measures(system, alpha, names[:_MOST_ADDED], scale)
    left = [name for name in table.columns if name not in ("rough entropy E", "accuracy") and not name.startswith("H(")]
    right = [name for name in table.columns if name.startswith("H(")]
    if not system.decision:
        left = ["rough entropy E"]
    traces = [
        curve(n, name, None, table[name].tolist(), **({"xaxis": "x2", "yaxis": "y2"} if name in right else {}))
        for n, name in enumerate(left + right)
    ]
    across = ticks([f"+ {name}" for name in table.index], 18) | {"fixedrange": True, "showgrid": False}
    return figure(
        traces,
        380,
        f"Showing the first {_MOST_ADDED} of {len(names)} attributes." * (len(names) > _MOST_ADDED),
        xaxis=across | {"domain": [0, 0.56]},
        xaxis2=across | {"domain": [0.66, 1], "anchor": "y2"},
        yaxis={"rangemode": "tozero", "fixedrange": True},
        yaxis2=_axis("bits", anchor="x2", rangemode="tozero"),
        showlegend=True,
    )


def loss(system: System, alpha: float | None = None, preserve: str | None = None, keep: float = 1) -> go.Figure:
    """The share of pairs kept and the share of objects affected, as attributes and scales are given up."""
    table, traces = loss_curve(system, alpha, preserve), []
    for n, (scale, rows) in enumerate(table.groupby("scale")):
        x, name = rows["given up"].tolist(), f"scale {scale}"
        shared = {
            "hovertext": [safe(last) and f"without {safe(last)}" for last in rows["last to go"]],
            "legendgroup": name,
            "line": {"color": SCALE_COLOURS[n], "width": 2.5},
        }
        traces.append(curve(n, name, x, rows["pairs kept"].tolist(), **shared))
        traces.append(
            curve(n, name, x, rows["objects affected"].tolist(), xaxis="x2", yaxis="y2", showlegend=False, **shared)
        )
    across = _axis("attributes given up", dtick=max(1, len(system.names) // 10), showgrid=False)
    shares = {"tickformat": ".4~%", "hoverformat": ".4~%"}
    # The fall to nothing at the last attribute would flatten the part where the choice is made.
    floor = max(0, 1 - max(4 * (1 - keep), 0.2 if len(system) < 30 else 0.04))
    floor = max(0, min(floor, 1 - 1.5 * (1 - table.groupby("scale")["pairs kept"].max().min())))
    line = {"type": "line", "xref": "x domain", "x0": 0, "x1": 1, "y0": keep, "y1": keep}
    for trace in traces[::2]:
        trace["cliponaxis"] = True
    return figure(
        traces,
        320,
        xaxis=across | {"domain": [0, 0.44]},
        xaxis2=across | {"domain": [0.58, 1], "anchor": "y2"},
        yaxis=_axis("pairs kept apart", range=[floor, 1 + (1 - floor) / 20], **shares),
        yaxis2=_axis("objects affected", anchor="x2", range=[-0.03, 1.03], **shares),
        shapes=[line | {"line": {"color": KEPT, "dash": "dash"}}],
        showlegend=True,
    )
