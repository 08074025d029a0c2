import math
import random
from fractions import Fraction

import pytest
from helpers import ALPHAS, system_of
from reference import random_table

import roughviz as rv


@pytest.mark.parametrize("seed", range(80))
def test_scale_reducts_core_and_combinations(seed):
    table = random_table(seed)
    system = system_of(table)
    for alpha in (1, random.Random(seed).choice(ALPHAS[1:])):
        assert rv.analyze(system, alpha, "relation").reduct == table.algorithm_2(alpha)
        for preserve in table.preserves_at(alpha):
            reducts, combinations = table.reducts(preserve, alpha), table.combinations(preserve, alpha)
            assert sorted(rv.reducts(system, alpha, preserve)) == sorted(reducts)
            found = [system.choose(scale=mapping) for mapping in rv.scale_combinations(system, alpha, preserve)]
            assert sorted(found) == sorted(combinations)
            assert rv.scale_combination(system, alpha, preserve).choice in combinations
            for search in ("backward", "forward", "core-first", *([] if seed % 5 else ["genetic"])):
                result = rv.analyze(system, alpha, preserve, search)
                assert result.optimal_scale == table.optimal_scale(preserve, alpha)
                assert result.reduct in reducts
                assert set(result.core) == set.intersection(*map(set, reducts))
            expected = [table.entropy(alpha, table.everything(k)) for k in range(1, system.depth + 1)]
            assert result.entropy == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(60))
def test_confused_pairs_witnesses_and_claims(seed):
    table, draw = random_table(seed), random.Random(seed)
    system, alpha = system_of(table), draw.choice(ALPHAS)
    for preserve in table.preserves_at(alpha):
        choice = tuple(draw.randint(0, depth) for depth in table.depths)
        found = rv.loss(system, alpha, scale=system.named(choice), preserve=preserve)
        expected = table.confused(preserve, alpha, choice)
        assert [(int(x), int(y)) for x, y, *_ in found.pairs().to_numpy()] == expected
        assert (found.lost, found.affected) == (len(expected), len({x for pair in expected for x in pair}))
        for step in rv.analyze(system, alpha, preserve).steps:
            confused = table.confused(preserve, alpha, system.choose(scale=step.looked_at))
            assert step.witness == (tuple(map(str, confused[0])) if confused else None)
            assert all(name in step.sentence for name in step.witness or ())
        claim = tuple(system.named(choice))
        assert rv.check(system, claim, None, alpha, preserve).correct == (claim in table.reducts(preserve, alpha))


@pytest.mark.parametrize("seed", range(40))
def test_accepting_loss(seed):
    table, keep = random_table(seed, objects=9), ("0.9", "0.75", "0.5")[seed % 3]
    system = system_of(table)
    for preserve in table.preserves_at(0.5)[::2]:
        total = len(table.must_stay_apart(preserve, 0.5))
        allowed = total - math.ceil(Fraction(keep) * total)

        def lost(choice, preserve=preserve):
            return len(table.confused(preserve, 0.5, choice))

        scale = max(k for k in range(1, system.depth + 1) if lost(table.everything(k)) <= allowed)
        choice = table.everything(scale)
        while options := [(*choice[:a], 0, *choice[a + 1 :]) for a, k in enumerate(choice) if k]:
            if lost(min(options, key=lost)) > allowed:
                break
            choice = min(options, key=lost)
        result = rv.analyze(system, 0.5, preserve, keep=float(keep))
        assert (result.optimal_scale, result.steps.choice, result.loss.lost) == (scale, choice, lost(choice))
        assert lost(rv.scale_combination(system, 0.5, preserve, float(keep)).choice) <= allowed
        assert lost(rv.analyze(system, 0.5, preserve, "forward", float(keep)).steps.choice) <= allowed


def test_the_genetic_search_is_seeded():
    runs = [rv.analyze(rv.example("nodules"), search="genetic", seed=seed).steps.generations for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]
    assert [best for best, _ in runs[0]] == sorted(best for best, _ in runs[0])


def test_shuffling_keeps_every_rating_and_cell_size():
    system = rv.example("jfk-week")
    mixed = rv.shuffled(system, seed=3)
    assert mixed == rv.shuffled(system, seed=3) != rv.shuffled(system, seed=4)
    for before, after in zip(system.attributes, mixed.attributes, strict=True):
        assert (before.raw.sizes.tolist(), before.raw.totals.tolist()) == (
            after.raw.sizes.tolist(),
            after.raw.totals.tolist(),
        )
