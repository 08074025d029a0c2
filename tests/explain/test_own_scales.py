"""A user's own way to choose scales is told truthfully, and judged by the definition."""

import pickle
import random

import pandas as pd
import pytest
from helpers import system_of
from reference import random_table

import roughviz as rv
from roughviz.estimators import ScaleEncoder

PHONES = rv.example("phones")


def coarsen_all(question, held):
    for attribute in held.attributes:
        if question.passes(held.setting(attribute, 2)):
            yield rv.Rescaled(held, attribute, 2)
            held = held.setting(attribute, 2)


def every_move(question, offered):
    yield rv.Added(rv.Choice((0, 2, 0)), 1)
    yield rv.Rescaled(rv.Choice((0, 2, 0)), 1, 1)
    yield rv.Added(rv.Choice((1, 1, 0)), 0)
    yield rv.Dropped(rv.Choice((1, 1, 0)), 1)


def ending_with(choice):
    return lambda question, offered: [rv.Stopped(rv.Choice(choice))]


@pytest.mark.parametrize("keep", [1, 0.9])
def test_every_move_plays_in_the_trace(keep):
    trace = rv.scale_combination(PHONES, 0.8, None, keep, search=every_move)
    assert [step.line for step in trace] == [1, 3, 5, 3, 4, 6]
    assert trace[1].sentence.startswith("Add fluency at scale 2.")
    assert trace[2].sentence.startswith("Take fluency from scale 2 to scale 1.")
    assert (trace.title, trace[-1].held) == ("Your search every_move", {"processor": 1})
    assert all(step._repr_html_() and rv.plot.scores(step).data for step in trace[1:-1])
    assert rv.plot.combination_lattice(trace).data


def test_it_is_given_scale_1_where_the_optimal_scale_is_2():
    trace = rv.scale_combination(PHONES, 0.95, search=coarsen_all)
    assert (trace[0].choice, trace.choice) == ((1, 1, 1), (2, 2, 2))
    assert trace[-1].sentence.endswith("not an optimal combination. It could do without processor or fluency.")


def test_an_attribute_that_is_too_fine_is_named():
    trace = rv.scale_combination(PHONES, 0.7, search=ending_with((1, 1, 0)))
    assert trace[-1].sentence.endswith("It could take processor or fluency at a coarser scale.")


@pytest.mark.parametrize("seed", range(12))
def test_an_answer_is_called_optimal_only_if_it_is(seed):
    table, draw = random_table(seed, objects=7, attributes=3), random.Random(seed)
    system = system_of(table)
    for preserve in table.preserves_at(0.5):
        optimal = list(table.combinations(preserve, 0.5))
        for choice in [*optimal, *(tuple(draw.randint(0, depth) for depth in table.depths) for _ in range(8))]:
            said = rv.scale_combination(system, 0.5, preserve, search=ending_with(choice))[-1].sentence
            assert ("is an optimal" in said) == ("is not an optimal" not in said) == (choice in optimal)


@pytest.mark.parametrize(
    ("search", "fault"),
    [
        ("forward", "generator function, not a str"),
        (rv.by_measure(rv.dependency), "generator function, not a Search"),
        *((ending_with(bad), "from 0 up to") for bad in [(3, 0, 0), (-1, 1, 1), (1, 1), (1.0, 1, 1)]),
        *((lambda _, held, to=to: [rv.Rescaled(held, 0, to)], "another of the attr") for to in (0, 1, 3, 2.0, "2")),
        (lambda _, held: [rv.Rescaled(held.without(0), 0, 2)], "Rescaled takes the choice with"),
        (lambda _, held: [rv.Dropped(held, 1.0)], "Dropped takes the choice with"),
        (lambda _, held: [rv.Rescaled(held, 0, 2), rv.Dropped(held, 1)], r"but \{processor:2, fluency:1, battery:1\}"),
    ],
)
def test_a_bad_fact_is_refused_with_its_fault(search, fault):
    with pytest.raises(rv.RoughvizError, match=fault):
        rv.scale_combination(PHONES, search=search)


def test_a_search_for_a_reduct_still_may_not_change_a_scale():
    with pytest.raises(rv.RoughvizError, match="Give this search to scale_combination"):
        rv.analyze(PHONES, 0.8, search=lambda _, held: [rv.Rescaled(held, 0, 2)])


def test_the_encoder_gives_her_answer_as_it_is():
    table = pd.DataFrame({"fine": [0, 3, 0, 8], "coarse": [0, 0, 8, 3], "copy": [0, 0, 8, 3]})
    encoder = pickle.loads(pickle.dumps(ScaleEncoder(bins="4,2", combination=coarsen_all).fit(table)))
    assert encoder.transform(table).tolist() == [[0, 0, 0], [1, 0, 0], [0, 1, 1], [2, 0, 0]]
    assert encoder.scales_ == {"fine": 1, "coarse": 2, "copy": 2}
    assert "not an optimal combination" in encoder.steps_[-1].sentence
