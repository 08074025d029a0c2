"""What each figure draws and says on random systems, against the slow reference."""

import math
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from helpers import read, system_of
from reference import earth_mover, random_table

import roughviz as rv

SEEDS = range(16)


def named(figure, name):
    (trace,) = [trace for trace in figure.data if trace.name == name]
    return trace


def least(table, choice, x, y):
    return min((table.sim(a, scale, x, y) for a, scale in enumerate(choice) if scale), default=1)


def similar_pairs(table, alpha, choice):
    classes = table.classes(alpha, choice)
    return {(x, y) for x, y in combinations(table.objects, 2) if y in classes[x]}


def pairs_joined(figure, xs, ys):
    """The objects at the two ends of each line."""
    places = {}
    for trace in figure.data:
        if trace.type == "scatter" and trace.customdata:
            places |= {int(name): (x, y) for name, x, y in zip(trace.hovertext, trace.x, trace.y, strict=True)}
    ends = [point for point in zip(xs, ys, strict=True) if point[0] is not None and not math.isnan(point[0])]
    nearest = [min(places, key=lambda name, end=end: math.dist(places[name], end)) for end in ends]
    return {tuple(sorted(pair)) for pair in zip(nearest[::2], nearest[1::2], strict=True)}


def edges(figure, name):
    return pairs_joined(figure, named(figure, name).x, named(figure, name).y)


def choice_in(text, table):
    scales = {int(a): int(scale or 1) for a, scale in re.findall(r"a(\d)(?::(\d))?", text)}
    return tuple(scales.get(a, 0) for a in range(len(table.columns)))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("alpha", [0.9, 0.5])
def test_the_graph_dots_just_the_pairs_that_join_at_the_alpha_that_it_names(seed, alpha):
    table = random_table(4 * seed + 2 + seed % 2, objects=8, attributes=2)
    table.depths[0] = 2
    figure = rv.plot.graph(system_of(table), alpha, scale=2)
    choice = table.everything(2)
    now = similar_pairs(table, alpha, choice)
    assert edges(figure, "similar") == now
    labels = [text for trace in figure.data if trace.mode == "text" for text in trace.text]
    if not labels:
        assert (similar_pairs(table, 1e-6, choice), edges(figure, "next to join")) == (now, set())
        return
    shown = float(labels[0].removeprefix("next: "))
    assert edges(figure, "next to join") == similar_pairs(table, shown, choice) - now != set()
    assert similar_pairs(table, shown + 1e-4, choice) == now


def test_the_phones_join_at_the_worked_alpha_and_a_sample_promises_nothing():
    figure = rv.plot.graph(rv.example("phones"), 0.95, scale=2)
    assert [trace.text for trace in figure.data if trace.mode == "text"] == [("next: 0.8154",)]
    assert len(named(figure, "next to join").x) == 3
    assert "next to join" not in [trace.name for trace in rv.plot.graph(rv.example("nodules-all")).data]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_graph_marks_confused_pairs_a_class_and_each_decision(seed):
    table = random_table(seed, objects=8, attributes=3)
    system = system_of(table)
    figure = rv.plot.graph(system, 0.5, ["a0"], light="3", preserve="discernibility")
    assert edges(figure, "confused") == set(table.confused("discernibility", 0.5, (1, 0, 0)))
    halos = figure.data[3]
    lit = pairs_joined(figure, np.repeat(halos.x, 2), np.repeat(halos.y, 2))
    assert {x for x, _ in lit} == table.classes(0.5, (1, 0, 0))[3]
    assert {int(x): trace.name for trace in figure.data[4:] for x in trace.hovertext} == dict(
        enumerate(table.decisions)
    )
    along = rv.plot.graph(system, 0.5, ["a0"], path=("0", "1", "2"))
    assert edges(along, "this step's pair") == {(0, 1), (1, 2)} & similar_pairs(table, 0.5, (1, 0, 0))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("scale", [None, 2])
