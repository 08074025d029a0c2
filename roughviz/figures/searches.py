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
    ticks,
    tint,
    upright_line,
)
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr

_MOST_BARS = 12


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
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": values,
        "text": [words.written(value) for value in values],
        "textposition": "outside",
        "cliponaxis": False,
        "marker": {"color": [OBJECT if lit else tint(SPARE, 0.6) for lit in is_lit]},
        "hoverinfo": "skip",
    }
    down = ticks(list(shown), 30)
    down["ticktext"] = [f"<b>{text}</b>" if lit else text for lit, text in zip(is_lit, down["ticktext"], strict=True)]
    down |= {"range": [max(len(shown), 1) - 0.5, -0.5], "showgrid": False, "fixedrange": True}
    # A value is printed beyond the end of its bar.
    room_left = 0.6 if min(values, default=0) < 0 else 0.02
    span = range_from_zero([*values, step.target], room_left, 0.6)
    title = "<br>".join([safe(words.label), tr("(dashed: {target})", target=step.target_label)])
    note = ""
    if len(shown) < len(candidates):
        note = tr("Showing {shown:,} of {total:,} candidates.", shown=len(shown), total=len(candidates))
    bar_height = 38 if max(map(len, shown), default=0) > 30 else 22
    return figure(
        [bars],
        max(140, 80 + bar_height * len(shown)),
        note,
        xaxis=axis(title, range=span, showticklabels=False, showgrid=False),
        yaxis=down,
        shapes=[upright_line(step.target, CORE)],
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
