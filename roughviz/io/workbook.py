"""Workbooks (xlsx, xls, ods) and DataFrames."""

import datetime
import io
from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np
import pandas as pd
from python_calamine import CalamineSheet, CalamineWorkbook, MergedCellsNotSupported, SheetTypeEnum, SheetVisibleEnum

from roughviz.io.extent import check_workbook
from roughviz.io.grid import Grid, collect
from roughviz.model.errors import RoughvizError, unknown
from roughviz.model.notation import tidy
from roughviz.model.words import braces, listing, quoted


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def sheet_names(data: bytes) -> list[str]:
    return list(_sheets(data))


def _sheets(data: bytes) -> dict[str, CalamineSheet]:
    """The sheets that hold something, hidden ones last."""
    try:
        check_workbook(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        found = sorted(book.sheets_metadata, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
        names = (sheet.name for sheet in found if sheet.typ == SheetTypeEnum.WorkSheet)
        is_ods = b"mimetype" in data[:100]  # the reader knows no merged cells in ods
        sheets = (book.get_sheet_by_name(name, load_merged_cells=not is_ods) for name in names)
        return {sheet.name: sheet for sheet in sheets if sheet.start is not None}
    except RoughvizError:
        raise
    except Exception as error:  # four parsers, each with its own errors for a damaged file
        raise RoughvizError(f"This workbook is damaged, locked with a password or of another kind ({error}).") from None


def workbook_grid(data: bytes, name: str | None) -> Grid:
    sheets = _sheets(data)
    if not sheets:
        raise RoughvizError("This workbook is empty.")
    if name is not None and name not in sheets:
        raise unknown("sheet", name, sheets)
    # A cover sheet is a title or a few remarks.
    tables = (
        s for least in (9, 0) for s in sheets.values() if min(s.width, s.height) > 1 and s.width * s.height >= least
    )
    sheet = sheets[name] if name else next(chain(tables, sheets.values()))
    others = [quoted(other) for other in sheets if other != sheet.name]
    notes = [f"Read the sheet {quoted(sheet.name)}{f', and not {listing(others)}' if others else ''}."]
    rows = [[as_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    if _spread_merged(sheet, rows):
        notes.append("A merged cell counts in each row or column that it covers.")
    return collect(enumerate(rows, 1), "Row").noting(*notes)


def _spread_merged(sheet: CalamineSheet, rows: list[list[str]]) -> bool:
    try:
        ranges = sheet.merged_cell_ranges
    except MergedCellsNotSupported:
        return False
    spread = False
    for (top, left), (bottom, right) in ranges:
        if top >= len(rows) or left >= len(rows[top]) or (right > left and sum(map(bool, rows[top])) == 1):
            continue  # outside the table, or a title across it
        spread = True
        for row in rows[top : bottom + 1]:
            row[left : right + 1] = [rows[top][left]] * len(row[left : right + 1])
    return spread


def as_text(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, float | np.floating):
        # A spreadsheet shows 15 digits, so that its 0.1 + 0.2 is the 0.3 that was typed elsewhere.
        number = float(str(cell))
        return "" if np.isnan(number) else str(tidy(float(f"{number:.15g}"))) if np.isfinite(number) else str(number)
    if cell is None or cell is pd.NA or cell is pd.NaT:
        return ""
    if isinstance(cell, Mapping):
        return braces(f"{times}/{_item(value)}" for value, times in cell.items())
    if isinstance(cell, list | tuple | set | frozenset | np.ndarray):
        return braces(item for item in map(_item, cell) if item)
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return str(cell.date())
    return str(cell)


def _item(value: object) -> str:
    text = as_text(value)
    return '"{}"'.format(text.replace('"', r"\"")) if set(text) & set(",;/{}，；、 ") and text != "N/A" else text


def frame_grid(frame: pd.DataFrame) -> tuple[Grid, bool]:
    """The rows of a DataFrame, and whether its index became the first column, as it does unless it only counts."""
    labelled = any(name is not None for name in frame.index.names) or not pd.api.types.is_integer_dtype(frame.index)
    if labelled:
        names = ["" if name is None else name for name in frame.index.names]
        frame = frame.reset_index(names=names, allow_duplicates=True)
    header = [" ".join(map(str, name)) if isinstance(name, tuple) else as_text(name) for name in frame.columns]
    series = (frame.iloc[:, position] for position in range(frame.shape[1]))
    # Floats stay NumPy's, so that a 32-bit 0.1 keeps its short spelling.
    columns = [map(as_text, column.to_numpy() if column.dtype.kind == "f" else column.tolist()) for column in series]
    return collect(
        enumerate(chain[Sequence[str]]([header], zip(*columns, strict=True))), "Row", keep_blank=True
    ), labelled