def test_each_heatmap_holds_what_its_title_names(seed, scale):
    table = random_table(seed, objects=6, attributes=3)
    table.depths[0] = 3
    figure = rv.plot.similarity(system_of(table), 0.5, scale=scale)
    drawn = []
    for trace in figure.data:
        corner = figure.layout[f"xaxis{trace.xaxis[1:]}"].domain[0], figure.layout[f"yaxis{trace.yaxis[1:]}"].domain[1]
        (title,) = [label.text for label in figure.layout.annotations if (label.x, label.y) == corner]
        a, k = map(int, re.fullmatch(r"a(\d), scale (\d)", title).groups())
        expected = [[table.sim(a, k, x, y) for y in table.objects] for x in table.objects]
        assert np.array(trace.z) == pytest.approx(np.array(expected), abs=3e-4)
        drawn.append((a, k))
    every = [(a, k) for a, depth in enumerate(table.depths) for k in range(1, depth + 1)]
    assert drawn == (every if scale is None else list(enumerate(table.everything(2))))


@pytest.mark.parametrize("seed", range(4))
def test_a_reordered_heatmap_keeps_its_names_with_their_values(seed):
    table = random_table(seed, objects=15, attributes=2)
    figure = rv.plot.combined(system_of(table), 0.5, scale=2, pair=("3", "11"))
    order = [int(name) for name in figure.layout.xaxis.ticktext]
    expected = [[least(table, table.everything(2), x, y) for y in order] for x in order]
    assert np.array(figure.data[0].z) == pytest.approx(np.array(expected), abs=3e-4)
    targets = figure.data[1]
    assert [[order[y], order[x]] for x, y in zip(targets.x, targets.y, strict=True)] == list(targets.customdata)
    box = figure.layout.shapes[0]
    assert (order[int(box.y0 + 0.5)], order[int(box.x0 + 0.5)]) == (3, 11)


def test_a_rounded_alpha_is_not_called_equal():
    bars = [rv.plot.combined(rv.example("phones"), alpha).layout.coloraxis.colorbar for alpha in (0.8154, 0.99999)]
    assert [bar.ticktext[-1] for bar in bars] == ["α = 0.8154", "α ≈ 1"]


@pytest.mark.parametrize("seed", [2, 3])
def test_each_step_of_the_live_slider(seed):
    table = random_table(seed, objects=6, attributes=2)
    table.depths[0] = 2
    figure = rv.plot.live(system_of(table), scale=2)
    for step in figure.layout.sliders[0].steps[::9]:
        change, layout, _ = step.args
        expected = similar_pairs(table, float(step.label), table.everything(2))
        orange = np.triu(np.array(change["z"][1]) > layout["coloraxis"]["colorscale"][1][0], 1)
        assert pairs_joined(figure, change["x"][0], change["y"][0]) == expected
        assert set(map(tuple, np.argwhere(orange).tolist())) == expected


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("thresholds", [(0, 1), (0.3, 0.6)])
def test_each_object_stands_on_its_own_colour_and_each_tile_in_its_region(seed, thresholds):
    table = random_table(seed, objects=9, attributes=2)
    target = {0, 2, 3, 7}
    relation = rv.similar(system_of(table), 0.5)
    figure = rv.plot.approximation(rv.approximate(relation, [str(x) for x in target], thresholds))
    whole, filled, labels, lower, upper = figure.data
    classes = table.classes(0.5, table.everything())
    tiles = [frozenset(map(int, re.findall(r"\d", text.split("<br>")[-2]))) for text in whole.hovertext]
    assert set(tiles) == set(classes)
    for members, x, bottom, body, blue in zip(tiles, whole.x, whole.base, whole.y, filled.y, strict=True):
        share = len(members & target) / len(members)
        here = [(y, text) for at, y, text in zip(labels.x, labels.y, labels.text, strict=True) if at == x]
        on_blue = "".join(text for y, text in here if bottom < y < bottom + blue)
        on_grey = "".join(text for y, text in here if bottom + blue < y < bottom + body)
        assert_holds(on_blue, "●", members & target)
        assert_holds(on_grey, "○", members - target)
        assert blue / body == pytest.approx(share) or "widened" in figure.layout.title.text
        assert (x < max(lower.x), x < max(upper.x)) == (share >= thresholds[1], share > thresholds[0])
    shares = [len(members & target) / len(members) for members in classes]
    titles = ("lower approximation", "upper approximation")
    if thresholds != (0, 1):
        titles = ("positive region", "positive region and boundary")
    assert lower.name.startswith(f"{titles[0]}: {sum(share >= thresholds[1] for share in shares)} object")
    assert upper.name.startswith(f"{titles[1]}: {sum(share > thresholds[0] for share in shares)} object")


