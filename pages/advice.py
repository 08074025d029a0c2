import streamlit as st

import roughviz as rv
from roughviz.algorithms.validation import RESAMPLED_SHARE
from roughviz.explain.advice.recommendation import can_recommend
from roughviz.export.stamp import stamp_of
from roughviz.theory.sample import has_score
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.player import transport
from roughviz.ui.text import say

page = current_page()
call, canvas = page.script.call, page.canvas
view, system = page.view, page.system
controls.heading(
    view,
    "What should I do?",
    "A reduct keeps two objects apart even if they differ only by chance. This advice keeps only what the data show to "
    "be useful. The method is our own, and is not in the papers.",
)


def steps(advice: rv.Recommendation) -> None:
    trace = page.script.part(advice, "steps")
    step = transport(page, trace)
    lines, moves, curve = st.columns([4, 4, 4])
    lines.html(trace.pseudocode_html(step))
    if step.scores:
        with moves:
            canvas.figure(call(rv.plot.moves, step), "Scores of the moves")
    with curve:
        canvas.figure(call(rv.plot.recommendation, advice, steps=view.step), "Score against what is given up")


def attributes(advice: rv.Recommendation) -> None:
    canvas.table(call(advice.attributes, printed=True), "Advice by attribute", look="compact")
    say(
        "With p above 0.05, objects differ no more than the ratings of one object do. The last column counts the "
        f"random samples of {RESAMPLED_SHARE:.0%} of the objects in which the advice keeps the attribute. If it "
        "disagrees with the advice, several choices are about equally good.",
        "small",
    )


def side_by_side(advice: rv.Recommendation) -> None:
    if advice.validation:
        canvas.table(call(advice.held_out), "Cross-validation", look="compact")
    canvas.table(call(advice.side_by_side, page.alpha), "Scores side by side", look="compact")
    say(
        "A tuned score is measured on the objects that were used to choose. On new objects, expect a lower one.",
        "small",
    )


def take(advice: rv.Recommendation) -> None:
    view.similarity, view.alpha = str(advice.similarity), advice.alpha
    view.attributes = list(advice.scales)
    view.hand = "-".join(str(advice.scales.get(name, 0)) for name in system.names)


if not has_score(system):
    say("Advice needs a decision, or several ratings of each object. This table has neither.", "note")
elif not can_recommend(system):
    say("There are too many attributes for a recommendation. Here is the signal of each.", "note")
    canvas.table(call(rv.signal, system, printed=True), "Signal")
else:
    advice = call(rv.recommend, system)
    canvas.stamp = stamp_of(system, f"seed {advice.seed}")
    if not view.predict:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            say(page.script.part(advice, "paragraph"), "answer" if advice.is_supported else "warning")
            if advice.is_supported:
                st.button("Use this", on_click=take, args=(advice,))
        if (view.similarity, view.alpha, view.attributes) == (advice.similarity, advice.alpha, list(advice.scales)):
            where = "To see its graph, open Scale and choose By hand. The sidebar shows a reduct, which may differ."
            say(f"This advice is in use. {where}", "note")
    tab = controls.tabs(view, {"steps": "Step by step", "attributes": "Each attribute", "compare": "Side by side"})
    if tab == "steps":
        steps(advice)
    elif not controls.hidden(view):
        (attributes if tab == "attributes" else side_by_side)(advice)
