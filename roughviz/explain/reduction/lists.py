"""All the answers at one α: every reduct, and every combination of scales."""

from roughviz.core.algorithms.enumeration import all_combinations, all_reducts
from roughviz.core.engine.budget import MOST_RESULTS, MOST_SECONDS, Listed
from roughviz.core.model.system import System
from roughviz.core.theory.question import ask


def reducts(
    system: System,
    alpha: float | None = None,
    preserve: str | None = None,
    *,
    most: int | None = MOST_RESULTS,
    seconds: float | None = MOST_SECONDS,
) -> Listed[tuple[str, ...]]:
    """All minimal attribute sets that confuse no pair at the optimal scale: smallest first, then in table order.

    Wang, Wu and Xie (2023), Definition 15.

    Parameters
    ----------
    system, alpha, preserve
        As in `analyze`.
    most, seconds
        The list is cut short at this many reducts, or after this much CPU time. Its `complete` is then False.

    Examples
    --------
    >>> reducts(example("phones"), alpha=0.95)
    [('processor', 'battery'), ('fluency', 'battery')]
    """
    found = all_reducts(ask(system, alpha, preserve), most, seconds)
    return Listed((tuple(system.named(choice)) for choice in found), found.complete)


def scale_combinations(
    system: System,
    alpha: float | None = None,
    preserve: str | None = None,
    keep: float = 1,
    *,
    most: int | None = MOST_RESULTS,
    seconds: float | None = MOST_SECONDS,
) -> Listed[dict[str, int]]:
    """All ways to give each attribute its own scale, or drop it, in which none can go coarser or be dropped.

    Parameters
    ----------
    system, alpha, preserve
        As in `analyze`.
    keep
        As in `analyze`. The full list is defined at 1 only. Below it the list holds one, and is not `complete`.
    most, seconds
        The list is cut short at this many combinations, or after this much CPU time. Its `complete` is then False.

    Examples
    --------
    >>> scale_combinations(example("phones"), alpha=0.8)
    [{'processor': 1}, {'battery': 1}, {'processor': 2, 'fluency': 1}, {'fluency': 1, 'battery': 2}]
    """
    found = all_combinations(ask(system, alpha, preserve, keep), most, seconds)
    return Listed(map(system.named, found), found.complete)
