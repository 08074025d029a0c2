"""Value reduction on the Rules page. A click on an object shows its value reducts."""

from html import escape

import pandas as pd
import streamlit as st

import roughviz as rv
from roughviz.hosts.app import controls, relay, widgets
from roughviz.hosts.app.component import mount
from roughviz.hosts.app.page import Page
from roughviz.hosts.app.text import say
from roughviz.scenes.pieces import Downloads, Sheet, with_downloads
from roughviz.text.language import later, tr
from roughviz.text.words import sentences

DEFINITION = later(
    "An object's rule gives the decisions in its class. A **value reduct** is a minimal set of the object's values "
    "that gives the same decisions. Its **core values** are in all its value reducts. A rule **covers** its "
    "matches that have the same decisions."
)
_ROWS = 100
_KEY = "core-values"


def _clickable(table: pd.DataFrame, chosen: str) -> str:
    head = "".join(f"<td>{escape(str(name))}</td>" for name in (table.index.name, *table.columns))
    lines = []
    for x, (name, *cells) in enumerate(table.itertuples()):
        pressed = "true" if name == chosen else "false"
        button = f'<button data-pick="line-{x}" aria-pressed="{pressed}">{escape(name)}</button>'
        lines.append(f"<tr><th>{button}</th>{''.join(f'<td>{escape(cell)}</td>' for cell in cells)}</tr>")
    return f'<table><thead><tr class="header">{head}</tr></thead><tbody>{"".join(lines)}</tbody></table>'


def _core_values(page: Page, found: rv.ValueReducts, chosen: str) -> None:
    objects = page.system.objects
    choose = widgets.setting("light")
    say(tr("Core values. Click an object."), "small")
    relay.on(_KEY, lambda pick: choose(objects[int(pick.removeprefix("line-"))]))
    with st.container(key="core-values-table"):
        mount("clickable", _KEY, {"html": _clickable(page.call(found.core_values, _ROWS), chosen)})
    page.draw(Downloads(found.core_values, later("Core values")))
    if len(objects) > _ROWS:
        say(tr("Showing {rows} of {objects:,} objects.", rows=_ROWS, objects=len(objects)), "small")
        controls.one_object(page, "light", tr("Object"), chosen, choose, required=True)


def value_reduction(page: Page, found: rv.ValueReducts) -> None:
    chosen = page.view.light or page.system.objects[0]
    say(page.part(found, "sentence"), "answer")
    data, core = st.columns(2, gap="medium")
    with data:
        shown = found.excerpt(chosen)
        say(sentences(shown.legend, shown.note), "small")
        page.draw(Sheet(shown.table, later("Data table"), height=200, styles=shown.styles, look="unbroken compact"))
    with core:
        _core_values(page, found, chosen)
    about_one, rules = st.columns(2, gap="medium")
    with about_one:
        say(sentences(*page.call(found.explain, chosen)), "small")
        page.draw(Downloads(found.table, later("Value reducts")))
    with rules:
        table = page.call(found.rule_table, _ROWS)
        page.draw(
            with_downloads(
                table.iloc[:, [0, -1]], later("Rules"), len(found.rules), found.rule_table, 200, look="compact"
            )
        )
