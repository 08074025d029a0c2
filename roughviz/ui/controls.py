"""Controls and remarks that several pages have."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.granules.relation import Relation
from roughviz.granules.similarity import first_likeness, raising_helps
from roughviz.model.words import count, listing
from roughviz.reduction.alpha_map import Span
from roughviz.reduction.analysis import OWN_MEASURE, SEARCHES
from roughviz.reduction.criteria import CRITERIA, criterion_name
from roughviz.reduction.titles import search_title
from roughviz.ui.page import Page
from roughviz.ui.text import say

MOST_OPTIONS = 3_000


@contextmanager
def row() -> Iterator[None]:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        yield


def attributes(page: Page) -> list[str] | None:
    """The chosen attributes, or None for all of them in table order."""
    view, names = page.view, list(page.system.names)

    def all_is_none() -> None:
        view.attributes = None if view.attributes == names else view.attributes

    binding = view.bind("attributes", names if view.attributes is None else view.attributes, then=all_is_none)
    st.multiselect("Attributes", names, placeholder="No attribute", label_visibility="collapsed", wrap=False, **binding)
    return view.attributes


def scale(page: Page) -> int:
    depth, view = page.system.depth, page.view
    if depth == 1:
        return 1
    label = "Scale {}".format if depth <= 4 else str
    st.segmented_control(
        "Scale",
        range(1, depth + 1),
        format_func=label,
        required=True,
        label_visibility="collapsed",
        **view.bind("scale"),
    )
    return view.scale


def chosen(page: Page) -> str:
    """The chosen attributes and scale, for the stamp of a saved figure."""
    names = page.view.attributes
    return (
        f"On {'all attributes' if names is None else listing(names, 4) or 'no attribute'}, at scale {page.view.scale}"
    )


def preserve(page: Page) -> None:
    """With no decision there is nothing to choose."""
    if page.system.decision:
        view = page.view
        binding = view.bind("preserve", criterion_name(page.system, view.preserve), then=view.restart)
        st.selectbox(
            "What to keep", CRITERIA, format_func="Keep {}".format, label_visibility="collapsed", width=200, **binding
        )


def search(page: Page) -> None:
    view, kept = page.view, criterion_name(page.system, page.view.preserve)
    offered = [name for name in SEARCHES if page.system.decision or name not in OWN_MEASURE or name == view.search]
    binding = view.bind("search", widget=kept, then=view.restart)
    st.selectbox(
        "Search", offered, format_func=partial(search_title, preserve=kept), label_visibility="collapsed", **binding
    )


def object_options(system: rv.System) -> tuple[str, ...]:
    return system.objects[:MOST_OPTIONS]


def one_object(page: Page, label: str, key: str, default: int | None, width: int = 170) -> str | None:
    """In a very long table, an object beyond the list is typed by name."""
    system = page.system
    if st.session_state.get(key) not in system.objects:
        st.session_state[key] = None if default is None else system.objects[min(default, len(system) - 1)]
    options = list(dict.fromkeys([*object_options(system), *filter(None, [st.session_state[key]])]))
    name: str | None = st.selectbox(
        label,
        options,
        index=None if default is None else 0,
        key=key,
        placeholder=label,
        label_visibility="collapsed",
        accept_new_options=len(system) > MOST_OPTIONS,
        width=width,
    )
    return name


def likeness(relation: Relation) -> None:
    """How many pairs are similar. When all are or none is, which way to go."""
    system, pairs = relation.system, math.comb(len(relation), 2)
    where = f" at scale {max(relation.choice)}" * (system.depth > 1 and any(relation.choice))
    if 0 < relation.pairs < pairs:
        say(f"{relation.pairs:,} of {count(pairs, 'pair')} are similar on the chosen attributes{where}.", "small")
    elif relation.pairs:
        if raising_helps(relation):
            say("Everything is similar. Raise α to tell objects apart.", "note")
        elif relation.choice != system.choose():
            say(
                f"Everything is similar, at any α. Choose more attributes{' or a finer scale' * (system.depth > 1)}.",
                "note",
            )
        else:
            say("Everything is similar, at any α: nothing in this table tells the objects apart.", "note")
    else:
        first = first_likeness(system, relation.choice)
        if system.single_valued or first == 0:
            down = "No α changes that: choose fewer attributes" + " or a coarser scale" * (system.depth > 1)
        else:
            down = f"Lower α{f' to {Span(0, first).last}' if first else ''}, or choose fewer attributes,"
        say(f"No two objects are similar on all chosen attributes{where}. {down} to see classes form.", "note")
