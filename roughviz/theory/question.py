"""The one question that every search asks: with these attributes at these scales, which pairs are confused?

A pair is *confused* when it must stay apart, but is similar on the attributes and scales that are chosen.
"""

import math

from roughviz.engine.apart import Pair, PairsApart, pairs_apart
from roughviz.engine.cache import Memo
from roughviz.engine.relation import Relation, relation_of
from roughviz.engine.similarities import Similarities
from roughviz.model.cells import Ints
from roughviz.model.choice import Choice
from roughviz.model.discretise import decimal
from roughviz.model.errors import RoughvizError
from roughviz.model.lazy import cached_property
from roughviz.model.system import System, check_share
from roughviz.theory.criteria import Criterion, criterion_for
from roughviz.theory.scores import CONFUSED_PAIRS, Score
from roughviz.theory.similarities import similarities_in


class Question:
    def __init__(self, similarities: Similarities, alpha: float, criterion: Criterion, keep: float = 1) -> None:
        self.similarities, self.system = similarities, similarities.system
        self.alpha, self.criterion, self.keep = alpha, criterion, keep
        self.everything, self.nothing = (Choice([scale] * len(self.system.names)) for scale in (1, 0))
        self._values = Memo()

    @cached_property
    def full(self) -> Relation:
        """The relation on all attributes at scale 1."""
        return relation_of(self.similarities, self.alpha, self.everything)

    @cached_property
    def apart(self) -> PairsApart:
        """The pairs that must stay apart."""
        return pairs_apart(self.full, self.criterion.conflict(self.full), self.criterion.name)

    @cached_property
    def total(self) -> int:
        """How many they are. With no attribute, all of them are confused."""
        return self.lost(self.nothing)

    @cached_property
    def allowance(self) -> int:
        """How many of them may be confused."""
        return 0 if self.keep == 1 else self.total - math.ceil(decimal(self.keep) * self.total)

    def at(self, choice: Choice) -> Relation:
        return self.full if choice == self.everything else self.apart.relation(choice)

    def additions(self, held: Choice, offered: Choice) -> dict[int, Choice]:
        """The candidates of a search that adds an attribute."""
        options = held.additions(offered)
        self.apart.expect(held, options)
        return options

    def confused(self, choice: Choice) -> Ints:
        """For each object, the number of confused pairs that it is in."""
        return self.apart.confused(choice)

    def lost(self, choice: Choice) -> int:
        """The number of confused pairs."""
        return int(self.value(CONFUSED_PAIRS, choice))

    def passes(self, choice: Choice) -> bool:
        """Whether it confuses no more pairs than are allowed. Pairs decide this, never a rounded score."""
        if self.allowance:
            return self.lost(choice) <= self.allowance
        return len(self.apart.suspects(choice)[0]) == 0

    def witness(self, choice: Choice, since: Choice | None = None) -> Pair | None:
        """The first confused pair in table order. With `since`, the first that this stronger choice told apart."""
        return next(iter(self.apart.confused_pairs(choice, 1, since)), None)

    def value(self, score: Score, choice: Choice) -> float:
        return self._values.of((score.name, bytes(choice)), lambda: score.of(self, choice))

    def cost(self, score: Score, choice: Choice) -> float:
        """The score, turned so that lower is better, and rounded so that equal scores tie."""
        value = self.value(score, choice)
        return round(-value if score.higher_is_better else value, 11)


def ask(system: System, alpha: float | None = None, preserve: str | None = None, keep: float = 1) -> Question:
    similarities, alpha, criterion = similarities_in(system), system.threshold(alpha), criterion_for(system, preserve)
    if criterion.needs_equivalence and not similarities.is_equivalence(alpha):
        cause = "some cells are empty" if system.missing else "at this α, cells that differ can be similar"
        raise RoughvizError(f"Preserving {criterion.name} needs similarity to be an equivalence, but {cause}.")
    return Question(similarities, alpha, criterion, check_share(keep, "The share to keep"))
