"""What a visitor says is better. Her own system keeps it. For a system on offer, the view and its link do."""

import csv
import io
from collections.abc import Sequence
from typing import Any

from roughviz.core.model.cells import Value
from roughviz.scenes import commands
from roughviz.scenes.view import View
from roughviz.topics.record import Wanted


def _can_change(view: View) -> bool:
    return view.example in view.bench.own and not view.latest.problems


def lower_is_better(view: View) -> list[str]:
    return list(view.system.lower_is_better) if view.lower is None else view.lower


def set_lower_is_better(view: View, names: list[str]) -> None:
    if _can_change(view):
        commands.change(view, lambda draft: draft.with_lower_is_better(names))
    else:
        view.lower = None if set(names) == set(view.system.lower_is_better) else names


def set_order(view: View, name: str, order: Sequence[Value]) -> None:
    if _can_change(view):
        commands.change(view, lambda draft: draft.with_orders({name: order}))
    else:
        line = io.StringIO()
        csv.writer(line).writerow([name, *order])
        view.order = [*(view.order or []), line.getvalue().removesuffix("\r\n")]


def options(view: View) -> dict[str, Any]:
    """Those of `dominance`."""
    return {
        "lower_is_better": view.lower,
        "attributes": view.attributes,
        "scale": view.scale,
        "decision": not view.without_decision,
    }


def for_the_report(view: View) -> Wanted:
    """What the page shows, if the visitor is there or has said what is better."""
    if view.page != "dominance" and view.lower is None and not view.order:
        return {}
    return {"dominance": (view.order or [], options(view))}
