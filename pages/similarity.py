from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.text import say

MATRIX_OBJECTS = 300
page = current_page()
system, alpha = page.system, page.alpha
page.heading(
    "How alike are two cells?",
    r"With $p$ and $q$ a value's shares of two cells, $\mathrm{SIM} = 1 - \sqrt{1 - \sum\sqrt{pq}}$ (Hellinger). "
    "Orange cells reach α.",
)
with controls.row():
    tab = page.tabs({"grid": "Every attribute", "pair": "Combined, and one pair"})
    attributes = controls.attributes(page)
    scale = controls.scale(page) if tab == "pair" else 1


def choose_pair(point: dict[str, float] | list[float]) -> None:
    first, second, _ = point.values() if isinstance(point, dict) else point
    st.session_state.first, st.session_state.second = system.objects[int(first)], system.objects[int(second)]


if attributes == []:
    say("Choose at least one attribute.", "note")
elif tab == "grid":
    page.figure(page.call(rv.plot.similarity, system, alpha=alpha, attributes=attributes), "Similarity heatmaps")
else:
    left, right = st.columns([6, 5], gap="medium")
    with left:
        say("Each pair's least SIM over the chosen attributes.", "small")
        figure = page.call(rv.plot.combined, system, alpha=alpha, attributes=attributes, scale=scale)
        page.figure(figure, "Combined matrix", choose_pair)
        matrix = partial(rv.similarity, system, attributes, scale, system.objects[:MATRIX_OBJECTS])
        page.downloads(matrix, "Similarity matrix", len(system))
    with right:
        with st.container(horizontal=True, wrap=False):
            first = controls.one_object(page, "First object", "first", 0, 125) or ""
            second = controls.one_object(page, "Second object", "second", 1, 125) or ""
            name = st.selectbox("Attribute", attributes or system.names, label_visibility="collapsed")
        page.figure(page.call(rv.plot.pair, system, first, second, name, scale=scale), "Two distributions")
        st.latex(page.call(rv.compare, system, first, second, name, scale=scale).latex())
if attributes != []:
    controls.likeness(page.call(rv.similar, system, alpha=alpha, attributes=attributes, scale=scale))
