"""The one player for every trace: both ways, with the current line lit beside the state."""

import time
from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.model.words import listing
from roughviz.plot.display import pseudocode_html
from roughviz.reduction.steps import Quiz, Step, Trace
from roughviz.ui.page import Page
from roughviz.ui.text import say
from roughviz.ui.view import View

_SECONDS_A_STEP = 2.5


def play(page: Page, trace: Trace) -> None:
    """`trace` must be a value that the page has recorded."""
    view = page.view
    if view.step > len(trace) and view.followed_link:
        say(f"The link's step, {view.step}, is past the end, so the last step is shown.", "warning")
    if view.predict and st.session_state.get("asked-at", page.alpha) != page.alpha and not view.followed_link:
        view.restart()  # or the step on show would answer the new question unasked
    st.session_state["asked-at"] = page.alpha
    view.step = min(view.step, len(trace))
    view.playing &= view.step < len(trace)
    step = page.part(trace, view.step - 1)
    quiz = trace[view.step].quiz if view.predict and view.step < len(trace) else None
    _buttons(view, len(trace), locked=quiz is not None)
    marked = st.session_state.pop("marked", "")
    say(marked + page.part(step, "sentence"), "warning" if marked.startswith("Not") else "answer")
    if quiz:
        _ask(view, quiz)
        _evidence(page, trace[view.step])
    left, right = st.columns([9, 10])
    with left:
        st.html(pseudocode_html(trace, step.line))
        if step.candidates() and not view.predict:
            page.figure(page.call(rv.plot.scores, step), "Scores of the candidates")
    with right:
        held = (name + f" (scale {scale})" * (page.system.depth > 1) for name, scale in step.looked_at.items())
        caption = f"The graph on {listing(held, 2) or 'no attribute'}"
        say(caption, "small")
        graph = page.call(
            rv.plot.graph,
            page.system,
            alpha=page.alpha,
            scale=step.looked_at,
            path=step.witness or (),
            preserve=step.question.preserve,
            height=320,
        )
        page.figure(graph, "Graph at this step", of=caption)
    if not view.predict:
        with st.expander("All steps", key="all-steps", on_change="rerun"):
            if st.session_state.get("all-steps"):
                page.table(trace.table(), "Trace")


def _buttons(view: View, steps: int, locked: bool) -> None:
    def go_to(step: int) -> None:
        view.step, view.playing = max(1, min(step, steps)), False

    def toggle() -> None:
        view.playing, view.step = not view.playing, view.step if view.step < steps else 1
        st.session_state.stepped_at = time.monotonic()

    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Back", on_click=lambda: go_to(view.step - 1), disabled=view.step == 1)
        st.button("Forward", on_click=lambda: go_to(view.step + 1), disabled=locked or view.step == steps)
        if view.predict:
            st.text(f"Step {view.step}")
        else:
            st.button("Pause" if view.playing else "Play", "play", on_click=toggle, width=70)
            st.text(f"Step {view.step} of {steps}")
            st.slider("Step", 1, steps, label_visibility="collapsed", **view.bind("step"))
    if view.playing:
        _advance(view)


@st.fragment(run_every=0.5)
def _advance(view: View) -> None:
    if view.playing and time.monotonic() - st.session_state.stepped_at > _SECONDS_A_STEP:
        view.step, st.session_state.stepped_at = view.step + 1, time.monotonic()
        st.rerun()


def _ask(view: View, quiz: Quiz) -> None:
    def mark(given: str) -> None:
        fair = "A fair answer: it ties. " if given in quiz.as_good else "Not so. "
        st.session_state.marked = "Right. " if given == quiz.answer else fair
        view.step += 1

    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        say(quiz.text, "note")
        if quiz.options == ("Yes", "No"):
            for option in quiz.options:
                st.button(option, on_click=partial(mark, option), type="primary", width=80)
        else:
            key = f"guess-{view.step}"
            st.selectbox(
                "Your guess",
                quiz.options,
                None,
                key=key,
                label_visibility="collapsed",
                on_change=lambda: mark(st.session_state[key]),
            )


def _evidence(page: Page, coming: Step) -> None:
    """What a student needs to work out the coming step."""
    if coming.tried and coming.question.preserve == "relation" and not page.system.single_valued:
        say("With that choice, two objects look alike if their cell is orange in every heatmap.", "small")
        page.figure(
            page.call(rv.plot.similarity, page.system, alpha=page.alpha, scale=coming.looked_at), "Similarity heatmaps"
        )
    else:
        scale = max(coming.looked_at.values(), default=1)
        page.table(page.call(page.system.table, scale, 30), "Table", len(page.system), height=260, downloads=False)
