"""Large inputs get an answer or a refusal, and never a crash."""

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from helpers import read

import roughviz as rv
from roughviz.core.model.notation import read_cell
from roughviz.tables.system_file import dumps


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


@pytest.mark.parametrize("seed", range(4))
def test_many_equal_objects_give_what_the_plain_matrix_gives(seed):
    """Beyond a few hundred objects, only the first of those with equal cells is worked out."""
    random, objects = np.random.default_rng(seed), 650
    table = pd.DataFrame(random.integers(0, 3, (objects, 5))).mask(random.random((objects, 5)) < 0.02 * seed)
    labels = (table[0].fillna(0).astype(int) + (random.random(objects) < 0.05)).to_numpy()
    system, values = rv.load(table.add_prefix("a").assign(d=labels), decision="d", quiet=True), table.to_numpy(float)
    alike = ~(abs(values[:, None] - values) > 0)
    full, differ, names = alike.all(axis=2), labels[:, None] != labels, np.array(system.objects)
    for held in (2, 5):
        some, matrix = system.names[:held], alike[:, :, :held].all(axis=2)
        relation = rv.similar(system, attributes=some)
        assert (relation.matrix() == matrix).all()
        assert list(rv.classes(relation).values()) == [tuple(names[row]) for row in matrix]
        assert rv.dependency(relation) == np.mean(~(matrix & differ).any(axis=1))
        assert rv.loss(system, attributes=some, preserve="discernibility").lost == (matrix & differ & ~full).sum() // 2
        votes = (matrix & ~np.eye(objects, dtype=bool)) @ np.eye(4)[labels]
        wins = votes == votes.max(axis=1, keepdims=True)
        assert rv.leave_one_out(relation).right == np.sum(wins[range(objects), labels] & (wins.sum(axis=1) == 1))
        _, first, which = np.unique(matrix, axis=0, return_index=True, return_inverse=True)
        cliques = nx.find_cliques(nx.from_numpy_array(matrix[np.ix_(first, first)]))
        assert set(rv.blocks(relation)) == {tuple(names[np.isin(which, clique)]) for clique in cliques}
    covered = {name for rule in rv.lem2(system) for name in rule.matches}
    assert covered >= set(names[~(full & differ).any(axis=1)])
    assert system.table().a1.tolist() == [f"{value:g}".replace("nan", "*") for value in values[:, 1]]


def test_a_saved_cell_of_numbers_reads_like_any_other():
    for items in (["7", "7.0", "-0.25"], ["123456789012345", "1234567890123456789"], ["0.1", "-0", "1e-07"]):
        plain, spaced = (read_cell("{" + comma.join(items) + "}") for comma in (", ", " , "))
        assert repr(plain) == repr(spaced)
