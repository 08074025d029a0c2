"""A visitor's own systems, and what else she has entered."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from roughviz.scenes.work import Work
from roughviz.tables.formats.file import File
from roughviz.tables.remarks import Remark
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr

OWN = "your data"
"""What a link calls a visitor's first system. The others have a number after it."""
MOST_OWN = 12


def is_own(name: str) -> bool:
    return bool(re.fullmatch(rf"{OWN}( \d+)?", name))


def own_title(name: str) -> str:
    """What a page calls the system that a link calls `name`."""
    if name == OWN:
        return tr("your data")
    return tr("your data {number}", number=name.removeprefix(OWN).strip())


@dataclass(frozen=True)
class NewFile:
    """A table of new objects, with the options of `load` that were chosen for it."""

    file: File
    options: tuple[tuple[str, object], ...] = ()


@dataclass
class Workbench:
    own: dict[str, Work] = field(default_factory=dict)
    """By the name that a link has for each, which says nothing of the data."""
    waiting: Work | None = None
    """A new table that gives no system yet. It stays, so that its reading can be corrected step by step."""
    removed: tuple[Work, ...] = ()
    """What can be brought back, the newest last."""
    forms: dict[str, dict[str, Any]] = field(default_factory=dict)
    """For each system, what has been entered for a scale or an order that is not set yet."""
    new_objects: dict[str, NewFile] = field(default_factory=dict)
    """The last table to predict, under the name of its system. Only the server keeps it."""
    refusal: tuple[Remark, ...] = ()
    """Why the last change could not be made at all."""
    version: int = 0
    """Part of the keys of upload boxes, so that they are emptied after each change."""

    def free_name(self) -> str:
        if len(self.own) >= MOST_OWN:
            raise RoughvizError(
                later("You have {most} systems of your own. Remove one on the Data page first.", most=MOST_OWN)
            )
        names = (f"{OWN} {number}".removesuffix(" 1") for number in count(1))
        return next(name for name in names if name not in self.own)

    def put_away(self, work: Work | None) -> None:
        if work:
            self.removed = (*self.removed, work)[-MOST_OWN:]

    def dismiss(self) -> None:
        """The refusal, or else the table that waits."""
        if not self.refusal:
            self.put_away(self.waiting)
            self.waiting = None
        self.refusal = ()
        self.version += 1

    def mark_downloaded(self, name: str) -> None:
        if name in self.own:
            self.own[name] = replace(self.own[name], downloaded=True)

    @property
    def has_unsaved_work(self) -> bool:
        """A system file holds neither cells that cannot be read yet, nor an order that lacks a word."""
        return any(not work.downloaded or work.latest.problems or work.latest.unplaced for work in self.own.values())

    def copy(self) -> Workbench:
        return replace(self, own=dict(self.own), forms={name: dict(form) for name, form in self.forms.items()})
