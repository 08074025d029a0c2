"""The main paper in its own order, each part beside what roughviz computes, with links into the app."""

from collections.abc import Callable, Sequence

import numpy as np
import streamlit as st

import roughviz as rv
from roughviz.lessons import main_paper as paper
from roughviz.lessons.claims import Agreement, Claim
from roughviz.lessons.main_paper import SYMBOLS, PrintedRelation
from roughviz.lessons.texts import TEXTS
from roughviz.ui import controls
from roughviz.ui.course import LESSONS
from roughviz.ui.page import Page
from roughviz.ui.text import say

_ALPHA = 0.95


def _link(lesson: str, label: str, alpha: float = _ALPHA, **parts: str | int | Sequence[str]) -> None:
    texts = {name: str(part) if isinstance(part, str | int) else list(part) for name, part in parts.items()}
    query = {"example": "phones", "alpha": str(alpha), **texts}
    st.page_link(LESSONS[lesson].page(), label=f"{label} →", query_params=query)


def _checked(lead: str, claim: Claim) -> None:
    if claim.verdict is Agreement.AGREES:
        say(f"{lead} {claim.computed_text} ✓", "plain")
    else:
        say(f"{lead} {claim.computed_text}, but the paper prints {claim.printed}.", "warning")


def _table_1(page: Page) -> None:
    say(
        "Four inspectors rate eight phones. a1 is the processor, from 1 to 10; its scale 2 is 1 for a score up to 5, "
        "and 2 above that. a2 is fluency; at scale 2, b becomes l, and m and w both become s. a3 is the battery left; "
        "its scale 2 is the tens digit. {2/b, 1/m} means that two inspectors said b, and one said m."
    )
    table = paper.table_1()
    coarse = {(row, column): "lit-column" for row in range(-1, len(table)) for column in (1, 3, 5)}
    page.canvas.table(table, "Table 1", styles=coarse, look="unbroken compact")
    _link("overview", "Open the table at scale 2", scale=2)
    left, right = st.columns(2, vertical_alignment="center")
    with left:
        say("Just before the table, Example 2 shows how two cells are compared.")
        _checked("HD({a, a, r, r}, {a, r, r, r}) =", Claim("", "0.1846", paper.example_2().distance))
        _link("similarity", "Compare two phones in the same way", tab="pair")
    right.latex(paper.example_2().latex())


def _tables_2_to_7(page: Page) -> None:
    say(f"Example 4 gives SIM of every two phones. In the heatmaps, orange cells reach the paper's α of {_ALPHA}.")
    for number, (name, scale) in paper.TABLES.items():
        _, printed, computed = page.script.call(rv.printed_table, number)
        differing = {(int(row), int(column)): "chosen" for row, column in np.argwhere((printed != computed).to_numpy())}
        left, right = st.columns(2, gap="medium")
        with left:
            st.header(f"Table {number}: {SYMBOLS[name]} ({name}) at scale {scale}", anchor=False)
            page.canvas.sheet(printed, f"Table {number} as printed", styles=differing, look="compact")
            if differing:
                say(f"{len(differing)} printed cells differ from the computed ones. They are outlined.", "warning")
            else:
                say(f"All {printed.size} printed cells equal the computed ones ✓", "small")
            _link("similarity", "Open it, and click a cell", tab="pair", attributes=name, scale=scale)
        with right:
            heatmap = page.script.call(rv.plot.combined, page.system, attributes=[name], scale=scale, height=290)
            page.canvas.figure(heatmap, f"Table {number} as computed", of=f"{name}, scale {scale}")


def _relations(page: Page, printed: Sequence[PrintedRelation]) -> None:
    for place, one in zip(st.columns(len(printed), gap="medium"), printed, strict=True):
        with place:
            st.markdown(f"**{one.name[0].upper()}{one.name[1:]}, α = {one.alpha}**")
            chosen = dict.fromkeys(one.attributes, one.scale)
            graph = page.script.call(rv.plot.graph, page.system, alpha=one.alpha, scale=chosen, height=170)
            page.canvas.figure(graph, "Graph of this relation", of=f"{one.name}, α = {one.alpha}")
            _checked("Similar:", one.pairs_claim)
            if one.entropy:
                _checked("E =", one.entropy_claim)
            _link("classes", "Open it", one.alpha, attributes=one.attributes, scale=one.scale)


def _example_5(page: Page) -> None:
    say(
        f"Two phones are similar on an attribute when SIM ≥ α. With α = {_ALPHA}, no two are similar at scale 1, and "
        "some are at scale 2. A line joins two similar phones, and braces hold phones that are all similar. "
        "The paper also lists each phone with itself."
    )
    _relations(page, paper.EXAMPLE_5[3:])
    _relations(page, paper.EXAMPLE_5[:3])


def _example_6(page: Page) -> None:
    say(
        "Scale 2 is consistent when it gives the same relation as scale 1, and so the same rough entropy E. "
        "That holds at α = 0.95. At α = 0.8, x5 and x6 become similar at scale 2."
    )
    _relations(page, paper.EXAMPLE_6)
    for place, claim, alpha in zip(
        st.columns(2, gap="medium"), paper.optimal_scale_claims(), (_ALPHA, 0.8), strict=True
    ):
        with place:
            _checked(f"So at α = {alpha} the optimal scale is", claim)
            _link("scale", "Step through Algorithm 1", alpha, tab="steps")


def _example_7(page: Page) -> None:
    say(
        "At scale 2, a1 or a2 may go and E stays at 0, but a3 may not. No single attribute is enough. "
        "E is the mean of |[x]| log2 |[x]|: on a1, six phones are in a class of 3 and two in a class of 2."
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        _checked("So the reducts are", paper.reducts_claim())
        _link("reducts", "Step through Algorithm 2")
        _link("reducts", "See both reducts", tab="all")
    _relations(page, paper.EXAMPLE_7[:3])
    _relations(page, paper.EXAMPLE_7[3:])


def _errata(page: Page) -> None:
    for erratum in TEXTS["main paper"].errata:
        say(erratum, "warning")
    _link("scale", "See Algorithm 1 with its corrected lines", tab="steps")
    with st.expander("Every printed value in one table"):
        page.canvas.table(page.script.call(rv.check_paper), "Printed and computed")


_PARTS: dict[str, Callable[[Page], None]] = {
    "Table 1": _table_1,
    "Tables 2-7": _tables_2_to_7,
    "Example 5": _example_5,
    "Example 6": _example_6,
    "Example 7": _example_7,
    "Errata": _errata,
}
_WITH_ANSWERS = (_example_6, _example_7, _errata)


def walk(page: Page) -> None:
    """The part on show is the link's `step`."""
    view, titles = page.view, list(_PARTS)
    view.step = min(view.step, len(titles))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.segmented_control(
            "Part of the paper",
            range(1, len(titles) + 1),
            format_func=lambda step: titles[step - 1],
            required=True,
            label_visibility="collapsed",
            **view.bind("step", widget="-part"),
        )
        say(", ".join(f"{name} is {symbol}" for name, symbol in SYMBOLS.items()).capitalize() + ".", "small")
    part = _PARTS[titles[view.step - 1]]
    if not (part in _WITH_ANSWERS and controls.hidden(view)):
        part(page)
    say(TEXTS["main paper"].citation, "small")
