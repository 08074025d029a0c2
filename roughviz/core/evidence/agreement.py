"""How each rater stands to the others. These measures are ours, and not the papers'."""

from dataclasses import dataclass

import numpy as np

from roughviz.core.evidence.signal import LEVEL, p_value
from roughviz.core.model.attribute import Attribute
from roughviz.core.model.cells import Bools, Floats, Ints
from roughviz.core.model.ratings import Ratings
from roughviz.core.model.system import System

FEWEST_COMPARED = 10
_PLACES = 12
"""What is left beyond these decimal places is rounding, which must not decide who is at odds."""


@dataclass(frozen=True, eq=False)
class Compared:
    """Entry i sets a rating by `raters[i]` beside the mean of the other raters. All are shares of the range."""

    raters: Ints
    difference: Floats
    own: Floats
    """Less her mean on that attribute."""
    others: Floats
    """Less their mean on that attribute, over the objects that she rated."""


@dataclass(frozen=True, eq=False)
class Standing:
    """The arrays have an entry for each rater, which is NaN where it is not defined."""

    attributes: tuple[str, ...]
    compared: Compared
    ratings: Ints
    level: Floats
    agreement: Floats

    @property
    def at_odds(self) -> Bools:
        return (self.agreement <= 0) & (self.ratings >= FEWEST_COMPARED)


def _shares_of_range(attribute: Attribute) -> Floats:
    """Each value's place from the lowest, at 0, to the highest, at 1. Ordered words are one step apart."""
    values = attribute.raw.values
    if attribute.order:
        places = np.array([attribute.order.index(value) for value in values], float)
    else:
        places = np.array(values, float) / 2  # so that the widest range is still a number
    shares: Floats = (places - places.min()) / (places.max() - places.min())
    return shares


def _means(values: Floats, raters: Ints, panel: int) -> Floats:
    with np.errstate(invalid="ignore"):
        return np.bincount(raters, values, panel) / np.bincount(raters, minlength=panel)


def _compared(attribute: Attribute, ratings: Ratings, panel: int) -> Compared:
    """A rater's ratings of one object count as their mean. An object with no other rater is left out."""
    shared = ratings.where(np.bincount(ratings.objects)[ratings.objects] > 1)
    objects = shared.objects
    raters = shared.raters
    own = np.asarray(shared.cells.counts @ _shares_of_range(attribute)) / shared.cells.sizes
    others = (np.bincount(objects, own)[objects] - own) / (np.bincount(objects)[objects] - 1)

    def centred(values: Floats) -> Floats:
        return values - _means(values, raters, panel)[raters]

    return Compared(raters, own - others, centred(own), centred(others))


def _joined(parts: list[Compared]) -> Compared:
    return Compared(
        np.concatenate([np.empty(0, np.int64), *(part.raters for part in parts)]),
        np.concatenate([np.empty(0), *(part.difference for part in parts)]),
        np.concatenate([np.empty(0), *(part.own for part in parts)]),
        np.concatenate([np.empty(0), *(part.others for part in parts)]),
    )


def standing(system: System) -> Standing:
    """Over the ordered attributes that show signal.

    A rater's level is her mean difference from the others. Her agreement is her correlation with them, once each
    attribute is centred on both sides.
    """
    panel = len(system.raters)
    parts = {}
    for attribute, ratings in zip(system.attributes, system.need_raters(), strict=True):
        if attribute.is_ordered and p_value(attribute) <= LEVEL:
            parts[attribute.name] = _compared(attribute, ratings, panel)
    compared = _joined(list(parts.values()))
    raters = compared.raters
    own_spread = np.sqrt(_means(compared.own**2, raters, panel))
    others_spread = np.sqrt(_means(compared.others**2, raters, panel))
    both_vary = np.minimum(own_spread, others_spread).round(_PLACES) > 0
    together = _means(compared.own * compared.others, raters, panel)
    agreement = together / np.where(both_vary, own_spread * others_spread, np.nan)
    level = _means(compared.difference, raters, panel)
    counts = np.bincount(raters, minlength=panel)
    return Standing(tuple(parts), compared, counts, level.round(_PLACES), agreement.round(_PLACES))
