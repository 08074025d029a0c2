"""The Data page's second half: an attribute's values, and the ladder of scales built over them."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st

import roughviz as rv
from roughviz.model import limits
from roughviz.model.binning import BINNINGS, Binning
from roughviz.model.cells import Value
from roughviz.model.notation import as_number
from roughviz.model.orders import usual_order
from roughviz.model.scales import Scale
from roughviz.model.system import Attribute
from roughviz.model.words import listing, quoted, sentences
from roughviz.ui.data.cell_editor import grid
from roughviz.ui.page import Page
from roughviz.ui.text import say
from roughviz.ui.view import View

_FOR_ANY = {"raw": "Raw values", "groups": "Groups of values"}
_FOR_NUMBERS = {
    "cuts": "Cuts",
    "width": "Bin width",
    "equal-width": "Equal width",
    "equal-frequency": "Equal frequency",
}
_WITH_DECISION = {"naive-scaler": "Naive scaler", "chimerge": "ChiMerge"}
_MOST_GROUPED = 500


def scale_editor(page: Page) -> None:
    view, system, draft = page.view, page.system, page.view.draft

    def change(ladders: Callable[[], Mapping[str, Sequence[Binning]]]) -> None:
        view.change(lambda: draft.with_ladders_of(system.with_scales(ladders())))

    def give(names: list[str], binnings: list[Binning]) -> None:
        change(lambda: dict.fromkeys(names, binnings))
        if not view.bench.problems:
            ladders = {name: view.system.ladders[view.system.attribute_index(name)] for name in names}
            levels = (f"{name} {' → '.join(str(len(s.labels)) for s in ladder)}" for name, ladder in ladders.items())
            view.notices = [f"The scales are copied. The number of values at each scale is: {listing(levels)}."]

    left, right = st.columns([3, 2], gap="medium")
    with left:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = view.attribute or system.names[0]
            st.selectbox("Attribute", system.names, label_visibility="collapsed", **view.bind("attribute", name))
            st.button(
                "Propose scales for all numbers",
                on_click=view.change,
                args=(lambda: draft.with_ladders_of(rv.propose_scales(system)),),
                help="Equal-width scales for each numeric attribute that has only its raw values.",
            )
        page.canvas.figure(page.script.call(rv.plot.histogram, system, name), "Histogram", of=name)
        page.canvas.figure(page.script.call(rv.plot.ladder, system, name), "Ladder of scales", of=name)
    position = system.attribute_index(name)
    scales, binnings = system.ladders[position], list(system.attributes[position].binnings)
    key = f"-{view.example}-{view.bench.version}-{name}"
    with right:
        slots = range(min(len(scales) + 1, limits.SCALES))
        labels = [f"Scale {slot + 1}: {binning}" for slot, binning in enumerate(binnings)] + ["Add a coarser scale"]
        slot = st.selectbox("Scale", slots, slots[-1], format_func=labels.__getitem__, key="slot" + key)
        make_binning = _binning_form(system, scales, slot, f"{key}-{slot}")
        with st.container(horizontal=True):
            if st.button("Set this scale", type="primary"):
                change(lambda: {name: [*binnings[:slot], make_binning(), *binnings[slot + 1 :]]})
                st.rerun()
            without = {name: binnings[:slot] + binnings[slot + 1 :]}
            st.button(
                "Remove it",
                on_click=change,
                args=(lambda: without,),
                disabled=slot == len(binnings) or len(binnings) == 1,
            )
        others = st.multiselect(
            "Copy these scales to", [other for other in system.names if other != name], key="to" + key
        )
        if others:
            st.button("Copy them", on_click=give, args=(others, binnings))
    if not scales[0].raw.numeric and 1 < len(scales[0].raw.values) <= _MOST_GROUPED:
        with left:
            _order_form(view, system.attributes[position], key)


def _order_form(view: View, attribute: Attribute, key: str) -> None:
    """Attributes with the same words get the order too."""

    def declare(order: Sequence[Value]) -> None:
        alike = [a.name for a in view.system.attributes if order and not a.order and set(a.raw.values) <= set(order)]
        orders = dict.fromkeys([attribute.name, *alike], tuple(order))
        view.change(lambda: view.draft.amended(orders={**view.draft.orders, **orders}))

    usual = usual_order(attribute.raw.values)
    label = "Order of the words: pick them from low to high"
    offered, start = attribute.order or attribute.raw.values, attribute.order or usual
    picked = st.multiselect(label, offered, start, key="order" + key, select_all=False)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Set this order", on_click=declare, args=(picked,), disabled=tuple(picked) == attribute.order)
        proposed = "This order is only proposed." if usual and not attribute.order else ""
        say(proposed or "Earth mover's similarity and the test for signal use this order.", "small")


def _binning_form(system: rv.System, scales: Sequence[Scale], slot: int, key: str) -> Callable[[], Binning]:
    """The widgets for one scale. The binning is made later, where a refusal can be caught."""
    raw, now = scales[0].raw, scales[slot].binning if slot < len(scales) else None
    kinds = (_FOR_NUMBERS | (_WITH_DECISION if system.decision else {}) if raw.numeric else {}) | _FOR_ANY
    start = now.kind if now and now.kind in kinds else "cuts" if raw.numeric else "groups"
    kind = st.selectbox("Method", kinds, list(kinds).index(start), format_func=kinds.__getitem__, key="binning" + key)
    key += kind
    if kind == "cuts":
        cuts = now.at if isinstance(now, rv.Cuts) else scales[slot].cuts if now else ()
        text = st.text_input(
            "Cuts (a value on a cut goes into the higher interval)",
            ", ".join(map(str, cuts)),
            key=key,
            placeholder="3, 5.5, 8",
        )
        named = ", ".join(map(str, now.labels)) if isinstance(now, rv.Cuts) else ""
        names = st.text_input("Names of the intervals, if you like", named, key=key + "names", placeholder="low, high")
        return lambda: rv.Cuts(
            tuple(sorted(_numbers(text) or [_number(text)])), tuple(_value(n) for n in names.split(",") if n.strip())
        )
    if kind == "width":
        width = st.text_input("Width, with bins counted from 0", str(getattr(now, "width", 1)), key=key)
        return lambda: rv.Width(_number(width.replace(",", ".")))
    if kind in ("equal-width", "equal-frequency"):
        bins = st.number_input("Bins", 1, limits.BINS, getattr(now, "bins", 2), key=key)
        if kind == "equal-frequency":
            return lambda: rv.EqualFrequency(bins)
        ends = ", ".join(map(str, getattr(now, "span", ())))
        span = st.text_input("From, to (default: the observed range)", ends, key=key + "span", placeholder="0, 10")
        return lambda: rv.EqualWidth(bins, tuple(_numbers(span)))
    if kind == "groups":
        return _groups_form(scales[slot - 1].labels if slot else raw.values, now, key)
    return BINNINGS[kind]


def _groups_form(values: Sequence[Value], now: Binning | None, key: str) -> Callable[[], Binning]:
    label_of = (
        {value: label for label, members in now.groups for value in members} if isinstance(now, rv.Groups) else {}
    )
    shown = values[:_MOST_GROUPED]
    cut = f"These are the first {len(shown)}." if len(shown) < len(values) else ""
    say(sentences("Type the same name beside the values that belong together.", cut), "small")
    typed: dict[Value, str] = st.session_state.setdefault(key, {value: str(label_of.get(value, "")) for value in shown})

    def name_group(edit: dict[str, Any]) -> None:
        typed.update(zip(shown[edit["row"] - 1 :], map(str.strip, edit["text"].splitlines() or [""]), strict=False))

    rows = [("value", "group"), *((str(value), name) for value, name in typed.items())]
    grid("groups", dict(enumerate(rows)), name_group, fixed=True)

    def make() -> Binning:
        groups: dict[Value, list[Value]] = {}
        for value, label in ({v: str(label) for v, label in label_of.items()} | typed).items():
            if label:
                groups.setdefault(_value(label), []).append(value)
        if not groups:
            raise rv.RoughvizError("Type a group's name beside at least one value.")
        return rv.Groups(tuple((label, tuple(members)) for label, members in groups.items()))

    return make


def _value(text: str) -> Value:
    number = as_number(text.strip())
    return text.strip() if number is None else number


def _number(text: str) -> float:
    number = as_number(text.strip())
    if number is None:
        raise rv.RoughvizError(f"A number is needed here, with a decimal point, not {quoted(text)}.")
    return number


def _numbers(text: str) -> list[float]:
    """Commas part the numbers, unless semicolons do: then they are decimal commas."""
    return [_number(part) for part in re.findall(r"[^\s,;，]+", text.replace(",", ".") if ";" in text else text)]
