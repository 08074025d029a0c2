"""A view as the parts of an address, and back."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from roughviz.core.model.column_orders import orders_from
from roughviz.core.model.given import check_share
from roughviz.core.model.system import System
from roughviz.core.theory.criteria import criterion_for
from roughviz.explain.reduction.matrix import VIEWS
from roughviz.explain.reduction.searches import search_named
from roughviz.explain.sets.approximation import check_thresholds
from roughviz.lessons.homework import topics_of
from roughviz.scenes.functions import functions_of
from roughviz.scenes.shelf import built_in, has_raters
from roughviz.scenes.view import NAMING_THE_DATA, Linked, View
from roughviz.scenes.work import Settings
from roughviz.scenes.workbench import is_own
from roughviz.text.catalogues import code_of
from roughviz.text.errors import RoughvizError, unknown
from roughviz.text.language import Words, later
from roughviz.text.words import exact, quoted, sentences

Link = dict[str, list[str]]
PARTS = tuple(part.name for part in fields(Linked))
ENTRIES = (*VIEWS, "cardinality")
"""The views of the discernibility matrix."""


def link_of(view: View, private: bool = False) -> Link:
    """The system, α, and all that differs from the system's first view.

    Unless it is `private`, it holds no name or value from a visitor's own data.
    """
    usual = View(view.example, bench=view.bench)
    usual.reset()
    secret = NAMING_THE_DATA if is_own(view.example) and not private else ()
    link = {"example": [view.example], "alpha": [exact(view.alpha)]}
    for name in PARTS:
        value = getattr(view, name)
        if name not in link and name not in secret and value != getattr(usual, name):
            link[name] = _texts(value)
    if view.overview_opens_at and view.overview_scale != view.overview_opens_at:
        link["scale"] = _texts(view.overview_scale)
    return link


def _texts(value: object) -> list[str]:
    if isinstance(value, list):
        return [str(item) for item in value] or [""]
    if isinstance(value, bool):
        return [str(value).lower()]
    return [str(value)]


def follow(view: View, link: Link) -> None:
    """Make the view what the link says. What it leaves out is the default, unless no link could hold it."""
    before = view.example
    private = {name: getattr(view, name) for name in NAMING_THE_DATA}
    view.notices = []
    view.followed_link = True
    view.note_settings()
    fresh = Linked(view.example, view.lang)  # a language that was chosen holds until another is
    for name in PARTS:
        setattr(view, name, getattr(fresh, name))
    own = view.bench.own.get(view.example)
    view.reset(own.settings if own else None)
    for name in PARTS:
        if name in link:
            _follow_part(view, name, link[name])
    if "scale" in link:
        view.overview_scale = view.scale
    if is_own(before) and view.example == before:
        for name in private.keys() - link.keys():
            setattr(view, name, private[name])


def _follow_part(view: View, name: str, texts: list[str]) -> None:
    try:
        if name == "example":
            _open(view, texts[-1])
        elif _names_a_function(view.draft.system, name, texts[-1]):
            setattr(view, name, texts[-1])
        else:
            setattr(view, name, _READERS[name](view.system, texts))
    except RoughvizError as error:
        view.notices.append(Words(sentences, unusable(name, texts[-1]), error.words))
    except ValueError:
        view.notices.append(unusable(name, texts[-1]))


def _names_a_function(system: System, part: str, text: str) -> bool:
    return part in functions_of(system) and text == getattr(Settings.of(system), part)


def unusable(part: str, text: str) -> Words:
    return later("The link's {part}, {text}, cannot be used, so the default is shown.", part=part, text=quoted(text))


def _open(view: View, name: str) -> None:
    if name not in view.names:
        if is_own(name):
            raise RoughvizError(later("Uploaded data stays with the browser tab that uploaded it."))
        built_in(name)
    view.example = name
    view.reset()  # a link holds all that differs from the system's own settings


def _attributes(system: System, texts: list[str]) -> list[str]:
    return [_attribute(system, [name]) for name in dict.fromkeys(texts) if name]


def _attribute(system: System, texts: list[str]) -> str:
    return system.names[system.attribute_index(texts[-1])]


def _objects(system: System, texts: list[str]) -> list[str]:
    return [_object(system, [name]) for name in dict.fromkeys(texts) if name]


def _object(system: System, texts: list[str]) -> str:
    return system.objects[system.object_index(texts[-1])]


def _pair(system: System, texts: list[str]) -> list[str]:
    first, second = texts
    return [_object(system, [first]), _object(system, [second])]


def _scale(system: System, texts: list[str]) -> int:
    scale = int(texts[-1])
    system.choose(scale=scale)
    return scale


def _hand(system: System, texts: list[str]) -> str:
    scales = [int(scale) for scale in texts[-1].split("-")]
    for scale, depth in zip(scales, system.depths, strict=True):
        if not 0 <= scale <= depth:
            raise ValueError(texts)
    return "-".join(map(str, scales))


def _decision(system: System, texts: list[str]) -> str:
    if system.decision is None:
        raise RoughvizError(later("This system has no decision."))
    known = list(map(str, system.decision.classes))
    if texts[-1] not in known:
        raise unknown(later("decision"), texts[-1], known)
    return texts[-1]


def _language(_: System, texts: list[str]) -> str:
    if code := code_of(texts[-1]):
        return code
    raise ValueError(texts)


def _number_from_1(_: System, texts: list[str]) -> int:
    number = int(texts[-1])
    if number < 1:
        raise ValueError(texts)
    return number


def _exercise(_: System, texts: list[str]) -> str:
    if not has_raters(texts[-1]):
        raise ValueError(texts)
    built_in(texts[-1])
    return texts[-1]


def _cells(system: System, texts: list[str]) -> list[str]:
    if len(texts) != len(system.names):
        raise ValueError(texts)
    return texts


def _lower(system: System, texts: list[str]) -> list[str]:
    names = [name for name in dict.fromkeys(texts) if name]
    system.with_lower_is_better(names)
    return names


def _orders(system: System, texts: list[str]) -> list[str]:
    system.with_order(orders_from(system, texts))
    return texts


def _entries(_: System, texts: list[str]) -> str:
    if texts[-1] not in ENTRIES:
        raise ValueError(texts)
    return texts[-1]


def _is_on(_: System, texts: list[str]) -> bool:
    return texts[-1].lower() in ("true", "1")


_READERS: dict[str, Callable[[System, list[str]], Any]] = {
    "alpha": lambda _, texts: check_share(float(texts[-1]), "alpha"),
    "lang": _language,
    "similarity": lambda system, texts: system.with_similarity(texts[-1]).similarity,
    "attributes": _attributes,
    "scale": _scale,
    "preserve": lambda system, texts: criterion_for(system, texts[-1]).name,
    "search": lambda _, texts: search_named(texts[-1]).name,
    "keep": lambda _, texts: check_share(float(texts[-1]), "keep"),
    "step": _number_from_1,
    "exercise": _exercise,
    "questions": lambda system, texts: topics_of(system, filter(None, texts)),
    "pair": _pair,
    "attribute": _attribute,
    "light": _object,
    "decision": _decision,
    "set": _objects,
    "hand": _hand,
    "thresholds": lambda _, texts: list(check_thresholds([float(text) for text in texts])),
    "point": _number_from_1,
    "rule": _number_from_1,
    "new": _cells,
    "tab": lambda _, texts: texts[-1],  # the course checks it against the page
    "entries": _entries,
    "predict": _is_on,
    "chance": _is_on,
    "fuzzy": _is_on,
    "by_attributes": _is_on,
    "possible": _is_on,
    "likely": _is_on,
    "cuts": _is_on,
    "lower": _lower,
    "order": _orders,
    "without_decision": _is_on,
    "union": _number_from_1,
}
