"""Likely rules, their votes and their steps; and cuts in LEM2."""

import pickle
import re
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import reference_rules
from helpers import read, system_of
from reference import random_table
from sklearn.datasets import load_wine

import roughviz as rv
from roughviz.estimators import RuleClassifier
from roughviz.topics.rules.definitions.cuts import Cut

HOURS = read(
    "hours,attends,result / 1,yes,fail / 2,no,fail / 4,no,fail / 4,yes,fail / ,no,fail / 4,yes,pass / 4,yes,pass",
    decision="result",
)


def plain(test):
    if isinstance(test, Cut):
        return test.attribute, "<" if test.below else "≥", pytest.approx(test.at, rel=1e-5)
    return test.attribute, test.scale, test.example


def test_the_worked_table():
    rules = pickle.loads(pickle.dumps(rv.likely_rules(HOURS)))
    assert [(str(rule), rule.support, len(rule.matches)) for rule in rules] == [
        ("IF attends = no THEN result = fail", 3, 3),
        ("IF hours < 2.5 THEN result = fail", 2, 2),
        ("IF hours ≥ 3 AND attends = yes THEN result = pass", 2, 3),
    ]
    found = rules.poll(pd.DataFrame({"hours": [1, None], "attends": ["no", "yes"]}))
    assert found.table().iloc[:, :4].to_numpy().tolist() == [["fail", "full", 5, 0], ["pass", "partial", 1, 2]]
    assert found.probabilities == pytest.approx(np.array([[1, 0], [1 / 3, 2 / 3]]))
    assert found.voters(0).votes.tolist() == ["3 × fail", "2 × fail"]
    assert found.remarks == ["", "hours is missing, so it meets no condition."]


@pytest.mark.parametrize("cuts", [True, False])
@pytest.mark.parametrize("seed", range(60))
def test_likely_rules_and_their_votes_agree_with_the_reference(seed, cuts):
    table = random_table(seed, objects=6 + seed % 13)
    alpha = (0.3, 0.6, 1)[seed % 3]
    system = system_of(table)
    rules = rv.likely_rules(system, alpha, cuts=None if cuts else False)
    expected = reference_rules.likely_rules(table, alpha, cuts)
    assert [(list(map(plain, r.voter.tests)), r.decision, set(map(int, r.matches))) for r in rules] == expected
    for x, votes in enumerate(rules.poll(system).poll.votes.tolist()):
        counts = reference_rules.likely_votes(table, alpha, expected, x)
        assert votes == [counts[label] for label in system.decision.classes]


@pytest.mark.parametrize("seed", range(24))
def test_what_the_steps_of_likely_rules_say(seed):
    table = random_table(seed, objects=10)
    steps = rv.likely_rules(system_of(table)).steps
    for step in steps:
        if step.sentence.startswith("Start"):
            label = re.search(r"d = (\w)", step.sentence)[1]
            goal = {x for x, mark in enumerate(step.excerpt().table.goal) if mark}
            outsiders = {x for x in table.objects if table.decisions[x] != label}
        if not step.adds_a_condition:
            continue
        blocks = [
            reference_rules.matches_of(table, 1, c) for c in reference_rules.offered(table, True, goal | outsiders)
        ]
        gains = sorted(
            Fraction(len(block & goal), len(goal)) - Fraction(len(block & outsiders), len(outsiders))
            for block in blocks
            if block & goal and outsiders - block
        )
        assert float(step.candidates().gain.iloc[0]) == pytest.approx(float(gains[-1]), abs=0.0051)
        assert ("Others gain as much" in step.sentence) == (gains.count(gains[-1]) > 1)
        lit = set(step.excerpt().lit_rows)
        assert f"keeps {len(goal & lit)} of {len(goal)}," in step.sentence
        assert f"outsiders {len(outsiders & lit)} of {len(outsiders)}." in step.sentence
        assert not step.quiz or f"Add {step.quiz.answer}." in step.sentence
        goal &= lit
        outsiders &= lit


