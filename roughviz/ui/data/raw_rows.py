"""A file's rows as they stand, coloured by the plan. A click on a row or a column corrects the plan."""

from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from typing import TypeVar

import numpy as np
import streamlit as st

from roughviz.io.aside import rows_set_aside
from roughviz.io.draft import Draft
from roughviz.io.plan import Column, Role, Several
from roughviz.model.errors import RoughvizError
from roughviz.model.words import shortened
from roughviz.ui import relay
from roughviz.ui.component import mount
from roughviz.ui.data import corrections
from roughviz.ui.data.reading_options import correct
from roughviz.ui.text import say
from roughviz.ui.view import View

T = TypeVar("T")
_ROWS, _LAST_ROWS, _COLUMNS = 60, 8, 60
_TYPES = {"": "Any type", "text": "Text", "numbers": "Numbers", "multi": "Several choices"}


def _if_known(stage: Callable[[], T]) -> T | None:
    """The stages of a reading that come before its refusal are still worth showing."""
    try:
        return stage()
    except RoughvizError:
        return None


def actions(view: View, draft: Draft) -> None:
    """What can be done with the row or column that was clicked."""
    grid, table = _if_known(lambda: draft.grid), _if_known(lambda: draft.table)
    kind, _, number = view.picked.partition("-")
    with st.container(horizontal=True, vertical_alignment="center", key="actions"):
        if kind == "line" and grid and int(number) in grid.lines:
            _line_actions(view, draft, int(number))
        elif kind == "column" and table and int(number) in table.places:
            _column_actions(view, draft, table.places.index(int(number)))
        elif grid:
            say("Below is the file. Click a row, or the role above a column, to correct the reading.", "small")


def raw_rows(view: View, draft: Draft, was_read: bool) -> None:
    if not (grid := _if_known(lambda: draft.grid)):
        return
    place, first_line, first_column = st.container(), 0, 0
    with st.container(horizontal=True):
        if len(grid) > _ROWS + _LAST_ROWS:
            first_line = st.number_input("Show from line", 1, int(grid.lines[-1]), step=_ROWS, width=170)
        if (widest := int(np.diff(grid.starts).max())) > _COLUMNS:
            first_column = st.number_input("Show from column", 1, widest, step=_COLUMNS, width=170) - 1
    columns = range(first_column, min(widest, first_column + _COLUMNS))
    with place:
        html = _html(draft, was_read, view.picked, first_line, columns)
        relay.on("raw-rows", partial(setattr, view, "picked"))
        mount("clickable", "raw-rows", {"html": html})


def _line_actions(view: View, draft: Draft, line: int) -> None:
    rows, row = _if_known(lambda: draft.rows), int(np.searchsorted(draft.grid.lines, line))
    if rows and row in rows.aside:
        st.text(str(rows_set_aside(draft.grid, rows.aside[row], [row])))
    else:
        st.text(f"{draft.grid.line_title(line)}:")
    if rows and rows.header == row:
        choices = {"It is data, and there is no header": corrections.with_header(draft.options, None)}
    else:
        is_aside = bool(rows and row in rows.aside)
        choices = {
            "Make it the header": corrections.with_header(draft.options, line),
            "Bring it back" if is_aside else "Set it aside": corrections.with_line(draft.options, line, is_aside),
        }
    for label, options in choices.items():
        st.button(label, f"line-{label}", on_click=correct, args=(view, draft, options))


def _column_actions(view: View, draft: Draft, position: int) -> None:
    name, options, key = draft.table.header[position], draft.options, f"-{view.bench.version}-{position}"
    role = _columns(draft)[position].role

    def change_role() -> None:
        correct(view, draft, corrections.with_role(options, name, st.session_state["role" + key]))

    def change_type() -> None:
        correct(view, draft, corrections.with_type(options, name, st.session_state["type" + key] or None))

    st.text(f"{shortened(name, 14)}:")
    given = role if role in corrections.ROLES else None
    type_ = next((type_ for type_ in corrections.TYPES if name in getattr(options, type_)), "")
    roles = {role: role.capitalize() for role in corrections.ROLES}
    _one_of("Role", roles, given, "role" + key, change_role)
    _one_of("Type", _TYPES, type_, "type" + key, change_type)


