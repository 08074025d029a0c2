"""What a rule can ask of an object, and the *block* of each condition: the objects that meet it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from roughviz.engine.distinct import DistinctCells
from roughviz.engine.object_sets import Objects, set_of, stored_classes
from roughviz.engine.similarity import least_reaching
from roughviz.model.binning import Raw
from roughviz.model.cells import Bools, Cells, Floats, Value
from roughviz.model.discretise import decimal
from roughviz.model.errors import RoughvizError
from roughviz.model.language import later
from roughviz.model.new_cells import placed
from roughviz.model.notation import tidy
from roughviz.model.progress import tracked
from roughviz.model.system import System
from roughviz.theory.approximation import Classes
from roughviz.theory.relations import similar
from roughviz.theory.similarities import similarities_in

MOST_BITS = 2_000_000_000


@dataclass(frozen=True, slots=True)
class LikeCell:
    """The cell is similar to that of the object `example`. An empty cell meets every condition."""

    attribute: int
    scale: int
    example: int


@dataclass(frozen=True, slots=True)
class Cut:
    """The number is below the cut, or else it is not."""

    attribute: int
    at: float
    below: bool


Test: TypeAlias = LikeCell | Cut


def cuttable(system: System, attributes: Sequence[int]) -> list[int]:
    """The attributes of single numbers."""
    found = []
    for attribute in attributes:
        raw = system.attributes[attribute].raw
        if raw.numeric and raw.sizes.max() == 1:
            found.append(attribute)
    return found


def _means(cells: Cells) -> Floats:
    """It is NaN for an empty cell, and for a word."""
    values = np.array([np.nan if isinstance(value, str) else value for value in cells.values], float)
    return np.asarray(cells.counts @ values / np.where(cells.sizes, cells.sizes, np.nan))


def _meets_cut(cut: Cut, means: Floats, empty: Bools) -> Bools:
    return empty | (means < cut.at if cut.below else means >= cut.at)


def _cut_blocks(system: System, attribute: int) -> Iterator[tuple[Test, Objects]]:
    raw = system.attributes[attribute].raw
    means = _means(raw)
    empty = raw.sizes == 0
    for low, high in pairwise(decimal(float(value)) for value in raw.values):
        midway = tidy(float((low + high) / 2))
        for below in (True, False):
            cut = Cut(attribute, midway, below)
            yield cut, set_of(_meets_cut(cut, means, empty))


def _cell_blocks(system: System, alpha: float, attribute: int) -> Iterator[tuple[Test, Objects]]:
    similarities = similarities_in(system)
    is_known = system.attributes[attribute].raw.sizes > 0
    for scale in range(system.depths[attribute], 0, -1):
        cells = similarities.cells(attribute, scale)
        for example in np.sort(cells.examples[is_known[cells.examples]]).tolist():
            yield LikeCell(attribute, scale, example), set_of(cells.similar_to(example, least_reaching(alpha)))


def _check_size(system: System, attributes: Sequence[int], cut: Sequence[int]) -> None:
    similarities = similarities_in(system)
    conditions = 0
    for attribute in attributes:
        if attribute in cut:
            conditions += 2 * len(system.attributes[attribute].raw.values)
        else:
            conditions += similarities.cells(attribute, 1).kinds * system.depths[attribute]
    if conditions * len(system) > MOST_BITS:
        raise RoughvizError(
            later(
                "Rules need the number of conditions times objects to stay under {limit:,}, but this table has about "
                "{conditions:,} conditions and {objects:,} objects. Put the numbers in bins, and use no cuts.",
                limit=MOST_BITS,
                conditions=conditions,
                objects=len(system),
            )
        )


def all_tests(system: System, alpha: float, attributes: Sequence[int], cut: Sequence[int]) -> dict[Test, Objects]:
    """With their blocks: by attribute, then coarser scale first, then by the first object with that cell."""
    _check_size(system, attributes, cut)
    blocks: dict[Test, Objects] = {}
    for attribute in tracked(attributes, later("Finding the conditions")):
        if attribute in cut:
            blocks.update(_cut_blocks(system, attribute))
        else:
            blocks.update(_cell_blocks(system, alpha, attribute))
    return blocks


def cuts_met(cuts: Sequence[Cut], new: Cells) -> tuple[list[Bools], set[Value]]:
    """Which new objects meet each cut on one attribute, and the values that are no numbers."""
    means = _means(new)
    words = set[Value](value for value in new.values if isinstance(value, str))
    return [_meets_cut(cut, means, new.sizes == 0) for cut in cuts], words


def cells_met(system: System, alpha: float, tests: Sequence[LikeCell], new: Cells) -> tuple[list[Bools], set[Value]]:
    """Which new objects meet each test of one attribute at one scale, and the values that were never seen."""
    attribute = tests[0].attribute
    ladder = system.ladders[attribute][: tests[0].scale]
    examples = np.array([test.example for test in tests])
    found = placed(system.attributes[attribute], ladder, examples, new)
    cells = DistinctCells(found.scale, similarities_in(system).similarity)
    has_no_place = found.off_the_line & (system.similarity == "earth-mover")
    met = []
    for position in range(len(tests)):
        is_similar = cells.similar_to(position, least_reaching(alpha))
        met.append(is_similar[len(tests) :] & ~has_no_place)
    return met, set(found.unseen)


def finest_classes(system: System, alpha: float, attributes: Sequence[int], cut: Sequence[int]) -> Classes:
    """The classes that the finest conditions give. Attributes that are cut count with their raw values, by equality."""
    names = [system.names[attribute] for attribute in attributes]
    numbers = [system.names[attribute] for attribute in cut]
    if not cut:
        return stored_classes(similar(system, alpha, names))
    by_equality = replace(system, similarity=System.similarity).with_scales(dict.fromkeys(numbers, Raw()))
    if system.similarity == by_equality.similarity or names == numbers:
        return stored_classes(similar(by_equality, alpha, names))
    others = set(names) - set(numbers)
    return stored_classes(similar(by_equality, alpha, numbers), similar(system, alpha, others))
