"""The answer to a view's choices."""

from dataclasses import dataclass
from typing import Any

import roughviz as rv
from roughviz.ui.script import Script
from roughviz.ui.view import View


@dataclass(frozen=True)
class Analysis:
    result: rv.Result
    options: dict[str, Any]
    """The arguments of `rv.analyze` that gave it."""
    problem: str
    """Why the chosen method does not apply, where the default is shown in its place."""


def analysis_of(view: View) -> Analysis:
    unseen, problem = Script(view.system, ""), ""
    chosen: dict[str, Any] = {"alpha": view.alpha, "preserve": view.preserve, "search": view.search, "keep": view.keep}
    for options in (chosen, chosen | {"search": "backward"}):
        try:
            return Analysis(unseen.call(rv.analyze, view.system, **options), options, problem)
        except rv.RoughvizError as error:
            problem = f"{error} The default is shown in its place."
    options |= {"preserve": None}
    return Analysis(unseen.call(rv.analyze, view.system, **options), options, problem)
