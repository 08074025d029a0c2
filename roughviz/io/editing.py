"""A finished system as a grid to edit, and the system that the edit gives."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import chain

from roughviz.io.grid import Bag, Cell, Declared, Grid, GridBuilder, Word
from roughviz.model.cells import Cells, Value
from roughviz.model.notation import EMPTY
from roughviz.model.progress import tracked
from roughviz.model.system import System

_EDITED = "Before editing: "


def _item(value: Value) -> Word | int | float:
    return Word(value) if isinstance(value, str) else value


def _cell(cells: Cells, position: int) -> Cell:
    items = tuple((_item(value), times) for value, times in cells[position].items())
    return EMPTY if not items else items[0][0] if len(items) == 1 == items[0][1] else Bag(items)


def grid_of(system: System) -> Grid:
    decision, id_ = system.decision, "U"
    names = [*system.names, *([decision.name] if decision else [])]
    while id_ in names:
        id_ += "′"
    columns: list[Iterable[Cell]] = [map(Word, system.objects)]
    columns += [a.raw.each(partial(_cell, a.raw), range(len(system))) for a in tracked(system.attributes, "Writing")]
    columns += [map(_item, decision.labels)] if decision else []
    grid = GridBuilder().add_rows(enumerate(chain([(id_, *names)], zip(*columns, strict=True)))).grid()
    declared = Declared(header=True, labelled=True, marks=frozenset(["", EMPTY]))
    return replace(grid, declared=replace(declared, decision=decision.name) if decision else declared)


def edited(origin: System, new: System) -> System:
    """The new table with what a grid cannot hold. What was said of the old one may no longer be true."""
    units = {a.name: a.unit for a in origin.attributes} | {a.name: a.unit for a in new.attributes if a.unit}
    return replace(
        origin,
        objects=new.objects,
        attributes=tuple(replace(a, unit=units.get(a.name, "") if a.raw.numeric else "") for a in new.attributes),
        decision=new.decision,
        moments=(),
        preserve=origin.preserve if new.decision else None,
        description=origin.description and _EDITED + origin.description.removeprefix(_EDITED),
        credit=origin.credit and _EDITED + origin.credit.removeprefix(_EDITED),
    )
