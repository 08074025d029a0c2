"""The controls for one scale. What is entered stays in the form until the scale is set."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import roughviz as rv
from roughviz.core.model import limits
from roughviz.core.model.binning import BINNINGS, Binning
from roughviz.core.model.cells import Value
from roughviz.core.model.notation import as_number
from roughviz.core.model.scales import Scale
from roughviz.hosts.app import widgets
from roughviz.hosts.app.data.cell_editor import Row, grid
from roughviz.hosts.app.text import say
from roughviz.scenes.form import Form
from roughviz.text.language import later, tr
from roughviz.text.words import quoted, sentences

MOST_GROUPED = 500
MakeBinning = Callable[[], Binning]


def _text(form: Form, field: str, label: str, usual: str, placeholder: str = "") -> Callable[[], str]:
    """It gives a way to read the field later, since a click can come in the same run as the typing."""
    widgets.text(
        f"{form.prefix}{field}",
        label,
        form.get(field, usual),
        partial(form.fill, field),
        placeholder=placeholder,
        label_visibility="visible",
    )
    return lambda: str(form.get(field, usual))


def binning_form(system: rv.System, scales: Sequence[Scale], slot: int, form: Form) -> MakeBinning:
    """The binning is made later, where a refusal can be caught."""
    raw = scales[0].raw
    now = scales[slot].binning if slot < len(scales) else None
    kinds: dict[str, str] = {}
    if raw.numeric:
        kinds |= {
            "cuts": tr("Cuts"),
            "width": tr("Bin width"),
            "equal-width": tr("Equal width"),
            "equal-frequency": tr("Equal frequency"),
        }
    if raw.numeric and system.decision:
        kinds |= {"naive-scaler": tr("Naive scaler"), "chimerge": tr("ChiMerge")}
    kinds |= {"raw": tr("Raw values"), "groups": tr("Groups of values")}
    wanted = (form.get("method", None), now and now.kind, "cuts", "groups")
    kind = next(kind for kind in wanted if kind in kinds)
    widgets.select("method", tr("Method"), kinds, kind, partial(form.fill, "method"), label_visibility="visible")
    if kind == "cuts":
        return _cuts_form(scales[slot] if now else None, form)
    if kind == "width":
        width = _text(form, "width", tr("Width, with bins counted from 0"), str(getattr(now, "width", 1)))
        return lambda: rv.Width(_number(width().replace(",", ".")))
    if kind in ("equal-width", "equal-frequency"):
        bins = partial(form.get, "bins", getattr(now, "bins", 2))
        widgets.number(
            f"{form.prefix}bins", tr("Bins"), bins(), partial(form.fill, "bins"), min_value=1, max_value=limits.BINS
        )
        if kind == "equal-frequency":
            return lambda: rv.EqualFrequency(bins())
        ends = ", ".join(map(str, getattr(now, "span", ())))
        span = _text(form, "span", tr("From, to (default: the observed range)"), ends, "0, 10")
        return lambda: rv.EqualWidth(bins(), tuple(_numbers(span())))
    if kind == "groups":
        return _groups_form(scales[slot - 1].labels if slot else raw.values, now, form)
    return BINNINGS[kind]


def _cuts_form(scale: Scale | None, form: Form) -> MakeBinning:
    cuts: Sequence[float] = scale.cuts if scale else ()
    labels: Sequence[Value] = ()
    if scale and isinstance(scale.binning, rv.Cuts):
        cuts = scale.binning.at
        labels = scale.binning.labels
    label = tr("Cuts (a value on a cut goes into the higher interval)")
    at = _text(form, "cuts", label, ", ".join(map(str, cuts)), "3, 5.5, 8")
    names = _text(
        form, "names", tr("Names of the intervals, if you like"), ", ".join(map(str, labels)), tr("low, high")
    )

    def make() -> Binning:
        named = tuple(_value(name) for name in names().split(",") if name.strip())
        return rv.Cuts(tuple(sorted(_numbers(at()) or [_number(at())])), named)

    return make


def _groups_form(values: Sequence[Value], now: Binning | None, form: Form) -> MakeBinning:
    groups_now = now.groups if isinstance(now, rv.Groups) else ()
    label_now = {value: label for label, members in groups_now for value in members}
    shown = values[:MOST_GROUPED]

    def name_of(value: Value) -> str:
        return str(form.get(f"group {value!r}", label_now.get(value, "")))

    def name_groups(edit: dict[str, Any]) -> None:
        for value, name in zip(shown[edit["key"] :], edit["text"].splitlines() or [""], strict=False):
            form.fill(f"group {value!r}", name.strip())

    def make() -> Binning:
        groups: dict[Value, list[Value]] = {}
        for value in dict.fromkeys([*label_now, *shown]):
            if name := name_of(value):
                groups.setdefault(_value(name), []).append(value)
        if not groups:
            raise rv.RoughvizError(later("Type a group's name beside at least one value."))
        return rv.Groups(tuple((label, tuple(members)) for label, members in groups.items()))

    cut = tr("These are the first {most}.", most=len(shown)) if len(shown) < len(values) else ""
    say(sentences(tr("Type the same name beside the values that belong together."), cut), "small")
    rows = [Row(position + 1, position, (str(value), name_of(value))) for position, value in enumerate(shown)]
    grid("groups", [Row(0, len(shown), (tr("value"), tr("group"))), *rows], name_groups, fixed=True)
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
