"""The smallest reduct and the cheapest choice, against worked values and a slow enumeration."""

import pickle
import random
import re
from fractions import Fraction
from itertools import product

import numpy as np
import pandas as pd
import pytest
from helpers import ALPHAS, read, system_of
from reference import random_table

import roughviz as rv
from roughviz.core.engine import program

PHONES = rv.example("phones")
COSTS = {"processor": [8, 3], "fluency": [7, 2], "battery": [10, 4]}


@pytest.mark.parametrize(
    ("alpha", "scales", "cost"),
    [(0.95, {"fluency": 2, "battery": 2}, 6), (0.8, {"processor": 1}, 8), (0.15, {"processor": 1, "battery": 1}, 18)],
)
def test_the_worked_costs_of_the_phones(alpha, scales, cost):
    found = pickle.loads(pickle.dumps(rv.cheapest(PHONES, alpha, COSTS)))
    assert (found.scales, found.cost, found.at_least, found.is_proven) == (scales, cost, cost, True)
    assert found.table().cost.sum() == cost


def test_what_it_saves_beside_the_papers_answer():
    found = rv.cheapest(PHONES, 0.8, COSTS)
    assert found.sentence == "The cheapest choice is {processor:1}, for 8."
    assert (
        found.savings == "All attributes at scale 1 cost 25, so it saves 17. The paper's answer, {battery:1}, costs 10."
    )


def test_one_cost_serves_every_scale_and_the_rest_cost_1():
    found = rv.cheapest(PHONES, 0.8, {"processor": 5, "battery": np.int64(3)})
    assert found.costs == {"processor": (5, 5), "fluency": (1, 1), "battery": (3, 3)}
    assert (found.scales, found.cost) == ({"battery": 1}, 3)


def test_a_cost_may_be_a_fraction():
    assert rv.cheapest(PHONES, 0.15, dict.fromkeys(PHONES.names, Fraction(1, 4))).cost == 0.5


@pytest.mark.parametrize("seed", [10, 16, 34])
@pytest.mark.parametrize(("base", "spread"), [(1, 1e-6), (1e9, 1e3), (1, 1e7)])
def test_costs_that_nearly_tie_or_lie_far_apart(seed, base, spread):
    draw = np.random.default_rng(seed)
    system = rv.load(pd.DataFrame(draw.integers(0, 2, (14, 10))).add_prefix("a"), quiet=True)
    costs = dict(zip(system.names, base + spread * draw.random(20)[10:], strict=True))
    least = min(sum(map(costs.get, reduct)) for reduct in rv.reducts(system))
    found = rv.cheapest(system, costs=costs)
    assert (found.cost, found.at_least) == pytest.approx((least, least), rel=1e-9)


def test_wisconsin_has_a_reduct_of_six():
    from sklearn.datasets import load_breast_cancer

    system = rv.load(load_breast_cancer(as_frame=True).frame, decision="target", bins="8,4,2", quiet=True)
    sizes = [len(rv.analyze(system, search=search).reduct) for search in ("backward", "forward")]
    found = rv.analyze(system, search="smallest", seconds=None)
    assert (sizes, len(found.reduct), found.at_least, found.is_reduct) == ([7, 6], 6, 6, True)


@pytest.mark.parametrize("seed", range(24))
def test_both_equal_the_best_of_a_slow_enumeration(seed, monkeypatch):
    if seed % 3 == 0:
        monkeypatch.setattr(program, "_FEW_ITEMS", 0)
    table, draw = random_table(seed, objects=8, attributes=4), random.Random(seed)
    system = system_of(table)
    unit = draw.choice([1, 0.1, 1e-5])
    costs = [sorted((unit * draw.randint(1, 9) for _ in range(depth)), reverse=True) for depth in table.depths]

    def cost(choice):
        return sum(costs[a][scale - 1] for a, scale in enumerate(choice) if scale)

    for alpha in (1, draw.choice(ALPHAS[1:])):
        for preserve in table.preserves_at(alpha):
            every_choice = product(*(range(depth + 1) for depth in table.depths))
            passing = list(filter(table.checker(preserve, alpha), every_choice))
            found = rv.cheapest(system, alpha, dict(zip(system.names, costs, strict=True)), preserve)
            assert found.choice in table.combinations(preserve, alpha)
            assert (found.cost, found.at_least) == pytest.approx([min(map(cost, passing))] * 2)
            free = rv.cheapest(system, alpha, preserve=preserve)
            fewest_then_coarsest = max((choice.count(0), sum(choice)) for choice in passing)
            assert (free.choice.count(0), sum(free.choice)) == fewest_then_coarsest
            assert (free.choice in passing, free.at_least, free.cost) == (True, len(free.scales), len(free.scales))
            assert (found.is_proven, free.is_proven) == (True, True)
            reducts = table.reducts(preserve, alpha)
            smallest = rv.analyze(system, alpha, preserve, "smallest")
            assert smallest.reduct in reducts
            assert len(smallest.reduct) == smallest.at_least == min(map(len, reducts))


