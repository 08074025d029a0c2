"""The similarity graph: an edge joins two objects that look alike."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import plotly.graph_objects as go

from roughviz.engine.relation import Relation
from roughviz.explain.similarity.printed import printed_similarity
from roughviz.model.cells import Bools, Floats, Ints
from roughviz.model.system import Names, Scales, System
from roughviz.plot.arrangement import FEW, sample, sample_note, with_extra
from roughviz.plot.labels import beside_points
from roughviz.plot.style import (
    CONFUSED,
    HIDDEN_AXIS,
    INK,
    OBJECT,
    SIMILAR,
    SPARE,
    SYMBOLS,
    Spec,
    figure,
    safe,
    tint,
    wrapped,
)
from roughviz.theory.question import ask
from roughviz.theory.relations import similar

MOST_NODES = 64
_NEARLY, _FEWEST_COMING = 0.1, 4


def edges(linked: Bools, places: Floats, name: str, colour: str, width: float, dash: str = "solid") -> Spec:
    ends = np.argwhere(np.triu(linked, 1))
    path = np.full((len(ends), 3, 2), np.nan, np.float32)
    path[:, :2] = places[ends]
    x, y = path.reshape(-1, 2).T
    line = {"color": tint(colour, 1 if len(ends) < 60 else 0.45), "width": width if len(ends) < 60 else 1, "dash": dash}
    return {"type": "scatter", "mode": "lines", "x": x, "y": y, "line": line, "name": name, "hoverinfo": "skip"}


def _coming(relation: Relation, alpha: float, objects: Ints, places: Floats, linked: Bools) -> list[Spec]:
    """Faint edges for the pairs that join next as α falls: the nearest few, and any others that nearly reach α."""
    below = np.where(np.triu(~linked, 1), relation.similarities.least_sim(relation.choice, objects, objects), 0)
    ranked = np.sort(below[below > 0])[::-1][: 2 * len(objects)]
    least = max(ranked[-1], min(alpha - _NEARLY, ranked[:_FEWEST_COMING][-1])) if len(ranked) else np.inf
    faint = edges(below >= least, places, "next to join", SPARE, 1.5, "dot") | {"showlegend": False}
    first = np.argwhere(below == ranked[0])[:1] if len(ranked) and len(objects) <= FEW else np.empty((0, 2), np.int64)
    x, y = places[first].mean(axis=1).T.tolist()
    text = [f"next: {printed_similarity(below[pair[0], pair[1]], alpha)}" for pair in first]
    label = {"type": "scatter", "mode": "text", "x": x, "y": y, "text": text, "textposition": "top center"}
    return [faint, label | {"hoverinfo": "skip", "showlegend": False, "cliponaxis": False}]


def _names_fit_inside(system: System, objects: Ints) -> bool:
    return len(objects) <= FEW and max(map(len, system.objects_at(objects))) <= 3


def node_labels(system: System, objects: Ints, places: Floats, lit: Bools, height: int) -> list[Spec]:
    """For names that do not fit inside their nodes: all of a few, and else those that are lit if they are few."""
    named = np.ones(len(objects), np.bool_) if len(objects) <= FEW else lit
    if _names_fit_inside(system, objects) or named.sum() > FEW:
        return []
    low, high = _frame(places)
    return beside_points(system.objects_at(objects[named]), (places[named] - low) / (high - low), places[named], height)


def nodes(system: System, objects: Ints, places: Floats, lit: Bools) -> list[Spec]:
    """One trace, or one for each decision, told apart by shape."""
    names, decision = [system.objects[x] for x in objects], system.decision
    inside = _names_fit_inside(system, objects)
    shaped = decision is not None and len(decision.classes) <= len(SYMBOLS)
    codes = decision.codes[objects] if decision and shaped else np.zeros(len(objects), np.int64)
    halo = {"size": 44 if inside else 23, "color": tint(SIMILAR, 0.55), "line": {"color": SIMILAR, "width": 2}}
    x, y = places[lit].T.tolist()
    traces: list[Spec] = [
        {
            "type": "scatter",
            "mode": "markers",
            "x": x,
            "y": y,
            "marker": halo,
            "hoverinfo": "skip",
            "showlegend": False,
            "cliponaxis": False,
        }
    ]
    for code in np.unique(codes).tolist():
        group = np.flatnonzero(codes == code)
        trace = {
            "type": "scatter",
            "mode": "markers+text",
            "x": places[group, 0].tolist(),
            "y": places[group, 1].tolist(),
            "text": [safe(names[node]) if inside else "" for node in group],
            "textfont": {"color": INK, "size": 14},
            "hovertext": [safe(names[node]) for node in group],
            "hoverinfo": "text",
            "customdata": objects[group].tolist(),
            "cliponaxis": False,
            "marker": {"size": 30 if inside else 13, "color": OBJECT, "symbol": SYMBOLS[code]},
            "unselected": {"marker": {"opacity": 1}},
            "showlegend": shaped,
        }
        traces.append(trace | ({"name": wrapped(decision.classes[code], 24)} if decision and shaped else {}))
    return traces


def _frame(places: Floats) -> tuple[Floats, Floats]:
    return places.min(axis=0) - 0.2, places.max(axis=0) + 0.2


def graph_axes(places: Floats) -> tuple[Spec, Spec]:
    low, high = _frame(places)
    return HIDDEN_AXIS | {"range": [low[0], high[0]]}, HIDDEN_AXIS | {"range": [low[1], high[1]]}


def graph(
    system: System,
    alpha: float | None = None,
    attributes: Names = None,
    scale: Scales = 1,
    light: str | None = None,
    path: Sequence[str] | None = (),
    preserve: str | None = None,
    height: int = 400,
) -> go.Figure:
    """The graph on some attributes. Nodes stay where they are as α, the attributes and the scale change.

    `light` is an object whose class is lit, and `path` a pair or triple whose edges are drawn thick. With `preserve`,
    the edges between objects that must stay apart stand out. Without it, dotted edges are the next to come as α falls.
    """
    relation = similar(system, alpha, attributes, scale)
    centre = None if light is None else system.object_index(light)
    stressed = [system.object_index(name) for name in path or ()]
    usual = sample(system, MOST_NODES)
    objects, places = with_extra(system, usual if centre in usual else sample(system, MOST_NODES, centre), stressed)
    linked = relation.matrix(objects, objects)
    confused = linked & ask(system, alpha, preserve).apart.among(objects, objects) if preserve else linked & False
    on_path = np.zeros_like(linked)
    for first, second in pairwise(stressed):
        on_path |= np.outer(objects == first, objects == second) | np.outer(objects == second, objects == first)
    lit = np.isin(objects, stressed) if centre is None else relation.matrix(np.array([centre]), objects)[0]
    traces = [
        edges(linked & ~confused, places, "similar", SIMILAR, 2.5),
        edges(confused & ~on_path, places, "confused", CONFUSED, 2.5, "dot"),
        edges(on_path, places, "this step's pair", CONFUSED if preserve else SIMILAR, 7)
        | {"showlegend": bool(preserve)},
    ]
    if not preserve and relation.similarities.depends_on_alpha:
        traces += _coming(relation, system.threshold(alpha), objects, places, linked)
    traces += nodes(system, objects, places, lit)
    across, down = graph_axes(places)
    legend = bool(preserve or system.decision)
    # Below the graph, a legend with decisions in it would take several lines.
    beside: Spec = {"legend": {"font": {"size": 12}, "y": 0.5, "yanchor": "middle"}} if system.decision else {}
    labels, note = node_labels(system, objects, places, lit, height - 20), sample_note(system, len(objects))
    return figure(
        traces, height, note, narrow=True, xaxis=across, yaxis=down, showlegend=legend, annotations=labels, **beside
    )
