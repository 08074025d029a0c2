"""In a made-up language that brackets every sentence, no result shows a word but those of its data."""

import html
import re

import pandas as pd
import pytest
from helpers import BRACKETS, unbracketed

import roughviz as rv
from roughviz.text.language import speaking

SYMBOLS = ["SIM", "LEM", "log", "NaN", "nan"]


def words_of(value):
    if isinstance(value, pd.DataFrame):
        return " ".join(map(str, [value.index.name or "", *value.index, *value.columns, *value.to_numpy().flat]))
    if isinstance(value, str):
        return value
    if hasattr(value, "_repr_html_"):
        return html.unescape(re.sub(r"<style>.*?</style>|<[^>]*>", " ", value._repr_html_(), flags=re.S))
    return repr(value)


def of_a_trace(trace):
    yield trace
    for step in trace:
        yield repr(step)
        if hasattr(step, "excerpt"):
            yield step.excerpt()
        yield from getattr(step, "scores", ())
        if step.quiz:
            yield from (step.quiz.text, *step.quiz.options, *map(step.quiz.reply, range(len(step.quiz.options))))


def of_any_system(system):
    for search in rv.SEARCHES.values():
        for keep in (1, 0.8):
            if search.applies_to(system) and (keep == 1 or not (search.measure or search.name == "smallest")):
                result = rv.analyze(system, search=search, keep=keep)
                yield from (result, repr(result), result.explanation, result.loss.sentence, result.loss.pairs())
                yield from of_a_trace(result.steps)
                yield from of_a_trace(result.scale_steps)
    yield from of_a_trace(rv.scale_combination(system))
    mapped = rv.alpha_map(system)
    yield from (mapped, *(sentence for row in mapped for sentence in mapped.reach(row.round_alpha)))
    matrix = rv.discernibility_matrix(system)
    yield from (matrix, matrix.simplification(), matrix.entry_sentence(*system.objects[:2]))
    yield from (rv.comparison(system), rv.measures(system), rv.loss_curve(system), rv.signal(system, printed=True))
    yield from (rv.check(system, system.names[:size]).sentence for size in range(len(system.names) + 1))
    relation = rv.similar(system)
    yield from (rv.class_table(relation), rv.class_table(relation, all_readings=True))
    for thresholds in ((0, 1), (0.3, 0.6)):
        found = rv.approximate(relation, system.objects[:3], thresholds)
        yield from (found, repr(found), found.excerpt())
    advice = rv.recommend(system)
    yield from (advice, advice.attributes(printed=True), advice.side_by_side())
    yield from (rv.evidence(system), rv.evidence(system).table(printed=True))


def of_a_decision(system):
    for possible in (False, True):
        rules = rv.lem2(system, possible=possible)
        yield from (rules, repr(rules), *(step.candidates() for step in rules.steps))
        yield from of_a_trace(rules.steps)
        found = rules.poll(system)
        yield from (found, found.voters(), *map(found.sentence, range(len(system))))
    tested = rv.cross_validate(system, 2)
    yield from (tested, tested.confusion(), rv.significance(system))
    yield rv.decision_rules(rv.similar(system), printed=True)


@pytest.mark.parametrize("name", ["phones", "cars", "students", "inconsistent"])
def test_every_word_of_a_result_is_translated(name):
    system = rv.example(name)
    data = [*SYMBOLS, *(words_of(system.table(scale)) for scale in range(1, system.depth + 1))]
    with speaking(BRACKETS):
        values = [*of_any_system(system), *(of_a_decision(system) if system.decision else ())]
        leaks = {word: text for text in map(words_of, values) for word in unbracketed(text, data)}
    assert leaks == {}


def test_a_result_speaks_the_language_of_whoever_reads_it():
    result = rv.analyze(rv.example("phones"))
    english = (result.answer, result.steps.title, result.steps[1].sentence)
    with speaking(BRACKETS):
        assert all(text.startswith("⟦") for text in (result.answer, result.steps.title, result.steps[1].sentence))
    assert (result.answer, result.steps.title, result.steps[1].sentence) == english


def test_tables_for_programs_keep_their_keys():
    students = rv.example("students")
    with speaking(BRACKETS):
        assert rv.lem2(students).predict(students).match.iloc[0] == "full"
        assert rv.signal(rv.example("phones")).signal.iloc[0] == "yes"
        assert rv.decision_rules(rv.similar(students)).kind.iloc[0] == "certain"
        assert rv.cross_validate(students, 2).confusion("a reduct").to_numpy().sum() == 9