def assert_holds(text, sign, objects):
    by_name = [f"{sign} {x}" for x in sorted(objects)]
    assert text == f"{len(objects)} × {sign}" or re.findall(r"[●○] \d", text) == by_name


@pytest.mark.parametrize("classes", [16, 17])
def test_the_rest_is_spoken_of_only_where_there_is_one(classes):
    system = read("id,v / " + " / ".join(f"o{n},w{n}" for n in range(classes)), id="id")
    figure = rv.plot.approximation(rv.approximate(rv.similar(system), system.objects))
    assert ("rest" in figure.layout.title.text) == ("<b>rest</b>" in figure.data[2].text) == (classes > 16)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_evidence_curves_with_a_decision(seed):
    table = random_table(seed, objects=9, attributes=2)
    table.decisions[:2] = "pq"
    figure = rv.plot.evidence(rv.evidence(system_of(table)), 0.3)
    for alpha in (0.05, 0.3, 0.77):
        outcomes = Counter()
        for x, members in enumerate(table.classes(alpha, table.everything())):
            votes = Counter(table.decisions[y] for y in members - {x}).most_common()
            if not votes or (len(votes) > 1 and votes[0][1] == votes[1][1]):
                outcomes["open"] += 1
            else:
                outcomes["right" if votes[0][0] == table.decisions[x] else "wrong"] += 1
        for name in ("right", "wrong", "open"):
            curve = named(figure, name)
            assert curve.y[curve.x.index(alpha)] == pytest.approx(outcomes[name] / 9)
    right = named(figure, "right")
    star = figure.data[3]
    assert (star.y[0], star.x[0]) == max(zip(right.y, right.x, strict=True))
    line, commonest = figure.layout.shapes
    assert (line.x0, commonest.y0) == (0.3, pytest.approx(max(Counter(table.decisions).values()) / 9))
    beats_chance = star.y[0] - commonest.y0 > math.sqrt(star.y[0] * (1 - star.y[0]) / 9)
    assert star.name == f"{'suggested' if beats_chance else 'best'} α = {star.x[0]:g}"


def test_the_evidence_curves_with_no_decision():
    """The raters agree, so an object's halves are always similar. Of the six pairs, only A and B are."""
    rows = [f"{name},{value}" for name, value in zip("ABCD", "ppqr", strict=True) for _ in range(4)]
    figure = rv.plot.evidence(rv.evidence(read("id,v / " + " / ".join(rows), id="id")))
    at_a_half = {trace.name.split(":")[0]: trace.y[49] for trace in figure.data[:3]}
    assert at_a_half == pytest.approx({"same": 1, "other": 1 / 6, "score": 5 / 6})


def test_the_curve_of_a_recommendation():
    """`key` gives the decision, and `other` splits each decision evenly."""
    rows = [f"o{n},k{n % 2},z{n // 2 % 2},d{n % 2}" for n in range(40)]
    advice = rv.recommend(read("id,key,other,d / " + " / ".join(rows), id="id", decision="d"))
    drawn = rv.plot.recommendation(advice)
    curve, star = drawn.data
    assert drawn.layout.xaxis.ticktext == ("1: +key", "2: +other")
    assert (curve.y, star.x, star.text) == ((1, 1), (0,), ("advised: 100.0%",))
    assert drawn.layout.shapes[0].y0 == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_the_entropy_curves_and_the_scale_that_is_marked(seed):
    table = random_table(seed, objects=7, attributes=2)
    figure = rv.plot.entropy(system_of(table), 0.5, "relation")
    choices = [table.everything(scale) for scale in range(1, max(table.depths) + 1)]
    assert named(figure, "all attributes").y == pytest.approx([table.entropy(0.5, choice) for choice in choices])
    assert named(figure, "a1").y == pytest.approx([table.entropy(0.5, (0, choice[1])) for choice in choices])
    assert figure.layout.annotations[0].x == table.optimal_scale("relation", 0.5)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_loss_curves_follow_the_attributes_that_they_name(seed):
    table = random_table(seed, objects=7, attributes=3)
    figure = rv.plot.loss(system_of(table), 0.5, "relation", keep=0.9)
    total = len(table.must_stay_apart("relation", 0.5))
    for trace in figure.data:
        choice = list(table.everything(int(trace.name.removeprefix("scale "))))
        for hover, given_up, value in zip(trace.hovertext, trace.x, trace.y, strict=True):
            if hover:
                choice[int(hover.removeprefix("last to go: a"))] = 0
            confused = table.confused("relation", 0.5, choice)
            expected = {
                "pairs kept apart": 1 - len(confused) / max(1, total),
                "objects affected": len(set().union(*confused)) / 7,
                "γ left": table.score("positive-region", 0.5, choice),
            }
            title = figure.layout[f"yaxis{trace.yaxis[1:]}"].title.text
            assert (given_up, value) == pytest.approx((choice.count(0), expected[title]))
    assert figure.layout.shapes[0].y0 == 0.9


