import pandas as pd
import streamlit as st

import roughviz as rv
from roughviz.figures.lattices import has_lattice
from roughviz.hosts.app import controls, widgets
from roughviz.hosts.app.matrix_view import show_matrix
from roughviz.hosts.app.page import current_page
from roughviz.hosts.app.player import play
from roughviz.hosts.app.results import SECONDS, SECONDS_IN_ALL, listed
from roughviz.hosts.app.text import say
from roughviz.hosts.handouts.stamp import stamp_of
from roughviz.text.language import later, tr, trn
from roughviz.text.words import braces, exact, sentences

QUICK_COMPARISON_CELLS = 1_000
page = current_page()
view = page.view
system = page.system
call = page.script.call
canvas = page.canvas
definition = tr(
    "A **reduct** is a set of attributes that confuses no pair, and from which none can go. "
    "The **core** is what all reducts share."
)
controls.heading(view, tr("Which attributes may go?"), definition)
with controls.row():
    tab = controls.tabs(view)
    if tab in ("steps", "all"):
        controls.search(page)
    if tab != "compare":
        controls.preserve(page)
result = page.result()
steps = page.script.part(result, "steps")
say(page.analysis.problem, "warning")


def summary(found: int, complete: bool, lossless: rv.Result) -> str:
    said = []
    if system.depth > 1:
        said.append(tr("The optimal scale is {scale}.", scale=lossless.optimal_scale))
    if complete:
        said.append(trn("There is {count:,} reduct.", "There are {count:,} reducts.", found))
    else:
        said.append(trn("There is at least {count:,} reduct.", "There are at least {count:,} reducts.", found))
    if lossless.core:
        said.append(tr("The core is {core}.", core=braces(lossless.core)))
    else:
        said.append(tr("The core is empty."))
    return sentences(*said)


def all_reducts() -> None:
    left, right = st.columns([2, 3]) if has_lattice(system) else (st.container(), None)
    with left:
        found = call(rv.reducts, system, alpha=view.alpha, preserve=page.preserve, seconds=SECONDS)
        lossless = page.exact_result()
        canvas.about = tr("with no loss")
        if system.depth > 1:
            canvas.about = tr("with no loss at scale {scale}", scale=lossless.optimal_scale)
        say(summary(len(found), found.complete, lossless), "answer")
        if view.keep < 1:
            say(tr("This list ignores the loss that you allow. It holds the exact reducts."), "note")
        table = pd.DataFrame({tr("reduct"): map(braces, found), tr("size"): map(len, found)})
        listed(page, table, later("Reducts"), found.complete)
    if right:
        with right:
            path = steps if view.keep == 1 else page.script.part(lossless, "steps")
            canvas.stamp = rv.stamp(result if view.keep == 1 else lossless)
            canvas.figure(call(rv.plot.lattice, path), later("Lattice of subsets"))


def compare() -> None:
    if len(system) * len(system.names) >= QUICK_COMPARISON_CELLS:
        label = tr("Run every search under every criterion (this can take {seconds:g} seconds)", seconds=SECONDS_IN_ALL)
        widgets.toggle("compare", label, view.compare_all, widgets.setting("compare_all"))
        if not view.compare_all:
            return
    canvas.stamp = stamp_of(system, f"α = {exact(view.alpha)}", tr("preserving each criterion in turn"))
    table = call(rv.comparison, system, alpha=view.alpha, seconds=SECONDS_IN_ALL)
    canvas.table(table, later("Comparison of searches"), height=2000)


if tab == "steps":
    play(page, steps)
    if steps.generations and not view.predict:
        canvas.figure(call(rv.plot.fitness, steps), later("Fitness by generation"))
    if result.search == "fuzzy-rough" and not view.predict:
        name = later("Fuzzy dependency as attributes are added")
        canvas.downloads(lambda: rv.fuzzy_reduct(system, scale=result.optimal_scale).table(), name)
elif controls.hidden(view):
    pass
elif tab == "all":
    all_reducts()
elif tab == "matrix":
    show_matrix(page)
else:
    compare()
