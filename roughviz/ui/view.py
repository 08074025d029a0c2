"""What a visitor is looking at. It holds across pages, and its first group of fields is in the link."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import streamlit as st

import roughviz as rv
from roughviz.explain.searches import search_named
from roughviz.io.draft import Draft
from roughviz.model.system import check_share
from roughviz.model.words import exact, quoted
from roughviz.theory.criteria import criterion_for
from roughviz.ui.server import SHELF
from roughviz.ui.workbench import Workbench

OWN = "your data"
_MOST_UNDONE = 100
_EXERCISE = re.compile(r"exercise-(\d{1,9})-(\d)-(\d)-(\d)")


@lru_cache(64)
def built_in(name: str) -> Draft:
    sizes = exercise_sizes(name)
    return Draft.of_system(rv.exercise(*sizes) if sizes else rv.example(name))


def exercise_sizes(name: str) -> tuple[int, ...]:
    """Seed, objects, attributes and raters, from a name like exercise-7-5-3-4."""
    match = _EXERCISE.fullmatch(name)
    return tuple(map(int, match.groups())) if match else ()


@dataclass
class View:
    example: str = field(default_factory=lambda: next(iter(SHELF), "phones"))
    alpha: float = 0.0
    attributes: list[str] | None = None
    scale: int = 1
    preserve: str | None = None
    search: str = "backward"
    keep: float = 1.0
    step: int = 1
    tab: str = ""
    predict: bool = False
    exercise: str = "exercise-1-5-3-4"

    page: str | None = None
    followed_link: bool = False
    playing: bool = False
    bench: Workbench = field(default_factory=Workbench)
    own_alpha: float | None = None
    earlier: list[tuple[Draft | None, str, float]] = field(default_factory=list)
    """Before each change: the visitor's own data, the system on show, and α."""
    notices: list[str] = field(default_factory=list)
    written: dict[str, list[str]] = field(default_factory=dict)

    @staticmethod
    def of_session() -> View:
        if "view" not in st.session_state:
            st.session_state.view = View()
            st.session_state.view.switch_to(st.session_state.view.example)
        view: View = st.session_state.view
        return view

    @property
    def draft(self) -> Draft:
        if self.example == OWN and self.bench.current:
            return self.bench.current
        return SHELF.get(self.example) or built_in(self.example)

    @property
    def system(self) -> rv.System:
        return self.draft.system

    @property
    def names(self) -> list[str]:
        """The systems on offer."""
        return list(dict.fromkeys([*([OWN] if self.bench.current else []), *SHELF, *rv.EXAMPLES, self.example]))

    def switch_to(self, name: str) -> None:
        """Show another system, at its own α. Choices that belong to the last one are dropped."""
        if self.example == OWN:
            self.own_alpha = self.alpha
        self.example = name
        self.alpha = self.system.threshold(self.own_alpha if self.example == OWN else None)
        self.attributes, self.scale, self.preserve, self.search, self.keep = None, 1, None, "backward", 1.0
        self.restart()

    def change(self, attempt: Callable[[Workbench], bool], new: bool = False) -> None:
        """Try a change to the visitor's own data, and show it: a `new` system at its own α, an edit at this one."""
        before = (self.bench.current, self.example, self.alpha)
        if attempt(self.bench):
            self.earlier = [*self.earlier, before][-_MOST_UNDONE:]
            self.switch_to(OWN)
            self.alpha = self.system.threshold(None) if new else before[2]

    def undo(self) -> None:
        draft, example, alpha = self.earlier.pop()
        self.bench.settle(draft)
        self.switch_to(example)
        self.alpha = alpha

    def restart(self) -> None:
        self.step, self.playing = 1, False

    def bind(self, name: str, shown: object = None, widget: str = "", then: Callable[[], None] | None = None) -> Any:
        """The keyword arguments that tie a widget to one of these fields. `shown` stands in for the field's value."""
        key, value = f"{name}{widget}-widget", getattr(self, name) if shown is None else shown
        if key not in st.session_state or st.session_state[key] != value:
            st.session_state[key] = value

        def changed() -> None:
            if st.session_state[key] is not None:
                setattr(self, name, st.session_state[key])
            if then:
                then()

        return {"key": key, "on_change": changed}

    def arrive(self, page: str) -> None:
        """Take up the link, if the browser has come with one that this view did not write."""
        if self.page not in (None, page):
            self.tab, self.notices = "", []
            self.restart()
        self.page = page
        link = {name: st.query_params.get_all(name) for name in st.query_params}
        self.followed_link = bool(link) and link != self.written
        if self.followed_link:
            self._follow(link)
            self.written = link  # at once, or a run that is interrupted would follow it again

    def write_link(self) -> None:
        link = {"example": [self.example], "alpha": [exact(self.alpha)]}
        if self.attributes is not None:
            link["attributes"] = self.attributes or [""]
        usual = View()
        for name in ("scale", "preserve", "search", "keep", "step", "tab", "predict", "exercise"):
            if getattr(self, name) != getattr(usual, name):
                link[name] = [str(getattr(self, name)).lower()]
        if link != {name: st.query_params.get_all(name) for name in st.query_params}:
            st.query_params.from_dict(link)
        self.written = link

    def _follow(self, link: dict[str, list[str]]) -> None:
        self.notices, self.tab, self.predict = [], "", False
        self.switch_to(self.example)
        for name in (
            "example",
            "alpha",
            "attributes",
            "scale",
            "preserve",
            "search",
            "keep",
            "step",
            "tab",
            "predict",
            "exercise",
        ):
            try:
                if name in link:
                    self._take(name, link[name][-1], link[name])
            except ValueError as error:
                why = f" {error}" if isinstance(error, rv.RoughvizError) else ""
                self.notices.append(
                    f"The link's {name}, {quoted(link[name][-1])}, cannot be used, so the default is shown.{why}"
                )

    def _take(self, name: str, text: str, texts: list[str]) -> None:
        match name:
            case "example" if text == OWN and not self.bench.current:
                raise rv.RoughvizError("Uploaded data stays with the browser tab that uploaded it.")
            case "example":
                if text not in self.names:
                    built_in(text)
                self.switch_to(text)
            case "alpha" | "keep":
                setattr(self, name, check_share(float(text), name))
            case "attributes":
                names = [name for name in texts if name]
                self.system.choose(names)
                self.attributes = list(dict.fromkeys(names))
            case "scale":
                self.system.choose(scale=int(text))
                self.scale = int(text)
            case "preserve":
                self.preserve = criterion_for(self.system, text).name
            case "search":
                self.search = search_named(text).name
            case "step" if int(text) < 1:
                raise ValueError(text)
            case "step":
                self.step = int(text)
            case "predict":
                self.predict = text.lower() in ("true", "1")
            case "exercise":
                built_in(text if exercise_sizes(text) else "")
                self.exercise = text
            case _:
                setattr(self, name, text)
