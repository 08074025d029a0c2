"""The parts of which the report and the command line's answer are made."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple


class Planned(NamedTuple):
    """A section of the report."""

    heading: str
    make: Callable[[], Sequence[Any]]
    """It gives HTML and figures."""
    leads: bool = False
    """It is read first, though it is made last, as it is slow."""


class Answer(NamedTuple):
    """Lines to read, and the same as values for JSON, whose keys are never translated."""

    values: dict[str, Any]
    lines: Sequence[str]
    complete: bool | None = None
    """For a list that can be cut short."""


def under(heading: str, items: Iterable[str]) -> list[str]:
    return ["", heading, *(f"  {item}" for item in items)]


def fields(record: object, *names: str) -> dict[str, Any]:
    return {name: getattr(record, name) for name in names}
