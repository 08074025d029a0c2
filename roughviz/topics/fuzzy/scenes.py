"""Fuzzy QuickReduct in the player, the memberships on Approximations, and the area on Tune α."""

import numpy as np

from roughviz.explain.traces.steps import Trace
from roughviz.scenes import captions
from roughviz.scenes.pieces import Columns, Downloads, Picture, Said, Scene, hidden, of_excerpt
from roughviz.scenes.player import Player
from roughviz.scenes.stage import Stage
from roughviz.scenes.step_scenes import code_and_state, which_step
from roughviz.scenes.view import View
from roughviz.text.language import later, tr
from roughviz.topics.fuzzy import figures
from roughviz.topics.fuzzy.definitions import FUZZY_DEPENDENCY
from roughviz.topics.fuzzy.result import (
    area_sentence,
    data_with_positive,
    fuzzy_approximate,
    fuzzy_positive,
    fuzzy_reduct,
)
from roughviz.topics.record import Wanted


def of_a_step(stage: Stage, player: Player) -> Scene:
    """The search never looks at α, so its curve stands in place of the graph."""
    if not isinstance(player.trace, Trace) or player.trace.run.measure != FUZZY_DEPENDENCY:
        return []
    curve = stage.call(figures.fuzzy_reduct, player.trace, player.view.step, height=190)
    name = later("Fuzzy dependency as attributes are added")
    scene = code_and_state(stage, player, Picture(curve, name, of=which_step(player)))
    if stage.view.predict:
        return scene
    scales = stage.system.named(player.trace.run.offered)
    return [scene, Downloads(lambda: fuzzy_reduct(stage.system, scale=scales).table(), name)]


def memberships(stage: Stage, target: str | list[str], of: str) -> Scene:
    view = stage.view
    found = stage.call(fuzzy_approximate, stage.system, target, attributes=view.attributes, scale=view.scale)
    data = of_excerpt(stage.call(found.excerpt))
    if view.predict:
        yield Columns([[hidden()], data], (3, 2))
        return
    answer = Said(stage.call(found.sentence, view.alpha), "answer", lines=2)
    bars = stage.call(figures.fuzzy_approximation, found, alpha=view.alpha)
    how = tr(
        "Each bar is as long as a membership. The line at α crosses the bars of the objects in the crisp sets: "
        "those with upper ≥ α, and those with lower > 1 − α. Click the picture to set α."
    )
    name = later("Fuzzy memberships")
    beside: Scene = [data, Said(how, "small"), Downloads(found.table, name, of=of)]
    yield Columns([[answer, Picture(bars, name, stage.set_alpha, of)], beside], (3, 2))


def area(stage: Stage) -> Scene:
    system = stage.system
    view = stage.view
    stage.about = captions.chosen(system, view.attributes, view.scale)
    positive = stage.call(fuzzy_positive, system, attributes=view.attributes, scale=view.scale)
    yield Said(area_sentence(np.asarray(positive), view.alpha), "answer", lines=2)
    figure = stage.call(
        figures.fuzzy_dependency, system, alpha=view.alpha, attributes=view.attributes, scale=view.scale
    )
    data = of_excerpt(data_with_positive(system, system.choose(view.attributes, view.scale), np.asarray(positive)))
    downloads = Downloads(positive.round(12).to_frame, later("Fuzzy positive region"))
    yield Columns([[Picture(figure, later("Area under γ(α)"), stage.set_alpha)], [data, downloads]], (3, 2))


def for_the_report(view: View) -> Wanted:
    return {"fuzzy": view.fuzzy}
