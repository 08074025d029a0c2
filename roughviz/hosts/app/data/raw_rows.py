"""A file's rows as they stand, coloured by the plan. A click on a row or a column corrects the plan."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import TypeVar

import numpy as np
import streamlit as st

from roughviz.hosts.app import relay, widgets
from roughviz.hosts.app.component import mount
from roughviz.hosts.app.data import corrections
from roughviz.hosts.app.data.column_grid import column_grid
from roughviz.hosts.app.data.corrections import ROLES
from roughviz.hosts.app.data.reading_options import typed_texts
from roughviz.hosts.app.text import say
from roughviz.scenes.commands import correct
from roughviz.scenes.view import View
from roughviz.tables.editing.draft import Draft
from roughviz.tables.options import OPTIONS
from roughviz.tables.reading.aside import rows_set_aside
from roughviz.tables.reading.plan import Column, Role, Several
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr
from roughviz.text.words import shortened

T = TypeVar("T")
_GRID_IS_OPEN = "column-grid"
_ROWS = 60
_LAST_ROWS = 8
_COLUMNS = 60
_TYPES = {"": later("Any type")} | {name: OPTIONS[name].label for name in corrections.TYPES}
_CAPTIONS = {
    Role.ATTRIBUTE: later("attribute"),
    Role.ID: later("id"),
    Role.RATER: later("rater"),
    Role.DECISION: later("decision"),
    Role.ASIDE: later("set aside"),
    Role.NAMES: later("attribute names"),
    Role.VALUES: later("values"),
}


def _if_known(stage: Callable[[], T]) -> T | None:
    """The stages of a reading that come before its refusal are still worth showing."""
    try:
        return stage()
    except RoughvizError:
        return None


def actions(view: View, draft: Draft) -> None:
    """What can be done with the row or column that was clicked."""
    grid = _if_known(lambda: draft.grid)
    table = _if_known(lambda: draft.table)
    kind, _, number = view.picked.partition("-")
    with st.container(horizontal=True, vertical_alignment="center", key="actions"):
        if table:
            st.toggle(str(OPTIONS["columns"].label), key=_GRID_IS_OPEN)
        if table and st.session_state.get(_GRID_IS_OPEN):
            typed_texts(view, draft, "objects", "grid-objects", width="stretch")
        elif kind == "line" and grid and int(number) in grid.lines:
            _line_actions(view, draft, int(number))
        elif kind == "column" and table and int(number) in table.places:
            _column_actions(view, draft, table.places.index(int(number)))
        elif grid:
            say(tr("Below is the file. Click a row, or the role above a column, to correct the reading."), "small")


def raw_rows(view: View, draft: Draft, was_read: bool) -> None:
    if not (grid := _if_known(lambda: draft.grid)):
        return
    if st.session_state.get(_GRID_IS_OPEN) and _if_known(lambda: draft.table):
        column_grid(view, draft)
        return
    place = st.container()
    first_line = 0
    first_column = 0
    with st.container(horizontal=True):
        if len(grid) > _ROWS + _LAST_ROWS:
            first_line = widgets.show_from("line", tr("Show from line"), int(grid.lines[-1]), _ROWS)
        if (widest := int(np.diff(grid.starts).max())) > _COLUMNS:
            first_column = widgets.show_from("raw-column", tr("Show from column"), widest, _COLUMNS) - 1
    columns = range(first_column, min(widest, first_column + _COLUMNS))
    with place:
        html = _html(draft, was_read, view.picked, first_line, columns)
        relay.on("raw-rows", partial(setattr, view, "picked"))
        mount("clickable", "raw-rows", {"html": html})


def _line_actions(view: View, draft: Draft, line: int) -> None:
    rows = _if_known(lambda: draft.rows)
    row = int(np.searchsorted(draft.grid.lines, line))
    why_aside = rows.aside.get(row) if rows else None
    if why_aside:
        st.text(str(rows_set_aside(draft.grid, why_aside, [row])))
    else:
        st.text(f"{draft.grid.line_title(line)}:")
    if rows and rows.header == row:
        choices = {"header": corrections.with_header(draft.options, None)}
    else:
        choices = {"header_line": corrections.with_header(draft.options, line)}
        name = "bring_back" if why_aside else "set_aside"
        choices[name] = corrections.with_line(draft.options, line, is_data=bool(why_aside))
    for name, options in choices.items():
        widgets.button(f"line-{name}", OPTIONS[name].label, partial(correct, view, draft, options))


def _column_actions(view: View, draft: Draft, position: int) -> None:
    name = draft.table.header[position]
    options = draft.options

    def change_role(role: Role) -> None:
        correct(view, draft, corrections.with_role(draft, position, role))

    def change_type(type_: str) -> None:
        correct(view, draft, corrections.with_type(options, name, type_ or None))

    st.text(f"{shortened(name, 14)}:")
    role = corrections.columns_of(draft)[position].role
    widgets.segments(f"role-{position}", tr("Role"), ROLES, role if role in ROLES else None, change_role)
    given = [type_ for type_ in corrections.TYPES if name in getattr(options, type_)]
    widgets.segments(f"type-{position}", tr("Type"), _TYPES, given[0] if given else "", change_type)
    if role is Role.RATER:
        say(tr("With another role for this column, the system no longer knows who gave each rating."), "small")


def _caption(draft: Draft, column: Column, was_read: bool) -> str:
    type_ = draft.reading.types.get(column.attribute) if was_read else None
    if column.rated:
        return tr("{attribute} of {object}", attribute=column.attribute, object=column.rated)
    if column.role is Role.COUNTS:
        return tr("count of {value}", value=column.counted)
    role = _CAPTIONS[column.role]
    if type_ and type_.text:
        return tr("{role}: text", role=role)
    if type_ and type_.several is not Several.IN_BRACES:
        return tr("{role}: several values", role=role)
    return str(role)


def _html(draft: Draft, was_read: bool, picked: str, first_line: int, shown_columns: range) -> str:
    grid = draft.grid
    rows = _if_known(lambda: draft.rows)
    table = _if_known(lambda: draft.table)
    columns = dict(zip(table.places, corrections.columns_of(draft), strict=True)) if table else {}
    aside = rows.aside if rows else {}
    header = rows.header if rows else None
    start = int(np.searchsorted(grid.lines, first_line))
    wanted = {
        *range(len(grid))[start : start + _ROWS],
        *range(len(grid))[-_LAST_ROWS:],
        *list(aside)[:_ROWS],
        header or 0,
    }
    unused = set(np.flatnonzero(~np.isin(grid.lines, draft.used_lines)).tolist()) if was_read else set(aside)
    captions = {"header": tr("header"), "aside": tr("set aside"), "data": ""}

    def button(pick: str, label: str, text: str) -> str:
        pressed = "true" if pick == picked else "false"
        attributes = f'data-pick="{pick}" aria-label="{escape(label)}" aria-pressed="{pressed}"'
        return f"<button {attributes}>{escape(text)}</button>"

    def column_style(place: int) -> str:
        if place in columns:
            return columns[place].role.name.lower()
        return "aside" if table else "attribute"

    def cell(text: str, of_column: str, of_row: str) -> str:
        shown = shortened(text, 12 if "aside" in (of_column, of_row) else 32)
        return f'<td class="{of_column}" title="{escape(shortened(text, 300))}">{escape(shown)}</td>'

    def line(row: int) -> str:
        number = int(grid.lines[row])
        texts = grid.texts(row)
        style = "aside" if row in unused else "data"
        if row == header:
            style = "header"
        cells = (cell(texts[place], column_style(place), style) for place in shown_columns if place < len(texts))
        gap = "" if row - 1 in wanted or not row else '<tr class="gap"><td>⋮</td></tr>'
        start = button(f"line-{number}", str(grid.line_title(number)), f"{number or ''} {captions[style]}")
        return f'{gap}<tr class="{style}"><th>{start}</th>{"".join(cells)}</tr>'

    def head(place: int) -> str:
        content = ""
        if table and place in columns:
            label = tr("Column {name}", name=table.header[table.places.index(place)])
            content = button(f"column-{place}", label, _caption(draft, columns[place], was_read))
        return f'<th class="{column_style(place)}">{content}</th>'

    heads = "".join(map(head, shown_columns))
    body = "".join(map(line, sorted(wanted)))
    name = escape(tr("The file"))
    return f'<table aria-label="{name}"><thead><tr><th></th>{heads}</tr></thead><tbody>{body}</tbody></table>'
