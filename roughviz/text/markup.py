"""Tables and paragraphs as HTML, for notebooks, the app and the report. All text is escaped."""

import math
from collections.abc import Iterable, Mapping
from html import escape

import pandas as pd

from roughviz.text.language import Text, trn
from roughviz.text.words import number

MOST_ROWS = 30
"""How much of a table a notebook shows."""
Styles = Mapping[tuple[int, int], str]
"""CSS classes by row and column. Row -1 is the header, and column -1 holds the rows' names."""


def cell_text(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    return "" if math.isnan(value) else number(value)


def as_text(*parts: str) -> str:
    """Tell a notebook that dollar signs in here are not TeX."""
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def bold(text: Text) -> str:
    return f"<p><b>{escape(str(text))}</b></p>"


def paragraphs(texts: Iterable[Text]) -> str:
    return "".join(f"<p>{escape(str(text))}</p>" for text in texts if text)


def bullets(texts: Iterable[Text]) -> str:
    items = "".join(f"<li>{escape(str(text))}</li>" for text in texts)
    return f'<ul class="remarks">{items}</ul>'


def table_html(table: pd.DataFrame, total: int | None = None, styles: Styles | None = None) -> str:
    """`total` is how many rows there are in all."""

    def cell(row: int, column: int, value: object) -> str:
        tag = "th" if -1 in (row, column) else "td"
        style = (styles or {}).get((row, column))
        start = f'{tag} class="{style}"' if style else tag
        return f"<{start}>{escape(cell_text(value))}</{tag}>"

    def line(row: int, values: list[object]) -> str:
        return f"<tr>{''.join(cell(row, column, value) for column, value in enumerate(values, -1))}</tr>"

    head = line(-1, [table.index.name or "", *table.columns])
    rows = enumerate(zip(table.index, table.to_numpy(object).tolist(), strict=True))
    body = "".join(line(row, [name, *values]) for row, (name, values) in rows)
    cut = ""
    if total and total > len(table):
        note = trn(
            "The first {shown:,} of {count:,} row.", "The first {shown:,} of {count:,} rows.", total, shown=len(table)
        )
        cut = f"<p><small>{escape(note)}</small></p>"
    return as_text(cut, f"<table><thead>{head}</thead><tbody>{body}</tbody></table>")
