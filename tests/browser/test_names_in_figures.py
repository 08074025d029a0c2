"""Each figure as the browser draws it, with names of many widths."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from helpers import read
from plotly.offline import get_plotlyjs

import roughviz as rv

NAMES = {
    "three Chinese characters": ("王小{}", "明华红军丽强伟芳"),
    "seven Chinese characters": ("北京大学第{}院", "一二三四五六七八"),
    "capitals": ("WOMAN {}", "ABCDEFGH"),
    "long": ("{} Samsung Galaxy Ultra 256 GB", "ABCDEFGH"),
}
TEXTS = """async (figure) => {
  const plot = document.body.appendChild(document.createElement("div"));
  await Plotly.newPlot(plot, JSON.parse(figure));
  const corner = plot.getBoundingClientRect();
  const shown = [...plot.querySelectorAll("text")].filter((text) => text.textContent.trim() && text.getBBox().width);
  return shown.map((text) => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    const box = [left - corner.left, right - corner.left, top - corner.top, bottom - corner.top];
    return { text: text.textContent, box, slanted: /rotate\\(-?[1-8]/.test(text.getAttribute("transform")) };
  });
}"""


def system_named(pattern, marks):
    names = [pattern.format(mark) for mark in marks]
    random = np.random.default_rng(1)
    rows = [",".join(["id", "rater", *names[:3], "d"])]
    for row, name in enumerate(names):
        for rater in names[:4]:
            ratings = np.array([row // 2, row % 3, row % 2]) + random.integers(1, 3, 3)
            rows.append(",".join([name, rater, *map(str, ratings), names[row // 4]]))
    return read("\n".join(rows), id="id", rater="rater", decision="d")


def figures_of(system):
    """Each with the width that it has in the app, in a small window."""
    first, second = system.objects[:2]
    steps = rv.analyze(system).steps
    advice = rv.recommend(replace(system, decision=None))  # eight objects are too few for a tree
    dominance = rv.dominance(system.with_order({"d": system.objects[:2]}))
    return {
        "similarity": (rv.plot.similarity(system), 930),
        "combined": (rv.plot.combined(system), 540),
        "small combined": (rv.plot.combined(system, height=190), 450),
        "graph": (rv.plot.graph(system), 540),
        "live": (rv.plot.live(system), 720),
        "scores": (rv.plot.scores(steps[1]), 270),
        "lattice": (rv.plot.lattice(steps), 540),
        "entropy": (rv.plot.entropy(system), 930),
        "measures": (rv.plot.measures(system), 930),
        "pair": (rv.plot.pair(system, first, second, system.names[0]), 450),
        "approximation": (rv.plot.approximation(rv.approximate(rv.similar(system), [first, second])), 540),
        "alpha_map": (rv.plot.alpha_map(system), 930),
        "raters": (rv.plot.raters(system), 930),
        "reliability": (rv.plot.reliability(system), 930),
        "prices": (rv.plot.prices(advice), 540),
        "hasse": (rv.plot.hasse(dominance, first), 450),
        "union": (rv.plot.union(dominance), 540),
        "fuzzy_approximation": (rv.plot.fuzzy_approximation(rv.fuzzy_approximate(system, [first, second])), 540),
        "fuzzy_reduct": (rv.plot.fuzzy_reduct(rv.fuzzy_reduct(system)), 450),
    }


def overlap(one, other):
    """A box is some pixels higher than its letters."""
    across = min(one[1], other[1]) - max(one[0], other[0])
    down = min(one[3], other[3]) - max(one[2], other[2])
    return across > 4 and down > 6


@pytest.mark.parametrize("kind", NAMES)
def test_names_are_whole_and_clear_and_leave_room_for_the_picture(tab, kind):
    tab.add_script_tag(content=get_plotlyjs())
    faults = []
    for name, (figure, width) in figures_of(system_named(*NAMES[kind])).items():
        figure.update_layout(width=width, font_family="Arial, sans-serif")  # as a figure is saved
        texts = tab.evaluate(TEXTS, figure.to_json())
        assert texts
        for one in texts:
            left, right, top, bottom = one["box"]
            if min(left, width - right) < -1 or min(top, figure.layout.height - bottom) < -4:
                faults.append((name, "cut", one["text"]))
        for one, other in combinations([text for text in texts if not text["slanted"]], 2):
            if overlap(one["box"], other["box"]):
                faults.append((name, "overprinted", one["text"], other["text"]))
        if "combined" in name:
            cells = tab.locator(".hm image").last.bounding_box()
            if min(cells["width"] / width, cells["height"] / figure.layout.height) < 0.4:
                faults.append((name, "a strip"))
    assert faults == []
