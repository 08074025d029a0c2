"""What a scene needs of its host."""

from collections.abc import Callable
from typing import Any

from roughviz.core.model.lazy import cached_property
from roughviz.core.model.system import System
from roughviz.explain.reduction.analysis import Result, analyze
from roughviz.explain.stamp import stamp
from roughviz.figures.sketch import P, T, sketching
from roughviz.scenes.view import View
from roughviz.scenes.work import OWN_SEARCH, Settings


class Stage:
    """A view, and a way to make public calls. The app has its own, which remembers them and writes them down."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.system: System = view.system
        self.about = ""
        """The choices that all that follows depends on, such as the attributes. Every download states them."""

    @property
    def alpha(self) -> float:
        return self.view.alpha

    @property
    def preserve(self) -> str | None:
        return self.view.preserve

    @property
    def problem(self) -> str:
        """Why the chosen method does not apply, where the default is shown in its place."""
        return ""

    @cached_property
    def stamp(self) -> str:
        """It heads every download. A scene sets it anew before it shows something that it does not describe."""
        return ""

    @cached_property
    def answer(self) -> Result:
        """The analysis, for what stands beside every page."""
        view = self.view
        search = None if view.search == OWN_SEARCH else view.search
        return analyze(self.system, view.alpha, view.preserve, search, view.keep)

    def result(self) -> Result:
        """The analysis, as one of the page's own calls."""
        return self.answer

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return sketching(function, *args, **kwargs)

    def part(self, owner: Any, key: str | int) -> Any:
        """An attribute or an item of what a call gave."""
        return owner[key] if isinstance(key, int) else getattr(owner, key)

    def differing(self, **settings: object) -> dict[str, Any]:
        """Those that are not the system's own already."""
        own = Settings.of(self.system)
        return {name: value for name, value in settings.items() if value != getattr(own, name)}

    def exact_result(self) -> Result:
        """For what is defined with no loss only. Downloads are stamped to match from here on."""
        options = self.differing(search="backward", keep=1)
        result = self.call(analyze, self.system, alpha=self.alpha, preserve=self.preserve, **options)
        self.stamp = stamp(result)
        return result

    def set_alpha(self, alpha: float) -> None:
        self.view.alpha = self.system.threshold(alpha)
