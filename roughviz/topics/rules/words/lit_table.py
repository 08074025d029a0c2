"""The objects that a rule matches: by name, and lit in the data table."""

from collections.abc import Sequence

from roughviz.core.engine.object_sets import Objects, positions_in
from roughviz.core.model.choice import Choice
from roughviz.core.model.notation import show_cell
from roughviz.core.model.system import System
from roughviz.explain.excerpt import Excerpt, add_column, excerpt
from roughviz.text.language import Words, later, tr
from roughviz.text.words import braces
from roughviz.topics.rules.definitions.conditions import LikeCell, Test
from roughviz.topics.rules.definitions.cuts import Cut

_FEW_OBJECTS = 12
_ROWS_OF_MANY = 9
_GOAL_ROWS = 5
_OTHER_ROWS = 6
_LETTERS = 64
_THE_MATCHES = later("Pink rows: what the rule matches.")


def named(system: System, objects: Objects) -> str:
    """All of a small system's, and else about as many as fill 12 letters."""
    positions = positions_in(objects)
    most = _FEW_OBJECTS
    if len(system) > _FEW_OBJECTS:
        most = max(1, _FEW_OBJECTS // max(1, len(system.objects[0])))
    return braces(system.objects_at(positions[:most]), len(positions))


def _rows(system: System, matches: Objects, goal: Objects) -> list[int]:
    """Some of the goal, some other matches, and then the first objects."""
    if len(system) <= _FEW_OBJECTS:
        return list(range(len(system)))
    in_goal = positions_in(goal)[:_GOAL_ROWS].tolist()
    others = positions_in(matches & ~goal)[:_OTHER_ROWS].tolist()
    wanted = list(dict.fromkeys([*in_goal, *others, *range(_ROWS_OF_MANY)]))
    return sorted(wanted[:_ROWS_OF_MANY])


def lit_table(
    system: System, tests: Sequence[Test], matches: Objects, goal: Objects | None = None, about: Words = _THE_MATCHES
) -> Excerpt:
    rows = _rows(system, matches, goal or 0)
    scale_of = {test.attribute: test.scale for test in tests if isinstance(test, LikeCell)}
    scales = Choice(scale_of.get(attribute, 1) for attribute in range(len(system.names)))
    lit = [x for x in rows if matches >> x & 1]
    attributes = [test.attribute for test in tests]
    shown = excerpt(system, scales, scales, lit, attributes, rows, about, _LETTERS)
    cut = {test.attribute for test in tests if isinstance(test, Cut)}
    for column, attribute in enumerate(shown.attributes):
        if attribute in cut:  # a cut is on the raw values
            raw = system.attributes[attribute]
            shown.table.isetitem(column, [raw.mark(x) or show_cell(raw.raw, x, raw.unit) for x in rows])
    if goal is not None:
        add_column(shown, tr("goal"), ["●" if goal >> x & 1 else "" for x in rows])
    return shown
