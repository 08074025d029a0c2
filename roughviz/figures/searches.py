"""The numbers that a search goes by."""

import plotly.graph_objects as go

from roughviz.core.model.given import check_kind
from roughviz.explain.terms import score_words
from roughviz.explain.traces.steps import Step, Trace
from roughviz.figures.style import (
    CORE,
    OBJECT,
    SPARE,
    Spec,
    axis,
    curve,
    figure,
    range_from_zero,
    safe,
    tint,
    upright_line,
)
from roughviz.figures.widths import broken, widest
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr

_MOST_BARS = 12
_ROW = 38
"""The pixels of a bar and of its name, which stands above it so that the bars have the whole width."""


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
    bars: Spec = {
        "type": "bar",
        "orientation": "h",
        "x": values,
        "width": 0.44,
        "text": [words.written(value) for value in values],
        "textposition": "outside",
        "constraintext": "none",
        "cliponaxis": False,
        "marker": {"color": [OBJECT if lit else tint(SPARE, 0.6) for lit in is_lit]},
        "hoverinfo": "skip",
    }
    names = [f"<b>{safe(name, 29)}</b>" if lit else safe(name, 31) for name, lit in zip(shown, is_lit, strict=True)]
    down = {
        "tickvals": [row - 0.45 for row in range(len(shown))],
        "ticktext": names,
        "ticklabelposition": "inside",
        "ticklabeloverflow": "allow",
        "range": [max(len(shown), 2) - 0.7, -0.75],
        "showgrid": False,
        "fixedrange": True,
        "automargin": False,
    }
    dashed = tr("(dashed: {target})", target=step.target_label)
    title = broken(f"{words.label} {dashed}", 32)
    # A value is printed beyond the end of its bar.
    room = (1 + widest(bars["text"])) / 26
    span = range_from_zero([*values, step.target], room if min(values, default=0) < 0 else 0.01, room)
    note = ""
    if len(shown) < len(candidates):
        note = tr("Showing {shown:,} of {total:,} candidates.", shown=len(shown), total=len(candidates))
    return figure(
        [bars],
        20 * len(title) + 6 + _ROW * max(len(shown), 2),
        note,
        top=0,
        narrow=True,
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
