"""The numbers that a search goes by."""

import plotly.graph_objects as go

from roughviz.core.model.given import check_kind
from roughviz.explain.terms import score_words
from roughviz.explain.traces.steps import Step, Trace
from roughviz.figures.style import (
    CORE,
    OBJECT,
    SPARE,
    axis,
    curve,
    figure,
    range_from_zero,
    safe,
    scatter,
    tint,
    upright_line,
)
from roughviz.figures.widths import broken, widest
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr

_MOST_BARS = 12
_ROW = 26
_LETTERS = 32
"""The width of the figure in its narrowest place. The names are written on the bars, which so have all of it."""


def scores(step: Step) -> go.Figure:
    """The score of each candidate at one step, beside a dashed line at what they are compared with.

    Parameters
    ----------
    step
        One of the steps of a trace.
    """
    check_kind(step, Step, "result.steps[0]")
    candidates = list(step.candidates.items())
    focus = next((place for place, (_, choice) in enumerate(candidates) if choice == step.focus), 0)
    start = max(0, min(focus - 2, len(candidates) - _MOST_BARS))
    shown = dict(candidates[start : start + _MOST_BARS])
    values = [step.value_of(choice) for choice in shown.values()]
    is_lit = [choice == step.focus for choice in shown.values()]
    words = score_words(step.score)
    printed = [words.written(value) for value in values]
    room = 1 + widest(printed)
    span = range_from_zero([*values, step.target], 0.01, room / max(_LETTERS - room, room))
    colours = [tint(OBJECT, 0.65) if lit else tint(SPARE, 0.4) for lit in is_lit]
    bars = {"type": "bar", "orientation": "h", "x": values, "marker": {"color": colours}, "hoverinfo": "skip"}
    rows = list(range(len(shown)))
    numbers = scatter("text", [span[1]] * len(rows), rows, text=printed, textposition="middle left", hoverinfo="skip")
    names = [safe(name, _LETTERS - room - 1) for name in shown]
    down = {
        "tickvals": rows,
        "ticktext": [f"<b>{name}</b>" if lit else name for name, lit in zip(names, is_lit, strict=True)],
        "ticklabelstandoff": 4,
        "ticklabelposition": "inside",
        "ticklabeloverflow": "allow",
        "range": [max(len(shown), 2) - 0.5, -0.5],
        "showgrid": False,
        "fixedrange": True,
        "automargin": False,
    }
    dashed = tr("(dashed: {target})", target=step.target_label)
    title = broken(f"{words.label} {dashed}", _LETTERS)
    note = ""
    if len(shown) < len(candidates):
        note = tr("Showing {shown:,} of {total:,} candidates.", shown=len(shown), total=len(candidates))
    return figure(
        [bars, numbers],
        20 * len(title) + 6 + _ROW * max(len(shown), 2),
        note,
        top=0,
        note_width=_LETTERS,
        margin={"l": 2, "b": 20 * len(title) + 6},
        xaxis=axis("<br>".join(map(safe, title)), range=span, showticklabels=False, showgrid=False, automargin=False),
        yaxis=down,
        shapes=[upright_line(step.target, tint(CORE, 0.7))],
    )


def fitness(trace: Trace) -> go.Figure:
    """The best and the mean fitness of a genetic search, by generation.

    Parameters
    ----------
    trace
        The `steps` of a result of that search.
    """
    check_kind(trace, Trace, "result.steps")
    if not trace.generations:
        raise RoughvizError(later("Only the genetic search has generations."))
    best, mean = zip(*trace.generations, strict=True)
    traces = [curve(0, tr("best"), None, best, mode="lines"), curve(1, tr("mean"), None, mean, mode="lines")]
    return figure(traces, 320, xaxis=axis(tr("generation")), yaxis=axis(tr("fitness")), showlegend=True)
