"""One HTML file that works offline and prints: the report on a system, or an exercise sheet and its solution."""

from collections.abc import Callable
from functools import partial
from html import escape
from importlib import resources
from pathlib import Path

import jinja2
import plotly.graph_objects as go
from plotly.offline import get_plotlyjs

from roughviz import plot
from roughviz.engine.budget import MOST_SECONDS, MOST_SECONDS_IN_ALL, Budget, OutOfTimeError
from roughviz.explain.advice.evidence import evidence
from roughviz.explain.advice.recommendation import can_recommend, recommend
from roughviz.explain.advice.signal import signal
from roughviz.explain.alpha.alpha_map import alpha_map
from roughviz.explain.reduction.analysis import Result, analyze
from roughviz.explain.reduction.lists import reducts, scale_combinations
from roughviz.explain.reduction.loss import loss
from roughviz.explain.reduction.matrix import discernibility_matrix
from roughviz.explain.rules.rules import lem2
from roughviz.explain.sets.tables import class_table
from roughviz.export.stamp import stamp
from roughviz.io.files import write_whole
from roughviz.lessons.exercises import TERMS, task
from roughviz.lessons.homework import TERMS as TABLE_TERMS
from roughviz.lessons.homework import has_homework, homework
from roughviz.model.errors import RoughvizError
from roughviz.model.markup import paragraphs, table_html
from roughviz.model.progress import tracked
from roughviz.model.system import System
from roughviz.model.words import braces, listing, names_and_scales
from roughviz.plot.live_alpha import MOST_OBJECTS
from roughviz.theory.similarities import alpha_matters

Section = tuple[str, list[str]]
_MOST_ROWS, _MOST_LISTED = 60, 50
_CONFIG = {"displaylogo": False, "modeBarButtons": [["toImage"]], "responsive": True}


def _page(title: str, result: Result, sections: list[Section], figures: bool = True) -> str:
    source = resources.files(__package__).joinpath("page.html.jinja").read_text("utf-8")
    template = jinja2.Environment(autoescape=True).from_string(source)
    return template.render(title=title, stamp=stamp(result), sections=sections, plotly=figures and get_plotlyjs())


def _drawn(figure: go.Figure) -> str:
    height = f"{figure.layout.height}px"
    return str(figure.to_html(include_plotlyjs=False, full_html=False, config=_CONFIG, default_height=height))


def _tables(system: System) -> list[Section]:
    return [
        (f"The table at scale {scale}", [table_html(system.table(scale, _MOST_ROWS), len(system))])
        for scale in range(1, system.depth + 1)
    ]


def _listed(texts: list[str], complete: bool) -> list[str]:
    return [paragraphs([listing(texts, _MOST_LISTED) + ".", "" if complete else "The list was cut short."])]


def report(
    result: Result,
    *,
    combinations: bool = False,
    with_alpha_map: bool = False,
    advice: bool = True,
    possible: bool = False,
    cuts: bool = False,
    seconds: float = MOST_SECONDS_IN_ALL,
) -> str:
    """The answer, the table, heatmaps, graph, curves, traces, the advice and, for a small system, a live figure.

    The sections share `seconds`. One that does not finish in time says so in place of its content.
    """
    advice = advice and can_recommend(result.system)
    sections = _sections(result, seconds, combinations, with_alpha_map, advice, possible, cuts)
    return _page(result.system.title or "Report", result, sections)


def _sections(
    result: Result,
    seconds: float = MOST_SECONDS_IN_ALL,
    combinations: bool = False,
    with_alpha_map: bool = False,
    advice: bool = False,
    possible: bool = False,
    cuts: bool = False,
) -> list[Section]:
    system, alpha, scale, exact = result.system, result.alpha, result.optimal_scale, result.keep == 1
    relation = result.relations[scale - 1]
    budget = Budget(seconds)
    listing_seconds = min(MOST_SECONDS, seconds / 6)
    answer = [result._repr_html_(), paragraphs([system.description, f"{system.summary}.", system.credit])]
    planned: dict[str, Callable[[], list[str]]] = {
        "Similarity": lambda: [_drawn(plot.similarity(system, alpha))],
        f"The graph at scale {scale}": lambda: [_drawn(plot.graph(system, alpha, scale=scale))],
        f"The classes at scale {scale}": lambda: [table_html(class_table(relation, _MOST_ROWS), len(system))],
        "Entropy and scale": partial(_entropy, result),
        "Finding a reduct": lambda: [result.steps._repr_html_()],
    }
    if exact:
        planned["All reducts"] = partial(_reducts, result, listing_seconds)
    else:
        pairs = partial(result.loss.pairs, _MOST_ROWS, printed=True)
        planned["The pairs that are confused"] = lambda: [table_html(pairs(), result.loss.lost)]
    if system.decision:
        planned["Rules"] = lambda: [lem2(system, alpha, possible, cuts, seconds=listing_seconds)._repr_html_()]
    if combinations:
        title = "A scale for each attribute" if exact else "One scale combination, with loss allowed"
        planned[title] = partial(_combinations, result, listing_seconds)
    if with_alpha_map:
        planned["Every α, with no loss"] = partial(_every_alpha, result, listing_seconds)
    if alpha_matters(system):
        planned[f"Move α yourself (scale {scale})"] = partial(_live, result)
    if advice:
        planned["Advice"] = partial(_advice, result)
    made = [(title, _in_time(planned[title], budget)) for title in tracked(list(planned), "Writing the report")]
    # The advice is the slowest part, so it is made last. But it is read first.
    return [("The answer", answer), *([made.pop()] if advice else []), *_tables(system), *made]


