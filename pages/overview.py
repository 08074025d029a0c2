import streamlit as st

from roughviz.hosts.app import controls, handouts
from roughviz.hosts.app.navigation import page_of
from roughviz.hosts.app.page import current_page
from roughviz.hosts.app.text import say
from roughviz.scenes import captions
from roughviz.scenes.pages import overview
from roughviz.text.language import tr

page = current_page()
view = page.view
system = page.system


def offer_the_start() -> None:
    with st.container(key="offer", width="content"):
        label = tr("New here? Take the guided start")
        st.page_link(page_of("start"), label=label, query_params={"example": "phones"})


controls.heading(view, tr("How much detail do we need?"), beside=offer_the_start)
# The scale stays put during a drag. If it followed the answer, the pictures would never show what a scale loses.
if view.chosen_scale is None and system.depth > 1:
    view.scale = 1 if view.predict else page.answer.optimal_scale
page.show(overview.answer)
above, below = captions.the_data(system, view.predict)
with st.container(horizontal=True, vertical_alignment="center", wrap=False, key="the-data"):
    controls.scale(page)
    say(above, "small")
controls.fill(page, overview.pictures, system.depth > 1)
say(below, "small")
handouts.file_for_students(page)
