"""The widget and the offline file, from Python."""

import base64
import gzip
import json
import re
import threading
from html import unescape

import pytest
from helpers import marked_up_system

import roughviz as rv
from roughviz.core.algorithms.alpha_map import stretches
from roughviz.explain.alpha import alpha_map as mapping
from roughviz.hosts.handouts import offline

PHONES = rv.example("phones")
IMAGE = "data:image/png;base64,AA"


def watched(view):
    """The frames that a browser would be sent."""
    frames = []
    view.send = lambda message, buffers=None: frames.append(message["frame"])
    view._receive(view, {"want": "controls"}, [])
    return frames


def words(pieces):
    found = [piece.get("html", "") + "".join(map(words, piece.get("columns", []))) for piece in pieces]
    return unescape(re.sub("<[^>]*>", "", " ".join(found)))


def states_in(html):
    return json.loads(gzip.decompress(base64.b64decode(re.search('id="states">(.*?)<', html)[1])))


def test_the_result_follows_alpha():
    view = rv.explore(PHONES)
    assert (view.alpha, view.result.optimal_scale, view.result.reduct) == (0.95, 2, ("fluency", "battery"))
    frames = watched(view)
    view.alpha = 0.15
    assert view.result.reduct == ("processor", "battery")
    assert "{processor, battery}" in words(frames[-1]["answer"])


def test_a_step_opens_the_player_and_stays_within_the_trace():
    view = rv.explore(PHONES, alpha=0.8)
    frames = watched(view)
    view.step = 99
    assert (view.tab, view.step) == ("search", len(view.result.steps))
    assert view.result.steps[-1].sentence in words(frames[-1]["scene"])
    view.alpha = 0.05
    assert view.step == len(view.result.steps) < len(rv.analyze(PHONES, 0.8).steps)
    view.tab = "scales"
    assert (view.step, frames[-1]["step"]) == (1, 1)


def test_the_browser_gets_one_frame_for_each_message_whatever_came_of_it():
    view = rv.explore(PHONES, tab="search", step=99)
    frames = watched(view)
    view.set_state({"step": 100})
    view.set_state({"alpha": 0.05, "scale": 2})
    assert [frame["alpha"] for frame in frames] == ["0.95", "0.95", "0.05"]
    assert frames[-1]["step"] == frames[-1]["steps"]


def test_the_last_frame_is_at_pythons_alpha_when_a_cell_sets_it_during_a_drag():
    view = rv.explore(PHONES)
    frames = watched(view)
    cell = threading.Thread(target=setattr, args=(view, "alpha", 0.7))

    def send_late(message):
        if message["frame"]["alpha"] == "0.2":
            cell.start()
            cell.join(0.5)
        frames.append(message["frame"])

    view.send = send_late
    view.set_state({"alpha": 0.2})
    cell.join()
    assert (view.alpha, frames[-1]["alpha"]) == (0.7, "0.7")


@pytest.mark.parametrize(
    "wrong", [{"alpha": 0}, {"scale": 3}, {"step": 0}, {"tab": "x"}, {"search": "x"}, {"preserve": "assignment"}]
)
def test_a_setting_that_cannot_be_used_is_refused(wrong):
    with pytest.raises(rv.RoughvizError):
        rv.explore(PHONES, **wrong)


def test_a_result_and_its_traces_keep_their_settings():
    result = rv.analyze(rv.example("cars"), preserve="assignment", search="forward")
    for subject, tab in ((result, "overview"), (result.steps, "search"), (result.scale_steps, "scales")):
        view = rv.explore(subject)
        assert (view.tab, view.result.preserve, view.result.search) == (tab, "assignment", "forward")


def test_any_other_trace_plays_at_its_own_alpha():
    cars = rv.example("cars")
    traces = [rv.scale_combination(PHONES, 0.8), rv.lem2(cars).steps, rv.likely_rules(cars).steps]
    for trace in traces:
        view = rv.explore(trace)
        frames = watched(view)
        for view.step, step in enumerate(trace, 1):
            assert step.sentence in words(frames[-1]["scene"])
            assert step.sentence in unescape(step._repr_html_())
            assert re.search(r'<li class="lit".*?">(.*?)</span>', step._repr_html_())
        with pytest.raises(rv.RoughvizError, match="fixed"):
            view.alpha = 0.123
    assert rv.explore(traces[0]).alpha == 0.8


def test_own_functions_are_used_and_one_that_fails_leaves_the_slider_working():
    def measure(relation):
        return rv.rough_entropy(relation) / (relation.alpha > 0.2)

    system = PHONES.with_similarity(lambda p, q: 1 - abs((p - q).cumsum()).max())
    search = rv.by_measure(measure, "forward", higher_is_better=False)
    view = rv.explore(system, 0.6, search=search, tab="search")
    frames = watched(view)
    assert repr(view.result) == repr(rv.analyze(system, 0.6, search=search)) != repr(rv.analyze(PHONES, 0.6))
    view.set_state({"alpha": 0.1})
    assert "division by zero" in words(frames[-1]["answer"])
    view.set_state({"alpha": 0.6})
    assert view.result.answer in words(frames[-1]["answer"])


