from functools import partial

import streamlit as st

from roughviz.hosts.app import controls, widgets
from roughviz.hosts.app.page import current_page
from roughviz.hosts.app.player import play
from roughviz.hosts.app.text import say
from roughviz.scenes.pages import scale as scenes
from roughviz.text.language import tr

MOST_BY_HAND = 40
LEAST_KEPT = 0.0001
page = current_page()
view = page.view
system = page.system
definition = tr(
    "**Rough entropy** {formula} rises when classes grow. "
    "The **optimal scale** is the coarsest scale that confuses no pair. "
    "A pair is **confused** if it must stay apart but looks alike.",
    formula=r"$E = \frac1n \sum |[x]| \log_2 |[x]|$",
)
controls.heading(view, tr("How coarse may the scale be?"), definition)
if system.depth == 1:
    say(tr("This system has one scale, so there is none to choose. The Data page builds coarser ones."), "note")
with controls.row():
    tab = controls.tabs(view)
    controls.preserve(page)


def set_scale(position: int, scale: int) -> None:
    scales = view.scales_by_hand
    scales[position] = scale
    view.scales_by_hand = scales


def by_hand() -> None:
    left, right = st.columns([2, 3], gap="medium")
    scales = view.scales_by_hand
    with left.container(height=430, border=False):
        if len(scales) > MOST_BY_HAND:
            say(tr("These are the first {most} attributes. The rest stay as they are.", most=MOST_BY_HAND), "small")
        for position, name in enumerate(system.names[:MOST_BY_HAND]):
            titles = widgets.as_they_are(range(1, system.depths[position] + 1)) | {0: tr("drop")}
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                say(name)
                widgets.segments(
                    f"hand-{position}", tr("Scale"), titles, scales[position], partial(set_scale, position)
                )
    with right:
        page.show(scenes.by_hand)


def accept_loss() -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.text(tr("Share of the pairs to keep apart"))
        widgets.number(
            "keep",
            tr("Share to keep"),
            max(view.keep, LEAST_KEPT),
            widgets.setting("keep"),
            min_value=LEAST_KEPT,
            max_value=1.0,
            step=0.01,
            format="%g",
            label_visibility="collapsed",
            width=160,
        )
    if not controls.hidden(view):
        page.show(scenes.accepting_loss)


if tab == "steps":
    play(page, scenes.algorithm_1)
elif tab == "each":
    if view.keep < 1 and not view.predict:
        page.show(scenes.end_of_mixed_scales)
    play(page, scenes.mixed_scales)
elif tab == "loss":
    accept_loss()
elif controls.hidden(view):
    pass
elif tab == "hand":
    by_hand()
else:
    page.show(scenes.entropy if tab == "entropy" else scenes.combinations)
