"""Signal, scores and the recommendation."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from helpers import notes
from scipy import stats

import roughviz as rv
from roughviz.model.system import Decision

SUSPICION = rv.example("nodules-suspicion")


def panel(seed, differences=1.0):
    """Twelve wines and eight tasters, with a column of dice rolls."""
    random = np.random.default_rng(seed)
    truth = np.repeat(random.normal(0, 1.5 * differences, (12, 3)), 8, axis=0)
    scores = np.clip(np.rint(5 + truth + random.normal(size=truth.shape)), 1, 9)
    table = pd.DataFrame(scores, columns=["acid", "body", "sweet"])
    return table.assign(dice=random.integers(1, 21, 96), wine=np.repeat(np.arange(12), 8))


def loaded(table, **options):
    return rv.load(table, id="wine", quiet=True, **options)


def test_signal_on_the_examples():
    assert rv.signal(rv.example("phones")).p.tolist()[:2] == pytest.approx([0.00048, 0.00089], abs=6e-6)
    p = rv.signal(rv.example("nodules")).p
    assert p[p > 0.05].round(2).to_dict() == {"internalStructure": 0.47}
    assert rv.signal(rv.example("wine")).p.isna().all()


@pytest.mark.parametrize("seed", range(5))
def test_signal_agrees_with_scipy(seed):
    table = panel(seed, 0.2).sample(70, random_state=seed).assign(flat=1)
    table["word"] = table.body.map(lambda score: "abcdefghij"[int(score)])
    found = rv.signal(loaded(table)).p
    assert found["acid"] == pytest.approx(stats.kruskal(*(rows for _, rows in table.groupby("wine").acid)).pvalue)
    assert found["word"] == pytest.approx(stats.chi2_contingency(pd.crosstab(table.wine, table.word)).pvalue)
    assert found["flat"] == 1
    assert rv.signal(loaded(table[:19])).p.isna().all()


@pytest.mark.parametrize(
    ("similarity", "alpha", "outcome"),
    [
        ("hellinger", 0.3, (750, 106, 13)),
        ("hellinger", 0.5, (577, 88, 204)),
        ("hellinger", 0.8, (44, 2, 823)),
        ("earth-mover", 0.5, (672, 196, 1)),
        ("earth-mover", 0.75, (761, 94, 14)),
        ("earth-mover", 0.9, (312, 52, 505)),
    ],
)
def test_leaving_one_out(similarity, alpha, outcome):
    system = SUSPICION.with_similarity(similarity)
    assert rv.leave_one_out(rv.similar(system, alpha)) == outcome
    assert tuple(rv.evidence(system).table().loc[alpha, ["right", "wrong", "open"]] * 869) == pytest.approx(outcome)


@pytest.mark.parametrize(("name", "attributes", "scale"), [("wine", ["hue", "proline"], 2), ("cars", None, 1)])
def test_the_sweep_agrees_with_each_alpha_alone(name, attributes, scale):
    for system in (rv.example(name), rv.example(name).with_similarity("earth-mover")):
        table = rv.evidence(system, attributes, scale).table()
        for alpha in table.index[::7]:
            right = rv.leave_one_out(rv.similar(system, alpha, attributes, scale)).right
            assert table.right[alpha] * len(system) == pytest.approx(right)


@pytest.mark.parametrize(("similarity", "alpha", "score"), [("hellinger", 0.29, 0.22), ("earth-mover", 0.5, 0.43)])
def test_split_halves_on_the_nodules(similarity, alpha, score):
    found = rv.evidence(rv.example("nodules").with_similarity(similarity))
    assert (found.alpha, found.score) == pytest.approx((alpha, score), abs=0.04)
    star = next(trace for trace in rv.plot.evidence(found).data if trace.name and "suggested" in trace.name)
    assert (*star.x, *star.y) == (found.alpha, found.score)


def test_single_values_with_no_decision_have_no_score():
    for call in (rv.evidence, rv.recommend):
        with pytest.raises(rv.RoughvizError, match="needs a decision, or several ratings"):
            call(rv.example("matrix"))


def test_dice_are_named_and_not_recommended():
    systems = [loaded(panel(seed)) for seed in range(20)]
    assert sum("dice" in rv.analyze(system).no_signal for system in systems) >= 18
    assert sum("dice" in rv.recommend(system).scales for system in systems) <= 1
    result = rv.analyze(systems[0], 0.6)
    assert result.reduct == ("dice",)
    assert result.answer.startswith("Caution: this answer uses dice")


def test_noise_supports_no_recommendation():
    assert "support no recommendation" in rv.recommend(loaded(panel(1, differences=0))).paragraph


@pytest.mark.parametrize("binning", [rv.Raw(), rv.ChiMerge()])
def test_with_shuffled_decisions_cross_validation_stays_at_the_baseline(binning):
    wine, gains = rv.example("wine-raw"), []
    for seed in range(4):
        labels = tuple(np.random.default_rng(seed).permutation(wine.decision.labels).tolist())
        system = replace(wine, decision=Decision("d", labels)).with_scales(dict.fromkeys(wine.names, binning))
        found = rv.recommend(system)
        assert "support no recommendation" in found.paragraph
        gains.append(found.validation.recommended - found.validation.baseline)
    assert -0.08 < np.mean(gains) < 0.02


def test_each_move_is_the_best_and_within_one_standard_error():
    found, highest = rv.recommend(SUSPICION), 0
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


def test_a_large_table_is_scored_on_a_sample_that_is_stated():
    assert "random sample of 1,000 of 1,866 objects" in rv.evidence(rv.example("nodules-all")).sentence


def test_a_judge_who_skipped_objects_is_pointed_out():
    table = panel(0).assign(who=np.tile(np.arange(1, 9), 12)).sample(80, random_state=0)
    assert "who shows no signal and never repeats" in notes(loaded(table))


def test_the_command_line_and_the_report_give_the_same_advice(run):
    expected = rv.recommend(rv.example("nodules"))
    values = json.loads(run("analyze", "nodules", "--recommend", "--json")[1])
    assert (values["similarity"], values["no_signal"]) == ("hellinger", ["internalStructure"])
    assert (values["recommendation"]["alpha"], values["recommendation"]["scales"]) == (expected.alpha, expected.scales)
    assert expected.paragraph in run("analyze", "nodules", "--recommend")[1]
    assert expected._repr_html_() in rv.report(rv.analyze(rv.example("nodules")))
    assert "The only reduct is {fluency}" in run("analyze", "phones", "--similarity", "earth-mover")[1]


def with_validation(advice, **shares):
    changed = replace(advice)
    vars(changed)["validation"] = advice.validation._replace(**shares)
    return changed


def test_support_needs_two_standard_errors():
    advice = rv.recommend(rv.example("wine"))
    error = (0.4 * 0.6 / 178) ** 0.5
    supported = [with_validation(advice, baseline=0.4, recommended=0.4 + n * error).is_supported for n in (1.9, 2.1)]
    assert supported == [False, True]
    ratings = rv.recommend(rv.example("nodules"))
    for errors, is_supported in ((1.9, False), (2.1, True)):
        score = errors**2 / (ratings.objects + errors**2)  # so that s = errors · √(s(1 − s)/n)
        last = replace(ratings.rounds[-1], held=replace(ratings.rounds[-1].held, score=score))
        assert replace(ratings, rounds=(last,)).is_supported == is_supported


def test_the_paragraph_quotes_the_figures_that_were_held_out():
    advice = with_validation(rv.recommend(rv.example("wine")), recommended=0.71, everything=0.63, baseline=0.22)
    assert "this method gets 71% right. All attributes get 63%" in advice.paragraph
    assert "commonest decision gets 22%" in advice.paragraph
    assert advice.held_out().iloc[:, 1].tolist() == ["63.0%", "71.0%", "22.0%"]


def test_with_no_decision_the_paragraph_gives_both_scores():
    advice = rv.recommend(rv.example("nodules"))
    scores = [rv.evidence(advice.system, scale=scale).score for scale in (advice.scales, 1)]
    assert "this choice scores {:.3f}, and all attributes score {:.3f}".format(*scores) in advice.paragraph
