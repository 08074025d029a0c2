"""What a choice of attributes and scales gives up."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from roughviz.granules.relation import changed
from roughviz.granules.similarity import least_similarity
from roughviz.model.system import Choice, Names, Scales, System
from roughviz.model.words import count, percent
from roughviz.reduction.backward import cheapest_first
from roughviz.reduction.question import Question, ask


@dataclass(frozen=True, repr=False)
class Loss:
    question: Question
    choice: Choice
    lost: int
    """Pairs that must stay apart and are confused."""
    affected: int
    """Objects in at least one such pair."""

    @staticmethod
    def of(question: Question, choice: Choice) -> "Loss":
        confused = question.confused(question.at(choice))
        return Loss(question, choice, int(confused.sum()) // 2, int(np.count_nonzero(confused)))

    def __repr__(self) -> str:
        return f"<Loss: {self.sentence}>"

    @property
    def share_kept(self) -> float:
        return 1 - self.lost / self.question.total if self.lost else 1.0

    @property
    def share_affected(self) -> float:
        return self.affected / len(self.question.system)

    @property
    def sentence(self) -> str:
        total, objects = self.question.total, len(self.question.system)
        if not self.lost:
            return f"No pair is confused, of {total:,} that must stay apart."
        return (
            f"It confuses {self.lost:,} of {count(total, 'pair')} ({percent(total - self.lost, total)} kept), and "
            f"gives {self.affected:,} of {objects:,} objects ({percent(self.affected, objects)}) a new look-alike."
        )

    def pairs(self, most: int = 100) -> pd.DataFrame:
        """The first confused pairs, each with its least SIM in the full system and under this choice."""
        system, rows = self.question.system, []
        for x, y in self.question.confused_pairs(self.question.at(self.choice), most):
            least = (least_similarity(system, c, np.array([x]), np.array([y])) for c in (system.choose(), self.choice))
            rows.append((system.objects[x], system.objects[y], *(matrix.item() for matrix in least)))
        return pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1), ["object", "looks like", "SIM before", "SIM now"])


def loss(
    system: System, alpha: float | None = None, attributes: Names = None, scale: Scales = 1, preserve: str | None = None
) -> Loss:
    """The pairs that these attributes and scales confuse.

    >>> loss(example("phones"), alpha=0.8, scale=2).lost
    1
    """
    return Loss.of(ask(system, alpha, preserve), system.choose(attributes, scale))


def loss_curve(system: System, alpha: float | None = None, preserve: str | None = None) -> pd.DataFrame:
    """At each scale, what is kept as the attributes are given up, the one that confuses fewest pairs first."""
    question, rows = ask(system, alpha, preserve), []
    for scale in range(1, system.depth + 1):
        choice = system.choose(scale=scale)
        for given_up, attribute in enumerate([None, *cheapest_first(question, choice)]):
            choice = choice if attribute is None else changed(choice, attribute, 0)
            given = Loss.of(question, choice)
            name = "" if attribute is None else system.names[attribute]
            rows.append((scale, given_up, name, given.share_kept, given.share_affected))
    return pd.DataFrame(rows, columns=["scale", "given up", "last to go", "pairs kept", "objects affected"])
