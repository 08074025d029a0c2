"""The Data page's second half: an attribute's values, and the ladder of scales built over them."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import streamlit as st

import roughviz as rv
from roughviz.model import limits
from roughviz.model.binning import BINNINGS, Binning
from roughviz.model.cells import Value
from roughviz.model.language import Words, later, tr
from roughviz.model.notation import as_number
from roughviz.model.orders import usual_order
from roughviz.model.scales import Scale
from roughviz.model.system import Attribute
from roughviz.model.words import listing, quoted, sentences
from roughviz.scenes.view import View
from roughviz.ui import widgets
from roughviz.ui.data.cell_editor import grid
from roughviz.ui.page import Page
from roughviz.ui.text import say

_FOR_ANY = {"raw": later("Raw values"), "groups": later("Groups of values")}
_FOR_NUMBERS = {
    "cuts": later("Cuts"),
    "width": later("Bin width"),
    "equal-width": later("Equal width"),
    "equal-frequency": later("Equal frequency"),
}
_WITH_DECISION = {"naive-scaler": later("Naive scaler"), "chimerge": later("ChiMerge")}
_MOST_GROUPED = 500


def scale_editor(page: Page) -> None:
    view = page.view
    system = page.system
    draft = view.draft
    name = view.attribute or system.names[0]

    def propose() -> None:
        view.change(lambda: draft.with_ladders_of(rv.propose_scales(system)))

    left, right = st.columns([3, 2], gap="medium")
    with left:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            titles = widgets.as_they_are(system.names)
            widgets.select("attribute", tr("Attribute"), titles, name, widgets.setting("attribute"))
            hint = tr("Equal-width scales for each numeric attribute that has only its raw values.")
            widgets.button("propose", tr("Propose scales for all numbers"), propose, help=hint)
        page.canvas.figure(page.script.call(rv.plot.histogram, system, name), later("Histogram"), of=name)
        page.canvas.figure(page.script.call(rv.plot.ladder, system, name), later("Ladder of scales"), of=name)
    key = f"-{view.example}-{view.bench.version}-{name}"
    with right:
        _ladder_form(view, name, key)
    attribute = system.attributes[system.attribute_index(name)]
    if not attribute.raw.numeric and 1 < len(attribute.raw.values) <= _MOST_GROUPED:
        with left:
            _order_form(view, attribute, key)


def _ladder_form(view: View, name: str, key: str) -> None:
    system = view.system
    draft = view.draft
    position = system.attribute_index(name)
    scales = system.ladders[position]
    binnings = list(system.attributes[position].binnings)

    def change(ladders: Callable[[], Mapping[str, Sequence[Binning]]]) -> None:
        view.change(lambda: draft.with_ladders_of(system.with_scales(ladders())))

    def copy_to(names: list[str]) -> None:
        change(lambda: dict.fromkeys(names, binnings))
        if not view.bench.problems:
            sizes = listing(_sizes(view.system, other) for other in names)
            view.notices = [
                later("The scales are copied. The number of values at each scale is: {sizes}.", sizes=sizes)
            ]

    slots = range(min(len(scales) + 1, limits.SCALES))
    labels = [tr("Scale {scale}: {method}", scale=scale, method=one) for scale, one in enumerate(binnings, 1)]
    labels.append(tr("Add a coarser scale"))
    slot = st.selectbox(tr("Scale"), slots, slots[-1], format_func=labels.__getitem__, key="slot" + key)
    make_binning = _binning_form(system, scales, slot, f"{key}-{slot}")
    with st.container(horizontal=True):
        if st.button(tr("Set this scale"), "set-scale", type="primary"):
            change(lambda: {name: [*binnings[:slot], make_binning(), *binnings[slot + 1 :]]})
            st.rerun()
        without = {name: binnings[:slot] + binnings[slot + 1 :]}
        must_stay = slot == len(binnings) or len(binnings) == 1
        widgets.button("remove-scale", tr("Remove it"), partial(change, lambda: without), disabled=must_stay)
    offered = [other for other in system.names if other != name]
    others = st.multiselect(tr("Copy these scales to"), offered, key="to" + key, placeholder=tr("Choose attributes"))
    if others:
        widgets.button("copy-scales", tr("Copy them"), partial(copy_to, others))


def _sizes(system: rv.System, name: str) -> str:
    """As in "sweet 7 → 3"."""
    ladder = system.ladders[system.attribute_index(name)]
    return f"{name} {' → '.join(str(len(scale.labels)) for scale in ladder)}"


def _order_form(view: View, attribute: Attribute, key: str) -> None:
    """Attributes with the same words get the order too."""

    def declare(order: Sequence[Value]) -> None:
        orders = {attribute.name: tuple(order)}
        for other in view.system.attributes:
            if order and not other.order and set(other.raw.values) <= set(order):
                orders[other.name] = tuple(order)
        view.change(lambda: view.draft.amended(orders={**view.draft.orders, **orders}))

    usual = usual_order(attribute.raw.values)
    picked = st.multiselect(
        tr("Order of the words: pick them from low to high"),
        attribute.order or attribute.raw.values,
        attribute.order or usual,
        key="order" + key,
        placeholder=tr("No order"),
        select_all=False,
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        is_set = tuple(picked) == attribute.order
        widgets.button("set-order", tr("Set this order"), partial(declare, picked), disabled=is_set)
        if usual and not attribute.order:
            say(tr("This order is only proposed."), "small")
        else:
            say(tr("Once it is set, earth mover's similarity and the test for signal use the order."), "small")


def _methods(system: rv.System, is_numeric: bool) -> dict[str, str]:
    methods: dict[str, Words] = {}
    if is_numeric:
        methods |= _FOR_NUMBERS
    if is_numeric and system.decision:
        methods |= _WITH_DECISION
    return {kind: str(title) for kind, title in (methods | _FOR_ANY).items()}


def _binning_form(system: rv.System, scales: Sequence[Scale], slot: int, key: str) -> Callable[[], Binning]:
    """The widgets for one scale. The binning is made later, where a refusal can be caught."""
    raw = scales[0].raw
    now = scales[slot].binning if slot < len(scales) else None
    kinds = _methods(system, raw.numeric)
    usual = "cuts" if raw.numeric else "groups"
    start = list(kinds).index(now.kind if now and now.kind in kinds else usual)
    kind = st.selectbox(tr("Method"), kinds, start, format_func=kinds.__getitem__, key="binning" + key)
    key += kind
    if kind == "cuts":
        cuts: Sequence[float] = scales[slot].cuts if now else ()
        if isinstance(now, rv.Cuts):
            cuts = now.at
        text = st.text_input(
            tr("Cuts (a value on a cut goes into the higher interval)"),
            ", ".join(map(str, cuts)),
            key=key,
            placeholder="3, 5.5, 8",
        )
        named = ", ".join(map(str, now.labels)) if isinstance(now, rv.Cuts) else ""
        names = st.text_input(
            tr("Names of the intervals, if you like"), named, key=key + "names", placeholder=tr("low, high")
        )
        return lambda: rv.Cuts(
            tuple(sorted(_numbers(text) or [_number(text)])), tuple(_value(n) for n in names.split(",") if n.strip())
        )
    if kind == "width":
        width = st.text_input(tr("Width, with bins counted from 0"), str(getattr(now, "width", 1)), key=key)
        return lambda: rv.Width(_number(width.replace(",", ".")))
    if kind in ("equal-width", "equal-frequency"):
        bins = st.number_input(tr("Bins"), 1, limits.BINS, getattr(now, "bins", 2), key=key)
        if kind == "equal-frequency":
            return lambda: rv.EqualFrequency(bins)
        ends = ", ".join(map(str, getattr(now, "span", ())))
        span = st.text_input(tr("From, to (default: the observed range)"), ends, key=key + "span", placeholder="0, 10")
        return lambda: rv.EqualWidth(bins, tuple(_numbers(span)))
    if kind == "groups":
        return _groups_form(scales[slot - 1].labels if slot else raw.values, now, key)
    return BINNINGS[kind]


def _groups_form(values: Sequence[Value], now: Binning | None, key: str) -> Callable[[], Binning]:
    label_of = (
        {value: label for label, members in now.groups for value in members} if isinstance(now, rv.Groups) else {}
    )
    shown = values[:_MOST_GROUPED]
    cut = tr("These are the first {most}.", most=len(shown)) if len(shown) < len(values) else ""
    say(sentences(tr("Type the same name beside the values that belong together."), cut), "small")
    typed: dict[Value, str] = st.session_state.setdefault(key, {value: str(label_of.get(value, "")) for value in shown})

    def name_group(edit: dict[str, Any]) -> None:
        typed.update(zip(shown[edit["row"] - 1 :], map(str.strip, edit["text"].splitlines() or [""]), strict=False))

    rows = [(tr("value"), tr("group")), *((str(value), name) for value, name in typed.items())]
    grid("groups", dict(enumerate(rows)), name_group, fixed=True)

    def make() -> Binning:
        groups: dict[Value, list[Value]] = {}
        for value, label in ({v: str(label) for v, label in label_of.items()} | typed).items():
            if label:
                groups.setdefault(_value(label), []).append(value)
        if not groups:
            raise rv.RoughvizError(later("Type a group's name beside at least one value."))
        return rv.Groups(tuple((label, tuple(members)) for label, members in groups.items()))

    return make


def _value(text: str) -> Value:
    number = as_number(text.strip())
    return text.strip() if number is None else number


def _number(text: str) -> float:
    number = as_number(text.strip())
    if number is None:
        raise rv.RoughvizError(later("A number is needed here, with a decimal point, not {typed}.", typed=quoted(text)))
    return number


def _numbers(text: str) -> list[float]:
    """Commas part the numbers, unless semicolons do: then they are decimal commas."""
    return [_number(part) for part in re.findall(r"[^\s,;，]+", text.replace(",", ".") if ";" in text else text)]
