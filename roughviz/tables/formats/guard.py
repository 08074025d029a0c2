"""The apostrophe that keeps a spreadsheet from running a cell of a CSV file: how it is put on, and taken off."""

import re
from dataclasses import replace

from roughviz.core.model.notation import as_number
from roughviz.tables.grid import Grid, cleaned
from roughviz.text.language import later

_FORMULA_START = r"['\s]*[-=+@＝＋－＠]"
"""Text that already looks guarded is guarded again, so that it too comes back as it was."""
_FORMULA = re.compile(_FORMULA_START)
_GUARDED = re.compile("'" + _FORMULA_START)


def guarded(text: str) -> str:
    """A spreadsheet takes a number or a percentage as one, so those need no guard.

    >>> guarded("=1+1"), guarded("-2.5%")
    ("'=1+1", '-2.5%')
    """
    is_formula = _FORMULA.match(text) and as_number(text.removesuffix("%")) is None
    return "'" + text if is_formula else text


def without_guards(grid: Grid, text: str) -> Grid:
    """`text` is the file. Unless it is in double quotes, as ours are, a cell such as '-x' is a quoted word."""
    if not _GUARDED.search(text):
        return grid
    cells = list(grid.cells)
    for code, cell in enumerate(grid.cells):
        if isinstance(cell, str) and _GUARDED.match(cell) and (text.startswith('"') or not cell.endswith("'")):
            cells[code] = cleaned(cell[1:])
    if cells == grid.cells:
        return grid
    note = later("An apostrophe before =, +, - or @ only guards a cell in a spreadsheet, so it was taken off.")
    return replace(grid, cells=cells).noting(note)
