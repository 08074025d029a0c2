"""A system whose similarity or search is a user's function, in the app."""

from collections.abc import Iterator
from dataclasses import replace
from functools import wraps
from typing import Any

from roughviz.core.algorithms.facts import Fact
from roughviz.core.model.cells import Floats
from roughviz.core.model.system import System
from roughviz.explain.reduction.searches import search_named
from roughviz.tables.system_file import dumps
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr
from roughviz.text.words import sentences


def functions_of(system: System) -> list[str]:
    """The names of the settings that are functions."""
    return [name for name in ("similarity", "search") if callable(getattr(system, name))]


def not_in_the_file(system: System) -> str:
    """What its system file lacks, if anything."""
    lacks = {
        "similarity": tr("The download has Hellinger's similarity in place of yours."),
        "search": tr("The download has the backward search in place of yours."),
    }
    said = [lacks[name] for name in functions_of(system)]
    return sentences(tr("A system file cannot hold a function."), *said) if said else ""


def file_without_functions(system: System) -> str:
    """The text of a system file with the defaults in their place. A comment says so."""
    defaults = {name: getattr(System, name) for name in functions_of(system)}
    if not defaults:
        return dumps(system)
    return f"{dumps(replace(system, **defaults))}\n# {not_in_the_file(system)}\n"


def with_failures_as_refusals(system: System) -> System:
    """A page shows a refusal and goes on, so that the α or the edit that broke a function can be taken back."""
    changes: dict[str, Any] = {}
    if callable(function := system.similarity):

        @wraps(function, updated=())
        def similarity(p: Floats, q: Floats) -> float:
            try:
                return function(p, q)
            except Exception as error:
                raise RoughvizError(later("Your similarity raised {error}.", error=repr(error))) from error

        changes["similarity"] = similarity
    if callable(system.search):
        search = search_named(system.search)

        def facts(*arguments: Any, **options: Any) -> Iterator[Fact]:
            try:
                yield from search.function(*arguments, **options)
            except RoughvizError:
                raise
            except Exception as error:
                raise RoughvizError(later("Your search raised {error}.", error=repr(error))) from error

        changes["search"] = replace(search, function=facts)
    return replace(system, **changes) if changes else system
