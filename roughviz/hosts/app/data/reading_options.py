"""Where a table comes from, what the reader says of it, and the options that no click on it can give."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from roughviz.hosts.app import widgets
from roughviz.hosts.app.controls import MOST_OPTIONS
from roughviz.hosts.app.session import for_later
from roughviz.hosts.app.sidebar import open_file, upload_box
from roughviz.hosts.app.text import say
from roughviz.scenes.commands import correct
from roughviz.scenes.pieces import Tone
from roughviz.scenes.sheet import BLANK
from roughviz.scenes.view import View
from roughviz.tables.editing.draft import Draft
from roughviz.tables.formats.file import File
from roughviz.tables.formats.workbook import is_workbook, sheet_names
from roughviz.tables.options import OPTIONS, Options
from roughviz.tables.remarks import Offer, Remark
from roughviz.text.errors import RoughvizError
from roughviz.text.language import Text, tr
from roughviz.text.words import sentences

_MOST_REMARKS = 6


def sources(view: View) -> None:
    def pasted() -> None:
        file = File(tr("pasted"), st.session_state.pasted.encode(errors="replace"))
        open_file(view, file, Options(encoding="utf-8"))

    def blank() -> None:
        open_file(view, BLANK)
        view.tab = "cells"

    upload, other = st.columns([3, 2], vertical_alignment="bottom")
    with upload:
        upload_box(view, "page")
    with other, st.container(horizontal=True):
        with st.popover(tr("Paste a table"), key=f"paste-{view.bench.version}"), st.form("paste", border=False):
            st.text_area(tr("Cells copied from a spreadsheet, or CSV text"), key="pasted", height=180, width=420)
            st.form_submit_button(tr("Read it"), on_click=for_later(pasted))
        widgets.button("blank", tr("Start a blank table"), blank)


def with_buttons(remarks: Sequence[Remark], tone: Tone, take: Callable[[Offer], None]) -> None:
    """Each offer is a button, beside what it would give. Its label is the reader's own text, and never a user's."""
    for position, remark in enumerate(remarks[:_MOST_REMARKS]):
        buttons = [
            partial(widgets.button, f"offer-{tone}-{position}-{number}", offer.label, partial(take, offer))
            for number, offer in enumerate(remark.offers)
        ]
        outcomes = [str(offer.outcome) for offer in remark.offers if offer.outcome]
        if len(outcomes) > 1:
            say(remark.text, tone)
            for place, button, offer in zip(st.columns(len(buttons)), buttons, remark.offers, strict=True):
                with place, st.container(gap="xxsmall"):
                    button()
                    say(offer.outcome, "small")
        else:
            with st.container(horizontal=True, vertical_alignment="center", wrap=len(buttons) > 3):
                say(sentences(remark.text, *outcomes), tone)
                for button in buttons:
                    button()


def _give(view: View, draft: Draft, field: str, value: Any) -> None:
    """An empty value gives the option its default."""
    correct(view, draft, replace(draft.options, **{field: value or getattr(Options(), field)}))


def typed_texts(view: View, draft: Draft, field: str, name: str, choices: Sequence[str] = (), **look: Any) -> None:
    """The control of an option that takes several texts."""
    option = OPTIONS[field]
    now = getattr(draft.options, field) or ()
    offered = [*option.choices, *choices]
    if option.empty:
        offered.insert(0, "")

    widgets.several(
        name,
        str(option.label),
        list(dict.fromkeys([*now, *offered])),
        now,
        lambda texts: _give(view, draft, field, tuple(texts)),
        str(option.unset),
        format_func=widgets.naming_the_empty(str(option.empty or "")),
        accept_new_options=True,
        select_all=False,
        **look,
    )


def more_options(view: View, draft: Draft) -> None:
    options = draft.options

    def choose(field: str, titles: Mapping[str, Text] | None = None) -> None:
        option = OPTIONS[field]
        shown = {"": option.unset or "", **(titles or option.choices)}
        now = getattr(options, field) or ""
        shown.setdefault(now, now)
        widgets.select(
            field, str(option.label), shown, now, partial(_give, view, draft, field), label_visibility="visible"
        )

    def typed(field: str, choices: Sequence[str] = ()) -> None:
        typed_texts(view, draft, field, field, choices, label_visibility="visible")

    def switch(field: str) -> None:
        widgets.toggle(field, str(OPTIONS[field].label), getattr(options, field), partial(_give, view, draft, field))

    with st.container(horizontal=True):
        if isinstance(draft.source, File) and is_workbook(draft.source.data):
            choose("sheet", widgets.as_they_are(_sheets(draft.source)))
        elif isinstance(draft.source, File):
            choose("encoding")
            choose("separator")
        choose("decimal")
        typed("missing")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        typed("pool")
        typed("counts")
        typed("objects")
    with st.container(horizontal=True):
        switch("fill_down")
        switch("rater_rows")
        if options.rater_rows:
            switch("object_first")
    with suppress(RoughvizError), st.container(horizontal=True):
        typed("decision", draft.attribute_names[:MOST_OPTIONS])
        choose("consensus")
        _leave_out(view, draft)
        if options.without_raters or draft.system.raters:
            typed("without_raters", () if draft.problems else draft.system.raters[:MOST_OPTIONS])


def _sheets(file: File) -> list[str]:
    """Remembered for the session's last workbook, as listing them reads it all."""
    if st.session_state.get("sheets", (None,))[0] is not file.data:
        st.session_state.sheets = (file.data, [])
        with suppress(RoughvizError):
            st.session_state.sheets = (file.data, sheet_names(file.data))
    return list(st.session_state.sheets[1])


def _leave_out(view: View, draft: Draft) -> None:
    option = OPTIONS["leave_out"]
    table = draft.table
    now = draft.options.leave_out
    column = st.selectbox(
        str(option.label),
        list(dict.fromkeys([*now, *table.columns])),
        format_func=widgets.naming_the_empty(str(option.empty)),
        key=f"by-{view.example}-{view.bench.version}",
    )
    left_out = now.get(column, ())
    values = table.distinct(table.resolve(column))[1][:MOST_OPTIONS] if column else []

    def apply(chosen: list[str]) -> None:
        by_column = {**now, column: tuple(chosen)}
        _give(view, draft, "leave_out", {name: held for name, held in by_column.items() if held})

    widgets.several(
        "leave-out",
        tr("Values to leave out"),
        list(dict.fromkeys([*left_out, *values])),
        left_out,
        apply,
        str(option.unset),
        label_visibility="visible",
        select_all=False,
    )
