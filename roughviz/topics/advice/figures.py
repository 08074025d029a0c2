"""The price of each attribute, and the course of a recommendation."""

from itertools import pairwise

import plotly.graph_objects as go

from roughviz.core.model.given import check_kind
from roughviz.figures.style import (
    CONFUSED,
    CONTRAST,
    CORE,
    OBJECT,
    SPARE,
    Spec,
    axis,
    figure,
    safe,
    ticks,
    tint,
    upright_line,
)
from roughviz.figures.widths import widest
from roughviz.text.language import tr
from roughviz.topics.advice.algorithm.facts import Did
from roughviz.topics.advice.result import Recommendation
from roughviz.topics.advice.words.steps import Move

_MOST_MOVES = 10
_MOST_LABELLED = 20
_LETTERS_ACROSS = 80
_STEEP = 0.15
"""Of the curve's height. A line that rises more would run through a label straight below or above a point."""


def prices(found: Recommendation, chosen: int | None = None) -> go.Figure:
    """What each further attribute buys, with a star at the advice.

    Parameters
    ----------
    found
        From `recommend`.
    chosen
        A number of attributes, to be ringed.
    """
    check_kind(found, Recommendation, "rv.recommend")
    table = found.prices()
    advised = len(found.scales)
    counts = table.index.tolist()
    places = list(range(len(table)))
    scores = table["score"].tolist()
    steep = _STEEP * (max(scores) - min(scores))
    rises = [after - before > steep for before, after in pairwise(scores)]
    rises_to = [False, *rises]
    rises_from = [*rises, False]
    curve = {
        "type": "scatter",
        "mode": "lines+markers+text" if len(table) <= _MOST_LABELLED else "lines+markers",
        "x": places,
        "y": scores,
        "customdata": counts,
        # A space, as Plotly never draws a label again once it has been empty.
        "text": [" " if count in (advised, chosen) else f"{score:.0%}" for count, score in table["score"].items()],
        "textposition": ["bottom right" if rise else "bottom center" for rise in rises_to],
        "hovertext": [safe(f"+ {added}: {score:.1%}") for added, score in zip(table["added"], scores, strict=True)],
        "hoverinfo": "text",
        "line": {"color": CORE, "width": 3},
        "marker": {"size": 11},
    }

    def mark(count: int, name: str, marker: Spec) -> Spec:
        place = counts.index(count)
        label = tr("{name}: {score:.0%}", name=name, score=scores[place])
        point = {"type": "scatter", "mode": "markers+text", "x": [place], "y": [scores[place]], "customdata": [count]}
        position = "bottom right" if rises_from[place] else "top center"
        return point | {"text": [label], "textposition": position, "marker": marker, "hoverinfo": "skip"}

    traces = [curve, mark(advised, tr("advised"), {"symbol": "star", "size": 22, "color": CONTRAST})]
    if chosen and chosen in counts and chosen != advised:
        ring = {"symbol": "circle-open", "size": 24, "color": CONTRAST, "line": {"width": 3}}
        traces.append(mark(chosen, tr("your choice"), ring))
    labels = [f"{count}: +{safe(added, 16)}" for count, added in table["added"].items()]
    across = axis(
        tr("attributes kept, and the one that is added"),
        tickvals=places,
        ticktext=labels,
        tickangle=0 if len(labels) * (widest(labels) + 1) <= _LETTERS_ACROSS else -25,
        range=[-0.5, len(table) - 0.5],
    )
    room = max(0.02, 0.2 * (max(scores) - min(scores)))
    down = axis(found.measure, tickformat=".0%", range=[min(scores) - room, max(scores) + 1.2 * room])
    if max(scores) + 1.2 * room > 1:
        down["labelalias"] = {f"{above}%": "" for above in range(101, 130)}
    return figure(traces, 290, xaxis=across, yaxis=down, hovermode="x")


def recommendation(found: Recommendation, steps: int | None = None) -> go.Figure:
    """The tuned score after each move. A cross is the move that was refused.

    Parameters
    ----------
    found
        From `recommend`.
    steps
        How many of its steps to draw. The default is all.
    """
    check_kind(found, Recommendation, "rv.recommend")
    shown = found.steps[:steps]
    refused = [move.round.best is not None and not move.is_made for move in shown]
    scores = [move.score if move.is_made else (move.round.best or move.round.held).score for move in shown]
    floors = [None if move.round.did == Did.GIVE_BACK else move.round.floor for move in shown]
    marker = {
        "size": 11,
        "symbol": ["x" if is_refused else "circle" for is_refused in refused],
        "color": [CONFUSED if is_refused else CORE for is_refused in refused],
    }
    course = {
        "type": "scatter",
        "mode": "lines+markers",
        "y": scores,
        "line": {"color": CORE},
        "marker": marker,
        "hovertext": [safe(move.name) for move in shown],
        "cliponaxis": False,
    }
    floor = {
        "type": "scatter",
        "mode": "lines+markers",
        "y": floors,
        "line": {"color": SPARE, "dash": "dash"},
        "marker": {"size": 4},
        "hoverinfo": "skip",
    }
    across = {
        "title": {"text": tr("moves (dashed: the least allowed)") if any(floors) else tr("moves")},
        "range": [-0.3, max(4, len(shown)) - 0.7],
        "dtick": 1 + len(shown) // 10,
    }
    down: Spec = {"title": {"text": tr("tuned score")}, "tickformat": ".1%"}
    if len(shown) == 1:
        down["range"] = [scores[0] - 0.05, scores[0] + 0.05]
    return figure([course, floor], 250, xaxis=across, yaxis=down)


def moves(step: Move) -> go.Figure:
    """The best moves of one step, beside a dashed line at the least score that is allowed.

    Parameters
    ----------
    step
        One of the `steps` of a recommendation.
    """
    check_kind(step, Move, "advice.steps[0]")
    names = dict(zip(step.round.moves, step.scores, strict=True))
    ranked = sorted(names, key=lambda move: (move != step.round.best, -move.score))
    shown = ranked[:_MOST_MOVES]
    scores = [move.score for move in shown]
    dots = {
        "type": "scatter",
        "mode": "markers+text",
        "x": scores,
        "y": list(range(len(shown))),
        "text": [f"{score:.1%}" for score in scores],
        "textposition": "middle right",
        "marker": {"size": 11, "color": [OBJECT if move == step.round.best else tint(SPARE, 0.8) for move in shown]},
        "hoverinfo": "skip",
    }
    note = ""
    if len(shown) < len(ranked):
        note = tr("Showing {shown:,} of {total:,} moves.", shown=len(shown), total=len(ranked))
    floors = [] if step.round.floor is None else [step.round.floor]
    low = min([*scores, *floors], default=0)
    high = max([*scores, *floors], default=1)
    room = max(high - low, 0.01)
    return figure(
        [dots],
        215,
        note,
        xaxis={"range": [low - 0.1 * room, high + 0.6 * room], "visible": False},
        yaxis=ticks([names[move] for move in shown], 40) | {"range": [len(shown) - 0.5, -0.5]},
        shapes=[upright_line(floor, SPARE) for floor in floors],
    )
