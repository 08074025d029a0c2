"""What the search for advice reports as it runs, with or without a decision."""

from dataclasses import dataclass
from enum import Enum, auto

from roughviz.core.model.choice import Choice


@dataclass(frozen=True)
class Scored:
    choice: Choice
    score: float
    alpha: float | None = None
    """The α at which it has that score, where the score depends on α."""

    def ties_with(self, other: "Scored") -> bool:
        return round(self.score, 12) == round(other.score, 12)


class Did(Enum):
    GIVE_UP = auto()
    """The ratings hold no more signal than shuffled ones."""
    START = auto()
    WEAKEN = auto()
    """It looked for an attribute to drop or to make coarser."""
    GIVE_BACK = auto()
    ADD = auto()
    KEEP_THE_START = auto()
    COARSEN = auto()


@dataclass(frozen=True)
class Round:
    did: Did
    held: Scored
    """After the round."""
    moves: tuple[Scored, ...] = ()
    best: Scored | None = None
    floor: float | None = None
    """The least score that was allowed."""


def best_of(moves: tuple[Scored, ...]) -> Scored:
    """The first wins a tie."""
    return max(moves, key=lambda move: round(move.score, 12))
