import numpy as np
import streamlit as st

import roughviz as rv
from roughviz.model.words import braces
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.text import say
from roughviz.ui.view import bound

NAMED = 1_000
page = current_page()
call, canvas = page.script.call, page.canvas
view, system, alpha, decision = page.view, page.system, page.alpha, page.system.decision
controls.heading(
    page.view,
    "How well do the classes describe a set?",
    "The **lower** approximation of a set $X$ holds each object whose class lies inside $X$. The **upper** one holds "
    "each object whose class overlaps $X$. The **boundary** is what lies between them.",
)
with controls.row():
    attributes, scale = controls.attributes(page), controls.scale(page)
    sets = {str(label): f"X: {decision.name} = {label}" for label in decision.classes} if decision else {}
    largest = str(decision.classes[np.bincount(decision.codes).argmax()]) if decision else ""
    label, offered = view.decision or largest, controls.object_options(system)
    by_hand, titles = view.set is not None or not decision, [*sets.values(), "X: objects of your choice"]

    def choose(position: int) -> None:
        view.decision, view.set = (list(sets)[position], None) if position < len(sets) else (None, list(offered[:3]))

    now = len(sets) if by_hand else list(sets).index(label)
    controls.one_of("The set X", dict(enumerate(titles)), now, choose, width=250)
target: str | list[str] = label
if by_hand:
    target = list(offered[:3]) if view.set is None else view.set
    st.multiselect(
        "Objects in X",
        list(dict.fromkeys([*offered, *target])),
        label_visibility="collapsed",
        wrap=False,
        accept_new_options=len(offered) < len(system),
        **view.bind("set", target),
    )
relation = call(rv.similar, system, alpha=alpha, attributes=attributes, scale=scale)


def set_thresholds(pair: tuple[float, float]) -> None:
    low, high = (round(threshold, 2) for threshold in pair)
    view.thresholds = [low, high] if low < high else view.thresholds


low, high = view.thresholds
regions = call(rv.approximate, relation, target, thresholds=(low, high))

say(page.script.part(regions, "sentence"), "answer", lines=2)
left, right = st.columns([3, 2], gap="medium")
of = f"{f'X = {braces(target[:12], len(target))}' if by_hand else sets[label]}, {canvas.about}"
of += "" if (low, high) == (0, 1) else f", with thresholds {low:g} and {high:g}"
with left:
    canvas.figure(call(rv.plot.approximation, regions), "Granules and the set", of=of)
with right:
    label = "Thresholds for μ, the share of a class that lies in X"
    st.slider(label, 0.0, 1.0, step=0.01, **bound("thresholds", (low, high), set_thresholds))
    canvas.table(call(regions.table, NAMED), "Approximations", whole=regions.table, look="compact sets", of=of)
    say("" if regions.boundary else "Take attributes away to see a boundary appear.", "small")

with_decision = {"significance": "Significance"} if decision else {}
tab = controls.tabs(page.view, {"measures": "Measures"} | with_decision | {"data": "The data"})
if tab == "data":
    canvas.excerpt(call(regions.excerpt))
elif controls.hidden(page.view):
    pass
elif tab == "significance":
    canvas.table(call(rv.significance, system, alpha=alpha, attributes=attributes, scale=scale), "Significance")
elif tab == "measures" and attributes != []:
    if decision:
        say(
            "Each point adds one attribute to those before it. These measures describe all decision classes "
            "together, and not only X.",
            "small",
        )
    else:
        say("Each point adds one attribute to those before it. With a decision there would be more measures.", "small")
    canvas.figure(call(rv.plot.measures, system, alpha=alpha, attributes=attributes, scale=scale), "Measures")
    canvas.downloads(lambda: rv.measures(system, alpha, attributes, scale), "Measures")
