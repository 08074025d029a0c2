"""The discernibility matrix in its four views, and its function."""

import pandas as pd
import streamlit as st

import roughviz as rv
from roughviz.model.words import braces
from roughviz.reduction.matrix import MOST_OBJECTS
from roughviz.ui.page import Page
from roughviz.ui.results import SECONDS, listed
from roughviz.ui.text import say

_OBJECTS = 12
_VIEWS = {
    "attributes": "An entry holds the attributes that tell the pair apart.",
    "structural": "An entry counts the attributes that tell the pair apart.",
    "boolean": "An entry is 1 if any attribute tells the pair apart.",
    "cardinality": "The cardinality counts the ones of the Boolean matrix, over ordered pairs.",
}


def show_matrix(page: Page) -> None:
    system, result = page.system, page.exact_result()
    matrix = page.call(rv.discernibility_matrix, system, alpha=page.alpha, preserve=page.preserve)
    with st.container(horizontal=True, vertical_alignment="center"):
        view = st.segmented_control(
            "Entries",
            _VIEWS,
            default="attributes",
            required=True,
            format_func=str.capitalize,
            label_visibility="collapsed",
        )
        say(_VIEWS[view], "small")
    which = f"the pairs that {result.preserve} keeps apart" + f", at scale {result.optimal_scale}" * (system.depth > 1)
    hu = "This is Hu's matrix." if result.preserve == "discernibility" else "For Hu's matrix, keep discernibility."
    say(f"Of {which}. {hu * bool(system.decision)}", "small")
    if view == "cardinality":
        say(f"With all attributes the cardinality is {matrix.cardinality:,}.", "answer")
        page.table(page.call(matrix.cardinalities), "Cardinalities", height=260)
    else:
        core = f"The core is {braces(result.core)}." if result.core else "The core is empty."
        excerpt = f" Showing {_OBJECTS} of {len(system):,} objects." * (len(system) > _OBJECTS)
        say(f"An entry of one attribute is lit, and that attribute is in the core. {core}{excerpt}", "note")
        shown, sizes = (page.call(matrix.table, name, _OBJECTS) for name in (view, "structural"))
        page.table(shown, "Discernibility matrix", height=300, lit=sizes.to_numpy() == 1, downloads=False)
        page.downloads(lambda: matrix.table(view, MOST_OBJECTS), "Discernibility matrix", len(system))
    title = "The discernibility function, simplified"
    with st.expander(title, len(system) <= _OBJECTS, key=f"function-{len(system)}", on_change="rerun") as opened:
        if opened.open:
            lines = page.call(matrix.simplification, seconds=SECONDS)
            say("" if lines.complete else "The formula grows too long to write, so the steps are cut short.", "warning")
            listed(page, pd.DataFrame(lines, columns=["step", "formula"]), "Discernibility function", True)
