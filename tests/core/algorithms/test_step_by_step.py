"""Each search, step by step, against the slow reference."""

import random

import pytest
from helpers import ALPHAS, system_of
from reference import additions, random_table, removals

import roughviz as rv


def case(seed):
    table = random_table(seed, objects=8, attributes=3 + seed % 3)
    return table, system_of(table), random.Random(seed).choice(ALPHAS)


@pytest.mark.parametrize("seed", range(24))
def test_backward_scores_every_removal_and_drops_the_best(seed):
    table, system, alpha = case(seed)
    for preserve in table.preserves_at(alpha):
        (rounds, end), steps = table.backward_rounds(preserve, alpha), rv.analyze(system, alpha, preserve).steps
        assert (len(steps), steps.choice) == (1 + 2 * len(rounds) + (not any(end)), end)
        for (scores, best, goes), scoring, judging in zip(rounds, steps[1::2], steps[2::2], strict=False):
            assert scoring.scores == judging.scores == pytest.approx(scores)
            assert (scoring.attribute, f"a{best}" not in judging.held) == (best, goes)
            assert (judging.quiz.answer, f"Drop a{best}." in judging.sentence) == ("Yes" if goes else "No", goes)


@pytest.mark.parametrize("search", ["forward", "core-first", "genetic"])
@pytest.mark.parametrize("seed", range(16))
def test_adding_takes_the_best_attribute_and_then_prunes(seed, search):
    table, system, alpha = case(seed)
    for preserve in table.preserves_at(alpha)[:: 3 if search == "genetic" else 1]:
        result = rv.analyze(system, alpha, preserve, search)
        first = max(n for n, step in enumerate(result.steps) if n == 0 or "generation" in step.sentence)
        start, steps = result.steps[first], result.steps[first + 1 : -1]
        if search != "genetic":
            core = set.intersection(*map(set, table.reducts(preserve, alpha)))
            assert set(start.held) == (core if search == "core-first" else set())
        expected = list(table.completion(preserve, alpha, start.choice))
        assert [step.choice for step in steps] == [choice for choice, _ in expected]
        for step, (_, scores) in zip(steps, expected, strict=True):
            assert scores is None or step.scores == pytest.approx(scores)


@pytest.mark.parametrize("seed", range(6))
def test_the_fitness_of_a_string(seed):
    table, system, alpha = case(seed)
    for fact in rv.analyze(system, alpha, search="genetic").facts[:101:20]:
        size = sum(map(bool, fact.held))
        assert fact.fitness == pytest.approx(
            1 - size / len(fact.held) + table.score("positive-region", alpha, fact.held)
        )


@pytest.mark.parametrize("seed", range(16))
def test_the_search_by_blocks(seed):
    table, system, alpha = case(seed)
    offered = table.everything(table.optimal_scale("positive-region", alpha))
    target, less = table.block_entropy(alpha, offered), removals(offered)
    held = [offered, tuple(k if table.block_entropy(alpha, less[a]) > target else 0 for a, k in enumerate(offered))]
    while table.block_entropy(alpha, held[-1]) != target:
        options = additions(held[-1], offered).values()
        held.append(min(options, key=lambda choice: round(abs(table.block_entropy(alpha, choice) - target), 10)))
    assert [step.choice for step in rv.analyze(system, alpha, search="blocks").steps] == [*held, held[-1]]


@pytest.mark.parametrize("seed", range(16))
def test_the_search_by_fuzzy_entropy(seed):
    table, system, alpha = case(seed)
    held = table.everything(table.optimal_scale("positive-region", alpha))
    limit, steps = table.fuzzy_degree_entropy(alpha, held), rv.analyze(system, alpha, search="fuzzy-entropy").steps
    for step in steps[2::2]:
        scores = {a: table.fuzzy_degree_entropy(alpha, choice) for a, choice in removals(held).items()}
        best = min(scores, key=scores.get)
        held = removals(held)[best] if scores[best] <= limit else held
        assert (step.choice, list(step.scores.values())) == (held, pytest.approx(list(scores.values()), abs=1e-10))
    assert all(table.fuzzy_degree_entropy(alpha, choice) > limit for choice in removals(steps.choice).values())


@pytest.mark.parametrize("seed", range(24))
def test_scales_go_coarser_exactly_while_nothing_is_lost(seed):
    table, system, alpha = case(seed)
    for preserve in table.preserves_at(alpha):
        keeps, best = table.checker(preserve, alpha), table.optimal_scale(preserve, alpha)
        steps = rv.analyze(system, alpha, preserve).scale_steps[1:-1]
        tried = range(2, min(best + 1, system.depth) + 1)
        assert [(step.examined, step.choice) for step in steps] == [
            (table.everything(k), table.everything(min(k, best))) for k in tried
        ]
        for step in rv.scale_combination(system, alpha, preserve)[1:-1]:
            assert (step.choice == step.examined) == keeps(step.examined)


@pytest.mark.parametrize("seed", range(24))
def test_with_loss_a_step_names_a_pair_that_it_newly_confuses_and_what_is_left(seed):
    table, system, _ = case(seed)
    for preserve in table.preserves_at(0.5)[:4]:
        result = rv.analyze(system, 0.5, preserve, keep=0.7)
        for step in [*result.scale_steps, *result.steps, *rv.scale_combination(system, 0.5, preserve, 0.7)]:
            held = table.confused(preserve, 0.5, step.choice)
            assert (step.loss.lost, step.loss.affected) == (len(held), len({x for pair in held for x in pair}))
            assert step.loss.dependency == pytest.approx(table.score("positive-region", 0.5, step.choice))
            if step.weakened_from:
                before, after = (table.confused(preserve, 0.5, c) for c in (step.weakened_from, step.examined))
                new = [tuple(map(str, pair)) for pair in after if pair not in before]
                assert step.witness == (new[0] if new else None)
                assert not new or "{} and {} look alike".format(*new[0]) in step.sentence
                assert f"affects {len({x for pair in after for x in pair})} of 8 objects" in step.sentence
