"""The recommendation: its worked values, its definitions, and what its words claim."""

import json
import pickle
import re
from dataclasses import replace
from html import unescape
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import mutual_info_score

import roughviz as rv
from roughviz.core.evidence.panel import Panel
from roughviz.core.model.attribute import Decision
from roughviz.tables.editing.draft import Draft
from roughviz.tables.files import BUNDLE
from roughviz.topics.advice.algorithm.halves import f_in_halves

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


def share_on_the_diagonal(closeness):
    is_best = closeness >= closeness.max(axis=1, keepdims=True) - 1e-9
    return np.mean(is_best.diagonal() / is_best.sum(axis=1))


def judge(table, halves, attributes):
    both = sorted(set(halves[0].jam) & set(halves[1].jam))
    profiles = [half.groupby("jam")[attributes].mean().loc[both] / table[attributes].apply(np.ptp) for half in halves]
    mine, theirs = ((profile - profile.mean()).to_numpy() for profile in profiles)
    closeness = -np.linalg.norm(mine[:, None] - theirs, axis=2)
    return (share_on_the_diagonal(closeness) + share_on_the_diagonal(closeness.T)) / 2


def f_for_objects(table, attribute, beside):
    """By least squares, with and without the objects. `beside` is the column of what else is allowed for."""

    def residual(columns):
        design = pd.get_dummies(table[columns]).to_numpy(float)
        effects, _, rank, _ = np.linalg.lstsq(design, table[attribute], rcond=None)
        return np.sum((table[attribute] - design @ effects) ** 2), len(table) - rank

    without, more_freedom = residual([beside])
    within, freedom = residual([beside, "jam"])
    return (without - within) / (more_freedom - freedom) / (within / freedom)


@pytest.mark.parametrize(
    ("name", "kept", "low", "high"),
    [("jams", {3}, 62.5, 62.5), ("wine-raw", {3, 4}, 90.5, 91.5), ("nodules-suspicion", {4}, 85.5, 87.5)],
)
def test_the_worked_advice(name, kept, low, high):
    advice = rv.recommend(rv.example(name))
    assert len(advice.scales) in kept
    assert low <= round(100 * advice.score, 1) <= high


@pytest.mark.parametrize("share_rated", [1, 0.75])
def test_the_curve_agrees_with_its_definition(share_rated):
    table = ratings(1, objects=12, spread=(1.5, 2, 1, 0)).sample(frac=share_rated, random_state=0)
    advice = rv.recommend(jams(table))
    names = ["a0", "a1", "a2"]
    curves, positions, on_all = [], [], []
    for some in combinations("ABCDEF", 3):
        halves = table[table.taster.isin(some)], table[~table.taster.isin(some)]
        order = sorted(names, key=lambda name: -f_for_objects(halves[0], name, "taster"))
        curves.append([judge(table, halves, order[:k]) for k in (1, 2, 3)])
        positions.append([order.index(name) for name in names])
        on_all.append(judge(table, halves, [*names, "a3"]))
    curve = np.mean(curves, axis=0)
    count = next(k for k in (1, 2, 3) if curve[k - 1] >= 0.98 * curve.max())
    assert advice.prices().score.tolist() == pytest.approx(curve)
    assert advice.prices().added.tolist() == [names[place] for place in np.argsort(np.mean(positions, axis=0))]
    assert set(advice.scales) == set(advice.prices().added.loc[:count])
    assert (advice.score, advice.on_all) == pytest.approx((curve[count - 1], np.mean(on_all)))
    assert advice.attributes().kept.tolist() == pytest.approx([*np.mean(np.less(positions, count), axis=0), 0])
    assert advice.alpha == rv.evidence(advice.as_system).alpha


def test_with_the_raters_unknown_a_half_has_the_one_way_f():
    system = rv.load(ratings(0, raters=7), id="jam", ignore=["taster"], quiet=True)
    splits = Panel.of(system, np.arange(10)).splits(1, [0])
    cells = splits.cells(0)
    for half, found in enumerate(f_in_halves(splits, 0, 1)[:, 0]):
        rows = [(f"o{x}", value) for x in range(10) for value, n in cells[10 * half + x].items() for _ in range(n)]
        table = pd.DataFrame(rows, columns=["jam", "a0"]).assign(mean="all")
        assert found == pytest.approx(f_for_objects(table, "a0", "mean"))


