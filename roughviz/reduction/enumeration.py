"""Every reduct, and every optimal combination of scales."""

from roughviz.granules.budget import MOST_RESULTS, MOST_SECONDS, Listed
from roughviz.model.system import Choice, System
from roughviz.reduction.backward import backward
from roughviz.reduction.combination import scale_combination
from roughviz.reduction.hitting import HittingSets
from roughviz.reduction.optimal_scale import optimal_scale
from roughviz.reduction.question import Question, ask
from roughviz.reduction.steps import held_in


def _smallest_first(choice: Choice) -> tuple[int, list[int], Choice]:
    return len(held_in(choice)), held_in(choice), choice


def reducts_in(question: Question, pool: Choice, most: int, seconds: float) -> Listed[tuple[str, ...]]:
    found = HittingSets(question, list(enumerate(pool))).search(most, seconds)
    choices = sorted(found or [backward(question, pool).choice], key=_smallest_first)
    return Listed((tuple(question.system.named(choice)) for choice in choices), found.complete)


def reducts(
    system: System,
    alpha: float | None = None,
    preserve: str | None = None,
    *,
    most: int = MOST_RESULTS,
    seconds: float = MOST_SECONDS,
) -> Listed[tuple[str, ...]]:
    """All minimal attribute sets that keep what is to be kept at the optimal scale: smallest first, then table order.

    >>> reducts(example("phones"), alpha=0.95)
    [('processor', 'battery'), ('fluency', 'battery')]

    The list's `complete` is False when it was cut short at `most` or `seconds`.
    Wang, Wu and Xie (2023), Definition 15.
    """
    question = ask(system, alpha, preserve)
    return reducts_in(question, optimal_scale(question)[1].choice, most, seconds)


def scale_combinations(
    system: System,
    alpha: float | None = None,
    preserve: str | None = None,
    keep: float = 1,
    *,
    most: int = MOST_RESULTS,
    seconds: float = MOST_SECONDS,
) -> Listed[dict[str, int]]:
    """All ways to give each attribute its own scale, or drop it, in which none can go coarser or be dropped.

    >>> scale_combinations(example("phones"), alpha=0.8)
    [{'processor': 1}, {'battery': 1}, {'processor': 2, 'fluency': 1}, {'fluency': 1, 'battery': 2}]

    The full list is defined at `keep` = 1 only; below it the list holds one combination and is not `complete`.
    """
    found = Listed[Choice](complete=False)
    if keep == 1:
        items = [(attribute, scale) for attribute, depth in enumerate(system.depths) for scale in range(1, depth + 1)]
        found = HittingSets(ask(system, alpha, preserve), items).search(most, seconds)
    choices = sorted(found or [scale_combination(system, alpha, preserve, keep).choice], key=_smallest_first)
    return Listed(map(system.named, choices), found.complete)
