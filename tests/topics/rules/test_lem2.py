"""Rules, predictions and three-way regions."""

import json
import pickle

import numpy as np
import pandas as pd
import pytest
import reference
from helpers import read, system_of

import roughviz as rv
from roughviz.topics.rules.definitions import conditions

STUDENTS = rv.example("students")


def written(rules):
    return {(str(rule).removeprefix("IF ").replace(" THEN result =", ":"), " ".join(rule.matches)) for rule in rules}


def test_the_students_rules():
    assert written(rv.lem2(STUDENTS)) == {
        ("midterm = high AND attends = often: pass", "1 3 5"),
        ("80 ≤ midterm < 90: pass", "2"),
        ("attends = rarely AND 70 ≤ midterm < 80: fail", "4"),
        ("midterm = low AND attends = rarely: fail", "7"),
        ("homework = no AND midterm = low: fail", "6"),
    }
    assert written(rv.lem2(STUDENTS, possible=True)) == {
        ("attends = often AND homework = yes: pass", "1 5 8 9"),
        ("80 ≤ midterm < 90: pass", "2"),
        ("70 ≤ midterm < 80 AND attends = often: pass", "3 5"),
        ("midterm = low: fail", "6 7 8 9"),
        ("70 ≤ midterm < 80 AND attends = rarely: fail", "4"),
    }
    assert written(rv.lem2(STUDENTS, cuts=True)) == {
        ("midterm ≥ 76: pass", "1 2 3"),
        ("64.5 ≤ midterm < 72.5: pass", "5"),
        ("midterm < 76 AND attends = rarely: fail", "4 7"),
        ("homework = no AND midterm < 64.5: fail", "6"),
    }
    assert (rv.lem2(STUDENTS, possible=True)[0].support, rv.lem2(STUDENTS, possible=True)[0].confidence) == (3, 0.75)


def test_the_cars_rules_say_where_a_missing_value_matched():
    good, poor = pickle.loads(pickle.dumps(rv.lem2(rv.example("cars"))))
    assert (str(good.conditions[0]), good.matches, good.by_missing) == ("Max-speed = low", ("1", "2", "6"), ("6",))
    assert (str(poor.conditions[0]), poor.matches, poor.decision) == ("Size = compact", ("3",), "poor")


def test_only_objects_that_no_rule_matches_are_called_uncovered():
    assert "No certain rule covers 4 and 5:" in rv.lem2(rv.example("cars")).sentence


def test_tic_tac_toe_needs_23_rules():
    assert "23 certain rules. That is 86 conditions" in rv.lem2(rv.example("tic-tac-toe")).sentence


def test_no_condition_reads_as_equal_to_an_inequality():
    wine = rv.example("wine")
    texts = [*map(str, rv.lem2(wine)), *rv.decision_rules(rv.similar(wine, attributes="alcohol", scale=2)).rule]
    assert "IF alcohol < 11.98 THEN" in " ".join(texts)
    assert not [text for text in texts if any(odd in text for odd in ("= <", "= ≥", "= ["))]


@pytest.mark.parametrize("seed", range(40))
def test_lem2_agrees_with_the_reference(seed):
    table, alpha = reference.random_table(seed), (0.3, 0.6, 1)[seed % 3]
    system = system_of(table)
    for possible in (True, False):
        rules = rv.lem2(system, alpha, possible)
        found = [([(t.attribute, t.scale, t.example) for t in rule.voter.tests], rule.decision) for rule in rules]
        assert found == reference.lem2(table, alpha, possible)
        assert all(step.sentence and len(step.excerpt().table) for step in rules.steps)
    for label in system.decision.classes:
        own = [rule for rule in rules if rule.decision == label]
        assert {x for rule in own for x in rule.matches} >= set(rv.approximate(rv.similar(system, alpha), label).lower)
    for rule in rules:
        blocks = [reference.block(table, alpha, (t.attribute, t.scale, t.example)) for t in rule.voter.tests]
        decided = [
            {table.decisions[x] for x in set(table.objects).intersection(*blocks[:gone], *blocks[gone + 1 :])}
            for gone in range(len(blocks) + 1)
        ]
        assert [labels == {rule.decision} for labels in decided] == [False] * len(blocks) + [True]


@pytest.mark.parametrize("similarity", ["hellinger", "earth-mover", lambda p, q: 1 - abs((p - q).cumsum()).max()])
@pytest.mark.parametrize("seed", range(8))
def test_an_object_met_again_matches_the_same_rules(similarity, seed):
    system = system_of(reference.random_table(seed)).with_similarity(similarity)
    for cuts in (False, True):
        rules = rv.lem2(system, 0.7, possible=True, cuts=cuts)
        for x, name in enumerate(system.objects):
            voters = rules.voters(system.take(np.array([x]), scales=False))
            assert sorted(voters.index) == [n for n, rule in enumerate(rules, 1) if name in rule.matches]


