from functools import partial

import pandas as pd
import streamlit as st

import roughviz as rv
from roughviz.core.theory.scores import ROUGH_ENTROPY
from roughviz.explain.terms import score_words
from roughviz.figures.lattices import has_lattice
from roughviz.hosts.app import controls, widgets
from roughviz.hosts.app.page import current_page
from roughviz.hosts.app.player import play
from roughviz.hosts.app.results import SECONDS, listed, lost_pairs
from roughviz.hosts.app.text import say
from roughviz.text.language import later, tr, trn
from roughviz.text.words import braces, listing, names_and_scales, number, sentences

MOST_BY_HAND = 40
LEAST_KEPT = 0.0001
page = current_page()
view = page.view
system = page.system
call = page.script.call
canvas = page.canvas
definition = tr(
    "**Rough entropy** {formula} rises when classes grow. "
    "The **optimal scale** is the coarsest scale that confuses no pair. "
    "A pair is **confused** if it must stay apart but looks alike.",
    formula=r"$E = \frac1n \sum |[x]| \log_2 |[x]|$",
)
controls.heading(view, tr("How coarse may the scale be?"), definition)
if system.depth == 1:
    say(tr("This system has one scale, so there is none to choose. The Data page builds coarser ones."), "note")
with controls.row():
    tab = controls.tabs(view)
    controls.preserve(page)
result = page.result()


def entropy() -> None:
    curves = call(rv.plot.entropy, system, alpha=view.alpha, preserve=page.preserve, keep=view.keep)
    canvas.figure(curves, later("Entropy against scale"))
    score = result.question.criterion.score
    if score != ROUGH_ENTROPY:
        values = [result.question.value(score, relation.choice) for relation in result.relations]
        why = tr("Only some pairs must stay apart here, so E may rise at a consistent scale.")
        by_scale = tr(
            "By scale, {score} is {values}.", score=score_words(score).noun, values=listing(map(number, values))
        )
        say(sentences(why, by_scale), "note")
    scale = result.optimal_scale
    if view.keep < 1:
        lead = tr("Scale {scale}, with all attributes, is the coarsest within the loss allowed.", scale=scale)
    elif scale == system.depth:
        lead = tr("Even scale {scale}, the coarsest, is consistent, so it is optimal.", scale=scale)
    else:
        scale += 1
        lead = tr("Scale {scale} is the first scale that is too coarse.", scale=scale)
    lost_pairs(page, call(rv.loss, system, alpha=view.alpha, scale=scale, preserve=page.preserve), lead)


def algorithm_1() -> None:
    play(page, page.script.part(result, "scale_steps"))


def mixed_scales() -> None:
    trace = call(rv.scale_combination, system, alpha=view.alpha, preserve=page.preserve, keep=view.keep)
    if view.keep < 1 and not view.predict:
        held = names_and_scales(trace[-1].held)
        end = tr("This search ends with {scales}, and the sidebar's answer may differ.", scales=held)
        say(sentences(end, trace[-1].loss.sentence), "warning", lines=2)
    play(page, trace)


def combinations() -> None:
    page.exact_result()
    left, right = st.columns([2, 4]) if has_lattice(system, every_scale=True) else (st.container(), None)
    with left:
        found = call(rv.scale_combinations, system, alpha=view.alpha, preserve=page.preserve, seconds=SECONDS)
        how_many = trn(
            "The list has {count:,} optimal combination with no loss. Each number is a scale.",
            "The list has {count:,} optimal combinations with no loss. Each number is a scale.",
            len(found),
        )
        say(how_many, "answer")
        table = pd.DataFrame({tr("combination"): map(names_and_scales, found)})
        listed(page, table, later("Scale combinations"), found.complete)
    if right:
        with right:
            trace = call(rv.scale_combination, system, alpha=view.alpha, preserve=page.preserve)
            canvas.figure(call(rv.plot.combination_lattice, trace), later("Lattice of combinations"))


def set_scale(position: int, scale: int) -> None:
    scales = view.scales_by_hand
    scales[position] = scale
    view.scales_by_hand = scales


def by_hand() -> None:
    left, right = st.columns([2, 3], gap="medium")
    scales = view.scales_by_hand
    with left.container(height=430, border=False):
        if len(scales) > MOST_BY_HAND:
            say(tr("These are the first {most} attributes. The rest stay as they are.", most=MOST_BY_HAND), "small")
        for position, name in enumerate(system.names[:MOST_BY_HAND]):
            titles = widgets.as_they_are(range(1, system.depths[position] + 1)) | {0: tr("drop")}
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                say(name)
                widgets.segments(
                    f"hand-{position}", tr("Scale"), titles, scales[position], partial(set_scale, position)
                )
    with right:
        held = {name: scale for name, scale in zip(system.names, scales, strict=True) if scale}
        graph = call(rv.plot.graph, system, alpha=view.alpha, scale=held, preserve=result.preserve, height=300)
        canvas.figure(graph, later("Graph of this choice"), of=tr("on {attributes}", attributes=names_and_scales(held)))
        lost_pairs(page, call(rv.loss, system, alpha=view.alpha, scale=held, preserve=page.preserve))


def accept_loss() -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.text(tr("Share of the pairs to keep apart"))
        widgets.number(
            "keep",
            tr("Share to keep"),
            max(view.keep, LEAST_KEPT),
            widgets.setting("keep"),
            min_value=LEAST_KEPT,
            max_value=1.0,
            step=0.01,
            format="%g",
            label_visibility="collapsed",
            width=160,
        )
    if controls.hidden(view):
        return
    curve = call(rv.plot.loss, system, alpha=view.alpha, preserve=page.preserve, keep=view.keep)
    canvas.figure(curve, later("What is kept"))
    if system.depth == 1:
        lead = tr("The answer is {names}.", names=braces(result.reduct))
    else:
        lead = tr("The answer is {names} at scale {scale}.", names=braces(result.reduct), scale=result.optimal_scale)
    lost_pairs(page, page.script.part(result, "loss"), lead)


ALWAYS_SHOWN = {"steps": algorithm_1, "each": mixed_scales, "loss": accept_loss}
WITH_ANSWERS = {"entropy": entropy, "combinations": combinations, "hand": by_hand}
if tab in ALWAYS_SHOWN:
    ALWAYS_SHOWN[tab]()
elif not controls.hidden(view):
    WITH_ANSWERS[tab]()