def minus_pairs(relation):
    return -relation.pairs


def first_only(question, held):
    yield rv.Started(held)
    for attribute in held.attributes[1:]:
        yield rv.Dropped(held, attribute)
        held = held.without(attribute)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_scores_of_a_measure_of_ones_own_are_all_in_view(seed):
    table = random_table(seed, objects=7, attributes=3)
    result = rv.analyze(system_of(table), 0.5, "relation", rv.by_measure(minus_pairs))
    offered = table.everything(table.optimal_scale("relation", 0.5))
    target = -len(similar_pairs(table, 0.5, offered))
    held = (0, 0, 0)
    for step in result.steps:
        figure = rv.plot.scores(step)
        low, high = figure.layout.xaxis.range
        for label, value in zip(figure.layout.yaxis.ticktext or (), figure.data[0].x, strict=True):
            choice = np.maximum(held, np.multiply(choice_in(label, table), offered))
            assert low < value == -len(similar_pairs(table, 0.5, choice)) < high
        assert low < figure.layout.shapes[0].x0 == target < high
        assert figure.layout.xaxis.title.text == f"minus_pairs (dashed: target {target})"
        held = tuple(step.choice)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_measures_that_are_asked_for_are_drawn_in_order_and_in_view(seed):
    table = random_table(seed, objects=7, attributes=2)
    figure = rv.plot.measures(system_of(table), 0.5, ["a1", "a0"], measures=[minus_pairs, "dependency"])
    own, ours = figure.data
    assert (own.name, ours.name, figure.layout.xaxis.ticktext) == ("minus_pairs", "dependency γ", ("+ a1", "+ a0"))
    assert list(own.y) == [-len(similar_pairs(table, 0.5, choice)) for choice in ((0, 1), (1, 1))]
    assert ours.y == pytest.approx([table.score("positive-region", 0.5, choice) for choice in ((0, 1), (1, 1))])
    assert figure.layout.yaxis.range[0] < min(own.y) <= max(own.y) < figure.layout.yaxis.range[1]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_lattices_star_what_is_minimal_wherever_a_search_ends(seed):
    table = random_table(seed, objects=7, attributes=3)
    system = system_of(table)
    keeps = table.checker("relation", 0.5)
    figure = rv.plot.lattice(rv.analyze(system, 0.5, "relation", first_only).steps)
    stars = {tuple(re.findall(r"a\d", text)) for text in named(figure, "reduct").hovertext}
    assert stars == table.reducts("relation", 0.5)
    places = {}
    for trace in figure.data[2:]:
        for text, x, y in zip(trace.hovertext, trace.x, trace.y, strict=True):
            assert keeps(choice_in(text, table)) == (trace.name != "confuses a pair")
            places[x, y] = "".join(re.findall(r"a\d", text))
    path = named(figure, "path taken")
    visited = [places[point] for point in zip(path.x, path.y, strict=True) if point in places]
    assert list(dict.fromkeys(visited)) == ["a0a1a2", "a0a2", "a0"]
    combined = rv.plot.combination_lattice(rv.scale_combination(system, 0.5, "relation"))
    stars = {choice_in(text, table) for text in named(combined, "optimal").hovertext}
    assert stars == table.combinations("relation", 0.5)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("search", ["backward", first_only])
