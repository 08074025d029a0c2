import numpy as np
import streamlit as st

from roughviz.explain.sets.approximation import PAWLAK
from roughviz.hosts.app import controls, widgets
from roughviz.hosts.app.page import current_page
from roughviz.hosts.app.text import say
from roughviz.scenes.pages import approximations
from roughviz.scenes.pieces import Sheet
from roughviz.text.language import later, tr
from roughviz.text.words import exact
from roughviz.topics.fuzzy.scenes import memberships

ROWS = 60
page = current_page()
view = page.view
system = page.system
decision = system.decision
low, high = view.thresholds
has_thresholds = (low, high) != PAWLAK and not view.fuzzy
if view.fuzzy:
    definition = tr(
        "$R(x, y)$ is the least similarity of two objects over the attributes. The **upper membership** of $x$ is the "
        "greatest $R(x, y)$ with $y$ in $X$. Its **lower membership** is the least $1 - R(x, y)$ with $y$ outside $X$."
    )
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
    controls.attributes(page)
    scale = controls.scale(page)
    of = controls.target_set(page, target)
    widgets.toggle("fuzzy", tr("Fuzzy"), view.fuzzy, widgets.setting("fuzzy"))
of = tr("{name}, {details}", name=of, details=page.about)
if has_thresholds:
    of = tr("{details}, with thresholds {low} and {high}", details=of, low=exact(low), high=exact(high))


def crisp_sets() -> None:
    page.show(approximations.answer, target)
    left, right = st.columns([3, 2], gap="medium")
    with left:
        page.show(approximations.picture, target, of)
    with right:
        label = tr("Thresholds for μ, the share of a class that lies in X")
        widgets.slider("thresholds", label, (0.0, 1.0), (low, high), set_thresholds, step=0.01)
        page.show(approximations.members, target, of)
    page.show(approximations.details, target, controls.tabs(view))


if view.fuzzy:
    page.show(memberships, target, of)
elif view.predict:
    say(tr("Work out the approximations from the table. They are hidden while Predict is on."), "note")
    page.draw(Sheet(page.call(system.table, scale, ROWS), later("Table"), len(system), look="unbroken"))
else:
    crisp_sets()
