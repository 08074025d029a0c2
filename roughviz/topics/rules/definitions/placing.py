"""New objects' cells beside known ones, in the levels of one scale. Nothing is fitted again."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from roughviz.core.model.attribute import Attribute
from roughviz.core.model.binning import Raw
from roughviz.core.model.cells import Bools, Cells, Ints, Value
from roughviz.core.model.progress import tracked
from roughviz.core.model.scales import Scale, label_at, places_of
from roughviz.text.language import later


@dataclass(frozen=True, eq=False)
class Placed:
    scale: Scale
    """Its cells are some known ones, followed by the new ones."""
    unseen: tuple[Value, ...]
    """The new values whose level no known object has."""
    off_the_line: Bools
    """The new objects with a value that has no place among ordered ones."""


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