@pytest.mark.parametrize("seed", [seed for seed in range(80) if seed % 4 < 2])
def test_lem2_with_cuts_agrees_with_the_reference(seed):
    table = random_table(seed, objects=8 + seed % 11)
    for possible in (False, True):
        rules = rv.lem2(system_of(table), possible=possible, cuts=True)
        assert [(list(map(plain, r.voter.tests)), r.decision) for r in rules] == reference_rules.mlem2(table, possible)


def test_where_no_rule_is_certain_likely_rules_still_predict():
    rows = [(0, "n")] * 9 + [(0, "y"), (1, "n")] + [(1, "y")] * 9
    system = rv.load(pd.DataFrame(rows, columns=["a", "d"]), decision="d", quiet=True)
    assert rv.cross_validate(system).accuracy == 0.9
    assert rv.cross_validate(system, certain=True).accuracy < 0.6
    assert rv.lem2(system).predict({"a": 1}).remark.iloc[0].startswith("The decisions n and y have no rule")


def test_wine_as_loaded_is_cut_by_default():
    system = rv.load(load_wine(as_frame=True).frame, decision="target", quiet=True)
    assert rv.cross_validate(system).accuracy > 0.88
    assert rv.cross_validate(system, certain=True).accuracy > 0.88
    assert {condition.operator for rule in rv.lem2(system) for condition in rule.conditions} == {"<", "≥"}


