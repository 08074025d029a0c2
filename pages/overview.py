import streamlit as st

from roughviz.explain.terms import sentences
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.text import say

ROWS = 100
page = current_page()
call, canvas = page.script.call, page.canvas
system = page.system
controls.heading(
    page.view,
    "How coarse may we look?",
    "Several raters score each object, so a cell is a **multiset** such as {6, 7, 7, 8}. Each attribute has finer and "
    "coarser **scales**. How coarse may the scales be, and which attributes may go, before objects that differ start "
    "to look alike?",
)
if not page.view.predict:
    result = page.result()
    say(page.script.part(result, "explanation"), "answer")

with st.container(horizontal=True, vertical_alignment="center"):
    scale = controls.scale(page)
    say(sentences("" if page.view.predict else system.description, f"{system.summary}."), "small")
table = call(system.table, scale, ROWS)
canvas.table(table, "Table", len(system), lambda: system.table(scale, quoted=True), height=330, look="unbroken")
say(system.credit, "small")
