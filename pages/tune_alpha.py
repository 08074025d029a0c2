from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.model.words import braces
from roughviz.theory.sample import has_score
from roughviz.theory.similarities import alpha_matters
from roughviz.ui import controls, relay
from roughviz.ui.page import current_page
from roughviz.ui.results import SECONDS
from roughviz.ui.text import say

page = current_page()
call, canvas = page.script.call, page.canvas
view, system, alpha = page.view, page.system, page.alpha
controls.heading(
    view, "Which α?", "An answer can change only where α passes a similarity that occurs. Click the picture to set α."
)
set_alpha = partial(setattr, view, "alpha")


def go(found: rv.AlphaMap, side: int) -> None:
    view.alpha = found.neighbours(view.alpha)[side] or view.alpha


def the_map() -> None:
    page.exact_result()
    found = call(rv.alpha_map, system, preserve=page.preserve, seconds=SECONDS)
    with top:
        controls.preserve(page)
        for side, label in enumerate(("Previous change", "Next change")):
            relay.button(label, f"change-{side}", partial(go, found, side), disabled=not found.neighbours(alpha)[side])
        with_chance = st.toggle("Chance", help="Draw the ratings shuffled among the objects.", **view.bind("chance"))
    if view.keep < 1 or view.search != "backward":
        say("The map shows the answer of the backward search, with no loss.", "note")
    say(" ".join(call(found.reach, alpha)), "answer", lines=3)
    chance = (
        call(rv.alpha_map, call(rv.shuffled, system), preserve=page.preserve, seconds=SECONDS) if with_chance else None
    )
    canvas.figure(call(rv.plot.alpha_map, found, alpha=alpha, chance=chance), "Map of every α", set_alpha)
    if chance:
        row = call(rv.analyze, call(rv.shuffled, system), alpha=alpha, preserve=page.preserve)
        say(
            f"At this α, shuffled ratings give scale {row.optimal_scale} and {braces(row.reduct)}. "
            "So a short reduct does not prove that the data have a pattern.",
            "note",
        )
    if ranges := found.stable_ranges():
        with st.container(horizontal=True, vertical_alignment="center"):
            hint = "The answer is the same throughout each of these ranges."
            st.text("Stable where some pairs are similar:", help=hint)
            for position, span in enumerate(ranges):
                relay.button(f"α {span.words}", f"range-{position}", partial(set_alpha, span.round_alpha))
    with st.expander("The map as a table"):
        canvas.table(found.table().head(100), "Map of every α", len(found.answers), found.table)


def the_score() -> None:
    with top:
        attributes, scale = controls.attributes(page), controls.scale(page)
    if not has_score(system):
        say("A score needs a decision, or several ratings of each object. This table has neither.", "note")
        return
    found = call(rv.evidence, system, attributes=attributes, scale=scale)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        say(page.script.part(found, "sentence"), "answer" if found.beats_chance else "warning")
        relay.button(f"Take α = {found.alpha:g}", "suggested", partial(set_alpha, found.alpha))
    canvas.figure(call(rv.plot.evidence, found, alpha=alpha), "Score over α", set_alpha)
    canvas.downloads(found.table, "Score over α")
    if system.decision:
        say(
            "Each object gets the commonest decision among the others in its class. "
            "If there is a tie, or no other object, it stays open.",
            "small",
        )


if not alpha_matters(system):
    say(controls.why_alpha_is_idle(system), "note")
else:
    with (top := st.container(horizontal=True, vertical_alignment="center")):
        tab = controls.tabs(view, {"map": "The answer", "score": "The score"})
    if not controls.hidden(view):
        (the_map if tab == "map" else the_score)()
