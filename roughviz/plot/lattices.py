"""Every choice of attributes, or of attributes and scales, from all at the top to none at the bottom."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, product

import plotly.graph_objects as go

from roughviz.granules.relation import changed
from roughviz.model.errors import RoughvizError
from roughviz.model.system import Choice, System
from roughviz.plot.style import CONFUSED, FAINT, HIDDEN_AXIS, KEPT, OBJECT, SIMILAR, Spec, figure, safe, tint
from roughviz.reduction.steps import Trace, written

MOST_CHOICES = 64


def has_lattice(system: System, with_scales: bool = False) -> bool:
    return math.prod(depth + 1 if with_scales else 2 for depth in system.depths) <= MOST_CHOICES


def lattice(trace: Trace) -> go.Figure:
    """All subsets of the attributes at the optimal scale, with the path that a search took."""
    pool = trace[0].question.system.choose(scale=trace.scale)
    return _lattice(trace, [(scale, 0) for scale in pool], "reduct")


def combination_lattice(trace: Trace) -> go.Figure:
    """All combinations of scales, with the path to the one that was found."""
    return _lattice(trace, [(*range(1, depth + 1), 0) for depth in trace[0].question.system.depths], "optimal")


def _lattice(trace: Trace, rungs: Sequence[tuple[int, ...]], minimal_name: str) -> go.Figure:
    question, with_scales = trace[0].question, minimal_name == "optimal"
    if math.prod(map(len, rungs)) > MOST_CHOICES:
        raise RoughvizError(f"A lattice is drawn for at most {MOST_CHOICES} choices, and this system has more.")
    levels: defaultdict[int, list[Choice]] = defaultdict(list)
    for choice in product(*rungs):
        levels[sum(map(tuple.index, rungs, choice))].append(choice)
    place = {c: ((n + 0.5) / len(row), -level) for level, row in levels.items() for n, c in enumerate(row)}
    below = {c: [changed(c, a, rungs[a][rungs[a].index(k) + 1]) for a, k in enumerate(c) if k] for c in place}
    passes = {choice: question.passes(choice) for choice in place}
    minimal = [choice for choice in place if passes[choice] and not any(map(passes.get, below[choice]))]
    names, widest = question.system.names, max(map(len, levels.values()))
    letters = max(1, 100 // widest // len(names) - 1 - 2 * with_scales)
    short = [name[:letters] for name in names]
    short = short if len(set(short)) == len(names) and widest <= 10 else list("ABCDEF"[: len(names)])

    def lines(pairs: list[tuple[Choice, Choice]], **style: object) -> Spec:
        x, y = ([end for pair in pairs for end in (place[pair[0]][i], place[pair[1]][i], None)] for i in (0, 1))
        return {"type": "scatter", "mode": "lines", "x": x, "y": y, "hoverinfo": "skip", **style}

    def points(choices: list[Choice], name: str, **marker: object) -> Spec:
        between = " " if with_scales else ", " * (len(short[0]) > 1)
        labels = [between.join(short[a] + f":{k}" * with_scales for a, k in enumerate(c) if k) or "∅" for c in choices]
        return {
            "type": "scatter",
            "mode": "markers+text",
            "name": name,
            "x": [place[choice][0] for choice in choices],
            "y": [place[choice][1] for choice in choices],
            "text": [safe(label) for label in labels],
            "textposition": "top center",
            "textfont": {"size": 13 if widest <= 7 else 10},
            "hovertext": [safe(written(question, choice)) for choice in choices],
            "hoverinfo": "text",
            "marker": marker,
        }

    path = list(pairwise(step.choice for step in trace))
    traces = [
        lines([(c, lower) for c in place for lower in below[c]], line={"color": FAINT, "width": 1}, showlegend=False),
        lines(path, line={"color": tint(SIMILAR, 0.6), "width": 6}, name="path taken"),
        points([c for c in place if not passes[c]], "loses too much", color=CONFUSED, symbol="x", size=10),
        points([c for c in place if passes[c] and c not in minimal], "keeps enough", color=OBJECT, size=13),
        points(minimal, minimal_name, color=KEPT, symbol="star", size=20),
    ]
    key = ", ".join(f"{letter} = {name}" for letter, name in zip(short, names, strict=True) if letter != name)
    down = HIDDEN_AXIS | {"range": [-max(levels) - 0.3, 0.6]}
    return figure(traces, 390, key, xaxis=HIDDEN_AXIS | {"range": [0, 1]}, yaxis=down, showlegend=True)
