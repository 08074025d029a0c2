"""Controls and remarks that several pages have."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

import streamlit as st

import roughviz as rv
from roughviz.explain.alpha.spans import Span
from roughviz.explain.reduction.searches import SEARCHES
from roughviz.explain.similarity.matrices import next_to_join
from roughviz.explain.terms import at_scale
from roughviz.model import limits
from roughviz.model.words import count, listing, quoted
from roughviz.theory.criteria import CRITERIA
from roughviz.theory.relations import raising_helps
from roughviz.ui.page import Page
from roughviz.ui.text import say
from roughviz.ui.view import View, bound

T = TypeVar("T")
MOST_OPTIONS = 3_000


@contextmanager
def row() -> Iterator[None]:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        yield


def heading(view: View, title: str, definition: str) -> None:
    """Both are the app's own Markdown."""
    st.title(title, anchor=False)
    st.markdown(definition)
    for notice in view.notices:
        say(notice, "warning")


def tabs(view: View, options: dict[str, str]) -> str:
    """A choice among the page's pictures, by the names that they have in a link. Only the chosen one is made."""
    if view.tab and view.tab not in options:
        if view.followed_link:
            say(f"There is no view {quoted(view.tab)} here, so the first is shown.", "warning")
        view.tab = ""
    tab = view.tab or next(iter(options))
    if len(options) > 1:
        binding = view.bind("tab", tab, f"-{view.page}", then=view.restart)
        st.segmented_control(
            "View", options, format_func=options.__getitem__, required=True, label_visibility="collapsed", **binding
        )
    return tab


def one_of(label: str, titles: Mapping[T, str], now: T, chosen: Callable[[T], None], **look: Any) -> None:
    """A select box whose titles can change. The browser answers with a title, so new titles need a new widget."""
    binding = bound(f"{label}-{hash(tuple(titles.items()))}", now, chosen)
    st.selectbox(label, titles, format_func=titles.__getitem__, label_visibility="collapsed", **binding, **look)


def hidden(view: View) -> bool:
    """Whether to leave out something that gives the answer away."""
    if view.predict:
        say("This would show the answer, so it is hidden while Predict is on.", "note")
    return view.predict


def attributes(page: Page) -> list[str] | None:
    """The chosen attributes, or None for all of them in table order."""
    view, names = page.view, list(page.system.names)

    def all_is_none() -> None:
        view.attributes = None if view.attributes == names else view.attributes

    binding = view.bind("attributes", names if view.attributes is None else view.attributes, then=all_is_none)
    st.multiselect("Attributes", names, placeholder="No attribute", label_visibility="collapsed", wrap=False, **binding)
    page.canvas.about = _chosen(page)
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


def _chosen(page: Page) -> str:
    """The chosen attributes and scale, for the stamp of a saved figure."""
    names = page.view.attributes
    which = "all attributes" if names is None else listing(names, 8) or "no attribute"
    return f"on {which}{at_scale(page.system, page.view.scale)}"


def preserve(page: Page) -> None:
    """With no decision there is nothing to choose."""
    if page.system.decision:
        view = page.view
        binding = view.bind("preserve", view.preserve or page.analysis.result.preserve, then=view.restart)
        st.selectbox(
            "What to preserve",
            CRITERIA,
            format_func="Preserve {}".format,
            label_visibility="collapsed",
            width=230,
            **binding,
        )


def search(page: Page) -> None:
    view, criterion = page.view, page.analysis.result.preserve
    titles = {
        name: method.title_for(criterion, view.keep)
        for name, method in SEARCHES.items()
        if method.applies_to(page.system) or name == view.search
    }
    shown = view.search if view.search in titles else page.analysis.result.search

    def choose(name: str) -> None:
        view.search = name
        view.restart()

    one_of("Search", titles, shown, choose)


def object_options(system: rv.System) -> tuple[str, ...]:
    return system.objects[:MOST_OPTIONS]


def one_object(
    page: Page, label: str, now: str | None, chosen: Callable[[Any], None], width: int = 170, required: bool = False
) -> None:
    """In a very long table, an object beyond the list is typed by name."""
    system = page.system

    def choose(name: str | None) -> None:
        if name is None or name in system.objects:
            chosen(name)

    st.selectbox(
        label,
        list(dict.fromkeys([*object_options(system), *filter(None, [now])])),
        index=0 if required else None,
        placeholder=label,
        label_visibility="collapsed",
        accept_new_options=len(system) > MOST_OPTIONS,
        width=width,
        **bound(label, now, choose),
    )


def pair(page: Page, usual: list[str], width: int) -> list[str]:
    view = page.view
    first, second = view.pair or usual
    one_object(page, "First object", first, lambda name: setattr(view, "pair", [name, second]), width, required=True)
    one_object(page, "Second object", second, lambda name: setattr(view, "pair", [first, name]), width, required=True)
    return [first, second]


def likeness(relation: rv.Relation) -> str:
    """How many pairs are similar. When all are or none is, which way to go."""
    system, pairs = relation.system, math.comb(len(relation), 2)
    where = at_scale(system, max(relation.choice)) if relation.choice.attributes else ""
    if 0 < relation.pairs < pairs:
        return f"{relation.pairs:,} of {count(pairs, 'pair')} are similar on the chosen attributes{where}."
    if relation.pairs and raising_helps(relation):
        return "Everything is similar. Raise α to tell objects apart."
    if relation.pairs and relation.choice != system.choose():
        stronger = "more attributes or a finer scale" if system.depth > 1 else "more attributes"
        return f"Everything is similar, at any α. Choose {stronger}."
    if relation.pairs:
        return "Everything is similar, at any α: nothing in this table tells the objects apart."
    joining = next_to_join(relation)
    first = joining.sim if joining else None
    if not relation.similarities.depends_on_alpha or first == 0:
        weaker = "fewer attributes or a coarser scale" if system.depth > 1 else "fewer attributes"
        advice = f"No α changes that: choose {weaker}."
    else:
        advice = f"Lower α{f' to {Span(0, first).last}' if first else ''}, or choose fewer attributes."
    return f"No two objects are similar on all chosen attributes{where}. {advice}"


def why_alpha_is_idle(system: rv.System) -> str:
    has_numbers = any(attribute.is_ordered and len(attribute.raw.values) > 2 for attribute in system.attributes)
    advice = " Earth mover's similarity, on the Similarity page, lets α work on numbers."
    can_change = has_numbers and system.similarity == rv.System.similarity and len(system) <= limits.OBJECTS
    return f"α changes nothing here, as every similarity is 0 or 1.{advice if can_change else ''}"
