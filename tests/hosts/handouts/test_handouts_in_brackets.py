"""In a made-up language that brackets every sentence, nothing drawn or handed out has a word but those of its data."""

import html
import json
import re

import pytest
from drawn import every_call
from helpers import BRACKETS, system_of, unbracketed
from reference import random_table

import roughviz as rv
from roughviz.hosts.answers import answer
from roughviz.lessons.main_paper import table_1
from roughviz.lessons.texts import TEXTS
from roughviz.text.language import speaking

SYMBOLS = ["SIM", "log", "roughviz"]
SHOWN_KEYS = {"text", "name", "hovertext", "ticktext", "hovertemplate", "label", "prefix"}


def data_of(system):
    tables = [system.table(scale).to_string() for scale in range(1, system.depth + 1)]
    return [*SYMBOLS, *tables]


def texts_in(value, is_shown=False):
    if isinstance(value, dict):
        for key, part in value.items():
            yield from texts_in(part, key in SHOWN_KEYS)
    elif isinstance(value, list):
        for part in value:
            yield from texts_in(part, is_shown)
    elif is_shown and isinstance(value, str):
        yield value


def without_tags(text):
    return html.unescape(re.sub(r"<(script|style)\b.*?</\1>|<[^>]*>|%\{\w+\}", " ", text, flags=re.DOTALL))


@pytest.mark.parametrize("system", [rv.example("phones"), rv.example("cars"), system_of(random_table(3, 70, 14))])
def test_figures(system):
    jams = rv.example("jams")
    allowed = [*data_of(system), *data_of(jams), *data_of(rv.example("avocados")), *jams.raters]
    with speaking(BRACKETS):
        for function, arguments in every_call(system):
            for text in texts_in(json.loads(function(*arguments).to_json())):
                assert unbracketed(without_tags(text), allowed) == set(), function


@pytest.mark.parametrize("name", ["phones", "cars"])
@pytest.mark.parametrize("settings", [{"search": "genetic"}, {"keep": 0.7}])
def test_the_report_and_the_command_line(name, settings, tmp_path):
    system = rv.example(name)

    rv.save(system, tmp_path / "new.toml")

    def answers(result):
        wanted = {"all_": result.keep == 1, "combinations": True, "alpha_map": result.keep == 1, "recommend": True}
        if system.decision:
            wanted |= {"rules": True, "predict": tmp_path / "new.toml"}
        return answer(result, wanted)

    def for_programs(values):
        predictions = [{**row, "remark": ""} for row in values.get("predictions", ())]
        return json.dumps(values | {"cautions": len(values["cautions"]), "predictions": predictions})

    english = answers(rv.analyze(system, **settings))
    allowed = data_of(system)
    with speaking(BRACKETS):
        result = rv.analyze(system, **settings)
        page = rv.report(result, combinations=True, with_alpha_map=True)
        bracketed = answers(result)
    assert '<html lang="zh">' in page
    assert unbracketed(without_tags(page), [*allowed, name]) == set()
    assert unbracketed("\n".join(bracketed.lines), allowed) == set()
    assert for_programs(bracketed.values) == for_programs(english.values)


@pytest.mark.parametrize("system", [rv.exercise(1), rv.table_exercise(1), rv.example("cars")])
def test_sheets_and_marks(system):
    allowed = [*data_of(system), "low mid cars"]
    with speaking(BRACKETS):
        said = [without_tags(make(system)) for make in (rv.exercise_sheet, rv.exercise_solution)]
        for problem in rv.homework(system) if system.decision else ():
            assert problem.mark(problem.answer) == (True, "⟦Right.⟧")
            said += [problem.mark(given)[1] for given in ((), problem.options, ["?"])]
    assert unbracketed(" ".join(said), allowed) == set()


@pytest.mark.parametrize("text", TEXTS)
def test_check_the_paper(text):
    allowed = [*data_of(rv.example("cars")), *data_of(rv.example("flu"))]
    english = rv.check_paper(text)
    with speaking(BRACKETS):
        source = TEXTS[text]
        said = [rv.check_paper(text, printed=True).to_csv(), source.title, source.citation, *source.errata]
        assert unbracketed(" ".join([*said, *table_1().columns]), allowed) == set()
        assert rv.check_paper(text).verdict.equals(english.verdict)
