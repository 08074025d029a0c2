"""Each sentence that gives a reason, compares or promises, held to the definitions on random tables."""

import random
import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise, permutations

import pytest
import reference
from helpers import ALPHAS, system_of
from reference import additions, random_table, removals

import roughviz as rv
from roughviz.explain.similarity.matrices import next_to_join

SEEDS = range(40)


def case(seed, objects=7, attributes=4):
    table = random_table(seed, objects, attributes)
    alpha = random.Random(seed).choice(ALPHAS)
    preserves = table.preserves_at(alpha)
    return table, system_of(table), alpha, preserves[seed // 4 % len(preserves)]


def names_in(text):
    return tuple(re.findall(r"a\d", text))


def in_order(table, order):
    return replace(table, columns=[table.columns[a] for a in order], depths=[table.depths[a] for a in order])


def test_quickreduct_on_flu_says_that_the_dependency_decided():
    result = rv.analyze(rv.example("flu"), search="forward")
    assert sorted(result.steps[1].scores.values())[-2:] == [0.5, 1]
    assert result.answer.endswith("there are others, and γ decided.")


def answers_in_every_order(table, preserve, alpha, search):
    found = set()
    for order in permutations(range(len(table.columns))):
        result = rv.analyze(system_of(in_order(table, order)), alpha, preserve, search)
        found.add(tuple(sorted(f"a{order[a]}" for a in result.choice.attributes)))
    return found


@pytest.mark.parametrize("search", ["backward", "forward", "core-first"])
def test_what_is_said_to_have_decided_did(search):
    said = Counter()
    for seed in SEEDS:
        table, system, alpha, preserve = case(seed, attributes=3)
        answer = rv.analyze(system, alpha, preserve, search).answer
        reducts = table.reducts(preserve, alpha)
        assert ("there are others" in answer) == (len(reducts) > 1)
        assert names_in(answer[answer.find("reduct is") :]) in reducts
        if "the order of the columns decided" in answer:
            said["order"] += 1
            assert answers_in_every_order(table, preserve, alpha, search) == reducts
        elif answer.endswith(" decided."):
            said["score"] += 1
            assert len(answers_in_every_order(table, preserve, alpha, search)) == 1
    assert said["order" if search == "backward" else "score"]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_reasons_for_adding_an_attribute(seed):
    table, system, alpha, preserve = case(seed)
    offered = table.everything(table.optimal_scale(preserve, alpha))
    for before, step in pairwise(rv.analyze(system, alpha, preserve, "forward").steps):
        if not step.sentence.startswith("Add "):
            continue
        options = additions(before.choice, offered)
        costs = {a: table.cost(preserve, alpha, choice) for a, choice in options.items()}
        tied = [a for a in costs if costs[a] == min(costs.values())]
        lost = {a: len(table.confused(preserve, alpha, options[a])) for a in tied}
        old, new = (round(table.score(preserve, alpha, choice), 9) for choice in (before.choice, step.choice))
        claims = {
            " rises from ": new > old,
            " falls from ": new < old,
            " stays at ": new == old,
            "the only attribute left": len(options) == 1,
            "No other attribute makes it": len(options) > 1 and new != old,
            "No single attribute improves it": len(options) > 1 and new == old,
            " tie": len(tied) > 1,
            "the first in the table wins": list(lost.values()).count(min(lost.values())) > 1,
            "but must stay apart": bool(table.confused(preserve, alpha, step.choice)),
        }
        assert {words: words in step.sentence for words in claims} == claims
        assert costs[step.attribute] == min(costs.values())


@pytest.mark.parametrize("seed", SEEDS)
def test_the_reasons_for_dropping_an_attribute(seed):
    table, system, alpha, preserve = case(seed)
    steps = rv.analyze(system, alpha, preserve).steps
    for scoring, judging in zip(steps[1::2], steps[2::2], strict=False):
        costs = [table.cost(preserve, alpha, choice) for choice in removals(scoring.choice).values()]
        confused = table.confused(preserve, alpha, judging.examined)
        assert ("On a tie" in scoring.sentence) == (costs.count(min(costs)) > 1)
        assert ("no pair is confused" in judging.sentence) == ("Drop " in judging.sentence) == (not confused)
        if confused:
            assert "{} and {} look alike".format(*confused[0]) in judging.sentence


@pytest.mark.parametrize("search", rv.SEARCHES)
@pytest.mark.parametrize("seed", range(16))
def test_only_a_reduct_is_called_one(seed, search):
    table, system, alpha, preserve = case(seed)
    result = rv.analyze(system, alpha, preserve, search)
    is_reduct = result.reduct in table.reducts(preserve, alpha)
    assert result.is_reduct == is_reduct
    for text in (result.answer, result.explanation, result.steps[-1].sentence):
        assert ("not a reduct" in text) != is_reduct
    assert ("It preserves" in result.preserved) == table.checker(preserve, alpha)(tuple(result.choice))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_scale_is_called_the_coarsest_or_needed_only_if_it_is(seed):
    table, system, alpha, preserve = case(seed)
    explanation = rv.analyze(system, alpha, preserve).explanation
    best = table.optimal_scale(preserve, alpha)
    if table.must_stay_apart(preserve, alpha) and max(table.depths) > 1:
        assert ("finest scale is needed" if best == 1 else f"cale {best} is the coarsest") in explanation
    assert ("no attribute is needed" in explanation) == (not table.must_stay_apart(preserve, alpha))


@pytest.mark.parametrize("seed", [seed for seed in SEEDS if seed % 4 > 1])
def test_the_pair_that_ends_a_range_of_alpha_is_confused_on_one_side_only(seed):
    table, system, _, _ = case(seed, attributes=3)
    preserve = reference.PRESERVES[seed // 4 % 4]
    found = rv.alpha_map(system, preserve)
    for below, above in pairwise(found):
        said = next(sentence for sentence in found.reach(below.up_to) if sentence.startswith("Above"))
        pair = tuple(map(int, re.search(r"the pair (\d) and (\d)", said).groups()))
        turning = next(run.turning for run in found.answers if run.above == above.above)
        sides = (below.up_to, below.up_to + 1e-7)
        assert sum(pair in table.confused(preserve, alpha, turning) for alpha in sides) == 1
        if below.optimal_scale == above.optimal_scale:
            gained, _, lost = said.partition("That is")[0].partition("loses")
            assert set(names_in(gained)) == set(above.reduct) - set(below.reduct)
            assert set(names_in(lost)) == set(below.reduct) - set(above.reduct)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_pairs_that_join_next_do_so_at_the_alpha_that_is_named(seed):
    table, system, alpha, _ = case(seed, attributes=2)

    def pairs_at(threshold):
        classes = table.classes(threshold, table.everything())
        return {(x, y) for x in table.objects for y in classes[x] if x < y}

    joining = next_to_join(rv.similar(system, alpha))
    if joining.pairs:
        assert pairs_at(float(joining.alpha)) - pairs_at(alpha) == set(joining.pairs)
        assert pairs_at(joining.sim + 1e-7) == pairs_at(alpha)
    else:
        assert pairs_at(1e-7) == pairs_at(alpha)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_reason_for_each_condition_of_lem2(seed):
    table, system, alpha, _ = case(seed)
    cells = {
        (a, scale, tuple(sorted(Counter(v // 2 ** (scale - 1) for v in cell).items()))): (a, scale, x)
        for a, column in enumerate(table.columns)
        for scale in range(1, table.depths[a] + 1)
        for x, cell in enumerate(column)
        if cell
    }
    blocks = [reference.block(table, alpha, condition) for condition in cells.values()]
    for before, step in pairwise(rv.lem2(system, alpha).steps):
        if not step.adds_a_condition:
            continue
        shown = before.excerpt()
        goal = {x for x, mark in enumerate(shown.table.goal) if mark}
        matches = set(shown.lit_rows if before.adds_a_condition else table.objects)
        ranks = sorted((-len(block & goal), len(block)) for block in blocks if block & goal and not matches <= block)
        assert f"it holds {-ranks[0][0]} of {len(goal)} object" in step.sentence
        as_many = [size for holds, size in ranks[1:] if holds == ranks[0][0]]
        if "No other condition" in step.sentence:
            assert all(size == ranks[0][1] for size in as_many)  # cells in equal proportions are one condition
        elif "the smallest block" in step.sentence:
            assert max(as_many) > ranks[0][1]
        else:
            assert min(as_many) == ranks[0][1]


@pytest.mark.parametrize("seed", SEEDS)
def test_an_uncovered_object_looks_like_one_with_another_decision(seed):
    table, system, alpha, _ = case(seed)
    named = re.search(r"No certain rule covers (.*?):", rv.lem2(system, alpha).sentence)
    classes = table.classes(alpha, table.everything())
    for x in re.findall(r"\d", named[1]) if named else ():
        assert len(table.shares(classes[int(x)])) > 1
    assert named or all(len(table.shares(c)) == 1 for c in classes) or system.missing or alpha < 1


def test_with_thresholds_nothing_is_called_an_approximation():
    relation = rv.similar(rv.example("cars"))
    found = rv.approximate(relation, "good", (0.4, 0.6))
    assert not re.search("lower|upper", " ".join([repr(found), found._repr_html_()]))
    assert found.table()["size"].tolist() == [4, 4, 5, 1, 1]
    assert rv.approximate(relation, "good").table().loc["lower approximation", "objects"] == "{1, 2}"


def test_work_that_was_cut_short_says_so_when_it_is_printed():
    game = rv.example("tic-tac-toe")
    calls = [(rv.lem2, game), (rv.cross_validate, game), (rv.reducts, rv.example("nodules"))]
    for call, system in [*calls, (rv.alpha_map, rv.example("phones"))]:
        assert re.search("cut short|time budget", repr(call(system, seconds=0))), call
        assert not re.search("cut short|time budget", repr(call(system, seconds=600))), call
