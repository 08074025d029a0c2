"""Tune α: the answer and the score for every α."""

from functools import partial

from roughviz.core.model.chance import shuffled
from roughviz.core.model.system import System
from roughviz.explain.alpha.alpha_map import AlphaMap, alpha_map
from roughviz.explain.evidence.scores import evidence
from roughviz.explain.reduction.analysis import analyze
from roughviz.figures import alpha as map_figures
from roughviz.figures import evidence as score_figures
from roughviz.scenes import captions
from roughviz.scenes.pages.lists import SECONDS
from roughviz.scenes.pieces import Downloads, Picture, Row, Said, Scene, button, with_downloads
from roughviz.scenes.stage import Stage
from roughviz.text.language import later, tr
from roughviz.text.words import braces, exact, sentences

_ROWS = 100


def _map_of(stage: Stage, system: System) -> AlphaMap:
    return stage.call(alpha_map, system, preserve=stage.preserve, **stage.differing(search="backward"), seconds=SECONDS)


def changes(stage: Stage) -> Scene:
    before, after = _map_of(stage, stage.system).neighbours(stage.alpha)
    previous = button("previous", tr("Previous change"), partial(stage.set_alpha, before or stage.alpha), bool(before))
    yield Row(
        [previous, button("next", tr("Next change"), partial(stage.set_alpha, after or stage.alpha), bool(after))]
    )


def the_map(stage: Stage) -> Scene:
    view = stage.view
    real = stage.exact_result()
    found = _map_of(stage, stage.system)
    if view.keep < 1 or view.search != "backward":
        yield Said(tr("The map shows the answer of the backward search, with no loss."), "note")
    yield Said(sentences(*stage.call(found.reach, view.alpha)), "answer", lines=3)
    chance = _map_of(stage, stage.call(shuffled, stage.system)) if view.chance else None
    figure = stage.call(map_figures.alpha_map, found, alpha=view.alpha, chance=chance)
    yield Picture(figure, later("Map of every α"), stage.set_alpha)
    if view.chance:
        yield Said(_by_chance(stage, len(real.reduct)), "note", lines=2)
    yield _stable_ranges(found, stage)


def _stable_ranges(found: AlphaMap, stage: Stage) -> Scene:
    if ranges := found.stable_ranges():
        buttons = (
            button(f"range-{position}", tr("α {range}", range=span.words), partial(stage.set_alpha, span.round_alpha))
            for position, span in enumerate(ranges)
        )
        yield Row([Said(tr("Stable where some pairs are similar:")), buttons])


def _by_chance(stage: Stage, real_size: int) -> str:
    system = stage.system
    options = stage.differing(search="backward", keep=1)
    result = stage.call(analyze, stage.call(shuffled, system), alpha=stage.alpha, preserve=stage.preserve, **options)
    blanks = {"scale": result.optimal_scale, "names": braces(result.reduct)}
    if system.depth == 1:
        found = tr("At this α, shuffled ratings give {names}.", **blanks)
    else:
        found = tr("At this α, shuffled ratings give scale {scale} and {names}.", **blanks)
    if len(result.reduct) > real_size:
        return sentences(found, tr("The real ratings give a shorter reduct, but one shuffle proves little."))
    if len(result.reduct) < len(system.names):
        return sentences(found, tr("So a short reduct does not prove that the data have a pattern."))
    return found


def the_map_as_a_table(stage: Stage) -> Scene:
    stage.exact_result()
    found = _map_of(stage, stage.system)
    yield with_downloads(found.table().head(_ROWS), later("Map of every α"), len(found.answers), found.table)


def the_score(stage: Stage) -> Scene:
    view = stage.view
    stage.about = captions.chosen(stage.system, view.attributes, view.scale)
    found = stage.call(evidence, stage.system, attributes=view.attributes, scale=view.scale)
    take = button("suggested", tr("Take α = {alpha}", alpha=exact(found.alpha)), partial(stage.set_alpha, found.alpha))
    yield Row([Said(stage.part(found, "sentence"), "answer" if found.beats_chance else "warning"), take])
    yield Picture(stage.call(score_figures.evidence, found, alpha=view.alpha), later("Score over α"), stage.set_alpha)
    yield Downloads(partial(found.table, printed=True), later("Score over α"))
    if stage.system.decision:
        how = tr(
            "Each object gets the commonest decision among the others in its class. "
            "If there is a tie, or no other object, it stays open."
        )
        yield Said(how, "small")
