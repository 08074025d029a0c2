"""A system together with what it was made from, so that any one choice can be changed and the rest kept."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import pandas as pd

from roughviz.io.furniture import without_furniture
from roughviz.io.grid import cleaned, collect
from roughviz.io.hints import Hint
from roughviz.io.reading import Reading, read
from roughviz.io.roles import Roles
from roughviz.io.system_file import is_system_file, loads, written_rows
from roughviz.io.table import Table, shaped
from roughviz.io.text import decode, text_grid
from roughviz.io.workbook import frame_grid, is_workbook, workbook_grid
from roughviz.model import limits
from roughviz.model.binning import Binning
from roughviz.model.errors import RoughvizError
from roughviz.model.notation import EMPTY
from roughviz.model.system import System

_EDITED = "Before editing: "


@dataclass(frozen=True)
class File:
    """A file's content, and how to take a table from it."""

    name: str
    data: bytes = field(repr=False)
    header: bool | None = None
    sheet: str | None = None
    encoding: str | None = None
    most_rows: float = math.inf
    """Set where no rows will be pooled, so that a table past the limit is refused before it is all read."""

    def table(self) -> Table:
        limits.check_size(len(self.data), self.name or "This text")
        if not isinstance(self.header, bool | None):
            raise RoughvizError(f"header must be True, False or None, not {self.header!r}.")
        if is_workbook(self.data):
            return without_furniture(shaped(workbook_grid(self.data, self.sheet), self.name, self.header))
        if self.sheet is not None:
            raise RoughvizError(f"Only a workbook has sheets, and {self.name or 'this'} is text.")
        text, encoding = decode(self.data, self.encoding)
        grid, is_arff = text_grid(text, self.most_rows)
        table = shaped(grid.noting(f"The encoding is {encoding}."), self.name, self.header, sure_header=is_arff)
        return table if is_arff else without_furniture(table)


@dataclass(frozen=True, eq=False)
class Draft:
    """Either a table with roles and ladders, or a finished system (`origin`) that becomes a table when edited."""

    source: Table | None = None
    roles: Roles = field(default_factory=Roles)
    ladders: Mapping[str, tuple[Binning, ...]] = field(default_factory=dict)
    file: File | None = None
    origin: System | None = None

    @staticmethod
    def of_file(file: File) -> Draft:
        if file.name.lower().endswith(".toml") or is_system_file(file.data):
            limits.check_size(len(file.data), file.name)
            return Draft.of_system(loads(file.data))
        return Draft(file.table(), file=file)

    @staticmethod
    def of_frame(frame: pd.DataFrame) -> Draft:
        grid, labelled = frame_grid(frame)
        table = shaped(grid, "", sure_header=True)
        return Draft(replace(table, first_named_like_id=table.first_named_like_id or labelled))

    @staticmethod
    def of_system(system: System) -> Draft:
        ladders = {attribute.name: attribute.binnings for attribute in system.attributes}
        return Draft(None, _roles_of(system), ladders, origin=system)

    @cached_property
    def table(self) -> Table:
        if self.source is not None:
            return self.source
        assert self.origin is not None
        roles = _roles_of(self.origin)
        header = [roles.id or "", *self.origin.names, *filter(None, [roles.decision])]
        rows = ((name, *row) for name, row in zip(self.origin.objects, written_rows(self.origin, True), strict=True))
        return shaped(collect(enumerate([header, *rows]), "Row"), "", sure_header=True)

    @cached_property
    def reading(self) -> Reading:
        """Raises where the roles or ladders do not fit the table."""
        if self.origin is not None and self.source is None and self.roles == _roles_of(self.origin):
            reading = Reading(self.origin, self.roles, ())
        else:
            reading = read(self.table, self.roles)
        system = reading.system
        ladders = {
            a.name: self.ladders[a.name]
            for a in system.attributes
            if self.ladders.get(a.name, a.binnings) != a.binnings
        }
        system = system.with_scales(ladders) if ladders else system
        if self.origin is not None and system is not self.origin:
            origin, edited = self.origin, reading.system is not self.origin
            about = (_as_edited(text) if edited else text for text in (origin.description, origin.credit))
            system = replace(
                system, title=origin.title, alpha=origin.alpha, description=next(about), credit=next(about)
            )
        return replace(reading, system=system)

    @property
    def system(self) -> System:
        return self.reading.system

    @property
    def hints(self) -> tuple[Hint, ...]:
        return self.reading.hints

    @property
    def notes(self) -> tuple[str, ...]:
        return self.system.notes

    def with_cells(self, header: Sequence[str], rows: Iterable[Sequence[str]]) -> Draft:
        """This draft after an edit of its table. Roles and ladders follow a column that is renamed."""
        table = self.table.with_rows(header, rows)
        now = {old: cleaned(new) for old, new in zip(self.table.header, header, strict=False)}

        def follow(name: str | None) -> str | None:
            return name and now.get(name, name)

        roles = replace(
            self.roles,
            id=follow(self.roles.id),
            decision=follow(self.roles.decision),
            ignore=tuple(filter(None, map(follow, self.roles.ignore))),
            leave_out={follow(name) or "": values for name, values in self.roles.leave_out.items()},
        )
        ladders = {now.get(name, name): binnings for name, binnings in self.ladders.items()}
        return replace(self, source=table, roles=roles, ladders=ladders, file=None)

    def with_ladders_of(self, system: System) -> Draft:
        """This draft with the scales of `system`, a copy of its own system."""
        pairs = zip(system.attributes, self.system.attributes, strict=True)
        draft = replace(
            self,
            ladders={**self.ladders, **{new.name: new.binnings for new, old in pairs if new.binnings != old.binnings}},
        )
        # Fill its cached property, as there is no need to read the table again.
        object.__setattr__(draft, "reading", replace(self.reading, system=system))
        return draft


def _as_edited(text: str) -> str:
    return text and _EDITED + text.removeprefix(_EDITED)


def _roles_of(system: System) -> Roles:
    decision = system.decision.name if system.decision else None
    id_ = "U"
    while id_ in (*system.names, decision):
        id_ += "′"
    return Roles(id_, decision, missing=(EMPTY,))
