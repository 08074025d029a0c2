from functools import partial

import streamlit as st

from roughviz.hosts.app import controls, widgets
from roughviz.hosts.app.page import current_page
from roughviz.hosts.app.player import play
from roughviz.hosts.app.text import say
from roughviz.scenes.course import tab_on_show
from roughviz.scenes.pages import scale as scenes
from roughviz.text.language import tr

MOST_BY_HAND = 40
LEAST_KEPT = 0.0001
page = current_page()
view = page.view
system = page.system
if tab_on_show(view) == "entropy":
    definition = tr(
        "**Rough entropy** {formula} rises when classes grow.", formula=r"$E = \frac1n \sum |[x]| \log_2 |[x]|$"
    )
else:
    definition = tr(
        "The **optimal scale** is the coarsest that **confuses** no pair: no two objects that must stay apart"
        " look alike."
    )
if system.depth == 1:
    definition = tr("This system has one scale, so there is none to choose. The Data page builds coarser ones.")
controls.heading(view, tr("How coarse may the scale be?"), definition)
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
        controls.fill(page, scenes.by_hand)
    page.show(scenes.confused_pairs, scenes.loss_by_hand)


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
        controls.fill(page, scenes.accepting_loss)
        page.show(scenes.confused_pairs, scenes.accepted_loss)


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
elif tab == "entropy":
    controls.fill(page, scenes.entropy)
    page.show(scenes.confused_pairs, scenes.loss_at_the_edge)
else:
    controls.fill(page, scenes.combinations)
