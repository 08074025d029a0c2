"""The app and the explorer draw sketches, which must say what the checked figures say."""

import json

import numpy as np
import pytest
from drawn import every_call, unpacked
from helpers import system_of
from plotly.io.json import to_json_plotly
from reference import random_table

import roughviz as rv
from roughviz.figures.sketch import Sketch, sketching


def take_out_the_same_colours(plain, checked):
    """A sketch has them in bytes, and no cell may cross α by that."""
    coarse, fine = (one["layout"]["coloraxis"] for one in (plain, checked))
    assert (coarse.pop("cmax"), fine.pop("cmax")) == (250, 1)
    assert np.divide(coarse["colorbar"].pop("tickvals"), 250) == pytest.approx(fine["colorbar"].pop("tickvals"))
    edge = fine["colorscale"][1][0]
    for one, other in zip(plain["data"], checked["data"], strict=True):
        shades, values = np.divide(one.pop("z", []), 250), np.array(other.pop("z", []))
        assert shades == pytest.approx(values, abs=1 / 249)
        assert np.array_equal(shades > edge, values > edge)


@pytest.mark.parametrize("system", [rv.example("phones"), rv.example("cars"), system_of(random_table(3, 70, 14))])
def test_a_sketch_is_the_same_figure(system):
    for function, arguments in every_call(system):
        sketch = sketching(function, *arguments)
        assert isinstance(sketch, Sketch)
        plain, checked = (json.loads(to_json_plotly(one.to_dict())) for one in (sketch, function(*arguments)))
        plain, checked = unpacked(plain), unpacked(checked)
        if "coloraxis" in checked["layout"]:
            take_out_the_same_colours(plain, checked)
        assert plain == checked, function


def test_only_a_call_of_a_figure_is_sketched():
    assert "Plotly.newPlot" in sketching(rv.report, rv.analyze(rv.example("cars")), advice=False)