def test_with_ratings_an_attribute_is_made_coarser_while_it_keeps_nine_tenths_of_its_strength():
    table = ratings(2, objects=30, spread=(3, 2.5, 1.5, 1, 0.8))
    names = [f"a{n}" for n in range(5)]
    two_steps = [rv.Raw(), rv.Cuts((2, 3, 4, 5, 7)), rv.Cuts((2,))]
    advice = rv.recommend(jams(table).with_scales(dict.fromkeys(names, two_steps)))
    expected = {}
    for name in names:
        at_scales = (table[name], table[name].replace([5, 6], 5.5), (table[name] >= 2).astype(float))
        strengths = np.array([f_for_objects(table.assign(at=values), "at", "taster") - 1 for values in at_scales])
        expected[name] = int(np.cumprod(strengths >= 0.9 * strengths[0]).sum())
    assert set(expected.values()) == {1, 2}
    assert advice.system.named(advice.found.offered) == expected


@pytest.mark.parametrize(("wrong", "scale"), [(1, 2), (5, 1)])
def test_with_a_decision_the_strength_is_the_mutual_information(wrong, scale):
    table = pd.DataFrame({"a": [1] * 100 + [2] * wrong + [3] * 100, "d": ["no"] * 100 + ["yes"] * (wrong + 100)})
    assert (mutual_info_score(table.a > 2, table.d) >= 0.9 * mutual_info_score(table.a, table.d)) == (scale == 2)
    system = rv.load(table, decision="d", quiet=True).with_scales({"a": [rv.Raw(), rv.Cuts((3,))]})
    assert rv.recommend(system).scales == {"a": scale}


def test_the_score_the_star_and_the_sentence_are_one_figure_and_rules_agree():
    wine = rv.example("wine-raw")
    advice = rv.recommend(wine)
    curve = advice.prices().score
    assert advice.score == curve[len(advice.scales)] == rv.plot.prices(advice).data[1].y[0]
    assert curve.loc[: len(advice.scales) - 1].max() < 0.98 * curve.max() <= advice.score
    assert f"gets {advice.score:.1%} right, against {advice.on_all:.1%} with all" in advice.paragraph
    assert advice.paragraph.count("%") == 2
    assert advice.side_by_side().iloc[:2, 1].tolist() == [f"{advice.on_all:.1%}", f"{advice.score:.1%}"]
    backwards = replace(wine.take(np.arange(178)[::-1]), title="")
    tested = rv.cross_validate(replace(backwards, attributes=backwards.attributes[::-1]))
    assert tested.table().accuracy["a decision tree"] == pytest.approx(advice.on_all, abs=1e-12)
    assert advice.judged.tests == 25
    assert tested.confusion("a decision tree").to_numpy().sum() == 178


def test_rules_and_advice_agree_on_a_system_with_a_seed():
    wine = replace(rv.example("wine-raw"), seed=3)
    by_a_tree = rv.cross_validate(wine).table().accuracy["a decision tree"]
    assert by_a_tree == pytest.approx(rv.recommend(wine).on_all, abs=1e-12)
    assert by_a_tree != pytest.approx(rv.recommend(wine, seed=0).on_all)


def test_the_words_on_the_jams():
    advice = rv.recommend(jams())
    what, how_well, caution = advice.paragraph.split(". ")
    assert what == "Keep 3 of the 4 attributes: sweet, sour and firm"
    assert "62.5%" in how_well
    assert "rater t5" in caution.lower()
    remarks = " ".join(advice.remarks)
    for said in ("fewer than ten raters", "shiny shows no signal", f"α = {advice.alpha}", "Standard statistics choose"):
        assert said in remarks
    assert "at odds" not in remarks


def test_an_attribute_that_few_parts_choose_is_called_interchangeable():
    advice = rv.recommend(rv.example("wine"))
    kept = advice.attributes().kept[list(advice.scales)]
    caution = advice.paragraph.split(". ")[2]
    assert "interchangeable" in caution
    assert [name in caution for name in kept.index] == (kept < 0.7).tolist()


def test_with_three_raters_all_that_show_signal_stay_whatever_the_seed():
    system = jams(ratings(0, objects=420, raters=3))
    advice, other = (rv.recommend(system, seed) for seed in (0, 1))
    assert advice.scales == other.scales == {"a0": 1, "a1": 1, "a2": 1}
    assert (advice.score, advice.on_all, advice.judged, len(advice.prices())) == (None, None, None, 0)
    panel = rv.reliability(system).panel.drop("a3")
    assert "too few ratings to choose" in advice.paragraph
    assert f"{panel.min():.2f}–{panel.max():.2f}" in advice.paragraph
    assert "%" not in advice.paragraph
    assert advice.keeping("a1").as_system.names == ("a1",)
    assert advice.paragraph in unescape(rv.report(rv.analyze(system)))


