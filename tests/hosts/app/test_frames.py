"""A drag shows what a run would, and only to the tab that is owed it."""

import ast
import gc
import json
import re

import pytest
from running import VIEWS, parts, relayed, visit
from starlette.applications import Starlette
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

import roughviz as rv
from roughviz.core.engine.cache import Cache
from roughviz.hosts.app import frames
from roughviz.hosts.app.script import Script
from roughviz.scenes import commands
from roughviz.scenes.course import COURSE
from roughviz.scenes.shelf import SHELF
from roughviz.scenes.view import View
from roughviz.tables.editing.draft import Draft
from roughviz.tables.formats.file import File
from roughviz.text.catalogues import language_named

FOLLOWING = [(lesson.name, tab) for lesson in COURSE if lesson.follows_alpha for tab in VIEWS[lesson.name]]


@pytest.fixture
def client(monkeypatch):
    """No frame is made ahead, or is left from another test."""

    async def nothing(*_):
        pass

    monkeypatch.setattr(frames._Visitor, "_make_ahead", nothing)
    monkeypatch.setattr(frames, "FRAMES", Cache(frames.FRAMES.budget))
    return TestClient(Starlette(routes=[frames.FRAMES_ROUTE]))


@pytest.fixture(autouse=True)
def _calls_are_remembered_by_all_that_they_depend_on(monkeypatch):
    """A frame has a script of its own. A value that only another scene recorded would be known by its mere repr."""
    spelled = Script._spelled

    def checked(script, value):
        if id(value) not in script._named:
            assert ast.literal_eval(repr(value)) == value
        return spelled(script, value)

    monkeypatch.setattr(Script, "_spelled", checked)


def speaking(lang):
    view = View.of()
    view.language = language_named(lang)
    return view


def following(test):
    assert not test.exception, test.exception[0].stack_trace
    return [scene for scene in parts(test, "live") if scene["follows"]]


def ask(client, test, alpha, **more):
    names = [scene["name"] for scene in following(test)]
    return reply_to(client, {"ticket": parts(test, "relay")[-1]["ticket"], "alpha": alpha, "scenes": names} | more)


def reply_to(client, question, **headers):
    with client.websocket_connect("ws://localhost/roughviz/frames", headers=headers) as socket:
        socket.send_text(question if isinstance(question, str) else json.dumps(question))
        message = socket.receive()
    return message.get("bytes") or json.loads(message["text"])


def outside_the_scenes(node):
    """All that a drag leaves as it is, but the stamps of figures, which no one sees."""
    if node.type == "bidi_component":
        data = json.loads(node.proto.json)
        if data["script"] == "live" and not data["follows"]:
            yield [piece.get("html") or piece["picture"]["figure"] for piece in data["pieces"]]
    elif node.proto is not None and node.type != "download_button":
        yield re.sub(r"(?m)^ *(set_value|raw_values?|value|data): .*\n", "", str(node.proto))
    for child in getattr(node, "children", {}).values():
        yield from outside_the_scenes(child)


def check_frames(client, test, *alphas):
    test = test.run()  # a link's notices go
    for alpha in alphas:
        dragged = ask(client, test, alpha)["scenes"]
        still = [list(outside_the_scenes(part)) for part in (test.main, test.sidebar)]
        test = relayed(test, "alpha", str(alpha))
        assert dragged == [scene["pieces"] for scene in following(test)]
        assert still == [list(outside_the_scenes(part)) for part in (test.main, test.sidebar)]


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(("lesson", "tab"), FOLLOWING)
def test_frames_equal_runs(client, lesson, tab, lang):
    test = visit(lesson, speaking(lang), tab=tab, step=4)
    assert bool(re.search("最优尺度", json.dumps(ask(client, test, 0.5), ensure_ascii=False))) == (lang == "zh")
    check_frames(client, test, 0.5, 0.12)


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(("lesson", "tab"), [view for view in FOLLOWING if view[0] != "start"])
def test_frames_equal_runs_with_a_decision_and_other_settings(client, lesson, tab, lang, monkeypatch):
    """Every tab applies to this system."""
    students = rv.example("students").table().assign(attends=lambda table: table.attends.mask(table.index == "2"))
    system = rv.load(students.assign(midterm=range(50, 95, 5)), decision="result", bins="raw,2", quiet=True)
    monkeypatch.setitem(SHELF, "gaps", Draft.of_system(system.with_similarity("earth-mover")))
    other = {"scale": {"keep": 0.9}, "reducts": {"search": "fuzzy-rough"}, "tune-alpha": {"chance": "true"}}
    test = visit(lesson, speaking(lang), tab=tab, step=2, **other.get(lesson, {"fuzzy": str(tab == "data")}))
    assert test.session_state.view.tab == tab
    check_frames(client, test, 0.85)


@pytest.mark.parametrize(("lesson", "tab"), FOLLOWING)
def test_predict_hides_in_a_frame_what_it_hid_in_the_run(client, lesson, tab):
    test = visit(lesson, tab=tab, predict="true", step=3)
    assert not re.search("ptimal scale \\d|is a reduct|reduct is", json.dumps(ask(client, test, 0.5)))
    check_frames(client, test, 0.5)


def test_a_frame_gives_the_worked_answer(client):
    test = visit()
    assert "Optimal scale 1. The only reduct is {battery}." in json.dumps(ask(client, test, 0.5))
    assert "The only reduct is {processor, fluency, battery}." in json.dumps(ask(client, test, 0.1))


