"""A call of every figure, in each of its forms. A topic's are in its figure_calls.py."""

import base64
from pathlib import Path
from runpy import run_path

import numpy as np
import pytest

import roughviz as rv


def unpacked(value):
    """A figure's JSON, with plain lists for bytes, and without what is empty."""
    if isinstance(value, dict) and "bdata" in value:
        shape = [int(size) for size in value.get("shape", "-1").split(",")]
        return unpacked(np.frombuffer(base64.b64decode(value["bdata"]), value["dtype"]).reshape(shape).tolist())
    if isinstance(value, dict):
        return {name: unpacked(part) for name, part in value.items() if part not in (None, {}, [])}
    if isinstance(value, list):
        return [unpacked(part) for part in value]
    return value if value == value else None


def _take_out_the_same_colours(plain, checked):
    """A sketch has them in bytes, and no cell may cross α by that."""
    coarse, fine = (one["layout"]["coloraxis"] for one in (plain, checked))
    assert (coarse.pop("cmax"), fine.pop("cmax")) == (250, 1)
    assert np.divide(coarse["colorbar"].pop("tickvals"), 250) == pytest.approx(fine["colorbar"].pop("tickvals"))
    edge = fine["colorscale"][1][0]
    for one, other in zip(plain["data"], checked["data"], strict=True):
        shades, values = np.divide(one.pop("z", []), 250), np.array(other.pop("z", []))
        assert shades == pytest.approx(values, abs=1 / 249)
        assert np.array_equal(shades > edge, values > edge)


def same_figure(plain, checked):
    """Of the JSON of a sketch, and of a Plotly figure."""
    plain, checked = unpacked(plain), unpacked(checked)
    if "coloraxis" in plain["layout"] and "coloraxis" in checked["layout"]:
        _take_out_the_same_colours(plain, checked)
    return plain == checked


def same_figures(shown, drawn):
    """A page may show its figures in the reverse of the order in which it makes them."""
    return len(shown) == len(drawn) and any(all(map(same_figure, order, drawn)) for order in (shown, shown[::-1]))


def every_call(system):
    first, second = system.objects[:2]
    name = system.names[0]
    relation = rv.similar(system)
    figures = {
        "alpha_map": [(rv.alpha_map(system, most=1), 0.5, rv.alpha_map(system))],
        "approximation": [(rv.approximate(relation, system.objects[:3], cut),) for cut in ((0, 1), (0.3, 0.6))],
        "evidence": [(rv.evidence(system),)],
        "graph": [(system,), (system, None, [name], 1, None, (first, second), "relation")],
        "entropy": [(system,), (system, None, None, 0.8)],
        "pair": [(one, first, second, name, system.depth) for one in (system, system.with_similarity("earth-mover"))],
        "scores": [(step,) for step in rv.analyze(system).steps],
        **{function: [(system,)] for function in ("combined", "loss", "measures", "similarity")},
        **{function: [(system, name)] for function in ("histogram", "ladder")},
    }
    if len(system) < 10:
        figures["live"] = [(system,)]
        figures["lattice"] = [(rv.analyze(system, keep=keep).steps,) for keep in (1, 0.8)]
        figures["combination_lattice"] = [(rv.scale_combination(system),)]
        figures["fitness"] = [(rv.analyze(system, search="genetic").steps,)]
        figures["bounds"] = [(rv.analyze(system, search="smallest").steps, rounds) for rounds in (1, None)]
        figures["costs"] = [(rv.cheapest(system, costs={name: 2.5}),)]
        figures["raters"] = [(rv.example("jams"),)]
        figures["reliability"] = [(rv.example("jams"),)]
    for path in sorted(Path(__file__).parent.glob("topics/*/figure_calls.py")):
        figures |= run_path(str(path))["calls"](system)
    if len(system) < 10:
        assert set(figures) == set(rv.plot.__all__)
    for function, calls in figures.items():
        for arguments in calls:
            yield getattr(rv.plot, function), arguments
