from functools import partial

import pandas as pd
import streamlit as st

import roughviz as rv
from roughviz.lessons.exercises import SIZES, task
from roughviz.lessons.terms import exercise_terms, homework_terms
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.text import say
from roughviz.ui.view import bound, built_in, exercise_sizes

page = current_page()
view = page.view
controls.heading(
    page.view, "Try it yourself", "Your answer is checked against the definition, so every true reduct is accepted."
)


def check(system: rv.System, alpha: float, preserve: str | None, for_exercise: bool) -> None:
    with st.form(f"claim-{view.exercise if for_exercise else view.example}", border=False), controls.row():
        scale = st.selectbox("Optimal scale" if for_exercise else "At scale", range(1, system.depth + 1), width=120)
        claimed = st.multiselect("Reduct", system.names, placeholder="no attribute", select_all=False)
        asked = st.form_submit_button("Check", type="primary")
    if asked:
        verdict = page.script.call(rv.check, system, claimed, scale=scale, alpha=alpha, preserve=preserve)
        right = verdict.correct if for_exercise else verdict.is_reduct
        mark = "Right." if right else "Not yet."
        say(f"{mark} {verdict.sentence}" if for_exercise else verdict.sentence, "answer" if right else "warning")


def resize(position: int, number: int) -> None:
    numbers = list(exercise_sizes(view.exercise))
    numbers[position] = number
    view.exercise = "-".join(map(str, ["exercise", *numbers]))


def homework(system: rv.System) -> None:
    for number, problem in enumerate(rv.homework(system), 1):
        say(f"{number}. {problem.question}")
        with st.form(f"part-{system.title}-{system.summary}-{number}", border=False), controls.row():
            given = st.multiselect(f"Part {number}", problem.options, label_visibility="collapsed", select_all=False)
            asked = st.form_submit_button(f"Check {number}")
        if asked:
            right, reply = problem.mark(given)
            say(reply, "answer" if right else "warning")


def explore(name: str) -> None:
    view.switch_to(name)
    view.predict = True


with controls.row():
    tab = controls.tabs(page.view, {"exercise": "Ratings", "table": "Decision table", "claim": "Check a claim"})
    if tab == "claim":
        controls.preserve(page)
    else:
        sizes = exercise_sizes(view.exercise)[: 3 if tab == "table" else 4]
        st.number_input("Seed", 0, 999_999_999, width=140, **bound("seed", sizes[0], partial(resize, 0)))
        for position, (name, allowed) in enumerate(list(SIZES.items())[: len(sizes) - 1], 1):
            binding = bound(f"number-of-{name}", sizes[position], partial(resize, position))
            st.selectbox(name.capitalize(), allowed, width=100, **binding)
if tab == "claim":
    say("Is this set a reduct of the sidebar's system, at the sidebar's α?")
    check(page.system, page.alpha, page.preserve, for_exercise=False)
else:
    name = "-".join(map(str, ["exercise", *sizes]))
    system = built_in(name).system
    page.script.restart(system, f"rv.{'table_exercise' if tab == 'table' else 'exercise'}{sizes}")
    page.canvas.stamp = rv.stamp(rv.analyze(system))
    asked = "Each answer is a set." if tab == "table" else f"{task(system)} {system.description}"
    say(f"{asked} (The sidebar does not change this exercise.)", "note")
    left, right = st.columns([3, 6] if tab == "table" else [5, 4], gap="medium")
    with left:
        page.canvas.table(page.script.call(system.table), "Exercise", look="unbroken")
    if tab == "table":
        with right:
            homework(system)
    else:
        with right:
            check(system, system.threshold(None), None, for_exercise=True)
    with st.expander("Terms and notation"):
        terms = homework_terms(system) if tab == "table" else exercise_terms(system)
        page.canvas.sheet(pd.DataFrame({"meaning": terms}), "Terms", look="compact")
    with st.container(horizontal=True):
        sheet = partial(rv.exercise_sheet, system)
        st.download_button("Download the sheet", sheet, f"{name}.html", "text/html", "sheet", None, "ignore")
        if not view.predict:
            solution = f"{name}-solution.html"
            st.download_button(
                "Download the worked solution",
                partial(rv.exercise_solution, system),
                solution,
                "text/html",
                key="solution",
                on_click="ignore",
            )
        st.button("Load it into the other pages", on_click=explore, args=(name,), help="It opens with Predict on.")
