"""A whole round at once gives what its candidates give one by one."""

import random

import numpy as np
import pandas as pd
import pytest
import reference
from helpers import system_of

import roughviz as rv
from roughviz.core.engine.scoring import CONFUSED_PAIRS
from roughviz.core.model.choice import Choice
from roughviz.core.theory.question import ask
from roughviz.core.theory.scores import DEPENDENCY


def random_table(objects, attributes, values):
    cells = np.random.default_rng(0).integers(0, values, (objects, attributes))
    table = pd.DataFrame(cells).add_prefix("a")
    return table.assign(d=(table.a0 + table.a1 * table.a2) % 3)


@pytest.mark.parametrize("objects", [60, 9_000])
@pytest.mark.parametrize("held", [[], [0], [0, 1], [0, 1, 2], [3, 4, 5]])
def test_certain_objects_with_each_addition(objects, held):
    table = random_table(objects, 7, 3)
    question = ask(rv.load(table, decision="d", quiet=True))
    choice = question.everything.only(held)
    expected = {}
    for added in sorted(set(range(7)) - set(held)):
        groups = table.groupby([f"a{attribute}" for attribute in [*held, added]])
        expected[added] = int((groups.d.transform("nunique") == 1).sum()) / objects
    left = question.everything.only(list(expected))
    assert question.values_of_additions(DEPENDENCY, choice, left) == expected


@pytest.mark.parametrize("preserve", reference.PRESERVES)
@pytest.mark.parametrize("seed", range(8))
def test_each_score_of_a_round_and_its_tie_break(seed, preserve):
    """One question has round after round, at changing scales. Few values make equal rows with different decisions."""
    table = reference.random_table(4 * seed, objects=20, attributes=3 + seed % 3)
    question = ask(system_of(table), 1, preserve)
    draw = random.Random(seed)
    for _ in range(4):
        scales = Choice(draw.randint(1, depth) for depth in table.depths)
        held = scales.only(draw.sample(scales.attributes, draw.randint(0, 2)))
        options = reference.additions(held, scales)
        scores = question.values_of_additions(question.criterion.score, held, scales.only(list(options)))
        assert scores == pytest.approx({a: table.score(preserve, 1, choice) for a, choice in options.items()})
        tied = draw.sample(list(options), draw.randint(1, len(options)))
        confused = question.values_of_additions(CONFUSED_PAIRS, held, scales.only(tied))
        assert confused == {a: len(table.confused(preserve, 1, options[a])) for a in tied}


def test_a_round_with_too_many_counts_is_scored_one_by_one():
    """The decision is the pair of a0 and a1, so it has 400 values, and only those two tell it."""
    table = random_table(3_000, 4, 20)
    system = rv.load(table.assign(d=table.a0 * 20 + table.a1), decision="d", quiet=True)
    question = ask(system, 1, "discernibility")
    assert not question.values_of_additions(CONFUSED_PAIRS, question.nothing, question.everything)
    assert rv.analyze(system, 1, "discernibility", "forward").reduct == ("a0", "a1")


@pytest.mark.parametrize("preserve", ["relation", "distribution"])
def test_an_attribute_with_its_values_renamed_has_the_very_same_entropy(preserve):
    table = random_table(5_000, 3, 30)
    renamed = {f"copy{seed}": np.random.default_rng(seed).permutation(30)[table.a1] for seed in range(9)}
    question = ask(rv.load(table.assign(**renamed), decision="d", quiet=True), 1, preserve)
    held, copies = question.everything.only([0]), question.everything.only([1, *range(3, 12)])
    assert len(set(question.values_of_additions(question.criterion.score, held, copies).values())) == 1


@pytest.mark.parametrize("objects", [513, 640, 700])
def test_lost_pairs_without_each_attribute(objects):
    table = random_table(objects, 6, 4).drop(columns="d")
    table = table.mask(np.random.default_rng(1).random(table.shape) < 0.2)
    question = ask(rv.load(table, quiet=True))
    cells = table.to_numpy()
    alike = ~(np.abs(cells[:, None] - cells) > 0)
    held = [0, 2, 3, 5]
    expected = {}
    for gone in held:
        others = [attribute for attribute in held if attribute != gone]
        expected[gone] = int((alike[:, :, others].all(axis=2) & ~alike.all(axis=2)).sum()) // 2
    assert question.apart.lost_without_each(question.everything.only(held)) == expected


def test_listing_every_entry_gives_the_same_reducts_as_checking_every_answer():
    table = random_table(40, 13, 3)
    listed = rv.reducts(rv.load(table, decision="d", quiet=True))
    checked = rv.reducts(rv.load(pd.concat([table] * 6, ignore_index=True), decision="d", quiet=True))
    assert len(listed) > 100
    assert listed == checked
