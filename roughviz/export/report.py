"""One HTML file that works offline and prints: the report on a system, or an exercise sheet and its solution."""

from html import escape
from importlib import resources
from pathlib import Path

import jinja2
import plotly.graph_objects as go
from plotly.offline import get_plotlyjs

from roughviz import plot
from roughviz.explain.advice import can_recommend, recommend
from roughviz.explain.alpha_map import alpha_map
from roughviz.explain.analysis import Result, analyze
from roughviz.explain.evidence import evidence, signal
from roughviz.explain.lists import reducts, scale_combinations
from roughviz.explain.loss import loss
from roughviz.explain.matrix import discernibility_matrix
from roughviz.explain.rules import lem2
from roughviz.explain.tables import class_table
from roughviz.export.stamp import stamp
from roughviz.io.files import write_whole
from roughviz.lessons.exercises import TERMS, task
from roughviz.lessons.homework import TERMS as TABLE_TERMS
from roughviz.lessons.homework import has_homework, homework
from roughviz.model.errors import RoughvizError
from roughviz.model.markup import paragraphs, table_html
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


def report(result: Result, *, combinations: bool = False, with_alpha_map: bool = False, advice: bool = True) -> str:
    """The answer, the table, heatmaps, graph, curves, traces, the advice and, for a small system, a live figure."""
    answer, *rest = _sections(result, combinations, with_alpha_map)
    recommended = [_advice(result)] if advice and can_recommend(result.system) else []
    return _page(result.system.title or "Report", result, [answer, *recommended, *rest])


def _advice(result: Result) -> Section:
    found = recommend(result.system, result.seed)
    tables = [found.held_out(), signal(result.system), found.side_by_side(result.alpha)]
    scores = evidence(found.system, scale=found.scales, seed=result.seed)
    parts = [found._repr_html_(), *(table_html(table) for table in tables if len(table))]
    return "Advice", [*parts, _drawn(plot.evidence(scores, found.alpha)), found.steps._repr_html_()]


def _sections(result: Result, combinations: bool = False, with_alpha_map: bool = False) -> list[Section]:
    system, alpha, preserve, scale = result.system, result.alpha, result.preserve, result.optimal_scale
    relation = result.relations[scale - 1]
    sections: list[Section] = [
        ("The answer", [result._repr_html_(), paragraphs([system.description, f"{system.summary}.", system.credit])]),
        *_tables(system),
        ("Similarity", [_drawn(plot.similarity(system, alpha))]),
        (f"The graph at scale {scale}", [_drawn(plot.graph(system, alpha, scale=scale))]),
        (f"The classes at scale {scale}", [table_html(class_table(relation, _MOST_ROWS), len(system))]),
        (
            "Entropy and scale",
            [_drawn(plot.entropy(system, alpha, preserve, result.keep)), result.scale_steps._repr_html_()],
        ),
        ("Finding a reduct", [result.steps._repr_html_()]),
    ]
    if result.keep == 1:
        found = reducts(system, alpha, preserve)
        sections.append(("All reducts", _listed(list(map(braces, found)), found.complete)))
    else:
        sections.append(
            ("The pairs that are lost", [table_html(result.loss.pairs(_MOST_ROWS, printed=True), result.loss.lost)])
        )
    if system.decision:
        sections.append(("Rules", [_rules(result)]))
    if combinations:
        mappings = scale_combinations(system, alpha, preserve, result.keep)
        texts = list(map(names_and_scales, mappings))
        if result.keep == 1:
            sections.append(("A scale for each attribute", _listed(texts, mappings.complete)))
        else:
            given = loss(system, alpha, scale=mappings[0], preserve=preserve).sentence
            sections.append(("One scale combination, with loss allowed", [paragraphs([f"{texts[0]}. {given}"])]))
    if with_alpha_map:
        mapped = alpha_map(system, preserve, result.search, result.seed)
        sections.append(("Every α, with no loss", [_drawn(plot.alpha_map(mapped, alpha)), table_html(mapped.table())]))
    if alpha_matters(system):
        too_many = paragraphs([f"The live figure is drawn for up to {MOST_OBJECTS} objects."])
        live = _drawn(plot.live(system, alpha, scale=scale)) if len(system) <= MOST_OBJECTS else too_many
        sections.append((f"Move α yourself (scale {scale})", [live]))
    return sections


def _rules(result: Result) -> str:
    try:
        return lem2(result.system, result.alpha)._repr_html_()
    except RoughvizError as refusal:
        return paragraphs([str(refusal)])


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
