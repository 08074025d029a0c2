"""What dominance needs of a system: orders, and a size within its limits."""

import numpy as np

from roughviz.core.model import limits
from roughviz.core.model.choice import Choice
from roughviz.core.model.column_orders import words_by_column
from roughviz.core.model.system import System
from roughviz.text.deferred import later_listing, later_sentences
from roughviz.text.errors import RoughvizError
from roughviz.text.hosts import by_host
from roughviz.text.language import Words, later, latern

MOST_OBJECTS = 5_000
MOST_ATTRIBUTES = 50
MOST_VALUES = 250_000
"""Equal values in one cell count once."""


def unordered(system: System, choice: Choice, with_decision: bool) -> list[str]:
    """The chosen attributes, and then the decision, whose values are only labels."""
    names = []
    for position in choice.attributes:
        attribute = system.attributes[position]
        if attribute.raw.values and (attribute.nominal or not attribute.is_ordered):
            names.append(attribute.name)
    decision = system.decision
    if with_decision and decision and not decision.order and decision.name in words_by_column(system):
        names.append(decision.name)
    return names


def lack_of_order(names: list[str]) -> Words:
    return latern(
        "Dominance needs to know which values are better, but {names} has no order.",
        "Dominance needs to know which values are better, but {names} have no order.",
        len(names),
        names=later_listing(names),
    )


def check_size(system: System, choice: Choice) -> None:
    limits.at_most(MOST_OBJECTS, len(system), later("objects for dominance"))
    limits.at_most(MOST_ATTRIBUTES, len(choice.attributes), later("attributes for dominance"))
    values = sum(int(scale.cells.counts.nnz) for scale in system.scales_in(choice))
    limits.at_most(MOST_VALUES, values, later("values for dominance"))


def check_orders(system: System, choice: Choice, with_decision: bool) -> None:
    if names := unordered(system, choice, with_decision):
        advice = by_host(
            later("Give an order with system.with_order, or leave a column out with attributes= or decision=False."),
            later("Give an order with --order, or leave a column out with --ignore."),
            later("Give an order, or leave the column out, on the page “Who is better?”."),
        )
        raise RoughvizError(later_sentences(lack_of_order(names), advice))
    for position, scale in zip(choice.attributes, system.scales_in(choice), strict=True):
        if np.any(np.diff(scale.level_of) < 0):
            raise RoughvizError(
                later(
                    "For dominance, a scale may only merge neighbours, but scale {scale} of {name} merges others.",
                    scale=choice[position],
                    name=system.names[position],
                )
            )
