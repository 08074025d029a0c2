import streamlit as st

import roughviz as rv
from roughviz.lessons.texts import TEXTS
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.paper_walk import walk
from roughviz.ui.text import say

page = current_page()
page.script.restart(rv.example("phones"), "rv.example('phones')")
controls.heading(
    page.view,
    "Do we get the printed values?",
    "Each source is computed from its own tables and its own α. A ✓ means that roughviz computes what is printed.",
)
names = {text.tab: name for name, text in TEXTS.items()}
name = names[controls.tabs(page.view, {tab: name.capitalize() for tab, name in names.items()})]
page.canvas.stamp = f"{name}, each value at the α and criterion of its source; roughviz {rv.__version__}"
if TEXTS[name].tab == "main":
    walk(page)
elif not controls.hidden(page.view):
    claims = page.script.call(rv.check_paper, name)
    tally = "; ".join(f"{verdict}: {times}" for verdict, times in claims["verdict"].value_counts().items())
    say(f"{len(claims)} checks ({tally}).", "answer")
    left, right = st.columns([7, 3], gap="medium")
    with left:
        page.canvas.table(claims, "Printed and computed", height=400)
    with right:
        say(TEXTS[name].citation, "small")
        st.header("Errata", anchor=False)
        for erratum in TEXTS[name].errata:
            say(erratum, "warning")
