import csv
import math
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from helpers import ALPHAS, ROOT, read, system_of
from reference import random_table

import roughviz as rv
from roughviz.core.engine import bits, distinct, relation
from roughviz.core.engine.cache import Cache

PHONES = rv.example("phones")
with (ROOT / "data/paper/phones-printed-similarity.csv").open(encoding="utf-8") as file:
    PRINTED = list(csv.DictReader(file))


def test_all_384_printed_cells():
    checked = 0
    for row in PRINTED:
        matrix = rv.similarity(PHONES, row["attribute"], int(row["scale"]))
        for other in PHONES.objects:
            assert f"{matrix.loc[row['object'], other]:.2f}" == row[other], (row, other)
            checked += 1
    assert checked == 384


def test_example_2_and_its_working():
    found = rv.compare(read("v / {a,a,r,r} / {a,r,r,r}"), "x1", "x2", "v")
    assert found.distance == pytest.approx(0.1846, abs=5e-5)
    assert r"\tfrac{2}{4}\cdot\tfrac{3}{4}" in found.latex()
    assert "0.8154" in found.latex()


def test_equal_proportions_give_exactly_1_disjoint_cells_0_and_an_empty_cell_1():
    system = read("v / {a,r,r} / {2/a,4/r} / {z,y} / * / {1000000000/a,2000000000/r} / {a,r}")
    assert rv.similarity(system).loc["x1"].tolist()[:5] == [1, 1, 0, 1, 1]
    assert rv.similar(system, 1).class_of("x1") == ("x1", "x2", "x4", "x5")
    assert "x3" not in rv.similar(system, 1e-12).class_of("x1")


def test_ties_with_alpha_are_similar():
    ties = set()
    for name in PHONES.names:
        matrix, related = rv.similarity(PHONES, name), rv.similar(PHONES, 0.5, [name])
        for x, y in combinations(PHONES.objects, 2):
            if abs(matrix.loc[x, y] - 0.5) < 1e-9:
                ties.add(f"{name} {x} {y}")
                assert y in related.class_of(x)
                assert y in rv.similar(PHONES, 0.5 + 5e-10, [name]).class_of(x)
                assert y not in rv.similar(PHONES, 0.5 + 5e-9, [name]).class_of(x)
    assert ties == {"processor x2 x7", "processor x2 x8", "processor x4 x6", "processor x7 x8", "fluency x5 x6"}


@pytest.mark.parametrize(
    ("attributes", "entropy"),
    [(["processor"], 4.0662), (["fluency"], 2.7831), (["battery"], 0.5), (["processor", "fluency"], 1), ([], 24)],
)
def test_entropies_of_example_7(attributes, entropy):
    assert rv.rough_entropy(rv.similar(PHONES, 0.95, attributes, 2)) == pytest.approx(entropy, abs=5e-5)


@pytest.mark.parametrize("seed", range(40))
def test_similarity_and_classes_agree_with_the_reference(seed):
    table = random_table(seed)
    system = system_of(table)
    for attribute, depth in enumerate(table.depths):
        expected = [[table.sim(attribute, depth, x, y) for y in table.objects] for x in table.objects]
        assert rv.similarity(system, f"a{attribute}", depth).to_numpy() == pytest.approx(np.array(expected), abs=1e-12)
    for alpha in ALPHAS:
        for scale in range(1, system.depth + 1):
            found, expected = rv.similar(system, alpha, scale=scale), table.classes(alpha, table.everything(scale))
            assert [set(map(int, members)) for members in rv.classes(found).values()] == expected
            assert found.sizes.tolist() == list(map(len, expected))


