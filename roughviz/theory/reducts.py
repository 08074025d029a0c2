"""Reducts and the core, by their definitions. Wang, Wu and Xie (2023), Definition 15."""

from collections.abc import Sequence
from itertools import product

from roughviz.model.choice import Choice
from roughviz.model.progress import tracked
from roughviz.theory.question import Question

AllowedScales = Sequence[tuple[int, ...]]
"""For each attribute, the scales that it may take: from the finest to 0, which drops it."""


def spare_attributes(question: Question, choice: Choice) -> list[int]:
    return [attribute for attribute in choice.attributes if question.passes(choice.without(attribute))]


def is_reduct(question: Question, choice: Choice) -> bool:
    """It confuses no pair, and no attribute can go."""
    return question.passes(choice) and not spare_attributes(question, choice)


def core(question: Question, offered: Choice, within: Choice) -> Choice:
    """What all reducts share: the attributes without which the rest of `offered` fails.

    `within` is any choice that passes. It holds the whole core, so no other attribute needs a test.
    """
    tested = tracked(within.attributes, "Finding the core")
    return offered.only([attribute for attribute in tested if not question.passes(offered.without(attribute))])


def lattice(rungs: AllowedScales) -> dict[Choice, list[Choice]]:
    """Every choice, with those that are one rung weaker. There are exponentially many."""
    return {
        choice: [choice.setting(a, rungs[a][rungs[a].index(choice[a]) + 1]) for a in choice.attributes]
        for choice in map(Choice, product(*rungs))
    }


def minimal_choices(question: Question, rungs: AllowedScales) -> list[Choice]:
    """Those that pass, while none that is one rung weaker does."""
    weaker = lattice(rungs)
    passing = {choice for choice in weaker if question.passes(choice)}
    return [choice for choice in weaker if choice in passing and passing.isdisjoint(weaker[choice])]


def smallest_first(choice: Choice) -> tuple[int, list[int], Choice]:
    """The order of a list of answers."""
    return len(choice.attributes), choice.attributes, choice
