"""What a rule can ask of an object, and the *block* of each condition: the objects that meet it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from roughviz.engine.distinct import DistinctCells
from roughviz.engine.object_sets import Granulation, Objects, set_of
from roughviz.engine.similarity import least_closeness
from roughviz.model import discretise
from roughviz.model.binning import Raw
from roughviz.model.cells import Bools, Cells, Floats, Ints, Value
from roughviz.model.errors import RoughvizError
from roughviz.model.new_cells import placed
from roughviz.model.notation import tidy
from roughviz.model.progress import tracked
from roughviz.model.system import System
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
    attribute: int
    at: float
    below: bool


Test = LikeCell | Cut


def cuttable(system: System, attributes: Sequence[int]) -> list[int]:
    """The attributes of single numbers."""
    return [a for a in attributes if (raw := system.attributes[a].raw).numeric and raw.sizes.max() == 1]


def _numbers(cells: Cells) -> Floats:
    """Each cell's mean. It is NaN for an empty cell, and for a word."""
    values = np.array([np.nan if isinstance(value, str) else value for value in cells.values], float)
    return np.asarray(cells.counts @ values / np.where(cells.sizes, cells.sizes, np.nan))


def _meets_cut(cut: Cut, numbers: Floats, empty: Bools) -> Bools:
    return empty | (numbers < cut.at if cut.below else numbers >= cut.at)


def all_tests(system: System, alpha: float, attributes: Sequence[int], cut: Sequence[int]) -> dict[Test, Objects]:
    """With their blocks: by attribute, then coarser scale first, then by the first object with that cell."""
    similarities, blocks = similarities_in(system), dict[Test, Objects]()
    sizes = (
        2 * len(system.attributes[a].raw.values) if a in cut else similarities.part(a, 1).kinds * system.depths[a]
        for a in attributes
    )
    if (many := sum(sizes)) * len(system) > MOST_BITS:
        raise RoughvizError(
            f"Rules need the number of conditions times objects to stay under {MOST_BITS:,}, but this table has about "
            f"{many:,} conditions and {len(system):,} objects. Put the numbers in bins, and use no cuts."
        )
    for a in tracked(attributes, "Finding the conditions"):
        raw = system.attributes[a].raw
        if a in cut:
            numbers, empty = _numbers(raw), raw.sizes == 0
            for low, high in pairwise(discretise.decimal(value) for value in map(float, raw.values)):
                for test in (Cut(a, tidy(float((low + high) / 2)), below) for below in (True, False)):
                    blocks[test] = set_of(_meets_cut(test, numbers, empty))
            continue
        for scale in range(system.depths[a], 0, -1):
            part, least = similarities.part(a, scale), least_closeness(similarities.similarity, alpha)
            for example in np.sort(part.examples[raw.sizes[part.examples] > 0]).tolist():
                blocks[LikeCell(a, scale, example)] = set_of(part.similar_to(example, least))
    return blocks


def met_by_new(system: System, alpha: float, tests: Sequence[Test], new: Cells) -> Iterator[tuple[Bools, set[Value]]]:
    """For tests of one attribute at one scale: which new objects meet each, and the values that were never seen."""
    similarities, first = similarities_in(system), tests[0]
    if isinstance(first, Cut):
        numbers, words = _numbers(new), set[Value](value for value in new.values if isinstance(value, str))
        yield from ((_meets_cut(test, numbers, new.sizes == 0), words) for test in tests if isinstance(test, Cut))
        return
    known: Ints = np.array([test.example for test in tests if isinstance(test, LikeCell)])
    found = placed(system.attributes[first.attribute], system.ladders[first.attribute][: first.scale], known, new)
    part, least = DistinctCells(found.scale, similarities.similarity), least_closeness(similarities.similarity, alpha)
    unplaced = found.off_the_line & (system.similarity == "earth-mover")
    for position in range(len(known)):
        yield part.similar_to(position, least)[len(known) :] & ~unplaced, {*found.unseen}


def granulation(system: System, alpha: float, attributes: Sequence[int], cut: Sequence[int]) -> Granulation:
    """The classes that the finest conditions give. Attributes that are cut count with their raw values, by equality."""
    names, numbers = [system.names[a] for a in attributes], [system.names[a] for a in cut]
    if not cut:
        return Granulation(similar(system, alpha, names))
    exact = replace(system, similarity=System.similarity).with_scales(dict.fromkeys(numbers, Raw()))
    if system.similarity == exact.similarity or names == numbers:
        return Granulation(similar(exact, alpha, names))
    return Granulation(similar(exact, alpha, numbers), similar(system, alpha, set(names) - set(numbers)))