@pytest.mark.parametrize(("numbers", "is_cut"), [(12, False), (13, True)])
def test_lem2_cuts_by_default_from_thirteen_unbinned_numbers(numbers, is_cut):
    system = rv.load(pd.DataFrame({"v": range(numbers), "d": np.arange(numbers) // 6}), id="", decision="d", quiet=True)
    assert rv.lem2(system).cuts == is_cut
    assert not rv.lem2(system, cuts=False).cuts
    assert not rv.lem2(system.with_scales({"v": rv.Width(1)})).cuts
    assert not rv.lem2(system.with_similarity("earth-mover")).cuts


@pytest.mark.parametrize(("low", "high"), [(0.7999999999999999, 0.8), (2**60, 2**60 + 1), (-1e308, 1.7e308)])
@pytest.mark.parametrize("find", [rv.lem2, rv.likely_rules])
def test_any_two_numbers_have_a_cut_between_them(find, low, high):
    system = read(f"v,d / {low},low / {high},high", decision="d")
    rules = find(system, cuts=True)
    assert (len(rules), rules.poll(system).decisions) == (2, ["low", "high"])


NOMINAL = {
    "arff": "@relation r\n@attribute region {1,2,3}\n@attribute d {p,q}\n@data\n1,p\n2,p\n3,q\n",
    "orange": "region\td\ndiscrete\td\n\tclass\n1\tp\n2\tp\n3\tq\n",
    "rseslib": "\\beginheader\nregion conditional, nominal\nd decision, nominal\n\\endheader\n1,p\n2,p\n3,q\n",
}


@pytest.mark.parametrize("text", NOMINAL.values(), ids=NOMINAL)
def test_an_attribute_that_is_declared_nominal_is_never_cut(text, tmp_path):
    system = read(text.encode(), decision="d")
    rv.save(system, tmp_path / "saved.toml")
    for same in (system, rv.load(tmp_path / "saved.toml", quiet=True), rv.load(system, use="region", quiet=True)):
        for rules in (rv.likely_rules(same), rv.lem2(same, cuts=True)):
            assert {rule.conditions[0].operator for rule in rules} == {"="}
    assert rv.likely_rules(read(text.encode(), decision="d", numbers="region")).cuts


def test_cross_validation_leaves_out_a_scale_that_does_not_nest_in_a_fold():
    table = pd.DataFrame({"v": range(12), "d": [0] * 6 + [1] * 6})
    system = rv.load(table, id="", decision="d", quiet=True).with_scales({"v": [rv.EqualWidth(4), rv.Cuts([5.5])]})
    assert system.take(np.arange(1, 12)).depth == 1
    found = rv.cross_validate(system, np.int64(3))
    assert (found.complete, found.confusion().to_numpy().sum(), found.accuracy > 0.7) == (True, 12, True)


def test_cross_validation_with_no_time_tests_one_fold_and_says_so():
    found = rv.cross_validate(rv.example("tic-tac-toe"), seconds=0)
    assert "allowed only 1 of the 5 folds" in found.sentence
    assert "from a reduct get" not in found.sentence
    assert (found.confusion().to_numpy().sum(), found.complete) == (192, False)


def test_a_saved_search_and_seed_apply_to_the_alpha_map_and_the_advice():
    nodules = rv.example("nodules")
    saved = replace(nodules, search="forward", seed=7)
    assert list(rv.alpha_map(saved)) == list(rv.alpha_map(nodules, search="forward")) != list(rv.alpha_map(nodules))
    assert rv.recommend(saved).score == rv.recommend(nodules, 7).score != rv.recommend(nodules).score


def test_the_trace_says_why_an_object_is_not_in_the_goal_and_why_a_decision_has_no_rule():
    steps = rv.lem2(rv.example("cars")).steps
    assert steps[0].sentence == (
        "There is no rule for d = excellent. The target is that class, {5}. Its lower approximation is empty. "
        "It leaves out 5, which looks like 4 outside the target."
    )
    assert steps[1].sentence.endswith(
        "lower approximation, {1, 2}. It leaves out 4, which looks like 5 outside the target."
    )
    assert (steps[1].excerpt().lit_rows, steps[1].excerpt().table.goal.tolist()[:3]) == ((3, 4), ["●", "●", ""])


@pytest.mark.parametrize(("more", "reason"), [(" / k,q", "q wins as the commoner"), ("", "p wins as the first")])
def test_a_tie_is_stated_with_its_reason(more, reason):
    tied = rv.lem2(read(f"a,d / x,p / y,q / k,p / k,q{more}", decision="d")).predict({"a": None}).iloc[0]
    assert (tied["votes for p"], tied["votes for q"], tied.decision) == (1, 1, reason[0])
    assert reason in tied.remark


def test_a_rule_on_an_attribute_with_no_signal_gets_a_caution():
    random = np.random.default_rng(0)
    table = pd.DataFrame({"wine": np.repeat(range(10), 6), "dice": random.integers(1, 21, 60)})
    table = table.assign(sweet=table.wine // 5 * 4 + random.integers(0, 2, 60), d=table.wine // 5)
    system = rv.load(table, id="wine", decision="d", quiet=True)
    assert rv.likely_rules(system, attributes=["dice"]).caution.startswith("Caution: some rules use dice (p = 0.")
    assert rv.likely_rules(system, attributes=["sweet"]).caution == ""


def test_the_whole_table_of_rules_names_every_match():
    rules = rv.lem2(rv.example("tic-tac-toe"))
    assert [cell.strip("{}").split(", ") for cell in rules.table().matches] == [list(rule.matches) for rule in rules]


def test_a_cut_on_several_ratings_says_that_it_is_on_their_mean():
    rules = rv.likely_rules(read('v,d / "{1,2,2}",low / "{1,4}",high', decision="d"))
    assert repr(rules) == "[IF mean v ≥ 2.08333 THEN d = high, IF mean v < 2.08333 THEN d = low]"


@pytest.mark.parametrize(
    "ask",
    [
        lambda flu: rv.cross_validate(flu, 2, certain=True, possible=True),
        lambda flu: rv.report(flu, advice=False, likely=True, possible=True),
        lambda _: RuleClassifier(certain=True, possible=True).fit([[0], [1]], [0, 1]),
    ],
)
def test_two_kinds_of_rules_at_once_are_refused(ask):
    with pytest.raises(rv.RoughvizError, match="or possible, not both"):
        ask(rv.example("flu"))
