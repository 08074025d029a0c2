from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.model.words import braces, listing
from roughviz.theory.similarities import alpha_matters
from roughviz.ui import controls, relay
from roughviz.ui.page import current_page
from roughviz.ui.results import SECONDS
from roughviz.ui.text import say

page = current_page()
call, canvas = page.script.call, page.canvas
view, system, alpha = page.view, page.system, page.alpha
controls.heading(
    view, "Which α?", "An answer can change only where α passes a similarity that occurs. Click the map to set α."
)
set_alpha = partial(setattr, view, "alpha")


def go(found: rv.AlphaMap, side: int) -> None:
    view.alpha = found.neighbours(view.alpha)[side] or view.alpha


def the_map() -> None:
    page.exact_result()
    found = call(rv.alpha_map, system, preserve=page.preserve, seconds=SECONDS)
    with st.container(horizontal=True, vertical_alignment="center"):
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
            "A tidy reduct is no proof of structure.",
            "note",
        )
    if ranges := [f"α {span.words}" for span in found.stable_ranges()]:
        about = "" if found.exact else ", among those that are mapped"
        say(
            f"The widest stable ranges{about}, without the α at which all pairs or none are similar: {listing(ranges)}."
        )
    with st.expander("The map as a table"):
        canvas.table(found.table().head(100), "Map of every α", len(found.answers), found.table)


if not alpha_matters(system):
    say("α changes nothing here: no cell holds two values. Try the phones or the nodules.", "note")
elif not controls.hidden(view):
    the_map()
