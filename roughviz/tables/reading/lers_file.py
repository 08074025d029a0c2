"""A table written for LERS, whose three kinds of missing value a CSV file cannot hold."""

import re
from contextlib import suppress

from roughviz.core.model.notation import show_cell, write_value
from roughviz.core.model.system import System
from roughviz.tables.editing.draft import Draft
from roughviz.tables.formats.file import File
from roughviz.text.errors import RoughvizError


def lers_text(system: System) -> str:
    """The raw values. It is empty if the table would not read back the same, as with a space in a column's name."""
    if system.decision:
        roles, names, columns = zip(*_columns(system), strict=True)
        rows = (" ".join(map(_token, row)) for row in zip(*columns, strict=True))
        text = "\n".join([f"< {' '.join(roles)} >", f"[ {' '.join(names)} ]", *rows, ""])
        with suppress(RoughvizError):
            if _columns(Draft(File("", text.encode())).system) == _columns(system):
                return text
    return ""


def _columns(system: System) -> list[tuple[str, str, list[str]]]:
    """Each with its role and its name. Objects that are only numbered need no column."""
    rows = range(len(system))
    columns = []
    if list(system.objects) != [f"x{row + 1}" for row in rows]:
        columns.append(("x", "U", list(system.objects)))
    for attribute in system.attributes:
        cells = [show_cell(attribute.raw, row, attribute.unit, quoted=True) for row in rows]
        columns.append(("a", attribute.name, attribute.with_marks(cells, rows)))
    if system.decision:
        columns.append(("d", system.decision.name, list(map(write_value, system.decision.labels))))
    return columns


def _token(cell: str) -> str:
    """LERS's intervals, such as 1..5, stay bare."""
    if interval := re.fullmatch(r'"([-\d.]+\.\.[-\d.]+)"', cell):
        return interval[1]
    if cell.startswith("{") or not re.search(r'[\s,"]', cell):
        return cell
    return f"'{cell}'"
