"""The keywords of `load`, checked and turned into `Options`."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from roughviz.io.formats.frame import typed
from roughviz.io.options import DECIMAL_MARKS, OPTIONS, Kind, Option, Options, not_a_choice, option_name
from roughviz.model.errors import RoughvizError, unknown
from roughviz.model.language import later


def options_of(keywords: Mapping[str, Any]) -> Options:
    """A keyword that is None counts as not given."""
    checked = {}
    for name, value in keywords.items():
        if name not in OPTIONS:
            raise unknown(later("reading option"), name, OPTIONS, len(OPTIONS))
        if value is not None:
            checked[name] = _checked(OPTIONS[name], value)
    if "decimal" in checked:
        if checked["decimal"] not in DECIMAL_MARKS:
            raise not_a_choice("decimal", checked["decimal"], DECIMAL_MARKS)
        checked["decimal"] = DECIMAL_MARKS[checked["decimal"]]
    return Options(**checked)


def _checked(option: Option, value: Any) -> Any:
    match option.kind:
        case Kind.YES_OR_NO if not isinstance(value, bool):
            raise RoughvizError(
                later(
                    "{option} must be True, False or None, not {found}.",
                    option=option_name(option.name),
                    found=repr(value),
                )
            )
        case Kind.CHOICE if str(value) not in option.choices:
            raise not_a_choice(option.name, value, option.choices)
        case Kind.COLUMN | Kind.TEXT:
            return str(value)
        case Kind.COLUMNS | Kind.TEXTS:
            return _texts(value)
        case Kind.LINE:
            return _line_range(option, value).start
        case Kind.LINES:
            return tuple(_line_range(option, lines) for lines in _several(value))
        case Kind.VALUES_BY_COLUMN:
            return _values_by_column(option, value)
    return value


def _several(values: Any) -> list[Any]:
    return list(values) if isinstance(values, Iterable) and not isinstance(values, str) else [values]


def _texts(values: Any) -> tuple[str, ...]:
    return tuple(value if isinstance(value, str) else str(typed(value)) for value in _several(values))


def _values_by_column(option: Option, wanted: Any) -> dict[str, tuple[str, ...]]:
    if not hasattr(wanted, "items"):
        raise RoughvizError(
            later(
                '{option} must map a column to values, as in {{"judge": "J3"}}, not {found}.',
                option=option_name(option.name),
                found=repr(wanted),
            )
        )
    return {str(column): _texts(values) for column, values in wanted.items()}


def _line_range(option: Option, lines: object) -> range:
    """From 7, "7-11" or a range."""
    if isinstance(lines, range):
        return lines
    match = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", str(lines))
    if not match:
        raise RoughvizError(
            later(
                "{option} takes lines as a number, or as a range such as 7-11, not as {found}.",
                option=option_name(option.name),
                found=repr(lines),
            )
        )
    return range(int(match[1]), int(match[2] or match[1]) + 1)
