import streamlit as st

from roughviz.hosts.app import controls, handouts
from roughviz.hosts.app.navigation import page_of
from roughviz.hosts.app.page import current_page
from roughviz.hosts.app.text import say
from roughviz.scenes import captions, relation_scenes
from roughviz.text.language import tr
from roughviz.text.words import sentences

page = current_page()
view = page.view
system = page.system


def offer_the_start() -> None:
    with st.container(key="offer", width="content"):
        label = tr("New here? Take the guided start")
        st.page_link(page_of("start"), label=label, query_params={"example": "phones"})


product = tr("**roughviz** shows how **rough sets** simplify a table.")
question = sentences(product, captions.introduction(system))
controls.heading(view, tr("How much detail do we need?"), question, offer_the_start)
say(captions.the_data(system, view.predict))
result = page.result()
if view.predict:
    say(tr("Make your guess from the pictures. The answer is hidden while Predict is on."), "note", lines=1)
else:
    say(page.script.part(result, "explanation"), "caution" if result.noise else "answer", lines=2)
# The scale stays put during a drag. If it followed the answer, the pictures would never show what a scale loses.
if view.chosen_scale is None and system.depth > 1:
    view.scale = 1 if view.predict else result.optimal_scale
scale = view.scale
if system.depth > 1:
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key="scale-rule"):
        controls.scale(page)
        standing = "" if view.predict else captions.beside_the_answer(scale, result.optimal_scale)
        say(sentences(standing, captions.rule_of_scale(system, scale)), "small", lines=2)
page.canvas.about = captions.chosen(system, None, scale)
page.canvas.draw(relation_scenes.overview(page, scale))
say(sentences(tr("{summary}.", summary=system.summary), system.credit), "small")
handouts.file_for_students(page)
