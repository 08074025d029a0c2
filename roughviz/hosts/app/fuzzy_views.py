"""Fuzzy-rough sets, on the pages Approximations and Tune α."""

import numpy as np
import streamlit as st

import roughviz as rv
from roughviz.hosts.app import controls, widgets
from roughviz.hosts.app.page import Page
from roughviz.hosts.app.text import say
from roughviz.text.language import later, tr
from roughviz.topics.fuzzy.result import area_sentence, data_with_positive

MEMBERSHIPS = later(
    "$R(x, y)$ is the least similarity of two objects over the attributes. The **upper membership** of $x$ is the "
    "greatest $R(x, y)$ with $y$ in $X$. Its **lower membership** is the least $1 - R(x, y)$ with $y$ outside $X$."
)
AREA = later(
    "**γ(α)** is the share of objects that are certain: their whole class has one decision. An object's **pos** is the "
    "length of the range of α in which it is certain. The **fuzzy dependency γ′** is the mean of pos, and needs no α."
)


def show_memberships(page: Page, target: str | list[str], attributes: list[str] | None, scale: int, of: str) -> None:
    found = page.call(rv.fuzzy_approximate, page.system, target, attributes=attributes, scale=scale)
    left, right = st.columns([3, 2], gap="medium")
    with right:
        page.canvas.excerpt(page.call(found.excerpt))
    with left:
        if controls.hidden(page.view):
            return
        say(page.call(found.sentence, page.alpha), "answer")
        bars = page.call(rv.plot.fuzzy_approximation, found, alpha=page.alpha)
        page.canvas.figure(bars, later("Fuzzy memberships"), widgets.setting("alpha"), of)
    with right:
        how = tr(
            "Each bar is as long as a membership. The line at α crosses the bars of the objects in the crisp sets: "
            "those with upper ≥ α, and those with lower > 1 − α. Click the picture to set α."
        )
        say(how, "small")
        page.canvas.downloads(found.table, later("Fuzzy memberships"), of=of)


def show_area(page: Page, attributes: list[str] | None, scale: int) -> None:
    system = page.system
    positive = page.call(rv.fuzzy_positive, system, attributes=attributes, scale=scale)
    say(area_sentence(np.asarray(positive), page.alpha), "answer")
    left, right = st.columns([3, 2], gap="medium")
    with left:
        area = page.call(rv.plot.fuzzy_dependency, system, alpha=page.alpha, attributes=attributes, scale=scale)
        page.canvas.figure(area, later("Area under γ(α)"), widgets.setting("alpha"))
    with right:
        page.canvas.excerpt(data_with_positive(system, system.choose(attributes, scale), np.asarray(positive)))
        page.canvas.downloads(positive.round(12).to_frame, later("Fuzzy positive region"))
