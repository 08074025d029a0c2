"""The discernibility matrix in its four views, beside the data, and its function."""

from collections import Counter
from itertools import combinations

import pandas as pd
import streamlit as st

import roughviz as rv
from roughviz.explain.reduction.matrix import MOST_OBJECTS, VIEWS
from roughviz.explain.terms import at_scale, criterion_words
from roughviz.model.words import braces, count, sentences
from roughviz.theory.criteria import Discernibility
from roughviz.ui import controls
from roughviz.ui.page import Page
from roughviz.ui.results import SECONDS, listed
from roughviz.ui.text import say

_OBJECTS = 12
_VIEWS = VIEWS | {"cardinality": "The cardinality counts the ones in the Boolean matrix. Each pair counts twice."}


def show_matrix(page: Page) -> None:
    system, result, call = page.system, page.exact_result(), page.script.call
    matrix = call(rv.discernibility_matrix, system, alpha=page.alpha, preserve=page.preserve)
    view = page.view.entries if page.view.entries in _VIEWS else "attributes"
    page.canvas.about = f"{view} view{at_scale(system, result.optimal_scale)}"
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        binding = page.view.bind("entries", view)
        st.segmented_control(
            "Entries", _VIEWS, required=True, format_func=str.capitalize, label_visibility="collapsed", **binding
        )
        say(str(_VIEWS[view]), "small")
    hu = (
        "This is Hu's matrix."
        if result.preserve == Discernibility.name
        else "To see Hu's matrix, choose “Preserve discernibility”."
    )
    say(sentences(criterion_words(result.question.criterion).apart, hu if system.decision else ""), "small")
    if view == "cardinality":
        say(f"With all attributes the cardinality is {matrix.cardinality:,}.", "answer")
        page.canvas.table(call(matrix.cardinalities), "Cardinalities", height=260)
    else:
        _beside_the_data(page, matrix, view, result.core or ())
    title = "The discernibility function, simplified"
    with st.expander(title, len(system) <= _OBJECTS, key=f"function-{len(system)}", on_change="rerun") as opened:
        if opened.open:
            lines = call(matrix.simplification, seconds=SECONDS)
            say("" if lines.complete else "The formula grows too long to write, so the steps are cut short.", "warning")
            listed(page, pd.DataFrame(lines, columns=["step", "formula"]), "Discernibility function", True, height=600)


def _beside_the_data(page: Page, matrix: rv.Matrix, view: str, core: tuple[str, ...]) -> None:
    system, call = page.system, page.script.call
    shown, sizes = (call(matrix.table, name, _OBJECTS) for name in (view, "structural"))
    names, size = list(shown.index), sizes.to_numpy()
    pairs = list(combinations(range(len(names)), 2))
    blanks = {(x, y): blank for x, y in pairs if not size[x, y] and (blank := matrix.blank(names[x], names[y]))}
    smallest = min((pair for pair in pairs if size[pair]), key=size.__getitem__, default=(0, len(names) - 1))
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        first, second = controls.pair(page, [names[x] for x in smallest], 130)
        say(matrix.entry_sentence(first, second), "answer", lines=2)
    marked, styles = shown.astype(object), {}
    for x, y in pairs:
        chosen = "chosen" if {names[x], names[y]} == {first, second} else ""
        styles[x, y] = styles[y, x] = sentences("core" if size[x, y] == 1 else "", chosen)
        if view == "attributes" and (x, y) in blanks:
            marked.iloc[x, y] = marked.iloc[y, x] = blanks[x, y].sign
    left, right = st.columns([11, 9])
    with left:
        page.canvas.sheet(marked, "Discernibility matrix", height=330, styles=styles, look="compact")
        page.canvas.downloads(lambda: matrix.table(view, MOST_OBJECTS), "Discernibility matrix", len(system))
    with right:
        page.canvas.excerpt(call(matrix.excerpt, first, second, _OBJECTS))
    reasons = (
        f"{count(times, 'pair')} need not stay apart, because {blank.reason}"
        + (f" (marked {blank.sign})." if view == "attributes" else ".")
        for blank, times in Counter(blanks.values()).items()
    )
    in_core = f"A blue entry has one attribute, so that attribute is in the core. The core is {braces(core)}."
    say(sentences(*reasons, in_core if core else "No entry has only one attribute, so the core is empty."), "note")
