"""What each search finds under each criterion."""

import math
import time
from collections.abc import Iterable
from dataclasses import dataclass

import pandas as pd

from roughviz.core.algorithms.facts import Fact, answer_of
from roughviz.core.algorithms.optimal_scale import algorithm_1
from roughviz.core.engine.budget import MOST_SECONDS, MOST_SECONDS_IN_ALL, Budget, OutOfTimeError
from roughviz.core.model.choice import Choice
from roughviz.core.model.given import one_or_more
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import System, check_system
from roughviz.core.theory.criteria import CRITERIA
from roughviz.core.theory.question import Question, ask
from roughviz.explain.reduction.analysis import Result
from roughviz.explain.reduction.search import Search
from roughviz.explain.reduction.searches import SEARCHES, AnySearch, search_named
from roughviz.explain.terms import criterion_words
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr, trn
from roughviz.text.words import braces


@dataclass(frozen=True)
class _Outcome:
    remark: str
    scale: str = ""
    answer: str = ""
    size: float = math.nan
    seconds: float = math.nan


_Runs = dict[tuple[Search, Choice], tuple[tuple[Fact, ...], float]]


def comparison(
    system: System,
    alpha: float | None = None,
    searches: Iterable[AnySearch] | None = None,
    *,
    seconds: float | None = MOST_SECONDS_IN_ALL,
) -> pd.DataFrame:
    """Each search under every criterion that applies, with no loss. Where one does not apply, its row says why.

    Parameters
    ----------
    system, alpha
        As in `analyze`.
    searches
        Names and your own searches, as `search=` takes them. The default is all of `SEARCHES`, after the
        system's own if it has one.
    seconds
        The searches share this CPU time, and one may take a fifth of it. One that is stopped says so in its row.

    Returns
    -------
    A row for each criterion and search: the optimal scale, the answer, whether it is a reduct, its size, and the
    seconds that the search took.
    """
    check_system(system)
    alpha = system.threshold(alpha)
    if searches is None:
        own = [search_named(system.search)] if callable(system.search) else []
        methods = list(dict.fromkeys([*own, *SEARCHES.values()]))
    else:
        methods = [search_named(search) for search in one_or_more(searches)]
    refusals = {}
    for preserve in CRITERIA:
        try:
            ask(system, alpha, preserve)
        except RoughvizError as error:
            refusals[preserve] = str(error)
    # The slowest searches run last, so that they cannot use up the time of the others.
    runs = [(name, method) for method in sorted(methods, key=_is_slow) for name in CRITERIA if name not in refusals]
    budget = Budget(seconds)
    known: _Runs = {}
    outcomes = {}
    for preserve, method in tracked(runs, later("Comparing the searches")):
        allowed = Budget(min(budget.seconds / 5, budget.left))
        outcomes[preserve, method] = _outcome(ask(system, alpha, preserve), method, allowed, known)
    rows = []
    for preserve in CRITERIA:
        if preserve in refusals:
            rows.append(_row(preserve, tr("all"), _Outcome(refusals[preserve])))
        else:
            rows += [_row(preserve, method.title_for(preserve), outcomes[preserve, method]) for method in methods]
    headings = [tr("preserve"), tr("search"), tr("scale"), tr("answer"), tr("it is"), tr("size"), tr("seconds")]
    return pd.DataFrame(rows, columns=headings).set_index(headings[0])


def _is_slow(method: Search) -> bool:
    return method.seeded or not method.promises_reduct


def _row(preserve: str, title: str, found: _Outcome) -> tuple[object, ...]:
    name = str(criterion_words(CRITERIA[preserve]).name)
    return name, title, found.scale, found.answer, found.remark, found.size, found.seconds


def _outcome(question: Question, method: Search, allowed: Budget, known: _Runs) -> _Outcome:
    """A search that follows a measure takes the same steps under every criterion, so those are `known`."""
    seed = question.system.seed
    try:
        with allowed.enforced():
            scale_facts = tuple(algorithm_1(question))
            offered = answer_of(scale_facts)
            if not method.measure or (method, offered) not in known:
                start = time.perf_counter()  # on Windows, the thread's clock ticks only every 16 ms
                facts = method(question, offered, seed, allowed.seconds / 2 if method.seeded else MOST_SECONDS)
                known[method, offered] = facts, time.perf_counter() - start
            facts, seconds = known[method, offered]
            result = Result(question, method, seed, scale_facts, facts)
            remark = _remark(result)
    except OutOfTimeError:
        return _Outcome(tr("There was no time for this search here. Run it alone."))
    except RoughvizError as error:
        return _Outcome(str(error))
    return _Outcome(remark, str(result.optimal_scale), braces(result.reduct), len(result.reduct), round(seconds, 4))


def _remark(result: Result) -> str:
    if result.verdict and not result.verdict.is_reduct:
        return result.verdict.sentence
    if result.generations_cut:
        return trn(
            "a reduct, from only {count:,} generation",
            "a reduct, from only {count:,} generations",
            result.generations_cut,
        )
    return tr("a reduct")
