"""Cells to type or paste into."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import streamlit as st

import roughviz as rv
from roughviz.io.remarks import Offer, remarks_of
from roughviz.model.language import tr
from roughviz.model.words import sentences
from roughviz.scenes.sheet import Sheet
from roughviz.scenes.view import View
from roughviz.ui import relay, widgets
from roughviz.ui.component import mount
from roughviz.ui.data.reading_options import with_buttons
from roughviz.ui.text import say

_ROWS = 100
_COLUMNS = 30


def grid(
    key: str,
    cells: dict[int, Sequence[str]],
    edited: Callable[[dict[str, Any]], None],
    left: int = 0,
    fixed: bool = False,
) -> None:
    """Rows by their number, of which 0 is the header. With `fixed`, only the last column of the others is open."""
    relay.on(key, edited)
    words = {  # the script fills the blanks, cell by cell
        "cell": tr("Row {row}, column {column}", row="{row}", column="{column}"),
        "header": tr("Header, column {column}", column="{column}"),
        "remove": tr("Delete row {row}", row="{row}"),
    }
    done = relay.relay().done
    mount("grid", key, {"rows": list(cells.items()), "left": left, "fixed": fixed, "done": done, "words": words})


def _sheet(view: View) -> Sheet:
    sheet = view.bench.sheets.get(view.example)
    if sheet is None or sheet.made.table is not view.draft.table:
        sheet = view.bench.sheets[view.example] = Sheet.of(view.draft)
    return sheet


def _read(view: View, sheet: Sheet) -> None:
    """The sheet's table, with the name and scales that the system has now."""
    name = view.example
    now = view.draft
    if now is not sheet.made:
        sheet.base = sheet.base.amended(
            title=now.title, ladders={**sheet.base.ladders, **now.ladders}, orders=now.orders
        )
    view.change(sheet.draft)
    if not view.bench.problems:
        sheet.made = view.draft
        sheet.problems = ()
        view.bench.sheets[view.example] = view.bench.sheets.pop(name)
    else:
        sheet.problems = view.bench.problems
        view.bench.problems = ()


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

    def show_from_row(row: int) -> None:
        sheet.corner = (row, left)

    def show_from_column(column: int) -> None:
        sheet.corner = (top, column - 1)

    hint = tr("The first row names the columns. A cell is 7, high or {{6, 7, 7}}. Type or paste, and the table grows.")
    st.caption(hint)
    top = min(sheet.corner[0], len(sheet.rows))
    left = min(sheet.corner[1], len(sheet.rows[0]))
    rows = {row: sheet.rows[row] for row in (0, *range(len(sheet.rows))[top : top + _ROWS])}
    if top + _ROWS >= len(sheet.rows):
        rows[len(sheet.rows)] = [""] * len(sheet.rows[0])
    shown = {row: [*map(str, cells), ""][left : left + _COLUMNS] for row, cells in rows.items()}
    grid("cells", dict(shown), partial(_edit, view), left)
    with st.container(horizontal=True):
        if len(sheet.rows) > _ROWS:
            widgets.number("top-row", tr("Show from row"), top, show_from_row, min_value=1, step=_ROWS, width=170)
        if len(sheet.rows[0]) >= _COLUMNS:
            label = tr("Show from column")
            widgets.number("left-column", label, left + 1, show_from_column, min_value=1, step=_COLUMNS, width=170)
    with_buttons(sheet.problems, "error", take)
    if sheet.problems:
        say(tr("What you typed is kept. Until it can be read, the other pages show the table as it was."), "small")
    else:
        with_buttons(view.draft.proposals, "warning", take)
        remarks = [remark.text for remark in view.draft.remarks]
        say(sentences(tr("Read {summary}.", summary=view.system.summary), *remarks), "small")
