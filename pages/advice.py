from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.algorithms.validation import RESAMPLED_SHARE
from roughviz.explain.advice.recommendation import can_recommend
from roughviz.export.stamp import stamp_of
from roughviz.model.language import later, tr
from roughviz.theory.sample import has_score
from roughviz.ui import controls, widgets
from roughviz.ui.page import current_page
from roughviz.ui.player import transport
from roughviz.ui.text import say

page = current_page()
view = page.view
system = page.system
call = page.script.call
canvas = page.canvas
definition = tr(
    "A reduct keeps two objects apart even if they differ only by chance. This advice keeps only what the data show to "
    "be useful. The method is our own, and is not in the papers."
)
controls.heading(view, tr("What should I do?"), definition)


def steps(advice: rv.Recommendation) -> None:
    trace = page.script.part(advice, "steps")
    step = transport(page, trace)
    lines, moves, curve = st.columns(3)
    lines.html(trace.pseudocode_html(step))
    if step.scores:
        with moves:
            canvas.figure(call(rv.plot.moves, step), later("Scores of the moves"))
    with curve:
        canvas.figure(call(rv.plot.recommendation, advice, steps=view.step), later("Score against what is given up"))


def attributes(advice: rv.Recommendation) -> None:
    canvas.table(call(advice.attributes, printed=True), later("Advice by attribute"), look="compact")
    meaning = tr(
        "With p above 0.05, objects differ no more than the ratings of one object do. The last column counts the "
        "random samples of {share:.0%} of the objects in which the advice keeps the attribute. If it "
        "disagrees with the advice, several choices are about equally good.",
        share=RESAMPLED_SHARE,
    )
    say(meaning, "small")


def side_by_side(advice: rv.Recommendation) -> None:
    if advice.validation:
        canvas.table(call(advice.held_out), later("Cross-validation"), look="compact")
    canvas.table(call(advice.side_by_side, view.alpha), later("Scores side by side"), look="compact")
    caveat = tr(
        "A tuned score is measured on the objects that were used to choose. On new objects, expect a lower one."
    )
    say(caveat, "small")


def scales_of(advice: rv.Recommendation) -> list[int]:
    return [advice.scales.get(name, 0) for name in system.names]


def take(advice: rv.Recommendation) -> None:
    view.similarity = str(advice.similarity)
    view.alpha = advice.alpha
    view.attributes = list(advice.scales)
    view.scales_by_hand = scales_of(advice)


def in_words(advice: rv.Recommendation) -> None:
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        say(page.script.part(advice, "paragraph"), "answer" if advice.is_supported else "warning")
        if advice.is_supported:
            widgets.button("take", tr("Use this"), partial(take, advice))
    in_use = (view.similarity, view.alpha, view.scales_by_hand)
    if advice.is_supported and in_use == (advice.similarity, advice.alpha, scales_of(advice)):
        where = tr(
            "This advice is in use. To see its graph, open Scale and choose By hand. The sidebar's answer may differ."
        )
        say(where, "note")


if not has_score(system):
    say(tr("Advice needs a decision, or several ratings of each object. This table has neither."), "note")
elif not can_recommend(system):
    say(tr("There are too many attributes for a recommendation. Here is the signal of each."), "note")
    canvas.table(call(rv.signal, system, printed=True), later("Signal"))
else:
    advice = call(rv.recommend, system)
    canvas.stamp = stamp_of(system, tr("seed {seed}", seed=advice.seed))
    if not view.predict:
        in_words(advice)
    tab = controls.tabs(view)
    if tab == "steps":
        steps(advice)
    elif controls.hidden(view):
        pass
    elif tab == "attributes":
        attributes(advice)
    else:
        side_by_side(advice)
