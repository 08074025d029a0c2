"""Options name columns. When a column is renamed, what they say of it goes with the column.

While its new name is also that of another column, that waits in `Said`, since a name could not tell the two apart.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from roughviz.tables.options import OPTIONS, Kind, Options

Said: TypeAlias = Mapping[str, Any]
"""The options that name one column. For an option that is a mapping, what it gives for that column."""


def detached(options: Options, name: str, is_shared: bool) -> tuple[Options, Said]:
    """The options without this column, unless other columns have its name too, and what they said of it."""
    said: dict[str, Any] = {}
    changes: dict[str, Any] = {}
    for option, value in vars(options).items():
        kind = OPTIONS[option].kind
        if isinstance(value, Mapping) and name in value:
            said[option] = value[name]
            changes[option] = {column: given for column, given in value.items() if column != name}
        elif kind is Kind.COLUMNS and name in value:
            said[option] = value.index(name)
            changes[option] = tuple(column for column in value if column != name)
        elif kind is Kind.COLUMN and value == name and not is_shared:
            said[option] = None
            changes[option] = None
    return options if is_shared else replace(options, **changes), said


def attached(options: Options, name: str, said: Said) -> Options:
    """A role that has gone to another column in the meantime stays there."""
    changes: dict[str, Any] = {}
    for option, given in said.items():
        value = getattr(options, option)
        if isinstance(value, Mapping):
            changes[option] = {**value, name: given}
        elif isinstance(value, tuple) and isinstance(given, int):
            changes[option] = (*value[:given], name, *value[given:])
        elif value is None:
            changes[option] = name
    return replace(options, **changes)