@pytest.mark.parametrize("seed", range(24))
def test_the_facts_that_the_paper_proves(seed):
    system = system_of(random_table(seed))
    for name in system.names:
        assert (rv.similarity(system, name, system.depth) >= rv.similarity(system, name) - 1e-12).all(axis=None)
    for alpha in ALPHAS:
        fine = rv.similar(system, alpha)
        assert fine.matrix().diagonal().all()
        assert (fine.matrix() == fine.matrix().T).all()
        for weaker in (rv.similar(system, alpha, scale=system.depth), rv.similar(system, alpha, system.names[1:])):
            assert (weaker.matrix() >= fine.matrix()).all()
            rise = rv.rough_entropy(weaker) - rv.rough_entropy(fine)
            assert rise >= 0
            assert (rise == 0) == (weaker.matrix() == fine.matrix()).all()
            assert rv.rough_entropy(weaker) <= len(system) * math.log2(len(system)) + 1e-9


@pytest.mark.parametrize("seed", [2, 3, 7, 13])
@pytest.mark.parametrize(("tabulated", "dense", "few"), [(2048, 128, 2**21), (2048, 128, 0), (0, 128, 0), (0, 0, 0)])
def test_every_path_for_large_systems_agrees_with_the_reference(seed, tabulated, dense, few, monkeypatch):
    monkeypatch.setattr(relation, "_FEW_SIMS", few)
    monkeypatch.setattr(distinct, "_MOST_TABULATED", tabulated)
    monkeypatch.setattr(distinct, "_MOST_DENSE_VALUES", dense)
    monkeypatch.setattr(relation, "_BAND_WORDS", 64)
    table = random_table(seed, objects=135)
    system = system_of(table)
    for alpha in (0.95, 0.5):
        assert rv.similar(system, alpha).sizes.tolist() == list(map(len, table.classes(alpha, table.everything())))
        lost = rv.loss(system, alpha, scale=system.depth, preserve="discernibility")
        expected = table.confused("discernibility", alpha, table.everything(3))
        assert [(int(x), int(y)) for x, y, *_ in lost.pairs(150).to_numpy()] == expected[:150]
        assert lost.question.apart.confused_pairs(lost.choice, 10_000) == expected
        assert lost.lost == len(expected)


def test_packing_by_columns_is_plain_packing():
    random = np.random.default_rng(0)
    symmetric = random.random((13, 13)) < 0.3
    symmetric |= symmetric.T
    columns = random.integers(0, 13, 131)
    packed = bits.pack_columns(symmetric, columns)
    assert (packed == bits.pack(symmetric[:, columns])).all()
    assert np.array_equal(bits.positions(packed), np.nonzero(symmetric[:, columns]))


@pytest.mark.parametrize("seed", range(30))
def test_a_triple_is_found_exactly_when_the_relation_is_not_transitive(seed):
    related = rv.similar(system_of(random_table(seed)), 0.4)
    matrix, triple = related.matrix(), rv.non_transitive_triple(related)
    assert (triple is None) == ((matrix @ matrix) == matrix).all()
    if triple:
        x, y, z = map(int, triple)
        assert (matrix[x, y], matrix[y, z], matrix[x, z]) == (True, True, False)


def test_a_cache_forgets_the_least_recently_used_beyond_its_budget():
    cache, made = Cache(25_000), []
    for key in "abaca" + "b":
        cache.get(key, lambda key=key: made.append(key) or np.zeros(10_000, np.uint8))
    assert made == list("abcb")
    assert cache.used <= cache.budget


@pytest.mark.parametrize("columns", [3, 12, 24, 40])
def test_a_long_classical_table_is_grouped_as_pandas_groups_it(columns):
    random = np.random.default_rng(columns)
    rows = random.integers(0, 4, (9_000, columns))[random.integers(0, 9_000, 20_000)]
    frame = pd.DataFrame(rows).add_prefix("a").assign(d=(random.random(len(rows)) < 0.01).astype(int))
    decisions = frame.groupby(list(frame.columns[:-1]))["d"]
    relation = rv.similar(rv.load(frame, decision="d", quiet=True))
    assert relation.sizes.tolist() == decisions.transform("size").tolist()
    assert rv.dependency(relation) == (decisions.transform("nunique") == 1).mean()
