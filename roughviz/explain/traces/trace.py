"""What the steps of every algorithm share: pseudocode to point into, and a table."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

import pandas as pd

from roughviz.explain.traces.pseudocode import Pseudocode
from roughviz.model.markup import as_text, table_html
from roughviz.model.progress import tracked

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


class Steps(list[S]):
    def __init__(self, title: str, code: Pseudocode, steps: Iterable[S]) -> None:
        super().__init__(steps)
        self.title, self._code = title, code

    @property
    def pseudocode(self) -> tuple[str, ...]:
        return tuple(line.text for line in self._code.lines)

    def pseudocode_html(self, step: S | None = None) -> str:
        return self._code.html(self.title, *((step.line, step.lines) if step else ()))

    def table(self, steps: int | None = None) -> pd.DataFrame:
        rows = [{"line": step.line, **step.row} for step in tracked(self[:steps], "Describing the steps")]
        return pd.DataFrame(
            rows, pd.RangeIndex(1, len(rows) + 1, name="step"), None if rows else ["line", "what happens"]
        )

    def _repr_html_(self) -> str:
        return as_text(self.pseudocode_html(), table_html(self.table(_MOST_DISPLAYED), len(self)))
