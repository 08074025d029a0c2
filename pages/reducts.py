import pandas as pd
import streamlit as st

import roughviz as rv
from roughviz.explain.terms import at_scale
from roughviz.export.stamp import stamp_of
from roughviz.model import words
from roughviz.model.words import braces, count
from roughviz.plot.lattices import has_lattice
from roughviz.ui import controls
from roughviz.ui.matrix_view import show_matrix
from roughviz.ui.page import current_page
from roughviz.ui.player import play
from roughviz.ui.results import SECONDS, SECONDS_IN_ALL, listed
from roughviz.ui.text import say

page = current_page()
call, canvas = page.script.call, page.canvas
view, system, alpha = page.view, page.system, page.alpha
controls.heading(
    view,
    "Which attributes may go?",
    "A **reduct** is a set of attributes that confuses no pair, and from which none can go. "
    "The **core** is what all reducts share.",
)
with controls.row():
    tab = controls.tabs(view, {"steps": "Step by step", "all": "All reducts", "matrix": "Matrix", "compare": "Compare"})
    if tab in ("steps", "all"):
        controls.search(page)
    if tab != "compare":
        controls.preserve(page)
result, preserve = page.result(), page.preserve
steps = page.script.part(result, "steps")
say(page.analysis.problem, "warning")

if tab == "steps":
    play(page, steps)
    if steps.generations and not view.predict:
        canvas.figure(call(rv.plot.fitness, steps), "Fitness by generation")
elif controls.hidden(view):
    pass
elif tab == "all":
    left, right = st.columns([2, 3]) if has_lattice(system) else (st.container(), None)
    with left:
        found = call(rv.reducts, system, alpha=alpha, preserve=preserve, seconds=SECONDS)
        exact = page.exact_result()
        canvas.about = f"with no loss{at_scale(system, exact.optimal_scale)}"
        how_many = count(len(found), "reduct") if found.complete else f"At least {count(len(found), 'reduct')}"
        core = braces(exact.core) if exact.core else "empty"
        say(f"{how_many}{at_scale(system, exact.optimal_scale)}. The core is {core}.", "answer")
        say("This list ignores the loss that you allow. It holds the exact reducts." if view.keep < 1 else "", "note")
        listed(page, pd.DataFrame({"reduct": map(braces, found), "size": map(len, found)}), "Reducts", found.complete)
    if right:
        with right:
            steps = steps if view.keep == 1 else page.script.part(exact, "steps")
            canvas.stamp = rv.stamp(result if view.keep == 1 else exact)
            canvas.figure(call(rv.plot.lattice, steps), "Lattice of subsets")
elif tab == "matrix":
    show_matrix(page)
elif len(system) * len(system.names) < 1_000 or st.toggle(
    f"Run every search under every criterion (this can take {SECONDS_IN_ALL:g} seconds)"
):
    canvas.stamp = stamp_of(system, f"α = {words.exact(alpha)}", "preserving each criterion in turn")
    canvas.table(
        call(rv.comparison, system, alpha=alpha, seconds=SECONDS_IN_ALL), "Comparison of searches", height=2000
    )
