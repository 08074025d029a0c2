"""What each column is for, as told or as guessed."""

import re
from dataclasses import dataclass, field, replace

import numpy as np

from roughviz.io.columns import scale_header
from roughviz.io.header import FIGURE
from roughviz.io.table import Table
from roughviz.io.values import MISSING_MARKS
from roughviz.model.errors import RoughvizError
from roughviz.model.words import quoted

_FEWEST_LABELS = 5
_LEADING_COLUMNS = 6


@dataclass(frozen=True)
class Roles:
    id: str | None = None
    """None to guess; empty where each row is an object with no name."""
    decision: str | None = None
    ignore: tuple[str, ...] = ()
    pool: tuple[str, ...] = ()
    missing: tuple[str, ...] | None = None
    leave_out: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Rows to leave out, by what they hold in a column. The empty name stands for the objects' names."""

    @property
    def marks(self) -> frozenset[str]:
        return MISSING_MARKS if self.missing is None else frozenset(["", *self.missing])

    def resolved(self, table: Table) -> "Roles":
        """With every column by its name in the table, and with one role each."""
        id_, decision = (name and table.resolve(name) for name in (self.id, self.decision))
        ignore = tuple(dict.fromkeys(column for name in self.ignore for column in _columns_of(table, name)))
        for name in filter(None, (id_, decision)):
            if name in ignore or id_ == decision:
                raise RoughvizError(f"The column {quoted(name)} can have one role only, but was given two.")
            if len(table.positions(name)) > 1:
                raise RoughvizError(f"The id or decision must be one column, but several are named {quoted(name)}.")
        leave_out = {column and table.resolve(column): values for column, values in self.leave_out.items()}
        return replace(self, id=id_, decision=decision or None, ignore=ignore, leave_out=leave_out)


def _columns_of(table: Table, name: str) -> list[str]:
    """The column of that name, or else all scales of the attribute of that name."""
    scales = [column for column in table.columns if (scale_header(column) or ("",))[0] == name]
    return scales if scales and name not in table.header else [table.resolve(name)]


def free_columns(table: Table, roles: Roles) -> list[str]:
    """The leading columns that have no role and could be an id."""
    return [
        name
        for name in table.header[:_LEADING_COLUMNS]
        if name not in (roles.decision, *roles.ignore)
        and not name.startswith(roles.pool)
        and table.header.count(name) == 1
    ]


def is_label(text: str) -> bool:
    return text not in MISSING_MARKS and not FIGURE.fullmatch(text)


def repeats_like_an_id(table: Table, roles: Roles) -> bool:
    """The first column is named like an id but repeats: its rows may be one object's ratings, or separate objects."""
    first = table.header[0]
    if roles.id is not None or not table.first_named_like_id or first not in free_columns(table, roles):
        return False
    codes, texts = table.distinct(first)
    return any(uses > 1 for text, uses in zip(texts, np.bincount(codes).tolist(), strict=True) if text)


def guessed_id(table: Table, roles: Roles) -> str:
    """The first column, if it has a header, never repeats, and is named like an id or holds five or more labels."""
    first = table.header[0]
    if not table.has_header or len(table.header) == 1 or first not in free_columns(table, roles):
        return ""
    if table.first_named_like_id:
        return first
    texts = table.distinct(first)[1]
    return first if len(texts) == len(table) >= _FEWEST_LABELS and all(map(is_label, texts)) else ""


def as_options(roles: Roles) -> str:
    def option(flag: str, name: str) -> str:
        return f"--{flag} " + (name if re.fullmatch(r"[\w./-]+", name) else f'"{name}"')

    named = [*([("id", roles.id)] if roles.id else []), *(("ignore", name) for name in roles.ignore)]
    return " ".join(option(flag, name) for flag, name in [*named, *(("pool", name) for name in roles.pool)])