def line_of(scene):
    (picture,) = (piece["picture"] for piece in scene if "picture" in piece)
    return json.loads(picture["figure"])["layout"]["shapes"][0]["x0"]


def test_the_map_is_worked_out_once_and_its_line_follows_alpha(monkeypatch):
    made = []
    monkeypatch.setattr(mapping, "stretches", lambda *given, **more: made.append(1) or stretches(*given, **more))
    view = rv.explore(PHONES, tab="map")
    frames = watched(view)
    view.alpha = 0.15
    assert [line_of(frame["scene"]) for frame in frames] == [0.95, 0.15]
    assert "for every α from 0.8155 to 1" in words(frames[0]["scene"])
    assert "data-act" not in json.dumps(frames)
    assert len(made) == 1


def test_there_is_no_map_where_alpha_is_idle():
    with pytest.raises(rv.RoughvizError, match="map"):
        rv.explore(rv.example("cars"), tab="map")


def test_a_saved_map_is_stamped_with_no_loss():
    view = rv.explore(PHONES, keep=0.9, tab="map")
    frames = watched(view)
    view.tab = "overview"
    assert [frame["stamp"] for frame in frames] == [rv.stamp(rv.analyze(PHONES, keep=keep)) for keep in (1, 0.9)]
    assert frames[0]["stamp"] != frames[1]["stamp"]


def test_the_file_holds_the_map_once():
    states = states_in(rv.interactive_report(PHONES))
    assert json.dumps(states["pool"]).count('"file": "map-of-every-alpha"') == 1
    lines = [frames["map"][0]["scene"][-1]["shapes"][0]["x0"] for frames in states["frames"]]
    assert lines == states["alphas"]


def test_a_file_too_large_holds_fewer_values_of_alpha_and_says_so(monkeypatch):
    monkeypatch.setattr(offline, "MOST_FRAMES", 150)
    html = rv.interactive_report(rv.analyze(PHONES, 0.123))
    alphas = states_in(html)["alphas"]
    assert 0.123 in alphas
    assert f"holds only {len(alphas)} values of α" in html


def test_a_large_system_is_refused_at_once():
    with pytest.raises(rv.RoughvizError, match="200"):
        rv.interactive_report(rv.analyze(rv.example("nodules-all")))


def test_the_command_line_writes_the_file(tmp_path):
    from roughviz.hosts.cli import commands

    commands(["report", "cars", "--interactive", "--output", str(tmp_path / "cars.html")], standalone_mode=False)
    html = (tmp_path / "cars.html").read_text("utf-8")
    assert "This file holds the data" in html
    assert states_in(html)["alphas"] == [0.5]


def test_a_still_takes_nothing_but_an_image():
    view = rv.explore(marked_up_system())
    assert "<img" not in view._still_output([f'{IMAGE}" onerror="x'])["text/html"]
    assert view._still_output([IMAGE] * 3)["text/html"].count("<img") == 3


def test_a_still_holds_the_table_the_cautions_and_the_scale_of_its_pictures():
    view = rv.explore(PHONES, search=rv.by_measure(rv.rough_entropy, "forward", higher_is_better=False))
    still = unescape(view._still_output([IMAGE] * 3)["text/html"])
    for text in (
        "Optimal scale 2",
        "blue columns",
        "Shown at scale 1",
        "{64%, 65%, 74%, 76%}",
        str(view.result.cautions[0]),
    ):
        assert text in still


def test_every_still_of_a_view_follows_it_and_takes_no_pictures_of_another_state(monkeypatch):
    shown = []
    updated = []
    monkeypatch.setattr("IPython.display.display", lambda _, display_id=None, **__: shown.append(display_id))
    monkeypatch.setattr("IPython.display.update_display", lambda _, display_id, raw: updated.append(display_id))
    view = rv.explore(PHONES)
    view._ipython_display_()
    view._ipython_display_()
    view.alpha = 0.8
    for alpha in ("0.95", "0.8"):
        state = {"alpha": alpha, "tab": "overview", "scale": 1, "step": 1}
        view._receive(view, {"still": [IMAGE], "of": state}, [])
    assert list(filter(None, shown)) == updated * 2 != []


def test_only_a_host_that_takes_clicks_asks_for_one():
    view = rv.explore(PHONES, tab="classes")
    assert "Click" in words(watched(view)[-1]["scene"])
    assert "Click" not in view._still_output([IMAGE])["text/html"]
    assert "Click" not in words(view._subject.frame(view._stage, "", clicks=False)["scene"])


def test_no_option_is_ignored():
    assert rv.explore(PHONES, step=1).tab == "search"
    with pytest.raises(rv.RoughvizError, match="already made"):
        rv.explore(rv.scale_combination(PHONES, 0.8), search="forward")


def test_the_file_keeps_the_search_of_its_result():
    """The paper's Algorithm 2 gives {fluency, battery} here, so a file that fell back to it would differ."""
    result = rv.analyze(PHONES, search="forward")
    states = states_in(rv.interactive_report(result))
    first = states["frames"][states["alphas"].index(result.alpha)]["overview"][0]
    answer = words(states["pool"][place] for place in first["answer"])
    assert "{processor, battery}" in answer
    assert "fluency" not in answer
