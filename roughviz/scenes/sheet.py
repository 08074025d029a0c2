"""A table while it is being typed in. It keeps every cell, whether or not the table can be read."""

from __future__ import annotations

import csv
import io
from dataclasses import dataclass, field, replace
from itertools import count

from roughviz.io.draft import Draft
from roughviz.io.formats.file import File
from roughviz.io.grid import Cell
from roughviz.io.plan import Role
from roughviz.io.remarks import Offer, Remark
from roughviz.model import limits
from roughviz.model.language import later

BLANK = File("new table", b"U,a1,a2,a3\nx1,,,\nx2,,,\nx3,,,\nx4,,,\n")


@dataclass
class Sheet:
    base: Draft
    made: Draft
    """The last draft that could be read from it."""
    rows: list[list[Cell]]
    """The header comes first. A cell that was not typed in keeps its type."""
    taken: list[Offer] = field(default_factory=list)
    problems: tuple[Remark, ...] = ()
    corner: tuple[int, int] = (1, 0)
    """The first row and column on screen."""

    @staticmethod
    def of(draft: Draft) -> Sheet:
        return Sheet(draft, draft, [list(draft.table.header), *draft.table.rows()])

    def copy(self) -> Sheet:
        return replace(self, rows=list(self.rows), taken=list(self.taken))

    def draft(self) -> Draft:
        draft = self.base.with_cells([str(name) for name in self.rows[0]], self.rows[1:])
        for offer in self.taken:
            draft = draft.with_options(offer.applied_to(draft.options))
        return draft

    def paste(self, top: int, left: int, text: str) -> None:
        """Cells as a spreadsheet copies them. Pasted at its corner, they replace a blank table whole."""
        block = [row or [""] for row in csv.reader(io.StringIO(text, newline=""), delimiter="\t")]
        if (top, left) == (0, 0) and self.base.source == BLANK and not any(any(row[1:]) for row in self.rows[1:]):
            self.rows = [[""] * max(map(len, block)) for _ in block]
        self.put(top, left, block)

    def put(self, top: int, left: int, block: list[list[str]]) -> None:
        """The table grows to fit. A new column gets a name, and a new row an id."""
        width = max(len(self.rows[0]), left + max(map(len, block)))
        limits.at_most(limits.COLUMNS, width, later("columns"))
        old_width = len(self.rows[0])
        old_length = len(self.rows)
        if width > old_width:
            self.rows = [[*row, *[""] * (width - old_width)] for row in self.rows]
        self.rows += [[""] * width for _ in range(top + len(block) - old_length)]
        for row, texts in enumerate(block, top):
            self.rows[row] = [*self.rows[row][:left], *texts, *self.rows[row][left + len(texts) :]]
        self._name([(0, column) for column in range(old_width, width)], "a", set(self.rows[0]))
        for column in self.made.roles.having(Role.ID):
            places = [(row, column) for row in range(old_length, len(self.rows))]
            self._name(places, "x", {row[column] for row in self.rows} if places else set())

    def _name(self, places: list[tuple[int, int]], stem: str, used: set[Cell]) -> None:
        names = (name for number in count(1) if (name := f"{stem}{number}") not in used)
        for row, column in places:
            self.rows[row][column] = self.rows[row][column] or next(names)
