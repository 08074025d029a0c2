"""New objects, typed in or uploaded, and the rules' votes on them."""

import io
from collections.abc import Hashable
from functools import partial
from typing import Any

import streamlit as st

import roughviz as rv
from roughviz.explain.rules.new_objects import new_objects
from roughviz.model.notation import write_cell
from roughviz.model.words import listing
from roughviz.ui.memory import remembered
from roughviz.ui.page import Page
from roughviz.ui.text import say
from roughviz.ui.view import bound

_ROWS, _MOST_TYPED = 100, 24


def _typed(page: Page, rules: rv.Rules) -> dict[str, str]:
    """It starts as the first object. Only the attributes that some rule uses are asked for."""
    view, system = page.view, page.system
    used = [system.names[a] for a in sorted({test.attribute for rule in rules for test in rule.tests})]
    first = {a.name: write_cell(a.raw[0]) for a in system.attributes}
    cells = dict(zip(system.names, view.new or first.values(), strict=True))

    def change(name: str, text: str) -> None:
        view.new = list((cells | {name: text}).values())

    with st.container(height=330 if len(used or system.names) > 6 else "content", border=False):
        if len(used) > _MOST_TYPED:
            say(f"These are the first {_MOST_TYPED} attributes. The others are as in {system.objects[0]}.", "small")
        for name in (used or system.names)[:_MOST_TYPED]:
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                say(name)
                binding = bound(f"new-{system.attribute_index(name)}", cells[name], partial(change, name))
                st.text_input("Its value", label_visibility="collapsed", width=150, **binding)
    return cells


def predictions(page: Page, rules: rv.Rules) -> None:
    left, right = st.columns([2, 3], gap="medium")
    with left:
        upload = st.file_uploader(
            "A table of new objects", key=f"new-{page.view.example}", label_visibility="collapsed"
        )
        cells = None if upload else _typed(page, rules)
    with right:
        if cells is not None:
            _verdict(page.script.call(rules.predict, cells).iloc[0].to_dict(), page)
            page.canvas.table(page.script.call(rules.voters, cells), "Rules that vote", height=260, look="compact")
        elif upload:
            new = remembered(
                page.system, upload.file_id, lambda: new_objects(page.system, io.BytesIO(upload.getvalue()))
            )
            table = rules.predict(new)
            page.script.lines.append(f"print(rules.predict({upload.name!r}))")
            page.canvas.table(table.head(_ROWS), "Predictions", len(table), lambda: table, 200, look="compact")
            position = st.selectbox("Votes on", range(len(table))[:_ROWS], format_func=lambda n: str(table.index[n]))
            voters = rules.voters(new, position)
            page.canvas.table(voters, "Rules that vote", height=200, look="compact", of=f"on {table.index[position]}")


def _verdict(row: dict[Hashable, Any], page: Page) -> None:
    decision = page.system.need_decision("A rule")
    votes = listing(f"{row[f'votes for {label}']:,} for {label}" for label in decision.classes)
    how = {
        "full": f"The rules that match vote {votes}.",
        "partial": f"No rule matches in full. By partial matches, the votes are {votes}.",
        "none": "No rule matches even in part, so this is only the commonest decision.",
    }
    say(f"{decision.name} = {row['decision']}. {how[row['match']]}", "answer" if row["match"] == "full" else "caution")
    say(row["remark"], "note")
