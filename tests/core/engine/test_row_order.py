"""No draw depends on the order of a file's rows."""

import random

import pandas as pd
import pytest
from helpers import ROOT

import roughviz as rv
from roughviz.core.engine.canonical import objects_by_value, places_of_raters


def in_canonical_order(rows, columns, **options):
    system = rv.load(pd.DataFrame(rows, columns=columns), quiet=True, **options)
    return system, objects_by_value(system)


def test_the_smallest_case():
    orders = []
    for rows in ([[0, "n"], [1, "p"]], [[1, "p"], [0, "n"]]):
        _, order = in_canonical_order(rows, ["a", "d"], decision="d", id="")
        orders.append([rows[x] for x in order])
    assert orders[0] == orders[1]


@pytest.mark.parametrize("seed", range(20))
def test_objects_come_in_one_order(seed):
    draw = random.Random(seed)
    rows = [[0, 0, "n"], *([*draw.choices([0, 1, 2, None], k=2), draw.choice("npq")] for _ in range(30))]
    orders = []
    for shuffled in (rows, draw.sample(rows, len(rows))):
        _, order = in_canonical_order(shuffled, ["a", "b", "d"], decision="d", id="")
        orders.append([shuffled[x] for x in order])
    assert orders[0] == orders[1]


def test_raters_come_in_one_order():
    for first, second in ((0, 1), (1, 0)):
        rows = [["x", "Ann", first], ["y", "Bo", second]]
        places = []
        for shuffled in (rows, rows[::-1]):
            system, order = in_canonical_order(shuffled, ["jam", "taster", "a"], id="jam", rater="taster")
            places.append(dict(zip(system.raters, places_of_raters(system, order).tolist(), strict=True)))
        assert places[0] == places[1]


def test_the_advice_is_the_same_with_the_rows_sorted_the_other_way():
    table = pd.read_csv(ROOT / "tests/files/forms/row-order.csv").rename_axis("name").reset_index()
    tables = (table, table.sort_values("d", ascending=False), table[::-1])
    found = [rv.recommend(rv.load(one, id="name", decision="d", quiet=True)) for one in tables]
    facts = [(advice.is_supported, advice.scales, advice.alpha, advice.score, advice.judged) for advice in found]
    assert facts[0] == facts[1] == facts[2]
