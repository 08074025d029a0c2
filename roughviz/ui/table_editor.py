"""The Data page's first half: where the table comes from, how it was read, and its cells."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from uuid import uuid4

import pandas as pd
import streamlit as st

from roughviz.io.draft import Draft, File
from roughviz.io.hints import Hint, ambiguity_hints
from roughviz.io.workbook import is_workbook, sheet_names
from roughviz.model.errors import RoughvizError
from roughviz.ui.controls import MOST_OPTIONS
from roughviz.ui.sidebar import upload_box
from roughviz.ui.text import say
from roughviz.ui.view import View

_BLANK = "U,a1,a2,a3\nx1,,,\nx2,,,\nx3,,,\nx4,,,\n"
_ENCODINGS = ("utf-8", "utf-16", "gb18030", "big5", "cp1252", "cp1250", "cp1251", "shift_jis")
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


def _open(view: View, file: File, like: Draft | None = None) -> None:
    view.change(lambda bench: bench.open(file, like), new=like is None)


def sources(view: View) -> None:
    def pasted() -> None:
        _open(view, File("pasted", st.session_state.pasted.encode(errors="replace"), encoding="utf-8"))

    def blank() -> None:
        _open(view, File("new table", _BLANK.encode()))
        view.tab = "cells"

    upload, other = st.columns([3, 2], vertical_alignment="bottom")
    with upload:
        upload_box(view, "page")
    with other, st.container(horizontal=True):
        with st.popover("Paste a table", key=f"paste-{view.bench.version}"), st.form("paste", border=False):
            st.text_area("Cells copied from a spreadsheet, or CSV text", key="pasted", height=180, width=420)
            st.form_submit_button("Read it", on_click=pasted)
        st.button("Start a blank table", on_click=blank)


def hints(view: View, draft: Draft) -> None:
    found: tuple[Hint, ...] = ambiguity_hints(draft.table, draft.roles) if draft is view.bench.waiting else draft.hints
    for position, hint in enumerate(found[:8]):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            say(hint.text, "warning")
            st.button(
                hint.action, f"hint-{position}", on_click=edit, args=(view, partial(replace, draft, roles=hint.roles))
            )


def file_options(view: View, file: File, like: Draft | None) -> None:
    """Sheet or encoding, and header. A change reads the file again."""

    def choose(label: str, field: str, options: dict[str, object]) -> None:
        key = f"{field}-{view.bench.version}"
        index = list(options.values()).index(getattr(file, field)) if getattr(file, field) in options.values() else 0

        def reopen() -> None:
            _open(view, replace(file, **{field: options[st.session_state[key]]}), like)  # type: ignore[arg-type]

        st.selectbox(label, options, index, key=key, on_change=reopen)

    with st.container(horizontal=True):
        if not is_workbook(file.data):
            choose("Encoding", "encoding", {"detect": None} | {name: name for name in _ENCODINGS})
        elif sheets := _sheets(file):
            choose("Sheet", "sheet", {"the first table": None} | {name: name for name in sheets})
        choose("Header", "header", {"detect": None, "the first row": True, "none": False})


def _sheets(file: File) -> list[str]:
    """Kept for the session's last workbook, as listing them reads it all."""
    if st.session_state.get("sheets", (None,))[0] is not file.data:
        try:
            st.session_state.sheets = (file.data, sheet_names(file.data))
        except RoughvizError:
            st.session_state.sheets = (file.data, [])
    return list(st.session_state.sheets[1])


def roles(view: View, draft: Draft) -> None:
    table, key = draft.table, f"-{view.example}-{view.bench.version}"
    now = draft.roles if draft is view.bench.waiting else draft.reading.roles
    columns = table.columns

    def apply() -> None:
        given = {name: st.session_state[name + key] for name in ("id", "decision", "ignore", "pool", "missing")}
        marks = None if not given["missing"] else tuple(mark for mark in given["missing"] if mark != "only empty cells")
        changed = replace(now, id=given["id"] or "", decision=given["decision"], missing=marks)
        changed = replace(changed, ignore=tuple(given["ignore"]), pool=tuple(given["pool"]))
        edit(view, lambda: replace(draft, roles=changed))

    with st.form("roles" + key, border=False):
        first, second = st.columns(2)
        for place, label, name, value in (
            (first, "Id (its rows are pooled)", "id", now.id),
            (second, "Decision", "decision", now.decision),
        ):
            st.session_state.setdefault(name + key, value or None)
            place.selectbox(label, columns, None, key=name + key, placeholder="none")
        st.multiselect("Ignore", columns, now.ignore, key="ignore" + key, placeholder="no column")
        first, second = st.columns(2)
        typed = {"accept_new_options": True, "select_all": False}
        first.multiselect(
            "Pool columns that start with", now.pool, now.pool, key="pool" + key, placeholder="type a start", **typed
        )  # type: ignore[call-overload]
        marks = [] if now.missing is None else [mark for mark in now.missing if mark] or ["only empty cells"]
        offered = list(dict.fromkeys([*marks, "only empty cells", "*", "?", "NA", "-"]))
        second.multiselect(
            "Marks of a missing value", offered, marks, key="missing" + key, placeholder="the usual ones", **typed
        )  # type: ignore[call-overload]
        st.form_submit_button("Apply the roles", on_click=apply, type="primary")


def leave_out(view: View, draft: Draft) -> None:
    table, key, now = draft.table, f"-{view.example}-{view.bench.version}", draft.roles.leave_out
    first, second = st.columns(2)
    options = [*table.columns, ""] if "" in now else table.columns
    start = options.index(next(iter(now), options[0]))
    column = first.selectbox(
        "Leave out rows by", options, start, format_func=lambda name: name or "object", key="by" + key
    )
    values = list(dict.fromkeys([*now.get(column, ()), *(table.distinct(column)[1][:MOST_OPTIONS] if column else [])]))

    def apply() -> None:
        chosen = now | {column: tuple(st.session_state[f"out-{column}{key}"])}
        edit(view, lambda: replace(draft, roles=replace(draft.roles, leave_out={c: v for c, v in chosen.items() if v})))

    second.multiselect(
        "where it holds",
        values,
        now.get(column, ()),
        key=f"out-{column}{key}",
        on_change=apply,
        placeholder="no rows",
        select_all=False,
    )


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
    shown = pd.DataFrame([[*row, ""] for row in (base.header, *base.rows(start, stop))], dtype="string")
    shown.columns = pd.Index([str(number) for number in range(1, shown.shape[1] + 1)])
    edited = st.data_editor(shown, num_rows="dynamic", hide_index=True, height=380, placeholder="", key=session.key)
    typed = edited.fillna("").astype(str).to_numpy().tolist()
    if typed == (session.typed or shown.to_numpy().tolist()):
        return
    session.typed = typed
    if 0 not in edited.index:
        view.bench.problem = "The first row names the columns, so it cannot be deleted."
    else:
        before, after = ([[*row, ""] for row in part] for part in (base.rows(0, start), base.rows(stop)))
        edit(view, lambda: session.base.with_cells(typed[0], [*before, *typed[1:], *after]))
        session.made = view.bench.waiting or view.draft
    st.rerun()
