"""Similarity: each attribute's heatmaps, their least, and one pair."""

from functools import partial

from roughviz.core.engine.similarity import reaches
from roughviz.explain.similarity.matrices import similarity
from roughviz.explain.similarity.pair import compare
from roughviz.explain.similarity.printed import printed_similarity
from roughviz.figures import heatmaps
from roughviz.scenes import captions
from roughviz.scenes.pieces import Downloads, Picture, Said, Scene
from roughviz.scenes.stage import Stage
from roughviz.text.language import later, tr
from roughviz.text.words import exact, listing

_MATRIX_OBJECTS = 300


def each_attribute(stage: Stage) -> Scene:
    attributes = stage.view.attributes
    figure = stage.call(heatmaps.similarity, stage.system, alpha=stage.alpha, attributes=attributes)
    if attributes:
        of = tr("of {attributes}, at each scale", attributes=listing(attributes))
    else:
        of = tr("of each attribute, at each scale")
    yield Picture(figure, later("Similarity heatmaps"), of=of)
    yield Said(captions.heatmap(stage.system), "small")


def _least_first(stage: Stage, first: str, second: str) -> list[tuple[str, float]]:
    names = stage.view.attributes or stage.system.names
    sims = {name: compare(stage.system, first, second, name, stage.view.scale).similarity for name in names}
    return sorted(sims.items(), key=lambda item: item[1])


def combined(stage: Stage, first: str, second: str) -> Scene:
    view = stage.view
    system = stage.system

    def choose_pair(point: list[int]) -> None:
        """A click also chooses the attribute that gives the cell its value."""
        view.pair = list(system.objects_at(point))
        view.attribute = _least_first(stage, *view.pair)[0][0]

    stage.about = captions.chosen(system, view.attributes, view.scale)
    figure = stage.call(
        heatmaps.combined, system, alpha=view.alpha, attributes=view.attributes, scale=view.scale, pair=(first, second)
    )
    matrix = partial(similarity, system, view.attributes, view.scale, system.objects[:_MATRIX_OBJECTS])
    yield Picture(figure, later("Combined matrix"), choose_pair)
    yield Downloads(matrix, later("Similarity matrix"), len(system))
    yield Said(tr("A cell shows the least SIM of a pair on the chosen attributes. Click one."), "small")


def against_alpha(stage: Stage, first: str, second: str, attribute: str) -> Scene:
    sims = _least_first(stage, first, second)
    sim = dict(sims)[attribute]
    side = "≥" if reaches(sim, stage.alpha) else "<"
    yield Said(f"SIM = {printed_similarity(sim, stage.alpha, 4)} {side} α = {exact(stage.alpha)}", "answer")
    each = listing((f"{name} {printed_similarity(value, stage.alpha)}" for name, value in sims), 3)
    yield Said(tr("Their SIM by attribute is: {each}. The matrix shows the least of these.", each=each), "small")
