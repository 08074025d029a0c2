"""The similarity graph: an edge joins two objects that look alike."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import plotly.graph_objects as go

from roughviz.granules.relation import similar
from roughviz.model.cells import Bools, Floats, Ints
from roughviz.model.system import Names, Scales, System
from roughviz.plot.arrangement import FEW, sample, sample_note, with_extra
from roughviz.plot.style import CONFUSED, HIDDEN_AXIS, INK, OBJECT, SIMILAR, SYMBOLS, Spec, figure, safe, tint
from roughviz.reduction.question import ask

MOST_NODES = 64


def edges(linked: Bools, places: Floats, name: str, colour: str, width: float, dash: str = "solid") -> Spec:
    ends = np.argwhere(np.triu(linked, 1))
    path = np.full((len(ends), 3, 2), np.nan, np.float32)
    path[:, :2] = places[ends]
    x, y = path.reshape(-1, 2).T
    line = {"color": tint(colour, 1 if len(ends) < 60 else 0.45), "width": width if len(ends) < 60 else 1, "dash": dash}
    return {"type": "scatter", "mode": "lines", "x": x, "y": y, "line": line, "name": name, "hoverinfo": "skip"}


def nodes(system: System, objects: Ints, places: Floats, lit: Bools) -> list[Spec]:
    """One trace, or one for each decision, told apart by shape."""
    names, decision = [system.objects[x] for x in objects], system.decision
    few = len(objects) <= FEW
    inside = few and max(map(len, names)) <= 3
    shaped = decision is not None and len(decision.classes) <= len(SYMBOLS)
    codes = decision.codes[objects] if decision and shaped else np.zeros(len(objects), np.int64)
    halo = {"size": 50 if inside else 23, "color": tint(SIMILAR, 0.55), "line": {"color": SIMILAR, "width": 2}}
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
            "text": [safe(names[node], 12) if few or (lit[node] and lit.sum() <= 6) else "" for node in group],
            "textposition": "middle center" if inside else "top center",
            "textfont": {"color": INK, "size": 15} if inside else {"size": 12},
            "hovertext": [safe(names[node]) for node in group],
            "hoverinfo": "text",
            "customdata": objects[group].tolist(),
            "cliponaxis": False,
            "marker": {"size": 34 if inside else 13, "color": OBJECT, "symbol": SYMBOLS[code]},
            "unselected": {"marker": {"opacity": 1}},
            "showlegend": shaped,
        }
        traces.append(trace | ({"name": safe(decision.classes[code], 16)} if decision and shaped else {}))
    return traces


def graph_axes(places: Floats) -> tuple[Spec, Spec]:
    low, high = places.min(axis=0) - 0.2, places.max(axis=0) + 0.2
    return HIDDEN_AXIS | {"range": [low[0], high[0]]}, HIDDEN_AXIS | {"range": [low[1], high[1]]}


def graph(
    system: System,
    alpha: float | None = None,
    attributes: Names = None,
    scale: Scales = 1,
    light: str | None = None,
    path: Sequence[str] = (),
    preserve: str | None = None,
    height: int = 400,
) -> go.Figure:
    """The graph on some attributes. Nodes stay where they are as α, the attributes and the scale change.

    `light` is an object whose class is lit, and `path` a pair or triple whose edges are drawn thick. With `preserve`,
    the edges between objects that must stay apart stand out.
    """
    relation = similar(system, alpha, attributes, scale)
    centre = None if light is None else system.object_index(light)
    stressed = [system.object_index(name) for name in path]
    usual = sample(system, MOST_NODES)
    objects, places = with_extra(system, usual if centre in usual else sample(system, MOST_NODES, centre), stressed)
    linked = relation.matrix(objects, objects)
    confused = linked & ask(system, alpha, preserve).must_stay_apart(objects, objects) if preserve else linked & False
    on_path = np.zeros_like(linked)
    for first, second in pairwise(stressed):
        on_path |= np.outer(objects == first, objects == second) | np.outer(objects == second, objects == first)
    lit = np.isin(objects, stressed) if centre is None else relation.matrix(np.array([centre]), objects)[0]
    traces = [
        edges(linked & ~confused, places, "similar", SIMILAR, 2.5),
        edges(confused & ~on_path, places, "confused", CONFUSED, 2.5, "dot"),
        edges(on_path, places, "witness", CONFUSED if preserve else SIMILAR, 7) | {"showlegend": bool(preserve)},
        *nodes(system, objects, places, lit),
    ]
    across, down = graph_axes(places)
    legend = bool(preserve or system.decision)
    return figure(
        traces, height, sample_note(system, len(objects)), narrow=True, xaxis=across, yaxis=down, showlegend=legend
    )
