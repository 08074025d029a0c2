"""The discernibility matrix in its four views, beside the data, and its function."""

import re
from collections import Counter
from itertools import combinations

import pandas as pd
import streamlit as st

import roughviz as rv
from roughviz.core.theory.criteria import Discernibility
from roughviz.explain.reduction.matrix import MOST_OBJECTS, VIEWS, Blank
from roughviz.explain.terms import criterion_words
from roughviz.hosts.app import controls, widgets
from roughviz.hosts.app.page import Page
from roughviz.hosts.app.results import SECONDS
from roughviz.hosts.app.text import say
from roughviz.text.language import later, tr, trn
from roughviz.text.words import braces, sentences

_OBJECTS = 12
_MOST_LINES = 100
_TITLES = {
    "attributes": later("Attributes"),
    "structural": later("Structural"),
    "boolean": later("Boolean"),
    "cardinality": later("Cardinality"),
}
_MEANINGS = {
    **VIEWS,
    "cardinality": later("The cardinality counts the ones in the Boolean matrix. Each pair counts twice."),
}


def show_matrix(page: Page) -> None:
    system = page.system
    entries = page.view.entries
    result = page.exact_result()
    matrix = page.script.call(rv.discernibility_matrix, system, alpha=page.alpha, preserve=page.preserve)
    if system.depth == 1:
        page.canvas.about = tr("{entries} view", entries=_TITLES[entries])
    else:
        page.canvas.about = tr("{entries} view at scale {scale}", entries=_TITLES[entries], scale=result.optimal_scale)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        widgets.segments("entries", tr("Entries"), _TITLES, entries, widgets.setting("entries"))
        say(_MEANINGS[entries], "small")
    say(sentences(criterion_words(result.question.criterion).apart, _whose(result)), "small")
    if entries == "cardinality":
        say(tr("With all attributes the cardinality is {ones:,}.", ones=matrix.cardinality), "answer")
        page.canvas.table(page.script.call(matrix.cardinalities), later("Cardinalities"), height=260)
    else:
        _beside_the_data(page, matrix, result.core or ())
    _function(page, matrix)


def _whose(result: rv.Result) -> str:
    if not result.system.decision:
        return ""
    if result.preserve == Discernibility.name:
        return tr("This is Hu's matrix.")
    return tr("To see Hu's matrix, choose “{option}”.", option=controls.PRESERVE[Discernibility.name])


def _about_the_core(core: tuple[str, ...]) -> str:
    if not core:
        return tr("No entry has only one attribute, so the core is empty.")
    return tr(
        "A blue entry has one attribute, so that attribute is in the core. The core is {core}.", core=braces(core)
    )


def _function(page: Page, matrix: rv.Matrix) -> None:
    objects = len(page.system)
    title = tr("The discernibility function, simplified")
    with st.expander(title, objects <= _OBJECTS, key=f"function-{objects}", on_change="rerun") as opened:
        if not opened.open:
            return
        lines = page.script.call(matrix.simplification, seconds=SECONDS)
        if not lines.complete:
            say(tr("The formula grows too long to write, so the steps are cut short."), "warning")
        table = pd.DataFrame(lines, columns=[tr("step"), tr("formula")])
        table.index += 1
        shown = table.head(_MOST_LINES).map(_clauses_unbroken)
        page.canvas.table(shown, later("Discernibility function"), len(table), lambda: table, height=600)


def _clauses_unbroken(formula: str) -> str:
    return re.sub(r"\([^()]*[∧∨][^()]*\)", lambda clause: clause[0].replace(" ", "\N{NO-BREAK SPACE}"), formula)


def _function_in_short(page: Page, matrix: rv.Matrix) -> None:
    """Right under a matrix that is shown whole, so that the two share a screen."""
    if len(page.system) > _OBJECTS:
        return
    lines = page.script.call(matrix.simplification, seconds=SECONDS)
    if lines.complete and lines:
        formulas = dict.fromkeys(_clauses_unbroken(formula) for _, formula in (lines[0], lines[-1]))
        say(tr("The function: {formulas}", formulas="\n= ".join(formulas)), "answer")


def _beside_the_data(page: Page, matrix: rv.Matrix, core: tuple[str, ...]) -> None:
    call = page.script.call
    entries = page.view.entries
    shown = call(matrix.table, entries, _OBJECTS)
    size = call(matrix.table, "structural", _OBJECTS).to_numpy()
    names = list(shown.index)
    pairs = list(combinations(range(len(names)), 2))
    filled = [pair for pair in pairs if size[pair]]
    smallest = min(filled, key=size.__getitem__, default=(0, len(names) - 1))
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        first, second = controls.pair(page, [names[x] for x in smallest], 130)
        say(matrix.entry_sentence(first, second), "answer", lines=2)
    marked = shown.astype(object)
    styles = {}
    blanks: Counter[Blank] = Counter()
    for x, y in pairs:
        alone = "core" if size[x, y] == 1 else ""
        chosen = "chosen" if {names[x], names[y]} == {first, second} else ""
        styles[x, y] = styles[y, x] = f"{alone} {chosen}".strip()
        blank = None if size[x, y] else matrix.blank(names[x], names[y])
        if blank:
            blanks[blank] += 1
        if blank and entries == "attributes":
            marked.iloc[x, y] = marked.iloc[y, x] = blank.sign
    left, right = st.columns([11, 9])
    with left:
        name = later("Discernibility matrix")
        page.canvas.sheet(marked, name, height=260, styles=styles, look="compact")
        page.canvas.downloads(lambda: matrix.table(entries, MOST_OBJECTS), name, len(page.system))
    with right:
        page.canvas.excerpt(call(matrix.excerpt, first, second, _OBJECTS))
    _function_in_short(page, matrix)
    reasons = [_why_blank(blank, times, entries == "attributes") for blank, times in blanks.items()]
    if len(names) < len(page.system):
        reasons.insert(0, tr("The matrix shows {shown} of {all:,} objects.", shown=len(names), all=len(page.system)))
    say(sentences(*reasons, _about_the_core(core)), "note")


def _why_blank(blank: Blank, times: int, is_marked: bool) -> str:
    if is_marked:
        return trn(
            "{count:,} pair need not stay apart (marked {sign}): {reason}",
            "{count:,} pairs need not stay apart (marked {sign}): {reason}",
            times,
            reason=blank.reason,
            sign=blank.sign,
        )
    return trn(
        "{count:,} pair need not stay apart: {reason}",
        "{count:,} pairs need not stay apart: {reason}",
        times,
        reason=blank.reason,
    )
