"""New objects, typed in or uploaded, and the rules' votes on them."""

import io
from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.explain.rules.new_objects import new_objects
from roughviz.io.formats.file import File
from roughviz.model.language import later, tr
from roughviz.model.notation import write_cell
from roughviz.ui import widgets
from roughviz.ui.memory import remembered
from roughviz.ui.page import Page
from roughviz.ui.text import say

_ROWS = 100
_MOST_TYPED = 24


def predictions(page: Page, rules: rv.Rules) -> None:
    view = page.view
    left, right = st.columns([2, 3], gap="medium")
    if view.new_objects:
        with left:
            say(tr("The new objects are those of {file}.", file=view.new_objects.name))
            widgets.button("no-file", tr("Put the file away"), partial(widgets.setting("new_objects"), None))
        with right:
            _on_a_file(page, rules, view.new_objects)
        return
    with left:
        _upload_box(page)
        cells = _typed(page, rules)
    with right:
        _on_cells(page, rules, cells)


def _upload_box(page: Page) -> None:
    """The view takes the file at once, since Streamlit forgets it on a change of tab."""
    upload = st.file_uploader(tr("A table of new objects"), key="new-objects", label_visibility="collapsed")
    if upload:
        page.view.new_objects = File(upload.name, upload.getvalue())
        page.view.voted_on = 0
        st.rerun()


def _typed(page: Page, rules: rv.Rules) -> dict[str, str]:
    """It starts as the first object. Only the attributes that some rule uses are asked for."""
    view = page.view
    system = page.system
    used = {test.attribute for rule in rules for test in rule.tests}
    asked = sorted(used or range(len(system.names)))
    cells = view.new or [write_cell(attribute.raw[0]) for attribute in system.attributes]

    def change(position: int, text: str) -> None:
        view.new = list(view.new or cells)
        view.new[position] = text

    with st.container(height=330 if len(asked) > 6 else "content", border=False):
        if len(asked) > _MOST_TYPED:
            say(tr("These are the first {most} attributes. The rest stay as they are.", most=_MOST_TYPED), "small")
        for position in asked[:_MOST_TYPED]:
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                say(system.names[position])
                widgets.text(f"new-{position}", tr("Its value"), cells[position], partial(change, position), width=150)
    return dict(zip(system.names, cells, strict=True))


def _on_cells(page: Page, rules: rv.Rules, cells: dict[str, str]) -> None:
    votes = page.script.call(rules.poll, cells)
    say(page.script.call(votes.sentence), "answer" if votes.poll.is_full[0] else "caution")
    say(votes.remarks[0], "note")
    page.canvas.table(page.script.call(votes.voters), later("Rules that vote"), height=260, look="compact")


def _on_a_file(page: Page, rules: rv.Rules, file: File) -> None:
    key = ("new objects", file.data)
    new = remembered(page.system, key, lambda: new_objects(page.system, io.BytesIO(file.data)))
    votes = rules.poll(new)
    table = votes.table(printed=True)
    page.script.lines.append(f"print(rules.predict({file.name!r}))")
    page.canvas.table(table.head(_ROWS), later("Predictions"), len(table), lambda: table, 200, look="compact")
    position = page.view.voted_on
    titles = dict(enumerate(votes.objects[:_ROWS]))
    widgets.select("votes", tr("Votes on"), titles, position, widgets.setting("voted_on"), label_visibility="visible")
    of = tr("on {name}", name=titles[position])
    page.canvas.table(votes.voters(position), later("Rules that vote"), height=200, look="compact", of=of)
