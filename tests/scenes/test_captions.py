"""What the captions claim, held against the definitions."""

import itertools
import math
import random
import re

import pytest
from helpers import read

import roughviz as rv
from roughviz.core.algorithms.facts import Stopped
from roughviz.core.theory.similarities import alpha_matters
from roughviz.scenes import captions


def random_system(seed):
    chance = random.Random(seed)
    raters = chance.choice([1, 3])
    rows = []
    for number in range(chance.randint(2, 4)):
        cells = ["{" + ";".join(chance.choices("1234"[: chance.randint(1, 4)], k=raters)) + "}" for _ in "ab"]
        rows.append(",".join([f"x{number}", *cells]))
    system = read(" / ".join(["id,a,b", *rows]), id="id")
    return system.with_scales({name: [rv.Raw(), rv.Width(4)] for name in "ab"})


def similar_pairs(system, alpha, names, scale):
    sims = rv.similarity(system, names, scale).to_numpy()
    return sum(sims[x, y] >= alpha - 1e-9 for x, y in itertools.combinations(range(len(system)), 2))


def test_the_way_out_of_a_trivial_relation_leads_out():
    met = set()
    for seed, alpha, names, scale in itertools.product(range(60), (0.1, 0.9), (["a"], ["a", "b"]), (1, 2)):
        system = random_system(seed)
        said = captions.likeness(rv.similar(system, alpha, names, scale), scale)
        total = math.comb(len(system), 2)
        now = similar_pairs(system, alpha, names, scale)
        at_1 = similar_pairs(system, 1, names, scale)
        strictest = similar_pairs(system, 1, system.names, 1)
        claims = {
            "Everything is similar": now == total,
            "No two objects": now == 0,
            "Raise α": at_1 < total,
            "at any α": at_1 == total,
            "nothing in this table": strictest == total,
            "more attributes": len(names) < 2 and strictest < total,
            "finer scale": scale > 1 and strictest < total,
            "coarser scale": scale == 1,
            "No α changes": similar_pairs(system, 1e-6, names, scale) == 0,
        }
        if lower := re.search(r"Lower α to ([\d.]+),", said):
            joined = similar_pairs(system, float(lower[1]), names, scale)
            claims["Lower α"] = joined > 0 and not similar_pairs(system, float(lower[1]) + 1e-4, names, scale)
        claims["on the chosen"] = said.startswith(f"{now} of {total} ")
        for words, holds in claims.items():
            if words in said:
                met.add(words)
                assert holds, (seed, said)
    assert len(met) == 11


def test_dotted_pairs_are_promised_exactly_where_a_lower_alpha_joins_some():
    promised = set()
    for seed, alpha in itertools.product(range(30), (0.1, 0.9)):
        system = random_system(seed)
        can_join = similar_pairs(system, 1e-6, None, 1) > similar_pairs(system, alpha, None, 1)
        assert bool(captions.dotted_pairs(rv.plot.graph(system, alpha))) == can_join, seed
        promised.add(can_join)
    assert promised == {True, False}


def test_the_entropy_rises_exactly_when_a_coarser_scale_makes_more_objects_similar():
    rises = set()
    for seed in range(30):
        system = random_system(seed)
        fine, coarse = rv.analyze(system, 0.9).entropy
        assert "rises when a coarser scale" in captions.entropy_curve(system)
        assert (coarse > fine) == (similar_pairs(system, 0.9, None, 2) > similar_pairs(system, 0.9, None, 1))
        rises.add(coarse > fine)
    assert rises == {True, False}


def keep_all(question, offered):
    yield Stopped(offered)


@pytest.mark.parametrize(
    ("name", "options", "said"),
    [
        ("phones", {"alpha": 0.8}, "At scale 1, the blue columns are a reduct."),
        ("phones", {"alpha": 0.95}, "At scale 2, the blue columns are a reduct."),
        ("flu", {}, "The blue columns are a reduct."),
        ("phones", {"keep": 0.9}, "The blue columns are the answer with loss allowed."),
        ("phones", {"search": keep_all}, "The blue columns are the search's answer, which is no reduct."),
    ],
)
def test_the_blue_columns_are_called_a_reduct_only_where_they_are_one(name, options, said):
    assert captions.blue_columns(rv.analyze(rv.example(name), **options)) == said


@pytest.mark.parametrize(("name", "is_above"), [("phones", True), ("nodules-suspicion", False)])
def test_a_description_stands_above_the_pictures_if_short_and_nowhere_under_predict(name, is_above):
    system = rv.example(name)
    above, below = captions.the_data(system, predict=False)
    assert (system.description in above, system.description in below) == (is_above, not is_above)
    assert system.description not in " ".join(captions.the_data(system, predict=True))


@pytest.mark.parametrize("name", ["flu", "cars", "balance", "tic-tac-toe", "students", "partitions", "wine"])
def test_earth_movers_is_advised_only_where_it_lets_alpha_work(name):
    system = rv.example(name)
    if "Earth mover's" in captions.why_alpha_is_idle(system):
        assert alpha_matters(system.with_similarity("earth-mover"))
    else:
        assert name in ("flu", "cars", "tic-tac-toe", "partitions")


def test_only_words_with_no_order_are_said_to_lack_one():
    system = read("id,size,colour / A,1,red / B,2,blue / C,3,red", id="id")
    system = system.with_scales({"size": [rv.Raw(), rv.Groups({"odd": [1, 3]})]})
    said = captions.kept_by_hellinger(system)
    assert "no order keep Hellinger: colour." in said
    assert "not neighbours: size." in said
