"""Why a search found this reduct and not another, as its facts show."""

from collections.abc import Sequence
from enum import Enum, auto

from roughviz.core.algorithms.facts import Added, Bred, Dropped, Fact
from roughviz.core.engine.ranking import Ranking
from roughviz.core.engine.shortcuts import RemovalsWithNoLoss


class Decider(Enum):
    SEED = auto()
    COLUMN_ORDER = auto()
    """The search only dropped what could go, so another order of the columns can give any other reduct."""
    A_TIE = auto()
    """Somewhere the scores tied, and the first column won."""
    SCORE_AND_PAIRS = auto()
    SCORE = auto()
    UNKNOWN = auto()


def what_decided(facts: Sequence[Fact]) -> Decider:
    if any(isinstance(fact, Bred) for fact in facts):
        return Decider.SEED
    moves = [fact for fact in facts if isinstance(fact, Added | Dropped)]
    last_words = [_last_word(move) for move in moves]
    if not moves or None in last_words:
        return Decider.UNKNOWN
    if all(isinstance(ranking, RemovalsWithNoLoss) for ranking in last_words):
        return Decider.COLUMN_ORDER
    if any(ranking and ranking.has_tie for ranking in last_words):
        return Decider.A_TIE
    if any(isinstance(move, Added) and move.tie_break for move in moves):
        return Decider.SCORE_AND_PAIRS
    return Decider.SCORE


def _last_word(move: Added | Dropped) -> Ranking | None:
    """The last ranking that the move went through."""
    if isinstance(move, Added) and move.tie_break:
        return move.tie_break
    return move.ranking
