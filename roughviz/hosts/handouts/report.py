"""The report on a system."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from roughviz import plot
from roughviz.core.engine.budget import MOST_SECONDS_IN_ALL, Budget, OutOfTimeError, limit_of
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import System
from roughviz.core.theory.similarities import alpha_matters
from roughviz.explain.alpha.alpha_map import alpha_map
from roughviz.explain.evidence.raters import raters
from roughviz.explain.evidence.scores import evidence
from roughviz.explain.reduction.analysis import Result, as_result
from roughviz.explain.reduction.lists import reducts, scale_combinations
from roughviz.explain.reduction.loss import loss
from roughviz.explain.sets.tables import class_table
from roughviz.figures.live_alpha import MOST_OBJECTS
from roughviz.hosts.handouts.page import MOST_ROWS, Section, data_tables, drawn, page
from roughviz.hosts.handouts.stamp import stamp
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr
from roughviz.text.markup import paragraphs, table_html
from roughviz.text.words import braces, listing, names_and_scales
from roughviz.topics.advice.result import can_recommend, recommend
from roughviz.topics.dominance.handouts import dominance_section
from roughviz.topics.dominance.result.dominance import Dominance
from roughviz.topics.dominance.result.dominance import dominance as dominance_of
from roughviz.topics.fuzzy.handouts import fuzzy_section
from roughviz.topics.rules.algorithm.rule_sets import Kind, attributes_cut, kind_of
from roughviz.topics.rules.handouts import within_the_answer
from roughviz.topics.rules.result.rules import rules_of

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
    dominance: Dominance | bool | None = None,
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
    advice = advice and can_recommend(result.system) and not result.system.advised
    kind = kind_of(not likely, possible)
    contents = Contents(result, limit_of(seconds), combinations, with_alpha_map, advice, kind, cuts)
    contents = replace(contents, fuzzy=fuzzy, dominance=dominance)
    return page(result.system.title or tr("Report"), stamp(result), contents.sections())


@dataclass(frozen=True)
class Contents:
    """What a report holds. The fields are as in `report`."""

    result: Result
    seconds: float = MOST_SECONDS_IN_ALL
    combinations: bool = False
    with_alpha_map: bool = False
    advice: bool = False
    kind: Kind = Kind.CERTAIN
    cuts: bool | None = None
    fuzzy: bool = False
    dominance: Dominance | bool | None = None

    def sections(self) -> list[Section]:
        system = self.result.system
        budget = Budget(self.seconds)
        about = paragraphs(map(str, [system.description, system.summary, system.credit]))
        first = [Section(tr("The answer"), [self.result._repr_html_(), about])]
        planned = tracked(self._plan(), later("Writing the report"))
        made = [Section(heading, _in_time(make, budget)) for heading, make in planned]
        if self.advice:  # it is the slowest part, so it is made last, but it is read first
            first.append(made.pop())
        return [*first, *data_tables(system), *made]

    def _plan(self) -> list[tuple[str, Callable[[], list[str]]]]:
        result = self.result
        scale = result.optimal_scale
        plan = [
            (tr("Similarity"), self._heatmaps),
            (tr("The graph at scale {scale}", scale=scale), self._graph),
            (tr("The classes at scale {scale}", scale=scale), self._classes),
            (tr("Entropy and scale"), self._entropy),
            (tr("Finding a reduct") if result.is_reduct else tr("The steps of the search"), self._steps),
        ]
        if result.keep == 1:
            plan.append((tr("All reducts"), self._reducts))
        elif result.loss.lost:
            plan.append((tr("The pairs that are confused"), self._confused_pairs))
        if result.system.decision:
            plan.append((tr("Rules, with cuts") if self._uses_cuts else tr("Rules"), self._rules))
            plan.append((tr("Value reducts"), lambda: [within_the_answer(result)._repr_html_()]))
        if self.dominance or result.system.lower_is_better:
            plan.append((tr("Who is better?"), self._dominance))
        if self.combinations and result.keep == 1:
            plan.append((tr("A scale for each attribute"), self._combinations))
        elif self.combinations:
            plan.append((tr("One scale combination, with loss allowed"), self._combination_with_loss))
        if self.with_alpha_map:
            plan.append((tr("Every α, with no loss"), self._every_alpha))
        if self.fuzzy or result.search == "fuzzy-rough":
            plan.append((tr("Fuzzy-rough sets, at scale 1"), partial(fuzzy_section, result.system, result.alpha)))
        if alpha_matters(result.system):
            plan.append((tr("Move α yourself (scale {scale})", scale=scale), self._live))
        if self.advice:
            plan.append((tr("Advice"), self._advice))
        return plan

    @property
    def _seconds_for_a_list(self) -> float:
        return self.seconds / 6

    def _heatmaps(self) -> list[str]:
        return [drawn(plot.similarity(self.result.system, self.result.alpha))]

    def _graph(self) -> list[str]:
        return [drawn(plot.graph(self.result.system, self.result.alpha, scale=self.result.optimal_scale))]

    def _classes(self) -> list[str]:
        relation = self.result.relations[self.result.optimal_scale - 1]
        return [table_html(class_table(relation, MOST_ROWS), len(relation))]

    def _entropy(self) -> list[str]:
        result = self.result
        curves = plot.entropy(result.system, result.alpha, result.preserve, result.keep)
        return [drawn(curves), result.scale_steps._repr_html_()]

    def _steps(self) -> list[str]:
        return [self.result.steps._repr_html_()]

    def _reducts(self) -> list[str]:
        result = self.result
        found = reducts(result.system, result.alpha, result.preserve, seconds=self._seconds_for_a_list)
        return _listed(map(braces, found), found.complete)

    def _confused_pairs(self) -> list[str]:
        return [table_html(self.result.loss.pairs(MOST_ROWS, printed=True), self.result.loss.lost)]

    @property
    def _uses_cuts(self) -> bool:
        system = self.result.system
        return bool(attributes_cut(system, range(len(system.names)), self.kind, self.cuts))

    def _rules(self) -> list[str]:
        rules = rules_of(self.result.system, self.kind, self.result.alpha, self.cuts, seconds=self._seconds_for_a_list)
        return [rules._repr_html_()]

    def _dominance(self) -> list[str]:
        if isinstance(self.dominance, Dominance):
            return dominance_section(self.dominance)
        return dominance_section(dominance_of(self.result.system, seconds=self._seconds_for_a_list))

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
        return [drawn(plot.alpha_map(mapped, result.alpha)), table_html(mapped.table())]

    def _live(self) -> list[str]:
        result = self.result
        if len(result.system) > MOST_OBJECTS:
            return [paragraphs([tr("The live figure is drawn for up to {most} objects.", most=MOST_OBJECTS)])]
        return [drawn(plot.live(result.system, result.alpha, scale=result.optimal_scale))]

    def _advice(self) -> list[str]:
        result = self.result
        # With these settings as its own, the advice is set beside this answer and no other.
        found = recommend(result.with_settings)
        tables = [found.held_out(), found.attributes(printed=True), found.side_by_side(result.alpha)]
        if result.system.raters:
            tables.append(raters(result.system, printed=True))
        shown = [table_html(table) for table in tables if len(table)]
        if not found.is_supported:
            return [found._repr_html_(), *shown]
        scores = evidence(found.system, scale=found.scales, seed=result.seed)
        figures = [drawn(plot.prices(found)), drawn(plot.evidence(scores, found.alpha))]
        return [found._repr_html_(), figures[0], *shown, figures[1], found.steps._repr_html_()]


def _in_time(make: Callable[[], list[str]], budget: Budget) -> list[str]:
    try:
        with budget.enforced():
            return make()
    except OutOfTimeError:
        return [paragraphs([tr("This part is left out, because the report reached its time budget.")])]
    except RoughvizError as refusal:
        return [paragraphs([str(refusal)])]


def _listed(items: Iterable[str], complete: bool) -> list[str]:
    cut_short = "" if complete else tr("The list was cut short, so there may be more.")
    return [paragraphs([listing(items, _MOST_LISTED), cut_short])]
