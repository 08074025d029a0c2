"""A user's own search and measure go through the same door as ours, and are told truthfully."""

import math

import pytest
from helpers import read, system_of
from reference import additions, random_table

import roughviz as rv

PHONES = rv.example("phones")


def last_first(question, held):
    yield rv.Started(held)
    for attribute in reversed(held.attributes):
        if question.passes(held.without(attribute)):
            yield rv.Dropped(held, attribute)
            held = held.without(attribute)


def in_table_order(question, offered):
    held = question.nothing
    yield rv.Started(held)
    for attribute in offered.attributes:
        if not question.passes(held):
            held = held.setting(attribute, offered[attribute])
            yield rv.Added(held, attribute)


def reckless(question, offered):
    yield rv.Dropped(offered, 0)


def singletons(relation):
    return (relation.sizes == 1).sum()


def test_a_ten_line_search_plays_in_the_trace():
    steps = rv.analyze(PHONES, 0.95, search=last_first).steps
    assert steps.title == "Your search last_first"
    assert [step.held for step in steps[1:]] == [{"processor": 2, "battery": 2}] * 2
    assert steps[1].sentence == "Without fluency, no pair is confused. Then the entropy stays at 0. Drop fluency."
    assert steps[2].sentence.endswith("so {processor, battery} is a reduct.")
    assert list(rv.plot.scores(steps[1]).data[0].x) == [0, 0]
    assert not {"least", "greatest", "best"} & set(steps._repr_html_().split())


@pytest.mark.parametrize("search", [last_first, in_table_order, reckless])
@pytest.mark.parametrize("seed", range(24))
def test_all_that_is_said_of_an_own_search_is_so(seed, search):
    table = random_table(seed, objects=7, attributes=4)
    preserve = table.preserves_at(0.5)[seed // 4 % 4]
    result = rv.analyze(system_of(table), 0.5, preserve, search)
    reducts = table.reducts(preserve, 0.5)
    assert result.is_reduct == (result.reduct in reducts) == ("not a reduct" not in result.answer)
    assert result.is_reduct == ("not a reduct" not in result.steps[-1].sentence)
    assert set(result.core) == set.intersection(*map(set, reducts))
    assert "decided" not in result.answer
    for step in result.steps[1:-1]:
        before, after = (table.score(preserve, 0.5, choice) for choice in step.candidates.values())
        assert list(step.scores.values()) == pytest.approx([before, after])
        assert ("stays at" in step.sentence) == math.isclose(before, after)
        assert ("look alike" in step.sentence) == bool(table.confused(preserve, 0.5, step.choice))
        assert "No other attribute" not in step.sentence


@pytest.mark.parametrize("seed", range(24))
def test_a_search_by_a_measure_follows_that_measure(seed):
    table = random_table(seed, objects=8, attributes=4)
    offered = table.everything(table.optimal_scale("relation", 0.5))

    def alone(choice):
        return sum(len(members) == 1 for members in table.classes(0.5, choice))

    held = (0, 0, 0, 0)
    while alone(held) < alone(offered):
        held = max(additions(held, offered).values(), key=alone)
    assert rv.analyze(system_of(table), 0.5, "relation", rv.by_measure(singletons)).choice == held


def test_a_measure_may_be_better_when_low():
    search = rv.by_measure(rv.rough_entropy, "backward", higher_is_better=False)
    steps = rv.analyze(PHONES, 0.95, search=search).steps
    assert steps[1].scores == {"without processor": 0, "without fluency": 0, "without battery": 1}
    assert steps[-1].held == {"fluency": 2, "battery": 2}


@pytest.mark.parametrize("search", [last_first, rv.by_measure(singletons)])
def test_the_alpha_map_of_an_own_search_is_its_answer_at_each_alpha(search):
    found = rv.alpha_map(PHONES, search=search)
    for hundredths in range(1, 101):
        result = rv.analyze(PHONES, hundredths / 100, search=search)
        row = found.at(hundredths / 100)
        assert (row.reduct, row.is_reduct) == (result.reduct, result.is_reduct)


def test_a_comparison_sets_own_searches_beside_ours():
    rows = rv.comparison(PHONES, 0.95, ["backward", last_first, in_table_order]).loc["relation"]
    assert rows["answer"].tolist() == ["{fluency, battery}", "{processor, battery}", "{processor, fluency, battery}"]
    assert rows["size"].tolist() == [2, 2, 3]
    assert ["not a reduct" in remark for remark in rows["it is"]] == [False, False, True]
    assert (rows["seconds"] >= 0).all()


def test_measures_takes_own_measures_beside_ours():
    table = rv.measures(rv.example("flu"), measures=["dependency", singletons])
    ours = rv.measures(rv.example("flu"))
    assert table.columns.tolist() == ["dependency γ", "singletons"]
    assert table["dependency γ"].equals(ours["dependency γ"])
    phones = rv.measures(PHONES, 0.8, scale=2, measures=singletons)
    assert phones.singletons.iloc[-1] == 6  # x5 and x6 are one class


@pytest.mark.parametrize(
    ("search", "fault"),
    [
        (lambda question, offered: ["battery"], "gives a str"),
        (lambda question, offered: [], "yields none"),
        (lambda question, offered: [rv.Stopped((2, 0, 0))], "must hold a Choice"),
        (lambda question, offered: [rv.Stopped(question.everything)], "at those scales"),
        (lambda question, offered: [rv.Dropped(offered, 0), rv.Dropped(offered, 1)], "go on from the one before"),
        (lambda question, offered: [rv.Dropped(offered, "battery")], "that attribute's position"),
        (rv.by_measure(lambda relation: math.nan), "finite number"),
    ],
)
def test_a_faulty_search_is_refused_with_its_fault(search, fault):
    with pytest.raises(rv.RoughvizError, match=fault):
        rv.analyze(PHONES, 0.95, search=search)


def test_a_similarity_that_falls_at_a_coarser_scale_works_as_its_refusal_says():
    def cosine(p, q):
        return p @ q / math.sqrt((p @ p) * (q @ q))

    system = read('id,v / A,"{0,0,2,3,4,5}" / B,"{0,0,6,7,8,9}"')
    system = system.with_scales({"v": [rv.Raw(), rv.Cuts([1, 6])]})
    with pytest.raises(rv.RoughvizError, match=r"system\.reduced\(2\)\.with_similarity"):
        system.with_similarity(cosine)
    for scale, expected in ((1, 4 / 8), (2, 4 / 20)):
        assert rv.similarity(system.reduced(scale).with_similarity(cosine)).iloc[0, 1] == pytest.approx(expected)
