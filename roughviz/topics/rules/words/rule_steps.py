"""What the steps of LEM2 and of likely rules share."""

from abc import ABC, abstractmethod
from typing import ClassVar

import pandas as pd

from roughviz.explain.excerpt import Excerpt
from roughviz.explain.traces.pseudocode import Part, Pseudocode
from roughviz.explain.traces.quiz import Quiz
from roughviz.explain.traces.trace import Steps, step_html, step_repr
from roughviz.text.language import Text, tr

MOST_CANDIDATES = 6


class RuleStep(ABC):
    """One moment in the making of rules."""

    algorithm: ClassVar[Text]
    code: ClassVar[Pseudocode]
    parts: ClassVar[tuple[Part, ...]]

    def __repr__(self) -> str:
        return step_repr(self.sentence)

    def _repr_html_(self) -> str:
        code = self.code.html(str(self.algorithm), self.line, self.lines)
        return step_html(self.sentence, code, self.excerpt()._repr_html_())

    @property
    def lines(self) -> tuple[int, ...]:
        """The lines of the pseudocode that the step runs."""
        return tuple(self.code.numbers(*self.parts))

    @property
    @abstractmethod
    def sentence(self) -> str:
        """What happens."""

    @abstractmethod
    def excerpt(self) -> Excerpt:
        """The data table, with the rule's matches and attributes lit, and the goal marked."""

    @property
    def line(self) -> int:
        """The line that the step is about."""
        return self.lines[-1]

    @property
    def row(self) -> dict[str, object]:
        """What the table of steps says of it."""
        return {tr("what happens"): self.sentence}

    @property
    def quiz(self) -> Quiz | None:
        """What to ask before the step is shown."""
        return None

    @property
    def adds_a_condition(self) -> bool:
        """Whether the step has `candidates`."""
        return Part.BEST in self.parts

    def candidates(self, most: int = MOST_CANDIDATES) -> pd.DataFrame:
        """The `most` best conditions that the step could add. The first wins."""
        return pd.DataFrame()

    def options(self) -> pd.DataFrame:
        """The same conditions without their scores, in an order that does not give the winner away."""
        return self.candidates().iloc[:, :-2].sort_index()


class RuleSteps(Steps[RuleStep]):
    """The making of rules, as a list of `RuleStep`, with the pseudocode that they point into."""
