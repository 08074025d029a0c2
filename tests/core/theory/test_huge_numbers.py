"""Earth mover's similarity where floats run out."""

import pandas as pd
import pytest
from helpers import read

import roughviz as rv

BASE = 1_700_000_000_000_000_000


@pytest.mark.parametrize(
    "values",
    [
        [BASE + 1, BASE + 2, BASE + 5],
        [-BASE - 1, -BASE - 2, -BASE - 5],
        [2**53 - 1, 2**53, 2**53 + 3],
        [10**30 + 1, 10**30 + 2, 10**30 + 5],
        [-1e308, -5e307, 1e308],
        [0, 5e-324, 2e-323],
    ],
)
def test_single_numbers_are_as_far_apart_as_they_are(values):
    system = read("id,v / A,{} / B,{} / C,{}".format(*values), similarity="earth-mover")
    found = [rv.compare(system, *pair, "v") for pair in ("AB", "AC", "BC")]
    assert [pair.similarity for pair in found] == pytest.approx([0.75, 0, 0.25])
    assert not any("inf" in pair.latex() or "nan" in pair.latex() for pair in found)
    assert rv.plot.pair(system, "A", "C", "v").data


def test_coarser_scales_and_new_objects_are_measured_from_the_same_origin():
    table = pd.DataFrame({"v": [BASE + 1, BASE + 2, BASE + 9], "d": list("ppq")})
    system = rv.load(table, decision="d", similarity="earth-mover", quiet=True)
    grouped = system.with_scales({"v": [rv.Raw(), rv.Groups({"early": [BASE + 1, BASE + 2]})]})
    assert rv.compare(grouped, "x1", "x3", "v", scale=2).similarity == pytest.approx(1 / 8)
    new = pd.DataFrame({"v": [BASE + 8, BASE + 3]})
    assert list(rv.lem2(system, 0.7, cuts=False).predict(new).decision) == ["q", "p"]
