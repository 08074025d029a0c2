"""The line that every handout carries."""

from roughviz.model.version import __version__
from roughviz.model.words import exact
from roughviz.reduction.analysis import Result


def stamp(result: Result) -> str:
    """The system, α, what was kept, and the version."""
    share = f", keep {exact(result.keep)} (with loss)" * (result.keep < 1)
    share += f", genetic seed {result.seed}" * (result.search == "genetic")
    title = result.system.title and f"{result.system.title}, "
    return f"{title}α = {exact(result.alpha)}, preserving {result.preserve}{share}; roughviz {__version__}"
