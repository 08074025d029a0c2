"""The ways to make a scale from raw values. Each is plain data, which can be shown, saved and applied again.

ChiMerge uses Pearson's χ² of two neighbouring intervals, with no correction, and leaves out the classes that
neither holds. Its threshold has one degree of freedom less than there are classes. The level is 0.95.
"""

import sys
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, TypeAlias

from roughviz.core.model import limits
from roughviz.core.model.cells import Value
from roughviz.core.model.given import one_or_more, plain
from roughviz.text.deferred import later_listing
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, latern, tr, trn
from roughviz.text.words import listing, quoted


def _finite(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= sys.float_info.max


def _checked_bins(bins: object) -> int:
    bins = plain(bins)
    if type(bins) is not int or not 1 <= bins <= limits.BINS:
        raise RoughvizError(
            later(
                "The number of bins must be a whole number from 1 to {most:,}, not {found}.",
                most=limits.BINS,
                found=repr(bins),
            )
        )
    return bins


@dataclass(frozen=True)
class Raw:
    """The values as they were read."""

    kind: ClassVar[str] = "raw"

    def __str__(self) -> str:
        return tr("raw values")


@dataclass(frozen=True)
class Cuts:
    """Intervals between the given cuts. A value on a cut belongs to the interval above it.

    Parameters
    ----------
    at
        The cuts, rising.
    labels
        A name for each interval, so one more than there are cuts. Without them, an interval is named by its
        bounds.
    """

    kind: ClassVar[str] = "cuts"
    at: tuple[float, ...]
    labels: tuple[Value, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "at", one_or_more(self.at))
        object.__setattr__(self, "labels", one_or_more(self.labels))
        if not all(map(_finite, self.at)) or any(low >= high for low, high in pairwise(self.at)):
            raise RoughvizError(later("Cuts must be rising numbers, not {found}.", found=later_listing(self.at)))
        if self.labels and not len(self.labels) == len(set(self.labels)) == len(self.at) + 1:
            raise RoughvizError(
                latern(
                    "With {count:,} cut there must be {labels} different labels.",
                    "With {count:,} cuts there must be {labels} different labels.",
                    len(self.at),
                    labels=len(self.at) + 1,
                )
            )

    def __str__(self) -> str:
        return tr("cut at {cuts}", cuts=listing(self.at, 4)) if self.at else tr("one interval")


@dataclass(frozen=True)
class Width:
    """Bins of one width, counted from 0.

    Parameters
    ----------
    width
        A number above 0.
    """

    kind: ClassVar[str] = "width"
    width: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "width", plain(self.width))
        if not _finite(self.width) or self.width <= 0:
            raise RoughvizError(later("A bin width must be a number above 0, not {found}.", found=self.width))

    def __str__(self) -> str:
        return tr("bins of width {width}", width=self.width)


@dataclass(frozen=True)
class EqualWidth:
    """Bins that divide a range equally.

    Parameters
    ----------
    bins
        How many.
    span
        The range, as (low, high). Without it, the range is that of the values.
    """

    kind: ClassVar[str] = "equal-width"
    bins: int
    span: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "span", one_or_more(self.span))
        object.__setattr__(self, "bins", _checked_bins(self.bins))
        if self.span and not (len(self.span) == 2 and all(map(_finite, self.span)) and self.span[0] < self.span[1]):
            raise RoughvizError(
                later("A range must be two rising numbers, not {found}.", found=later_listing(self.span))
            )

    def __str__(self) -> str:
        if not self.span:
            return trn("{count:,} equal bin", "{count:,} equal bins", self.bins)
        low, high = self.span
        return trn(
            "{count:,} equal bin from {low} to {high}",
            "{count:,} equal bins from {low} to {high}",
            self.bins,
            low=low,
            high=high,
        )


@dataclass(frozen=True)
class EqualFrequency:
    """Bins that hold about as many values each.

    Parameters
    ----------
    bins
        How many. Equal values are never split, so there may be fewer.
    """

    kind: ClassVar[str] = "equal-frequency"
    bins: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "bins", _checked_bins(self.bins))

    def __str__(self) -> str:
        return trn("{count:,} equally full bin", "{count:,} equally full bins", self.bins)


@dataclass(frozen=True)
class NaiveScaler:
    """A cut wherever the decision changes between neighbouring values."""

    kind: ClassVar[str] = "naive-scaler"

    def __str__(self) -> str:
        return tr("Naive scaler")


@dataclass(frozen=True)
class ChiMerge:
    """Neighbouring intervals merged until their decisions differ significantly."""

    kind: ClassVar[str] = "chimerge"

    def __str__(self) -> str:
        return tr("ChiMerge")


@dataclass(frozen=True)
class Groups:
    """Values of the scale before, gathered under labels. The other values stay as they are.

    Parameters
    ----------
    groups
        The values of each label, as in {"s": ["m", "w"]}.
    """

    kind: ClassVar[str] = "groups"
    groups: tuple[tuple[Value, tuple[Value, ...]], ...]

    def __post_init__(self) -> None:
        pairs = self.groups.items() if isinstance(self.groups, dict) else self.groups
        object.__setattr__(self, "groups", tuple((plain(label), one_or_more(members)) for label, members in pairs))
        label_of: dict[Value, Value] = {}
        for label, members in self.groups:
            for member in members:
                if label_of.setdefault(member, label) != label:
                    raise RoughvizError(
                        later(
                            "A value can be in one group only, but {value} is in {one} and {other}.",
                            value=quoted(member),
                            one=quoted(label_of[member]),
                            other=quoted(label),
                        )
                    )

    def __str__(self) -> str:
        return trn("{count:,} group", "{count:,} groups", len(self.groups))


Binning: TypeAlias = Raw | Cuts | Width | EqualWidth | EqualFrequency | NaiveScaler | ChiMerge | Groups
BINNINGS: dict[str, type[Binning]] = {
    binning.kind: binning for binning in (Raw, Cuts, Width, EqualWidth, EqualFrequency, NaiveScaler, ChiMerge, Groups)
}
