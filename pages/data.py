from functools import partial

import streamlit as st

from roughviz.engine.budget import OutOfTimeError
from roughviz.io.remarks import Offer
from roughviz.io.system_file import dumps
from roughviz.ui import controls, relay
from roughviz.ui.data.cell_editor import cells
from roughviz.ui.data.raw_rows import actions, raw_rows
from roughviz.ui.data.reading_options import correct, more_options, sources, with_buttons
from roughviz.ui.data.scale_editor import scale_editor
from roughviz.ui.page import current_page, system_file_name
from roughviz.ui.text import say
from roughviz.ui.view import bound

page = current_page()
view, bench, system = page.view, page.view.bench, page.system
draft = bench.waiting or view.draft
controls.heading(
    view, "Bring your own data", "Read a table, give its attributes scales, and save both as one system file."
)


def take(offer: Offer) -> None:
    correct(view, draft, offer.applied_to(draft.options))


def system_file() -> str:
    try:
        return dumps(page.analysis.result.with_settings)
    except OutOfTimeError:
        return dumps(system)


def rename(title: str) -> None:
    view.change(lambda: view.draft.amended(title=" ".join(title.split())))


with st.container(horizontal=True, vertical_alignment="center"):
    tab = controls.tabs(view, {"reading": "1. Reading", "cells": "2. Cells", "scales": "3. Scales"})
    st.space("stretch")
    if view.example in bench.own:
        binding = bound("title", system.title, rename)
        st.text_input("Name", max_chars=80, placeholder="Name", label_visibility="collapsed", width=170, **binding)
        st.button("Remove", on_click=view.remove)
    relay.button("Undo", "undo", view.undo, disabled=not bench.earlier)
    st.download_button(
        "Download the system file",
        system_file,
        system_file_name(system),
        "application/toml",
        key="system-file",
        on_click=partial(bench.mark_downloaded, view.example),
    )
if tab == "reading":
    sources(view)
if bench.problems and (tab == "reading" or not bench.waiting):
    with_buttons(bench.problems, "error", take)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        say("Nothing is lost: the system in the sidebar is as it was.", "small")
        st.button("Dismiss", on_click=bench.dismiss)

if tab == "cells":
    with st.container(key="typing"):
        cells(view)
elif tab == "scales":
    scale_editor(page)
else:
    if not bench.waiting:
        with_buttons(draft.proposals, "warning", take)
        say(f"{system.title or 'Read'}: {system.summary}.", "answer")
    actions(view, draft)
    left, right = (st.container(), None) if bench.waiting else st.columns([3, 2], gap="medium")
    with left:
        raw_rows(view, draft, was_read=not bench.waiting)
    if right:
        with right:
            say("This is what was read.", "small")
            table, whole = page.script.call(system.table, rows=20), partial(system.table, quoted=True)
            page.canvas.table(table, "Table", len(system), whole, height=190, look="unbroken compact", of="at scale 1")
            with st.container(height=150, border=False):
                say("\n".join(remark.text for remark in draft.remarks), "small")
    with st.expander("More ways to read it", key="more-options", on_change="rerun") as more:
        if more.open:
            more_options(view, draft)
