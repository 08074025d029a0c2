"""Approximations: the regions of a set, and the measures. `target` is a decision class's label, or objects' names."""

from functools import partial

from roughviz.explain.sets.approximation import PAWLAK, Approximation, approximate
from roughviz.explain.sets.tables import measures, significance
from roughviz.figures import measure_curves, regions
from roughviz.scenes.pages.classes import relation_of
from roughviz.scenes.pieces import Downloads, Picture, Said, Scene, of_excerpt, with_downloads
from roughviz.scenes.stage import Stage
from roughviz.text.language import later, tr
from roughviz.text.words import sentences

_NAMED = 1_000
Target = str | list[str]


def _regions(stage: Stage, target: Target) -> Approximation:
    low, high = stage.view.thresholds
    return stage.call(approximate, relation_of(stage), target, thresholds=(low, high))


def answer(stage: Stage, target: Target) -> Scene:
    yield Said(stage.part(_regions(stage, target), "sentence"), "answer", lines=2)


def picture(stage: Stage, target: Target, of: str) -> Scene:
    yield Picture(stage.call(regions.approximation, _regions(stage, target)), later("Granules and the set"), of=of)


def members(stage: Stage, target: Target, of: str) -> Scene:
    found = _regions(stage, target)
    low, high = stage.view.thresholds
    name = later("Approximations") if (low, high) == PAWLAK else later("Regions")
    yield with_downloads(stage.call(found.table, _NAMED), name, whole=found.table, look="compact sets", of=of)
    share_with_no_attribute = found.in_target.mean()
    if not found.boundary and low < share_with_no_attribute < high:
        yield Said(tr("Take attributes away to see a boundary appear."), "small")


def details(stage: Stage, target: Target, tab: str) -> Scene:
    system = stage.system
    view = stage.view
    found = _regions(stage, target)
    if tab == "data":
        yield of_excerpt(stage.call(found.excerpt))
    elif tab == "significance":
        shown = stage.call(significance, system, alpha=view.alpha, attributes=view.attributes, scale=view.scale)
        yield with_downloads(shown, later("Significance"))
    elif view.attributes != []:
        if system.decision:
            remark = tr("These measures describe all decision classes together, and not only X.")
        else:
            remark = tr("With a decision there would be more measures.")
        yield Said(sentences(tr("Each point adds one attribute to those before it."), remark), "small")
        curves = stage.call(
            measure_curves.measures, system, alpha=view.alpha, attributes=view.attributes, scale=view.scale
        )
        yield Picture(curves, later("Measures"))
        yield Downloads(partial(measures, system, view.alpha, view.attributes, view.scale), later("Measures"))