def _one_of(label: str, titles: Mapping[T, str], now: T | None, key: str, then: Callable[[], None]) -> None:
    st.segmented_control(
        label,
        list(titles),
        default=now,
        format_func=titles.__getitem__,
        key=key,
        on_change=then,
        required=True,
        label_visibility="collapsed",
    )


def _columns(draft: Draft) -> tuple[Column, ...]:
    """Where the roles were refused, those that the user has given so far."""
    if roles := _if_known(lambda: draft.roles):
        return roles.columns
    return tuple(Column(corrections.role_given(draft.options, name)) for name in draft.table.header)


def _caption(draft: Draft, column: Column, was_read: bool) -> str:
    type_ = draft.plan.types.get(column.attribute) if was_read else None
    if column.rated:
        return f"{column.attribute} of {column.rated}"
    if column.role is Role.COUNTS:
        return f"count of {column.counted}"
    if type_ and (type_.text or type_.several is not Several.IN_BRACES):
        return f"{column.role}: {'text' if type_.text else 'several values'}"
    return column.role


def _html(draft: Draft, was_read: bool, picked: str, first_line: int, shown_columns: range) -> str:
    grid, rows, table = draft.grid, _if_known(lambda: draft.rows), _if_known(lambda: draft.table)
    columns = dict(zip(table.places, _columns(draft), strict=True)) if table else {}
    aside, header = (rows.aside, rows.header) if rows else ({}, None)
    start = int(np.searchsorted(grid.lines, first_line))
    wanted = {
        *range(len(grid))[start : start + _ROWS],
        *range(len(grid))[-_LAST_ROWS:],
        *list(aside)[:_ROWS],
        header or 0,
    }
    unused = set(np.flatnonzero(~np.isin(grid.lines, draft.used_lines)).tolist()) if was_read else set(aside)

    def button(pick: str, label: str, text: str) -> str:
        pressed = "true" if pick == picked else "false"
        attributes = f'data-pick="{pick}" aria-label="{escape(label)}" aria-pressed="{pressed}"'
        return f"<button {attributes}>{escape(text)}</button>"

    def style(place: int) -> str:
        return columns[place].role.name.lower() if place in columns else "aside" if table else "attribute"

    def cell(text: str, of_column: str, of_row: str) -> str:
        shown = shortened(text, 12 if "aside" in (of_column, of_row) else 32)
        return f'<td class="{of_column}" title="{escape(shortened(text, 300))}">{escape(shown)}</td>'

    def line(row: int) -> str:
        number, texts = int(grid.lines[row]), grid.texts(row)
        kind = "header" if row == header else "aside" if row in unused else "data"
        why = "header" if row == header else "set aside" if row in unused else ""
        cells = (cell(texts[place], style(place), kind) for place in shown_columns if place < len(texts))
        gap = "" if row - 1 in wanted or not row else '<tr class="gap"><td>⋮</td></tr>'
        start = button(f"line-{number}", str(grid.line_title(number)), f"{number or ''} {why}")
        return f'{gap}<tr class="{kind}"><th>{start}</th>{"".join(cells)}</tr>'

    def head(place: int) -> str:
        if not table or place not in columns:
            return f'<th class="{style(place)}"></th>'
        name, caption = table.header[table.places.index(place)], _caption(draft, columns[place], was_read)
        return f'<th class="{style(place)}">{button(f"column-{place}", f"Column {name}", caption)}</th>'

    heads, body = "".join(map(head, shown_columns)), "".join(map(line, sorted(wanted)))
    return f'<table aria-label="The file"><thead><tr><th></th>{heads}</tr></thead><tbody>{body}</tbody></table>'
