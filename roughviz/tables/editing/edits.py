"""What a user has typed into a table. It lies over the file, which stays as it is.

A row is known by its line and a column by its place in the file. New ones are numbered on from there. So an edit keeps
its meaning when rows are set aside, brought back or deleted, and when columns are renamed.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from roughviz.core.model import limits
from roughviz.tables.grid import BLANK, Cell, Codes, Grid, cleaned
from roughviz.tables.reading.table import Table
from roughviz.text.language import later


@dataclass(frozen=True, eq=False)
class Typed:
    lines: tuple[int, ...]
    places: tuple[int, ...]
    block: tuple[tuple[str, ...], ...]
    """A row for each line. One that is short leaves its last places as they are."""


@dataclass(frozen=True, eq=False)
class Named:
    place: int
    name: str


@dataclass(frozen=True, eq=False)
class Deleted:
    line: int


Edit: TypeAlias = Typed | Named | Deleted


def _typed(edits: Iterable[Edit]) -> list[Typed]:
    return [edit for edit in edits if isinstance(edit, Typed)]


def next_line(grid: Grid, edits: Sequence[Edit]) -> int:
    return max([int(grid.lines[-1]), *(max(edit.lines) for edit in _typed(edits))]) + 1


def next_place(table: Table) -> int:
    return max(int(np.diff(table.grid.starts).max()), table.places[-1] + 1)


def edited_table(table: Table, edits: Sequence[Edit]) -> Table:
    names = {edit.place: cleaned(edit.name) for edit in edits if isinstance(edit, Named)}
    places = sorted({*table.places, *names})
    limits.at_most(limits.COLUMNS, len(places), later("columns"))
    added = sorted({line for edit in _typed(edits) for line in edit.lines if line > table.grid.lines[-1]})
    lines = np.array([*table.lines, *added], np.int64)
    limits.at_most(limits.FILE_BYTES, len(lines) * len(places), later("cells"))
    codes = np.full((len(lines), len(places)), BLANK, np.int32)
    codes[: len(table), np.searchsorted(places, table.places)] = table.codes
    cells = _type_into(codes, lines.tolist(), places, table.grid.cells, _typed(edits))
    stays = ~np.isin(lines, [edit.line for edit in edits if isinstance(edit, Deleted)])
    before = dict(zip(table.places, table.header, strict=True))
    header = {place: names.get(place, before.get(place)) or f"column {place + 1}" for place in places}
    nameless = {table.places[position] for position in table.unnamed} - names.keys()
    unnamed = frozenset(position for position, place in enumerate(places) if place in nameless)
    # What the file declares of a column stays with that column.
    now = {old: header[place] for place, old in before.items()}
    was = table.grid.declared
    declared = replace(
        was,
        decision=was.decision and now.get(was.decision, was.decision),
        rater=now.get(was.rater, was.rater),
        ignore=tuple(now.get(name, name) for name in was.ignore),
        nominal=frozenset(now.get(name, name) for name in was.nominal),
        orders={now.get(name, name): order for name, order in was.orders.items()},
        lower_is_better=frozenset(now.get(name, name) for name in was.lower_is_better),
    )
    grid = replace(table.grid, cells=cells, declared=declared)
    return Table(grid, tuple(header.values()), codes[stays], lines[stays], tuple(places), unnamed)


def _type_into(codes: Codes, lines: list[int], places: list[int], known: list[Cell], edits: list[Typed]) -> list[Cell]:
    """It gives the cells that the codes now stand for."""
    texts = {text: cleaned(text) for edit in edits for row in edit.block for text in row}
    wanted = set(texts.values())
    code_of: dict[Cell, int] = {cell: code for code, cell in enumerate(known) if cell in wanted}
    new = sorted(wanted - code_of.keys())
    code_of |= {text: code for code, text in enumerate(new, len(known))}
    row_of = {line: row for row, line in enumerate(lines)}
    column_of = {place: column for column, place in enumerate(places)}
    for edit in edits:
        for line, row in zip(edit.lines, edit.block, strict=True):
            for place, text in zip(edit.places, row, strict=False):
                if line in row_of and place in column_of:
                    codes[row_of[line], column_of[place]] = code_of[texts[text]]
    return [*known, *new]
