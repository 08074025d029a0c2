from dataclasses import replace
from functools import partial

import streamlit as st

from roughviz.io.system_file import dumps
from roughviz.ui import cell_editor, controls
from roughviz.ui.page import current_page, system_file_name
from roughviz.ui.raw_rows import actions, raw_rows
from roughviz.ui.reading_options import more_options, sources, with_buttons
from roughviz.ui.scale_editor import scale_editor
from roughviz.ui.text import say

page = current_page()
view, bench, system = page.view, page.view.bench, page.system
controls.heading(view, "Bring your own data", "Read a table, build scales by eye, and save it all as one system file.")

with controls.row():
    tab = controls.tabs(view, {"reading": "1. Reading", "cells": "2. Cells", "scales": "3. Scales"})
    st.space("stretch")
    st.button("Undo", on_click=view.undo, disabled=not view.earlier)
    st.download_button(
        "Download the system file",
        lambda: dumps(replace(system, alpha=page.alpha)),
        system_file_name(system),
        "application/toml",
        on_click="ignore",
    )
if tab == "reading":
    sources(view)
with_buttons(view, bench.waiting, bench.problems, "error")
if bench.problems:
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        say("Until this is settled, the other pages show the system as it was.", "small")
        st.button("Dismiss", on_click=bench.settle, args=(bench.current,))

draft = bench.waiting or view.draft
if tab == "cells" and not bench.waiting:
    cell_editor.cells(view, draft)
elif tab == "scales" and not bench.waiting:
    scale_editor(page)
else:
    if not bench.waiting:
        with_buttons(view, draft, draft.proposals, "warning")
        say(f"{system.title or 'Read'}: {system.summary}.", "answer")
    actions(view, draft)
    left, right = (st.container(), None) if bench.waiting else st.columns([3, 2], gap="medium")
    with left:
        raw_rows(draft, was_read=not bench.waiting)
    if right:
        with right:
            say("This is what was read.", "small")
            table, whole = page.script.call(system.table, rows=20), partial(system.table, quoted=True)
            page.canvas.table(table, "Table", len(system), whole, height=190, look="unbroken compact")
            with st.container(height=150, border=False):
                say("\n".join(remark.text for remark in draft.remarks), "small")
    with st.expander("More ways to read it", key="more-options", on_change="rerun") as more:
        if more.open:
            more_options(view, draft)
