"""The player, with no host."""

from types import SimpleNamespace

import roughviz as rv
from roughviz.scenes import step_scenes
from roughviz.scenes.pieces import Markup, Picture, Said, Sheet
from roughviz.scenes.player import SECONDS_A_STEP, Player
from roughviz.scenes.view import View


def player_of(predict=False):
    view = View.of("phones")
    view.predict = predict
    player = Player(view, rv.analyze(view.system).steps)
    player.settle()
    return view, player


def test_it_stays_within_the_trace():
    view, player = player_of()
    player.back()
    assert (view.step, player.can_go_back) == (1, False)
    for _ in range(20):
        player.forward()
    assert (view.step, player.can_go_forward) == (len(player.trace), False)


def test_it_plays_at_its_pace_stops_at_the_end_and_then_starts_over():
    view, player = player_of()
    player.play_or_pause(now=100)
    assert (player.tick(100 + SECONDS_A_STEP / 2), view.step) == (False, 1)
    moved = [player.tick(100 + 3 * turn) for turn in range(1, 20)]
    assert (sum(moved), view.step, player.is_playing) == (len(player.trace) - 1, len(player.trace), False)
    player.play_or_pause(now=200)
    assert (view.step, player.is_playing) == (1, True)


def test_a_question_bars_the_way_and_takes_one_answer():
    view, player = player_of(predict=True)
    battery = player.quiz.options.index("battery")
    player.forward()
    assert view.step == 1
    player.answer(battery, asked_at_step=1)
    player.answer(0, asked_at_step=1)
    assert (view.step, player.reply) == (2, ("That is not right.", False))
    player.back()
    assert player.reply == ("", True)


def test_a_new_alpha_asks_again():
    view, player = player_of(predict=True)
    player.answer(0, asked_at_step=1)
    view.alpha = 0.5
    player.settle()
    assert (view.step, player.reply) == (1, ("", True))


def scene_of(view, player):
    stage = SimpleNamespace(view=view, system=view.system, alpha=view.alpha, call=lambda do, *a, **k: do(*a, **k))
    return step_scenes.code_and_state(stage, player)


def test_the_scores_wait_for_the_vote():
    view, player = player_of(predict=True)
    player.answer(player.quiz.right, asked_at_step=1)
    assert player.quiz.text == "May processor go?"
    assert "0" not in step_scenes.narration(player).text
    scene = scene_of(view, player)
    assert [type(piece) for piece in scene] == [Picture, Said, Markup]
    assert str(scene[0].name) == "Similarity heatmaps"


def test_a_vote_on_a_plain_table_shows_all_of_it():
    for name in ("students", "flu"):
        view = View.of(name)
        view.predict = True
        player = Player(view, rv.analyze(view.system).steps)
        while not player.quiz:
            player.forward()
        table = next(piece for piece in scene_of(view, player) if isinstance(piece, Sheet))
        assert table.shown.shape == (len(view.system), len(view.system.names) + 1)
        assert not table.styles
        assert all(len(step.quiz.options) > 1 for step in player.trace if step.quiz)
