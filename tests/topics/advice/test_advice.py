"""The recommendation: its worked values, its definitions, and what its paragraph claims."""

import json
import pickle
from dataclasses import replace
from html import unescape
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import roughviz as rv
from roughviz.core.model.attribute import Decision
from roughviz.tables.editing.draft import Draft
from roughviz.tables.files import BUNDLE
from roughviz.topics.advice.algorithm.facts import Scored
from roughviz.topics.advice.words.paragraph import about_the_curve

JAMS = pd.read_csv(BUNDLE / "data/ratings/jams.csv")


def jams(table=JAMS):
    return rv.load(table, id="jam", rater="taster", quiet=True)


def ratings(seed, objects=10, raters=6, spread=(1.5, 1.5, 1, 0)):
    random = np.random.default_rng(seed)
    truth = random.normal(size=(objects, 1, len(spread))) * spread
    scores = np.clip(np.rint(4 + truth + random.normal(size=(objects, raters, len(spread)))), 1, 7)
    table = pd.DataFrame(scores.reshape(-1, len(spread)).astype(int)).add_prefix("a")
    names = {
        "jam": np.repeat([f"o{n}" for n in range(objects)], raters),
        "taster": list("ABCDEFGHIJKL"[:raters]) * objects,
    }
    return table.assign(**names)


def classes(system, alpha, scale):
    return rv.classes(rv.similar(system, alpha, scale=scale))


