"""Reducts and the core, by their definitions. Wang, Wu and Xie (2023), Definition 15."""

from collections.abc import Sequence
from itertools import product
from typing import TypeAlias

from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import tracked
from roughviz.core.theory.question import Question
from roughviz.text.language import later

AllowedScales: TypeAlias = Sequence[tuple[int, ...]]
"""For each attribute, the scales that it may take: from the finest to 0, which drops it."""


def spare_attributes(question: Question, choice: Choice) -> list[int]:
    """Those that could each go."""
    tested = tracked(choice.attributes, later("Checking the answer"))
    return [attribute for attribute in tested if question.passes(choice.without(attribute))]


def too_fine_attributes(question: Question, choice: Choice) -> list[int]:
    """Those that could each go to their next scale."""
    has_coarser = [a for a in choice.attributes if choice[a] < question.system.depths[a]]
    tested = tracked(has_coarser, later("Checking the answer"))
    return [a for a in tested if question.passes(choice.setting(a, choice[a] + 1))]


def is_reduct(question: Question, choice: Choice) -> bool:
    """It confuses no pair, and no attribute can go."""
    return question.passes(choice) and not spare_attributes(question, choice)


def core(question: Question, offered: Choice, within: Choice) -> Choice:
    """What all reducts share: the attributes without which the rest of `offered` fails.

    `within` is any choice that passes. It holds the whole core, so no other attribute needs a test.
    """
    tested = tracked(within.attributes, later("Finding the core"))
    return offered.only([attribute for attribute in tested if not question.passes(offered.without(attribute))])


def lattice(allowed: AllowedScales) -> dict[Choice, list[Choice]]:
    """Every choice, with those that are one step weaker. There are exponentially many."""
    choices = map(Choice, product(*allowed))
    return {choice: _one_step_weaker(choice, allowed) for choice in choices}


def _one_step_weaker(choice: Choice, allowed: AllowedScales) -> list[Choice]:
    weaker = []
    for attribute in choice.attributes:
        scales = allowed[attribute]
        next_scale = scales[scales.index(choice[attribute]) + 1]
        weaker.append(choice.setting(attribute, next_scale))
    return weaker


def minimal_choices(question: Question, allowed: AllowedScales) -> list[Choice]:
    """Those that pass, while none that is one step weaker does."""
    weaker = lattice(allowed)
    passing = set(filter(question.passes, weaker))
    return [choice for choice in weaker if choice in passing and passing.isdisjoint(weaker[choice])]


def smallest_first(choice: Choice) -> tuple[int, list[int], Choice]:
    """The order of a list of answers."""
    return len(choice.attributes), choice.attributes, choice
