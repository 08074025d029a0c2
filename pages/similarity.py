from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.explain.similarity.printed import printed_similarity
from roughviz.explain.terms import at_scale
from roughviz.model import limits
from roughviz.model.words import listing
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.text import say

MATRIX_OBJECTS = 300
FORMULAS = {
    "hellinger": r"The similarity is $\mathrm{SIM} = 1 - \sqrt{1 - \sum\sqrt{pq}}$, "
    "where $p$ and $q$ are a value's shares in the two cells.",
    "earth-mover": r"The similarity is $\mathrm{SIM} = 1 - W / \text{range}$, where $W$ is the mean distance that "
    "the values of one cell must move to become the other cell.",
}
page = current_page()
call, canvas = page.script.call, page.canvas
view, system, alpha = page.view, page.system, page.alpha
controls.heading(
    page.view,
    "How alike are two cells?",
    f"{FORMULAS[view.similarity]} Orange cells reach α.",
)
if len(system) <= limits.OBJECTS:
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        titles = {"hellinger": "Hellinger", "earth-mover": "Earth mover's"}
        binding = view.bind("similarity", then=view.restart)
        st.segmented_control(
            "Similarity", titles, format_func=titles.__getitem__, required=True, label_visibility="collapsed", **binding
        )
        unordered = [
            name for name, (scale, *_) in zip(system.names, system.ladders, strict=True) if scale.places is None
        ]
        if view.similarity == "hellinger":
            say("The paper uses this one. It ignores order: {1, 1} is as far from {2, 2} as from {9, 9}.", "small")
        elif unordered:
            say(
                f"Words with no order keep Hellinger: {listing(unordered, 3)}. You can order them on the Data page.",
                "small",
            )
with controls.row():
    tab = controls.tabs(page.view, {"grid": "Every attribute", "pair": "Combined, and one pair"})
    attributes = controls.attributes(page)
    scale = controls.scale(page) if tab == "pair" else 1


def by_attribute(first: str, second: str) -> dict[str, float]:
    return {name: rv.compare(system, first, second, name, scale).similarity for name in attributes or system.names}


def choose_pair(point: list[int]) -> None:
    """A click also chooses the attribute that gives the cell its value."""
    view.pair = list(system.objects_at(point))
    values = by_attribute(*view.pair)
    view.attribute = min(values, key=values.__getitem__)


if attributes == []:
    say("Choose at least one attribute.", "note")
elif tab == "grid":
    heatmaps = call(rv.plot.similarity, system, alpha=alpha, attributes=attributes)
    canvas.figure(heatmaps, "Similarity heatmaps", of=f"of {listing(attributes or ['each attribute'])}, at each scale")
else:
    left, right = st.columns([6, 5], gap="medium")
    with right:
        with st.container(horizontal=True, wrap=False):
            first, second = controls.pair(page, [system.objects[0], system.objects[:2][-1]], 125)
            offered = attributes or system.names
            name = view.attribute if view.attribute and view.attribute in offered else offered[0]
            st.selectbox("Attribute", offered, label_visibility="collapsed", **view.bind("attribute", name))
        values = sorted(by_attribute(first, second).items(), key=lambda item: item[1])
        each = listing((f"{attribute} {printed_similarity(value, alpha)}" for attribute, value in values), 3)
        say(f"Their SIM by attribute is: {each}. The matrix shows the least of these.", "small", lines=2)
        of = f"{first} and {second} on {name}{at_scale(system, scale)}"
        canvas.figure(call(rv.plot.pair, system, first, second, name, scale=scale), "Two distributions", of=of)
        st.latex(call(rv.compare, system, first, second, name, scale=scale).latex(alpha=alpha))
    with left:
        say("A cell shows the least SIM of a pair on the chosen attributes. Click one.", "small")
        figure = call(rv.plot.combined, system, alpha=alpha, attributes=attributes, scale=scale, pair=(first, second))
        canvas.figure(figure, "Combined matrix", choose_pair)
        matrix = partial(rv.similarity, system, attributes, scale, system.objects[:MATRIX_OBJECTS])
        canvas.downloads(matrix, "Similarity matrix", len(system))
if attributes != []:
    say(controls.likeness(call(rv.similar, system, alpha=alpha, attributes=attributes, scale=scale)), "note")
