"""The ways to make a scale from raw values. Each is plain data, which can be shown, saved and applied again."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, ClassVar, TypeAlias

import numpy as np

from roughviz.model import limits
from roughviz.model.cells import Value
from roughviz.model.errors import RoughvizError
from roughviz.model.words import count, listing, quoted


def _plain(value: Any) -> Any:
    """NumPy's numbers as Python's own."""
    return value.item() if isinstance(value, np.generic) else value


def _several(values: Any) -> tuple[Any, ...]:
    return tuple(map(_plain, values if isinstance(values, Iterable) and not isinstance(values, str) else [values]))


def _finite(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= sys.float_info.max


def _checked_bins(bins: object) -> int:
    bins = _plain(bins)
    if type(bins) is not int or not 1 <= bins <= limits.BINS:
        raise RoughvizError(f"The number of bins must be a whole number from 1 to {limits.BINS:,}, not {bins!r}.")
    return bins


@dataclass(frozen=True)
class Raw:
    """The values as they were read."""

    kind: ClassVar[str] = "raw"

    def __str__(self) -> str:
        return "raw values"


@dataclass(frozen=True)
class Cuts:
    """Intervals between the given cuts; a value on a cut belongs above. `labels` names the intervals."""

    kind: ClassVar[str] = "cuts"
    at: tuple[float, ...]
    labels: tuple[Value, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "at", _several(self.at))
        object.__setattr__(self, "labels", _several(self.labels))
        if not all(map(_finite, self.at)) or any(low >= high for low, high in pairwise(self.at)):
            raise RoughvizError(f"Cuts must be rising numbers, not {listing(self.at)}.")
        if self.labels and not len(self.labels) == len(set(self.labels)) == len(self.at) + 1:
            raise RoughvizError(f"With {count(len(self.at), 'cut')} there must be {len(self.at) + 1} different labels.")

    def __str__(self) -> str:
        return f"cut at {listing(self.at, 4)}" if self.at else "one interval"


@dataclass(frozen=True)
class Width:
    """Bins of one width, counted from 0."""

    kind: ClassVar[str] = "width"
    width: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "width", _plain(self.width))
        if not _finite(self.width) or self.width <= 0:
            raise RoughvizError(f"A bin width must be a number above 0, not {self.width}.")

    def __str__(self) -> str:
        return f"bins of width {self.width}"


@dataclass(frozen=True)
class EqualWidth:
    """Equal bins over the observed range, or over `span` (low, high)."""

    kind: ClassVar[str] = "equal-width"
    bins: int
    span: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "span", _several(self.span))
        object.__setattr__(self, "bins", _checked_bins(self.bins))
        if self.span and not (len(self.span) == 2 and all(map(_finite, self.span)) and self.span[0] < self.span[1]):
            raise RoughvizError(f"A range must be two rising numbers, not {listing(self.span)}.")

    def __str__(self) -> str:
        return count(self.bins, "equal bin") + (" from {} to {}".format(*self.span) if self.span else "")


@dataclass(frozen=True)
class EqualFrequency:
    """Bins that hold about as many values each."""

    kind: ClassVar[str] = "equal-frequency"
    bins: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "bins", _checked_bins(self.bins))

    def __str__(self) -> str:
        return count(self.bins, "equally full bin")


@dataclass(frozen=True)
class NaiveScaler:
    """A cut wherever the decision changes between neighbouring values."""

    kind: ClassVar[str] = "naive-scaler"

    def __str__(self) -> str:
        return "Naive scaler"


@dataclass(frozen=True)
class ChiMerge:
    """Neighbouring intervals merged until their decisions differ significantly."""

    kind: ClassVar[str] = "chimerge"

    def __str__(self) -> str:
        return "ChiMerge"


@dataclass(frozen=True)
class Groups:
    """Values of the scale before, gathered under labels: `Groups({"s": ["m", "w"]})`. The others stay as they are."""

    kind: ClassVar[str] = "groups"
    groups: tuple[tuple[Value, tuple[Value, ...]], ...]

    def __post_init__(self) -> None:
        pairs = self.groups.items() if isinstance(self.groups, dict) else self.groups
        object.__setattr__(self, "groups", tuple((_plain(label), _several(members)) for label, members in pairs))
        label_of: dict[Value, Value] = {}
        for label, members in self.groups:
            for member in members:
                if label_of.setdefault(member, label) != label:
                    raise RoughvizError(
                        f"A value can be in one group only, but {quoted(member)} is in "
                        f"{quoted(label_of[member])} and {quoted(label)}."
                    )

    def __str__(self) -> str:
        return count(len(self.groups), "group")


Binning: TypeAlias = Raw | Cuts | Width | EqualWidth | EqualFrequency | NaiveScaler | ChiMerge | Groups
BINNINGS: dict[str, type[Binning]] = {
    binning.kind: binning for binning in (Raw, Cuts, Width, EqualWidth, EqualFrequency, NaiveScaler, ChiMerge, Groups)
}