@pytest.mark.parametrize("seed", range(24))
def test_each_round_says_what_is_true(seed):
    table = random_table(seed, objects=9, attributes=5)
    system = system_of(table)
    for preserve in table.preserves_at(0.5):
        result = rv.analyze(system, 0.5, preserve, "smallest")
        rounds = result.steps[1:-1]
        lows, highs = zip(*(step.bounds for step in rounds), strict=True)
        assert (list(lows), list(highs)) == (sorted(lows), sorted(highs, reverse=True))
        assert lows[-1] == highs[-1] == len(result.reduct)
        assert ["The bounds meet" in step.sentence for step in rounds] == [False] * (len(rounds) - 1) + [True]
        for step in rounds:
            confused = table.confused(preserve, 0.5, step.examined)
            named = re.findall(r"(\d+) ~ (\d+) \(entry \{(.*?)\}", step.sentence)
            assert bool(named) == bool(confused) == ("It confuses no pair" not in step.sentence)
            for x, y, entry in named:
                pair = int(x), int(y)
                told = [f"a{a}" for a in range(5) if table.sim(a, result.offered[a], *pair) < 0.5 - 1e-9]
                assert (pair in confused, entry) == (True, ", ".join(told))


def noise(attributes=40):
    values = np.random.default_rng(0).integers(0, 2, (150, attributes))
    return rv.load(pd.DataFrame(values).add_prefix("a"), quiet=True)


def test_when_the_time_runs_out_the_answer_passes_and_is_not_called_the_best():
    system = noise()
    result = rv.analyze(system, search="smallest", seconds=0)
    assert (result.is_reduct, result.at_least < len(result.reduct)) == (True, True)
    assert ("smallest" in result.answer, "Time ran out" in result.answer) == (False, True)
    found = rv.cheapest(system, costs={"a0": 2}, seconds=0)
    assert (found.is_proven, rv.loss(system, scale=found.scales).lost, found.at_least < found.cost) == (False, 0, True)
    assert ("cheapest" in found.sentence, f"none costs less than {found.at_least}" in found.sentence) == (False, True)


def test_a_solver_that_stops_early_still_ends_with_the_optimum(monkeypatch):
    system = noise(18)
    monkeypatch.setattr(program, "_FIRST_NODES", 1)
    found = rv.analyze(system, search="smallest", seconds=None)
    assert len(found.reduct) == found.at_least == len(rv.reducts(system, seconds=None, most=None)[0])


def test_a_solver_that_often_runs_out_of_time_is_asked_again(monkeypatch):
    from scipy import optimize

    solve, limits = optimize.milp, iter([0] * 20)

    def hurried(*given, options, **more):
        return solve(*given, options=options | {"time_limit": next(limits, 60), "presolve": False}, **more)

    monkeypatch.setattr(optimize, "milp", hurried)
    assert (rv.cheapest(PHONES, 0.95, COSTS, seconds=None).cost, list(limits)) == (6, [])


def test_it_is_an_ordinary_search(tmp_path):
    system = read("a,b,c,d / 0,0,0,n / 1,1,0,y / 1,0,1,y / 0,0,0,n", decision="d")
    result = rv.analyze(system, search="smallest")
    assert (rv.analyze(system).reduct, result.answer) == (
        ("b", "c"),
        "A smallest reduct is {a}: none has fewer attributes.",
    )
    rv.save(result.with_settings, tmp_path / "saved.toml")
    assert rv.analyze(rv.load(tmp_path / "saved.toml", quiet=True)).reduct == ("a",)
    assert "The bounds meet at 1" in rv.report(result, advice=False)
    for row in rv.alpha_map(PHONES, search="smallest"):
        for alpha in (row.above + 1e-6, row.up_to):
            assert row.reduct == rv.analyze(PHONES, alpha, search="smallest").reduct


@pytest.mark.parametrize(
    ("costs", "cause"),
    [
        *(
            ({"battery": bad}, "cost of battery must be a positive")
            for bad in (0, -1, [4, 0], "4", True, np.nan, np.inf, {2: 3}, {8, 3})
        ),
        ({"battery": [4, 5]}, "cost of battery rises at scale 2"),
        ({"battery": [4, 3, 2]}, "Give battery one cost"),
        ({"battery": []}, "Give battery one cost"),
        ({"batery": 4}, "batery"),
        ({"battery": 1e12}, "cost of battery is more than"),
        ([1, 2, 3], "mapping"),
    ],
)
def test_a_bad_cost_is_refused_by_name(costs, cause):
    with pytest.raises(rv.RoughvizError, match=cause):
        rv.cheapest(PHONES, costs=costs)


def test_neither_is_defined_with_loss():
    with pytest.raises(rv.RoughvizError, match="not defined"):
        rv.cheapest(PHONES, keep=0.9)
    with pytest.raises(rv.RoughvizError, match="not defined"):
        rv.analyze(PHONES, search="smallest", keep=0.9)
