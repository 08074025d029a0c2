import streamlit as st

import roughviz as rv
from roughviz.lessons.printed import TABLES, TEXTS
from roughviz.ui.page import current_page
from roughviz.ui.text import say

page = current_page()
page.switch_system(rv.example("phones"), "rv.example('phones')")
page.heading(
    "Printed beside computed", "Each text is checked on its own tables and at its own α, whatever the sidebar says."
)
names = {name.split()[0]: name for name in TEXTS}
name = names[page.tabs({key: name.capitalize() for key, name in names.items()})]
page.stamp = f"{name}, each value at the α and criterion of its source; roughviz {rv.__version__}"
claims = page.call(rv.check_paper, name)
verdicts = claims["verdict"].value_counts()
tally = "; ".join(f"{verdict}: {times}" for verdict, times in verdicts.items())
say(
    f"All {len(claims)} checks agree." if list(verdicts.index) == ["agrees"] else f"{len(claims)} checks ({tally}).",
    "answer",
)

left, right = st.columns([7, 3], gap="medium")
with left:
    page.table(claims, "Printed and computed", height=400)
with right:
    say(TEXTS[name].citation, "small")
    st.header("Errata", anchor=False)
    for erratum in TEXTS[name].errata:
        say(erratum, "warning")
if name == "main paper":
    table = st.segmented_control(
        "Tables of the main paper", TABLES, default=TABLES[0], required=True, format_func="Table {}".format
    )
    title, printed, computed = page.call(rv.printed_table, table)
    for place, label, cells in zip(st.columns(2), ("printed", "computed"), (printed, computed), strict=True):
        with place:
            say(f"SIM on {title}, as {label}")
            page.table(cells, f"Table {table} {label}", lit=(printed != computed).to_numpy())
