"""A click on a row or a column, as a change of options."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from roughviz.io.options import Options
from roughviz.io.plan import Role

_ONE_COLUMN = {Role.ID: "id", Role.DECISION: "decision", Role.NAMES: "attribute", Role.VALUES: "value"}
_SEVERAL_COLUMNS = {Role.ASIDE: "ignore", Role.ATTRIBUTE: "use"}
_ROLES = (Role.ATTRIBUTE, Role.ID, Role.DECISION, Role.ASIDE, Role.NAMES, Role.VALUES)
OPTION_OF_ROLE = {role: (_ONE_COLUMN | _SEVERAL_COLUMNS)[role] for role in _ROLES}
"""The roles that a click can give, in the order in which they are offered."""
TYPES = ("text", "numbers", "multi")


def _only_in(options: Options, column: str, lists: Iterable[str], wanted: str | None) -> dict[str, Any]:
    others = {name: tuple(other for other in getattr(options, name) if other != column) for name in lists}
    return {name: (*columns, column) if name == wanted else columns for name, columns in others.items()}


def with_role(options: Options, column: str, role: Role) -> Options:
    changes = _only_in(options, column, _SEVERAL_COLUMNS.values(), _SEVERAL_COLUMNS.get(role))
    for other, name in _ONE_COLUMN.items():
        if other is role or getattr(options, name) == column:
            changes[name] = column if other is role else None
    return replace(options, **changes)


def role_given(options: Options, column: str) -> Role:
    one = (role for role, name in _ONE_COLUMN.items() if getattr(options, name) == column)
    return next(one, Role.ASIDE if column in options.ignore else Role.ATTRIBUTE)


def with_type(options: Options, column: str, type_: str | None) -> Options:
    """`type_` is one of `TYPES`, or None to have it guessed."""
    return replace(options, **_only_in(options, column, TYPES, type_))


def with_line(options: Options, line: int, is_data: bool) -> Options:
    def without_it(ranges: tuple[range, ...]) -> tuple[range, ...]:
        parts = (
            part for r in ranges for part in (range(r.start, min(r.stop, line)), range(max(r.start, line + 1), r.stop))
        )
        return tuple(filter(None, parts))

    aside = without_it(options.set_aside)
    back = without_it(options.bring_back)
    it = range(line, line + 1)
    if is_data:
        return replace(options, set_aside=aside, bring_back=(*back, it))
    return replace(options, set_aside=(*aside, it), bring_back=back)


def with_header(options: Options, line: int | None) -> Options:
    """The columns get other names, so whatever was said of the old ones is dropped."""
    of_the_file = ("sheet", "encoding", "separator", "set_aside", "bring_back", "missing", "decimal")
    return Options(header=line is not None, header_line=line, **{name: getattr(options, name) for name in of_the_file})
