from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.explain.pair import printed_similarity
from roughviz.model.words import listing
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.text import say

MATRIX_OBJECTS = 300
page = current_page()
call, canvas = page.script.call, page.canvas
system, alpha = page.system, page.alpha
controls.heading(
    page.view,
    "How alike are two cells?",
    r"With $p$ and $q$ a value's shares of two cells, $\mathrm{SIM} = 1 - \sqrt{1 - \sum\sqrt{pq}}$ (Hellinger). "
    "Orange cells reach α.",
)
with controls.row():
    tab = controls.tabs(page.view, {"grid": "Every attribute", "pair": "Combined, and one pair"})
    attributes = controls.attributes(page)
    scale = controls.scale(page) if tab == "pair" else 1


def by_attribute(first: str, second: str) -> dict[str, float]:
    return {name: rv.compare(system, first, second, name, scale).similarity for name in attributes or system.names}


def choose_pair(point: dict[str, float] | list[float]) -> None:
    """A click also chooses the attribute that gives the cell its value."""
    first, second = (system.objects[int(x)] for x in list(point.values() if isinstance(point, dict) else point)[:2])
    values = by_attribute(first, second)
    st.session_state.update(first=first, second=second, compared=min(values, key=values.__getitem__))


if attributes == []:
    say("Choose at least one attribute.", "note")
elif tab == "grid":
    canvas.figure(call(rv.plot.similarity, system, alpha=alpha, attributes=attributes), "Similarity heatmaps")
else:
    left, right = st.columns([6, 5], gap="medium")
    with right:
        with st.container(horizontal=True, wrap=False):
            first = controls.one_object(page, "First object", "first", 0, 125) or ""
            second = controls.one_object(page, "Second object", "second", 1, 125) or ""
            name = st.selectbox("Attribute", attributes or system.names, key="compared", label_visibility="collapsed")
        values = sorted(by_attribute(first, second).items(), key=lambda item: item[1])
        each = listing((f"{attribute} {printed_similarity(value, alpha)}" for attribute, value in values), 3)
        say(f"SIM on {each}. The matrix shows the least.", "small")
        canvas.figure(call(rv.plot.pair, system, first, second, name, scale=scale), "Two distributions")
        st.latex(call(rv.compare, system, first, second, name, scale=scale).latex(alpha=alpha))
    with left:
        say("Each pair's least SIM over the chosen attributes.", "small")
        figure = call(rv.plot.combined, system, alpha=alpha, attributes=attributes, scale=scale, pair=(first, second))
        canvas.figure(figure, "Combined matrix", choose_pair, controls.chosen(page))
        matrix = partial(rv.similarity, system, attributes, scale, system.objects[:MATRIX_OBJECTS])
        canvas.downloads(matrix, "Similarity matrix", len(system))
if attributes != []:
    controls.likeness(call(rv.similar, system, alpha=alpha, attributes=attributes, scale=scale))
