from functools import partial

import pandas as pd
import streamlit as st

import roughviz as rv
from roughviz.explain.terms import score_words
from roughviz.model.words import braces, count, listing, names_and_scales, number
from roughviz.plot.lattices import has_lattice
from roughviz.theory.scores import ROUGH_ENTROPY
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.player import play
from roughviz.ui.results import SECONDS, listed, lost_pairs
from roughviz.ui.text import say
from roughviz.ui.view import bound

MOST_BY_HAND = 40
page = current_page()
call, canvas = page.script.call, page.canvas
view, system, alpha = page.view, page.system, page.alpha
controls.heading(
    view,
    "How coarse may the scale be?",
    r"**Rough entropy** $E = \frac1n \sum |[x]| \log_2 |[x]|$ rises when classes grow. "
    "The **optimal scale** is the coarsest scale that confuses no pair. "
    "A pair is **confused** if it must stay apart but looks alike.",
)
tabs = {"entropy": "Entropy", "steps": "Algorithm 1", "each": "Mixed scales", "combinations": "All combinations"}
if view.predict and not view.tab and system.depth > 1:
    view.tab = "steps"
if system.depth == 1:
    say("This system has one scale, so there is none to choose. The Data page builds coarser ones.", "note")
with controls.row():
    tab = controls.tabs(view, (tabs if system.depth > 1 else {}) | {"hand": "By hand", "loss": "Accept loss"})
    controls.preserve(page)
result, preserve, keep = page.result(), page.preserve, view.keep

if tab in ("entropy", "combinations", "hand") and controls.hidden(view):
    pass
elif tab == "entropy":
    canvas.figure(call(rv.plot.entropy, system, alpha=alpha, preserve=preserve, keep=keep), "Entropy against scale")
    if (score := result.question.criterion.score) != ROUGH_ENTROPY:
        by_scale = listing(number(result.question.value(score, relation.choice)) for relation in result.relations)
        why = f"To preserve {result.preserve}, only some pairs must stay apart. So E may rise at a consistent scale."
        say(f"{why} By scale, {score_words(score).noun} is {by_scale}.", "note")
    best = result.optimal_scale
    if keep < 1:
        lost = call(rv.loss, system, alpha=alpha, scale=best, preserve=preserve)
        lost_pairs(page, lost, f"Scale {best}, with all attributes, is the coarsest within the loss allowed. ")
    elif best == system.depth:
        lost = call(rv.loss, system, alpha=alpha, scale=best, preserve=preserve)
        lost_pairs(page, lost, f"Even scale {best}, the coarsest, is consistent, so it is optimal. ")
    else:
        lost = call(rv.loss, system, alpha=alpha, scale=best + 1, preserve=preserve)
        lost_pairs(page, lost, f"Scale {best + 1} is the first scale that is too coarse. ")
elif tab == "steps":
    play(page, page.script.part(result, "scale_steps"))
elif tab == "each":
    trace = call(rv.scale_combination, system, alpha=alpha, preserve=preserve, keep=keep)
    if keep < 1 and not view.predict:
        end = f"This search ends with {names_and_scales(trace[-1].held)}, and the sidebar's answer may differ."
        say(f"{end} {trace[-1].loss.sentence}", "warning", lines=2)
    play(page, trace)
elif tab == "combinations":
    page.exact_result()
    left, right = st.columns([2, 4]) if has_lattice(system, every_scale=True) else (st.container(), None)
    with left:
        found = call(rv.scale_combinations, system, alpha=alpha, preserve=preserve, seconds=SECONDS)
        say(f"The list has {count(len(found), 'optimal combination')} with no loss. Each number is a scale.", "answer")
        listed(page, pd.DataFrame({"combination": map(names_and_scales, found)}), "Scale combinations", found.complete)
    if right:
        with right:
            trace = call(rv.scale_combination, system, alpha=alpha, preserve=preserve)
            canvas.figure(call(rv.plot.combination_lattice, trace), "Lattice of combinations")
elif tab == "hand":
    left, right = st.columns([2, 3], gap="medium")
    scales = [int(scale) for scale in view.hand.split("-")] if view.hand else [1] * len(system.names)

    def set_scale(position: int, scale: int) -> None:
        scales[position] = scale
        view.hand = "-".join(map(str, scales))

    with left.container(height=430, border=False):
        if len(scales) > MOST_BY_HAND:
            say(f"These are the first {MOST_BY_HAND} attributes. The rest stay as they are.", "small")
        for position, (name, depth) in enumerate(zip(system.names[:MOST_BY_HAND], system.depths, strict=False)):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                say(name)
                st.segmented_control(
                    "Scale",
                    [*range(1, depth + 1), 0],
                    required=True,
                    format_func=lambda scale: str(scale or "drop"),
                    label_visibility="collapsed",
                    **bound(f"hand-{position}-{depth}", scales[position], partial(set_scale, position)),
                )
    with right:
        held = {name: scale for name, scale in zip(system.names, scales, strict=True) if scale}
        graph = call(rv.plot.graph, system, alpha=alpha, scale=held, preserve=result.preserve, height=300)
        canvas.figure(graph, "Graph of this choice", of=f"on {names_and_scales(held)}")
        lost_pairs(page, call(rv.loss, system, alpha=alpha, scale=held, preserve=preserve))
elif tab == "loss":
    with st.container(horizontal=True, vertical_alignment="center"):
        st.text("Share of the pairs to keep apart")
        binding = view.bind("keep", max(keep, 0.0001))
        st.number_input(
            "Share to keep", 0.0001, 1.0, step=0.01, format="%g", label_visibility="collapsed", width=160, **binding
        )
    if not controls.hidden(view):
        canvas.figure(call(rv.plot.loss, system, alpha=alpha, preserve=preserve, keep=keep), "What is kept")
        held_now = f"{braces(result.reduct)} at scale {result.optimal_scale}. "
        lost_pairs(page, page.script.part(result, "loss"), held_now)