def test_a_scene_keeps_its_name_until_anything_but_alpha_changes(client):
    test = visit("classes")
    names = [scene["name"] for scene in following(test)]
    assert [scene["name"] for scene in following(relayed(test, "alpha", "0.3"))] == names
    test.session_state.view.predict = True
    assert set(names).isdisjoint(scene["name"] for scene in following(test.run()))
    assert "expired" in ask(client, test, 0.5, scenes=names)["refused"]


def with_an_upload(secret, **link):
    view = View.of()
    view.page = "classes"
    table = f"id,{secret}\nA{secret},{{1;2}}\nB{secret},{{2;3}}\n"
    commands.open_table(view, lambda: Draft.of_file(File("ratings.csv", table.encode())))
    return visit("classes", view, **link)


def test_no_frame_crosses_from_one_visitors_upload_to_another(client):
    ann, bo = with_an_upload("plum"), with_an_upload("quince")
    assert ann.session_state.view.example == bo.session_state.view.example
    for test, own, other in ((ann, "plum", "quince"), (bo, "quince", "plum")):
        text = json.dumps(ask(client, test, 0.3))
        assert (own in text, other in text) == (True, False)
    names_of_ann = [scene["name"] for scene in following(ann)]
    assert list(ask(client, bo, 0.3, scenes=names_of_ann)) == ["refused"]


def test_equal_views_of_a_listed_system_share_frames_but_no_own_system_does(client):
    def made_for(test):
        before = frames.FRAMES.used
        ask(client, test, 0.3)
        return frames.FRAMES.used > before

    assert [made_for(visit("classes")), made_for(visit("classes"))] == [True, False]
    assert made_for(visit("classes", speaking("zh")))
    draft = Draft.of_system(rv.example("phones"))
    for _ in range(2):
        view = View.of()
        view.page = "classes"
        commands.open_table(view, lambda: draft)
        assert made_for(visit("classes", view))


def test_a_change_to_ones_own_system_reaches_no_earlier_frame(client):
    test = with_an_upload("plum")
    view = test.session_state.view
    commands.remove(view)
    assert "plum" in json.dumps(ask(client, test, 0.3))
    assert "plum" not in json.dumps(ask(client, test.run(), 0.3))


@pytest.mark.parametrize(
    "fault",
    [
        {"ticket": "guess"},
        {"ticket": ["x"]},
        {"scenes": []},
        {"scenes": ["x"]},
        {"scenes": 7},
        {"alpha": 0},
        {"alpha": "a"},
    ],
)
def test_a_bad_question_is_refused_in_words(client, fault):
    test = visit()
    question = {"alpha": 0.5} | fault
    assert "Reload the page." in ask(client, test, **question)["refused"]
    assert "Reload the page." in reply_to(client, "[" * 5_000)["refused"]


def test_a_ticket_ends_with_its_session(client):
    test = visit()
    question = {"ticket": parts(test, "relay")[-1]["ticket"], "alpha": 0.5, "scenes": [following(test)[0]["name"]]}
    assert "scenes" in reply_to(client, question)
    del test.session_state["ticket"], test.session_state["page"], test.session_state["relay"]
    visit("data")  # Streamlit holds on to the last page that it ran
    gc.collect()
    assert "expired" in reply_to(client, question)["refused"]


@pytest.mark.parametrize("headers", [{"origin": "http://elsewhere.example"}, {"host": "elsewhere.example"}])
def test_the_route_obeys_the_apps_hosts_and_origins(client, headers):
    visit()
    assert "refused" in reply_to(client, {}, origin="http://localhost")
    with pytest.raises(WebSocketDisconnect):
        reply_to(client, {}, **headers)


def test_the_cache_is_bounded(client):
    frames.FRAMES.budget = 60_000
    test = visit()
    for hundredth in range(1, 30):
        assert ask(client, test, hundredth / 100)["scenes"]
        assert 0 < frames.FRAMES.used <= 60_000


def test_a_slow_frame_is_given_up_and_the_run_still_answers(client, monkeypatch):
    monkeypatch.setattr(frames, "_SECONDS_A_FRAME", 0)
    test = visit(example="nodules")
    assert ask(client, test, 0.37) == {}
    monkeypatch.setattr(frames, "_SECONDS_A_FRAME", 60)
    check_frames(client, test, 0.37)


def test_a_download_is_of_the_alpha_on_screen(client):
    test = visit("classes", scale=2)
    (name,) = [scene["name"] for scene in following(test) if "data-file" in json.dumps(scene)]
    text = ask(client, test, 0.8, scenes=[name], file="classes-1.csv").decode()
    assert ("α = 0.8," in text, '"{x5, x6}"' in text) == (True, True)
    assert "no longer" in ask(client, test, 0.8, scenes=[name], file="other.csv")["refused"]


@pytest.mark.parametrize("link", [{"step": 3, "predict": "true"}, {"step": 99}])
def test_frames_equal_runs_where_alpha_moves_the_player_or_steps_read_alike(client, link):
    """Under Predict a new α starts the player again, and a shorter search moves it to its own last step."""
    check_frames(client, visit("reducts", **link), 0.1, 0.95, 0.5, 0.95)


@pytest.mark.parametrize("position", [2, 8])
def test_a_late_click_on_one_systems_picture_leaves_the_next_system_alone(position):
    test = visit("classes", example="students")
    (place,) = [scene["key"] for scene in following(test) if '"similarity-graph-1"' in json.dumps(scene)]
    click = {"place": place, "name": "similarity-graph-1", "value": position, "system": "students"}
    assert relayed(test, "act", click).session_state.view.light == str(position + 1)
    test.session_state.view.switch_to("phones")
    test = relayed(test, "act", click)
    assert (list(test.exception), test.session_state.view.light) == ([], None)
