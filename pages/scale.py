import pandas as pd
import streamlit as st

import roughviz as rv
from roughviz.model.words import braces, count, listing, number, with_scales
from roughviz.plot.lattices import has_lattice
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.player import play
from roughviz.ui.results import SECONDS, listed, lost_pairs
from roughviz.ui.text import say

MOST_BY_HAND = 40
page = current_page()
view, system, alpha = page.view, page.system, page.alpha
page.heading(
    "How coarse may the scale be?",
    r"**Rough entropy** $E = \frac1n \sum |[x]| \log_2 |[x]|$ rises when classes grow. "
    "The **optimal scale** is the coarsest that confuses no pair.",
)
tabs = {"entropy": "Entropy", "steps": "Algorithm 1", "each": "A scale each", "combinations": "All combinations"}
if view.predict:
    del tabs["entropy"], tabs["combinations"]
if system.depth == 1:
    say("This system has one scale, so there is none to choose. The Data page builds coarser ones.", "note")
with controls.row():
    tab = page.tabs((tabs if system.depth > 1 else {}) | {"hand": "By hand", "loss": "Accept loss"})
    controls.preserve(page)
result, preserve, keep = page.result(), page.preserve, view.keep

if tab == "entropy":
    page.figure(page.call(rv.plot.entropy, system, alpha=alpha, preserve=preserve, keep=keep), "Entropy against scale")
    if result.preserve != "relation":
        score = result.question.score
        by_scale = listing(number(score.of(relation)) for relation in result.relations)
        why = f"Only pairs that {result.preserve} keeps apart count here, so E may rise and the scale still pass"
        say(f"{why}. By scale, {score.name}: {by_scale}.", "note")
    if (failing := result.optimal_scale + 1) > system.depth:
        lost = page.call(rv.loss, system, alpha=alpha, scale=system.depth, preserve=preserve)
        verdict = "stays within the loss allowed" if lost.lost else "is consistent, so it is optimal"
        lost_pairs(page, lost, f"Even scale {system.depth}, the coarsest, {verdict}. ")
    else:
        lost = page.call(rv.loss, system, alpha=alpha, scale=failing, preserve=preserve)
        lost_pairs(page, lost, f"Scale {failing} is the first that fails. ")
elif tab == "steps":
    play(page, page.part(result, "scale_steps"))
elif tab == "each":
    play(page, page.call(rv.scale_combination, system, alpha=alpha, preserve=preserve, keep=keep))
elif tab == "combinations":
    page.exact_result()
    left, right = st.columns([2, 4]) if has_lattice(system, with_scales=True) else (st.container(), None)
    with left:
        found = page.call(rv.scale_combinations, system, alpha=alpha, preserve=preserve, seconds=SECONDS)
        say(f"{count(len(found), 'optimal combination')} with no loss, as attribute:scale.", "answer")
        listed(page, pd.DataFrame({"combination": map(with_scales, found)}), "Scale combinations", found.complete)
    if right:
        with right:
            trace = page.call(rv.scale_combination, system, alpha=alpha, preserve=preserve)
            page.figure(page.call(rv.plot.combination_lattice, trace), "Lattice of combinations")
elif tab == "hand":
    left, right = st.columns([2, 3], gap="medium")
    chosen = dict.fromkeys(system.names, 1)
    with left.container(height=430, border=False):
        say(f"The first {MOST_BY_HAND} attributes; the rest stay at scale 1." * (len(chosen) > MOST_BY_HAND), "small")
        for name, depth in zip(system.names[:MOST_BY_HAND], system.depths, strict=False):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                say(name)
                options = [*range(1, depth + 1), 0]
                chosen[name] = st.segmented_control(
                    "Scale",
                    options,
                    default=1,
                    required=True,
                    format_func=lambda scale: str(scale or "drop"),
                    key=f"hand-{name}-{depth}",
                    label_visibility="collapsed",
                )
    with right:
        held = {name: scale for name, scale in chosen.items() if scale}
        graph = page.call(rv.plot.graph, system, alpha=alpha, scale=held, preserve=result.preserve, height=300)
        page.figure(graph, "Graph of this choice", of=with_scales(held))
        lost_pairs(page, page.call(rv.loss, system, alpha=alpha, scale=held, preserve=preserve))
elif tab == "loss":
    with st.container(horizontal=True, vertical_alignment="center"):
        st.text("Share of the pairs to keep apart")
        binding = view.bind("keep", max(keep, 0.0001))
        st.number_input(
            "Share to keep", 0.0001, 1.0, step=0.01, format="%g", label_visibility="collapsed", width=160, **binding
        )
    if not page.hidden():
        page.figure(page.call(rv.plot.loss, system, alpha=alpha, preserve=preserve, keep=keep), "What is kept")
        held_now = f"{braces(result.reduct)} at scale {result.optimal_scale}. "
        lost_pairs(page, page.part(result, "loss"), held_now)
