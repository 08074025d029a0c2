"""Public calls take what people naturally give them, and refuse the rest in words."""

import inspect
import time

import numpy as np
import pandas as pd
import pytest
from helpers import ROOT

import roughviz as rv
from roughviz.text.words import percent

CARS = rv.example("cars")
PHONES = rv.example("phones")
EVERYTHING = {
    **{name: getattr(rv, name) for name in rv.__all__ if name != "app"},
    **{f"plot.{name}": getattr(rv.plot, name) for name in rv.plot.__all__},
}
PARAMETERS = {name: inspect.signature(call).parameters for name, call in EVERYTHING.items() if inspect.isfunction(call)}
NEEDED = {"target": "good", "attributes": ["Size"], "first": "1", "second": "2", "attribute": "Size", "path": "x.html"}
EXAMPLES = {"dominance": "flats"}
"""For the calls that refuse the cars."""


def starting_with(*parameters):
    return [name for name, given in PARAMETERS.items() if next(iter(given)) in parameters]


def called(name, first, **more):
    others = list(PARAMETERS[name].values())[1:]
    needed = {one.name: NEEDED.get(one.name, 1) for one in others if one.default is one.empty}
    return EVERYTHING[name](first, **needed, **more)


def shown(found):
    return found._repr_html_() if hasattr(found, "_repr_html_") else repr(found)


@pytest.mark.parametrize("name", starting_with("relation"))
def test_a_system_stands_for_its_relation(name):
    assert shown(called(name, CARS)) == shown(called(name, rv.similar(CARS)))
    with pytest.raises(rv.RoughvizError, match=r"what rv\.similar gives, not a Result"):
        called(name, rv.analyze(CARS))


@pytest.mark.parametrize("name", starting_with("result"))
def test_a_system_stands_for_its_analysis(name):
    flu = rv.example("flu")
    assert len(called(name, flu)) == len(called(name, rv.analyze(flu)))  # the figures' ids are random
    with pytest.raises(rv.RoughvizError, match=r"what rv\.analyze gives"):
        called(name, rv.similar(flu))


@pytest.mark.parametrize("name", [*starting_with("system", "found", "trace", "step", "html"), "to_csv", "to_latex"])
def test_the_wrong_kind_of_thing_is_refused_in_words(name):
    for wrong in (rv.similar(CARS), rv.analyze(CARS)):
        with pytest.raises(rv.RoughvizError, match="This needs what"):
            called(name, wrong)


@pytest.mark.parametrize("name", [name for name, given in PARAMETERS.items() if "seconds" in given])
def test_none_is_no_limit(name, monkeypatch):
    years = iter(range(0, 10**18, 10**8))
    monkeypatch.setattr(time, "thread_time", lambda: next(years))
    system = rv.example(EXAMPLES.get(name, "cars"))
    found = called(name, system, **{limit: None for limit in ("seconds", "most") if limit in PARAMETERS[name]})
    assert getattr(found, "complete", True)
    assert not any(words in shown(found) for words in ("no time", "time budget", "cut short"))


def test_numpy_numbers_are_numbers(tmp_path):
    table = pd.DataFrame({"a": [0, 1, 5, 9]})
    assert rv.load(table, bins=np.int64(3), header=np.True_, quiet=True).table().a.tolist() == [
        "<3",
        "<3",
        "[3, 6)",
        "≥6",
    ]
    result = rv.analyze(PHONES, np.float32(0.8), keep=np.float32(0.9), seed=np.int64(3))
    rv.save(result.with_settings, tmp_path / "saved.toml")
    saved = rv.load(tmp_path / "saved.toml", quiet=True)
    assert (saved.alpha, saved.keep, saved.seed) == (0.8, 0.9, 3)


def test_one_name_is_a_list_of_one():
    assert rv.similarity(PHONES, objects="x1").index.tolist() == ["x1"]


def test_advice_keeps_attributes_by_name():
    advice = rv.recommend(rv.example("jams"))
    assert advice.keeping(["sweet"]).as_system.names == advice.keeping("sweet").as_system.names == ("sweet",)
    assert advice.keeping(list(advice.scales)).sentence == advice.paragraph
    assert "Keep 1 of the 4 attributes: shiny." in advice.keeping("shiny").sentence


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ("x1, x10", ["x1", "x10"]),
        ("{x10,x1}", ["x10", "x1"]),
        (" x1 x1；x10", ["x1", "x10"]),
        ("muscle pain, Smith, J.", ["muscle pain", "Smith, J."]),
        ("{}", []),
        ("∅", []),
        (0.5, ["0.5"]),
        (np.array([4]), ["4"]),
    ],
)
def test_a_written_answer_is_marked_as_its_names(written, names):
    options = ("x1", "x10", "muscle pain", "Smith, J.", "0.5", "4")
    problem = rv.Problem("Which?", options, (), "", lambda given: "" if given == names else "Others.")
    assert problem.mark(written) == (True, "Right.")
    assert problem.mark("x1, x100")[1].endswith("not x100.")


def test_searches_are_timed_where_the_clock_of_a_thread_is_coarse(monkeypatch):
    monkeypatch.setattr(time, "thread_time", lambda: 0.015625)
    assert rv.comparison(PHONES, searches="genetic").seconds.max() > 0


def test_a_share_is_rounded_but_never_to_all_or_none():
    assert [percent(17, 30), percent(1, 32), percent(30, 30), percent(0, 30)] == ["56.67%", "3.13%", "100%", "0%"]
    assert [percent(99_999, 100_000), percent(1, 100_000)] == ["over 99.99%", "under 0.01%"]


def test_the_size_of_a_region_cannot_be_read_as_an_object():
    found = rv.approximate(CARS, "good", (0.2, 0.6))
    assert found.positive == ("1", "2", "5", "6")
    assert "holds 4 objects, the negative region (μ ≤ 0.2) holds 1 object," in found.sentence


def test_a_rule_says_how_near_is_near():
    table = pd.DataFrame({"price": [700, 1480, 3000], "buy": ["no", "yes", "no"]})
    system = rv.load(table, decision="buy", similarity="earth-mover", quiet=True)
    rules = rv.lem2(system, alpha=0.8)
    rule = "IF price ≈ 1480 ± 460 THEN buy = yes"  # a fifth of the range
    relation = rv.similar(system, 0.8)
    for found in (rules, rv.value_reducts(relation).rules, rv.decision_rules(relation).rule):
        assert rule in map(str, found)
    new = pd.DataFrame({"price": [1940, 1941]})
    assert rules.predict(new).match.eq("full").tolist() == [True, False]
    for found in (rules, rv.value_reducts(relation)):
        assert "≈ means a SIM of at least 0.8." in found.sentence
    assert "≈" not in rv.lem2(CARS).sentence


def test_handouts_name_the_raters_who_were_left_out(tmp_path):
    ratings = pd.DataFrame({"jam": list("AABB"), "judge": ["Ann", "Bob"] * 2, "sweet": [1, 2, 3, 4]})
    read = rv.load(ratings, id="jam", rater="judge", without_raters="Bob", quiet=True)
    assert "without the ratings by Bob," in rv.stamp(read)
    without_one = rv.load(rv.example("jams"), without_raters="T5", quiet=True)
    assert "without the ratings by T5," in rv.report(without_one, advice=False)
    rv.save(without_one.without_raters("T1"), tmp_path / "saved.toml")
    assert "without the ratings by T5 and T1," in rv.stamp(rv.load(tmp_path / "saved.toml", quiet=True))
    assert rv.load(ROOT / "tests/files/format-4.toml", quiet=True).raters_left_out == ("Bob",)
