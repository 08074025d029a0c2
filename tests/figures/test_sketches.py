"""The app and the explorer draw sketches, which must say what the checked figures say."""

import json

import pytest
from drawn import every_call, same_figure
from helpers import system_of
from plotly.io.json import to_json_plotly
from reference import random_table

import roughviz as rv
from roughviz.figures.sketch import Sketch, sketching


@pytest.mark.parametrize("system", [rv.example("phones"), rv.example("cars"), system_of(random_table(3, 70, 14))])
def test_a_sketch_is_the_same_figure(system):
    for function, arguments in every_call(system):
        sketch = sketching(function, *arguments)
        assert isinstance(sketch, Sketch)
        plain, checked = (json.loads(to_json_plotly(one.to_dict())) for one in (sketch, function(*arguments)))
        assert same_figure(plain, checked), function


def test_only_a_call_of_a_figure_is_sketched():
    assert "Plotly.newPlot" in sketching(rv.report, rv.analyze(rv.example("cars")), advice=False)
