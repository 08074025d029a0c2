import json

import numpy as np
import plotly.graph_objects as go
import pytest
from helpers import marked_up_system, read

import roughviz as rv

PHONES = rv.example("phones")


def all_figures(system):
    result, name = rv.analyze(system, search="genetic" if len(system) < 10 else "backward"), system.names[0]
    figures = [
        *(
            draw(system)
            for draw in (rv.plot.similarity, rv.plot.combined, rv.plot.entropy, rv.plot.measures, rv.plot.loss)
        ),
        rv.plot.graph(system, light=system.objects[-1], preserve=result.preserve),
        rv.plot.pair(system, system.objects[0], system.objects[-1], name),
        rv.plot.scores(result.steps[-1]),
        rv.plot.approximation(rv.approximate(rv.similar(system), system.objects[:2])),
        rv.plot.histogram(system, name),
        rv.plot.ladder(system, name),
        rv.plot.alpha_map(system),
    ]
    if len(system) < 10:
        figures += [rv.plot.live(system), rv.plot.fitness(result.steps), rv.plot.lattice(result.steps)]
        figures.append(rv.plot.combination_lattice(rv.scale_combination(system)))
    return figures


@pytest.mark.parametrize(
    "system", [PHONES, rv.example("cars"), rv.example("wine"), read("v / 1"), read("id,v / A, / B,")]
)
def test_every_figure_is_valid_plotly(system):
    for figure in all_figures(system):
        assert len(go.Figure(json.loads(figure.to_json())).data) == len(figure.data) > 0


def test_text_stays_text_in_every_figure_and_display():
    system = marked_up_system()
    written = "".join(json.dumps(json.loads(figure.to_json()), ensure_ascii=False) for figure in all_figures(system))
    result = rv.analyze(system)
    shown = "".join(thing._repr_html_() for thing in (system, result, result.steps, rv.alpha_map(system)))
    for text in (written, shown):
        assert "&lt;b&gt;x&lt;/b&gt;" in text
        assert not any(markup in text for markup in ("<b>x", "<i>d", "<u>g"))
    assert "$x$" not in written


@pytest.mark.parametrize("alpha", [1, 0.95, 0.8, 0.5, 0.46, 0.2, 0.01])
def test_colours_and_printed_values_are_on_the_right_side_of_alpha(alpha):
    figure = rv.plot.similarity(PHONES, alpha)
    edge = figure.layout.coloraxis.colorscale[1][0]
    panels = [(name, scale) for name in PHONES.names for scale in (1, 2)]
    for trace, (name, scale) in zip(figure.data, panels, strict=True):
        similar, printed = rv.similar(PHONES, alpha, [name], scale).matrix(), np.array(trace.text, float)
        assert ((np.array(trace.z) > edge) == similar).all()
        assert ((printed >= alpha) == similar).all()
        assert printed == pytest.approx(rv.similarity(PHONES, name, scale).to_numpy(), abs=0.0051)


@pytest.mark.parametrize("name", ["phones", "nodules-all"])
def test_nodes_stay_put_as_alpha_moves_and_edges_do_not(name):
    low, high = (rv.plot.graph(rv.example(name), alpha) for alpha in (0.2, 0.9))
    assert (low.data[-1].x, low.data[-1].y) == (high.data[-1].x, high.data[-1].y)
    assert len(low.data[0].x) > len(high.data[0].x)


def test_the_graph_has_an_edge_for_each_similar_pair():
    assert len(rv.plot.graph(rv.example("nodules"), 0.5, scale=2).data[0].x) == 3 * 33


def test_a_sample_is_stated():
    for draw in (rv.plot.similarity, rv.plot.combined, rv.plot.graph):
        assert "of 2,637 objects" in draw(rv.example("nodules-all")).layout.title.text


def test_the_live_figure_holds_the_graph_for_each_alpha():
    steps = {step.label: step.args[0] for step in rv.plot.live(PHONES, scale=2).layout.sliders[0].steps}
    assert [len(steps[alpha]["x"][0]) // 3 for alpha in ("0.95", "0.8", "0.2")] == [0, 1, 11]
