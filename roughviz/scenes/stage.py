"""What a scene needs of its host."""

from collections.abc import Callable

from roughviz.core.model.lazy import cached_property
from roughviz.core.model.system import System
from roughviz.explain.reduction.analysis import Result, analyze
from roughviz.figures.sketch import P, T, sketching
from roughviz.scenes.view import View
from roughviz.scenes.work import OWN_SEARCH


class Stage:
    """A view, and a way to make public calls. The app has its own, which remembers them and writes them down."""

    def __init__(self, view: View) -> None:
        self.view = view

    @property
    def system(self) -> System:
        return self.view.system

    @property
    def alpha(self) -> float:
        return self.view.alpha

    @property
    def preserve(self) -> str | None:
        return self.view.preserve

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return sketching(function, *args, **kwargs)

    def result(self) -> Result:
        return self._result

    @cached_property
    def _result(self) -> Result:
        view = self.view
        search = None if view.search == OWN_SEARCH else view.search
        return analyze(self.system, view.alpha, view.preserve, search, view.keep)
