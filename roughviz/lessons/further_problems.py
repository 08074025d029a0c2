"""Questions on value reducts, fuzzy memberships and dominance."""

from collections.abc import Collection, Iterator
from functools import partial

import numpy as np

from roughviz.core.theory.relations import similar
from roughviz.explain.problem import Problem, Reason, Setting, by_members
from roughviz.explain.similarity.matrices import similarity
from roughviz.text.language import tr
from roughviz.text.words import braces, listing, number, sentences
from roughviz.topics.dominance.result.dominance import Dominance, dominance
from roughviz.topics.dominance.result.requirements import unordered
from roughviz.topics.dominance.words import about_directions
from roughviz.topics.fuzzy.result import fuzzy_approximate
from roughviz.topics.rules.result.value_reducts import ValueReducts


def on_value_reducts(setting: Setting) -> Iterator[Problem]:
    """They are about the first object that has both a core value and a choice of value reducts, if any has."""
    system = setting.system
    found = ValueReducts(similar(system))
    name = max(system.objects, key=lambda one: (len(found.of(one)) > 1, bool(found.core_of(one))))
    core = found.core_of(name)
    reasons = {}
    for attribute in system.names:
        if attribute in core:
            why = tr(
                "Without {attribute}, the class of {x} takes in {y}, whose decision is new to it.",
                attribute=attribute,
                x=name,
                y=core[attribute],
            )
        else:
            why = tr("Without {attribute}, the class of {x} holds the same decisions.", attribute=attribute, x=name)
        reasons[attribute] = Reason(attribute in core, why)
    yield by_members(tr("Give the attributes that hold the core values of {x}.", x=name), reasons)
    reducts = found.of(name)
    working = tr("The value reducts of {x}: {reducts}.", x=name, reducts=listing(map(braces, reducts)))
    fault = partial(_value_reduct_fault, reducts)
    yield Problem(tr("Give one value reduct of {x}.", x=name), system.names, reducts[0], working, fault)


def _value_reduct_fault(reducts: list[tuple[str, ...]], given: Collection[str]) -> str:
    inside = next((reduct for reduct in reducts if set(reduct) <= set(given)), None)
    if inside is None:
        return tr("On these attributes, the class holds a decision that it does not hold on all attributes.")
    spare = [name for name in given if name not in inside]
    return tr("It is not minimal: {spare} can be dropped.", spare=listing(spare)) if spare else ""


def _two_places(value: float) -> str:
    return number(value, 2)


def on_memberships(setting: Setting) -> Iterator[Problem]:
    """The lower one of a member of X, and the upper one of another object. Each is the nearest to a half."""
    system = setting.system
    found = fuzzy_approximate(system, setting.members, setting.attributes)
    sims = similarity(system, setting.attributes).to_numpy()
    inside = np.flatnonzero(found.in_target)
    outside = np.flatnonzero(~found.in_target)
    if not len(inside) or not len(outside):
        return
    about = {"set": setting.the_set, "attributes": braces(setting.attributes)}

    def asked(question: str, x: int, membership: float, working: str) -> Problem:
        answer = _two_places(membership)
        options = tuple(dict.fromkeys(map(_two_places, sorted([*sims[x], *(1 - sims[x])]))))
        return Problem(question, options, (answer,), working, partial(_number_fault, answer, working), True)

    x = int(inside[np.abs(found.lower[inside] - 0.5).argmin()])
    y = int(outside[sims[x, outside].argmax()])
    pair = {"x": system.objects[x], "y": system.objects[y], "sim": _two_places(sims[x, y])}
    question = tr("Give the lower membership of {x} in {set}, on {attributes}, to two places.", x=pair["x"], **about)
    working = tr("Outside X, nothing is more like {x} than {y}, with R = {sim}. The membership is 1 − R.", **pair)
    yield asked(question, x, found.lower[x], working)

    x = int(outside[np.abs(found.upper[outside] - 0.5).argmin()])
    y = int(inside[sims[x, inside].argmax()])
    pair = {"x": system.objects[x], "y": system.objects[y], "sim": _two_places(sims[x, y])}
    question = tr("Give the upper membership of {x} in {set}, on {attributes}, to two places.", x=pair["x"], **about)
    working = tr("In X, nothing is more like {x} than {y}, with R = {sim}. The membership is R.", **pair)
    yield asked(question, x, found.upper[x], working)


def _number_fault(answer: str, working: str, given: Collection[str]) -> str:
    if len(given) != 1:
        return tr("Choose one number.")
    return "" if answer in given else working


def on_dominance(setting: Setting) -> Iterator[Problem]:
    """Attributes and a decision that have no order are left out, unless no attribute has one."""
    system = setting.system
    left_out = unordered(system, system.choose(), with_decision=True)
    ordered = [name for name in system.names if name not in left_out] or None
    with_decision = system.decision is not None and system.decision.name not in left_out
    found = dominance(system, attributes=ordered, decision=with_decision)
    on = braces(found.attributes)
    directions = about_directions(found)
    x = min(system.objects, key=lambda one: abs(len(found.dominating(one)) - len(system) / 2))
    question = tr("Give the objects that dominate {x} on {attributes}.", x=x, attributes=on)
    yield by_members(sentences(question, directions), {y: _why_it_dominates(found, y, x) for y in system.objects})
    question = tr("Give the undominated objects on {attributes}.", attributes=on)
    yield by_members(sentences(question, directions), {y: _why_undominated(found, y) for y in system.objects})
    if not with_decision or not found.unions:
        return
    union = max((one for one in found.unions if one.upward), key=lambda one: bool(one.boundary))
    reasons = {}
    for y in system.objects:
        blanks = {"x": y, "cone": braces(found.dominating(y))}
        if y in union.lower:
            reasons[y] = Reason(True, tr("The objects that dominate {x}, {cone}, all lie in the union.", **blanks))
        else:
            reasons[y] = Reason(False, tr("Of the objects that dominate {x}, {cone}, not all lie in it.", **blanks))
    question = tr(
        "Give the lower approximation of the union “{union}” on {attributes}: each object that only members dominate.",
        union=union.title,
        attributes=on,
    )
    yield by_members(sentences(question, directions), reasons)


def _why_it_dominates(found: Dominance, y: str, x: str) -> Reason:
    if y == x:
        return Reason(True, tr("{x} dominates itself.", x=x))
    if y in found.dominating(x):
        return Reason(True, tr("{y} is at least as good as {x} on every attribute.", y=y, x=x))
    alone = (dominance(found.system, attributes=name, decision=False) for name in found.attributes)
    failed = next(one for one in alone if y not in one.dominating(x)).attributes[0]
    return Reason(False, tr("{y} is not at least as good as {x} on {attribute}.", y=y, x=x, attribute=failed))


def _why_undominated(found: Dominance, x: str) -> Reason:
    better = [y for y in found.dominating(x) if y not in found.dominated(x)]
    if better:
        return Reason(False, tr("{y} dominates {x}, and {x} does not dominate {y}.", y=better[0], x=x))
    return Reason(True, tr("{x} dominates all that dominate it.", x=x))
