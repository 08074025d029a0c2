from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.model.words import braces, listing
from roughviz.plot.live_alpha import MOST_OBJECTS
from roughviz.theory.similarities import alpha_matters
from roughviz.ui import controls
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


def the_map() -> None:
    page.exact_result()
    found = call(rv.alpha_map, system, preserve=page.preserve, seconds=SECONDS)
    with top:
        for label, target in zip(("Previous change", "Next change"), found.neighbours(alpha), strict=True):
            st.button(label, on_click=set_alpha, args=(target,), disabled=target is None)
        with_chance = st.toggle("Chance", help="Draw the same ratings, shuffled among the objects.")
    if view.keep < 1 or view.search != "backward":
        say("The map shows the answer of the backward search, with no loss.", "note")
    say(" ".join(call(found.reach, alpha)), "answer")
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
else:
    with (top := st.container(horizontal=True, vertical_alignment="center")):
        tab = controls.tabs(view, {"map": "Map"} | ({"live": "Live figure"} if len(system) <= MOST_OBJECTS else {}))
        if tab == "map":
            controls.preserve(page)
        else:
            attributes, scale = controls.attributes(page), controls.scale(page)
    if tab == "live":
        canvas.figure(call(rv.plot.live, system, alpha=alpha, attributes=attributes, scale=scale), "Live figure")
        say("This slider redraws the figure while you drag it. It leaves the sidebar's α as it is.", "small")
    elif not controls.hidden(view):
        the_map()
