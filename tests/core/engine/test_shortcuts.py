"""The engine's shortcuts change nothing: each round ends as it does in the loop that the paper prints."""

import pytest
from helpers import ALPHAS, system_of
from reference import random_table

import roughviz as rv
from roughviz.core.algorithms.backward import algorithm_2, backward
from roughviz.core.algorithms.optimal_scale import at_optimal_scale
from roughviz.core.theory.question import ask


def rounds(facts):
    """What is held, and each round's scores and choice."""
    told = []
    for fact in facts:
        attributes = fact.ranking.attributes if fact.ranking else []
        scores = [round(fact.ranking.value(attribute), 9) for attribute in attributes]
        told.append((type(fact), fact.held, scores, fact.ranking.best if attributes else None))
    return told


@pytest.mark.parametrize("seed", range(40))
def test_the_shortcuts_give_the_printed_rounds(seed):
    table = random_table(seed, objects=9, attributes=5)
    system = system_of(table)
    alpha = ALPHAS[seed % len(ALPHAS)]
    for preserve in table.preserves_at(alpha):
        question = ask(system, alpha, preserve)
        offered = at_optimal_scale(question)
        printed = list(algorithm_2(question, offered, question.criterion.score))
        assert rounds(backward(ask(system, alpha, preserve), offered)) == rounds(printed)
        if preserve == "relation":
            assert tuple(system.named(printed[-1].held)) == table.algorithm_2(alpha)


def test_the_printed_loop_has_the_entropies_of_example_7():
    question = ask(rv.example("phones"), 0.95)
    _, first, second = algorithm_2(question, at_optimal_scale(question))
    assert (first.attribute, first.ranking.values) == (0, {0: 0, 1: 0, 2: 1})
    assert (second.held, second.ranking.values) == ((0, 2, 2), {1: 0.5, 2: pytest.approx(2.7831, abs=5e-5)})
