import pandas as pd
import streamlit as st

import roughviz as rv
from roughviz.hosts.app import controls, widgets
from roughviz.hosts.app.page import current_page
from roughviz.hosts.app.text import say
from roughviz.scenes import relation_scenes
from roughviz.text.language import later, tr, trn
from roughviz.text.words import braces, listing, number, sentences

ROWS = 60
SECONDS = 2.0
page = current_page()
view = page.view
system = page.system
call = page.script.call
canvas = page.canvas
definition = tr(
    "Two objects are **similar** when {condition} on every chosen attribute. "
    "The **class** $[x]$ holds every object that is similar to $x$.",
    condition=r"$\mathrm{SIM} \ge \alpha$",
)
controls.heading(view, tr("Who looks like whom?"), definition)
with controls.row():
    controls.attributes(page)
    scale = controls.scale(page)
    controls.one_object(page, "light", tr("Show a class"), view.light, widgets.setting("light"))
relation = relation_scenes.relation_of(page, scale)
canvas.draw([relation_scenes.likeness(page, scale)])


def entropies() -> str:
    found = call(rv.block_entropies, relation)
    said = tr(
        "The information entropy is {information} ({plain} without logarithms), and the rough entropy is {rough}.",
        information=number(found.information),
        plain=number(found.without_logarithms),
        rough=number(found.rough),
    )
    if found.conditional is None:
        return said
    return sentences(said, tr("The conditional entropy is {entropy}.", entropy=number(found.conditional)))


def the_blocks() -> None:
    st.caption(
        tr("A **maximal consistent block** holds objects that are all similar, and no other object can be added.")
    )
    blocks = call(rv.blocks, relation, seconds=SECONDS)
    if blocks.complete:
        say(
            sentences(trn("There is {count:,} block.", "There are {count:,} blocks.", len(blocks)), entropies()),
            "small",
        )
    else:
        cut_short = trn(
            "The list is cut short at {count:,} block: there are too many to find quickly.",
            "The list is cut short at {count:,} blocks: there are too many to find quickly.",
            len(blocks),
        )
        say(cut_short, "warning")
    largest = sorted(blocks, key=len, reverse=True)
    rows = [(listing(block, 12), len(block)) for block in largest[:ROWS]]
    shown = pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1), [tr("block"), tr("size")])

    def whole() -> pd.DataFrame:
        return pd.DataFrame({tr("block"): map(braces, largest)})

    canvas.table(shown, later("Blocks"), len(blocks), whole, height=240)


def the_classes(all_readings: bool) -> None:
    if all_readings:
        readings = tr(
            "By **tolerance**, \\* matches anything. **Limited** tolerance also needs a known attribute in common. "
            "In the **non-symmetric** reading, $[x]$ holds the objects that have every known value of $x$."
        )
        st.caption(readings)
    canvas.draw([relation_scenes.table_of_classes(page, all_readings)])


graph, about_the_graph = relation_scenes.class_graph(page)
left, right = st.columns([6, 5], gap="medium")
with left:
    canvas.draw([graph])
with right:
    canvas.draw([about_the_graph])
    tab = controls.tabs(view)
    if tab == "blocks":
        the_blocks()
    else:
        the_classes(all_readings=tab == "missing")
