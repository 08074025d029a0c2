from dataclasses import replace

import streamlit as st

from roughviz.io.system_file import dumps
from roughviz.ui import controls, table_editor
from roughviz.ui.page import current_page, system_file_name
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
    table_editor.sources(view)
with st.container(horizontal=True, vertical_alignment="center", wrap=False):
    if bench.problem:
        say(f"{bench.problem}\nThe loaded system is as it was.", "error")
        st.button("Dismiss", on_click=bench.settle, args=(bench.current,))

draft = bench.waiting or view.draft
if bench.waiting_file and not bench.waiting:
    table_editor.file_options(view, bench.waiting_file, None)
elif tab == "cells":
    table_editor.cells(view, draft)
elif tab == "scales" and not bench.waiting:
    scale_editor(page)
else:
    table_editor.hints(view, draft)
    left, right = st.columns(2, gap="medium")
    with left:
        if not bench.waiting:
            say(f"{system.title or 'Read'}: {system.summary}.", "answer")
        say(" ".join(draft.table.notes if bench.waiting else system.notes), "small")
        if not bench.waiting:
            table = page.script.call(system.table, rows=20)
            page.canvas.table(table, "Table", len(system), system.table, height=220, look="unbroken")
    with right:
        table_editor.roles(view, draft)
        with st.expander("Leave out rows; sheet, encoding and header"):
            table_editor.leave_out(view, draft)
            if draft.file:
                table_editor.file_options(view, draft.file, draft)
