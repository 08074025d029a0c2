"""Fuzzy QuickReduct, in the player."""

from roughviz.explain.traces.steps import Trace
from roughviz.scenes.pieces import Picture, Scene
from roughviz.scenes.player import Player
from roughviz.scenes.stage import Stage
from roughviz.scenes.step_scenes import code_and_state, which_step
from roughviz.scenes.view import View
from roughviz.text.language import later
from roughviz.topics.fuzzy.definitions import FUZZY_DEPENDENCY
from roughviz.topics.fuzzy.figures import fuzzy_reduct
from roughviz.topics.record import Wanted


def of_a_step(stage: Stage, player: Player) -> Scene:
    """The search never looks at α, so its curve stands in place of the graph."""
    if not isinstance(player.trace, Trace) or player.trace.run.measure != FUZZY_DEPENDENCY:
        return []
    curve = stage.call(fuzzy_reduct, player.trace, player.view.step, height=190)
    return code_and_state(
        stage, player, Picture(curve, later("Fuzzy dependency as attributes are added"), which_step(player))
    )


def for_the_report(view: View) -> Wanted:
    return {"fuzzy": view.fuzzy}
