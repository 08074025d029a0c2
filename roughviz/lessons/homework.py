"""A classical decision table with questions for a whole course. Each answer is a set, marked by its definition."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from itertools import combinations

import numpy as np

from roughviz.explain.reduction.analysis import analyze
from roughviz.explain.reduction.lists import reducts
from roughviz.explain.reduction.verdict import check
from roughviz.explain.rules.conditions import cell_condition
from roughviz.explain.sets.approximation import approximate
from roughviz.lessons.exercises import check_sizes
from roughviz.model import limits
from roughviz.model.cells import Cells
from roughviz.model.errors import RoughvizError
from roughviz.model.system import Attribute, Decision, System, check_seed
from roughviz.model.words import braces, listing
from roughviz.theory.relations import similar

TERMS = {
    "Class [x]": "On some attributes B, the objects that have the same values as x on all of B.",
    "Lower approximation": "Of a set X: the objects whose class lies wholly inside X.",
    "Upper approximation": "Of a set X: the objects whose class has at least one member in X.",
    "Discernibility matrix": "For two objects with different decisions, the attributes on which they differ.",
    "Reduct": "A set of attributes that leaves the same objects certain as all attributes do, and from which none can "
    "be dropped. An object is certain when its whole class has one decision.",
    "Minimal certain rule": "Every object that meets its conditions has its decision, and no condition can be dropped.",
}
_TRIES = 5_000
_MOST_OBJECTS, _MOST_ATTRIBUTES = 30, 10


@dataclass(frozen=True)
class Problem:
    question: str
    options: tuple[str, ...]
    """The objects or attributes that an answer is made of."""
    answer: tuple[str, ...]
    """One right answer."""
    working: str
    fault: Callable[[Collection[str]], str]
    """What is wrong with an answer. It is empty for a right one."""

    def mark(self, given: Collection[str]) -> tuple[bool, str]:
        if strays := [name for name in given if name not in self.options]:
            return False, f"Not yet. Choose from {listing(self.options)}, not {listing(strays)}."
        fault = self.fault(given)
        return not fault, f"Not yet. {fault}" if fault else "Right."


def table_exercise(seed: int = 1, objects: int = 6, attributes: int = 3) -> System:
    """A consistent decision table with two or more reducts, and with a boundary on its first two attributes."""
    check_sizes(objects=objects, attributes=attributes)
    random = np.random.default_rng([check_seed(seed), objects, attributes])
    for _ in range(_TRIES):
        *columns, labels = random.integers(0, [[3]] * attributes + [[2]], (attributes + 1, objects)).tolist()
        system = System(
            tuple(f"x{n}" for n in range(1, objects + 1)),
            tuple(Attribute(f"a{n}", Cells.of([{v: 1} for v in column])) for n, column in enumerate(columns, 1)),
            Decision("d", tuple("yes" if label else "no" for label in labels)),
            title=f"Decision table {seed}",
        )
        if len(set(labels)) == 2 and analyze(system).dependency == 1 and len(found := reducts(system)) > 1:
            regions = approximate(similar(system, attributes=system.names[:2]), "yes")
            if regions.lower and regions.boundary and max(map(len, found)) > 1:
                return system
    raise RoughvizError("This seed gives no good exercise of these sizes. Try another.")


def _by_members(question: str, reasons: dict[str, tuple[bool, str]]) -> Problem:
    """For each option, whether it belongs, and why."""

    def fault(given: Collection[str]) -> str:
        wrong = ((name, belongs, why) for name, (belongs, why) in reasons.items() if belongs != (name in given))
        return next(
            (f"{name} {'belongs' if belongs else 'does not belong'}, as {why}." for name, belongs, why in wrong), ""
        )

    working = " ".join(f"{name}: {why}." for name, (_, why) in reasons.items())
    return Problem(question, tuple(reasons), tuple(name for name in reasons if reasons[name][0]), working, fault)


def _reduct_fault(system: System, given: Collection[str]) -> str:
    verdict = check(system, tuple(given), 1)
    return "" if verdict.is_reduct else verdict.sentence


def _rule_fault(system: System, x: int, given: Collection[str]) -> str:
    labels = system.need_decision("A rule").labels

    def against(names: Collection[str]) -> list[str]:
        members = similar(system, attributes=names).class_of(system.objects[x])
        return [name for name in members if labels[system.object_index(name)] != labels[x]]

    if others := against(given):
        return f"The rule is not certain: it also matches {listing(others)}, with another decision."
    spare = [name for name in given if not against([other for other in given if other != name])]
    return f"The rule is certain but not minimal: {listing(spare, last='or')} can be dropped." if spare else ""


def homework(system: System) -> list[Problem]:
    """Questions on a class, both approximations, the discernibility matrix, a reduct and a rule.

    >>> homework(table_exercise(seed=1))[0].mark([])[0]
    False
    """
    limits.at_most(_MOST_OBJECTS, len(system), "objects for homework")
    limits.at_most(_MOST_ATTRIBUTES, len(system.names), "attributes for homework")
    decision, some, table = system.need_decision("Homework"), system.names[:2], system.table()
    relation, label, on = similar(system, attributes=some), decision.classes[-1], f"on {braces(some)}"
    regions, x = approximate(relation, label), int(np.argmax(relation.sizes))
    name, members = system.objects[x], system.objects_at(np.flatnonzero(regions.in_target))
    y = int(np.argmax(decision.codes != decision.codes[x]))
    classes = {other: relation.class_of(other) for other in system.objects}
    values = {other: ", ".join(row[: len(some)]) for other, *row in table.itertuples()}
    in_class = {o: (o in classes[name], f"it has ({values[o]}) and {name} has ({values[name]})") for o in classes}
    of_x, lower, upper = f"X = {braces(members)}, the objects with {decision.name} = {label}, {on}", {}, {}
    for other, found in classes.items():
        inside, meets = other in regions.lower, other in regions.upper
        lower[other] = inside, f"its class {braces(found)} {'lies' if inside else 'does not lie'} inside X"
        upper[other] = meets, f"its class {braces(found)} has {'a' if meets else 'no'} member in X"
    differ = {
        a: (
            not similar(system, attributes=a).matrix()[x, y],
            f"the values are {table[a].iloc[x]} and {table[a].iloc[y]}",
        )
        for a in system.names
    }
    every = reducts(system)
    subsets = (subset for size in range(len(system.names) + 1) for subset in combinations(system.names, size))
    problems = [
        _by_members(f"Give the class [{name}] {on}.", in_class),
        _by_members(f"Give the lower approximation of {of_x}.", lower),
        _by_members(f"Give the upper approximation of {of_x}.", upper),
        _by_members(f"Give the entry of the discernibility matrix for {name} and {system.objects[y]}.", differ),
        Problem(
            "Give one reduct.",
            system.names,
            every[0],
            f"A reduct holds an attribute of every entry of the matrix, and none can be dropped. "
            f"The reducts: {listing(map(braces, every))}.",
            partial(_reduct_fault, system),
        ),
    ]
    if (shortest := next((subset for subset in subsets if not _rule_fault(system, x, subset)), None)) is not None:
        conditions = " AND ".join(cell_condition(system, system.attribute_index(a), 1, x).text for a in shortest)
        rule = f"IF {conditions or 'anything'} THEN {decision.name} = {decision.labels[x]}"
        question = f"Which attributes of {name}, with its values, make a minimal certain rule for its decision?"
        working = f"{rule} matches no object with another decision, and no shorter rule from {name} is certain."
        problems.append(Problem(question, system.names, shortest, working, partial(_rule_fault, system, x)))
    return problems


def has_homework(system: System) -> bool:
    """A small classical decision table."""
    classical = system.depth == 1 and all(attribute.raw.sizes.max() <= 1 for attribute in system.attributes)
    varied = system.decision is not None and len(system.decision.classes) > 1
    return varied and classical and len(system) <= _MOST_OBJECTS and len(system.names) <= _MOST_ATTRIBUTES
