"""A table's cells, to type in."""

from collections.abc import Callable
from dataclasses import dataclass
from uuid import uuid4

import pandas as pd
import streamlit as st

from roughviz.io.draft import Draft
from roughviz.io.options import remark
from roughviz.ui.view import View

_ROWS_AT_ONCE = 200


@dataclass
class _Editing:
    key: str
    base: Draft
    made: Draft
    """What the edits so far have made of `base`."""
    start: int
    typed: list[list[str]] | None = None


def edit(view: View, change: Callable[[], Draft]) -> None:
    """Make a change to the system on show, which thereby becomes the visitor's own."""
    view.change(lambda bench: bench.attempt(change), new=view.bench.waiting is not None)


def cells(view: View, draft: Draft) -> None:
    table, start = draft.table, 0
    if len(table) > _ROWS_AT_ONCE:
        start = (
            st.number_input(f"{_ROWS_AT_ONCE} rows at a time, from row", 1, len(table), step=_ROWS_AT_ONCE, width=240)
            - 1
        )
    st.caption(
        "The first row names the columns, and the last column is free for a new one. A cell is 7, high or {6, 7, 7}."
    )
    # Each edit applies at once. The editor keeps the rows that it started from, so that it keeps the focus too.
    session = st.session_state.get("editing")
    if not session or (session.made, session.start) != (draft, start) or session.key not in st.session_state:
        session = st.session_state.editing = _Editing(f"cells-{uuid4().hex}", draft, draft, start)
    base, stop = session.base.table, start + _ROWS_AT_ONCE
    rows = [[*row, ""] for row in (base.header, *base.rows(start, stop))]
    shown = pd.DataFrame([list(map(str, row)) for row in rows], dtype="string")
    shown.columns = pd.Index([str(number) for number in range(1, shown.shape[1] + 1)])
    edited = st.data_editor(shown, num_rows="dynamic", hide_index=True, height=380, placeholder="", key=session.key)
    typed = edited.fillna("").astype(str).to_numpy().tolist()
    if typed == (session.typed or shown.to_numpy().tolist()):
        return
    session.typed = typed
    if 0 not in edited.index:
        view.bench.problems = (remark("The first row names the columns, so it cannot be deleted."),)
    else:
        before, after = ([[*row, ""] for row in part] for part in (base.rows(0, start), base.rows(stop)))
        # A cell that is as it was keeps its type.
        now = [
            [old if str(old) == text else text for old, text in zip(rows[row], texts, strict=True)]
            if row in shown.index
            else texts
            for row, texts in zip(edited.index, typed, strict=True)
        ]
        edit(view, lambda: session.base.with_cells(typed[0], [*before, *now[1:], *after]))
        session.made = view.bench.waiting or view.draft
    st.rerun()