def _in_time(make: Callable[[], list[str]], budget: Budget) -> list[str]:
    try:
        with budget.enforced():
            return make()
    except OutOfTimeError:
        return [paragraphs(["This part is left out, because the report reached its time budget."])]
    except RoughvizError as refusal:
        return [paragraphs([str(refusal)])]


def _advice(result: Result) -> list[str]:
    found = recommend(result.system, result.seed)
    tables = [found.held_out(), signal(result.system, printed=True), found.side_by_side(result.alpha)]
    scores = evidence(found.system, scale=found.scales, seed=result.seed)
    parts = [found._repr_html_(), *(table_html(table) for table in tables if len(table))]
    return [*parts, _drawn(plot.evidence(scores, found.alpha)), found.steps._repr_html_()]


def _entropy(result: Result) -> list[str]:
    curves = plot.entropy(result.system, result.alpha, result.preserve, result.keep)
    return [_drawn(curves), result.scale_steps._repr_html_()]


def _reducts(result: Result, seconds: float) -> list[str]:
    found = reducts(result.system, result.alpha, result.preserve, seconds=seconds)
    return _listed(list(map(braces, found)), found.complete)


def _combinations(result: Result, seconds: float) -> list[str]:
    found = scale_combinations(result.system, result.alpha, result.preserve, result.keep, seconds=seconds)
    if result.keep == 1:
        return _listed(list(map(names_and_scales, found)), found.complete)
    given = loss(result.system, result.alpha, scale=found[0], preserve=result.preserve)
    return [paragraphs([f"{names_and_scales(found[0])}. {given.sentence}"])]


def _every_alpha(result: Result, seconds: float) -> list[str]:
    mapped = alpha_map(result.system, result.preserve, result.search, result.seed, seconds=seconds)
    return [_drawn(plot.alpha_map(mapped, result.alpha)), table_html(mapped.table())]


def _live(result: Result) -> list[str]:
    if len(result.system) > MOST_OBJECTS:
        return [paragraphs([f"The live figure is drawn for up to {MOST_OBJECTS} objects."])]
    return [_drawn(plot.live(result.system, result.alpha, scale=result.optimal_scale))]


def _task(system: System) -> Section:
    if has_homework(system):
        return "The task", [paragraphs([f"{n}. {problem.question}" for n, problem in enumerate(homework(system), 1)])]
    return "The task", [paragraphs([task(system), system.description])]


def exercise_sheet(system: System) -> str:
    """The task, the terms that it uses, and the tables, with no hint of the answer."""
    words = TABLE_TERMS if has_homework(system) else TERMS
    terms = "".join(f"<dt>{escape(term)}</dt><dd>{escape(meaning)}</dd>" for term, meaning in words.items())
    sections = [_task(system), ("Terms and notation", [f"<dl>{terms}</dl>"]), *_tables(system)]
    return _page(system.title, analyze(system), sections, figures=False)


def exercise_solution(system: System) -> str:
    """The task, and then the report on it."""
    result = analyze(system)
    title = f"Worked solution to {system.title or 'the exercise'}"
    if not has_homework(system):
        return _page(title, result, [_task(system), *_sections(result)])
    parts = [
        (f"{n}. {problem.question}", [paragraphs([f"Answer: {braces(problem.answer)}.", problem.working])])
        for n, problem in enumerate(homework(system), 1)
    ]
    matrix = table_html(discernibility_matrix(system).table())
    return _page(title, result, [*_tables(system), *parts, ("The discernibility matrix", [matrix])], figures=False)


def write_report(html: str, path: str | Path) -> None:
    """Write a report, whole or not at all. It replaces nothing but another report."""
    if Path(path).suffix.lower() not in (".html", ".htm"):
        raise RoughvizError(f"A report's name must end in .html, and {Path(path).name} does not.")
    write_whole(Path(path), html, replaces=lambda old: b'name="generator" content="roughviz"' in old[:1000])
