"""Scale: entropy, the traces, combinations, a choice by hand, and accepting loss."""

from collections.abc import Callable
from functools import partial

import pandas as pd

from roughviz.core.theory.scores import ROUGH_ENTROPY
from roughviz.explain.reduction.lists import scale_combinations
from roughviz.explain.reduction.loss import Loss, loss
from roughviz.explain.terms import score_words
from roughviz.explain.traces.scale_steps import scale_combination
from roughviz.explain.traces.steps import Trace
from roughviz.figures import entropy_curves, graphs, lattices, loss_curves
from roughviz.scenes.pages.lists import SECONDS, listed
from roughviz.scenes.pieces import Columns, Picture, Said, Scene, with_downloads
from roughviz.scenes.stage import Stage
from roughviz.text.language import later, tr, trn
from roughviz.text.words import braces, listing, names_and_scales, number, sentences

_DOWNLOADED_PAIRS = 10_000


def _verdict(found: Loss, lead: str = "") -> Said:
    return Said(sentences(lead, found.sentence), "warning" if found.lost else "answer", lines=2)


def confused_pairs(stage: Stage, loss_of: Callable[[Stage], Loss]) -> Scene:
    """A scene of its own, so that the picture above it keeps its size as pairs come and go."""
    found = loss_of(stage)
    if found.lost:
        pairs = stage.call(found.pairs, 20, printed=True)
        whole = partial(found.pairs, _DOWNLOADED_PAIRS, printed=True)
        of = tr("on {attributes}", attributes=names_and_scales(stage.system.named(found.choice)))
        yield with_downloads(pairs, later("Confused pairs"), found.lost, whole, height=220, of=of)


def _edge(stage: Stage) -> tuple[int, str]:
    """The scale whose loss explains the answer, and why."""
    result = stage.result()
    scale = result.optimal_scale
    if result.keep < 1:
        return scale, tr("Scale {scale}, with all attributes, is the coarsest within the loss allowed.", scale=scale)
    if scale == stage.system.depth:
        return scale, tr("Even scale {scale}, the coarsest, is consistent, so it is optimal.", scale=scale)
    return scale + 1, tr("Scale {scale} is the first scale that is too coarse.", scale=scale + 1)


def loss_at_the_edge(stage: Stage) -> Loss:
    scale, _ = _edge(stage)
    return stage.call(loss, stage.system, alpha=stage.alpha, scale=scale, preserve=stage.preserve)


def entropy(stage: Stage) -> Scene:
    system = stage.system
    result = stage.result()
    _, lead = _edge(stage)
    yield _verdict(loss_at_the_edge(stage), lead)
    curves = stage.call(entropy_curves.entropy, system, alpha=stage.alpha, preserve=stage.preserve, keep=result.keep)
    yield Picture(curves, later("Entropy against scale"))
    score = result.question.criterion.score
    if score != ROUGH_ENTROPY:
        values = listing(number(result.question.value(score, relation.choice)) for relation in result.relations)
        why = tr("Only some pairs must stay apart here, so E may rise at a consistent scale.")
        by_scale = tr("By scale, {score} is {values}.", score=score_words(score).noun, values=values)
        yield Said(sentences(why, by_scale), "small", lines=2)


def algorithm_1(stage: Stage) -> Trace:
    trace: Trace = stage.part(stage.result(), "scale_steps")
    return trace


def mixed_scales(stage: Stage) -> Trace:
    return stage.call(scale_combination, stage.system, alpha=stage.alpha, preserve=stage.preserve, keep=stage.view.keep)


def end_of_mixed_scales(stage: Stage) -> Scene:
    last = mixed_scales(stage)[-1]
    end = tr("This search ends with {scales}, and the sidebar's answer may differ.", scales=names_and_scales(last.held))
    yield Said(sentences(end, last.loss.sentence), "warning", lines=2)


def combinations(stage: Stage) -> Scene:
    system = stage.system
    stage.exact_result()
    found = stage.call(scale_combinations, system, alpha=stage.alpha, preserve=stage.preserve, seconds=SECONDS)
    how_many = trn(
        "The list has {count:,} optimal combination with no loss. Each number is a scale.",
        "The list has {count:,} optimal combinations with no loss. Each number is a scale.",
        len(found),
    )
    answers = pd.DataFrame({tr("combination"): map(names_and_scales, found)})
    the_list: Scene = [Said(how_many, "answer"), listed(answers, later("Scale combinations"), found.complete)]
    if lattices.has_lattice(system, every_scale=True):
        trace = stage.call(scale_combination, system, alpha=stage.alpha, preserve=stage.preserve)
        lattice = Picture(stage.call(lattices.combination_lattice, trace), later("Lattice of combinations"))
        yield Columns([the_list, [lattice]], (2, 4))
    else:
        yield the_list


def _held(stage: Stage) -> dict[str, int]:
    return {name: scale for name, scale in zip(stage.system.names, stage.view.scales_by_hand, strict=True) if scale}


def loss_by_hand(stage: Stage) -> Loss:
    return stage.call(loss, stage.system, alpha=stage.alpha, scale=_held(stage), preserve=stage.preserve)


def by_hand(stage: Stage) -> Scene:
    held = _held(stage)
    preserve = stage.result().preserve
    yield _verdict(loss_by_hand(stage))
    graph = stage.call(graphs.graph, stage.system, alpha=stage.alpha, scale=held, preserve=preserve, height=300)
    yield Picture(graph, later("Graph of this choice"), of=tr("on {attributes}", attributes=names_and_scales(held)))


def accepted_loss(stage: Stage) -> Loss:
    found: Loss = stage.part(stage.result(), "loss")
    return found


def accepting_loss(stage: Stage) -> Scene:
    result = stage.result()
    if stage.system.depth == 1:
        lead = tr("The answer is {names}.", names=braces(result.reduct))
    else:
        lead = tr("The answer is {names} at scale {scale}.", names=braces(result.reduct), scale=result.optimal_scale)
    yield _verdict(accepted_loss(stage), lead)
    curve = stage.call(loss_curves.loss, stage.system, alpha=stage.alpha, preserve=stage.preserve, keep=result.keep)
    yield Picture(curve, later("What is kept"))
