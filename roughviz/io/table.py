"""A rectangular table of text with a name for each column."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

import numpy as np
import pandas as pd

from roughviz.io.grid import BLANK, Codes, Grid, cleaned, collect
from roughviz.io.header import ID_NAME, looks_like_header, looks_like_units, rows_above
from roughviz.io.values import decimal_mark_of
from roughviz.model.cells import Bools, Ints
from roughviz.model.errors import MOST_PROBLEMS, RoughvizError, several, unknown
from roughviz.model.words import count, listing, quoted

_SAMPLE_ROWS, _SAMPLE_TEXTS = 300, 100_000


@dataclass(frozen=True, eq=False)
class Table:
    source: str
    header: tuple[str, ...]
    texts: list[str]
    codes: Codes
    lines: Ints
    line_word: str = "Row"
    notes: tuple[str, ...] = ()
    has_header: bool = True
    first_named_like_id: bool = False
    separator: str = ""

    def __len__(self) -> int:
        return len(self.lines)

    @cached_property
    def decimal_mark(self) -> str:
        return decimal_mark_of(self.texts[:_SAMPLE_TEXTS], self.separator)

    @property
    def columns(self) -> list[str]:
        """The distinct names."""
        return list(dict.fromkeys(self.header))

    def resolve(self, name: object) -> str:
        """The column that a user means: by name, by name in another case, or by its number from 1."""
        text = cleaned(str(name))
        alike = [column for column in self.columns if column.casefold() == text.casefold()]
        if text in self.header or len(alike) == 1:
            return text if text in self.header else alike[0]
        if text.isdecimal() and len(text) < 6 and 1 <= int(text) <= len(self.header):
            return self.header[int(text) - 1]
        raise unknown("column", name, self.columns)

    def positions(self, name: str) -> list[int]:
        return [position for position, column in enumerate(self.header) if column == name]

    def distinct(self, name: str) -> tuple[Ints, list[str]]:
        """A column as codes into its distinct texts, in order of appearance."""
        codes, found = pd.factorize(self.codes[:, self.header.index(name)])
        again, texts = pd.factorize(np.array([self.texts[code] for code in found.tolist()], object))
        return again[codes], texts.tolist()

    def place(self, row: int) -> str:
        return f"{self.line_word} {self.lines[row]}{self.source and ' of ' + self.source}"

    def line_list(self, rows: Ints) -> str:
        return f"{self.line_word.lower()}{'s' if len(rows) > 1 else ''} {listing(self.lines[rows].tolist())}"

    def without(self, rows: Bools, note: str) -> Table:
        return replace(self, codes=self.codes[~rows], lines=self.lines[~rows], notes=(*self.notes, note))

    def rows(self, start: int = 0, stop: int | None = None) -> list[list[str]]:
        return [[self.texts[code] for code in row] for row in self.codes[start:stop].tolist()]

    def with_rows(self, header: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
        """This table after an edit."""
        rows = list(rows)
        for column, name in enumerate(header):
            if not cleaned(name) and any(cleaned(row[column]) for row in rows):
                raise RoughvizError(f"Column {column + 1} holds values, so it needs a name.")
        edited = shaped(collect(chain([(0, header)], enumerate(rows, 1)), "Row"), self.source, sure_header=True)
        return replace(
            edited,
            has_header=self.has_header,
            first_named_like_id=self.first_named_like_id,
            notes=self.notes,
            separator=self.separator,
        )


def shaped(grid: Grid, source: str, header: bool | None = None, sure_header: bool = False) -> Table:
    """Find the header, refuse the lines that do not fit it, and set aside what is no part of the table."""
    if not len(grid.codes):
        raise RoughvizError(f"{source or 'The table'} is empty.")
    sample = [grid.row(position) for position in range(min(len(grid), _SAMPLE_ROWS))]
    top, notes = 0 if sure_header else rows_above(sample, header), list(grid.notes)
    for position in range(top):
        words = quoted(", ".join(filter(None, sample[position])))
        notes.append(f"Set aside {grid.line_word.lower()} {grid.lines[position]}, above the table: {words}.")
    has_header = sure_header or (looks_like_header(sample[top], sample[top + 1 :]) if header is None else header)
    first = top + has_header
    if first == len(grid):
        raise RoughvizError(f"{source or 'The table'} has a header but no rows.")
    if has_header and not sure_header and looks_like_units(sample[first], sample[first + 1 :]):
        notes.append(f"Set aside {grid.line_word.lower()} {grid.lines[first]}, which holds units and no values.")
        first += 1
    if not has_header:
        doubt = " If the first line is one, say so (--header)." if header is None else ""
        notes.append(f"There is no header, so the columns are named a1, a2 and so on.{doubt}")
    elif header is None and not sure_header:
        line = f"{grid.line_word.lower()} {grid.lines[top]}"
        notes.append(
            f"Took {line} as the header: {listing(filter(None, sample[top]), 4)}. If it is data, say so (--no-header)."
        )
    names = sample[top] if has_header else None
    if names and top and not names[0] and ID_NAME.fullmatch(sample[top - 1][0]):
        names = [sample[top - 1][0], *names[1:]]
    if names and not sure_header and _row_names_unnamed(grid, first, names):
        names = ["", *names]
        notes.append("The header is one cell short, so the first column is taken to have no name.")
    codes = _rectangle(grid, source, first, names)
    table = Table(source, (), grid.texts, codes, grid.lines[first:], grid.line_word, tuple(notes), has_header)
    return replace(_named(table, names), separator=grid.separator)


def _row_names_unnamed(grid: Grid, first: int, names: list[str]) -> bool:
    """R writes its row names with no cell for them in the header."""
    starts = grid.starts[first:]
    return (
        all(names)
        and not ID_NAME.fullmatch(names[0])
        and bool(np.all(np.diff(starts) == len(names) + 1))
        and bool(grid.codes[starts[1:] - 1].any())
        and len(np.unique(grid.codes[starts[:-1]])) == len(starts) - 1 > 2
    )


def _rectangle(grid: Grid, source: str, first: int, names: list[str] | None) -> Codes:
    starts, widths = grid.starts[first:-1], np.diff(grid.starts[first:])
    usual = int(np.bincount(widths).argmax()) if len(widths) > 2 else int(widths[0])
    reach = widths.copy()  # up to the last filled cell
    trailing = np.flatnonzero(grid.codes[starts + reach - 1] == BLANK)
    ends_blank = np.zeros(len(widths), np.bool_)
    ends_blank[trailing] = True
    while len(trailing):
        reach[trailing] -= 1
        trailing = trailing[(reach[trailing] > 0) & (grid.codes[starts[trailing] + reach[trailing] - 1] == BLANK)]
    if names is None:
        width = min(usual, int(reach[widths == usual].max()))
    else:
        width = max((position for position, name in enumerate(names, 1) if name), default=1)
        # Cells beyond the last name are columns if most rows fill them; in a sheet they cannot have slipped there.
        if grid.line_word == "Row" or (usual == len(names) and np.mean(reach > width) > 0.5):
            width = max(width, min(len(names), int(reach.max())))
    bad = np.flatnonzero((widths < width) | (reach > width) | ((widths < usual) & ends_blank & (reach < width)))
    if len(bad):
        expected = f"the header has {width}" if names else f"the other lines have {width}"
        problems = [
            f"{grid.line_word} {grid.lines[first + row]}{source and ' of ' + source} has "
            f"{count(int(reach[row] if widths[row] >= width else widths[row]), 'cell')}, but {expected}."
            for row in bad[:MOST_PROBLEMS]
        ]
        raise several(problems, len(bad))
    return np.column_stack([grid.codes[starts + column] for column in range(width)])


def _named(table: Table, names: list[str] | None) -> Table:
    filled, notes, kept = np.count_nonzero(table.codes, axis=0), list(table.notes), {}
    for column in range(table.codes.shape[1]):
        if names and names[column]:
            kept[column] = names[column]
        elif not names and (filled[column] or kept):
            kept[column] = f"a{len(kept) + 1}"
        elif 2 * filled[column] > len(table):
            kept[column] = f"column {column + 1}"
            if len(kept) > 1:
                notes.append(f"Column {column + 1} has no name, and is called {quoted(kept[column])}.")
        elif filled[column]:
            notes.append(f"Set aside column {column + 1}, which has no name and only {count(filled[column], 'cell')}.")
    if not kept:
        raise RoughvizError(f"{table.source or 'The table'} is empty.")
    like_id = bool(names and ID_NAME.fullmatch(names[min(kept)]))
    codes = table.codes if len(kept) == table.codes.shape[1] else table.codes[:, list(kept)]
    return replace(table, header=tuple(kept.values()), codes=codes, notes=tuple(notes), first_named_like_id=like_id)
