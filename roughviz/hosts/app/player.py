"""The player on a page: both ways, with the current line lit beside the state."""

import time
from functools import partial
from typing import Any

import streamlit as st

import roughviz as rv
from roughviz.explain.traces.quiz import YesOrNo
from roughviz.explain.traces.trace import Steps
from roughviz.hosts.app import relay, widgets
from roughviz.hosts.app.page import Page
from roughviz.hosts.app.text import say
from roughviz.hosts.explorer import scene_of_a_step
from roughviz.lessons.main_paper import key_to_symbols
from roughviz.scenes import step_scenes
from roughviz.scenes.player import Player
from roughviz.text.language import later, tr


def transport(page: Page, trace: Steps[Any]) -> Any:
    """The buttons, the sentence and the quiz. It gives the step. `trace` must be a value that the page has recorded."""
    player = Player(page.view, trace)
    if notice := player.settle():
        say(notice, "warning")
        page.view.notices.append(notice)  # the heading is drawn, but a run that the visitor did not ask for repeats it
    step = page.script.part(trace, page.view.step - 1)
    page.script.part(step, "sentence")
    page.canvas.about = step_scenes.which_step(player)
    with st.container(key="player"):
        _buttons(player)
        page.canvas.draw([step_scenes.narration(player)])
        if player.quiz:
            _ask(player, player.quiz)
    return step


def play(page: Page, trace: Steps[Any]) -> None:
    transport(page, trace)
    page.canvas.draw(scene_of_a_step(page, Player(page.view, trace)))
    if page.view.example == "phones":
        say(key_to_symbols(), "small")
    if not page.view.predict:
        with st.expander(tr("All steps"), key="all-steps", on_change="rerun"):
            if st.session_state.get("all-steps"):
                page.canvas.table(trace.table(), later("Trace"), of=str(trace.title))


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
