"""Every choice of attributes, or of attributes and scales, from all at the top to none at the bottom."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

import plotly.graph_objects as go

from roughviz.explain.terms import written
from roughviz.explain.traces.steps import Trace
from roughviz.model.choice import Choice
from roughviz.model.errors import RoughvizError
from roughviz.model.system import System
from roughviz.model.words import sentences
from roughviz.plot.labels import LETTER
from roughviz.plot.style import CONFUSED, FAINT, HIDDEN_AXIS, OBJECT, PASSING, SIMILAR, Spec, figure, safe, tint
from roughviz.theory import reducts

MOST_CHOICES = 64
_WIDTH = 520


def has_lattice(system: System, every_scale: bool = False) -> bool:
    return math.prod(depth + 1 if every_scale else 2 for depth in system.depths) <= MOST_CHOICES


def lattice(trace: Trace) -> go.Figure:
    """All subsets of the attributes at the optimal scale, with the path that a search took."""
    return _lattice(trace, [(scale, 0) for scale in trace.run.offered], every_scale=False)


def combination_lattice(trace: Trace) -> go.Figure:
    """All combinations of scales, with the path to the one that was found."""
    return _lattice(trace, [(*range(1, depth + 1), 0) for depth in trace.run.system.depths], every_scale=True)


def _labels(
    levels: Mapping[int, list[Choice]], names: Sequence[str], every_scale: bool
) -> dict[Choice, list[str]] | None:
    """Each choice in at most two lines, or None if these names are too long for that."""
    labels = {}
    for row in levels.values():
        for choice in row:
            lines = [""]
            for item in (f"{names[a]}:{choice[a]}" if every_scale else names[a] for a in choice.attributes):
                longer = f"{lines[-1]}, {item}" if lines[-1] else item
                lines = [*lines[:-1], longer] if len(longer) * LETTER <= _WIDTH / len(row) else [*lines, item]
            if len(lines) > 2 or max(map(len, lines)) * LETTER > _WIDTH / len(row):
                return None
            labels[choice] = [line for line in lines if line] or ["∅"]
    return labels


def _lettered(
    levels: Mapping[int, list[Choice]], names: Sequence[str], every_scale: bool
) -> tuple[dict[Choice, list[str]], str]:
    """A letter for each attribute, with no commas, and the key to the letters."""
    initials = [name[:1] for name in names]
    letters = initials if len(set(initials)) == len(names) else list("ABCDEF"[: len(names)])
    labels = {
        choice: [
            "".join(f"{letters[a]}{choice[a]} " if every_scale else letters[a] for a in choice.attributes).strip()
            or "∅"
        ]
        for row in levels.values()
        for choice in row
    }
    key = ", ".join(f"{letter} = {name}" for letter, name in zip(letters, names, strict=True) if letter != name)
    return labels, sentences(key and f"{key}.", "The number is the scale." if every_scale else "")


def _lattice(trace: Trace, rungs: reducts.AllowedScales, every_scale: bool) -> go.Figure:
    question, system = trace.run.question, trace.run.system
    if not has_lattice(system, every_scale):
        raise RoughvizError(f"A lattice is drawn for at most {MOST_CHOICES} choices, and this system has more.")
    below, levels = reducts.lattice(rungs), defaultdict[int, list[Choice]](list)
    for choice in below:
        levels[sum(map(tuple.index, rungs, choice))].append(choice)
    place = {c: ((n + 0.5) / len(row), -level) for level, row in levels.items() for n, c in enumerate(row)}
    passing, minimal = [c for c in place if question.passes(c)], reducts.minimal_choices(question, rungs)
    in_full = _labels(levels, system.names, every_scale)
    labels, key = (in_full, "") if in_full else _lettered(levels, system.names, every_scale)

    def lines(pairs: list[tuple[Choice, Choice]], **style: object) -> Spec:
        x, y = ([end for pair in pairs for end in (place[pair[0]][i], place[pair[1]][i], None)] for i in (0, 1))
        return {"type": "scatter", "mode": "lines", "x": x, "y": y, "hoverinfo": "skip", **style}

    def points(choices: list[Choice], name: str, **marker: object) -> Spec:
        return {
            "type": "scatter",
            "mode": "markers+text",
            "name": name,
            "x": [place[choice][0] for choice in choices],
            "y": [place[choice][1] for choice in choices],
            "text": ["<br>".join(map(safe, labels[choice])) for choice in choices],
            "textposition": "top center",
            "textfont": {"size": 13 if max(map(len, levels.values())) <= 7 else 10},
            "hovertext": [safe(written(system, choice)) for choice in choices],
            "hoverinfo": "text",
            "marker": marker,
        }

    if question.keep == 1:
        fails, passes, best = "confuses a pair", "confuses no pair", "optimal" if every_scale else "reduct"
    else:
        fails, passes, best = "confuses too many pairs", "within the loss allowed", "nothing more can go"
    path = list(pairwise(step.choice for step in trace))
    traces = [
        lines([(c, lower) for c in place for lower in below[c]], line={"color": FAINT, "width": 1}, showlegend=False),
        lines(path, line={"color": tint(SIMILAR, 0.6), "width": 6}, name="path taken"),
        points([c for c in place if c not in passing], fails, color=CONFUSED, symbol="x", size=10),
        points([c for c in passing if c not in minimal], passes, color=OBJECT, size=13),
        points(minimal, best, color=PASSING, symbol="star", size=20),
    ]
    down = HIDDEN_AXIS | {"range": [-max(levels) - 0.3, 0.6]}
    return figure(traces, 390, key, narrow=True, xaxis=HIDDEN_AXIS | {"range": [0, 1]}, yaxis=down, showlegend=True)
