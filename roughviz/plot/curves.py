"""Entropy, scores and measures as curves and bars."""

import math

import plotly.graph_objects as go

from roughviz.algorithms.optimal_scale import at_optimal_scale
from roughviz.explain.reduction.loss import loss_curve
from roughviz.explain.sets import tables
from roughviz.explain.terms import score_words
from roughviz.explain.traces.steps import Step, Trace
from roughviz.model.errors import RoughvizError
from roughviz.model.system import Names, Scales, System
from roughviz.model.words import number
from roughviz.plot.style import (
    CORE,
    DASHES,
    OBJECT,
    PASSING,
    SCALE_COLOURS,
    SERIES,
    SPARE,
    SYMBOLS,
    Spec,
    figure,
    label_at,
    safe,
    showing,
    ticks,
    tint,
    upright_line,
    wrapped,
)
from roughviz.theory.measures import rough_entropy
from roughviz.theory.question import ask
from roughviz.theory.relations import similar

_MOST_CURVES, _MOST_BARS, _MOST_ADDED, _MOST_PRINTED = 12, 12, 40, 14
_MEASURES = {
    "dependency γ": "dependency γ",
    "roughness ρ": "roughness ρ of the whole decision",
    "fuzzy exponential entropy FE": "fuzzy exponential entropy FE",
    "combined measure (reconstruction)": "combined measure (reconstruction)",
    "fuzzy-degree entropy F": "fuzzy-degree entropy F",
    "H(D|B)": "conditional entropy H(D|B), in bits",
    "H(B)": "Shannon entropy H(B), in bits",
    "rough entropy E": "rough entropy E",
}
"""The columns of `measures` that are drawn, and their titles."""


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


def entropy(
    system: System,
    alpha: float | None = None,
    preserve: str | None = None,
    keep: float = 1,
    each: bool = True,
    height: int = 340,
) -> go.Figure:
    """Rough entropy against scale, with the optimal scale marked. With `each`, also for each attribute alone."""
    scales, names = list(range(1, system.depth + 1)), system.names[: _MOST_CURVES if each else 0]

    def entropies(attributes: Names) -> list[float]:
        return [rough_entropy(similar(system, alpha, attributes, scale)) for scale in scales]

    whole = entropies(None)
    labels = {"text": [number(value) for value in whole], "mode": "lines+markers+text", "textposition": "top center"}
    traces = [curve(0, "all attributes", scales, whole, showlegend=False, **labels)]
    for n, name in enumerate(names, 1):
        traces.append(curve(n, wrapped(name, 26), scales, entropies([name]), xaxis="x2", yaxis="y2"))
    across = _axis("scale", tickvals=scales, range=[0.6, system.depth + 0.4], showgrid=False, automargin=False)
    best, peak = max(at_optimal_scale(ask(system, alpha, preserve, keep))), max(whole) or 1
    band = {"type": "rect", "x0": best - 0.25, "x1": best + 0.25, "y0": 0, "y1": 1, "yref": "paper"}
    band |= {"fillcolor": tint(PASSING, 0.18), "line": {"width": 0}}
    word = "optimal" if keep == 1 else "chosen, with loss"
    layout: Spec = {
        "xaxis": across,
        "yaxis": _axis("rough entropy E", range=[-0.05 * peak, 1.45 * peak], automargin=False),
        "annotations": [label_at(best, 1, f"<b>{word}</b>", xref="x", yanchor="top", font={"color": PASSING})],
        "shapes": [band | {"xref": "x"}],
        "margin": {"l": 62, "b": 44},
    }
    if not each:
        return figure(traces, height, **layout)
    for x, text in ((0, "All attributes"), (0.55, "Each alone")):
        layout["annotations"].append(label_at(x, 1, text, xanchor="left", yanchor="bottom"))
    layout["shapes"].append(band | {"xref": "x2"})
    layout |= {
        "xaxis": across | {"domain": [0, 0.45]},
        "xaxis2": across | {"domain": [0.55, 1], "anchor": "y2"},
        "yaxis2": {"anchor": "x2", "rangemode": "tozero", "fixedrange": True, "automargin": False},
        "showlegend": True,
        "legend": {"font": {"size": 13}},
    }
    return figure(traces, height, showing(len(names), len(system.names), "attributes"), top=26, **layout)


def scores(step: Step) -> go.Figure:
    """The score of each candidate at one step, beside the target."""
    options, words = step.candidates, score_words(step.score)
    names = list(options)
    focus = next((place for place, name in enumerate(names) if options[name] == step.focus), None)
    start = max(0, min((focus or 0) - 2, len(names) - _MOST_BARS))
    shown = names[start : start + _MOST_BARS]
    in_focus = [place == focus for place in range(start, start + len(shown))]
    values, target = [step.value_of(options[name]) for name in shown], step.target
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": values,
        "text": list(map(words.written, values)),
        "textposition": "outside",
        "cliponaxis": False,
        "marker": {"color": [OBJECT if lit else tint(SPARE, 0.6) for lit in in_focus]},
        "hoverinfo": "skip",
    }
    down: Spec = ticks(shown, 30) | {"range": [max(len(shown), 1) - 0.5, -0.5], "showgrid": False, "fixedrange": True}
    down["ticktext"] = [f"<b>{text}</b>" if lit else text for lit, text in zip(in_focus, down["ticktext"], strict=True)]
    peak = max([*values, target]) or 1
    title = f"{safe(str(words.label))}<br>(dashed: {step.target_label})"
    return figure(
        [bars],
        max(140, 75 + (34 if max(map(len, shown), default=0) > 30 else 20) * len(shown)),
        showing(len(shown), len(names), "candidates"),
        xaxis=_axis(title, range=[-0.02 * peak, 1.6 * peak], showticklabels=False, showgrid=False),
        yaxis=down,
        shapes=[upright_line(target, CORE)],
        font={"size": 12},
    )


