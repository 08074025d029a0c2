from functools import partial

import pandas as pd
import streamlit as st

import roughviz as rv
from roughviz.model.words import braces, count, listing, number
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.text import say

ROWS, DOWNLOADED_ROWS, SECONDS = 60, 20_000, 2.0
page = current_page()
call, canvas = page.script.call, page.canvas
system, alpha = page.system, page.alpha
controls.heading(
    page.view,
    "Who looks like whom?",
    r"Two objects are **similar** when $\mathrm{SIM} \ge \alpha$ on every chosen attribute. "
    "The **class** $[x]$ holds every object that is similar to $x$.",
)
with controls.row():
    attributes, scale = controls.attributes(page), controls.scale(page)
    light = page.view.light
    controls.one_object(page, "Show a class", light, partial(setattr, page.view, "light"))
relation = call(rv.similar, system, alpha=alpha, attributes=attributes, scale=scale)
triple = call(rv.non_transitive_triple, relation)
say(controls.likeness(relation), "note", lines=1)


def light_up(position: int) -> None:
    page.view.light = system.objects[position]


left, right = st.columns([6, 5], gap="medium")
with left:
    path = triple if triple and not light else ()
    graph = call(
        rv.plot.graph, system, alpha=alpha, attributes=attributes, scale=scale, light=light, path=path, height=380
    )
    canvas.figure(graph, "Similarity graph", light_up)
with right:
    if light:
        members = relation.class_of(light)
        say(f"[{light}] holds {count(len(members), 'object')}: {listing(members)}.", "note", lines=2)
    elif triple:
        said = "Similarity is not transitive here: {0} is like {1}, and {1} is like {2}, but {0} is not like {2}."
        say(said.format(*triple), "note", lines=2)
    else:
        coming = (
            "The dotted pairs become similar next if you lower α." if relation.similarities.depends_on_alpha else ""
        )
        say(f"Click an object to highlight its class. {coming}", "note", lines=2)
    tab = controls.tabs(
        page.view,
        {"classes": "Classes", "blocks": "Blocks"} | ({"missing": "Missing values"} if system.missing else {}),
    )
    if tab == "blocks":
        st.caption(
            "A **maximal consistent block** holds objects that are all similar, and no other object can be added."
        )
        blocks = call(rv.blocks, relation, seconds=SECONDS)
        if blocks.complete:
            found = call(rv.block_entropies, relation)
            given = "" if found.conditional is None else f", conditional {number(found.conditional)}"
            entropies = (
                f"information {number(found.information)} ({number(found.without_logarithms)} without logarithms)"
            )
            say(f"{count(len(blocks), 'block')}. Entropies: {entropies}, rough {number(found.rough)}{given}.", "small")
        else:
            say(
                f"The list is cut short at {count(len(blocks), 'block')}: there are too many to find quickly.",
                "warning",
            )
        largest = sorted(blocks, key=len, reverse=True)
        rows = [(listing(block, 12), len(block)) for block in largest[:ROWS]]
        shown = pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1), ["block", "size"])
        canvas.table(shown, "Blocks", len(blocks), lambda: pd.DataFrame({"block": map(braces, largest)}), height=240)
    else:
        if tab == "missing":
            st.caption(
                "By **tolerance**, \\* matches anything. **Limited** tolerance also needs a known attribute in common. "
                "In the **non-symmetric** reading, $[x]$ holds the objects that have every known value of $x$."
            )
        readings = tab == "missing"
        shown = call(rv.class_table, relation, rows=ROWS, all_readings=readings)
        canvas.table(
            shown, "Classes", len(system), lambda: rv.class_table(relation, DOWNLOADED_ROWS, readings, 1000), 300
        )
