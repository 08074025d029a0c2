"""A set of objects, and the granules that lie inside it, across its edge and outside it."""

import numpy as np
import plotly.graph_objects as go

from roughviz.granules.approximation import Approximation
from roughviz.granules.blocks import members_by_group
from roughviz.granules.relation import Partition
from roughviz.model.cells import Ints
from roughviz.model.words import count, listing
from roughviz.plot.style import INK, KEPT, SIMILAR, SPARE, Spec, figure, label_at, safe, tint

_MOST_BARS, _MOST_WRITTEN = 200, 16


def approximation(found: Approximation) -> go.Figure:
    """A bar for each granule, as wide as the objects it stands for and filled as far as it lies in the set."""
    relation, membership, names = found.relation, found.membership, found.relation.system.objects
    groups = relation.groups if isinstance(relation, Partition) else np.arange(len(relation))
    merged = len(np.unique(groups)) > _MOST_BARS
    if merged:
        groups = np.where(membership == 1, 1000, np.ceil(100 * membership)).astype(np.int64)
    bars = sorted(members_by_group(groups), key=lambda members: (-membership[members].mean(), members[0]))
    shares, widths = np.array([membership[members].mean() for members in bars]), np.array(list(map(len, bars)))
    centres, written = np.cumsum(widths) - widths / 2, len(relation) <= _MOST_WRITTEN

    def text(members: Ints, inside: bool) -> str:
        if not written:
            return ""
        class_ = np.flatnonzero(relation.matrix(members[:1])[0] & (found.in_target == inside))
        return "<br>".join(safe(names[x], 12) for x in class_)

    traces: list[Spec] = []
    titles = []
    regions = (
        ("inside", KEPT, shares == 1),
        ("boundary", SIMILAR, (shares > 0) & (shares < 1)),
        ("outside", SPARE, shares == 0),
    )
    for region, colour, which in regions:
        here = [bars[bar] for bar in np.flatnonzero(which)]
        hover = [f"{safe(listing(names[x] for x in members[:9]))}{' …' * (len(members) > 9)}" for members in here]
        for inside in (True, False):
            traces.append(
                {
                    "type": "bar",
                    "name": f"{region}: {count(int(widths[which].sum()), 'object')}",
                    "x": centres[which],
                    "width": widths[which] - (0.08 if written else 0),
                    "y": shares[which] if inside else 1 - shares[which],
                    "marker": {
                        "color": tint(colour, 1 if inside else 0.3),
                        "line": {"width": 0 if merged else 0.6, "color": "white"},
                    },
                    "text": [text(members, inside) for members in here],
                    "textposition": "inside",
                    "insidetextanchor": "middle",
                    "textfont": {"color": INK} if inside else {},
                    "hovertext": [f"{who}: {share:.0%} in X" for who, share in zip(hover, shares[which], strict=True)],
                    "hoverinfo": "text",
                    "showlegend": inside != (region == "outside"),
                }
            )
        if widths[which].sum() > 0.1 * len(relation):
            middle = float(np.average(centres[which], weights=widths[which]))
            titles.append(label_at(middle, 1, f"<b>{region}</b>", xref="x", yanchor="bottom"))
    across: Spec = {"range": [0, len(relation)], "showgrid": False, "fixedrange": True, "title": {"text": "objects"}}
    if written:
        across |= {
            "tickvals": centres,
            "ticktext": [f"[{safe(names[members[0]], 10)}]" for members in bars],
            "title": None,
        }
    return figure(
        traces,
        330,
        "Granules with the same share, to one per cent, are drawn as one bar." * merged,
        top=26,
        narrow=True,
        barmode="stack",
        xaxis=across,
        yaxis={
            "range": [0, 1],
            "tickformat": ".0%",
            "showgrid": False,
            "fixedrange": True,
            "title": {"text": "share of the class in X"},
        },
        annotations=titles,
        showlegend=True,
        legend={"orientation": "h", "yref": "container", "y": 0, "yanchor": "bottom", "traceorder": "normal"},
    )
