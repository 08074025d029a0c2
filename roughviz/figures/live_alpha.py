"""A figure with its own α slider, which redraws while it is dragged and needs no Python behind it."""

import math

import numpy as np
import plotly.graph_objects as go

from roughviz.core.engine.relation import relation_of
from roughviz.core.model import limits
from roughviz.core.model.cells import Floats
from roughviz.core.model.system import Names, Scales, System, check_system
from roughviz.core.theory.similarities import similarities_in
from roughviz.explain.evidence.scores import ALPHAS
from roughviz.figures.arrangement import positions, sample
from roughviz.figures.graphs import edges, graph_axes, node_labels, nodes
from roughviz.figures.heatmaps import HeatmapAxes, colour_axis, heatmap
from roughviz.figures.style import FAINT, SIMILAR, Spec, figure
from roughviz.text.language import later
from roughviz.text.words import exact

MOST_OBJECTS = 40
_WIDTH = 600
"""About how many pixels the two pictures have in a narrow notebook."""


def live(system: System, alpha: float | None = None, attributes: Names = None, scale: Scales = 1) -> go.Figure:
    """The graph and the combined heatmap of a small system, with a slider for α in hundredths.

    Parameters
    ----------
    system, attributes, scale
        As in `similar`. The system may have up to 40 objects.
    alpha
        Where the slider starts. The default is the system's own α, or 0.5.
    """
    check_system(system)
    limits.at_most(MOST_OBJECTS, len(system), later("objects in the live figure"), later("this system"))
    start = system.threshold(alpha)
    choice = system.choose(attributes, scale)
    objects = sample(system, MOST_OBJECTS)
    places = positions(system, objects)

    def traces_at(at: float) -> tuple[Spec, Spec]:
        linked = relation_of(similarities_in(system), at, choice).matrix(objects, objects)
        return edges(linked, places, "", SIMILAR, 2.5), heatmap(system, at, choice, objects)

    def step_at(at: float) -> Spec:
        """It changes traces 0 and 1: the edges and the heatmap."""
        links, colours = traces_at(at)
        change = {
            "x": [_in_short(links["x"]), None],
            "y": [_in_short(links["y"]), None],
            "z": [None, np.asarray(colours["z"], float).round(5).tolist()],
            "text": [None, colours.get("text")],
        }
        return {
            "label": exact(at),
            "method": "update",
            "args": [change, {"coloraxis": colour_axis(system, at)}, [0, 1]],
        }

    alphas = sorted({start, *ALPHAS})
    names = HeatmapAxes.within(system, objects, 200)
    slider = {
        "steps": list(map(step_at, alphas)),
        "active": alphas.index(start),
        "currentvalue": {"prefix": "α = ", "font": {"size": 16}},
        "pad": {"t": 20 + names.below},
        "ticklen": 0,
        "minorticklen": 0,
        "bgcolor": SIMILAR,
        "bordercolor": FAINT,
    }
    links, colours = traces_at(start)
    unlit = np.zeros(len(objects), np.bool_)
    across, down = graph_axes(places)
    gap = 0.04 + names.left / _WIDTH
    return figure(
        [links, colours | {"xaxis": "x2", "yaxis": "y2"}, *nodes(system, objects, places, unlit)],
        450,
        xaxis=across | {"domain": [0, 0.46 - gap / 2]},
        yaxis=down,
        xaxis2=names.across | {"domain": [0.46 + gap / 2, 1], "anchor": "y2"},
        yaxis2=names.down | {"anchor": "x2"},
        coloraxis=colour_axis(system, start),
        annotations=node_labels(system, objects, places, unlit, 320),
        sliders=[slider],
    )


def _in_short(path: Floats) -> list[float | None]:
    return [None if math.isnan(value) else round(value, 3) for value in path.tolist()]
