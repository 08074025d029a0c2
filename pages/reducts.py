import pandas as pd
import streamlit as st

import roughviz as rv
from roughviz.model.words import braces, count
from roughviz.plot.lattices import has_lattice
from roughviz.reduction.matrix import MOST_OBJECTS, VIEWS
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.player import play
from roughviz.ui.results import SECONDS, listed
from roughviz.ui.text import say

MATRIX_OBJECTS = 12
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
steps = page.part(result, ".steps", result.steps)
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
        exact = page.call(rv.analyze, system, alpha=alpha, preserve=preserve)
        where = f" at scale {exact.optimal_scale}" * (system.depth > 1) + " with no loss" * (view.keep < 1)
        core = braces(exact.core) if exact.core else "empty"
        say(
            f"{'' if found.complete else 'At least '}{count(len(found), 'reduct')}{where}. The core is {core}.",
            "answer",
        )
        listed(page, pd.DataFrame({"reduct": map(braces, found), "size": map(len, found)}), "Reducts", found.complete)
    if right:
        with right:
            page.figure(page.call(rv.plot.lattice, steps), "Lattice of subsets")
elif tab == "matrix":
    matrix = page.call(rv.discernibility_matrix, system, alpha=alpha, preserve=preserve)
    with st.container(horizontal=True, vertical_alignment="center"):
        names = dict(zip(VIEWS, ("Attributes (Hu)", "Structural", "Boolean"), strict=True)) | {
            "cardinality": "Cardinality"
        }
        form = st.segmented_control(
            "Entries",
            names,
            default=VIEWS[0],
            required=True,
            format_func=names.__getitem__,
            label_visibility="collapsed",
        )
        say("An entry is what tells a pair apart. Entries of one attribute are lit: they are the core.", "small")
    if form == "cardinality":
        say(f"The Boolean matrix of all attributes holds {matrix.cardinality:,} ones, over ordered pairs.")
        page.table(
            page.part(matrix, ".cardinalities()", matrix.cardinalities(), shown=True), "Cardinalities", height=260
        )
    else:
        shown = page.part(matrix, f".table({form!r}, {MATRIX_OBJECTS})", matrix.table(form, MATRIX_OBJECTS), shown=True)
        lit = matrix.table("structural", MATRIX_OBJECTS).to_numpy() == 1
        page.table(shown, "Discernibility matrix", len(system), lambda: matrix.table(form, MOST_OBJECTS), 300, lit)
    with st.expander(
        "The discernibility function, simplified",
        len(system) <= MATRIX_OBJECTS,
        key=f"function-{len(system)}",
        on_change="rerun",
    ) as opened:
        if opened.open:
            lines = page.part(matrix, ".simplification()", matrix.simplification(), shown=True)
            listed(page, pd.DataFrame(lines, columns=["step", "formula"]), "Discernibility function", True)
            say("" if lines.complete else "The formula grows too long to write, so the steps are cut short.", "warning")
elif len(system) * len(system.names) < 1_000 or st.toggle(
    "Run every search under every criterion (this can take a minute)"
):
    page.table(page.call(rv.comparison, system, alpha=alpha), "Comparison of searches", height=450)
