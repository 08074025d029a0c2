from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.model.words import braces, listing
from roughviz.plot.live_alpha import MOST_OBJECTS
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.text import say

page = current_page()
view, system, alpha = page.view, page.system, page.alpha
page.heading("Which α?", "An answer can change only where α passes a similarity that occurs. Click the map to set α.")
set_alpha = partial(setattr, view, "alpha")


def the_map() -> None:
    page.exact_result()
    found = page.call(rv.alpha_map, system, preserve=page.preserve)
    with top:
        for label, target in zip(("Previous change", "Next change"), found.neighbours(alpha), strict=True):
            st.button(label, on_click=set_alpha, args=(target,), disabled=target is None)
        with_chance = st.toggle("Chance", help="Draw the same ratings, shuffled among the objects.")
    other_method = view.keep < 1 or view.search != "backward"
    say("The map shows the answer of the backward search, with no loss." * other_method, "note")
    say(" ".join(page.call(found.reach, alpha)), "answer")
    chance = page.call(rv.alpha_map, page.call(rv.shuffled, system), preserve=page.preserve) if with_chance else None
    page.figure(page.call(rv.plot.alpha_map, found, alpha=alpha, chance=chance), "Map of every α", set_alpha)
    if chance:
        row = page.call(rv.analyze, page.call(rv.shuffled, system), alpha=alpha, preserve=page.preserve)
        say(
            f"At this α, shuffled ratings give scale {row.optimal_scale} and {braces(row.reduct)}. "
            "A tidy reduct is no proof of structure.",
            "note",
        )
    if ranges := [f"α {span.words}" for span in found.stable_ranges()]:
        about = "" if found.exact else ", as far as the grid shows"
        say(
            f"The widest stable ranges{about}, without the α at which all pairs or none are similar: {listing(ranges)}."
        )
    with st.expander("The map as a table"):
        page.table(found.table().head(100), "Map of every α", len(found), found.table)


if system.single_valued:
    say("α changes nothing here: no cell holds two values. Try the phones or the nodules.", "note")
else:
    with (top := st.container(horizontal=True, vertical_alignment="center")):
        tab = page.tabs({"map": "Map"} | ({"live": "Live figure"} if len(system) <= MOST_OBJECTS else {}))
        if tab == "map":
            controls.preserve(page)
        else:
            attributes, scale = controls.attributes(page), controls.scale(page)
    if tab == "live":
        page.figure(page.call(rv.plot.live, system, alpha=alpha, attributes=attributes, scale=scale), "Live figure")
        say("This slider redraws the figure while you drag it. It leaves the sidebar's α as it is.", "small")
    elif not page.hidden():
        the_map()
