"""The line that every handout carries."""

from roughviz.explain.reduction.analysis import Result
from roughviz.explain.terms import title_of
from roughviz.model.system import System
from roughviz.model.version import __version__
from roughviz.model.words import exact


def stamp(result: Result) -> str:
    """The system, α, what was preserved, and the version."""
    settings = [f"α = {exact(result.alpha)}", f"preserving {result.preserve}"]
    if result.keep < 1:
        settings.append(f"keep {exact(result.keep)} (with loss)")
    if result.method.seeded:
        settings.append(f"{result.search} seed {result.seed}")
    return stamp_of(result.system, *settings)


def stamp_of(system: System, *settings: str) -> str:
    similarity = "" if system.similarity == System.similarity else title_of(system)
    return f"{', '.join(filter(None, [system.title, similarity, *settings]))}; roughviz {__version__}"
