"""The score over α, and the course of a recommendation."""

import plotly.graph_objects as go

from roughviz.explain.advice.advice_steps import Move
from roughviz.explain.advice.evidence import ALPHAS, Evidence, score_text
from roughviz.explain.advice.recommendation import Recommendation
from roughviz.plot.style import (
    CONFUSED,
    CONTRAST,
    CORE,
    OBJECT,
    PASSING,
    SPARE,
    Spec,
    alpha_line,
    alpha_targets,
    figure,
    label_at,
    safe,
    showing,
    ticks,
    tint,
    upright_line,
)

_MOST_BARS = 10
_CURVES = {
    "right": ("right", PASSING, "solid"),
    "wrong": ("wrong", CONTRAST, "dash"),
    "open": ("open", SPARE, "dot"),
    "same": ("same: an object's two halves are similar", CORE, "dash"),
    "other": ("other: halves of two objects are similar", CONTRAST, "dot"),
    "score": ("score: same − other", PASSING, "solid"),
}


def _level(y: float, colour: str) -> Spec:
    line = {"color": colour, "dash": "dash", "width": 1.5}
    return {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": y, "y1": y, "line": line}


def evidence(found: Evidence, alpha: float | None = None) -> go.Figure:
    """The score and its parts over α, with a star at the suggested α and a line at `alpha`."""
    decided, here = bool(found.system.decision), found.system.threshold(alpha)
    traces: list[Spec] = [
        {"type": "scatter", "x": ALPHAS, "y": found.curves[part], "name": name, "mode": "lines"}
        | {"line": {"color": colour, "dash": dash, "width": 3}}
        for part, (name, colour, dash) in _CURVES.items()
        if part in found.curves and not (decided and part == "score")
    ]
    best = "suggested" if found.beats_chance else "best"
    star = {"type": "scatter", "x": [found.alpha], "y": [found.score], "name": f"{best} α = {found.alpha:g}"}
    traces.append(star | {"mode": "markers", "marker": {"symbol": "star", "size": 20, "color": CORE}})
    traces.append(alpha_targets(hoverinfo="skip"))
    word = label_at(0.25, found.baseline, "the commonest decision", yref="y", xanchor="left", yanchor="top")
    return figure(
        traces,
        340,
        xaxis={"range": [0, 1.003], "dtick": 0.1, "title": {"text": "α", "standoff": 0}},
        yaxis={"range": [min(0, found.curves["score"].min()) - 0.02, 1.05], "tickformat": ".0%"},
        shapes=[
            alpha_line(here),
            *([_level(found.baseline, SPARE)] if decided else []),
        ],
        annotations=[word] if decided else [],
        hovermode="x",
        showlegend=True,
    )


def recommendation(found: Recommendation, steps: int | None = None) -> go.Figure:
    """The tuned score against what has been given up, over the first `steps`. A cross is the move that was refused."""
    moves = found.steps[:steps]
    scores = [move.round.best.score if move.round.best else move.score for move in moves]
    made = [move.is_made or move.before is None for move in moves]
    marker = {"size": 11, "symbol": ["circle" if ok else "x" for ok in made]}
    trace = {
        "type": "scatter",
        "y": scores,
        "mode": "lines+markers",
        "line": {"color": CORE},
        "marker": marker | {"color": [CORE if ok else CONFUSED for ok in made]},
        "hovertext": [safe(move.name) for move in moves],
        "cliponaxis": False,
    }
    floor: Spec = {"type": "scatter", "y": [None, *(move.round.floor for move in moves[1:])], "mode": "lines+markers"}
    floor |= {"line": {"color": SPARE, "dash": "dash"}, "marker": {"size": 4}, "hoverinfo": "skip"}
    title = "moves made (dashed: the least allowed)" if moves[1:] else "moves made"
    across = {"title": {"text": title}, "range": [-0.3, max(4, len(moves)) - 0.7]}
    down: Spec = {"title": {"text": "tuned score"}, "tickformat": ".1%" if found.system.decision else ".2f"}
    down |= {} if moves[1:] else {"range": [scores[0] - 0.05, scores[0] + 0.05]}
    return figure([trace, floor], 250, xaxis=across | {"dtick": 1 + len(moves) // 10}, yaxis=down, font={"size": 12})


def moves(step: Move) -> go.Figure:
    """The best moves of one step, beside the least score that is allowed."""
    best = sorted(step.scores.items(), key=lambda item: -item[1])[:_MOST_BARS]
    names, scores, floor = [name for name, _ in best], [score for _, score in best], step.round.floor
    low, high = min([*scores, floor]), max([*scores, floor])
    dots = {
        "type": "scatter",
        "x": scores,
        "y": list(range(len(best))),
        "mode": "markers+text",
        "text": [score_text(step.system, score) for score in scores],
        "textposition": "middle right",
        "marker": {"size": 11, "color": [OBJECT if name == step.name else tint(SPARE, 0.8) for name in names]},
        "hoverinfo": "skip",
    }
    room = max(high - low, 0.01)
    return figure(
        [dots],
        215,
        showing(len(best), len(step.scores), "moves"),
        xaxis={"range": [low - 0.1 * room, high + 0.6 * room], "visible": False},
        yaxis=ticks(names, 40) | {"range": [len(best) - 0.5, -0.5]},
        shapes=[upright_line(floor, SPARE)],
        font={"size": 12},
    )
