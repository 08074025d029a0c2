"""A view as the parts of an address, and back."""

from collections.abc import Callable
from typing import Any

import roughviz as rv
from roughviz.explain.reduction.searches import search_named
from roughviz.explain.sets.approximation import check_thresholds
from roughviz.model.errors import unknown
from roughviz.model.system import check_share
from roughviz.model.words import exact, quoted
from roughviz.theory.criteria import criterion_for
from roughviz.ui.view import View, built_in, exercise_sizes
from roughviz.ui.workbench import is_own

Link = dict[str, list[str]]
_Reader = Callable[[rv.System, list[str]], Any]


def _attributes(system: rv.System, texts: list[str]) -> list[str]:
    return [system.names[system.attribute_index(name)] for name in dict.fromkeys(texts) if name]


def _objects(system: rv.System, texts: list[str]) -> list[str]:
    return list(system.objects_at(system.object_index(name) for name in texts if name))


def _scale(system: rv.System, texts: list[str]) -> int:
    system.choose(scale=int(texts[-1]))
    return int(texts[-1])


def _pair(system: rv.System, texts: list[str]) -> list[str]:
    first, second = _objects(system, texts)
    return [first, second]


def _hand(system: rv.System, texts: list[str]) -> str:
    scales = [int(scale) for scale in texts[-1].split("-")]
    if not all(0 <= scale <= depth for scale, depth in zip(scales, system.depths, strict=True)):
        raise ValueError(texts)
    return "-".join(map(str, scales))


def _decision(system: rv.System, texts: list[str]) -> str:
    if texts[-1] not in (known := list(map(str, system.need_decision("That").classes))):
        raise unknown("decision", texts[-1], known)
    return texts[-1]


def _step(_: rv.System, texts: list[str]) -> int:
    if int(texts[-1]) < 1:
        raise ValueError(texts)
    return int(texts[-1])


def _exercise(_: rv.System, texts: list[str]) -> str:
    built_in(texts[-1] if len(exercise_sizes(texts[-1])) == 4 else "")
    return texts[-1]


_PARTS: dict[str, _Reader] = {
    "similarity": lambda system, texts: system.with_similarity(texts[-1]).similarity,
    "alpha": lambda _, texts: check_share(float(texts[-1]), "alpha"),
    "attributes": _attributes,
    "scale": _scale,
    "preserve": lambda system, texts: criterion_for(system, texts[-1]).name,
    "search": lambda _, texts: search_named(texts[-1]).name,
    "keep": lambda _, texts: check_share(float(texts[-1]), "keep"),
    "step": _step,
    "exercise": _exercise,
    "pair": _pair,
    "attribute": lambda system, texts: system.names[system.attribute_index(texts[-1])],
    "light": lambda system, texts: system.objects[system.object_index(texts[-1])],
    "decision": _decision,
    "set": _objects,
    "hand": _hand,
    "thresholds": lambda _, texts: list(check_thresholds([float(text) for text in texts])),
    "rule": _step,
    "new": lambda system, texts: [text for text, _ in zip(texts, system.names, strict=True)],
    **dict.fromkeys(("tab", "entries"), lambda _, texts: texts[-1]),
    **dict.fromkeys(
        ("predict", "chance", "by_attributes", "possible", "cuts"), lambda _, texts: texts[-1].lower() in ("true", "1")
    ),
}
_FROM_THE_DATA = ("attributes", "pair", "attribute", "light", "decision", "set", "new")


def link_of(view: View, private: bool = False) -> Link:
    """Unless `private`, it holds no name from a visitor's own data."""
    link, usual = {"example": [view.example], "alpha": [exact(view.alpha)]}, View(view.example).reset(view.draft.system)
    for name in _PARTS:
        value = getattr(view, name)
        if value != getattr(usual, name) and (private or name not in _FROM_THE_DATA or not is_own(view.example)):
            texts = (value or [""]) if isinstance(value, list) else [value]
            link.setdefault(name, [text if isinstance(text, str) else str(text).lower() for text in texts])
    return link


def follow(view: View, link: Link) -> None:
    view.notices, view.tab, view.predict, view.followed_link = [], "", False, True
    view.switch_to(view.example)
    for name in filter(link.__contains__, ("example", *_PARTS)):
        try:
            if name == "example":
                _open(view, link[name][-1])
            else:
                setattr(view, name, _PARTS[name](view.system, link[name]))
        except ValueError as error:
            why = f" {error}" if isinstance(error, rv.RoughvizError) else ""
            part = f"The link's {name}, {quoted(link[name][-1])}"
            view.notices.append(f"{part}, cannot be used, so the default is shown.{why}")


def _open(view: View, name: str) -> None:
    if name not in view.names:
        if is_own(name):
            raise rv.RoughvizError("Uploaded data stays with the browser tab that uploaded it.")
        built_in(name)
    view.switch_to(name)
    view.reset(view.draft.system)  # a link holds all that differs from the system's own settings
