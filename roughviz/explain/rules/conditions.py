"""Conditions as people write them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from roughviz.model.cells import Value
from roughviz.model.system import System
from roughviz.theory.conditions import Cut, LikeCell, Test
from roughviz.theory.similarities import similarities_in


@dataclass(frozen=True)
class Condition:
    attribute: str
    scale: int
    """It is 0 for a cut, which is on the raw values."""
    operator: str
    """One of =, ≈, < and ≥."""
    value: Value
    """A cut, or a cell in the paper's notation."""
    text: str

    def __str__(self) -> str:
        return self.text


def cell_condition(system: System, attribute: int, scale: int, example: int) -> Condition:
    name, rung = system.names[attribute], system.ladders[attribute][scale - 1]
    cell, is_single = system.cell(example, attribute, scale), system.attributes[attribute].raw.sizes[example] == 1
    is_exact = is_single and (
        system.similarity == System.similarity or similarities_in(system).similarity.all_or_nothing(rung)
    )
    is_interval = is_single and rung.intervals and not getattr(rung.binning, "labels", ())
    bounds = re.fullmatch(r"\[(.+), (.+)\)|([<≥])(.+)", cell) if is_interval else None
    if bounds and is_exact:
        text = f"{bounds[1]} ≤ {name} < {bounds[2]}" if bounds[1] else f"{name} {bounds[3]} {bounds[4]}"
    else:
        text = f"{name} {'=' if is_exact else '≈'} {f'{{{cell}}}' if bounds else cell}"
    return Condition(name, scale, "=" if is_exact else "≈", cell, text)


def condition_of(system: System, test: Test) -> Condition:
    if isinstance(test, LikeCell):
        return cell_condition(system, test.attribute, test.scale, test.example)
    name, operator = system.names[test.attribute], "<" if test.below else "≥"
    return Condition(name, 0, operator, test.at, f"{name} {operator} {test.at}")


def conjunction(system: System, tests: Sequence[Test]) -> str:
    """Two cuts on one attribute are shown as one interval."""
    texts = []
    for test in tests:
        cuts = [other for other in tests if isinstance(other, Cut) and other.attribute == test.attribute]
        if len(cuts) == 2 and cuts[0].below != cuts[1].below:
            low, high = sorted(cuts, key=lambda cut: cut.below)
            texts.append(f"{low.at} ≤ {system.names[test.attribute]} < {high.at}")
        else:
            texts.append(condition_of(system, test).text)
    return " AND ".join(dict.fromkeys(texts)) or "anything"
