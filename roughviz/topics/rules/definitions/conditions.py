"""What a rule can ask of an object, and the *block* of each condition: the objects that meet it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from roughviz.core.engine.distinct import DistinctCells
from roughviz.core.engine.object_sets import Objects, set_of
from roughviz.core.engine.similarity import least_reaching
from roughviz.core.model.binning import Raw
from roughviz.core.model.cells import Bools, Cells, Value
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import System
from roughviz.core.theory.approximation import Classes
from roughviz.core.theory.relations import similar
from roughviz.core.theory.similarities import similarities_in
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later
from roughviz.topics.rules.definitions.classes import stored_classes
from roughviz.topics.rules.definitions.cuts import NO_NUMBER, Cut, midway, number_line
from roughviz.topics.rules.definitions.placing import placed

MOST_BITS = 2_000_000_000
FINDING_CONDITIONS = later("Finding the conditions")


@dataclass(frozen=True, slots=True)
class LikeCell:
    """The cell is similar at `alpha` to that of the object `example`."""

    attribute: int
    scale: int
    example: int
    alpha: float


Test: TypeAlias = LikeCell | Cut


@dataclass(frozen=True, eq=False)
class Conditions:
    """A condition is a position in `tests` and in `blocks`. An empty cell is in every block of its attribute."""

    are_classical: bool
    """Whether there is one scale and no cut, and every SIM is 0 or 1."""
    tests: list[Test] = field(default_factory=list)
    blocks: list[Objects] = field(default_factory=list)
    chains: list[range] = field(default_factory=list)
    """The cuts of one attribute on one side. Each one's block lies within the next one's."""


def _add_cuts(found: Conditions, system: System, attribute: int) -> None:
    line = number_line(system.attributes[attribute].raw)
    everyone = (1 << len(system)) - 1
    empty = set_of(line.rank == NO_NUMBER)
    having: list[list[int]] = [[] for _ in line.numbers]
    for x in np.flatnonzero(line.rank != NO_NUMBER).tolist():
        having[line.rank[x]].append(x)
    start = len(found.tests)
    below = 0
    for (low, high), objects in zip(pairwise(line.numbers), having, strict=False):
        below |= 1 << objects[0] if len(objects) == 1 else set_of(line.rank == line.rank[objects[0]])
        at = midway(low, high)
        found.tests.extend((Cut(attribute, at, below=True), Cut(attribute, at, below=False)))
        found.blocks.extend((below | empty, everyone ^ below))
    end = len(found.tests)
    found.chains.extend((range(start, end, 2), range(end - 1, start, -2)))


def _add_cells(found: Conditions, system: System, alpha: float, attribute: int) -> None:
    similarities = similarities_in(system)
    is_known = system.attributes[attribute].raw.sizes > 0
    for scale in range(system.depths[attribute], 0, -1):
        cells = similarities.cells(attribute, scale)
        for example in tracked(np.sort(cells.examples[is_known[cells.examples]]).tolist(), FINDING_CONDITIONS):
            found.tests.append(LikeCell(attribute, scale, example, alpha))
            found.blocks.append(set_of(cells.similar_to(example, least_reaching(alpha))))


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
                "These rules need the number of conditions times objects to stay under {limit:,}, but this table has "
                "about {conditions:,} conditions and {objects:,} objects. Likely rules with cuts have no such limit.",
                limit=MOST_BITS,
                conditions=conditions,
                objects=len(system),
            )
        )


def conditions_on(system: System, alpha: float, attributes: Sequence[int], cut: Sequence[int] = ()) -> Conditions:
    """By attribute. Cuts rise, with < before ≥. Cells go by coarser scale first, then by the first object with one."""
    _check_size(system, attributes, cut)
    similarity = similarities_in(system).similarity
    ladders = (system.ladders[attribute] for attribute in attributes)
    found = Conditions(not cut and all(len(ladder) == 1 and similarity.all_or_nothing(ladder[0]) for ladder in ladders))
    for attribute in tracked(attributes, FINDING_CONDITIONS):
        if attribute in cut:
            _add_cuts(found, system, attribute)
        else:
            _add_cells(found, system, alpha, attribute)
    return found


def cuts_met(cuts: Sequence[Cut], new: Cells) -> tuple[list[Bools], set[Value]]:
    """Which new objects meet each cut on one attribute, and the values that are no numbers."""
    line = number_line(new)
    words = set[Value](value for value in new.values if isinstance(value, str))
    return [line.meeting(cut) for cut in cuts], words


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
