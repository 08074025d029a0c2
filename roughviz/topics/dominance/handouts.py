"""Dominance in the report, on the command line, and at the head of a download."""

from typing import Any

from roughviz import plot
from roughviz.core.model.column_orders import orders_in
from roughviz.core.model.orders import written
from roughviz.hosts.handouts.page import drawn
from roughviz.hosts.handouts.stamp import stamp_of
from roughviz.text.language import tr
from roughviz.text.markup import paragraphs
from roughviz.text.words import braces, names_and_scales
from roughviz.topics.dominance import words as wording
from roughviz.topics.dominance.result.dominance import Dominance


def _settings(found: Dominance) -> list[str]:
    system = found.system
    labels = [tr("lower is better: {names}", names=braces(system.lower_is_better))]
    labels += [f"{name}: {written(order)}" for name, order in orders_in(system).items() if order]
    if system.decision and not found.has_decision:
        labels.append(tr("without the decision"))
    return labels


def dominance_stamp(found: Dominance) -> str:
    return stamp_of(found.system, *_settings(found))


def dominance_section(found: Dominance) -> list[str]:
    definition = tr(
        "One object dominates another if it is at least as good on every attribute. The cone D⁺ holds what dominates "
        "an object, and D⁻ what it dominates. In the diagram, a line leads down from the better object."
    )
    used = tr("on {attributes}", attributes=names_and_scales(found.system.named(found.choice)))
    return [
        paragraphs([definition, "; ".join([used, *_settings(found)])]),
        drawn(plot.hasse(found)),
        found._repr_html_(),
    ]


def dominance_lines(found: Dominance) -> list[str]:
    lines = wording.summary(found)
    for union in found.unions:
        blanks = {"union": union.title, "lower": wording.some(union.lower), "upper": wording.some(union.upper)}
        lines.append("  " + tr("{union}: lower {lower}, upper {upper}", **blanks))
    if found.has_decision:
        lines.append(wording.about_rules(found))
    for rule in found.rules:
        lines.append("  " + tr("{rule} (support {support:,})", rule=rule, support=rule.support))
    return lines


def dominance_values(found: Dominance) -> dict[str, Any]:
    def fields(record: object, *names: str) -> dict[str, Any]:
        return {name: getattr(record, name) for name in names}

    values = {
        "lower_is_better": found.system.lower_is_better,
        **fields(found, "undominated", "quality", "reducts", "core"),
    }
    if found.has_decision:
        values |= fields(found, "breaks", "rules_are_smallest")
        values["breaking_pairs"] = found.breaking_pairs()
        values["unions"] = [fields(union, "decision", "upward", "lower", "upper") for union in found.unions]
        values["rules"] = [fields(rule, "conditions", "decision", "upward", "support") for rule in found.rules]
    return values
