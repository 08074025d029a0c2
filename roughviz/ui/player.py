"""The player on a page: both ways, with the current line lit beside the state."""

import time
from functools import partial
from typing import Any

import streamlit as st

import roughviz as rv
from roughviz.explain.terms import written
from roughviz.explain.traces.quiz import YesOrNo
from roughviz.explain.traces.trace import Steps
from roughviz.model.language import later, tr, trn
from roughviz.model.words import braces, names_and_scales, sentences
from roughviz.scenes.player import Player
from roughviz.ui import relay, widgets
from roughviz.ui.page import Page
from roughviz.ui.private import DeltaGenerator
from roughviz.ui.text import say

_FEW = 12
_MOST_LINES_ABOVE_SCORES = 10


def transport(page: Page, trace: Steps[Any]) -> Any:
    """The buttons, the sentence and the quiz. It gives the step. `trace` must be a value that the page has recorded."""
    player = Player(page.view, trace)
    if notice := player.settle():
        say(notice, "warning")
        page.view.notices.append(notice)  # the heading is drawn, but a run that the visitor did not ask for repeats it
    step = page.script.part(trace, page.view.step - 1)
    page.canvas.about = tr("step {step} of {algorithm}", step=page.view.step, algorithm=trace.title)
    with st.container(key="player"):
        _buttons(player)
        reply, accepted = player.reply
        say(sentences(reply, page.script.part(step, "sentence")), "answer" if accepted else "warning", lines=2)
        if player.quiz:
            _ask(player, player.quiz)
    return step


def code_and_state(widths: list[int]) -> list[DeltaGenerator]:
    """Two columns. On a phone the style puts the state first, next to the question."""
    return list(st.container(key="code-and-state").columns(widths))


def play(page: Page, trace: rv.Trace) -> None:
    step = transport(page, trace)
    player = Player(page.view, trace)
    left, right = code_and_state([3, 5])
    left.html(trace.pseudocode_html(step))
    with right:
        if player.quiz:
            _evidence(page, player.coming)
        _data(page, step)
    # Long pseudocode leaves no room for the scores below it.
    scores, graph = right.columns(2) if len(trace.pseudocode) > _MOST_LINES_ABOVE_SCORES else (left, right)
    if step.candidates:
        with scores:
            page.canvas.figure(page.script.call(rv.plot.scores, step), later("Scores of the candidates"))
    with graph:
        _graph(page, step)
    if not page.view.predict:
        with st.expander(tr("All steps"), key="all-steps", on_change="rerun"):
            if st.session_state.get("all-steps"):
                page.canvas.table(trace.table(), later("Trace"), of=str(trace.title))


def _data(page: Page, step: rv.Step) -> None:
    page.canvas.excerpt(page.script.call(step.excerpt))
    region = step.positive_region
    if region is not None:
        sentence = trn(
            "On this step's attributes, the positive region is {members}: {certain:,} of {count:,} object.",
            "On this step's attributes, the positive region is {members}: {certain:,} of {count:,} objects.",
            len(page.system),
            members=braces(region[:_FEW], len(region)),
            certain=len(region),
        )
        say(sentence, "small")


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
    of = tr("{step}, on {attributes}", step=page.canvas.about, attributes=written(page.system, step.examined))
    page.canvas.figure(graph, later("Graph at this step"), of=of)


def _buttons(player: Player) -> None:
    view = player.view
    steps = len(player.trace)
    with st.container(horizontal=True, vertical_alignment="center"):
        relay.button("back", tr("Back"), player.back, disabled=not player.can_go_back)
        relay.button("forward", tr("Forward"), player.forward, disabled=not player.can_go_forward)
        if view.predict:
            st.text(tr("Step {step}", step=view.step))
        else:
            label = tr("Pause") if player.is_playing else tr("Play")
            widgets.button("play", label, lambda: player.play_or_pause(time.monotonic()), width=70)
            st.text(tr("Step {step} of {steps}", step=view.step, steps=steps), width=100)
            widgets.slider(
                "step", tr("Step"), (1, max(2, steps)), view.step, player.go_to, label_visibility="collapsed"
            )
    if player.is_playing:
        _advance(player)


@st.fragment(run_every=0.5)
def _advance(player: Player) -> None:
    if player.tick(time.monotonic()):
        st.rerun()


def _ask(player: Player, quiz: rv.Quiz) -> None:
    step = player.view.step
    answer = partial(player.answer, asked_at_step=step)
    inputs = relay.relay()

    def clicked(option: int, _: object) -> None:
        if inputs.moment == str(step):  # and not at the question before
            answer(option)

    titles = dict(enumerate(quiz.options))
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key="quiz"):
        say(quiz.text, "note")
        if isinstance(quiz, YesOrNo):
            for option, title in titles.items():
                relay.button(f"option-{option}", title, partial(answer, option), type="primary", width=80)
                relay.on(f"option-{option}", partial(clicked, option))
        else:
            hint = tr("Choose an option")
            widgets.select(f"guess-{step}", tr("Your guess"), titles, None, answer, index=None, placeholder=hint)


def _evidence(page: Page, coming: rv.Step) -> None:
    """What a student needs to work out the coming step."""
    call = page.script.call
    system = page.system
    if coming.question.similarities.depends_on_alpha and coming.evidence:
        say(tr("To work out the answer: two objects look alike on an attribute where their cell is orange."), "small")
        heatmaps = call(rv.plot.similarity, system, alpha=page.alpha, scale=coming.evidence)
        page.canvas.figure(heatmaps, later("Similarity heatmaps"), of=names_and_scales(coming.evidence))
    elif system.depth > 1:
        say(tr("To work out the answer, here is the table at the scales in question."), "small")
        page.canvas.sheet(call(system.table, coming.evidence, 30), later("Table"), len(system), height=260)
