"""Earth mover's similarity, declared orders, and a user's own function."""

import pickle
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
import reference
from helpers import read
from scipy.stats import wasserstein_distance

import roughviz as rv
from roughviz.tables.system_file import dumps

PHONES = rv.example("phones").with_similarity("earth-mover")


def kolmogorov(p, q):
    return 1 - np.abs(np.cumsum(p - q)).max()


@pytest.mark.parametrize(
    ("pair", "hellinger", "earth_mover"),
    [
        (("x1", "x8", "battery"), [0.1340, 0.8154], [0.9557, 0.9937]),
        (("x1", "x4", "battery"), [0, 0], [0.4019, 0.5]),
        (("x2", "x3", "processor"), [0, 0.6340], [0.65625, 0.96875]),
    ],
)
def test_earth_movers_on_the_phones(pair, hellinger, earth_mover):
    for system, expected in ((rv.example("phones"), hellinger), (PHONES, earth_mover)):
        assert [rv.compare(system, *pair, scale).similarity for scale in (1, 2)] == pytest.approx(expected, abs=5e-5)


def test_the_answers_on_the_phones():
    assert [rv.analyze(PHONES, alpha).entropy[1] for alpha in (0.95, 0.8)] == pytest.approx([2.0944, 2.7831], abs=5e-5)
    assert rv.reducts(PHONES, 0.95) == [("fluency",)]
    assert set(rv.reducts(PHONES, 0.8)) == {("processor", "fluency"), ("fluency", "battery")}
    assert "earth mover's" in rv.stamp(rv.analyze(PHONES))


def test_words_need_an_order_whose_groups_are_runs():
    def sims(system):
        return [rv.compare(system, "x1", "x2", "fluency", scale).similarity for scale in (1, 2)]

    assert sims(PHONES.with_order({"fluency": ["b", "m", "w"]})) == pytest.approx([0.75, 0.75])
    assert sims(PHONES) == sims(PHONES.with_order({"fluency": ["m", "b", "w"]})) == sims(rv.example("phones"))
    for order, cause in ((["b", "m"], "lacks “w”"), (["b", "m", "w", "b"], "each value once")):
        with pytest.raises(rv.RoughvizError, match=cause):
            PHONES.with_order({"fluency": order})


def test_a_word_that_nobody_chose_still_takes_its_place():
    system = read("id,v / A,low / B,mid / C,top", similarity="earth-mover").with_order(
        {"v": ["low", "mid", "high", "top"]}
    )
    assert rv.similarity(system).loc["A"].tolist() == pytest.approx([1, 2 / 3, 0])


@pytest.mark.parametrize("seed", range(30))
def test_earth_movers_agrees_with_the_reference_and_never_falls(seed):
    random = np.random.default_rng(seed)
    values, most = np.round(random.uniform(-5, 30, random.choice([3, 8, 60])), 1), random.choice([1, 3, 9])
    cells = [random.choice(values, random.integers(1, most + 1) * (n != 5)).tolist() for n in range(9)]
    system = rv.load(pd.DataFrame({"id": list("abcdefghi"), "v": cells}), similarity="earth-mover", quiet=True)
    system = system.with_scales({"v": [rv.Raw(), rv.Width(4), rv.Width(16)]})
    found = [rv.similarity(system, scale=scale).to_numpy() for scale in (1, 2, 3)]
    column = [value for cell in cells for value in cell]
    for x, y in combinations(range(9), 2):
        levels = (lambda value: value, lambda value: value // 4, lambda value: value // 16)
        expected = [reference.earth_mover(cells[x], cells[y], column, level) for level in levels]
        assert [matrix[x, y] for matrix in found] == pytest.approx(expected, abs=1e-7)
        if cells[x] and cells[y] and np.ptp(column):
            assert found[0][x, y] == pytest.approx(
                1 - wasserstein_distance(cells[x], cells[y]) / np.ptp(column), abs=1e-7
            )
    assert np.all(np.diff(found, axis=0) > -1e-9)
    assert np.array_equal(rv.similar(system, 0.8, scale=2).matrix(), found[1] >= 0.8 - 1e-9)


def test_many_distinct_numbers_give_the_neighbourhood_rough_set():
    values = np.random.default_rng(0).random((2_300, 2))
    system = rv.load(pd.DataFrame(values, columns=["a", "b"]), similarity="earth-mover", quiet=True)
    gaps = (abs(values[:, None] - values) / np.ptp(values, axis=0)).max(axis=2)
    assert np.array_equal(rv.similar(system, 0.9).matrix(), gaps <= 0.1)


@pytest.mark.parametrize("system", [PHONES, rv.example("phones").with_similarity(kolmogorov)])
def test_the_map_and_every_search_work_with_each_similarity(system):
    mapped = pickle.loads(pickle.dumps(rv.alpha_map(system)))
    for alpha in np.arange(1, 21) / 20:
        result = rv.analyze(system, alpha)
        assert (mapped.at(alpha).optimal_scale, mapped.at(alpha).reduct) == (result.optimal_scale, result.reduct)
        assert all(step.sentence for step in result.steps)
        for search in ("forward", "core-first"):
            assert set(rv.analyze(system, alpha, search=search).reduct) in map(set, rv.reducts(system, alpha))


@pytest.mark.parametrize("scale", [1, 2])
def test_the_shaded_area_is_the_distance(scale):
    for first, second in combinations(PHONES.objects, 2):
        area = rv.plot.pair(PHONES, first, second, "battery", scale).data[0]
        assert np.dot(area.y, area.width) / 79 == pytest.approx(
            rv.compare(PHONES, first, second, "battery", scale).distance
        )


@pytest.mark.parametrize(
    ("function", "fault"),
    [
        (lambda p, q: 2, "lie from 0 to 1. It gives 2 for x1 and x1 on processor"),
        (lambda p, q: float("nan"), "lie from 0 to 1"),
        (lambda p, q: p @ q, "give 1 for equal cells"),
        (lambda p, q: p[q > 0].sum(), "be symmetric. It gives 0.25 for x1 and x3"),
        (lambda p, q: 1 - np.abs(p - q).max(), "never fall at a coarser scale"),
    ],
)
def test_a_faulty_function_is_refused_with_a_pair(function, fault):
    with pytest.raises(rv.RoughvizError, match=fault):
        PHONES.with_similarity(function)


def test_a_similarity_and_an_order_are_saved_but_a_function_is_not():
    ordered = PHONES.with_order({"fluency": ["w", "m", "b"]})
    assert read(dumps(ordered).encode()) == ordered != PHONES
    own = PHONES.with_similarity(kolmogorov)
    assert rv.compare(own, "x1", "x2", "processor").similarity == 0.5
    with pytest.raises(rv.RoughvizError, match="function cannot be saved"):
        dumps(own)
