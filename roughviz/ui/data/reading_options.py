"""Where a table comes from, what the reader says of it, and the options that no click on it can give."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import streamlit as st

from roughviz.io.draft import Draft
from roughviz.io.formats.file import File
from roughviz.io.formats.workbook import is_workbook, sheet_names
from roughviz.io.options import CONSENSUS, SEPARATORS, Options
from roughviz.io.remarks import Offer, Remark
from roughviz.model.errors import RoughvizError
from roughviz.ui.controls import MOST_OPTIONS
from roughviz.ui.sheet import BLANK
from roughviz.ui.sidebar import open_file, upload_box
from roughviz.ui.text import Tone, say
from roughviz.ui.view import View

_ENCODINGS = ("utf-8", "utf-16", "gb18030", "big5", "cp1252", "cp1250", "cp1251", "shift_jis")
_MOST_REMARKS = 6


def correct(view: View, draft: Draft, options: Options) -> None:
    is_new = draft is view.bench.waiting and view.bench.waiting_is_new
    view.change(lambda: draft.with_options(options), new=is_new, wait=True)


def sources(view: View) -> None:
    def pasted() -> None:
        open_file(view, File("pasted", st.session_state.pasted.encode(errors="replace")), Options(encoding="utf-8"))

    def blank() -> None:
        open_file(view, BLANK)
        view.tab = "cells"

    upload, other = st.columns([3, 2], vertical_alignment="center")
    with upload:
        upload_box(view, "page")
    with other, st.container(horizontal=True):
        with st.popover("Paste a table", key=f"paste-{view.bench.version}"), st.form("paste", border=False):
            st.text_area("Cells copied from a spreadsheet, or CSV text", key="pasted", height=180, width=420)
            st.form_submit_button("Read it", on_click=pasted)
        st.button("Start a blank table", on_click=blank)


def with_buttons(remarks: Sequence[Remark], tone: Tone, take: Callable[[Offer], None]) -> None:
    """Each offer is a button. Its label is the reader's own text, and never a user's."""
    for position, remark in enumerate(remarks[:_MOST_REMARKS]):
        with st.container(horizontal=True, vertical_alignment="center", wrap=len(remark.offers) > 3):
            say(remark.text, tone)
            for number, offer in enumerate(remark.offers):
                st.button(offer.label, f"offer-{tone}-{position}-{number}", on_click=take, args=(offer,))


def more_options(view: View, draft: Draft) -> None:
    options = draft.options

    def bound(field: str, convert: Callable[[Any], Any] = lambda value: value) -> dict[str, Any]:
        key = f"{field}-{view.example}-{view.bench.version}"

        def apply() -> None:
            correct(view, draft, replace(options, **{field: convert(st.session_state[key])}))

        return {"key": key, "on_change": apply}

    def choose(label: str, field: str, titles: Mapping[Any, str], usual: str = "guess") -> None:
        shown, now = {"": usual, **titles}, getattr(options, field)
        index = list(shown).index(now) if now in shown else 0
        st.selectbox(label, shown, index, format_func=shown.__getitem__, **bound(field, lambda value: value or None))

    def typed(label: str, field: str, offered: Sequence[str], usual: str, for_empty: str) -> None:
        now = list(getattr(options, field) or ())
        convert = (lambda texts: tuple(texts) or None) if field == "missing" else tuple
        st.multiselect(
            label,
            list(dict.fromkeys([*now, *offered])),
            now,
            format_func=lambda text: text or for_empty,
            placeholder=usual,
            accept_new_options=True,
            select_all=False,
            **bound(field, convert),
        )

    with st.container(horizontal=True):
        if isinstance(draft.source, File) and is_workbook(draft.source.data):
            choose("Sheet", "sheet", {name: name for name in _sheets(draft.source)}, "the first table")
        elif isinstance(draft.source, File):
            choose("Encoding", "encoding", {name: name for name in _ENCODINGS})
            choose("Cells are separated by", "separator", {mark: str(label) for mark, label in SEPARATORS.items()})
        choose("Decimal mark", "decimal", {".": "point, as in 7.5", ",": "comma, as in 7,5"})
        typed("Marks of a missing value", "missing", ["", "*", "?", "NA", "-"], "the usual ones", "only empty cells")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        typed("Pool the columns that start with", "pool", [], "type a start", "")
        typed("Counts are in the columns that start with", "counts", [""], "type a start", "all columns")
        st.toggle("A blank id is the one above", options.fill_down, **bound("fill_down"))
        st.toggle("Each row is a rater", options.rater_rows, **bound("rater_rows"))
        if options.rater_rows:
            st.toggle("The object comes first, as in A_sweet", options.object_first, **bound("object_first"))
    with suppress(RoughvizError), st.container(horizontal=True):
        choose(
            "Decision", "decision", {name: name for name in draft.attribute_names[:MOST_OPTIONS]}, "as the file says"
        )
        choose("Where its raters disagree", "consensus", {way: f"take the {way}" for way in CONSENSUS}, "ask")
        _leave_out(view, draft)


def _sheets(file: File) -> list[str]:
    """Remembered for the session's last workbook, as listing them reads it all."""
    if st.session_state.get("sheets", (None,))[0] is not file.data:
        st.session_state.sheets = (file.data, [])
        with suppress(RoughvizError):
            st.session_state.sheets = (file.data, sheet_names(file.data))
    return list(st.session_state.sheets[1])


def _leave_out(view: View, draft: Draft) -> None:
    table, key, now = draft.table, f"-{view.example}-{view.bench.version}", draft.options.leave_out
    options = list(dict.fromkeys([*now, *table.columns]))
    column = st.selectbox("Leave out rows by", options, format_func=lambda name: name or "object", key="by" + key)
    values = [*now.get(column, ()), *(table.distinct(table.resolve(column))[1][:MOST_OPTIONS] if column else [])]

    def apply() -> None:
        chosen = {**now, column: tuple(st.session_state[f"out-{column}{key}"])}
        correct(view, draft, replace(draft.options, leave_out={name: held for name, held in chosen.items() if held}))

    st.multiselect(
        "where it holds",
        list(dict.fromkeys(values)),
        now.get(column, ()),
        key=f"out-{column}{key}",
        on_change=apply,
        placeholder="no rows",
        select_all=False,
    )
