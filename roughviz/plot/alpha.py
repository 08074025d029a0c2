"""The α map: curves, the optimal scale and each attribute's part, over one α axis."""

from collections.abc import Callable, Sequence

import plotly.graph_objects as go

from roughviz.model.system import System
from roughviz.model.words import braces
from roughviz.plot.style import CONFUSED, CORE, DASHES, KEPT, SCALE_COLOURS, SPARE, Spec, figure, safe, ticks, tint
from roughviz.reduction import alpha_map as mapping
from roughviz.reduction.alpha_map import AlphaMap, Interval

_MOST_STRIPS = 25
_PARTS = {"in the core": CORE, "in the reduct": KEPT, "spare": tint(SPARE, 0.25)}
_CURVES_HEIGHT, _STRIP_HEIGHT = 210, 17


def alpha_map(found: AlphaMap | System, alpha: float | None = None, chance: AlphaMap | None = None) -> go.Figure:
    """Draw a map, with a line at α. `chance` is the map of the same ratings shuffled."""
    found = mapping.alpha_map(found) if isinstance(found, System) else found
    system, names = found.system, found.system.names[:_MOST_STRIPS]
    traces = _curves(found, dotted=False) + (_curves(chance, dotted=True) if chance else [])
    rows = ["optimal scale", *names, *(["chance: reduct size"] if chance else [])]
    traces.append(_numbered_band(found, 0, lambda interval: interval.optimal_scale))
    if chance:
        traces.append(_numbered_band(chance, len(rows) - 1, lambda interval: len(interval.reduct)))
    for part, colour in _PARTS.items():
        runs = [
            (row, run)
            for row, name in enumerate(names, 1)
            for run in found.runs(lambda interval, name=name: _part(interval, name))  # type: ignore[misc]
            if _part(run, name) == part
        ]
        traces.append(_bars(runs, marker={"color": colour}, name=part))
    traces.append(_targets(found))
    strips = _STRIP_HEIGHT * len(rows)
    split = strips / (strips + _CURVES_HEIGHT)
    middle, here = split + (1 - split) * 0.47, system.threshold(alpha)
    highest = max(interval.entropy[-1] for mapped in (found, chance or found) for interval in mapped.intervals)
    notes = [
        ""
        if found.exact
        else "Too many similarity values for an exact map: the scale band is exact, the rest is on a grid.",
        f"Showing {len(names)} of {len(system.names)} attributes." * (len(names) < len(system.names)),
    ]
    small = {"fixedrange": True, "tickfont": {"size": 12}}
    return figure(
        traces,
        strips + _CURVES_HEIGHT + 85,
        " ".join(filter(None, notes)),
        xaxis={
            "range": [0, 1.003],
            "dtick": 0.1,
            "anchor": "y3",
            "title": {"text": "α", "standoff": 0},
            "fixedrange": True,
        },
        yaxis=small
        | {
            "domain": [middle + 0.03, 1],
            "title": {"text": "entropy E"},
            "range": [-0.04 * highest, 1.05 * highest or 1],
        },
        yaxis2=small
        | {
            "domain": [split + 0.04, middle - 0.02],
            "title": {"text": "similar pairs"},
            "tickformat": ".3~%",
            "rangemode": "tozero",
        },
        yaxis3=small | ticks(rows, 20) | {"domain": [0, split], "range": [len(rows) - 0.5, -0.5], "showgrid": False},
        yaxis4={"domain": [0, 1], "range": [0, 1], "visible": False, "fixedrange": True},
        shapes=[
            {
                "type": "line",
                "x0": here,
                "x1": here,
                "y0": 0,
                "y1": 1,
                "yref": "paper",
                "line": {"color": CONFUSED, "width": 3},
            }
        ],
        barmode="overlay",
        showlegend=True,
    )


def _part(interval: Interval, name: str) -> str:
    return "in the core" if name in interval.core else "in the reduct" if name in interval.reduct else "spare"


def _curves(found: AlphaMap, dotted: bool) -> list[Spec]:
    intervals, traces = [found.intervals[0], *found.intervals], []
    x = [0, *(interval.up_to for interval in found.intervals)]
    for scale in range(found.system.depth):
        colour, name = SCALE_COLOURS[scale], "shuffled" if dotted else f"scale {scale + 1}"
        line = {"color": colour, "width": 1.5 if dotted else 2.5, "dash": DASHES[2 * dotted]}
        line["shape"] = "vh" if found.exact else "linear"
        shared = {"type": "scatter", "mode": "lines", "x": x, "line": line, "name": name, "hoverinfo": "skip"}
        traces.append(shared | {"y": [i.entropy[scale] for i in intervals], "showlegend": not (dotted and scale)})
        traces.append(shared | {"y": [i.similar_share[scale] for i in intervals], "yaxis": "y2", "showlegend": False})
    return traces


def _bars(runs: Sequence[tuple[int, Interval]], **more: object) -> Spec:
    return {
        "type": "bar",
        "orientation": "h",
        "yaxis": "y3",
        "y": [row for row, _ in runs],
        "base": [run.above for _, run in runs],
        "x": [run.up_to - run.above for _, run in runs],
        "width": 0.82,
        "hoverinfo": "skip",
        "unselected": {"marker": {"opacity": 1}},
        **more,
    }


def _numbered_band(found: AlphaMap, row: int, value: Callable[[Interval], int]) -> Spec:
    runs = found.runs(value)
    colours = [tint(SCALE_COLOURS[value(run) - 1] if row == 0 else CONFUSED, 0.45) for run in runs]
    text = {
        "text": [str(value(run)) * (run.up_to - run.above > 0.015) for run in runs],
        "textposition": "inside",
        "insidetextanchor": "middle",
    }
    style = {
        "marker": {"color": colours, "line": {"color": SPARE, "width": 1}},
        "textfont": {"size": 13},
        "constraintext": "none",
        "textangle": 0,
        "showlegend": False,
    }
    return _bars([(row, run) for run in runs], **text, **style)


def _targets(found: AlphaMap) -> Spec:
    """Unseen columns over the whole figure, which take the clicks and tell the answer at each hundredth."""
    alphas = [hundredths / 100 for hundredths in range(1, 101)]
    rows = [found.row_around(alpha) for alpha in alphas]
    answers = [f"scale {row.optimal_scale}" + f", {safe(braces(row.reduct), 80)}" * found.exact for row in rows]
    return {
        "type": "bar",
        "yaxis": "y4",
        "x": alphas,
        "y": [1] * len(alphas),
        "width": 0.01,
        "marker": {"color": "rgba(0,0,0,0)"},
        "customdata": alphas,
        "hovertext": [f"α = {alpha}: {answer}" for alpha, answer in zip(alphas, answers, strict=True)],
        "hoverinfo": "text",
        "showlegend": False,
    }
