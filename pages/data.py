from functools import partial

import streamlit as st

from roughviz.engine.budget import OutOfTimeError
from roughviz.io.remarks import Offer
from roughviz.io.system_file import dumps
from roughviz.model.language import later, tr
from roughviz.ui import controls, relay, widgets
from roughviz.ui.data.cell_editor import cells
from roughviz.ui.data.raw_rows import actions, raw_rows
from roughviz.ui.data.reading_options import correct, more_options, sources, with_buttons
from roughviz.ui.data.scale_editor import scale_editor
from roughviz.ui.page import current_page, system_file_name
from roughviz.ui.text import say

page = current_page()
view = page.view
bench = view.bench
system = page.system
draft = bench.waiting or view.draft
definition = tr("Read a table, give its attributes scales, and save both as one system file.")
controls.heading(view, tr("Bring your own data"), definition)


def take(offer: Offer) -> None:
    correct(view, draft, offer.applied_to(draft.options))


def system_file() -> str:
    try:
        return dumps(page.analysis.result.with_settings)
    except OutOfTimeError:
        return dumps(system)


def rename(title: str) -> None:
    view.change(lambda: view.draft.amended(title=" ".join(title.split())))


def what_was_read() -> None:
    say(tr("This is what was read."), "small")
    table = page.script.call(system.table, rows=20)
    whole = partial(system.table, quoted=True)
    of = tr("at scale {scale}", scale=1)
    page.canvas.table(table, later("Table"), len(system), whole, height=190, look="unbroken compact", of=of)
    with st.container(height=150, border=False):
        say("\n".join(remark.text for remark in draft.remarks), "small")


def reading() -> None:
    if bench.waiting:
        actions(view, draft)
        raw_rows(view, draft, was_read=False)
    else:
        with_buttons(draft.proposals, "warning", take)
        say(tr("{title}: {summary}.", title=system.title or tr("Read"), summary=system.summary), "answer")
        actions(view, draft)
        left, right = st.columns([3, 2], gap="medium")
        with left:
            raw_rows(view, draft, was_read=True)
        with right:
            what_was_read()
    with st.expander(tr("More ways to read it"), key="more-options", on_change="rerun") as more:
        if more.open:
            more_options(view, draft)


with st.container(horizontal=True, vertical_alignment="center"):
    tab = controls.tabs(view)
    st.space("stretch")
    if view.example in bench.own:
        widgets.text("title", tr("Name"), str(system.title), rename, max_chars=80, placeholder=tr("Name"), width=170)
        widgets.button("remove", tr("Remove"), view.remove)
    relay.button("undo", tr("Undo"), view.undo, disabled=not bench.earlier)
    widgets.download(
        "system-file",
        tr("Download the system file"),
        system_file,
        system_file_name(system),
        mime="application/toml",
        on_click=partial(bench.mark_downloaded, view.example),
    )
if tab == "reading":
    sources(view)
if bench.problems and (tab == "reading" or not bench.waiting):
    with_buttons(bench.problems, "error", take)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        say(tr("Nothing is lost: the system in the sidebar is as it was."), "small")
        widgets.button("dismiss", tr("Dismiss"), bench.dismiss)

if tab == "cells":
    with st.container(key="typing"):
        cells(view)
elif tab == "scales":
    scale_editor(page)
else:
    reading()
