import pandas as pd
import streamlit as st

import roughviz as rv
from roughviz.model.words import braces, count
from roughviz.plot.lattices import has_lattice
from roughviz.ui import controls
from roughviz.ui.matrix_view import show_matrix
from roughviz.ui.page import current_page
from roughviz.ui.player import play
from roughviz.ui.results import SECONDS, listed
from roughviz.ui.text import say

page = current_page()
view, system, alpha = page.view, page.system, page.alpha
page.heading(
    "Which attributes may go?",
    "A **reduct** is a minimal set of attributes that confuses no pair that must stay apart. "
    "The **core** is what all reducts share.",
)
with controls.row():
    tab = page.tabs({"steps": "Step by step", "all": "All reducts", "matrix": "Matrix", "compare": "Compare"})
    if tab in ("steps", "all"):
        controls.search(page)
    if tab != "compare":
        controls.preserve(page)
result, preserve = page.result(), page.preserve
steps = page.part(result, "steps")
say(page.problem, "warning")

if tab == "steps":
    play(page, steps)
    if steps.generations and not view.predict:
        page.figure(page.call(rv.plot.fitness, steps), "Fitness by generation")
elif page.hidden():
    pass
elif tab == "all":
    left, right = st.columns([2, 3]) if has_lattice(system) else (st.container(), None)
    with left:
        found = page.call(rv.reducts, system, alpha=alpha, preserve=preserve, seconds=SECONDS)
        exact = page.exact_result()
        where = f" at scale {exact.optimal_scale}" * (system.depth > 1) + " with no loss" * (view.keep < 1)
        core = braces(exact.core) if exact.core else "empty"
        say(
            f"{'' if found.complete else 'At least '}{count(len(found), 'reduct')}{where}. The core is {core}.",
            "answer",
        )
        listed(page, pd.DataFrame({"reduct": map(braces, found), "size": map(len, found)}), "Reducts", found.complete)
    if right:
        with right:
            steps = steps if view.keep == 1 else page.part(exact, "steps")
            page.stamp = rv.stamp(result if view.keep == 1 else exact)
            page.figure(page.call(rv.plot.lattice, steps), "Lattice of subsets")
elif tab == "matrix":
    show_matrix(page)
elif len(system) * len(system.names) < 1_000 or st.toggle(
    "Run every search under every criterion (this can take a minute)"
):
    page.stamp = rv.stamp(page.exact_result()).replace(result.preserve, "each criterion")
    page.table(page.call(rv.comparison, system, alpha=alpha), "Comparison of searches", height=2000)
