"""One record for each search: its function, its title, its pseudocode and what it needs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeAlias

from roughviz.core.algorithms.backward import algorithm_2, backward
from roughviz.core.algorithms.block_search import block_search
from roughviz.core.algorithms.by_measure import add_by_measure
from roughviz.core.algorithms.facts import Fact, SearchFunction
from roughviz.core.algorithms.forward import core_first, forward
from roughviz.core.algorithms.genetic import genetic
from roughviz.core.engine.budget import MOST_SECONDS, Budget
from roughviz.core.engine.scoring import Measure, Measured, Score, name_of
from roughviz.core.model.choice import Choice
from roughviz.core.model.system import System, check_seed
from roughviz.core.theory.question import Question
from roughviz.core.theory.scores import BLOCK_ENTROPY, FUZZY_DEGREE_ENTROPY
from roughviz.explain.reduction.own_search import own_search
from roughviz.explain.traces import listings
from roughviz.explain.traces.narration import trace_of
from roughviz.explain.traces.pseudocode import Pseudocode
from roughviz.explain.traces.steps import Run, Trace
from roughviz.text.errors import RoughvizError, unknown
from roughviz.text.language import Text, Words, later, tr
from roughviz.topics.fuzzy.algorithm.quickreduct import fuzzy_quickreduct
from roughviz.topics.fuzzy.definitions import FUZZY_DEPENDENCY


@dataclass(frozen=True, eq=False, repr=False)
class Search:
    """A way to look for a reduct. `by_measure` makes one, and `search=` takes it.

    Attributes
    ----------
    name
        What `Result.search` gives.
    function
        A generator of facts.
    title, known_as
        What it is called, and its published name under some criteria.
    pseudocode
        It gives the lines that a trace points into.
    measure
        What it follows in place of pairs, if anything.
    promises_reduct
        Whether its answer is always a reduct. Every answer is checked all the same.
    in_rounds
        Whether each removal is shown in two steps, as in Algorithm 2.
    seeded, needs_decision
        What it needs.
    is_own
        Whether it is a user's.
    """

    name: str
    function: Callable[..., Iterable[Fact]]
    title: Text
    pseudocode: Callable[[Question], Pseudocode]
    known_as: Mapping[str, Text] = field(default_factory=dict)
    measure: Score | None = None
    promises_reduct: bool = False
    in_rounds: bool = False
    seeded: bool = False
    needs_decision: bool = False
    is_own: bool = False

    def __repr__(self) -> str:
        return tr("<Search: {title}>", title=self.title)

    def __call__(
        self, question: Question, offered: Choice, seed: int = 0, seconds: float | None = MOST_SECONDS
    ) -> tuple[Fact, ...]:
        if self.needs_decision:
            question.system.need_decision(later("The search {name}", name=self.name))
        if self.measure and question.keep < 1:
            raise RoughvizError(
                later(
                    "The search {name} follows its own measure, not pairs, so it cannot keep a share.", name=self.name
                )
            )
        with Budget(seconds).shared():
            if self.seeded:
                return tuple(self.function(question, offered, check_seed(seed), seconds))
            return tuple(self.function(question, offered))

    def title_for(self, preserve: str, keep: float = 1) -> str:
        """What it is called under the criterion `preserve`, and with that share to `keep`."""
        if keep < 1:
            return tr("{title}, with loss", title=self.title)
        return str(self.known_as.get(preserve, self.title))

    def applies_to(self, system: System) -> bool:
        """Whether `system` has what it needs."""
        return not self.needs_decision or system.decision is not None

    def trace(self, question: Question, offered: Choice, facts: Sequence[Fact]) -> Trace:
        """The steps of one run: its `facts`, for that `question` and the attributes `offered`."""
        title = Words(self.title_for, question.criterion.name, question.keep)
        states_its_aim = self.promises_reduct or self.measure is not None
        run = Run(question, title, self.pseudocode(question), offered, self.measure, states_its_aim)
        return trace_of(run, facts, self.in_rounds)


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
    return replace(_following(score, direction), is_own=True)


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
    Search(
        "fuzzy-rough",
        fuzzy_quickreduct,
        later("Fuzzy QuickReduct"),
        listings.fuzzy_quickreduct,
        measure=FUZZY_DEPENDENCY,
        needs_decision=True,
    ),
)
SEARCHES = {search.name: search for search in _OURS}


def search_named(search: AnySearch) -> Search:
    """The one door for every search, ours or a user's."""
    if isinstance(search, Search):
        return search
    if callable(search):
        name = name_of(search)
        title = later("Your search {name}", name=name)
        return Search(name, partial(own_search, search), title, listings.own, is_own=True)
    if not isinstance(search, str) or search not in SEARCHES:
        raise unknown(later("search"), search, SEARCHES)
    return SEARCHES[search]
