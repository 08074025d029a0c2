"""Questions on a classical decision table, for a whole course. Each answer is a set, marked by its definition."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from roughviz.engine.relation import Relation
from roughviz.explain.reduction.lists import reducts
from roughviz.explain.reduction.matrix import discernibility_matrix
from roughviz.explain.reduction.verdict import check
from roughviz.explain.rules.conditions import all_of, cell_condition, conclusion, decision_of, if_then
from roughviz.explain.sets.approximation import Approximation, approximate
from roughviz.model import limits
from roughviz.model.language import Words, later, tr
from roughviz.model.system import System
from roughviz.model.words import braces, listing, sentences
from roughviz.theory.relations import similar

_MOST_OBJECTS = 30
_MOST_ATTRIBUTES = 10


@dataclass(frozen=True)
class Problem:
    """One question, whose answer is a set.

    Attributes
    ----------
    question
        What is asked.
    options
        The objects or attributes that an answer is made of.
    answer
        One right answer.
    working
        How it is found.
    fault
        A function that says what is wrong with an answer. It gives "" for a right one.
    """

    question: str
    options: tuple[str, ...]
    answer: tuple[str, ...]
    working: str
    fault: Callable[[Collection[str]], str]

    def mark(self, given: Collection[str]) -> tuple[bool, str]:
        """Whether an answer is right, and a reply that says why not.

        Parameters
        ----------
        given
            Some of the `options`, in any order.
        """
        if strays := [name for name in given if name not in self.options]:
            fault = tr("Choose from {options}, not {strays}.", options=listing(self.options), strays=listing(strays))
        else:
            fault = self.fault(given)
        if fault:
            return False, sentences(tr("Not yet."), fault)
        return True, tr("Right.")


def homework(system: System) -> list[Problem]:
    """Questions on a class, both approximations, the discernibility matrix, a reduct and a rule, all at scale 1.

    Parameters
    ----------
    system
        A decision table of up to 30 objects and 10 attributes, such as one from `table_exercise`.

    Examples
    --------
    >>> from roughviz import table_exercise
    >>> homework(table_exercise(seed=1))[0].mark([])[0]
    False
    """
    limits.at_most(_MOST_OBJECTS, len(system), later("objects for homework"))
    limits.at_most(_MOST_ATTRIBUTES, len(system.names), later("attributes for homework"))
    decision = system.need_decision(later("Homework"))
    if system.depth > 1:
        system = system.reduced(1)
    relation = similar(system, attributes=system.names[:2])
    regions = approximate(relation, decision.classes[-1])
    x = int(np.argmax(relation.sizes))
    y = int(np.argmax(decision.codes != decision.codes[x]))
    return [
        _class_problem(relation, x),
        _lower_problem(regions),
        _upper_problem(regions),
        _entry_problem(system, x, y),
        _reduct_problem(system),
        *_rule_problem(system, x),
    ]


def has_homework(system: System) -> bool:
    """A small classical decision table."""
    if system.decision is None or len(system.decision.classes) < 2 or system.depth > 1:
        return False
    if len(system) > _MOST_OBJECTS or len(system.names) > _MOST_ATTRIBUTES:
        return False
    return all(attribute.raw.sizes.max() <= 1 for attribute in system.attributes)


class _Reason(NamedTuple):
    belongs: bool
    why: Words
    """A whole sentence."""


def _by_members(question: str, reasons: Mapping[str, _Reason]) -> Problem:
    """A problem with one right answer, which is settled option by option."""
    answer = tuple(name for name, reason in reasons.items() if reason.belongs)
    working = sentences(*(reason.why for reason in reasons.values()))
    return Problem(question, tuple(reasons), answer, working, partial(_first_fault, reasons))


def _first_fault(reasons: Mapping[str, _Reason], given: Collection[str]) -> str:
    for name, reason in reasons.items():
        if reason.belongs and name not in given:
            return sentences(tr("{name} belongs.", name=name), reason.why)
        if name in given and not reason.belongs:
            return sentences(tr("{name} does not belong.", name=name), reason.why)
    return ""


def _attributes_of(relation: Relation) -> str:
    return braces(relation.system.named(relation.choice))


def _class_problem(relation: Relation, x: int) -> Problem:
    system = relation.system
    name = system.objects[x]
    members = relation.class_of(name)

    def values(y: int) -> str:
        return ", ".join(system.cell(y, attribute, 1) for attribute in relation.choice.attributes)

    reasons = {}
    for y, other in enumerate(system.objects):
        why = later("{y} has ({of_y}), and {x} has ({of_x}).", y=other, of_y=values(y), x=name, of_x=values(x))
        if y == x:
            why = later("{x} is in its own class.", x=name)
        reasons[other] = _Reason(other in members, why)
    return _by_members(
        tr("Give the class [{x}] on {attributes}.", x=name, attributes=_attributes_of(relation)), reasons
    )


def _about_x(regions: Approximation) -> dict[str, str]:
    system = regions.relation.system
    return {
        "members": braces(system.objects_at(np.flatnonzero(regions.in_target))),
        "decision": conclusion(system, len(decision_of(system).classes) - 1),
        "attributes": _attributes_of(regions.relation),
    }


def _lower_problem(regions: Approximation) -> Problem:
    reasons = {}
    for name in regions.relation.system.objects:
        blanks = {"x": name, "members": braces(regions.relation.class_of(name))}
        if name in regions.lower:
            reasons[name] = _Reason(True, later("The class of {x}, {members}, lies inside X.", **blanks))
        else:
            reasons[name] = _Reason(False, later("The class of {x}, {members}, does not lie inside X.", **blanks))
    question = tr(
        "Give the lower approximation of X = {members}, the objects with {decision}, on {attributes}.",
        **_about_x(regions),
    )
    return _by_members(question, reasons)


def _upper_problem(regions: Approximation) -> Problem:
    reasons = {}
    for name in regions.relation.system.objects:
        blanks = {"x": name, "members": braces(regions.relation.class_of(name))}
        if name in regions.upper:
            reasons[name] = _Reason(True, later("The class of {x}, {members}, has a member in X.", **blanks))
        else:
            reasons[name] = _Reason(False, later("The class of {x}, {members}, has no member in X.", **blanks))
    question = tr(
        "Give the upper approximation of X = {members}, the objects with {decision}, on {attributes}.",
        **_about_x(regions),
    )
    return _by_members(question, reasons)


def _entry_problem(system: System, x: int, y: int) -> Problem:
    reasons = {}
    for attribute, name in enumerate(system.names):
        cells = {"first": system.cell(x, attribute, 1), "second": system.cell(y, attribute, 1)}
        why = later("On {attribute}, the values are {first} and {second}.", attribute=name, **cells)
        reasons[name] = _Reason(not similar(system, attributes=name).matrix()[x, y], why)
    first, second = system.objects_at([x, y])
    if discernibility_matrix(system).blank(first, second):  # they need not stay apart, so they have no entry
        question = tr("Give the attributes that tell {x} and {y} apart.", x=first, y=second)
    else:
        question = tr("Give the entry of the discernibility matrix for {x} and {y}.", x=first, y=second)
    return _by_members(question, reasons)


def _reduct_problem(system: System) -> Problem:
    found = reducts(system)
    working = sentences(
        tr("A reduct holds an attribute of every entry of the matrix, and none can be dropped."),
        tr("The reducts: {reducts}.", reducts=listing(map(braces, found))),
    )
    return Problem(tr("Give one reduct."), system.names, found[0], working, partial(_reduct_fault, system))


def _reduct_fault(system: System, given: Collection[str]) -> str:
    verdict = check(system, tuple(given), 1)
    return "" if verdict.is_reduct else verdict.sentence


def _rule_problem(system: System, x: int) -> Iterator[Problem]:
    """There is none for an object that is not certain."""
    if _against(system, x, system.names):
        return
    subsets = (subset for size in range(len(system.names) + 1) for subset in combinations(system.names, size))
    shortest = next(subset for subset in subsets if not _against(system, x, subset))
    conditions = all_of(cell_condition(system, system.attribute_index(name), 1, x).text for name in shortest)
    rule = if_then(conditions, conclusion(system, decision_of(system).codes[x]))
    name = system.objects[x]
    question = tr("Which attributes of {x}, with its values, make a minimal certain rule for its decision?", x=name)
    working = tr(
        "{rule} matches no object with another decision, and no shorter rule from {x} is certain.", rule=rule, x=name
    )
    yield Problem(question, system.names, shortest, working, partial(_rule_fault, system, x))


def _against(system: System, x: int, attributes: Collection[str]) -> list[str]:
    """The objects with another decision than x, which a rule from these values of x would match."""
    labels = decision_of(system).labels
    matched = similar(system, attributes=attributes).class_of(system.objects[x])
    return [name for name in matched if labels[system.object_index(name)] != labels[x]]


def _rule_fault(system: System, x: int, given: Collection[str]) -> str:
    if others := _against(system, x, given):
        return tr("The rule is not certain: it also matches {objects}, with another decision.", objects=listing(others))
    spare = [name for name in given if not _against(system, x, [other for other in given if other != name])]
    if spare:
        return tr("The rule is certain but not minimal: {spare} can be dropped.", spare=listing(spare, last="or"))
    return ""
