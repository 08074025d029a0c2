"""The orders of a system's columns, and how one column's order reaches the others."""

import csv
from collections.abc import Sequence

from roughviz.core.model.cells import Value
from roughviz.core.model.orders import Order, agree, lacking, spelled_as, usual_order
from roughviz.core.model.system import System
from roughviz.text.errors import unknown
from roughviz.text.language import later


def words_by_column(system: System) -> dict[str, tuple[Value, ...]]:
    """The values of each column that could be given an order, the decision included."""
    columns = {attribute.name: attribute.raw.values for attribute in system.attributes}
    if system.decision:
        columns[system.decision.name] = system.decision.classes
    return {name: values for name, values in columns.items() if any(isinstance(value, str) for value in values)}


def orders_in(system: System) -> dict[str, Order]:
    """The order of each column, the decision included. It is empty where none was given."""
    orders = {attribute.name: attribute.order for attribute in system.attributes}
    if system.decision:
        orders[system.decision.name] = system.decision.order
    return orders


def orders_from(system: System, lines: Sequence[str]) -> dict[str, Order]:
    """Each is a line of CSV: a column's name, and then its words from low to high."""
    columns = words_by_column(system)
    orders = {}
    for line in lines:
        try:
            name, *words = next(csv.reader([line]))
        except csv.Error:
            raise ValueError(line) from None
        if name not in columns:
            raise unknown(later("column of words"), name, columns)
        orders[name] = spelled_as(columns[name], words)
    return orders


def reaching(system: System, name: str, order: Sequence[Value]) -> dict[str, Order]:
    """What `with_order` takes to set the order of `name`, and of the other columns that use its words.

    It reaches a column that uses all or some of the words. It reaches one with further words only if a common scale
    says where they go. A column that has an order of its own keeps it. One whose order came from that of `name`
    follows, also when the order is taken away.
    """
    before = orders_in(system)
    if name not in before:
        raise unknown(later("attribute"), name, before)
    reached = {name: tuple(order)}
    for other, values in words_by_column(system).items():
        if other == name or before[other] not in ((), _carried_over(before[name], values)):
            continue
        new = _carried_over(order, values)
        if new or (before[other] and not order):
            reached[other] = new
    return reached


def _carried_over(order: Sequence[Value], values: Sequence[Value]) -> Order:
    """One column's order for the values of another, or none."""
    spelled = spelled_as(values, order)
    further = lacking(values, order)
    if not further:
        return spelled
    if len(values) - len(further) < 2:
        return ()
    usual = usual_order([*spelled, *further])
    for wider in (usual, usual[::-1]):
        if agree(wider, spelled):
            return wider
    return ()
