"""What a user can say about a table, and what the reader says back."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from roughviz.model.errors import RoughvizError

DECIMAL_MARKS = {".": ".", ",": ",", "point": ".", "dot": ".", "comma": ","}
NAMING_ONE = ("id", "decision", "attribute", "value")
NAMING_SEVERAL = ("ignore", "use", "multi", "text", "numbers")
"""The options that name one column, and those that name several."""
CONSENSUS = ("median", "majority")


@dataclass(frozen=True)
class Options:
    """Each is an argument of `load`, which explains them, and a flag. None leaves it to the file or to a guess."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    header: bool | None = None
    header_line: int | None = None
    set_aside: tuple[range, ...] = ()
    bring_back: tuple[range, ...] = ()
    id: str | None = None
    """Empty for none, and so is `decision`."""
    fill_down: bool = False
    attribute: str | None = None
    value: str | None = None
    decision: str | None = None
    consensus: str | None = None
    ignore: tuple[str, ...] = ()
    use: tuple[str, ...] = ()
    pool: tuple[str, ...] = ()
    counts: tuple[str, ...] = ()
    rater_rows: bool = False
    object_first: bool = False
    multi: tuple[str, ...] = ()
    text: tuple[str, ...] = ()
    numbers: tuple[str, ...] = ()
    decimal: str | None = None
    missing: tuple[str, ...] | None = None
    leave_out: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Rows to leave out, by what they hold in a column. The empty name stands for the objects' names."""


def line_range(lines: object) -> range:
    """From 7, "7-11" or a range."""
    if isinstance(lines, range):
        return lines
    if not (match := re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", str(lines))):
        raise RoughvizError(f"Lines must be given as a number, or as a range such as 7-11, not as {lines!r}.")
    return range(int(match[1]), int(match[2] or match[1]) + 1)


@dataclass(frozen=True)
class Offer:
    """A way forward: a button in the app, and flags elsewhere."""

    label: str
    changes: Mapping[str, Any]

    def applied_to(self, options: Options) -> Options:
        """Lists grow, and other options are replaced."""
        changes = dict(self.changes)
        for name, new in changes.items():
            if isinstance(old := getattr(options, name), tuple):
                changes[name] = tuple(dict.fromkeys((*old, *new)))
            elif isinstance(old, Mapping):
                changes[name] = {**old, **{key: (*old.get(key, ()), *values) for key, values in new.items()}}
        return replace(options, **changes)

    def _flags(self) -> Iterator[str]:
        for name, given in self.changes.items():
            flag = name.replace("_", "-")
            for value in given if isinstance(given, tuple) else [given]:
                if isinstance(value, bool):
                    yield f"--{flag}" if value else f"--no-{flag}"
                elif isinstance(value, range):
                    yield f"--{flag} {value[0]}-{value[-1]}" if len(value) > 1 else f"--{flag} {value[0]}"
                elif isinstance(value, Mapping):
                    yield from (f"--{flag} {_argument(f'{key}={one}')}" for key in value for one in value[key][:8])
                else:
                    yield f"--{flag} {_argument(str(value))}"

    def __str__(self) -> str:
        return f"{self.label}: {' '.join(self._flags())}"


def _argument(text: str) -> str:
    return text if re.fullmatch(r"[\w./=-]+", text) else f'"{text}"'


def offer(label: str, **changes: Any) -> Offer:
    return Offer(label, {name: change for name, change in changes.items() if change not in ((), {})})


@dataclass(frozen=True)
class Remark:
    """Something that was guessed, merged or set aside, or that could be read in a better way."""

    text: str
    offers: tuple[Offer, ...] = ()

    def __str__(self) -> str:
        return f"{self.text} ({'; '.join(map(str, self.offers))})" if self.offers else self.text


def remark(text: str, *offers: Offer) -> Remark:
    return Remark(text, offers)


class Doubt(RoughvizError):
    """A table can be read in more than one way, and only the user knows which is meant."""

    def __init__(self, *remarks: Remark) -> None:
        super().__init__(*remarks)
        self.remarks = remarks

    def __str__(self) -> str:
        return " ".join(map(str, self.remarks))