def halves_of(table):
    everyone = sorted(set(table.taster))
    for some in combinations(everyone, len(everyone) // 2):
        yield table[table.taster.isin(some)], table[~table.taster.isin(some)]


def share_on_the_diagonal(closeness):
    is_best = closeness >= closeness.max(axis=1, keepdims=True) - 1e-9
    return np.mean(is_best.diagonal() / is_best.sum(axis=1))


def recognition(table, attributes):
    def least_sim(mine, theirs):
        return min(1 - stats.wasserstein_distance(mine[a], theirs[a]) / np.ptp(table[a]) for a in attributes)

    shares = []
    for first, second in halves_of(table):
        sims = [[least_sim(mine, theirs) for _, theirs in second.groupby("jam")] for _, mine in first.groupby("jam")]
        shares.append(share_on_the_diagonal(np.array(sims)))
    return np.mean(shares)


def judge(first, second, attributes):
    profiles = [half.groupby("jam")[list(attributes)].mean() for half in (first, second)]
    mine, theirs = ((profile - profile.mean()).to_numpy() for profile in profiles)
    closeness = -np.linalg.norm(mine[:, None] - theirs, axis=2)
    return (share_on_the_diagonal(closeness) + share_on_the_diagonal(closeness.T)) / 2


def test_the_worked_recognition_of_the_jams():
    advice = rv.recommend(rv.example("jams").reduced(1))
    assert advice.prices().added.tolist() == ["sour", "firm", "sweet"]
    assert advice.prices().score.round(4).tolist() == [0.3444, 0.4371, 0.5569]
    assert advice.steps[0].score == pytest.approx(1 / 6)
    assert advice.scales == {"sweet": 1, "sour": 1, "firm": 1}
    assert (advice.judged.kept, advice.judged.all) == pytest.approx((0.3, 0.6), abs=0.06)
    assert advice.paragraph.startswith("This panel is too small")
    assert "shiny shows no signal. T5 (agreement -0.54) is at odds" in advice.paragraph


def test_without_the_taster_at_odds_firm_goes():
    advice = rv.recommend(jams(JAMS[JAMS.taster != "T5"]))
    assert advice.prices().score.round(4).tolist() == [0.5767, 0.6604, 0.6472]
    assert advice.scales == {"sweet": 1, "sour": 1}
    assert "at odds" not in advice.paragraph


@pytest.mark.parametrize("seed", range(2))
def test_recognition_and_the_judge_agree_with_their_definitions(seed):
    table = ratings(seed, objects=7, raters=4)
    advice = rv.recommend(jams(table))
    assert advice.score == pytest.approx(recognition(table, advice.scales))
    assert advice.score == advice.prices().score.max()
    everything = ["a0", "a1", "a2", "a3"]
    assert advice.judged.all == pytest.approx(np.mean([judge(*halves, everything) for halves in halves_of(table)]))
    assert advice.alpha == rv.evidence(advice.system, scale=advice.scales).alpha


def test_the_choice_in_a_test_is_made_without_the_other_half():
    """Two raters see a0 alone, and two a1 alone, so no choice of theirs can serve the others."""
    table = ratings(0, objects=40, raters=4, spread=(0, 0))
    for attribute, raters in (("a0", "AB"), ("a1", "CD")):
        truth = np.repeat(np.random.default_rng(len(raters) + ord(raters[0])).integers(1, 8, 40), 4)
        table[attribute] = np.where(table.taster.isin(list(raters)), truth, table[attribute])
    choices = {tuple(choice) for choice in rv.recommend(jams(table)).search.choices_in_tests}
    assert {(1, 0), (0, 1)} <= choices


def test_an_attribute_is_made_coarser_only_while_98_per_cent_is_left():
    advice = rv.recommend(rv.example("nodules"))
    best = max(step.score for step in advice.steps if step.line != 5)
    coarser = [step for step in advice.steps if step.line == 5]
    assert {step.is_made for step in coarser} == {True, False}
    for step in coarser:
        assert step.is_made == (step.scores[step.name] >= 0.98 * best) == ("it is made" in step.sentence)
    assert max(advice.scales.values()) > 1


def noise(shape, seed):
    random = np.random.default_rng(seed)
    if shape == "decision":
        table = pd.DataFrame(random.integers(1, 4, (40, 8))).add_prefix("a")
        return rv.load(table.assign(d=random.choice(["y", "n"], 40)), decision="d", quiet=True)
    objects = np.repeat(np.arange(40), {"ratings": 6, "known raters": 3, "uneven": [2, 12] * 20}[shape])
    size = (len(objects), 20)
    if shape == "ratings":
        values = random.integers(1, 8, size)
    else:
        values = random.choice(["x", "y", "z"], size, p=[0.96, 0.02, 0.02] if shape == "uneven" else [0.97, 0.03, 0])
    table = pd.DataFrame(values).add_prefix("a").assign(jam=objects)
    if shape == "known raters":
        return jams(table.assign(taster=list("ABC") * 40))
    return rv.load(table, id="jam", quiet=True)


@pytest.mark.parametrize("shape", ["ratings", "known raters", "uneven", "decision"])
def test_noise_gets_advice_at_most_ten_times_in_a_hundred(shape):
    assert sum(rv.recommend(noise(shape, seed)).is_supported for seed in range(100)) <= 10


def test_no_recommendation_comes_with_no_keep_or_drop():
    for advice in (rv.recommend(noise("ratings", 1)), rv.recommend(noise("decision", 1))):
        assert advice.paragraph.startswith("These data support no recommendation.")
        assert list(advice.attributes(printed=True)) == ["test", "p", "signal"]
        assert set(advice.attributes().advice) == {""}
        assert "recommended" not in advice.side_by_side().index
        with pytest.raises(rv.RoughvizError, match="no recommendation"):
            _ = advice.as_system


@pytest.mark.parametrize("binning", [rv.Raw(), rv.ChiMerge()])
def test_with_shuffled_decisions_the_tests_stay_at_the_baseline(binning):
    wine = rv.example("wine-raw")
    gains = []
    for seed in range(4):
        labels = tuple(np.random.default_rng(seed).permutation(wine.decision.labels).tolist())
        found = rv.recommend(
            replace(wine, decision=Decision("d", labels)).with_scales(dict.fromkeys(wine.names, binning))
        )
        assert not found.is_supported
        gains.append(found.validation.recommended - found.validation.baseline)
    assert -0.08 < np.mean(gains) < 0.02


@pytest.mark.parametrize("kind", ["known raters", "unknown raters", "decision"])
def test_the_order_of_rows_and_columns_changes_nothing(kind):
    table = ratings(3, objects=14, raters=8).assign(twin=lambda table: table.a0)
    options = {"id": "jam", "rater": "taster"} if kind == "known raters" else {"id": "jam", "ignore": ["taster"]}
    if kind == "decision":
        table = table.assign(d=np.where(table.a0 + table.a1 > 8, "y", "n"))
        options = {"decision": "d", "ignore": ["jam", "taster"]}
    found = [rv.recommend(rv.load(one, quiet=True, **options)) for one in (table, table[::-1], table.iloc[:, ::-1])]
    facts = [(advice.scales, advice.alpha, advice.score, advice.judged) for advice in found]
    assert facts[0][0]
    assert facts[0] == facts[1] == facts[2]


def test_each_move_is_the_best_and_within_one_standard_error():
    found = rv.recommend(rv.example("nodules-suspicion"))
    highest = 0
    assert found.similarity == "earth-mover"
    for step in found.steps:
        floor = highest - (highest * (1 - highest) / 869) ** 0.5
        assert step.score == rv.evidence(found.system, scale=step.held).score >= floor
        assert not step.scores or step.is_made == (max(step.scores.values()) >= floor)
        assert not step.is_made or step.score == max(step.scores.values())
        highest = max(highest, step.score)
    assert found.validation[:2] == pytest.approx((0.886, 0.870), abs=0.03)
    assert "reduct" not in found.paragraph
    assert list(rv.plot.recommendation(found).data[0].y[:-1]) == [step.score for step in found.steps[:-1]]


def test_what_a_tree_needs_is_given_back():
    advice = rv.recommend(rv.example("tic-tac-toe"))
    given_back = [step for step in advice.steps if step.line == 7]
    assert given_back
    assert len(advice.scales) >= 8
    assert advice.judged.all == pytest.approx(0.938, abs=0.02)
    assert advice.judged.kept >= advice.judged.all - 0.02
    assert "α" not in advice.paragraph
    assert "vote" not in advice.paragraph


def planted(advice, **facts):
    """The same advice, as if its search had found these facts."""
    search = object.__new__(type("Planted", (type(advice.search),), facts))
    vars(search).update(vars(advice.search))
    return rv.Recommendation(search)


def test_support_needs_two_standard_errors():
    advice = rv.recommend(rv.example("wine"))
    error = (0.4 * 0.6 / 178) ** 0.5
    for errors, is_supported in ((1.9, False), (2.1, True)):
        assert planted(advice, judged=rv.Judged(0.4 + errors * error, 0.9, 0.4, 3, 5)).is_supported == is_supported


def test_the_paragraph_quotes_the_figures_that_were_held_out():
    advice = planted(rv.recommend(rv.example("wine")), judged=rv.Judged(0.71, 0.63, 0.22, 3, 5))
    assert "gets 71.0% right with attributes chosen in this way, against 63.0% with all" in advice.paragraph
    assert "commonest decision gets 22.0%" in advice.paragraph
    assert advice.held_out().iloc[:, 1].tolist() == ["63.0%", "71.0%", "22.0%"]
    for kept, is_too_small in ((0.53, True), (0.55, False)):
        advice = planted(rv.recommend(jams()), judged=rv.Judged(kept, 0.6, 0.1, 3, 5))
        assert ("too small" in advice.paragraph) == is_too_small
        assert f"recognise {kept:.1%} of the objects by their mean ratings, against 60.0% with all" in advice.paragraph


@pytest.mark.parametrize(
    ("gap", "words"),
    [(-0.03, "No other choice"), (-0.01, "does about as well: {sweet}"), (0.03, "does better on these data: {sweet}")],
)
def test_what_is_said_of_other_choices(gap, words):
    advice = rv.recommend(jams())
    assert words in planted(advice, rivals=[Scored(advice.system.choose(["sweet"]), advice.score + gap)]).paragraph


def test_a_choice_with_more_attributes_is_no_rival():
    advice = rv.recommend(jams(JAMS[JAMS.taster != "T5"]))
    assert advice.prices().score[3] > advice.score - 0.02
    assert "No other choice" in advice.paragraph


def test_a_twin_attribute_is_a_choice_that_does_as_well():
    advice = rv.recommend(jams(ratings(0, objects=4, spread=(3,)).assign(twin=lambda table: table.a0)))
    assert advice.scales == {"a0": 1}
    assert "about as well: {twin}" in advice.paragraph


def test_three_ratings_are_too_few_for_a_test():
    advice = rv.recommend(jams(ratings(0, raters=3)))
    assert advice.judged is None
    assert "untested" in advice.paragraph
    assert list(advice.attributes(printed=True))[-1] == "advice"


def test_the_objects_that_are_named_are_those_that_the_advice_confuses():
    named = 0
    for seed in range(12):
        advice = rv.recommend(jams(ratings(seed, raters=3)))
        before, after = (classes(advice.system, advice.alpha, scale) for scale in (1, advice.scales))
        pairs = {f"{x} ~ {y}" for x in after for y in set(after[x]) - set(before[x]) if x < y}
        assert advice.paragraph.count(" ~ ") == (len(pairs) if len(pairs) <= 6 else 0)
        assert len(pairs) > 6 or all(pair in advice.paragraph for pair in pairs)
        named += 0 < len(pairs) <= 6
    assert named


def test_the_advice_as_a_system(tmp_path):
    advice = rv.recommend(rv.example("nodules"))
    rv.save(advice.as_system, tmp_path / "advised.toml")
    system = rv.load(tmp_path / "advised.toml")
    assert (system.names, system.depth, system.similarity) == (tuple(advice.scales), 1, "earth-mover")
    assert classes(system, None, 1) == classes(advice.system, advice.alpha, advice.scales)
    assert advice.paragraph in system.description


def test_a_system_that_follows_advice_gets_no_second_advice_unawares(tmp_path):
    advice = rv.recommend(jams())
    rv.save(advice.as_system, tmp_path / "advised.toml")
    advised = rv.load(tmp_path / "advised.toml")
    again = rv.recommend(advised)
    assert "second round" not in advice.paragraph
    assert again.paragraph.startswith("These attributes were already chosen on the same data")
    assert again.as_system.title == advised.title
    report = unescape(rv.report(rv.analyze(advised)))
    assert advice.paragraph in report
    assert report.count("When half of the raters choose") == 1


def test_other_cells_are_not_the_data_that_the_advice_was_for():
    draft = Draft.of_system(rv.recommend(jams()).as_system)
    assert draft.system.advised
    assert not draft.without_rater("T5").system.advised


@pytest.mark.parametrize("name", ["jams", "flu"])
def test_advice_survives_pickling(name):
    advice = rv.recommend(rv.example(name))
    paragraph = advice.paragraph
    assert pickle.loads(pickle.dumps(advice)).paragraph == paragraph


def test_repeats_by_few_raters_are_not_called_too_few_ratings():
    table = ratings(0, raters=6)
    assert "needs 4 raters" in rv.recommend(jams(table.assign(taster=["Ann", "Bob"] * 30))).paragraph
    with pytest.raises(rv.RoughvizError, match="more than one rater"):
        rv.recommend(jams(table.assign(taster="Ann")))


def test_the_curve_and_the_judge_are_told_apart():
    advice = rv.recommend(rv.example("nodules"))
    assert rv.plot.prices(advice).layout.yaxis.title.text == "recognised by similarity"
    assert list(advice.held_out())[1] == "recognised by mean ratings"
    assert max(advice.scales.values()) > 1
    assert "Only the star" in about_the_curve(advice.search)
    assert "Only the star" not in about_the_curve(rv.recommend(jams()).search)


def test_the_price_curve_and_another_point_of_it():
    advice = rv.recommend(jams())
    curve, star, ring = rv.plot.prices(advice, chosen=2).data
    assert curve.y == pytest.approx((0.3444, 0.4371, 0.5569), abs=5e-5)
    assert (curve.customdata, star.customdata, ring.customdata) == ((1, 2, 3), (3,), (2,))
    assert (star.y[0], ring.y[0]) == (curve.y[2], curve.y[1])
    other = advice.keeping(2)
    assert other.as_system.names == ("sour", "firm")
    assert other.as_system.alpha == rv.evidence(advice.system, ["sour", "firm"]).alpha
    assert "scores 43.7%, and the advice scores 55.7%" in other.sentence
    with pytest.raises(rv.RoughvizError, match="no point for 4"):
        advice.keeping(4)


def test_with_a_decision_the_advice_is_on_the_price_curve():
    advice = rv.recommend(rv.example("wine"))
    size = len(advice.scales)
    assert set(advice.keeping(size - 1).as_system.names) < set(advice.scales)
    assert set(advice.keeping(size + 1).as_system.names) > set(advice.scales)
    assert advice.prices().score[size] == advice.search.worth


def test_the_command_line_and_the_report_give_the_same_advice(run):
    expected = rv.recommend(rv.example("nodules"))
    values = json.loads(run("analyze", "nodules", "--recommend", "--json")[1])
    assert (values["similarity"], values["no_signal"]) == ("hellinger", ["internalStructure"])
    assert (values["recommendation"]["alpha"], values["recommendation"]["scales"]) == (expected.alpha, expected.scales)
    assert values["recommendation"]["judged"] == expected.judged._asdict()
    assert expected.paragraph in run("analyze", "nodules", "--recommend")[1]
    report = rv.report(rv.analyze(rv.example("nodules")))
    assert expected._repr_html_() in report
    assert all(
        part in report for part in ("keep, scale 2", "tests on data held out", "attributes kept", "The next move")
    )
