"""The report on a system."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from roughviz.core.engine.budget import MOST_SECONDS_IN_ALL, Budget, OutOfTimeError, limit_of
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import System
from roughviz.core.theory.similarities import alpha_matters
from roughviz.explain.alpha.alpha_map import alpha_map
from roughviz.explain.handouts import Planned
from roughviz.explain.reduction.analysis import Result, as_result
from roughviz.explain.reduction.lists import reducts, scale_combinations
from roughviz.explain.reduction.loss import loss
from roughviz.explain.sets.tables import class_table
from roughviz.figures import alpha, entropy_curves, graphs, heatmaps, live_alpha
from roughviz.figures.live_alpha import MOST_OBJECTS
from roughviz.hosts.handouts.page import MOST_ROWS, Section, data_tables, drawn, page
from roughviz.hosts.handouts.stamp import stamp
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr
from roughviz.text.markup import paragraphs, table_html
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
        "advice": advice,
        "likely": likely,
        "possible": possible,
        "cuts": cuts,
        "fuzzy": fuzzy,
        "dominance": dominance,
    }
    contents = Contents(result, limit_of(seconds), combinations, with_alpha_map, wanted)
    return page(result.system.title or tr("Report"), stamp(result), contents.sections())


@dataclass(frozen=True)
class Contents:
    """What a report holds. The fields are as in `report`."""

    result: Result
    seconds: float = MOST_SECONDS_IN_ALL
    combinations: bool = False
    with_alpha_map: bool = False
    wanted: Wanted = field(default_factory=dict)
    """Of the topics."""

    def sections(self) -> list[Section]:
        system = self.result.system
        budget = Budget(self.seconds)
        about = paragraphs(map(str, [system.description, system.summary, system.credit]))
        first = [Section(tr("The answer"), [self.result._repr_html_(), about])]
        rest = data_tables(system)
        for planned in tracked(sorted(self._plan(), key=attrgetter("leads")), later("Writing the report")):
            (first if planned.leads else rest).append(Section(planned.heading, _in_time(planned.make, budget)))
        return first + rest

    def _plan(self) -> Iterator[Planned]:
        result = self.result
        scale = result.optimal_scale
        yield Planned(tr("Similarity"), lambda: [heatmaps.similarity(result.system, result.alpha)])
        yield Planned(
            tr("The graph at scale {scale}", scale=scale),
            lambda: [graphs.graph(result.system, result.alpha, scale=scale)],
        )
        yield Planned(tr("The classes at scale {scale}", scale=scale), self._classes)
        yield Planned(tr("Entropy and scale"), self._entropy)
        yield Planned(
            tr("Finding a reduct") if result.is_reduct else tr("The steps of the search"),
            lambda: [result.steps._repr_html_()],
        )
        if result.keep == 1:
            yield Planned(tr("All reducts"), self._reducts)
        elif result.loss.lost:
            yield Planned(tr("The pairs that are confused"), self._confused_pairs)
        for topic in TOPICS:
            yield from topic.load(topic.sections)(result, self.wanted, self._seconds_for_a_list)
        if self.combinations and result.keep == 1:
            yield Planned(tr("A scale for each attribute"), self._combinations)
        elif self.combinations:
            yield Planned(tr("One scale combination, with loss allowed"), self._combination_with_loss)
        if self.with_alpha_map:
            yield Planned(tr("Every α, with no loss"), self._every_alpha)
        if alpha_matters(result.system):
            yield Planned(tr("Move α yourself (scale {scale})", scale=scale), self._live)

    @property
    def _seconds_for_a_list(self) -> float:
        return self.seconds / 6

    def _classes(self) -> list[str]:
        relation = self.result.relations[self.result.optimal_scale - 1]
        return [table_html(class_table(relation, MOST_ROWS), len(relation))]

    def _entropy(self) -> list[str]:
        result = self.result
        curves = entropy_curves.entropy(result.system, result.alpha, result.preserve, result.keep)
        return [curves, result.scale_steps._repr_html_()]

    def _reducts(self) -> list[str]:
        result = self.result
        found = reducts(result.system, result.alpha, result.preserve, seconds=self._seconds_for_a_list)
        return _listed(map(braces, found), found.complete)

    def _confused_pairs(self) -> list[str]:
        return [table_html(self.result.loss.pairs(MOST_ROWS, printed=True), self.result.loss.lost)]

    def _combinations(self) -> list[str]:
        result = self.result
        found = scale_combinations(result.system, result.alpha, result.preserve, seconds=self._seconds_for_a_list)
        return _listed(map(names_and_scales, found), found.complete)

    def _combination_with_loss(self) -> list[str]:
        result = self.result
        seconds = self._seconds_for_a_list
        found = scale_combinations(result.system, result.alpha, result.preserve, result.keep, seconds=seconds)
        given_up = loss(result.system, result.alpha, scale=found[0], preserve=result.preserve)
        return [paragraphs([names_and_scales(found[0]), given_up.sentence])]

    def _every_alpha(self) -> list[str]:
        result = self.result
        mapped = alpha_map(result.system, result.preserve, result.method, result.seed, seconds=self._seconds_for_a_list)
        return [alpha.alpha_map(mapped, result.alpha), table_html(mapped.table())]

    def _live(self) -> list[str]:
        result = self.result
        if len(result.system) > MOST_OBJECTS:
            return [paragraphs([tr("The live figure is drawn for up to {most} objects.", most=MOST_OBJECTS)])]
        return [live_alpha.live(result.system, result.alpha, scale=result.optimal_scale)]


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
