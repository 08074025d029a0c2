from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.algorithms.cross_validation import Method
from roughviz.export.stamp import stamp_of
from roughviz.model.words import braces, count, exact, listing, names_and_scales
from roughviz.theory.conditions import cuttable
from roughviz.theory.similarities import alpha_matters
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.player import code_and_state, transport
from roughviz.ui.predicting import predictions
from roughviz.ui.results import SECONDS, SECONDS_IN_ALL
from roughviz.ui.text import say

ROWS, DOWNLOADED_RULES = 100, 20_000
TABS = {
    "steps": "Step by step",
    "list": "The rules",
    "reduct": "From a reduct",
    "new": "New objects",
    "test": "Accuracy",
}
page = current_page()
call, canvas = page.script.call, page.canvas
view, system, alpha = page.view, page.system, page.alpha
controls.heading(
    view,
    "Which short rules give the decision?",
    "A **certain** rule matches only objects with its decision. A **possible** rule may also match "
    "objects that are similar to those.",
)


def lem2() -> rv.Rules:
    return call(rv.lem2, system, alpha=alpha, possible=view.possible, cuts=view.cuts, seconds=SECONDS)


def step_by_step() -> None:
    rules = lem2()
    if not (trace := page.script.part(rules, "steps")):
        say(f"{rules.sentence} Try possible rules.", "note")
        return
    step = transport(page, trace)
    left, right = code_and_state([5, 6])
    left.html(trace.pseudocode_html(step))
    with right:
        canvas.excerpt(call(step.excerpt))
    with left:
        if view.predict and view.step < len(trace) and trace[view.step].adds_a_condition:
            canvas.sheet(trace[view.step].options(), "Options", look="compact")
        elif step.adds_a_condition:
            canvas.sheet(call(step.candidates), "Candidates", styles={(0, -1): "lit-column"}, look="compact")


def the_list() -> None:
    rules = lem2()
    say(page.script.part(rules, "sentence"), "answer", lines=2)
    if not rules:
        return
    chosen = min(view.rule, len(rules))
    left, right = st.columns([6, 5], gap="medium")
    with left:
        table = call(rules.table, ROWS)
        lit = {(chosen - 1, column): "lit-row" for column in range(-1, 3)}
        canvas.table(table.iloc[:, :3], "Rules", len(rules), rules.table, 340, lit, "compact")
    with right:
        numbers = range(1, max(chosen, min(len(rules), controls.MOST_OPTIONS)) + 1)
        titles = {number: f"{number}. {rules[number - 1]}" for number in numbers}
        controls.one_of("Show a rule", titles, chosen, partial(setattr, view, "rule"))
        canvas.excerpt(rules[chosen - 1].excerpt())
        if missing := rules[chosen - 1].by_missing:
            say(f"For {listing(missing)}, a missing value counted as a match.", "note")


def from_a_reduct() -> None:
    result = page.result()
    with controls.row():
        by_attributes = st.toggle("Choose the attributes", **view.bind("by_attributes"))
        names, scale = (controls.attributes(page), controls.scale(page)) if by_attributes else (None, 1)
    relation = call(rv.similar, system, alpha, names, scale if by_attributes else system.named(result.choice))
    rules, held = call(rv.decision_rules, relation, most=ROWS), system.named(relation.choice)
    found = f"{braces(held)} gives {count(rules.attrs['total'], 'rule')}: one for each description and decision."
    say(f"{found} {lem2().sentence}", "answer", lines=2)
    say(result.loss.sentence if not by_attributes and result.keep < 1 else "", "warning")
    canvas.stamp, canvas.about = rv.stamp(result), f"from {names_and_scales(held)}"
    canvas.table(rules, "Rules", rules.attrs["total"], lambda: rv.decision_rules(relation, DOWNLOADED_RULES), 330)


def new_objects() -> None:
    predictions(page, lem2())


def accuracy() -> None:
    folds, possible, cuts = min(5, len(system)), view.possible, view.cuts
    found = call(
        rv.cross_validate,
        system,
        folds,
        alpha=alpha,
        possible=possible,
        cuts=cuts,
        preserve=page.preserve,
        seconds=SECONDS_IN_ALL,
    )
    say(page.script.part(found, "sentence"), "answer", lines=2)
    canvas.table(call(found.table), "Cross-validation", look="compact")
    say(
        f"The objects are split into {folds} folds. Each fold is tested with cuts, reducts and rules that were made "
        "from the others. The spread is the standard deviation between folds.",
        "small",
    )
    for place, method in zip(st.columns(2, gap="medium"), (Method.ALL.value, Method.REDUCT.value), strict=True):
        with place:
            say(f"With {method}: rows are true decisions, and columns are predictions.", "small")
            canvas.table(call(found.confusion, method).iloc[:30, :30], "Confusion matrix", look="compact", of=method)


if system.decision is None:
    say(
        "Rules need a decision, and this system has none. Try the example “students”, or choose one on the Data page.",
        "note",
    )
else:
    with st.container(horizontal=True, vertical_alignment="center"):
        tab = controls.tabs(view, TABS)
        st.toggle("Possible rules", **view.bind("possible", then=view.restart))
        if cuttable(system, range(len(system.names))):
            st.toggle("Cuts on numbers", **view.bind("cuts", then=view.restart))
    kind = f"{'possible' if view.possible else 'certain'} rules by {'MLEM2, with cuts' if view.cuts else 'LEM2'}"
    canvas.stamp = stamp_of(system, f"α = {exact(alpha)}" if alpha_matters(system) else "", kind)
    if tab == "steps":
        step_by_step()
    elif not controls.hidden(view):
        views = {"list": the_list, "reduct": from_a_reduct, "test": accuracy, "new": new_objects}
        views[tab]()
