import streamlit as st

import roughviz as rv
from roughviz.explain.terms import at_scale
from roughviz.model.words import sentences
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.text import say

ROWS, HEIGHT = 30, 190
page = current_page()
call, canvas = page.script.call, page.canvas
view, system, alpha = page.view, page.system, page.alpha
controls.heading(
    view,
    "How much detail do we need?",
    "Several raters score each object, so a cell is a **multiset** such as {6, 7, 7, 8}. How coarse may the **scales** "
    "be, and which attributes may go, before objects that differ start to look alike?",
)
result = page.result()
with st.container(horizontal=True, vertical_alignment="center", wrap=False):
    if view.predict:
        say("Make your guess from the pictures. The answer is hidden while Predict is on.", "note", lines=2)
    else:
        say(page.script.part(result, "explanation"), "caution" if result.noise else "answer", lines=2)
    scale = controls.scale(page)
canvas.about = f"on all attributes{at_scale(system, scale)}"

table_place, heatmap_place = st.columns(2, gap="medium")
graph_place, curve_place = st.columns(2, gap="medium")
with table_place:
    needed = [] if view.predict else list(result.choice.attributes)
    counted = any(not attribute.raw.numeric and attribute.raw.sizes.max() > 1 for attribute in system.attributes)
    about = "This is the data." if view.predict else "The blue columns are the reduct."
    say(sentences(about, "In a cell, 2/b means b twice." if counted else ""), "small")
    table = call(system.table, scale, ROWS)
    lit = {(row, column): "lit-column" for row in range(-1, len(table)) for column in needed}
    canvas.sheet(table, "Table", len(system), HEIGHT, lit, "unbroken compact")
    canvas.downloads(lambda: system.table(scale, quoted=True), "Table", len(system))
with heatmap_place:
    say("Each cell is the similarity of a pair. Orange cells reach α.", "small")
    heatmap = call(rv.plot.combined, system, alpha=alpha, scale=scale, height=HEIGHT)
    canvas.figure(heatmap, "Combined matrix")
with graph_place:
    say("A line joins similar objects. Lower α to join the dotted pairs.", "small")
    canvas.figure(call(rv.plot.graph, system, alpha=alpha, scale=scale, height=HEIGHT), "Similarity graph")
with curve_place:
    if not controls.hidden(view):
        say("Entropy rises when a coarser scale makes more objects similar.", "small")
        curve = call(
            rv.plot.entropy, system, alpha=alpha, preserve=page.preserve, keep=view.keep, each=False, height=HEIGHT
        )
        canvas.figure(curve, "Entropy against scale", of="on all attributes")
say(sentences("" if view.predict else system.description, f"{system.summary}.", system.credit), "small")
