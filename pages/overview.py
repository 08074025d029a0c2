import streamlit as st

from roughviz.model.language import tr
from roughviz.scenes import captions, relation_scenes
from roughviz.ui import controls, handouts
from roughviz.ui.page import current_page
from roughviz.ui.text import say

page = current_page()
view = page.view
system = page.system
controls.heading(view, tr("How much detail do we need?"), captions.introduction(system))
result = page.result()
with st.container(horizontal=True, vertical_alignment="center", wrap=False):
    if view.predict:
        say(tr("Make your guess from the pictures. The answer is hidden while Predict is on."), "note", lines=2)
    else:
        say(page.script.part(result, "explanation"), "caution" if result.noise else "answer", lines=2)
    scale = controls.scale(page)
page.canvas.about = captions.chosen(system, None, scale)
page.canvas.draw(relation_scenes.overview(page))
handouts.file_for_students(page)
