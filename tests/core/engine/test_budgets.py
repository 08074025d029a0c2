"""Long work reports its progress, can be stopped, and says so when a budget ends it. No test here waits for a clock."""

import itertools
import math
import time
from threading import Thread

import numpy as np
import pandas as pd
import pytest

import roughviz as rv
from roughviz.core.engine.budget import Budget, OutOfTimeError
from roughviz.core.model.progress import tracked, watched_by
from roughviz.explain.reduction.searches import SEARCHES


@pytest.fixture(scope="module")
def large():
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.integers(0, 3, (3_500, 9))).mask(random.random((3_500, 9)) < 0.05).add_prefix("a")
    return rv.load(table.assign(d=random.integers(0, 3, 3_500)), decision="d", quiet=True)


def test_a_task_inside_another_fills_one_of_its_steps():
    heard = []
    with watched_by(lambda *report: heard.append(report)):
        for _ in tracked("ab", "Outer"):
            list(tracked("cd", "Inner"))
            list(tracked("ef", "Again"))
        next(tracked("gh", "Left early"))
        list(tracked("ij", "Last"))
    outer = [("Outer", done) for done in (0, 0, 0.25, 0.25, 0.25, 0.5, 0.5, 0.75, 0.75, 0.75)]
    assert heard == [*outer, ("Left early", 0), ("Last", 0), ("Last", 0.5)]


def of_a_relation(function):
    return lambda system: function(rv.similar(system))


@pytest.mark.parametrize(
    "work",
    [
        *(rv.analyze, rv.measures, rv.significance, rv.loss_curve, rv.reducts, rv.comparison, rv.alpha_map),
        *(rv.lem2, rv.cross_validate, rv.recommend, rv.evidence, rv.shuffled, rv.System.table, rv.plot.measures),
        *map(of_a_relation, (rv.classes, rv.class_table, rv.leave_one_out, rv.decision_rules, rv.blocks)),
        of_a_relation(rv.value_reducts),
        lambda system: rv.report(rv.analyze(system)),
    ],
)
def test_a_watcher_can_stop_the_work(work, large):
    def leave(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), watched_by(leave):
        work(large)


def test_a_time_limit_is_not_mistaken_for_one_inside_it():
    with pytest.raises(OutOfTimeError, match=r"budget of 0 s\. Try less\."), Budget(0).enforced("Try less."):
        rv.comparison(rv.example("cars"))


def test_a_genetic_search_that_is_cut_short_gives_a_reduct_and_says_so():
    nodules = rv.example("nodules")
    cut, whole = (rv.analyze(nodules, search="genetic", seconds=seconds) for seconds in (0, math.inf))
    assert cut.steps.generations == whole.steps.generations[:1]
    assert cut.reduct in rv.reducts(nodules)
    assert "time budget after 1 generation." in repr(cut)
    assert "budget" not in repr(whole)


def test_measures_that_were_not_reached_are_blank():
    cars = rv.example("cars")
    cut = rv.measures(cars, seconds=0)
    assert cut.iloc[:1].equals(rv.measures(cars).iloc[:1])
    assert (len(cut), cut.iloc[1:].isna().all(axis=None)) == (4, True)


def test_a_comparison_gives_each_searchs_own_answer_or_says_that_there_was_no_time():
    table = rv.example("inconsistent")
    for preserve, rows in rv.comparison(table).groupby("preserve"):
        alone = (rv.analyze(table, preserve=preserve, search=search) for search in SEARCHES)
        assert rows["answer"].tolist() == ["{" + ", ".join(result.reduct) + "}" for result in alone]
    cut = rv.comparison(table, seconds=0)
    assert (len(cut), set(cut["answer"]), cut["it is"].str.contains("no time").all()) == (6 * len(SEARCHES), {""}, True)


def test_a_report_keeps_its_answer_and_names_the_parts_that_are_left_out():
    result = rv.analyze(rv.example("phones"))
    cut, whole = rv.report(result, seconds=0), rv.report(result)
    assert result.answer in cut
    assert ("reached its time budget" in cut, "reached its time budget" in whole) == (True, False)
    assert cut.count("<h2") == whole.count("<h2")


def test_homework_needs_a_small_table(large):
    with pytest.raises(rv.RoughvizError, match="30 objects for homework"):
        rv.homework(large)


def test_one_visitors_long_work_does_not_hold_up_anothers(large):
    """The first relation stands still inside its `sizes` until the second has been counted."""
    counted = []

    def let_another_count(*_):
        other = Thread(target=lambda: counted.append(rv.similar(rv.example("cars")).pairs), daemon=True)
        other.start()
        other.join(30)
        raise KeyboardInterrupt(list(counted))

    with pytest.raises(KeyboardInterrupt, match=r"\[3\]"), watched_by(let_another_count):
        rv.rough_entropy(rv.similar(large))


def test_a_paused_machine_gives_the_same_answers(monkeypatch):
    """The clock jumps by a minute whenever it is read, while the thread's CPU time goes on as usual."""
    game = rv.example("tic-tac-toe")
    nodules = rv.example("nodules")

    def answers():
        return (
            repr(rv.lem2(game)),
            repr(rv.cross_validate(game, 2)),
            repr(rv.reducts(game)),
            repr(rv.alpha_map(rv.example("phones"))),
            rv.analyze(nodules, search="genetic").steps.generations,
        )

    unpaused = answers()
    minutes = itertools.count(0, 60)
    for clock in ("time", "monotonic", "perf_counter"):
        monkeypatch.setattr(time, clock, lambda: next(minutes))
    assert answers() == unpaused