def test_the_votes_on_two_new_students():
    new = pd.DataFrame({"midterm": [88, 60], "attends": ["Often", "often"], "homework": ["no", "yes"]})
    found = rv.lem2(STUDENTS).predict(new)
    assert found.iloc[:, :4].to_numpy().tolist() == [["pass", "full", 0, 7], ["pass", "partial", 2, 3]]
    assert found.remark.tolist() == ["", "No known object has the value or interval of “60” for midterm."]


def test_odd_new_objects_are_handled_and_mentioned():
    rules = rv.lem2(STUDENTS)
    odd = rules.predict({"midterm": "absent", "attends": "never", "homework": "late"}).iloc[0]
    assert (odd.decision, odd.match, "“never”" in odd.remark) == ("pass", "none", True)
    assert "homework is missing" in rules.predict({"midterm": 50, "attends": "often", "homework": None}).remark.iloc[0]
    with pytest.raises(rv.RoughvizError, match="no column “homework”"):
        rules.predict({"midterm": 50, "attends": "often"})


def test_a_new_number_is_compared_within_the_known_range():
    rules = rv.lem2(read("v,d / 0,low / 10,high", decision="d", similarity="earth-mover"), 0.8)
    found = rules.predict(pd.DataFrame({"v": [2, 2.1, 12, 100]}))
    assert (found.match.tolist(), found.decision.tolist()[::2]) == (["full", "none", "full", "none"], ["low", "high"])


def test_budgets_are_stated(monkeypatch):
    rules = rv.lem2(rv.example("tic-tac-toe"), seconds=0)
    assert (rules.complete, len(rules), "time budget" in rules.sentence) == (False, 2, True)
    monkeypatch.setattr(conditions, "MOST_BITS", 10)
    with pytest.raises(rv.RoughvizError, match="conditions times objects"):
        rv.lem2(STUDENTS)


def test_a_step_shows_why_its_condition_wins():
    step = next(step for step in rv.lem2(STUDENTS).steps if "Add midterm = high" in step.sentence)
    assert step.candidates().iloc[0].tolist() == ["{1, 2, 3, 4, 5}", 4, 5]
    assert (step.excerpt().lit_rows, "".join(step.excerpt().table.goal)) == ((0, 1, 2, 3, 4), "●●●●")
    assert step.quiz.answer == "midterm = high"


def test_cross_validation_fits_everything_inside_each_fold():
    found = rv.cross_validate(rv.example("tic-tac-toe"))
    assert found.accuracy > 0.971
    assert found.confusion().to_numpy().trace() == round(958 * found.accuracy)
    assert found.table().accuracy["the commonest decision"] == 626 / 958
    random = np.random.default_rng(0)
    noise = rv.load(pd.DataFrame({"v": random.random(300), "d": random.permutation(300) % 2}), decision="d", quiet=True)
    assert rv.cross_validate(noise.with_scales({"v": rv.NaiveScaler()})).table().accuracy.max() < 0.6


def test_three_way_regions():
    cars = rv.similar(rv.example("cars"))
    good = rv.approximate(cars, "good", thresholds=(0.4, 0.6))
    assert (good.positive, good.boundary, good.negative) == (("1", "2", "5", "6"), ("4",), ("3",))
    assert "positive region: 4 objects" in [trace.name for trace in rv.plot.approximation(good).data]
    assert "4" in rv.approximate(cars, "good", (0.5, 0.6)).negative
    assert "5" in rv.approximate(cars, "good", (0, 2 / 3)).positive
    with pytest.raises(rv.RoughvizError, match="low < high"):
        rv.approximate(cars, "good", (0.5, 0.5))


def test_rules_and_predictions_on_the_command_line_and_in_handouts(run, tmp_path):
    (tmp_path / "new.csv").write_text("name,midterm,attends,homework\nAda,88,often,no\n")
    values = json.loads(run("analyze", "students", "--rules", "--predict", tmp_path / "new.csv", "--json")[1])
    assert (len(values["rules"]), values["predictions"][0]["object"], values["predictions"][0]["decision"]) == (
        5,
        "Ada",
        "pass",
    )
    assert "80 ≤ midterm &lt; 90" in rv.report(rv.analyze(STUDENTS))
    bare = rv.to_latex(rv.lem2(STUDENTS).table(), bare=True)
    assert bare.startswith(r"\begin{tabular}{lllll}")
    assert r"80 $\leq$ midterm \textless{} 90" in bare


def test_a_new_value_on_a_cut_is_not_below_it():
    system = read("v,d / 1,low / 2,low / 4,high / 5,high", decision="d")
    for rules in (rv.lem2(system, cuts=True), rv.lem2(system.with_scales({"v": rv.Cuts([3])}))):
        assert sorted(map(str, rules)) == ["IF v < 3 THEN d = low", "IF v ≥ 3 THEN d = high"]
        found = rules.predict(pd.DataFrame({"v": [2.999, 3]}))
        assert (found.decision.tolist(), found.match.tolist()) == (["low", "high"], ["full", "full"])
