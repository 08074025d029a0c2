"""New objects' values, put into the levels that a system already has. Nothing is fitted again."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from roughviz.core.model.attribute import Attribute
from roughviz.core.model.binning import Groups, Raw
from roughviz.core.model.cells import Bools, Cells, Ints, Value
from roughviz.core.model.notation import as_number
from roughviz.core.model.progress import tracked
from roughviz.core.model.scales import Scale, places_of
from roughviz.text.language import later

_BOOLEANS = {"False": 0, "True": 1}


@dataclass(frozen=True, eq=False)
class Placed:
    scale: Scale
    """Its cells are some known ones, followed by the new ones."""
    unseen: tuple[Value, ...]
    """The new values whose level no known object has."""
    off_the_line: Bools
    """The new objects with a value that has no place among ordered ones."""


class KnownValues:
    """It finds the known value that a new one stands for, where the two differ only in how they were handed over."""

    def __init__(self, attribute: Attribute) -> None:
        self._values = {*attribute.raw.values, *attribute.line}
        self._words = {value for value in self._values if isinstance(value, str)}
        self.has_numbers = len(self._words) < len(self._values)
        spellings = Counter(word.casefold() for word in self._words)
        self._by_case = {word.casefold(): word for word in self._words if spellings[word.casefold()] == 1}

    def __contains__(self, value: object) -> bool:
        return value in self._values

    def in_its_type(self, value: Value) -> Value:
        """A number may come as text, a word as a number, and a boolean as 0 or 1."""
        if value in self._values:
            return value
        if not isinstance(value, str):
            if value in (0, 1) and self._values and self._values <= _BOOLEANS.keys():
                return str(bool(value))
            return value if self.has_numbers and str(value) not in self._words else str(value)
        number = _BOOLEANS.get(value, as_number(value))
        return number if self.has_numbers and number is not None else value

    def in_any_case(self, value: Value) -> Value:
        """A word may also come in another case, as long as just one known word is spelled like that."""
        value = self.in_its_type(value)
        if isinstance(value, str) and value not in self._values:
            return self._by_case.get(value.casefold(), value)
        return value


def label_at(value: Value, ladder: Sequence[Scale]) -> Value | None:
    """At the last of these scales. It is None for a number in an interval that was empty."""
    label: Value | None = value
    for scale in ladder:
        if isinstance(scale.binning, Raw):
            label = value
        elif isinstance(scale.binning, Groups):
            label = next((name for name, members in scale.binning.groups if label in members), label)
        elif isinstance(value, str):
            label = None
        else:
            level = bisect_right(scale.intervals, (value, math.inf)) - 1
            label = scale.labels[level] if level >= 0 and value < scale.intervals[level][1] else None
    return label


def placed(attribute: Attribute, ladder: Sequence[Scale], known: Ints, new: Cells) -> Placed:
    """At the last scale of `ladder`. A level that was never seen is added, and stands where its value does."""
    scale = ladder[-1]
    level: dict[Value | None, int] = {label: position for position, label in enumerate(scale.labels)}
    values = tracked(new.values, later("Placing the new values"))
    image = np.array([level.get(label_at(value, ladder), -1) for value in values], np.int64)
    fresh = np.flatnonzero(image < 0)
    unseen = tuple(new.values[position] for position in fresh)
    image[fresh] = len(level) + np.arange(len(fresh))
    labels = (*scale.labels, *unseen)
    order = np.arange(len(labels))
    spans = None
    off_the_line = np.zeros(len(new), np.bool_)
    if scale.places is not None:
        low, high = scale.spans
        places = places_of(unseen, attribute.line, scale.origin)
        inside_a_level = np.searchsorted(low, places, "right") > np.searchsorted(high, places)
        nowhere = np.isnan(places) | inside_a_level
        off_the_line = np.asarray(new.counts[:, fresh[nowhere]].sum(axis=1) > 0)
        places[nowhere] = high[-1]
        order = np.argsort(np.append(low, places), kind="stable")
        spans = np.append(low, places)[order], np.append(high, places)[order]
    old = scale.cells.take(known).mapped(np.arange(len(level)), labels)
    counts = sparse.csr_array(sparse.vstack([old.counts, new.mapped(image, labels).counts]))
    cells = Cells(labels, counts).mapped(np.argsort(order), tuple(labels[position] for position in order))
    widened = Scale(Raw(), cells, cells.values, np.arange(len(order)), (), scale.places, spans, scale.origin)
    return Placed(widened, unseen, off_the_line)
