"""The search for advice, in the player."""

from roughviz.scenes.pieces import Columns, Markup, Picture, Scene
from roughviz.scenes.player import Player
from roughviz.scenes.stage import Stage
from roughviz.text.language import later
from roughviz.topics.advice.figures import moves
from roughviz.topics.advice.words.steps import Move


def of_a_step(stage: Stage, player: Player) -> Scene:
    step = player.step
    if not isinstance(step, Move):
        return []
    scores = [Picture(stage.call(moves, step), later("Scores of the moves"))] if step.scores else []
    return [Columns([[Markup(player.trace.pseudocode_html(step))], scores], last_first=True)]
