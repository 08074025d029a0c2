"""The searches by name, and those that a user makes."""

from dataclasses import replace
from functools import partial
from pkgutil import resolve_name
from typing import TypeAlias

from roughviz.core.algorithms.backward import algorithm_2, backward
from roughviz.core.algorithms.block_search import block_search
from roughviz.core.algorithms.cheapest import smallest
from roughviz.core.algorithms.facts import SearchFunction
from roughviz.core.algorithms.forward import add_by_measure, core_first, forward
from roughviz.core.algorithms.genetic import genetic
from roughviz.core.engine.scoring import Measure, Measured, Score, name_of
from roughviz.core.theory.scores import BLOCK_ENTROPY, FUZZY_DEGREE_ENTROPY
from roughviz.explain.added import ADDED_SEARCHES
from roughviz.explain.reduction.own_search import own_search
from roughviz.explain.reduction.search import Search
from roughviz.explain.traces import listings
from roughviz.text.errors import RoughvizError, unknown
from roughviz.text.language import later

AnySearch: TypeAlias = str | SearchFunction
"""A name, a `Search`, or a generator of facts."""


def _following(score: Score, direction: str) -> Search:
    name = f"{direction}:{score.name}"
    if direction == "forward":
        title = later("Addition strategy by {measure}", measure=score.name)
        function = partial(add_by_measure, score)
        return Search(name, function, title, partial(listings.add_by_measure, score), measure=score)
    if direction == "backward":
        title = later("Deletion strategy by {measure}", measure=score.name)
        function = partial(algorithm_2, entropy=score)
        return Search(name, function, title, partial(listings.drop_by_measure, score), measure=score, in_rounds=True)
    raise unknown(later("direction"), direction, ("forward", "backward"))


def by_measure(measure: Measure, direction: str = "forward", higher_is_better: bool = True) -> Search:
    """A search that follows a measure. Its target is the measure of all attributes at the optimal scale.

    Its answer need not be a reduct, so the result says whether it is one. Values that agree to 11 decimal places tie,
    and the first attribute in the table wins a tie.

    Parameters
    ----------
    measure
        A function that takes a `Relation` and gives a number, such as `dependency`.
    direction
        "forward" starts with no attribute, and adds the best one until the measure is as good as the target.
        "backward" starts with all, and drops the best one for as long as the measure stays as good as the target.
    higher_is_better
        False for a measure such as an entropy, where lower is better.

    Examples
    --------
    >>> def singletons(relation):
    ...     return (relation.sizes == 1).sum()
    >>> analyze(example("phones"), alpha=0.95, search=by_measure(singletons)).reduct
    ('processor', 'battery')
    """
    if not callable(measure):
        raise RoughvizError(
            later("A measure must be a function that takes a relation, not a {type}.", type=type(measure).__name__)
        )
    score = Score(name_of(measure), Measured(measure), bool(higher_is_better))
    return replace(_following(score, direction), is_own=True, only_asks=False)


_OURS = (
    Search(
        "backward",
        backward,
        later("Deletion strategy"),
        listings.backward,
        known_as={"relation": later("Algorithm 2")},
        promises_reduct=True,
        in_rounds=True,
    ),
    Search(
        "forward",
        forward,
        later("Addition strategy"),
        listings.forward,
        known_as={
            "positive-region": later("QuickReduct"),
            "distribution": later("Significance by conditional entropy"),
        },
        promises_reduct=True,
    ),
    Search(
        "core-first",
        core_first,
        later("Significance heuristic"),
        listings.core_first,
        known_as={"discernibility": later("Relative discernibility (reconstruction)")},
        promises_reduct=True,
    ),
    Search("smallest", smallest, later("Smallest reduct"), listings.smallest, promises_reduct=True, only_asks=False),
    Search("genetic", genetic, later("Genetic algorithm"), listings.genetic, promises_reduct=True, seeded=True),
    Search(
        "blocks",
        block_search,
        later("MCBARUM (reconstruction)"),
        listings.blocks,
        measure=BLOCK_ENTROPY,
        needs_decision=True,
    ),
    replace(
        _following(FUZZY_DEGREE_ENTROPY, "backward"),
        name="fuzzy-entropy",
        title=later("Fuzzy entropy F* (reconstruction)"),
        needs_decision=True,
    ),
)
SEARCHES = {search.name: search for search in (*_OURS, *map(resolve_name, ADDED_SEARCHES.values()))}


def search_named(search: AnySearch) -> Search:
    """The one door for every search, ours or a user's."""
    if isinstance(search, Search):
        return search
    if callable(search):
        name = name_of(search)
        title = later("Your search {name}", name=name)
        return Search(name, partial(own_search, search), title, listings.own, is_own=True, only_asks=False)
    if not isinstance(search, str) or search not in SEARCHES:
        raise unknown(later("search"), search, SEARCHES)
    return SEARCHES[search]
