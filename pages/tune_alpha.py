import streamlit as st

from roughviz.core.evidence.sample import has_score, why_no_score
from roughviz.core.theory.similarities import alpha_matters
from roughviz.hosts.app import controls, widgets
from roughviz.hosts.app.page import current_page
from roughviz.hosts.app.text import say
from roughviz.scenes.captions import why_alpha_is_idle
from roughviz.scenes.course import tab_on_show
from roughviz.scenes.pages import tune_alpha
from roughviz.text.language import tr
from roughviz.text.words import sentences
from roughviz.topics.fuzzy.scenes import area

page = current_page()
view = page.view
system = page.system
definition = tr("An answer can change only where α passes a similarity that occurs. Click the picture to set α.")
if tab_on_show(view) == "fuzzy" and alpha_matters(system):
    definition = tr(
        "**γ(α)** is the share of objects that are certain: their whole class has one decision. An object's **pos** is "
        "the length of the range of α in which it is certain. The **fuzzy dependency γ′** is the mean of pos, and "
        "needs no α."
    )
controls.heading(view, tr("Which α?"), definition)


def the_tabs() -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        tab = controls.tabs(view)
        if view.predict:
            pass
        elif tab == "map":
            controls.preserve(page)
            page.show(tune_alpha.changes)
            hint = tr("Draw the ratings shuffled among the objects.")
            widgets.toggle("chance", tr("Chance"), view.chance, widgets.setting("chance"), help=hint)
        else:
            controls.attributes(page)
            controls.scale(page)
    if controls.hidden(view):
        pass
    elif tab == "map":
        controls.fill(page, tune_alpha.the_map)
        with st.expander(tr("The map as a table"), key="map-table", on_change="rerun") as expander:
            if expander.open:
                page.show(tune_alpha.the_map_as_a_table)
    elif tab == "fuzzy":
        controls.fill(page, area)
    elif has_score(system):
        controls.fill(page, tune_alpha.the_score)
    else:
        say(sentences(why_no_score(system), tr("This table has neither.")), "note")


if alpha_matters(system):
    the_tabs()
else:
    say(why_alpha_is_idle(system), "note")
