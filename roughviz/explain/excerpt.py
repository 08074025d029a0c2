"""The data table beside a step or a matrix, with the rows and columns that matter lit."""

from bisect import insort
from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from roughviz.model.choice import Choice
from roughviz.model.markup import Styles, as_text, paragraphs, table_html
from roughviz.model.system import System

_FEW_OBJECTS, _ROWS_OF_MANY = 12, 8
_MOST_LETTERS = 76
"""About how wide the table may be, so that what is lit is on screen."""
LIT_STYLE = """<style>
:is(td, th).faded { color: #8a8f94; }
:is(td, th).lit-column { background: rgba(86, 180, 233, .2); }
:is(td, th).lit-row { background: rgba(204, 121, 167, .25); }
:is(td, th).lit-row.lit-column { background: rgba(204, 121, 167, .55); color: inherit; font-weight: 600; }
</style>"""


@dataclass(frozen=True, eq=False)
class Excerpt:
    table: pd.DataFrame
    lit_rows: tuple[int, ...]
    lit_columns: tuple[int, ...]
    faded_columns: tuple[int, ...]
    note: str
    """What was left out."""
    lit_rows_are: str = "the pair"

    @property
    def legend(self) -> str:
        colours = {
            f"pink rows: {self.lit_rows_are}": self.lit_rows,
            "blue columns: the attributes in question": self.lit_columns,
            "grey text: not used": self.faded_columns,
        }
        used = "; ".join(meaning for meaning, cells in colours.items() if cells)
        return used and f"{used.capitalize()}."

    @property
    def styles(self) -> Styles:
        def classes(row: int, column: int) -> str:
            states = {
                "lit-row": row in self.lit_rows,
                "lit-column": column in self.lit_columns,
                "faded": column in self.faded_columns,
            }
            return " ".join(name for name, holds in states.items() if holds)

        rows, columns = self.table.shape
        return {(row, column): classes(row, column) for row in range(-1, rows) for column in range(-1, columns)}

    def _repr_html_(self) -> str:
        return as_text(LIT_STYLE, table_html(self.table, styles=self.styles), paragraphs([self.legend, self.note]))


def excerpt(
    system: System,
    scales: Choice,
    used: Choice,
    objects: Sequence[int] = (),
    attributes: Sequence[int] = (),
    rows: Sequence[int] | None = None,
    objects_are: str = "the pair",
) -> Excerpt:
    """The table at `scales`, with `objects` and `attributes` lit, and the attributes that are not `used` faded.

    Of a large table it shows what is lit, then what is used, then whatever comes first.
    """
    if rows is None:
        most = len(system) if len(system) <= _FEW_OBJECTS else _ROWS_OF_MANY
        rows = sorted(list(dict.fromkeys([*objects, *range(most)]))[:most])
    wanted = list(dict.fromkeys([*attributes, *used.attributes, *scales.attributes]))
    room, columns = _MOST_LETTERS - max(map(len, system.objects_at(rows))) - (16 if system.decision else 0), list[int]()
    for a in wanted:
        room -= 2 + max(map(len, [*system.names[a].split(), *(system.cell(x, a, scales[a]) for x in rows)]))
        if room < 0 and len(columns) >= max(3, min(len(attributes), _ROWS_OF_MANY)):
            break
        insort(columns, a)
    table = system.part_of_table(scales.only(columns), rows)
    if system.depth > 1 and scales == system.choose(scale=max(scales)):
        table.index.name = f"Scale {max(scales)}"
    elif system.depth > 1:
        names = (f"{system.names[a]}, scale {scales[a]}" for a in columns)
        table.columns = pd.Index([*names, *table.columns[len(columns) :]])
    sizes = ((len(rows), len(system), "objects"), (len(columns), len(system.names), "attributes"))
    cut = " and ".join(f"{shown} of {total:,} {things}" for shown, total, things in sizes if shown < total)
    return Excerpt(
        table,
        tuple(place for place, x in enumerate(rows) if x in objects),
        tuple(place for place, a in enumerate(columns) if a in attributes),
        tuple(place for place, a in enumerate(columns) if not used[a]),
        cut and f"Showing {cut}.",
        objects_are,
    )
