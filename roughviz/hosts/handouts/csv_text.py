"""A table as CSV, in which a user's text stays text."""

import csv
import io

import pandas as pd

from roughviz.core.model.given import check_kind
from roughviz.core.model.progress import tracked
from roughviz.tables.formats.guard import guarded
from roughviz.text.language import later


def rows_of(table: pd.DataFrame) -> list[list[object]]:
    """The header comes first, and each row begins with its name."""
    check_kind(table, pd.DataFrame, ".table()")
    header = [table.index.name or "", *table.columns]
    body = zip(table.index, table.to_numpy(object).tolist(), strict=True)
    return [header, *([name, *row] for name, row in body)]


def _inert(value: object) -> str:
    if value is None or value is pd.NA or value != value:
        return ""
    return guarded(str(value))


def to_csv(table: pd.DataFrame, stamp: str = "") -> str:
    """A table as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe, which `load` drops.

    Parameters
    ----------
    table
        Its index becomes the first column.
    stamp
        A title line, such as `stamp(result)`.
    """
    rows = rows_of(table)
    if stamp:
        rows.insert(0, [stamp])
    file = io.StringIO()
    # Quotes keep a cell whole in a spreadsheet that splits at semicolons.
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerows(map(_inert, row) for row in tracked(rows, later("Writing")))
    return file.getvalue()
