"""Costs as a link and the command line spell them: NAME=10,4."""

from collections.abc import Iterable, Mapping, Sequence

from roughviz.core.model.notation import as_number, tidy
from roughviz.core.model.system import System
from roughviz.explain.reduction.cheapest import checked_costs
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later
from roughviz.text.words import quoted


def cost_from(name: str, text: str) -> float:
    cost = as_number(text.strip())
    if cost is None:
        raise RoughvizError(
            later("The cost of {name} must be a positive number, not {found}.", name=name, found=quoted(text))
        )
    return cost


def costs_from(system: System, lines: Iterable[str] | None) -> dict[str, tuple[float, ...]]:
    """For each attribute that is named, its cost at each of its scales."""
    given = {}
    for line in lines or ():
        name, equals, texts = line.rpartition("=")
        if not equals:
            raise RoughvizError(later("Write a cost as NAME=10,4, and not as {found}.", found=quoted(line)))
        given[name] = [cost_from(name, text) for text in texts.split(",")]
    return {name: by_scale for name, by_scale in checked_costs(system, given).items() if name in given}


def cost_lines(costs: Mapping[str, Sequence[float]]) -> list[str]:
    """An attribute that costs 1 throughout needs none."""
    return [
        f"{name}={','.join(str(tidy(cost)) for cost in by_scale)}"
        for name, by_scale in costs.items()
        if set(by_scale) != {1}
    ]
