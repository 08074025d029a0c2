"""One record for each search: its function, its title, its pseudocode and what it needs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from roughviz.algorithms.backward import algorithm_2
from roughviz.algorithms.block_search import block_search
from roughviz.algorithms.facts import Bred, Fact
from roughviz.algorithms.forward import core_first, forward
from roughviz.algorithms.fuzzy_search import fuzzy_search
from roughviz.algorithms.genetic import genetic
from roughviz.engine.budget import MOST_SECONDS, Budget
from roughviz.explain.terms import deciding_score
from roughviz.explain.traces import adding_steps, pseudocode
from roughviz.explain.traces.dropping_steps import in_rounds
from roughviz.explain.traces.pseudocode import Pseudocode
from roughviz.explain.traces.steps import Run, Step, Trace
from roughviz.model.choice import Choice
from roughviz.model.errors import RoughvizError, unknown
from roughviz.model.system import System, check_seed
from roughviz.theory.question import Question
from roughviz.theory.scores import BLOCK_ENTROPY, FUZZY_DEGREE_ENTROPY, Score


@dataclass(frozen=True)
class Search:
    name: str
    function: Callable[..., Iterable[Fact]]
    title: str
    pseudocode: Callable[[Question], Pseudocode]
    steps: Callable[[Run, Sequence[Fact]], Iterable[Step]]
    known_as: Mapping[str, str] = field(default_factory=dict)
    """Its published name under some criteria, with no loss."""
    adds: bool = True
    seeded: bool = False
    own_measure: Score | None = None
    """A measure of the decision that it follows in place of pairs. None is monotone, so no reduct is promised."""

    def title_for(self, preserve: str, keep: float = 1) -> str:
        return self.known_as.get(preserve, self.title) if keep == 1 else f"{self.title}, with loss"

    def applies_to(self, system: System) -> bool:
        return self.own_measure is None or system.decision is not None

    def facts(
        self, question: Question, offered: Choice, seed: int = 0, seconds: float = MOST_SECONDS
    ) -> tuple[Fact, ...]:
        if self.own_measure:
            question.system.need_decision(f"The search {self.name}")
            if question.keep < 1:
                raise RoughvizError(
                    f"The search {self.name} follows its own measure, not pairs, so it cannot keep a share."
                )
        with Budget(seconds).shared():
            return tuple(self.function(question, offered, *([check_seed(seed), seconds] if self.seeded else [])))

    def trace(self, question: Question, offered: Choice, facts: Sequence[Fact]) -> Trace:
        score = self.own_measure or (question.criterion.score if self.adds else deciding_score(question))
        title = self.title_for(question.criterion.name, question.keep)
        run = Run(question, title, self.pseudocode(question), offered, score, promises_reduct=not self.own_measure)
        generations = [(fact.fitness, fact.mean_fitness) for fact in facts if isinstance(fact, Bred)]
        return Trace(run, self.steps(run, facts), generations)


SEARCHES = {
    search.name: search
    for search in (
        Search(
            "backward",
            algorithm_2,
            "Deletion strategy",
            pseudocode.backward,
            in_rounds,
            known_as={"relation": "Algorithm 2"},
            adds=False,
        ),
        Search(
            "forward",
            forward,
            "Addition strategy",
            pseudocode.forward,
            adding_steps.from_nothing,
            known_as={"positive-region": "QuickReduct", "distribution": "Significance by conditional entropy"},
        ),
        Search(
            "core-first",
            core_first,
            "Significance heuristic",
            pseudocode.core_first,
            adding_steps.from_the_core,
            known_as={"discernibility": "Relative discernibility (reconstruction)"},
        ),
        Search("genetic", genetic, "Genetic algorithm", pseudocode.genetic, adding_steps.after_the_start, seeded=True),
        Search(
            "blocks",
            block_search,
            "MCBARUM (reconstruction)",
            pseudocode.blocks,
            adding_steps.from_a_target,
            own_measure=BLOCK_ENTROPY,
        ),
        Search(
            "fuzzy-entropy",
            fuzzy_search,
            "Fuzzy entropy F* (reconstruction)",
            pseudocode.fuzzy,
            in_rounds,
            adds=False,
            own_measure=FUZZY_DEGREE_ENTROPY,
        ),
    )
}


def search_named(name: str) -> Search:
    if name not in SEARCHES:
        raise unknown("search", name, SEARCHES)
    return SEARCHES[name]
