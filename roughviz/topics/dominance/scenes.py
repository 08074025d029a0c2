"""What a visitor says is better. Her own system keeps it. For a system on offer, the view and its link do."""

import csv
import io
from collections.abc import Sequence
from typing import Any

from roughviz.core.model.cells import Value
from roughviz.core.model.column_orders import orders_from
from roughviz.scenes.view import View
from roughviz.text.errors import RoughvizError
from roughviz.topics.dominance.result.dominance import Dominance, dominance


def _line(name: str, order: Sequence[Value]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow([name, *order])
    return line.getvalue().removesuffix("\r\n")


def _can_change(view: View) -> bool:
    return view.example in view.bench.own and not view.latest.problems


def lower_is_better(view: View) -> list[str]:
    return list(view.system.lower_is_better) if view.lower is None else view.lower


def set_lower_is_better(view: View, names: list[str]) -> None:
    if _can_change(view):
        view.change(lambda draft: draft.with_lower_is_better(names))
    else:
        view.lower = None if set(names) == set(view.system.lower_is_better) else names


def set_order(view: View, name: str, order: Sequence[Value]) -> None:
    if _can_change(view):
        view.change(lambda draft: draft.with_orders({name: order}))
    else:
        view.order = [*(view.order or []), _line(name, order)]


def options(view: View) -> dict[str, Any]:
    """Those of `dominance`."""
    return {
        "lower_is_better": view.lower,
        "attributes": view.attributes,
        "scale": view.scale,
        "decision": not view.without_decision,
    }


def for_the_report(view: View) -> Dominance | None:
    """What the page shows, if the visitor is there or has said what is better."""
    if view.page != "dominance" and view.lower is None and not view.order:
        return None
    try:
        return dominance(view.system.with_order(orders_from(view.system, view.order or [])), **options(view))
    except RoughvizError:
        return None
