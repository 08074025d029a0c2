"""Measures as the attributes are added."""

import math
from collections.abc import Iterable

import plotly.graph_objects as go

from roughviz.core.engine.scoring import Measure
from roughviz.core.model.system import Names, Scales, System, check_system
from roughviz.core.theory.measures import (
    combined_measure,
    conditional_entropy,
    dependency,
    fuzzy_degree_entropy,
    fuzzy_exponential_entropy,
    rough_entropy,
    roughness,
    shannon_entropy,
)
from roughviz.explain.sets import tables
from roughviz.figures.captions import some_attributes
from roughviz.figures.style import Spec, curve, figure, label_at, numbered, range_from_zero, safe, ticks, wrapped
from roughviz.text.language import later
from roughviz.text.words import number

_MOST_ADDED = 40
_MOST_PRINTED = 14
_USUAL: tuple[Measure, ...] = (
    dependency,
    roughness,
    fuzzy_exponential_entropy,
    combined_measure,
    fuzzy_degree_entropy,
    conditional_entropy,
    shannon_entropy,
    rough_entropy,
)
_FULLER_TITLES = (
    (roughness, later("roughness ρ of the whole decision")),
    (conditional_entropy, later("conditional entropy H(D|B), in bits")),
    (shannon_entropy, later("Shannon entropy H(B), in bits")),
)


def measures(
    system: System,
    alpha: float | None = None,
    attributes: Names = None,
    scale: Scales = 1,
    measures: Iterable[str | Measure] | None = None,
) -> go.Figure:
    """A curve for each measure, with its values, as the attributes are added one by one.

    Parameters
    ----------
    system, alpha, attributes, scale
        As in `rv.measures`.
    measures
        One for each curve: a function that takes a `Relation` and gives a number, or the name of one of ours. The
        default is all of ours that apply, but for accuracy, which is 1 − roughness.
    """
    check_system(system)
    wanted = tables.measures_for(system, measures)
    if measures is None:
        wanted = [measure for measure in _USUAL if measure in wanted]
    names = system.in_given_order(attributes, scale)
    table = tables.measures(system, alpha, names[:_MOST_ADDED], scale, wanted).dropna()
    traces = []
    titles = []
    axes: Spec = {}
    for row, (measure, (heading, column)) in enumerate(zip(wanted, table.items(), strict=True)):
        title = next((fuller for ours, fuller in _FULLER_TITLES if ours is measure), heading)
        values = column.tolist()
        top = 1 - row / len(wanted)
        every = math.ceil(len(values) / _MOST_PRINTED)  # of many values, every few are printed, back from the last
        printed = [_few_digits(value) if (len(values) - n) % every == 0 else "" for n, value in enumerate(values, 1)]
        text = {"mode": "lines+markers+text", "text": printed, "textposition": "top center", "textfont": {"size": 14}}
        trace = curve(row, safe(title), None, values, yaxis=numbered("y", row + 1), **text)
        trace["line"]["dash"] = "solid"
        traces.append(trace)
        axes[numbered("yaxis", row + 1)] = {
            "domain": [max(0, top - 0.94 / len(wanted)), top],
            "range": range_from_zero(values, 0.12, 0.75),
            "tickvals": [0],
            "showticklabels": False,
            "fixedrange": True,
        }
        middle = top - 0.55 / len(wanted)
        titles.append(label_at(0, middle, wrapped(title, 22), xanchor="right", align="right", yanchor="middle"))
    added = ticks([f"+ {name}" for name in table.index], 14)
    return figure(
        traces,
        50 + 62 * len(wanted),
        some_attributes(len(table), len(names)),
        margin={"l": 170},
        xaxis=added | {"range": [-0.5, len(table) - 0.5], "side": "top", "fixedrange": True, "anchor": "y"},
        annotations=titles,
        **axes,
    )


def _few_digits(value: float) -> str:
    whole_digits = len(f"{abs(value):f}".partition(".")[0])
    return number(value, max(1, 5 - whole_digits))
