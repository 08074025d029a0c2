"""The app and the explorer draw sketches, which must say what the checked figures say."""

import base64
import json

import numpy as np
import pytest
from figures import every_call
from helpers import system_of
from plotly.io.json import to_json_plotly
from reference import random_table

import roughviz as rv
from roughviz.plot.sketch import Sketch, sketching


def unpacked(value):
    if isinstance(value, dict) and "bdata" in value:
        shape = [int(size) for size in value.get("shape", "-1").split(",")]
        return unpacked(np.frombuffer(base64.b64decode(value["bdata"]), value["dtype"]).reshape(shape).tolist())
    if isinstance(value, dict):
        return {name: unpacked(part) for name, part in value.items() if part not in (None, {}, [])}
    if isinstance(value, list):
        return [unpacked(part) for part in value]
    return value if value == value else None


@pytest.mark.parametrize("system", [rv.example("phones"), rv.example("cars"), system_of(random_table(3, 70, 14))])
def test_a_sketch_is_the_same_figure(system):
    for function, arguments in every_call(system):
        sketch = sketching(function, *arguments)
        assert isinstance(sketch, Sketch)
        plain, checked = (json.loads(to_json_plotly(one.to_dict())) for one in (sketch, function(*arguments)))
        assert unpacked(plain) == unpacked(checked), function


def test_only_a_call_of_a_figure_is_sketched():
    assert "Plotly.newPlot" in sketching(rv.report, rv.analyze(rv.example("cars")), advice=False)
