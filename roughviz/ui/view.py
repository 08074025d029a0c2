"""What a visitor is looking at. It holds across pages, and its first group of fields is in the link."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import streamlit as st

import roughviz as rv
from roughviz.io.draft import Draft
from roughviz.model import limits
from roughviz.ui.server import SHELF
from roughviz.ui.workbench import Settings, Workbench

_EXERCISE = re.compile(r"exercise-(\d{1,9})-(\d)-(\d)(?:-(\d))?")


@lru_cache(64)
def built_in(name: str) -> Draft:
    if not (sizes := exercise_sizes(name)):
        return Draft.of_system(rv.example(name))
    return Draft.of_system(rv.exercise(*sizes) if len(sizes) == 4 else rv.table_exercise(*sizes))


def exercise_sizes(name: str) -> tuple[int, ...]:
    """Seed, objects, attributes and raters, from a name like exercise-7-5-3-4. A decision table has no raters."""
    match = _EXERCISE.fullmatch(name)
    return tuple(map(int, filter(None, match.groups()))) if match else ()


@dataclass
class View:
    example: str = field(default_factory=lambda: next(iter(SHELF), "phones"))
    similarity: str = "hellinger"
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
    pair: list[str] | None = None
    attribute: str | None = None
    light: str | None = None
    decision: str | None = None
    set: list[str] | None = None
    """X, where it is not a `decision` class."""
    hand: str = ""
    """A scale for each attribute, as in 2-0-1, where 0 drops it."""
    entries: str = "attributes"
    chance: bool = False
    by_attributes: bool = False
    thresholds: list[float] = field(default_factory=lambda: [0.0, 1.0])
    possible: bool = False
    cuts: bool = False
    rule: int = 1
    new: list[str] | None = None
    """The cells of an object to predict."""

    page: str | None = None
    followed_link: bool = False
    playing: bool = False
    marked: tuple[str, bool] = ("", True)
    """The reply to the last guess, and whether the guess was accepted."""
    picked: str = ""
    """The row or column of the file that was clicked."""
    bench: Workbench = field(default_factory=Workbench)
    notices: list[str] = field(default_factory=list)

    @staticmethod
    def of_session() -> View:
        if "view" not in st.session_state:
            view = View()
            st.session_state.view = view.reset(view.draft.system)
        found: View = st.session_state.view
        return found

    @property
    def draft(self) -> Draft:
        if self.example in self.bench.own:
            return self.bench.own[self.example].draft
        return SHELF.get(self.example) or built_in(self.example)

    @property
    def system(self) -> rv.System:
        return self.draft.under(self.similarity)

    @property
    def names(self) -> list[str]:
        """The systems on offer."""
        return list(dict.fromkeys([*self.bench.own, *SHELF, *rv.EXAMPLES, self.example]))

    @property
    def settings(self) -> Settings:
        return Settings(self.alpha, self.preserve, self.search, self.keep, self.similarity)

    def reset(self, system: rv.System, settings: Settings | None = None) -> View:
        """Drop the choices that belong to another system."""
        self.alpha, preserve, self.search, self.keep, similarity = settings or Settings.of(system)
        self.similarity = similarity if len(system) <= limits.OBJECTS else str(system.similarity)
        self.preserve = preserve if system.decision else None
        self.attributes = self.pair = self.attribute = self.light = self.decision = self.set = self.new = None
        self.scale, self.hand, self.rule, self.cuts = 1, "", 1, False
        self.restart()
        return self

    def note_settings(self) -> None:
        """Each of the visitor's own systems comes back as it was left."""
        if (own := self.bench.own.get(self.example)) and own.settings != self.settings:
            self.bench.own[self.example] = replace(own, settings=self.settings)

    def switch_to(self, name: str) -> None:
        self.note_settings()
        self._show(name)

    def _show(self, name: str, settings: Settings | None = None) -> None:
        self.example, own = name, self.bench.own.get(name)
        self.reset(self.draft.system, settings or (own.settings if own else None))

    def change(self, make: Callable[[], Draft], new: bool = False, wait: bool = False) -> None:
        """Try a change and show it. A `new` system, or a changed example, joins the visitor's own."""
        self.note_settings()
        attribute, before = self.attribute, (self.example, self.settings)
        if name := self.bench.attempt(make, None if new else self.example, before, wait):
            self._show(name, None if new else self.settings)
            self.attribute = attribute if attribute in self.system.names else None

    def remove(self) -> None:
        """The visitor's own system that is on show."""
        self.bench.remove(self.example, (self.example, self.settings))
        self._show(next(iter([*self.bench.own, *SHELF, *rv.EXAMPLES])))

    def undo(self) -> None:
        if self.bench.earlier:
            self._show(*self.bench.undo())

    def restart(self) -> None:
        self.step, self.playing = 1, False

    def bind(self, name: str, shown: object = None, widget: str = "", then: Callable[[], None] | None = None) -> Any:
        """The keyword arguments that tie a widget to one of these fields. `shown` stands in for the field's value."""

        def changed(value: object) -> None:
            setattr(self, name, value)
            if then:
                then()

        return bound(f"{name}{widget}-widget", getattr(self, name) if shown is None else shown, changed)


def bound(key: str, value: object, changed: Callable[[Any], None]) -> Any:
    """A widget is only told a value that differs from its own. An echo could undo a newer input."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: changed(st.session_state[key])}
