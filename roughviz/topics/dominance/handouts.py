"""Dominance in the report, on the command line, and at the head of a download.

The JSON object gains `dominance` (`lower_is_better`, `undominated`, `quality`, `reducts`, `core`; with a decision also
`unions`, `rules`, `rules_are_smallest`, the count `breaks` and the first 10,000 `breaking_pairs`).
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from roughviz.core.model.column_orders import orders_from, orders_in
from roughviz.core.model.orders import written
from roughviz.core.model.system import System
from roughviz.explain.handouts import Answer, Planned, fields
from roughviz.explain.reduction.analysis import Result
from roughviz.explain.rule import rule_line, rule_values
from roughviz.text.errors import RoughvizError
from roughviz.text.language import tr
from roughviz.text.markup import paragraphs
from roughviz.text.words import braces, names_and_scales
from roughviz.topics.dominance.figures import hasse
from roughviz.topics.dominance.result.dominance import MOST_NAMED, Dominance, dominance
from roughviz.topics.dominance.result.requirements import check_orders, check_size
from roughviz.topics.record import Wanted


def settings(found: Dominance) -> list[str]:
    system = found.system
    labels = [tr("lower is better: {names}", names=braces(system.lower_is_better))]
    labels += [f"{name}: {written(order)}" for name, order in orders_in(system).items() if order]
    if system.decision and not found.has_decision:
        labels.append(tr("without the decision"))
    return labels


def prepare(system: System, wanted: Wanted) -> System:
    if wanted["lower_is_better"]:
        system = system.with_lower_is_better(filter(None, wanted["lower_is_better"]))
    if wanted["dominance"]:
        check_size(system, system.choose())
        check_orders(system, system.choose(), with_decision=True)
    return system


def sections(result: Result, wanted: Wanted, seconds: float) -> Iterator[Planned]:
    system = result.system
    given = wanted.get("dominance")
    if isinstance(given, tuple):  # a view's orders and options, which may not be enough for an answer
        orders, options = given
        given = None
        with suppress(RoughvizError):
            given = dominance(system.with_order(orders_from(system, orders)), **options)
    if given or system.lower_is_better:
        yield Planned(tr("Who is better?"), partial(_section, system, given, seconds))


def _section(system: System, given: object, seconds: float) -> list[Any]:
    found = given if isinstance(given, Dominance) else dominance(system, seconds=seconds)
    definition = tr(
        "One object dominates another if it is at least as good on every attribute. The cone D⁺ holds what dominates "
        "an object, and D⁻ what it dominates. In the diagram, a line leads down from the better object."
    )
    used = tr("on {attributes}", attributes=names_and_scales(found.system.named(found.choice)))
    return [
        paragraphs([definition, "; ".join([used, *settings(found)])]),
        hasse(found),
        found._repr_html_(),
    ]


def answers(result: Result, wanted: Wanted) -> Iterator[Answer]:
    if not wanted["dominance"]:
        return
    found = dominance(result.system)
    lines = found.summary()
    for title, lower, upper in found.union_table(MOST_NAMED).itertuples():
        lines.append("  " + tr("{union}: lower {lower}, upper {upper}", union=title, lower=lower, upper=upper))
    values = {
        "lower_is_better": found.system.lower_is_better,
        **fields(found, "undominated", "quality", "reducts", "core"),
    }
    if found.has_decision:
        lines += [found.about_rules(), *(f"  {rule_line(rule)}" for rule in found.rules)]
        values |= fields(found, "breaks", "rules_are_smallest")
        values["breaking_pairs"] = found.breaking_pairs()
        values["unions"] = [fields(union, "decision", "upward", "lower", "upper") for union in found.unions]
        values["rules"] = [rule_values(rule, "upward") for rule in found.rules]
    yield Answer({"dominance": values}, ["", *lines], found.reducts.complete)
