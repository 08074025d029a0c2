import numpy as np
import streamlit as st

import roughviz as rv
from roughviz.explain.sets.approximation import PAWLAK
from roughviz.hosts.app import controls, fuzzy_views, widgets
from roughviz.hosts.app.page import current_page
from roughviz.hosts.app.text import say
from roughviz.text.language import later, tr
from roughviz.text.words import exact, sentences

NAMED = 1_000
ROWS = 60
page = current_page()
view = page.view
system = page.system
decision = system.decision
call = page.script.call
canvas = page.canvas
low, high = view.thresholds
has_thresholds = (low, high) != PAWLAK and not view.fuzzy
if view.fuzzy:
    definition = str(fuzzy_views.MEMBERSHIPS)
elif has_thresholds:
    definition = tr(
        "An object is **positive** if the share of its class that lies in a set $X$ reaches the high threshold. It is "
        "**negative** if that share is at most the low threshold. The other objects form the **boundary**."
    )
else:
    definition = tr(
        "The **lower** approximation of a set $X$ holds each object whose class lies inside $X$. The **upper** one "
        "holds each object whose class overlaps $X$. The **boundary** is what lies between them."
    )
controls.heading(view, tr("How well do the classes describe a set?"), definition)
offered = controls.object_options(system)


def chosen_set() -> str | list[str]:
    """The label of a decision class, or the names of objects."""
    if view.set is not None:
        return view.set
    if decision is None:
        return list(offered[:3])
    largest = decision.classes[np.bincount(decision.codes).argmax()]
    return view.decision or str(largest)


def set_thresholds(pair: tuple[float, float]) -> None:
    if pair[0] < pair[1]:
        view.thresholds = (round(pair[0], 2), round(pair[1], 2))


target = chosen_set()
with controls.row():
    attributes = controls.attributes(page)
    scale = controls.scale(page)
    of = controls.target_set(page, target)
    widgets.toggle("fuzzy", tr("Fuzzy"), view.fuzzy, widgets.setting("fuzzy"))
of = tr("{name}, {details}", name=of, details=canvas.about)
if has_thresholds:
    of = tr("{details}, with thresholds {low} and {high}", details=of, low=exact(low), high=exact(high))


def crisp_sets() -> None:
    relation = call(rv.similar, system, alpha=view.alpha, attributes=attributes, scale=scale)
    regions = call(rv.approximate, relation, target, thresholds=(low, high))

    say(page.script.part(regions, "sentence"), "answer", lines=2)
    left, right = st.columns([3, 2], gap="medium")
    with left:
        canvas.figure(call(rv.plot.approximation, regions), later("Granules and the set"), of=of)
    with right:
        label = tr("Thresholds for μ, the share of a class that lies in X")
        widgets.slider("thresholds", label, (0.0, 1.0), (low, high), set_thresholds, step=0.01)
        name = later("Regions") if has_thresholds else later("Approximations")
        canvas.table(call(regions.table, NAMED), name, whole=regions.table, look="compact sets", of=of)
        share_with_no_attribute = regions.in_target.mean()
        if not regions.boundary and low < share_with_no_attribute < high:
            say(tr("Take attributes away to see a boundary appear."), "small")

    tab = controls.tabs(view)
    if tab == "data":
        canvas.excerpt(call(regions.excerpt))
    elif tab == "significance":
        table = call(rv.significance, system, alpha=view.alpha, attributes=attributes, scale=scale)
        canvas.table(table, later("Significance"))
    elif attributes != []:
        if decision:
            remark = tr("These measures describe all decision classes together, and not only X.")
        else:
            remark = tr("With a decision there would be more measures.")
        say(sentences(tr("Each point adds one attribute to those before it."), remark), "small")
        curves = call(rv.plot.measures, system, alpha=view.alpha, attributes=attributes, scale=scale)
        canvas.figure(curves, later("Measures"))
        canvas.downloads(lambda: rv.measures(system, view.alpha, attributes, scale), later("Measures"))


if view.fuzzy:
    fuzzy_views.show_memberships(page, target, attributes, scale, of)
elif view.predict:
    say(tr("Work out the approximations from the table. They are hidden while Predict is on."), "note")
    canvas.sheet(call(system.table, scale, ROWS), later("Table"), len(system), look="unbroken")
else:
    crisp_sets()
