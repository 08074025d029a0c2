"""A visitor's own systems. A change that fails leaves them as they were."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from roughviz.io.draft import Draft
from roughviz.io.remarks import Remark, remarks_of
from roughviz.model.errors import RoughvizError
from roughviz.model.language import later, tr
from roughviz.model.system import System
from roughviz.scenes.sheet import Sheet

OWN = "your data"
"""What a link calls a visitor's first system. The others have a number after it."""
OWN_SEARCH = "own"
"""What a view calls the search of a system that holds a function."""
MOST_OWN = 12
_MOST_UNDONE = 100


def is_own(name: str) -> bool:
    return bool(re.fullmatch(rf"{OWN}( \d+)?", name))


def own_title(name: str) -> str:
    """What a page calls the system that a link calls `name`."""
    if name == OWN:
        return tr("your data")
    return tr("your data {number}", number=name.removeprefix(OWN).strip())


class Settings(NamedTuple):
    alpha: float
    preserve: str | None
    search: str
    keep: float
    similarity: str

    @staticmethod
    def of(system: System) -> Settings:
        search = system.search if isinstance(system.search, str) else OWN_SEARCH
        return Settings(system.threshold(None), system.preserve, search, float(system.keep), str(system.similarity))


Shown = tuple[str, Settings]


@dataclass(frozen=True)
class Own:
    draft: Draft
    downloaded: bool
    settings: Settings | None = None


@dataclass
class Workbench:
    own: dict[str, Own] = field(default_factory=dict)
    """By the name that a link has for each, which says nothing of the data."""
    sheets: dict[str, Sheet] = field(default_factory=dict)
    """What has been typed into each system, whether or not it can be read yet."""
    waiting: Draft | None = None
    """A table that gives no system yet. It stays, so that its reading can be corrected step by step."""
    waiting_is_new: bool = False
    problems: tuple[Remark, ...] = ()
    earlier: list[tuple[dict[str, Own], Shown]] = field(default_factory=list)
    version: int = 0
    """Part of the editors' keys, so that they start afresh after each change."""

    def attempt(self, make: Callable[[], Draft], replaces: str | None, shown: Shown, wait: bool) -> str | None:
        """The name under which the draft is kept. With `wait`, one that cannot be read waits for corrections."""
        draft = None
        try:
            draft = make()
            draft.system  # noqa: B018 (reading it is the check)
            name = replaces if replaces in self.own else self._free_name()
        except RoughvizError as error:
            self.problems = remarks_of(error)
            if wait:
                self.waiting = draft
                self.waiting_is_new = replaces is None
                self.version += 1
            return None
        from_a_system_file = replaces is None and draft.origin is not None
        self._become(self.own | {name: Own(draft, downloaded=from_a_system_file)}, shown)
        return name

    def _free_name(self) -> str:
        if len(self.own) >= MOST_OWN:
            raise RoughvizError(
                later("You have {most} systems of your own. Remove one on the Data page first.", most=MOST_OWN)
            )
        names = (f"{OWN} {number}".removesuffix(" 1") for number in count(1))
        return next(name for name in names if name not in self.own)

    def _become(self, own: dict[str, Own], shown: Shown) -> None:
        self.earlier = [*self.earlier, (self.own, shown)][-_MOST_UNDONE:]
        self.own = own
        self.dismiss()

    def remove(self, name: str, shown: Shown) -> None:
        self._become({other: own for other, own in self.own.items() if other != name}, shown)
        self.sheets.pop(name, None)

    def undo(self) -> Shown:
        self.own, shown = self.earlier.pop()
        self.dismiss()
        return shown

    def dismiss(self) -> None:
        self.waiting = None
        self.problems = ()
        self.version += 1

    def mark_downloaded(self, name: str) -> None:
        if name in self.own:
            self.own[name] = replace(self.own[name], downloaded=True)

    @property
    def has_unsaved_work(self) -> bool:
        typed = any(sheet.problems for sheet in self.sheets.values())
        return typed or not all(own.downloaded for own in self.own.values())

    def copy(self) -> Workbench:
        sheets = {name: sheet.copy() for name, sheet in self.sheets.items()}
        earlier = [(dict(own), shown) for own, shown in self.earlier]
        return replace(self, own=dict(self.own), sheets=sheets, earlier=earlier)
