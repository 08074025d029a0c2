"""The sentences about dominance."""

from __future__ import annotations

from typing import TYPE_CHECKING

from roughviz.text.language import tr, trn
from roughviz.text.words import braces, listing, number, sentences

if TYPE_CHECKING:
    from roughviz.topics.dominance.result.dominance import Dominance

_MOST_NAMED = 8


def some(names: tuple[str, ...]) -> str:
    return braces(names[:_MOST_NAMED], len(names))


def summary(found: Dominance) -> list[str]:
    quality = [about_quality(found)] if found.has_decision else []
    return [about_directions(found), about_undominated(found), *quality, about_reducts(found)]


def about_directions(found: Dominance) -> str:
    system = found.system
    used = [*found.attributes, system.decision.name] if system.decision and found.has_decision else found.attributes
    lower = [name for name in system.lower_is_better if name in used]
    if not lower:
        return tr("Higher is better everywhere.")
    if len(lower) == len(used):
        return tr("Lower is better everywhere.")
    return tr("Lower is better on {names}, and higher elsewhere.", names=listing(lower, len(lower)))


def about_undominated(found: Dominance) -> str:
    if not found.undominated:
        return tr("No object is undominated, because empty cells let dominance run in a circle.")
    return trn(
        "{names} is undominated.",
        "{names} are undominated.",
        len(found.undominated),
        names=listing(found.undominated, _MOST_NAMED),
    )


def about_cones(found: Dominance, name: str) -> str:
    return f"D⁺({name}) = {some(found.dominating(name))}, D⁻({name}) = {some(found.dominated(name))}"


def about_quality(found: Dominance) -> str:
    share = len(found.consistent) / len(found.system)
    quality = tr(
        "The quality is {consistent:,}/{objects:,} = {share}.",
        consistent=len(found.consistent),
        objects=len(found.system),
        share=number(share),
    )
    if not found.breaks:
        return sentences(quality, tr("No pair breaks the order."))
    ((first, second),) = found.breaking_pairs(1)
    breaks = trn(
        "{count:,} pair breaks the order: {first} dominates {second}, but has a worse decision.",
        "{count:,} pairs break the order. For one, {first} dominates {second}, but has a worse decision.",
        found.breaks,
        first=first,
        second=second,
    )
    return sentences(quality, breaks)


def about_reducts(found: Dominance) -> str:
    blanks = {"reducts": listing(map(braces, found.reducts), 3)}
    count = len(found.reducts)
    if not count:
        listed = tr("No reduct was found in the time allowed.")
    elif found.has_decision:
        listed = trn(
            "The reduct {reducts} keeps the quality.", "The reducts {reducts} keep the quality.", count, **blanks
        )
    else:
        listed = trn(
            "The reduct {reducts} keeps the relation.", "The reducts {reducts} keep the relation.", count, **blanks
        )
    cut_short = tr("The list was cut short, so there may be more.") if count and not found.reducts.complete else ""
    core = tr("The core is {core}.", core=braces(found.core)) if found.core else tr("The core is empty.")
    return sentences(listed, cut_short, core)


def about_rules(found: Dominance) -> str:
    count = len(found.rules)
    if not count:
        return tr("There is no certain rule.")
    if found.rules_are_smallest:
        return trn(
            "The smallest set has {count:,} certain rule.", "The smallest set has {count:,} certain rules.", count
        )
    return trn(
        "A greedy cover has {count:,} certain rule. A smaller set may exist.",
        "A greedy cover has {count:,} certain rules. A smaller set may exist.",
        count,
    )
