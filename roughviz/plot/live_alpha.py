"""A figure with its own α slider, which redraws while it is dragged and needs no Python behind it."""

import numpy as np
import plotly.graph_objects as go

from roughviz.explain.advice.evidence import ALPHAS
from roughviz.model import limits
from roughviz.model.system import Names, Scales, System
from roughviz.plot.arrangement import FEW, positions, sample
from roughviz.plot.graphs import edges, graph_axes, node_labels, nodes
from roughviz.plot.heatmaps import colour_axis, heatmap, heatmap_axes
from roughviz.plot.style import FAINT, SIMILAR, Spec, figure
from roughviz.theory.relations import similar

MOST_OBJECTS = 40


def live(system: System, alpha: float | None = None, attributes: Names = None, scale: Scales = 1) -> go.Figure:
    """The graph and the combined heatmap of a small system, for α in hundredths."""
    limits.at_most(MOST_OBJECTS, len(system), "objects in the live figure", "this system")
    start, objects = system.threshold(alpha), sample(system, MOST_OBJECTS)
    places, choice = positions(system, objects), system.choose(attributes, scale)
    alphas = sorted({start, *ALPHAS})

    def traces(at: float) -> list[Spec]:
        linked = similar(system, at, scale=system.named(choice)).matrix(objects, objects)
        return [edges(linked, places, "", SIMILAR, 2.5), heatmap(system, at, choice, objects, 12)]

    steps = []
    for at in alphas:
        links, colours = traces(at)
        x, y = ([None if v != v else round(v, 3) for v in links[axis].tolist()] for axis in "xy")
        z = np.asarray(colours["z"], float).round(5).tolist()
        # A slider step sets these on traces 0 (the edges) and 1 (the heatmap).
        change = {"x": [x, None], "y": [y, None], "z": [None, z], "text": [None, colours.get("text")]}
        steps.append({"label": f"{at:g}", "method": "update", "args": [change, {"coloraxis": colour_axis(at)}, [0, 1]]})
    links, colours = traces(start)
    (across, down), unlit = graph_axes(places), np.zeros(len(objects), np.bool_)
    columns, rows = heatmap_axes(system, objects, len(objects) <= FEW, len(objects) <= FEW)
    slider = {"steps": steps, "active": alphas.index(start), "currentvalue": {"prefix": "α = ", "font": {"size": 16}}}
    slider |= {"pad": {"t": 40}, "ticklen": 0, "minorticklen": 0, "bgcolor": SIMILAR, "bordercolor": FAINT}
    return figure(
        [
            links,
            colours | {"xaxis": "x2", "yaxis": "y2"},
            *nodes(system, objects, places, unlit),
        ],
        450,
        xaxis=across | {"domain": [0, 0.42]},
        yaxis=down,
        xaxis2=columns | {"domain": [0.53, 1], "anchor": "y2"},
        yaxis2=rows | {"anchor": "x2"},
        coloraxis=colour_axis(start),
        annotations=node_labels(system, objects, places, unlit, 320),
        sliders=[slider],
    )
