"""Rows among the data that are no objects: a header that stands again, and totals at the end."""

import re

import numpy as np

from roughviz.io.table import Table
from roughviz.model.words import listing, quoted

_TOTAL = re.compile(
    r"(grand )?(totals?|sum|mean|sd|std|st\.? ?dev\.?):?|合计|总计|平均值?|均值|标准差|合計|總計", re.IGNORECASE
)
_PERHAPS_A_RATING = re.compile(r"(average|median|min|max):?", re.IGNORECASE)
_RATING = re.compile(r"good|poor|bad|fair|excellent|high|low", re.IGNORECASE)
_MOST_SUMMARY_ROWS = 6


def without_furniture(table: Table) -> Table:
    return _without_summary(_without_repeated_header(table)) if table.has_header and table.header[1:] else table


def _without_repeated_header(table: Table) -> Table:
    again = np.zeros(len(table), np.bool_)
    last_name = [code for code in np.unique(table.codes[:, -1]).tolist() if table.texts[code] == table.header[-1]]
    for row in np.flatnonzero(np.isin(table.codes[:, -1], last_name))[:1000]:
        again[row] = tuple(table.rows(row, row + 1)[0]) == table.header
    if not 0 < again.sum() < len(table) / 2 or np.any(table.codes[~again] == table.codes[again][0]):
        return table
    return table.without(again, f"Set aside {table.line_list(np.flatnonzero(again))}: the header again.")


def _without_summary(table: Table) -> Table:
    start = len(table)
    while start > max(2, len(table) - _MOST_SUMMARY_ROWS) and _is_summary(table, start - 1):
        start -= 1
    if start == len(table):
        return table
    rows, labels = np.arange(len(table)) >= start, [quoted(row[0]) for row in table.rows(start)]
    return table.without(rows, f"Set aside {table.line_list(np.flatnonzero(rows))}, a summary: {listing(labels)}.")


def _is_summary(table: Table, row: int) -> bool:
    label, *cells = table.rows(row, row + 1)[0]
    above = table.codes[:row, 0]
    if not all(re.fullmatch(r"[-+\d.,% ]*", cell) for cell in cells) or table.codes[row, 0] in above:
        return False
    if _PERHAPS_A_RATING.fullmatch(label):
        return not any(_RATING.fullmatch(table.texts[code]) for code in np.unique(above)[:50])
    return bool(_TOTAL.fullmatch(label))
