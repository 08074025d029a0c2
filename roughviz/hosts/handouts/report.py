"""The report on a system."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any

from roughviz.core.engine.budget import MOST_SECONDS_IN_ALL, Budget, OutOfTimeError, limit_of
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import System
from roughviz.core.theory.similarities import alpha_matters
from roughviz.explain.alpha.alpha_map import alpha_map
from roughviz.explain.handouts import Planned
from roughviz.explain.reduction.analysis import Result, as_result
from roughviz.explain.reduction.answer_words import why_shorter_than_advised
from roughviz.explain.reduction.lists import reducts, scale_combinations
from roughviz.explain.reduction.loss import loss
from roughviz.explain.sets.tables import class_table
from roughviz.explain.stamp import stamp
from roughviz.figures import entropy_curves, graphs, heatmaps
from roughviz.figures.alpha import alpha_map as map_figure
from roughviz.figures.live_alpha import MOST_OBJECTS, live
from roughviz.hosts.handouts.page import MOST_ROWS, Section, data_tables, drawn, page
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr
from roughviz.text.markup import bold, paragraphs, table_html
from roughviz.text.words import braces, listing, names_and_scales
from roughviz.topics import TOPICS
from roughviz.topics.record import Wanted

_MOST_LISTED = 50


def report(
    result: Result | System,
    *,
    combinations: bool = False,
    with_alpha_map: bool = False,
    fuzzy: bool = False,
    advice: bool = True,
    likely: bool = False,
    possible: bool = False,
    cuts: bool | None = None,
    dominance: object = None,
    seconds: float | None = MOST_SECONDS_IN_ALL,
) -> str:
    """The answer, the table, heatmaps, graph, curves, traces, rules and advice, as one page of HTML.

    Parameters
    ----------
    result
        From `analyze`, or a system.
    combinations
        Whether to list the optimal combinations of scales.
    with_alpha_map
        Whether to give the answer for every α.
    fuzzy
        Whether to give the fuzzy dependency, a fuzzy reduct and the fuzzy memberships. They need a decision.
    advice
        Whether to give a recommendation, where the system allows one. A system that follows advice has it in its
        description, and gets no second one.
    likely, possible, cuts
        Which rules to list, as in `likely_rules` and `lem2`. The default is certain rules.
    dominance
        True, or what `dominance` gives, for a section on who is better. A system on which lower is better somewhere
        gets one anyway.
    seconds
        The sections share this CPU time. One that does not finish says so in place of its content.
    """
    result = as_result(result)
    wanted = {
        "combinations": combinations,
        "alpha_map": with_alpha_map,
        "advice": advice,
        "likely": likely,
        "possible": possible,
        "cuts": cuts,
        "fuzzy": fuzzy,
        "dominance": dominance,
    }
    return page(result.system.title or tr("Report"), stamp(result), sections_of(result, wanted, seconds))


def sections_of(result: Result, wanted: Wanted, seconds: float | None = MOST_SECONDS_IN_ALL) -> list[Section]:
    system = result.system
    budget = Budget(seconds)
    first = list(_opening(result))
    rest = data_tables(system)
    plan = _plan(result, wanted, limit_of(seconds) / 6)
    for planned in tracked(sorted(plan, key=attrgetter("leads")), later("Writing the report")):
        (first if planned.leads else rest).append(Section(planned.heading, _in_time(planned.make, budget)))
    return first + rest


def _opening(result: Result) -> Iterator[Section]:
    system = result.system
    about = system.description
    heading = tr("The answer")
    if system.follows_advice:
        yield Section(tr("Advice"), [bold(system.description)])
        about = why_shorter_than_advised(result)
        heading = tr("For this table alone")
    yield Section(heading, [result._repr_html_(), paragraphs([about, system.summary, system.credit])])


def _plan(result: Result, wanted: Wanted, seconds: float) -> Iterator[Planned]:
    """The `seconds` are for each list."""
    system = result.system
    alpha = result.alpha
    preserve = result.preserve
    scale = result.optimal_scale

    def all_reducts() -> list[str]:
        found = reducts(system, alpha, preserve, seconds=seconds)
        return _listed(map(braces, found), found.complete)

    def combinations() -> list[str]:
        found = scale_combinations(system, alpha, preserve, result.keep, seconds=seconds)
        if result.keep == 1:
            return _listed(map(names_and_scales, found), found.complete)
        given_up = loss(system, alpha, scale=found[0], preserve=preserve)
        return [paragraphs([names_and_scales(found[0]), given_up.sentence])]

    def every_alpha() -> list[Any]:
        mapped = alpha_map(system, preserve, result.method, result.seed, seconds=seconds)
        return [map_figure(mapped, alpha), table_html(mapped.table())]

    def live_figure() -> list[Any]:
        if len(system) > MOST_OBJECTS:
            return [paragraphs([tr("The live figure is drawn for up to {most} objects.", most=MOST_OBJECTS)])]
        return [live(system, alpha, scale=scale)]

    yield Planned(tr("Similarity"), lambda: [heatmaps.similarity(system, alpha)])
    yield Planned(tr("The graph at scale {scale}", scale=scale), lambda: [graphs.graph(system, alpha, scale=scale)])
    yield Planned(
        tr("The classes at scale {scale}", scale=scale),
        lambda: [table_html(class_table(result.relations[scale - 1], MOST_ROWS), len(system))],
    )
    yield Planned(
        tr("Entropy and scale"),
        lambda: [entropy_curves.entropy(system, alpha, preserve, result.keep), result.scale_steps._repr_html_()],
    )
    yield Planned(
        tr("Finding a reduct") if result.is_reduct else tr("The steps of the search"),
        lambda: [result.steps._repr_html_()],
    )
    if result.keep == 1:
        yield Planned(tr("All reducts"), all_reducts)
    elif result.loss.lost:
        yield Planned(
            tr("The pairs that are confused"),
            lambda: [table_html(result.loss.pairs(MOST_ROWS, printed=True), result.loss.lost)],
        )
    for topic in TOPICS:
        yield from topic.load(topic.sections)(result, wanted, seconds)
    if wanted.get("combinations"):
        heading = (
            tr("A scale for each attribute") if result.keep == 1 else tr("One scale combination, with loss allowed")
        )
        yield Planned(heading, combinations)
    if wanted.get("alpha_map"):
        yield Planned(tr("Every α, with no loss"), every_alpha)
    if alpha_matters(system):
        yield Planned(tr("Move α yourself (scale {scale})", scale=scale), live_figure)


def _in_time(make: Callable[[], Sequence[Any]], budget: Budget) -> list[str]:
    try:
        with budget.enforced():
            return [part if isinstance(part, str) else drawn(part) for part in make()]
    except OutOfTimeError:
        return [paragraphs([tr("This part is left out, because the report reached its time budget.")])]
    except RoughvizError as refusal:
        return [paragraphs([str(refusal)])]


def _listed(items: Iterable[str], complete: bool) -> list[str]:
    cut_short = "" if complete else tr("The list was cut short, so there may be more.")
    return [paragraphs([listing(items, _MOST_LISTED), cut_short])]
