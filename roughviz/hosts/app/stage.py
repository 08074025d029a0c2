"""The app's stage. It remembers its calls, writes them down, and shows the default where a method does not apply."""

from collections.abc import Callable
from typing import Any, NamedTuple

import roughviz as rv
from roughviz.core.engine.budget import OutOfTimeError
from roughviz.core.model.lazy import cached_property
from roughviz.core.theory.criteria import PositiveRegion, WholeRelation
from roughviz.explain.stamp import stamp_of
from roughviz.figures.sketch import P, T
from roughviz.hosts.app.script import Script
from roughviz.scenes.stage import Stage
from roughviz.scenes.view import View
from roughviz.text.language import tr
from roughviz.text.words import sentences


class _Analysis(NamedTuple):
    result: rv.Result
    options: dict[str, Any]
    """The arguments of `rv.analyze` that gave it."""
    problem: str


class AppStage(Stage):
    def __init__(self, view: View, script: Script | None = None) -> None:
        super().__init__(view)
        self.script = script or Script(self.system, "")

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self.script.call(function, *args, **kwargs)

    def part(self, owner: Any, key: str | int) -> Any:
        return self.script.part(owner, key)

    @cached_property
    def _analysis(self) -> _Analysis:
        view = self.view
        problem = ""

        def attempt(preserve: str | None, search: str) -> _Analysis:
            options = {"alpha": view.alpha, "preserve": preserve, **self.differing(search=search, keep=view.keep)}
            return _Analysis(Script(self.system, "").call(rv.analyze, self.system, **options), options, problem)

        for preserve, search in dict.fromkeys([(view.preserve, view.search), (view.preserve, "backward")]):
            try:
                return attempt(preserve, search)
            except rv.RoughvizError as error:
                if isinstance(error, OutOfTimeError) and search == "backward":
                    raise  # nothing else would be quicker
                problem = sentences(str(error), tr("The default is shown in its place."))
        return attempt((PositiveRegion if self.system.decision else WholeRelation).name, "backward")

    @cached_property
    def answer(self) -> rv.Result:
        return self._analysis.result

    def result(self) -> rv.Result:
        return self.call(rv.analyze, self.system, **self._analysis.options)

    @property
    def preserve(self) -> str | None:
        preserve: str | None = self._analysis.options["preserve"]
        return preserve

    @property
    def problem(self) -> str:
        return self._analysis.problem

    @cached_property
    def stamp(self) -> str:
        try:
            return rv.stamp(self.answer)
        except OutOfTimeError:  # the Data page must still open, as that is where a system is made smaller
            return stamp_of(self.system)