def test_repeats_by_one_rater_count_once():
    table = ratings(0, raters=6)
    assert rv.recommend(jams(table.assign(taster=["Ann", "Bob"] * 30))).judged is None
    with pytest.raises(rv.RoughvizError, match="more than one rater"):
        rv.recommend(jams(table.assign(taster="Ann")))


def test_one_of_four_raters_who_reversed_the_scale_is_named():
    table = ratings(0, raters=4, spread=(2, 2, 2)).assign(taster=[3, 7, 12, 20] * 10)
    table.loc[table.taster == 12, ["a0", "a1", "a2"]] = 8 - table[["a0", "a1", "a2"]]
    assert "rater 12" in rv.recommend(jams(table)).paragraph.lower()


def in_words(table):
    """The words have no order, and their alphabetical one is not that of the numbers."""
    columns = table.filter(regex=r"^a\d").columns
    return table.assign(
        **{name: np.array(["red", "blue", "teal"])[(table[name] - 2).clip(0, 4) * 3 // 5] for name in columns}
    )


@pytest.mark.parametrize("raters", [{"rater": "taster"}, {"ignore": ["taster"]}])
@pytest.mark.parametrize("changed", [in_words, lambda table: table.sample(frac=0.5, random_state=0)])
def test_ratings_in_words_and_an_incomplete_panel_keep_what_tells_the_objects_apart(changed, raters):
    table = changed(ratings(1, objects=20, raters=12, spread=(0, 2, 0, 2, 2)))
    advice = rv.recommend(rv.load(table, id="jam", quiet=True, **raters))
    assert set(advice.scales) == {"a1", "a3", "a4"}
    assert advice.score > max(advice.on_all, 5 * advice.judged.baseline)


def noise(shape, seed):
    random = np.random.default_rng(seed)
    if shape == "decision":
        table = pd.DataFrame(random.integers(1, 4, (40, 4))).add_prefix("a")
        return rv.load(table.assign(d=random.choice(["y", "n"], 40)), decision="d", quiet=True)
    objects = np.repeat(np.arange(40), {"ratings": 6, "known raters": 3, "uneven": [2, 12] * 20}[shape])
    size = (len(objects), 10)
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
def test_cuts_that_were_fitted_to_shuffled_decisions_do_not_flatter_the_curve(binning):
    wine = rv.example("wine-raw")
    shuffled = Decision("d", tuple(np.random.default_rng(0).permutation(wine.decision.labels).tolist()))
    advice = rv.recommend(replace(wine, decision=shuffled).with_scales(dict.fromkeys(wine.names, binning)))
    assert not advice.is_supported
    assert advice.score == pytest.approx(71 / 178, abs=0.08)


def test_with_a_decision_support_needs_five_of_a_class_and_two_standard_errors():
    def advice(agreeing, others):
        rows = [("p", "yes"), ("q", "no")] * agreeing + [("p", "no"), ("q", "yes")] * others
        return rv.recommend(rv.load(pd.DataFrame(rows, columns=["a", "d"]), decision="d", quiet=True))

    assert "at least 5 objects" in advice(4, 0).paragraph
    assert advice(5, 0).is_supported
    # Of 400 objects, the standard error is 2.5 points.
    assert "gets 54.0% right, which is not clearly above the 50.0%" in advice(108, 92).paragraph
    assert advice(112, 88).is_supported


def facts(advice):
    curve = advice.prices().to_numpy().tolist() if advice.is_supported else None
    return advice.scales, advice.similarity, advice.alpha, curve


@settings(max_examples=8, deadline=None)
@given(seed=st.integers(0, 999))
@pytest.mark.parametrize("kind", ["known raters", "unknown raters", "decision"])
def test_no_order_changes_anything_and_a_dropped_column_changes_no_choice(kind, seed):
    random = np.random.default_rng(seed)
    table = ratings(seed, objects=14, raters=12, spread=(1.5, 1.5, 1)).assign(twin=lambda table: table.a0)
    options = {"rater": "taster"} if kind == "known raters" else {"ignore": ["taster"]}
    if kind == "decision":
        total = (table.a0 + table.a1).groupby(table.jam).transform("sum")
        table = table.assign(d=np.where(total > total.median(), "y", "n"))
        options["decision"] = "d"
    table = table.sample(frac=0.9, random_state=seed)
    with_dice = table.assign(Dice=random.integers(1, 7, len(table)))
    renamed = dict(zip("ABCDEFGHIJKL", random.permutation(list("ABCDEFGHIJKL")), strict=True))
    mixed = with_dice.iloc[random.permutation(len(table)), random.permutation(with_dice.shape[1])]
    tables = (table, with_dice, mixed.assign(taster=mixed.taster.map(renamed)))
    plain, diced, reordered = (rv.recommend(rv.load(one, id="jam", quiet=True, **options)) for one in tables)
    assert facts(diced) == facts(reordered)
    assert diced.judged == reordered.judged
    assert rv.signal(diced.system).signal["Dice"] == "yes" or facts(plain) == facts(diced)


def test_a_large_table_is_judged_on_a_stated_sample():
    advice = rv.recommend(jams(ratings(0, objects=400, raters=4, spread=(2, 2))))
    assert f"sample of {round(1 / advice.judged.baseline)} of 400 objects" in " ".join(advice.remarks)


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
    assert again.paragraph.endswith("so a second round is no fair test.")
    assert again.as_system.title == advised.title
    report = unescape(rv.report(rv.analyze(advised)))
    assert advice.paragraph in report
    assert again.paragraph not in report


def test_other_cells_are_not_the_data_that_the_advice_was_for():
    draft = Draft.of_system(rv.recommend(jams()).as_system)
    assert draft.system.advised
    assert not draft.without_rater("T5").system.advised


@pytest.mark.parametrize("name", ["jams", "flu"])
def test_advice_survives_pickling(name):
    advice = rv.recommend(rv.example(name))
    paragraph = advice.paragraph
    assert pickle.loads(pickle.dumps(advice)).paragraph == paragraph


def test_another_point_of_the_curve_and_a_choice_that_is_not_on_it():
    advice = rv.recommend(jams())
    other = advice.keeping(2)
    assert set(other.as_system.names) == set(advice.prices().added.loc[:2])
    assert other.as_system.alpha == rv.evidence(other.as_system).alpha
    assert f"match {advice.prices().score[2]:.1%} of the objects, against {advice.on_all:.1%}" in other.sentence
    splits = (
        [JAMS[JAMS.taster.isin(some) == side] for side in (True, False)] for some in combinations(set(JAMS.taster), 3)
    )
    expected = np.mean([judge(JAMS, halves, ["shiny"]) for halves in splits])
    quoted = re.search(r"match ([\d.]+)%", advice.keeping("shiny").sentence)[1]
    assert float(quoted) == pytest.approx(100 * expected, abs=0.06)
    with pytest.raises(rv.RoughvizError, match="no point for 4"):
        advice.keeping(4)


def test_the_command_line_and_the_report_give_the_same_advice(run):
    expected = rv.recommend(rv.example("nodules"))
    values = json.loads(run("analyze", "nodules", "--recommend", "--json")[1])
    assert (values["similarity"], values["no_signal"]) == ("hellinger", ["internalStructure"])
    assert (values["recommendation"]["alpha"], values["recommendation"]["scales"]) == (expected.alpha, expected.scales)
    assert values["recommendation"]["judged"] == expected.judged._asdict()
    assert expected.paragraph in run("analyze", "nodules", "--recommend")[1]
    report = rv.report(rv.analyze(rv.example("nodules")))
    assert all(part in unescape(report) for part in (expected.paragraph, *expected.remarks, "keep, scale 2"))


def test_an_object_with_no_rating_that_counts_is_left_out_and_makes_no_random_sample():
    table = ratings(0, spread=(3, 0))
    table["a0"] = table.a0.mask(table.jam == "o0")
    remarks = rv.recommend(jams(table)).remarks
    assert "a1 shows no signal." in remarks
    assert "The 1 object with too few ratings to halve is left out." in remarks


def test_many_objects_in_small_classes_are_not_called_too_few():
    table = pd.DataFrame({"a": range(400), "d": np.arange(400) // 4})
    advice = rv.recommend(rv.load(table, decision="d", quiet=True))
    assert advice.paragraph.endswith("A test on objects held out needs at least 5 objects with the same decision.")


def test_the_advised_system_says_its_alpha():
    """Overview shows the description at any α, so it must say which one was advised."""
    advice = rv.recommend(rv.example("jams"))
    assert f"Use earth mover's similarity at α = {advice.alpha:g}." in advice.as_system.description


def test_an_alpha_that_was_tuned_on_a_sample_says_so():
    advice = rv.recommend(rv.example("nodules-all"))
    sample = rv.evidence(advice.as_system).objects
    assert f"That was tuned on a random sample of {sample:,} objects." in str(advice)
    assert "sample" not in str(rv.recommend(rv.example("jams")))


def test_keeping_everything_is_not_compared_with_itself():
    jams = rv.example("jams")
    advice = rv.recommend(jams.reduced(rv.recommend(jams).scales))
    assert advice.paragraph.startswith("Keep every attribute")
    assert "then match 62.5% of the objects. " in advice.paragraph
