"""The answer to a view's choices."""

from dataclasses import dataclass
from typing import Any

import roughviz as rv
from roughviz.core.engine.budget import OutOfTimeError
from roughviz.core.theory.criteria import PositiveRegion, WholeRelation
from roughviz.hosts.app.script import Script
from roughviz.scenes.view import View
from roughviz.scenes.work import Settings
from roughviz.text.language import tr
from roughviz.text.words import sentences


@dataclass(frozen=True)
class Analysis:
    result: rv.Result
    options: dict[str, Any]
    """The arguments of `rv.analyze` that gave it."""
    problem: str
    """Why the chosen method does not apply, where the default is shown in its place."""


def differing(system: rv.System, **settings: object) -> dict[str, Any]:
    """Those that are not the system's own already."""
    own = Settings.of(system)
    return {name: value for name, value in settings.items() if value != getattr(own, name)}


def analysis_of(view: View) -> Analysis:
    system = view.system
    problem = ""

    def attempt(preserve: str | None, search: str) -> Analysis:
        options = {"alpha": view.alpha, "preserve": preserve, **differing(system, search=search, keep=view.keep)}
        return Analysis(Script(system, "").call(rv.analyze, system, **options), options, problem)

    usual = (PositiveRegion if system.decision else WholeRelation).name
    for preserve, search in dict.fromkeys([(view.preserve, view.search), (view.preserve, "backward")]):
        try:
            return attempt(preserve, search)
        except rv.RoughvizError as error:
            if isinstance(error, OutOfTimeError) and search == "backward":
                raise  # nothing else would be quicker
            problem = sentences(str(error), tr("The default is shown in its place."))
    return attempt(usual, "backward")
