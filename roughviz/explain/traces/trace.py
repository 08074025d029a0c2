"""What the steps of every algorithm share: pseudocode to point into, and a table."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Protocol, TypeVar

import pandas as pd

from roughviz.core.model.progress import tracked
from roughviz.core.model.system import System
from roughviz.explain.excerpt import LIT_STYLE
from roughviz.explain.traces.pseudocode import Pseudocode
from roughviz.text.language import Text, later, tr
from roughviz.text.markup import as_text, bold, table_html

_MOST_DISPLAYED = 40


class AnyStep(Protocol):
    @property
    def line(self) -> int: ...

    @property
    def lines(self) -> tuple[int, ...]: ...

    @property
    def row(self) -> dict[str, object]:
        """What the table of steps says of it."""


S = TypeVar("S", bound=AnyStep)


def step_repr(sentence: str) -> str:
    return tr("<Step: {sentence}>", sentence=sentence)


def step_html(sentence: str, pseudocode: str, data: str) -> str:
    """A step by itself in a notebook."""
    beside = f'<div style="display: flex; flex-wrap: wrap; gap: 1em 2em">{pseudocode}<div>{data}</div></div>'
    return as_text(LIT_STYLE, bold(sentence), beside)


class Steps(list[S]):
    def __init__(self, title: Text, code: Pseudocode, steps: Iterable[S], system: System, alpha: float | None) -> None:
        super().__init__(steps)
        self._system = system
        self._alpha = alpha
        self._title = title
        self._code = code

    @property
    def settings(self) -> System:
        """The system that was traced, with the α that was used as its own."""
        return replace(self._system, alpha=self._alpha)

    @property
    def title(self) -> str:
        """The algorithm's name."""
        return str(self._title)

    @property
    def pseudocode(self) -> tuple[str, ...]:
        """The lines that a step's `line` counts, from 1."""
        return tuple(line.text for line in self._code.lines)

    def pseudocode_html(self, step: S | None = None) -> str:
        """The pseudocode, with the lines of `step` lit."""
        if step is None:
            return self._code.html(self.title)
        return self._code.html(self.title, step.line, step.lines)

    def table(self, steps: int | None = None) -> pd.DataFrame:
        """A row for each step, or for the first few `steps`."""
        rows = [{tr("line"): step.line, **step.row} for step in tracked(self[:steps], later("Describing the steps"))]
        numbers = pd.RangeIndex(1, len(rows) + 1, name=tr("step"))
        if not rows:
            return pd.DataFrame(index=numbers, columns=[tr("line"), tr("what happens")])
        return pd.DataFrame(rows, numbers)

    def _repr_html_(self) -> str:
        return as_text(self.pseudocode_html(), table_html(self.table(_MOST_DISPLAYED), len(self)))
