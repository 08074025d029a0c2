"""A whole round at once gives what its candidates give one by one."""

import numpy as np
import pandas as pd
import pytest

import roughviz as rv
from roughviz.core.theory.question import ask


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
        expected[added] = int((groups.d.transform("nunique") == 1).sum())
    assert question.apart.certain_with_each(choice, choice.additions(question.everything)) == expected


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
