"""A summary row is one that is named so, and whose numbers are that summary of the rows above."""

import re
import statistics
from collections.abc import Callable, Sequence

import numpy as np

from roughviz.core.model.cells import Ints
from roughviz.tables.grid import Grid
from roughviz.tables.guess.header import filled
from roughviz.tables.guess.words import GRADE, MEAN, TOTAL
from roughviz.tables.reading.numbers import figure

Summary = Callable[[list[float]], float]
_SUMMARIES: dict[str, Sequence[Summary]] = {
    TOTAL.pattern: [sum, len],
    MEAN.pattern: [statistics.fmean],
    r"sd|std|st\.? ?dev\.?|标准差": [statistics.stdev, statistics.pstdev],
    r"median|中位数": [statistics.median],
    r"min(imum)?|最小值": [min],
    r"max(imum)?|最大值": [max],
    r"n|count": [len],
}
_MOST_ROWS = 8


def summary_rows(grid: Grid, rows: Ints) -> list[int]:
    """Those at the end of `rows`."""
    named = {}
    for row in rows[:1:-1][:_MOST_ROWS].tolist():
        label = filled(grid.texts(row))[0].rstrip(":")
        if not (name := next((name for name in _SUMMARIES if re.fullmatch(name, label, re.IGNORECASE)), None)):
            break
        named[row] = _SUMMARIES[name]
    for start in sorted(named):
        last = [row for row in named if row >= start]
        if all(_is_summary(grid, row, rows[rows < start], named[row]) for row in last):
            return last
    return []


def _is_summary(grid: Grid, row: int, body: Ints, ways: Sequence[Summary]) -> bool:
    written = [(column, text) for column, text in enumerate(grid.texts(row)) if text.strip("-")]
    first, label = written[0]
    cells = written[1:]
    labels = {str(grid.cells[code]) for code in np.unique(grid.column(body, first)).tolist()}
    if not cells or label in labels or any(map(GRADE.fullmatch, labels)):  # "Average" can be a grade
        return False
    return all(_sums_up(text, grid, grid.column(body, column).tolist(), ways) for column, text in cells)


def _sums_up(text: str, grid: Grid, codes: list[int], ways: Sequence[Summary]) -> bool:
    """To the last digit that is written, with either decimal mark."""
    found = figure(text)
    if not found:
        return False
    figures = {code: figure(str(grid.cells[code])) for code in set(codes)}
    for mark, stated in found.by_mark.items():
        values = [number.value(mark) for number in map(figures.get, codes) if number]
        slack = 0.5 / 10 ** len(re.sub(r"\D", "", text.partition(mark)[2])) + 1e-9 * abs(stated)
        if len(values) > 1 and any(abs(way(values) - stated) <= slack for way in ways):
            return True
    return False
