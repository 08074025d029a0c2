import streamlit as st

import roughviz as rv
from roughviz.model.language import later, tr
from roughviz.model.words import sentences
from roughviz.scenes import captions
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.text import say

ROWS = 30
HEIGHT = 190
page = current_page()
view = page.view
system = page.system
call = page.script.call
canvas = page.canvas
controls.heading(view, tr("How much detail do we need?"), captions.introduction(system))
result = page.result()
with st.container(horizontal=True, vertical_alignment="center", wrap=False):
    if view.predict:
        say(tr("Make your guess from the pictures. The answer is hidden while Predict is on."), "note", lines=2)
    else:
        say(page.script.part(result, "explanation"), "caution" if result.noise else "answer", lines=2)
    scale = controls.scale(page)
canvas.about = captions.chosen(system, None, scale)

table_place, heatmap_place = st.columns(2, gap="medium")
graph_place, curve_place = st.columns(2, gap="medium")
with table_place:
    needed = [] if view.predict else list(result.choice.attributes)
    about = tr("This is the data.") if view.predict else captions.blue_columns(result)
    say(sentences(about, captions.counted_cells(system)), "small")
    table = call(system.table, scale, ROWS)
    lit = {(row, column): "lit-column" for row in range(-1, len(table)) for column in needed}
    canvas.sheet(table, later("Table"), len(system), HEIGHT, lit, "unbroken compact")
    canvas.downloads(lambda: system.table(scale, quoted=True), later("Table"), len(system))
with heatmap_place:
    say(captions.heatmap(system), "small")
    heatmap = call(rv.plot.combined, system, alpha=view.alpha, scale=scale, height=HEIGHT)
    canvas.figure(heatmap, later("Combined matrix"))
with graph_place:
    graph = call(rv.plot.graph, system, alpha=view.alpha, scale=scale, height=HEIGHT)
    say(sentences(tr("A line joins similar objects."), captions.dotted_pairs(graph)), "small")
    canvas.figure(graph, later("Similarity graph"))
with curve_place:
    if not controls.hidden(view):
        say(captions.entropy_curve(system), "small")
        curve = call(
            rv.plot.entropy, system, alpha=view.alpha, preserve=page.preserve, keep=view.keep, each=False, height=HEIGHT
        )
        canvas.figure(curve, later("Entropy against scale"), of=tr("on all attributes"))
description = "" if view.predict else system.description
say(sentences(description, tr("{summary}.", summary=system.summary), system.credit), "small")
