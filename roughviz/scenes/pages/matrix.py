"""The discernibility matrix in its four views, beside the data, and its function."""

import re
from collections import Counter
from itertools import combinations

import pandas as pd

from roughviz.core.theory.criteria import Discernibility
from roughviz.explain.reduction.analysis import Result
from roughviz.explain.reduction.matrix import MOST_OBJECTS, VIEWS, Blank, Matrix, discernibility_matrix
from roughviz.explain.terms import criterion_words
from roughviz.scenes.pages.lists import SECONDS
from roughviz.scenes.pieces import Columns, Downloads, Row, Said, Scene, Sheet, of_excerpt, select, with_downloads
from roughviz.scenes.stage import Stage
from roughviz.text.language import later, tr, trn
from roughviz.text.words import braces, sentences

OBJECTS = 12
_MOST_LINES = 100
TITLES = {
    "attributes": later("Attributes"),
    "structural": later("Structural"),
    "boolean": later("Boolean"),
    "cardinality": later("Cardinality"),
}
MEANINGS = {
    **VIEWS,
    "cardinality": later("The cardinality counts the ones in the Boolean matrix. Each pair counts twice."),
}


def _matrix(stage: Stage) -> tuple[Result, Matrix]:
    result = stage.exact_result()
    blanks = {"entries": TITLES[stage.view.entries], "scale": result.optimal_scale}
    if stage.system.depth == 1:
        stage.about = tr("{entries} view", **blanks)
    else:
        stage.about = tr("{entries} view at scale {scale}", **blanks)
    return result, stage.call(discernibility_matrix, stage.system, alpha=stage.alpha, preserve=stage.preserve)


def the_matrix(stage: Stage) -> Scene:
    result, matrix = _matrix(stage)
    if stage.view.entries == "cardinality":
        yield Said(tr("With all attributes the cardinality is {ones:,}.", ones=matrix.cardinality), "answer")
        yield with_downloads(stage.call(matrix.cardinalities), later("Cardinalities"), height=260)
    else:
        yield _beside_the_data(stage, matrix, result.core or ())
    whose = ""
    if result.preserve == Discernibility.name:
        whose = tr("This is Hu's matrix.")
    elif result.system.decision:
        whose = tr("To see Hu's matrix, choose “{option}”.", option=tr("Preserve discernibility"))
    yield Said(sentences(criterion_words(result.question.criterion).apart, whose), "small")


def the_function(stage: Stage) -> Scene:
    _, matrix = _matrix(stage)
    lines = stage.call(matrix.simplification, seconds=SECONDS)
    if not lines.complete:
        yield Said(tr("The formula grows too long to write, so the steps are cut short."), "warning")
    steps = pd.DataFrame(lines, columns=[tr("step"), tr("formula")])
    steps.index += 1
    shown = steps.head(_MOST_LINES).map(_clauses_unbroken)
    yield with_downloads(shown, later("Discernibility function"), len(steps), lambda: steps, height=600)


def _clauses_unbroken(formula: str) -> str:
    return re.sub(r"\([^()]*[∧∨][^()]*\)", lambda clause: clause[0].replace(" ", "\N{NO-BREAK SPACE}"), formula)


def _pair_to_explain(stage: Stage, first: str, second: str) -> Scene:
    """They are part of the scene, since the pair with the smallest entry changes with α."""
    offered = list(dict.fromkeys([*stage.system.objects[:MOST_OBJECTS], first, second]))

    def choose_first(position: int) -> None:
        stage.view.pair = [offered[position], second]

    def choose_second(position: int) -> None:
        stage.view.pair = [first, offered[position]]

    yield select("first", tr("First object"), offered, offered.index(first), choose_first)
    yield select("second", tr("Second object"), offered, offered.index(second), choose_second)


def _beside_the_data(stage: Stage, matrix: Matrix, core: tuple[str, ...]) -> Scene:
    objects = len(stage.system)
    entries = stage.view.entries
    shown = stage.call(matrix.table, entries, OBJECTS)
    size = stage.call(matrix.table, "structural", OBJECTS).to_numpy()
    names = list(shown.index)
    pairs = list(combinations(range(len(names)), 2))
    filled = [pair for pair in pairs if size[pair]]
    smallest = min(filled, key=size.__getitem__, default=(0, len(names) - 1))
    first, second = stage.view.pair or [names[x] for x in smallest]
    yield Row([_pair_to_explain(stage, first, second), Said(matrix.entry_sentence(first, second), "answer", lines=2)])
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
    name = later("Discernibility matrix")
    sheet = Sheet(marked, name, height=260, styles=styles, look="compact")
    downloads = Downloads(lambda: matrix.table(entries, MOST_OBJECTS), name, objects)
    data = of_excerpt(stage.call(matrix.excerpt, first, second, OBJECTS))
    yield Columns([[sheet, downloads], [data, _what_it_shows(stage, matrix, blanks, core)]], (13, 7))


def _what_it_shows(stage: Stage, matrix: Matrix, blanks: Counter[Blank], core: tuple[str, ...]) -> Scene:
    objects = len(stage.system)
    reasons = [_why_blank(blank, times, stage.view.entries == "attributes") for blank, times in blanks.items()]
    if objects > OBJECTS:
        reasons.insert(0, tr("The matrix shows {shown} of {all:,} objects.", shown=OBJECTS, all=objects))
    elif (lines := stage.call(matrix.simplification, seconds=SECONDS)) and lines.complete:
        formulas = dict.fromkeys(_clauses_unbroken(formula) for _, formula in (lines[0], lines[-1]))
        yield Said(tr("The function: {formulas}", formulas="\n= ".join(formulas)))
    if core:
        about = tr(
            "A blue entry has one attribute, so that attribute is in the core. The core is {core}.", core=braces(core)
        )
    else:
        about = tr("No entry has only one attribute, so the core is empty.")
    yield Said(sentences(*reasons, about), "small")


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
