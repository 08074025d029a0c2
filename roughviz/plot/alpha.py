"""The α map: curves, the optimal scale and each attribute's part, over one α axis."""

from collections.abc import Callable, Sequence
from functools import partial

import plotly.graph_objects as go

from roughviz.explain.advice.evidence import ALPHAS
from roughviz.explain.alpha import alpha_map as mapping
from roughviz.explain.alpha.alpha_map import AlphaMap
from roughviz.explain.alpha.intervals import Interval, answer_in
from roughviz.explain.alpha.spans import position_of
from roughviz.model.system import System
from roughviz.model.words import sentences
from roughviz.plot.style import (
    CONFUSED,
    CORE,
    DASHES,
    PASSING,
    SCALE_COLOURS,
    SPARE,
    Spec,
    alpha_line,
    alpha_targets,
    figure,
    safe,
    showing,
    ticks,
    tint,
)

_MOST_STRIPS = 25
_SPARE = tint(SPARE, 0.25)
_CURVES_HEIGHT, _STRIP_HEIGHT = 210, 17


def alpha_map(found: AlphaMap | System, alpha: float | None = None, chance: AlphaMap | None = None) -> go.Figure:
    """Draw a map, with a line at α. `chance` is the map of the same ratings shuffled."""
    found = mapping.alpha_map(found) if isinstance(found, System) else found
    system, names = found.system, found.system.names[:_MOST_STRIPS]
    traces = _curves(found, dotted=False) + (_curves(chance, dotted=True) if chance else [])
    rows = ["optimal scale", *names, *(["chance: reduct size"] if chance else [])]
    traces.append(_numbered_band(found, 0, lambda interval: interval.optimal_scale))
    if chance:
        traces.append(
            _numbered_band(chance, len(rows) - 1, lambda run: None if run.reduct is None else len(run.reduct))
        )
    strips = [found.runs(partial(_part, name=name)) for name in names]
    in_answer = "in the reduct" if found.method.promises_reduct else "in the search's answer"
    for part, title in ((CORE, "in the core"), (PASSING, in_answer), (_SPARE, "spare")):
        runs = [(row + 1, run) for row, name in enumerate(names) for run in strips[row] if _part(run, name) == part]
        traces.append(_bars(runs, marker={"color": part}, name=title))
    traces.append(_targets(found))
    below = _STRIP_HEIGHT * len(rows)
    split = below / (below + _CURVES_HEIGHT)
    middle, here = split + (1 - split) * 0.47, system.threshold(alpha)
    highest = max(max(mapped.curves.entropy[-1]) for mapped in (found, chance or found))
    gaps = "Where the strips are blank, there was no time to find the reduct. The optimal scale is exact everywhere."
    note = sentences("" if found.exact else gaps, showing(len(names), len(system.names), "attributes"))
    small = {"fixedrange": True, "tickfont": {"size": 12}}
    return figure(
        traces,
        below + _CURVES_HEIGHT + 85,
        note,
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
        yaxis3=small | ticks(rows, 40) | {"domain": [0, split], "range": [len(rows) - 0.5, -0.5], "showgrid": False},
        yaxis4={"domain": [0, 1], "range": [0, 1], "visible": False, "fixedrange": True},
        shapes=[alpha_line(here)],
        barmode="overlay",
        showlegend=True,
    )


def _part(interval: Interval, name: str) -> str | None:
    """An attribute's colour, and none in a gap."""
    if interval.reduct is None:
        return None
    return CORE if name in interval.core else PASSING if name in interval.reduct else _SPARE


def _curves(found: AlphaMap, dotted: bool) -> list[Spec]:
    curves, traces = found.curves, []
    # Where every change is known, the first value holds from 0.
    points = [0, *range(len(curves.alphas))] if curves.every_change else range(len(curves.alphas))
    x = [0, *curves.alphas] if curves.every_change else curves.alphas
    for scale, (entropy, share) in enumerate(zip(curves.entropy, curves.similar_share, strict=True)):
        colour, name = SCALE_COLOURS[scale], "shuffled" if dotted else f"scale {scale + 1}"
        line = {"color": colour, "width": 1.5 if dotted else 2.5, "dash": DASHES[2 if dotted else 0]}
        line["shape"] = "vh" if curves.every_change else "linear"
        shared = {"type": "scatter", "mode": "lines", "x": x, "line": line, "name": name, "hoverinfo": "skip"}
        traces.append(shared | {"y": [entropy[point] for point in points], "showlegend": not (dotted and scale)})
        traces.append(shared | {"y": [share[point] for point in points], "yaxis": "y2", "showlegend": False})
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


def _numbered_band(found: AlphaMap, row: int, value: Callable[[Interval], int | None]) -> Spec:
    runs = [run for run in found.runs(value) if value(run) is not None]
    colours = [tint(SCALE_COLOURS[run.optimal_scale - 1] if row == 0 else CONFUSED, 0.45) for run in runs]
    text = {
        "text": [str(value(run)) if run.up_to - run.above > 0.015 else "" for run in runs],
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
    """They lie over the whole figure, and tell the answer at each hundredth."""
    runs = {alpha: found.answers[position_of(alpha, found.answers)] for alpha in ALPHAS}
    texts = [sentences(f"α = {a}: scale {run.optimal_scale}", safe(answer_in(run), 80)) for a, run in runs.items()]
    return alpha_targets(yaxis="y4", hovertext=texts, hoverinfo="text")
