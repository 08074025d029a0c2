"""Typing and pasting costs."""

from collections.abc import Sequence

from roughviz.explain.reduction.cheapest import checked_costs
from roughviz.explain.reduction.cost_lines import cost_from, cost_lines, costs_from
from roughviz.scenes.view import View
from roughviz.text.errors import RoughvizError, several


def enter(view: View, attribute: int, scale: int, text: str) -> None:
    """One cost, or a block as a spreadsheet copies it. A row that is refused leaves the others as they are."""
    system = view.system
    costs = checked_costs(system, costs_from(system, view.costs))
    refusals = []
    for name, line in zip(system.names[attribute:], text.splitlines() or [""], strict=False):
        try:
            row = {name: _changed(name, costs[name], scale, line.rstrip("\t").split("\t"))}
            checked_costs(system, row)  # as a link will check it
            costs = checked_costs(system, costs | row)
        except RoughvizError as refusal:
            refusals.append(refusal.words)
    if refusals:
        view.notices.append(several(refusals))
    view.costs = cost_lines(costs) or None
    view.note_costs()


def _changed(name: str, before: Sequence[float], first: int, texts: list[str]) -> tuple[float, ...]:
    """Coarser scales that cost the same go along, so that a row can be typed from left to right."""
    costs = list(before)
    for start, text in zip(range(first - 1, len(costs)), texts, strict=False):
        costs[start:] = [cost_from(name, text) if old == before[start] else old for old in before[start:]]
    return tuple(costs)
