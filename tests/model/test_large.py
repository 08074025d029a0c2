"""Large inputs get an answer or a refusal, and never a crash."""

import numpy as np
import pandas as pd
import pytest
from helpers import read

import roughviz as rv
from roughviz.io.system_file import dumps


def test_a_huge_matrix_and_a_huge_width_are_refused():
    system = rv.load(pd.DataFrame({"v": np.arange(20_001) % 3}), quiet=True)
    with pytest.raises(rv.RoughvizError, match="cells in a matrix"):
        rv.similar(system).matrix()
    with pytest.raises(rv.RoughvizError, match="bin width"):
        read(dumps(rv.example("students")).replace("width = 10", "width = " + "9" * 400).encode())


def test_many_ratings_are_shuffled_fairly():
    system = read("id,v / A,{6000000/a} / B,{2000000/b}")
    cells = rv.shuffled(system).attributes[0].raw
    assert (cells.sizes.tolist(), cells.totals.tolist()) == ([6_000_000, 2_000_000],) * 2
    assert cells[1]["a"] == pytest.approx(1_500_000, abs=3_000)


def test_measures_with_many_classes_agree_with_the_matrix():
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.integers(0, 4, (700, 4)).astype(float)).mask(random.random((700, 4)) < 0.01)
    system = rv.load(table.add_prefix("a").assign(d=random.integers(0, 200, 700)), decision="d", quiet=True)
    for held in (1, 4):
        relation = rv.similar(system, attributes=system.names[:held])
        shares = (np.unique(system.decision.codes[row], return_counts=True)[1] / row.sum() for row in relation.matrix())
        assert rv.conditional_entropy(relation) == pytest.approx(np.mean([-p @ np.log2(p) for p in shares]))
