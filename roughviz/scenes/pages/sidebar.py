"""The answer, and the telling values of α, on every page."""

from dataclasses import replace
from functools import partial

from roughviz.core.model.proposals import propose_scales
from roughviz.scenes import commands
from roughviz.scenes.pieces import Row, Said, Scene, button
from roughviz.scenes.stage import Stage
from roughviz.scenes.work import Settings
from roughviz.tables.editing.draft import Draft
from roughviz.text.language import tr
from roughviz.text.words import exact, listing

_MOST_MOMENTS = 8


def moments(stage: Stage) -> Scene:
    alphas = [float(alpha) for alpha, _ in stage.system.moments[:_MOST_MOMENTS]]
    yield Row(
        button(f"moment-{position}", exact(alpha), partial(stage.set_alpha, alpha), is_lit=alpha == stage.alpha)
        for position, alpha in enumerate(alphas)
    )


def answer(stage: Stage) -> Scene:
    view = stage.view
    system = stage.system
    result = stage.answer

    def without_noise(draft: Draft) -> Draft:
        ignore = tuple(dict.fromkeys([*draft.options.ignore, *result.no_signal]))
        return draft.with_options(replace(draft.options, ignore=ignore))

    if view.predict:
        yield Said(tr("The answer is hidden while Predict is on."), "note")
    else:
        if system.follows_advice:
            yield Said(tr("Chosen for new data: {attributes}.", attributes=listing(system.names, 8)), "answer")
            yield Said(tr("For this table alone: {answer}", answer=result.answer), "small")
        else:
            yield Said(result.answer, "caution" if result.noise else "answer")
        yield Said(result.preserved if system.decision else "", "small")
        yield (Said(caution, "warning") for caution in result.cautions)
        # What an α shows was written for the system's own settings, and need not hold for others.
        if view.settings == Settings.of(view.draft.system)._replace(alpha=view.alpha):
            yield Said(dict(system.moments).get(view.alpha, ""), "small")
        if result.noise and len(result.no_signal) < len(system.names):
            yield button(
                "no-noise", tr("Leave out what shows no signal"), partial(commands.change, view, without_noise)
            )
        if result.needs_bins:
            yield button(
                "bins", tr("Put the numbers in bins"), partial(commands.rescale, view, partial(propose_scales, system))
            )
    yield Said(stage.problem, "warning")