def fitness(trace: Trace) -> go.Figure:
    """The best and the mean fitness of a genetic search, by generation."""
    if not trace.generations:
        raise RoughvizError("Only the genetic search has generations.")
    columns = zip(("best", "mean"), zip(*trace.generations, strict=True), strict=True)
    traces = [curve(n, name, None, values, mode="lines") for n, (name, values) in enumerate(columns)]
    return figure(traces, 320, xaxis=_axis("generation"), yaxis=_axis("fitness"), showlegend=True)


def measures(system: System, alpha: float | None = None, attributes: Names = None, scale: Scales = 1) -> go.Figure:
    """A curve for each measure, with its values, as the attributes are added one by one."""
    names = system.in_given_order(attributes, scale)
    table = tables.measures(system, alpha, names[:_MOST_ADDED], scale).dropna()
    columns, every = [column for column in _MEASURES if column in table], math.ceil(len(table) / _MOST_PRINTED)
    traces, titles, axes = [], [], Spec()
    for row, column in enumerate(columns):
        values, top = table[column].tolist(), 1 - row / len(columns)
        printed = [_four_digits(value) if (len(values) - n) % every == 0 else "" for n, value in enumerate(values, 1)]
        text = {"mode": "lines+markers+text", "text": printed, "textposition": "top center", "textfont": {"size": 12}}
        traces.append(curve(row, _MEASURES[column], None, values, yaxis=f"y{row + 1}", **text))
        traces[-1]["line"]["dash"] = "solid"
        peak = max(values, default=0) or 1
        axes[f"yaxis{row + 1}"] = {
            "domain": [max(0, top - 0.94 / len(columns)), top],
            "range": [-0.12 * peak, 1.75 * peak],
        }
        axes[f"yaxis{row + 1}"] |= {"tickvals": [0], "showticklabels": False, "fixedrange": True}
        middle = top - 0.55 / len(columns)
        titles.append(
            label_at(0, middle, wrapped(_MEASURES[column], 22), xanchor="right", align="right", yanchor="middle")
        )
    across = ticks([f"+ {name}" for name in table.index], 14) | {"range": [-0.5, len(table) - 0.5], "side": "top"}
    return figure(
        traces,
        50 + 62 * len(columns),
        showing(len(table), len(names), "attributes"),
        margin={"l": 170},
        xaxis=across | {"fixedrange": True, "anchor": "y"},
        annotations=titles,
        font={"size": 13},
        **axes,
    )


def _four_digits(value: float) -> str:
    return number(value, max(1, 5 - len(str(int(value)))))


def loss(system: System, alpha: float | None = None, preserve: str | None = None, keep: float = 1) -> go.Figure:
    """As attributes and scales are given up: the pairs kept apart, the objects affected, and any γ that is left."""
    table, shares = loss_curve(system, alpha, preserve), {"tickformat": ".4~%", "hoverformat": ".4~%"}
    # The fall to nothing at the last attribute would flatten the part where the choice is made.
    floor = max(0, 1 - max(4 * (1 - keep), 0.2 if len(system) < 30 else 0.04))
    floor = max(0, min(floor, 1 - 1.5 * (1 - table.groupby("scale")["pairs kept"].max().min())))
    panels = {
        "pairs kept": _axis("pairs kept apart", range=[floor, 1 + (1 - floor) / 20], **shares),
        "objects affected": _axis("objects affected", range=[-0.03, 1.03], **shares),
        **({"γ left": _axis("γ left", range=[-0.03, 1.03])} if system.decision else {}),
    }
    across = _axis("attributes given up", dtick=math.ceil(len(system.names) / 8), showgrid=False)
    traces, axes, width = [], Spec(), (1 + 0.12) / len(panels)
    for panel, (column, down) in enumerate(panels.items(), 1):
        domain = [(panel - 1) * width, min(1, panel * width - 0.12)]
        axes |= {
            f"xaxis{panel}": across | {"domain": domain, "anchor": f"y{panel}"},
            f"yaxis{panel}": down | {"anchor": f"x{panel}"},
        }
        for n, (scale, rows) in enumerate(table.groupby("scale")):
            name = f"scale {scale}"
            style = {
                "hovertext": [safe(last) and f"without {safe(last)}" for last in rows["last to go"]],
                "legendgroup": name,
                "line": {"color": SCALE_COLOURS[n], "width": 2.5},
                "showlegend": panel == 1,
                "cliponaxis": panel == 1,
            }
            x, y = rows["given up"].tolist(), rows[column].tolist()
            traces.append(curve(n, name, x, y, xaxis=f"x{panel}", yaxis=f"y{panel}", **style))
    line = {"type": "line", "xref": "x domain", "x0": 0, "x1": 1, "y0": keep, "y1": keep}
    return figure(traces, 300, shapes=[line | {"line": {"color": PASSING, "dash": "dash"}}], showlegend=True, **axes)
