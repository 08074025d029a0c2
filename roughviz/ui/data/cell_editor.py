"""Cells to type or paste into."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import streamlit as st

import roughviz as rv
from roughviz.io.remarks import Offer
from roughviz.ui import relay
from roughviz.ui.component import mount
from roughviz.ui.data.reading_options import with_buttons
from roughviz.ui.sheet import Sheet
from roughviz.ui.text import say
from roughviz.ui.view import View, bound
from roughviz.ui.workbench import remarks_of

_ROWS, _COLUMNS = 100, 30


def grid(
    key: str,
    cells: dict[int, Sequence[str]],
    edited: Callable[[dict[str, Any]], None],
    left: int = 0,
    fixed: bool = False,
) -> None:
    """Rows by their number, of which 0 is the header. With `fixed`, only the last column of the others is open."""
    relay.on(key, edited)
    mount("grid", key, {"rows": list(cells.items()), "left": left, "fixed": fixed, "done": relay.relay().done})


def _sheet(view: View) -> Sheet:
    sheet = view.bench.sheets.get(view.example)
    if sheet is None or sheet.made.table is not view.draft.table:
        sheet = view.bench.sheets[view.example] = Sheet.of(view.draft)
    return sheet


def _read(view: View, sheet: Sheet) -> None:
    """The sheet's table, with the name and scales that the system has now."""
    name, now = view.example, view.draft
    if now is not sheet.made:
        sheet.base = sheet.base.amended(
            title=now.title, ladders={**sheet.base.ladders, **now.ladders}, orders=now.orders
        )
    view.change(sheet.draft)
    if not view.bench.problems:
        sheet.made, sheet.problems = view.draft, ()
        view.bench.sheets[view.example] = view.bench.sheets.pop(name)
    else:
        sheet.problems, view.bench.problems = view.bench.problems, ()


def _edit(view: View, edit: dict[str, Any]) -> None:
    sheet = _sheet(view)
    try:
        if edit["how"] == "paste":
            sheet.paste(edit["row"], edit["column"], edit["text"])
        elif edit["how"] == "type":
            sheet.put(edit["row"], edit["column"], [[edit["text"]]])
        elif 0 < edit["row"] < len(sheet.rows):
            del sheet.rows[edit["row"]]
    except rv.RoughvizError as error:
        sheet.problems = remarks_of(error)
    else:
        _read(view, sheet)


def cells(view: View) -> None:
    sheet = _sheet(view)

    def take(offer: Offer) -> None:
        sheet.taken.append(offer)
        _read(view, sheet)

    st.caption("The first row names the columns. A cell is 7, high or {6, 7, 7}. Type or paste, and the table grows.")
    top, left = min(sheet.corner[0], len(sheet.rows)), min(sheet.corner[1], len(sheet.rows[0]))
    rows = {row: sheet.rows[row] for row in (0, *range(len(sheet.rows))[top : top + _ROWS])}
    if top + _ROWS >= len(sheet.rows):
        rows[len(sheet.rows)] = [""] * len(sheet.rows[0])
    shown = {row: [*map(str, cells), ""][left : left + _COLUMNS] for row, cells in rows.items()}
    grid("cells", dict(shown), partial(_edit, view), left)
    with st.container(horizontal=True):
        if len(sheet.rows) > _ROWS:
            binding = bound("top-row", top, lambda row: setattr(sheet, "corner", (row, left)))
            st.number_input("Show from row", 1, step=_ROWS, width=170, **binding)
        if len(sheet.rows[0]) >= _COLUMNS:
            binding = bound("left-column", left + 1, lambda column: setattr(sheet, "corner", (top, column - 1)))
            st.number_input("Show from column", 1, step=_COLUMNS, width=170, **binding)
    with_buttons(sheet.problems, "error", take)
    if sheet.problems:
        say("What you typed is kept. Until it can be read, the other pages show the table as it was.", "small")
    else:
        with_buttons(view.draft.proposals, "warning", take)
        say(" ".join([f"Read {view.system.summary}.", *(remark.text for remark in view.draft.remarks)]), "small")
