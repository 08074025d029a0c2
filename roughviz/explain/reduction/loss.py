"""What a choice of attributes and scales gives up."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from roughviz.algorithms.backward import cheapest_first
from roughviz.explain.similarity.pair import printed_similarity
from roughviz.model.cells import Ints
from roughviz.model.choice import Choice
from roughviz.model.lazy import cached_property
from roughviz.model.system import Names, Scales, System
from roughviz.model.words import apart_enough, percent, sentences, share_of
from roughviz.theory.question import Question, ask
from roughviz.theory.scores import DEPENDENCY

_SIMS = ["SIM before", "SIM now"]


@dataclass(frozen=True, eq=False, repr=False)
class Loss:
    question: Question
    choice: Choice

    def __repr__(self) -> str:
        return f"<Loss: {self.sentence}>"

    @cached_property
    def _confused(self) -> Ints:
        return self.question.confused(self.choice)

    @property
    def lost(self) -> int:
        """The pairs that must stay apart and are confused."""
        return int(self._confused.sum()) // 2

    @property
    def affected(self) -> int:
        """The objects that are in at least one such pair."""
        return int(np.count_nonzero(self._confused))

    @property
    def share_kept(self) -> float:
        return 1 - self.lost / self.question.total if self.lost else 1.0

    @property
    def share_affected(self) -> float:
        return self.affected / len(self.question.system)

    @property
    def dependency(self) -> float | None:
        """The γ that is left, where there is a decision."""
        return self.question.value(DEPENDENCY, self.choice) if self.question.system.decision else None

    @property
    def dependency_sentence(self) -> str:
        if self.dependency is None:
            return ""
        full = self.question.value(DEPENDENCY, self.question.everything)
        before, left = apart_enough(full, self.dependency)
        if self.dependency == full:
            return f"γ is {left}, as in the full system."
        return f"γ, the share of certain objects, is {left}. In the full system it is {before}."

    @property
    def sentence(self) -> str:
        total, objects = self.question.total, len(self.question.system)
        if not self.lost:
            pairs = f"No pair is confused, of {total:,} that must stay apart."
        else:
            confused, kept = share_of(self.lost, total, "pair"), percent(total - self.lost, total)
            affected = f"{share_of(self.affected, objects, 'object')} ({percent(self.affected, objects)})"
            pairs = f"It confuses {confused} that must stay apart ({kept} kept). That affects {affected}."
        return sentences(pairs, self.dependency_sentence)

    def pairs(self, most: int = 100, *, printed: bool = False) -> pd.DataFrame:
        """The first confused pairs, each with its least SIM in the full system and under this choice.

        With `printed`, the similarities are text, rounded as they are everywhere else.
        """
        question, found = self.question, self.question.apart.confused_pairs(self.choice, most)
        first, second = np.array(found, np.int64).reshape(-1, 2).T
        table = pd.DataFrame(
            {"object": question.system.objects_at(first), "looks like": question.system.objects_at(second)},
            pd.RangeIndex(1, len(found) + 1),
        )
        for column, choice in zip(_SIMS, (question.everything, self.choice), strict=True):
            values = question.similarities.least_sim_in_pairs(choice, first, second).tolist()
            table[column] = [printed_similarity(value, question.alpha) for value in values] if printed else values
        return table


def loss(
    system: System, alpha: float | None = None, attributes: Names = None, scale: Scales = 1, preserve: str | None = None
) -> Loss:
    """The pairs that these attributes and scales confuse, the objects affected, and the γ that is left.

    >>> loss(example("phones"), alpha=0.8, scale=2).lost
    1
    """
    return Loss(ask(system, alpha, preserve), system.choose(attributes, scale))


def loss_curve(system: System, alpha: float | None = None, preserve: str | None = None) -> pd.DataFrame:
    """At each scale, what is left as the attributes are given up, the one that confuses fewest pairs first."""
    question, rows = ask(system, alpha, preserve), []
    for scale in range(1, system.depth + 1):
        whole = system.choose(scale=scale)
        stages = [("", whole), *((system.names[fact.attribute], fact.held) for fact in cheapest_first(question, whole))]
        for given_up, (name, choice) in enumerate(stages):
            left = Loss(question, choice)
            rows.append((scale, given_up, name, left.share_kept, left.share_affected, left.dependency))
    table = pd.DataFrame(rows, columns=["scale", "given up", "last to go", "pairs kept", "objects affected", "γ left"])
    return table if system.decision else table.iloc[:, :-1]
