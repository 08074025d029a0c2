"""The one player for every trace: both ways, with the current line lit beside the state."""

import time
from functools import partial
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

import roughviz as rv
from roughviz.explain.terms import written
from roughviz.explain.traces.quiz import YesOrNo
from roughviz.explain.traces.trace import Steps
from roughviz.model.words import braces, names_and_scales, share_of
from roughviz.ui import relay
from roughviz.ui.page import Page
from roughviz.ui.text import say
from roughviz.ui.view import View, bound

_SECONDS_A_STEP = 2.5
_FEW, _MOST_LINES_ABOVE_SCORES = 12, 10


def transport(page: Page, trace: Steps[Any]) -> Any:
    """The buttons, the sentence and the quiz. It gives the step. `trace` must be a value that the page has recorded."""
    view = page.view
    if view.step > len(trace) and view.followed_link:
        say(f"The link's step, {view.step}, is past the end, so the last step is shown.", "warning")
    if view.predict and st.session_state.get("asked-at", page.alpha) != page.alpha and not view.followed_link:
        view.restart()  # or the step on show would answer the new question unasked
    st.session_state["asked-at"] = page.alpha
    view.step = min(view.step, len(trace))
    view.playing &= view.step < len(trace)
    step = page.script.part(trace, view.step - 1)
    quiz = _quiz(view, trace)
    page.canvas.about = f"step {view.step} of {trace.title}"
    with st.container(key="player"):
        _buttons(view, trace)
        reply, accepted = view.marked
        say(f"{reply} {page.script.part(step, 'sentence')}".lstrip(), "answer" if accepted else "warning", lines=2)
        if quiz:
            _ask(view, quiz)
    return step


def code_and_state(widths: list[int]) -> list[DeltaGenerator]:
    """Two columns. On a phone the style puts the state first, next to the question."""
    return list(st.container(key="code-and-state").columns(widths))


def play(page: Page, trace: rv.Trace) -> None:
    view, step = page.view, transport(page, trace)
    left, right = code_and_state([3, 5])
    left.html(trace.pseudocode_html(step))
    with right:
        if _quiz(view, trace):
            _evidence(page, trace[view.step])
        _data(page, step)
    # Long pseudocode leaves no room for the scores below it.
    scores, graph = right.columns(2) if len(trace.pseudocode) > _MOST_LINES_ABOVE_SCORES else (left, right)
    if step.candidates:
        with scores:
            page.canvas.figure(page.script.call(rv.plot.scores, step), "Scores of the candidates")
    with graph:
        _graph(page, step)
    if not view.predict:
        with st.expander("All steps", key="all-steps", on_change="rerun"):
            if st.session_state.get("all-steps"):
                page.canvas.table(trace.table(), "Trace", of=trace.title)


def _data(page: Page, step: rv.Step) -> None:
    page.canvas.excerpt(page.script.call(step.excerpt))
    if (region := step.positive_region) is not None:
        certain = f"{braces(region[:_FEW], len(region))}: {share_of(len(region), len(page.system), 'object')}"
        say(f"On this step's attributes, the positive region is {certain}.", "small")


def _graph(page: Page, step: rv.Step) -> None:
    graph = page.script.call(
        rv.plot.graph,
        page.system,
        alpha=page.alpha,
        scale=step.looked_at,
        path=step.witness,
        preserve=step.question.criterion.name,
        height=190 if len(page.system) <= _FEW else 320,
    )
    page.canvas.figure(graph, "Graph at this step", of=f"{page.canvas.about}, on {written(page.system, step.examined)}")


def _quiz(view: View, trace: Steps[Any]) -> rv.Quiz | None:
    return trace[view.step].quiz if view.predict and view.step < len(trace) else None


def _buttons(view: View, trace: Steps[Any]) -> None:
    steps = len(trace)

    def go(by: int) -> None:
        if by < 0 or not _quiz(view, trace):
            view.step, view.playing = max(1, min(view.step + by, steps)), False

    def toggle() -> None:
        view.playing, view.step = not view.playing, view.step if view.step < steps else 1
        st.session_state.stepped_at = time.monotonic()

    with st.container(horizontal=True, vertical_alignment="center"):
        relay.button("Back", "back", partial(go, -1), disabled=view.step == 1)
        relay.button("Forward", "forward", partial(go, 1), disabled=bool(_quiz(view, trace)) or view.step == steps)
        if view.predict:
            st.text(f"Step {view.step}")
        else:
            st.button("Pause" if view.playing else "Play", "play", on_click=toggle, width=70)
            st.text(f"Step {view.step} of {steps}", width=100)
            st.slider("Step", 1, max(2, steps), label_visibility="collapsed", **view.bind("step"))
    if view.playing:
        _advance(view)


@st.fragment(run_every=0.5)
def _advance(view: View) -> None:
    if view.playing and time.monotonic() - st.session_state.stepped_at > _SECONDS_A_STEP:
        view.step, st.session_state.stepped_at = view.step + 1, time.monotonic()
        st.rerun()


def _ask(view: View, quiz: rv.Quiz) -> None:
    asked_at, inputs = view.step, relay.relay()

    def mark(given: str) -> None:
        if view.step == asked_at:
            view.marked, view.step = (quiz.reply(given), quiz.accepts(given)), view.step + 1

    def clicked(given: str, _: object) -> None:
        if inputs.moment == str(asked_at):  # and not at the question before
            mark(given)

    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key="quiz"):
        say(quiz.text, "note")
        if isinstance(quiz, YesOrNo):
            for option in quiz.options:
                relay.button(option, option, partial(mark, option), type="primary", width=80)
                relay.on(option, partial(clicked, option))
        else:
            binding = bound(f"guess-{view.step}", None, mark)
            st.selectbox("Your guess", quiz.options, None, label_visibility="collapsed", **binding)


def _evidence(page: Page, coming: rv.Step) -> None:
    """What a student needs to work out the coming step."""
    call, system = page.script.call, page.system
    if coming.question.similarities.depends_on_alpha and coming.evidence:
        say("To work out the answer: two objects look alike on an attribute where their cell is orange.", "small")
        heatmaps = call(rv.plot.similarity, system, alpha=page.alpha, scale=coming.evidence)
        page.canvas.figure(heatmaps, "Similarity heatmaps", of=names_and_scales(coming.evidence))
    elif system.depth > 1:
        say("To work out the answer, here is the table at the scales in question.", "small")
        page.canvas.sheet(call(system.table, coming.evidence, 30), "Table", len(system), height=260)
