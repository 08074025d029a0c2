"""What every search finds under every criterion."""

import time
from itertools import product

import pandas as pd

from roughviz.algorithms.facts import Fact
from roughviz.algorithms.optimal_scale import algorithm_1
from roughviz.engine.budget import MOST_SECONDS, MOST_SECONDS_IN_ALL, Budget, OutOfTimeError
from roughviz.explain.reduction.analysis import Result
from roughviz.explain.reduction.searches import SEARCHES, Search
from roughviz.model.choice import Choice
from roughviz.model.errors import RoughvizError
from roughviz.model.progress import tracked
from roughviz.model.system import System
from roughviz.model.words import braces, count
from roughviz.theory.criteria import CRITERIA
from roughviz.theory.question import Question, ask


def comparison(system: System, alpha: float | None = None, *, seconds: float = MOST_SECONDS_IN_ALL) -> pd.DataFrame:
    """Every search under every criterion that applies, with no loss. Where one does not apply, its row says why.

    The searches share `seconds`, and one may take a fifth of that. One that is stopped says so in its row.
    """
    rows, questions = dict[tuple[str, str], tuple[str, ...]](), dict[str, Question]()
    for preserve in CRITERIA:
        try:
            questions[preserve] = ask(system, alpha, preserve)
        except RoughvizError as error:
            rows[preserve, ""] = ("all", "", "", str(error))
    # The slowest searches run last, so that they cannot use up the time of the others.
    runs = [(preserve, search) for search in sorted(SEARCHES.values(), key=_is_slow) for preserve in questions]
    deadline, known = time.thread_time() + seconds, dict[tuple[str, Choice], tuple[Fact, ...]]()
    for preserve, search in tracked(runs, "Comparing the searches"):
        allowed = min(seconds / 5, deadline - time.thread_time())
        try:
            with Budget(allowed).enforced():
                outcome = _outcome(questions[preserve], search, allowed / 2, known)
        except OutOfTimeError:
            outcome = ("", "", "There was no time for this search here. Run it alone.")
        except RoughvizError as error:
            outcome = ("", "", str(error))
        rows[preserve, search.name] = (search.title_for(preserve), *outcome)
    in_order = [(key[0], *rows[key]) for key in product(CRITERIA, ("", *SEARCHES)) if key in rows]
    return pd.DataFrame(in_order, columns=["preserve", "search", "scale", "answer", "it is"]).set_index("preserve")


def _is_slow(search: Search) -> bool:
    return search.seeded or search.own_measure is not None


def _outcome(
    question: Question, search: Search, seconds: float, known: dict[tuple[str, Choice], tuple[Fact, ...]]
) -> tuple[str, str, str]:
    """A search that follows its own measure takes the same steps under every criterion, so those are `known`."""
    scale_facts, seed = tuple(algorithm_1(question)), question.system.seed
    key = (search.name, scale_facts[-1].held)
    if not (search.own_measure and key in known):
        known[key] = search.facts(question, key[1], seed, seconds if search.seeded else MOST_SECONDS)
    result = Result(question, search.name, seed, scale_facts, known[key])
    remark = result.verdict.sentence if result.verdict and not result.verdict.is_reduct else "a reduct"
    if result.generations_cut:
        remark += f", from only {count(result.generations_cut, 'generation')}"
    return str(result.optimal_scale), braces(result.reduct), remark