def test_the_alpha_map_calls_an_answer_a_reduct_only_where_it_is_one(seed, search):
    table = random_table(seed, objects=6, attributes=3)
    figure = rv.plot.alpha_map(rv.alpha_map(system_of(table), "relation", search))
    band, core, answer, _, targets = figure.data[-5:]
    for alpha in (0.13, 0.41, 0.77):

        def at(bars, values, alpha=alpha):
            spans = zip(values, bars.base, bars.x, strict=True)
            return [value for value, start, wide in spans if start < alpha <= start + wide]

        reducts = table.reducts("relation", alpha)
        found = table.algorithm_2(alpha) if search == "backward" else ("a0",)
        in_core = set.intersection(*map(set, reducts))
        scale = table.optimal_scale("relation", alpha)
        assert at(band, band.text) in ([str(scale)], [""])
        assert {f"a{row - 1}" for row in at(core, core.y)} == in_core
        assert {f"a{row - 1}" for row in at(answer, answer.y)} == set(found) - in_core
        hover = targets.hovertext[targets.x.index(alpha)]
        assert hover.startswith(f"α = {alpha}: scale {scale} {{{', '.join(found)}}}")
        assert ("not a reduct" in hover) == (found not in reducts)
        assert found in reducts or answer.name == "in the search's answer"
        entropy, share = figure.data[:2]
        point = np.searchsorted(entropy.x, alpha)
        assert entropy.y[point] == pytest.approx(table.entropy(alpha, table.everything()))
        assert share.y[point] == pytest.approx(len(similar_pairs(table, alpha, table.everything())) / 15)
    assert search != "backward" or answer.name == "in the reduct"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("scale", [1, 2])
def test_the_bars_of_a_pair_and_the_area_between_its_curves(seed, scale):
    table = random_table(4 * seed + 2, objects=5, attributes=1)
    table.depths[0] = 2
    (column,) = table.columns
    bars = rv.plot.pair(system_of(table), "0", "1", "a0", scale)
    levels = sorted({value // scale for value in column[0] + column[1]})
    for x, trace in enumerate(bars.data):
        counts = Counter(value // scale for value in column[x])
        assert (trace.name, list(trace.y)) == (str(x), [Fraction(counts[level], 4) for level in levels])
    assert bars.layout.xaxis.title.text == f"a0, scale {scale}"
    values = [value for cell in column for value in cell]
    area = named(rv.plot.pair(system_of(table).with_similarity("earth-mover"), "0", "1", "a0", scale), "W")
    sim = earth_mover(column[0], column[1], values, lambda value: value // scale)
    assert np.dot(area.y, area.width) == pytest.approx((1 - sim) * (max(values) - min(values)))


@pytest.mark.parametrize("height", [170, 400])
@pytest.mark.parametrize("alpha", [0.3, 0.5, 0.7, 0.95])
@pytest.mark.parametrize("attribute", rv.example("phones").names)
def test_no_node_covers_the_label_of_the_next_alpha(attribute, alpha, height):
    figure = rv.plot.graph(rv.example("phones"), alpha, [attribute], height=height)
    (label,) = [trace for trace in figure.data if trace.mode == "text"]
    (nodes,) = [trace for trace in figure.data if trace.mode == "markers+text"]
    across = 190 / np.ptp(figure.layout.xaxis.range)
    down = (height - 20) / np.ptp(figure.layout.yaxis.range)
    for x, y, text in zip(label.x, label.y, label.text, strict=True):
        is_beside = abs(np.array(nodes.x) - x) * across >= (nodes.marker.size + 6.5 * len(text)) / 2
        is_above_or_below = abs(np.array(nodes.y) - y) * down >= (nodes.marker.size + 14) / 2
        assert (is_beside | is_above_or_below).all()


@pytest.mark.parametrize("draw", [rv.plot.combined, rv.plot.similarity])
def test_the_colour_bar_marks_alpha_only_where_it_matters(draw):
    assert draw(rv.example("flu"), 0.5).layout.coloraxis.colorbar.ticktext == ("0", "1")
    assert "α = 0.5" in draw(rv.example("phones"), 0.5).layout.coloraxis.colorbar.ticktext
